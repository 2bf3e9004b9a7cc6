package place

import (
	"fmt"
	"strings"
	"testing"

	"blockfall/game"
)

func piecesOf(t *testing.T, text string) (pieces []Piece) {
	t.Helper()
	for word := range strings.FieldsSeq(text) {
		var p Piece
		if err := p.UnmarshalText([]byte(word)); err != nil {
			t.Fatal(err)
		}
		pieces = append(pieces, p)
	}
	return pieces
}

func playAll(t *testing.T, g *Game, moves string) {
	t.Helper()
	for text := range strings.SplitSeq(moves, ",") {
		var m Move
		err := m.UnmarshalText([]byte(text))
		if _, played := g.Play(m); err != nil || !played {
			t.Fatalf("%s is refused (%v) on %s", text, err, pictureOf(g))
		}
	}
}

// pictureOf draws a board as a file does, with X for any block and ~ for water.
func pictureOf(g *Game) string {
	var rows []string
	for y := g.Size().Y - 1; y >= 0; y-- {
		row := ""
		for x := range g.Size().X {
			c := g.Cell(game.Point{X: x, Y: y})
			for i, holds := range []bool{c.Outside, c.Water, c.Stone, c.Cracked, c.Ice && c.Gem, c.Ice, c.Gem, c.Color != game.Empty, true} {
				if holds {
					row += "-~RCDFGX."[i : i+1]
					break
				}
			}
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, " ")
}

func TestWhatALevelsCellsDo(t *testing.T) {
	t.Parallel()
	for name, tt := range map[string]struct {
		level                        Level
		before, pieces, moves, after string
		got                          Goal
	}{
		"a line runs from rim to rim":                   {before: "-X.- .... ....", pieces: "X", moves: "1 c3", after: "-..- .... ....", got: Goal{Rows: 1, Empty: 1, Score: 1 + 10 + 200}},
		"and across a gap":                              {before: "X--. .... X...", pieces: "X", moves: "1 d3", after: ".--. .... X...", got: Goal{Lines: 1, Empty: 0}},
		"a stone counts and stays":                      {before: "RX.R .... ....", pieces: "X", moves: "1 c3", after: "R..R .... ....", got: Goal{Lines: 1, Empty: 1}},
		"gems of the board and the piece are collected": {before: "G... .... GX..", pieces: "GX", moves: "1 c1", after: "G... .... ....", got: Goal{Gems: 2}},
		"a gem that is placed waits":                    {before: ".... .... ....", pieces: "XG", moves: "1 a1", after: ".... .... XG..", got: Goal{Gems: 0}},
		"ice cracks, and cracked ice breaks":            {before: ".... .... FCD.", pieces: "X", moves: "1 d1", after: ".... .... C.C.", got: Goal{Ice: 1, Gems: 0}},
		"a second clear frees a frozen gem":             {before: ".... .... FDF.", pieces: "X X", moves: "1 d1,2 d1", after: ".... .... ....", got: Goal{Ice: 3, Gems: 1, Streak: 2}},
		"a row and a column break ice at once":          {before: "X... .... F.XX", pieces: "X./.X", moves: "1 a1", after: ".... .... ....", got: Goal{Ice: 1, Crosses: 1, Doubles: 1, AtOnce: 2, Score: 2 + 40 + 200}},
		"only coloured blocks are the picture":          {before: "T... .... XSS.", pieces: "X", moves: "1 d1", after: "X... .... ....", got: Goal{Picture: 2}},
		"a combo outlasts two misses, and a streak none": {
			before: "XXX. XXX. .... ....", pieces: "X X X X", moves: "1 d4,2 a1,3 b1,1 d3", after: ".... .... .... XX..", got: Goal{Combo: 2, Streak: 1, Score: 4 + 10 + 20}},
		"but not three": {
			before: "XXX. XXX. .... ....", pieces: "X X X X X", moves: "1 d4,2 a1,3 b1,1 c1,2 d3", after: ".... .... .... XXX.", got: Goal{Combo: 1}},
		"a wave fills free cells, but ends no line": {
			level:  Level{Waves: strings.Fields("..11 .... 1..2"), WaveOf: "F", WaveEvery: 1},
			before: "XX.. .... ....", pieces: "X", moves: "1 a1", after: "XXF. .... X...", got: Goal{Lines: 0}},
		"the water drowns a row, and may close a column": {
			level:  Level{FloodEvery: 1},
			before: "G... X... .G..", pieces: "X", moves: "1 c3", after: "..X. .... ~~~~", got: Goal{Columns: 1, Rows: 0, Gems: 1}},
	} {
		l := tt.level
		l.Board, l.Pieces, l.Goal = strings.Fields(tt.before), piecesOf(t, tt.pieces), Goal{Lines: 99}
		if tt.got[Picture] > 0 {
			l.Goal[Picture] = 1
		}
		if flaw := l.Check(); flaw != nil {
			t.Fatalf("%s: %v", name, flaw)
		}
		g := l.Start()
		playAll(t, &g, tt.moves)
		if got := pictureOf(&g); got != tt.after {
			t.Errorf("%s: the board is %s", name, got)
		}
		for term, want := range tt.got {
			if g.Got(term) != want {
				t.Errorf("%s: %s is %d, want %d", name, term, g.Got(term), want)
			}
		}
	}
}

func TestTheThirdStarNeedsTheSecond(t *testing.T) {
	t.Parallel()
	l := Level{Board: strings.Fields(".... XXX. XXX."), Pieces: piecesOf(t, "X/X X X"), Goal: Goal{Lines: 2}, Stars: [2]Goal{{Spare: 1}, {AtOnce: 2}}}
	for moves, want := range map[string]int{"1 d1": 3, "2 d1,3 d2": 2, "2 d1,3 d1,1 d2": 1, "2 d1": 0} {
		g := l.Start()
		playAll(t, &g, moves)
		if g.Stars() != want || (g.Phase() == game.Over) != (want > 0) {
			t.Errorf("%s earns %d", moves, g.Stars())
		}
	}
}

func TestWaysCountsPlacesAndNotOrders(t *testing.T) {
	t.Parallel()
	for pieces, want := range map[string]int{"XX X": 2, "XXX": 1, "X X X": 2, "XX XX": 0} {
		l := Level{Board: strings.Fields(".... .... X..."), Pieces: piecesOf(t, pieces), Goal: Goal{Empty: 1}}
		if ways := new(l.Start()).Ways(9); len(ways) != want {
			t.Errorf("%s: %v", pieces, ways)
		}
	}
}

func TestEachSetOfTheEightCanBePlacedAndComesOnlyWhenTheLastIsGone(t *testing.T) {
	t.Parallel()
	seen := map[Shape]bool{}
	for seed := range uint64(150) {
		h := playAtRandomOn(New(Rules{Eight: true}, seed), seed, func(g *Game) {
			left := 0
			for _, p := range g.tray {
				left += oneIf(p.Shape != 0)
				seen[p.Shape] = true
			}
			if left != Slots-g.stats.Moves%Slots || left == Slots && !canBePlayedOut(*g) {
				t.Fatalf("seed %d: %v on %s", seed, g.tray, pictureOf(g))
			}
		})
		if rescue, found := h.Rescue(); !found || len(rescue.Moves) >= Slots {
			t.Errorf("seed %d: the way out is %v", seed, rescue.Moves)
		}
	}
	if len(seen) != len(eightForms)+1 || len(eightForms) != 37 {
		t.Errorf("%d of %d forms came", len(seen)-1, len(eightForms))
	}
}

func playAtRandomOn(start Game, seed uint64, visit func(*Game)) *History {
	h, r := NewHistory(start), game.NewRand(seed, 9)
	for h.now.phase != game.Over {
		visit(&h.now)
		m, _ := Player{}.Choose(&h.now, &r)
		h.Play(m)
	}
	return h
}

// canBePlayedOut tries the set by the rules that a player meets.
func canBePlayedOut(g Game) bool {
	for _, m := range g.Moves() {
		next := g
		if g.stats.Moves%Slots == Slots-1 {
			return true
		}
		next.Play(m)
		if canBePlayedOut(next) {
			return true
		}
	}
	return false
}

func TestTheEightsHintNeverSpoilsASetAndNowAndThenEmptiesTheBoard(t *testing.T) {
	t.Parallel()
	const games, moves = 6, 300
	emptied := 0
	for seed := range uint64(games) {
		g := New(Rules{Eight: true}, seed)
		for g.stats.Moves < moves {
			m, _ := g.Hint()
			if _, played := g.Play(m); !played {
				t.Fatalf("seed %d ends after %d moves", seed, g.stats.Moves)
			}
		}
		emptied += g.Got(Empty)
	}
	if sets := games * moves / Slots; emptied < sets/40 || emptied > sets/5 {
		t.Errorf("%d of %d sets emptied the board", emptied, sets)
	}
}

func TestTheEightsPiecesGrowWithTheScore(t *testing.T) {
	t.Parallel()
	cellsAt := func(score int) (sum int) {
		g := New(Rules{Eight: true}, 1)
		g.stats.Score = score
		for range 1000 {
			sum += g.drawShape(eightForms).Count()
		}
		return sum
	}
	if early, middle, late := cellsAt(0), cellsAt(hardestAt/2), cellsAt(hardestAt); early+200 > middle || middle+200 > late || cellsAt(10*hardestAt) != late {
		t.Errorf("a thousand have %d, %d and %d cells", early, middle, late)
	}
}

// Seeds and saves are a promise: these figures never change.
func TestASeedAlwaysGivesTheSameEight(t *testing.T) {
	t.Parallel()
	var got []Stats
	for seed := range uint64(3) {
		got = append(got, playAtRandomOn(New(Rules{Eight: true}, seed), seed, func(*Game) {}).now.stats)
	}
	if want := "[{50 1 11 1} {62 1 14 0} {128 4 20 2}]"; fmt.Sprint(got) != want {
		t.Errorf("got %v", got)
	}
}
