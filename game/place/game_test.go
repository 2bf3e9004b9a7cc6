package place

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"blockfall/game"
)

var (
	dot    = ShapeOf("X")
	bar    = ShapeOf("XXX")
	square = ShapeOf("XXX", "XXX", "XXX")
)

func gameOn(board game.Grid, tray hand) Game {
	g := New(Rules{}, 1)
	g.board = board
	for p := range wholeBoard.all() {
		if board.At(p) != game.Empty {
			g.taken = g.taken.or(cellsOf(dot).movedTo(p))
		}
	}
	for slot, s := range tray {
		g.tray[slot] = Piece{Shape: s, Color: game.T}
	}
	return g
}

func grid(t *testing.T, rows string) game.Grid {
	t.Helper()
	board, err := game.ParseGrid(rows)
	if err != nil {
		t.Fatal(err)
	}
	return board
}

// plainMoves lists the moves cell by cell, with no bit tricks.
func plainMoves(board *game.Grid, tray hand) (moves []Move) {
	for slot, shape := range tray {
		if shape == 0 {
			continue
		}
		for i := range Size * Size {
			at := game.Point{X: i % Size, Y: i / Size}
			fits := true
			for c := range shape.Cells() {
				p := at.Add(c)
				fits = fits && p.X < Size && p.Y < Size && board.At(p) == game.Empty
			}
			if fits {
				moves = append(moves, Move{slot, at})
			}
		}
	}
	return moves
}

// plainPlay places a shape and clears, cell by cell.
func plainPlay(board game.Grid, s Shape, at game.Point) game.Grid {
	for c := range s.Cells() {
		board.Set(at.Add(c), game.T)
	}
	var inRow, inColumn [Size]int
	for p := range wholeBoard.all() {
		if board.At(p) != game.Empty {
			inRow[p.Y]++
			inColumn[p.X]++
		}
	}
	for p := range wholeBoard.all() {
		if inRow[p.Y] == Size || inColumn[p.X] == Size {
			board.Set(p, game.Empty)
		}
	}
	return board
}

func plainCanPlaceAll(board game.Grid, h hand) bool {
	return h == hand{} || slices.ContainsFunc(plainMoves(&board, h), func(m Move) bool {
		return plainCanPlaceAll(plainPlay(board, h[m.Slot], m.At), h.without(m.Slot))
	})
}

func movesOf(g *Game) []Move { return plainMoves(&g.board, handOf(g.tray)) }

// playAtRandom plays up to limit moves, and shows each to visit beforehand.
func playAtRandom(rules Rules, seed uint64, limit int, visit func(Game, Move)) *History {
	h := NewHistory(New(rules, seed))
	r := game.NewRand(seed, 9)
	for h.now.phase != game.Over && len(h.moves) < limit {
		moves := movesOf(&h.now)
		m := moves[r.Below(len(moves))]
		if visit != nil {
			visit(h.now, m)
		}
		h.Play(m)
	}
	return h
}

func TestPlacements(t *testing.T) {
	t.Parallel()
	column := strings.Repeat("X......... ", Size-1)
	tests := map[string]struct {
		before, after string
		shape         Shape
		at            game.Point
		streak        int
		want          Stats
	}{
		"a piece scores its cells and ends a streak": {
			shape: bar, at: game.Point{X: 7, Y: 1}, streak: 2, after: ".......TTT ..........", want: Stats{Score: 3}},
		"a row clears and nothing falls": {
			before: "X......... XXXXXXX...", shape: bar, at: game.Point{X: 7}, after: "X......... ..........",
			want: Stats{Score: 3 + 10, Lines: 1, Streak: 1}},
		"a column clears": {
			before: column + "..........", shape: bar, after: ".TT.......", want: Stats{Score: 3 + 10, Lines: 1, Streak: 1}},
		"a row and a column clear together, and their shared cell counts once": {
			before: column + ".XXXXXXXXX", shape: dot, want: Stats{Score: 1 + 30, Lines: 2, Streak: 1}},
		"the streak includes this move": {
			before: strings.Repeat("...XXXXXXX ", 3), shape: square, streak: 3, want: Stats{Score: 9 + 60*4, Lines: 3, Streak: 4}},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			g := gameOn(grid(t, tt.before), hand{dot, tt.shape, dot})
			g.stats.Streak = tt.streak
			tt.want.Moves = 1
			g.Play(Move{1, tt.at})
			if g.Board() != grid(t, tt.after) || g.Stats() != tt.want {
				t.Errorf("got %+v on\n%s", g.Stats(), &g.board)
			}
		})
	}
}

func TestAMoveThatDoesNotFitChangesNothing(t *testing.T) {
	t.Parallel()
	g := gameOn(grid(t, "..X......."), hand{bar, bar, square})
	before := g
	for _, m := range []Move{
		{0, game.Point{}}, {0, game.Point{X: 8}}, {0, game.Point{X: -1, Y: 1}}, {2, game.Point{Y: 8}},
		{0, game.Point{X: 11, Y: 1}}, {3, game.Point{Y: 1}}, {-1, game.Point{Y: 1}},
	} {
		if _, played := g.Play(m); played || g != before {
			t.Errorf("%+v was played", m)
		}
	}
	g.SetPaused(true)
	if _, played := g.Play(Move{0, game.Point{Y: 1}}); played {
		t.Error("a paused game took a move")
	}
}

func TestTheLastDropMayMakeRoomByClearing(t *testing.T) {
	t.Parallel()
	board := grid(t, `
		XXX.XXXXX.
		XXXX.XXX.X
		XXXXX.X.XX
		XXX.XX.XXX
		.XXX.XXXXX
		X.XXX.XXXX
		XX.XXXX.XX
		X.XXXXXX.X
		.X.XXX.XX.
		XXXXXXXXX.`)
	g := gameOn(board, hand{dot, bar, square})
	if g.HasRoom(1) || g.HasRoom(2) {
		t.Fatal("the board has room before the clear")
	}
	g.Play(Move{0, game.Point{X: 9}})
	if g.Phase() != game.Playing || !g.HasRoom(1) {
		t.Errorf("the game ended on\n%s", &g.board)
	}
}

func TestGameOverAgreesWithBruteForce(t *testing.T) {
	t.Parallel()
	r := game.NewRand(1, 0)
	stuck := 0
	const boards = 100_000
	for range boards {
		var board game.Grid
		density := 40 + r.Below(60)
		for p := range wholeBoard.all() {
			if r.Below(100) < density {
				board.Set(p, game.Garbage)
			}
		}
		g := gameOn(board, hand{drawPiece(&r).Shape, drawPiece(&r).Shape, drawPiece(&r).Shape})
		if g.stuck() != (len(movesOf(&g)) == 0) {
			t.Fatalf("stuck is %v for %v on\n%s", g.stuck(), g.tray, &board)
		}
		if g.stuck() {
			stuck++
		}
	}
	if stuck < boards/10 || stuck > boards*9/10 {
		t.Errorf("%d boards were stuck: they no longer test both answers", stuck)
	}
}

func TestPlayAgreesWithBruteForce(t *testing.T) {
	t.Parallel()
	for seed := range uint64(200) {
		playAtRandom(Rules{}, seed, 500, func(g Game, m Move) {
			before := g
			before.tray[m.Slot].Color = game.T
			g = before
			g.Play(m)
			want := plainPlay(before.board, before.tray[m.Slot].Shape, m.At)
			before.tray[m.Slot] = g.tray[m.Slot]
			if g.board != want || g.taken != gameOn(want, hand{}).taken || g.tray != before.tray ||
				(g.phase == game.Over) != (len(movesOf(&g)) == 0) {
				t.Fatalf("seed %d, %+v: got\n%swant\n%s", seed, m, &g.board, &want)
			}
		})
	}
}

func TestShapesTurnsAndColoursAreEquallyLikely(t *testing.T) {
	t.Parallel()
	const draws = 44 * 7 * 1000
	r := game.NewRand(5, 0)
	seen := map[Piece]int{}
	for range draws {
		seen[drawPiece(&r)]++
	}
	if len(forms) != 27 || len(seen) != 27*game.PieceKinds {
		t.Fatalf("%d forms and %d pieces", len(forms), len(seen))
	}
	for _, f := range forms {
		for color := game.I; color <= game.L; color++ {
			if n := seen[Piece{Shape: f.shape, Color: color}]; n < 880*f.odds || n > 1120*f.odds {
				t.Errorf("%016b in %v came %d times, want about %d", f.shape, color, n, 1000*f.odds)
			}
		}
	}
}

// Seeds and saves are a promise: these figures never change.
func TestASeedAlwaysGivesTheSameGame(t *testing.T) {
	t.Parallel()
	standard := playAtRandom(Rules{}, 1, 500, nil).now
	fair := playAtRandom(Rules{Fair: true}, 1, 500, nil).now
	var tray []string
	for _, p := range New(Rules{}, 1).tray {
		text, _ := p.MarshalText()
		tray = append(tray, string(text), p.Color.String())
	}
	got := fmt.Sprint(tray, standard.stats, fair.stats)
	if want := "[XXX/X../X.. O X./X./XX T X O] {72 0 19 0} {64 0 17 0}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAFairTrayCanBePlacedWheneverAnyPieceAllowsIt(t *testing.T) {
	t.Parallel()
	redrawn := 0
	for seed := range uint64(12) {
		playAtRandom(Rules{Fair: true}, seed, 60, func(g Game, m Move) {
			plain := g
			plain.rules.Fair = false
			plain.Play(m)
			g.Play(m)
			h := handOf(g.tray)
			if g.tray != plain.tray {
				redrawn++
				if plainCanPlaceAll(g.board, handOf(plain.tray)) {
					t.Fatalf("seed %d: a fair piece was drawn again", seed)
				}
			}
			if plainCanPlaceAll(g.board, h) {
				return
			}
			for _, f := range forms {
				h[m.Slot] = f.shape
				if plainCanPlaceAll(g.board, h) {
					t.Fatalf("seed %d: %v cannot be placed, though %016b would do, on\n%s", seed, g.tray, f.shape, &g.board)
				}
			}
		})
	}
	if redrawn == 0 {
		t.Error("no piece was ever drawn again")
	}
}
