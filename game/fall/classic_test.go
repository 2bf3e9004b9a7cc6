package fall

import (
	"strconv"
	"strings"
	"testing"

	"blockfall/game"
)

func TestClassicPlacements(t *testing.T) {
	tests := map[string]struct {
		before, piece, keys, after string
		score                      int
	}{
		"I": {piece: "I", keys: "drop", after: "...IIII...", score: 38},
		"O": {piece: "O", keys: "drop", after: "....OO.... ....OO....", score: 36},
		"T": {piece: "T", keys: "drop", after: "....T..... ...TTT....", score: 36},
		"S": {piece: "S", keys: "drop", after: "....SS.... ...SS.....", score: 36},
		"Z": {piece: "Z", keys: "drop", after: "...ZZ..... ....ZZ....", score: 36},
		"J": {piece: "J", keys: "drop", after: "...J...... ...JJJ....", score: 36},
		"L": {piece: "L", keys: "drop", after: ".....L.... ...LLL....", score: 36},
		"a turn clockwise": {piece: "J", keys: "cw drop", score: 34, after: `
			....JJ....
			....J.....
			....J.....`},
		"a turn anticlockwise": {piece: "J", keys: "ccw drop", score: 34, after: `
			....J.....
			....J.....
			...JJ.....`},
		"the wall stops a move": {piece: "I", keys: "left left left left left drop", after: "IIII......", score: 38},
		"a turn against the wall does not kick": {piece: "T", keys: "cw left left left left cw drop", score: 34, after: `
			T.........
			TT........
			T.........`},
		"there is no hold and no half turn": {piece: "TI", keys: "hold half drop", after: "....T..... ...TTT....", score: 36},
		"a piece slides under an overhang": {piece: "I", keys: "sonic left left left drop", score: 19,
			before: "XXX....... ..........",
			after:  "XXX....... IIII......"},
		"rows apart clear together": {piece: "I", keys: "cw drop", score: 34 + 300,
			before: `
				XXXXX.XXXX
				.XXXX.XXXX
				XXXXX.XXXX`,
			after: `
				.....I....
				.XXXXIXXXX`},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			g := start(t, Classic(), tt.before, tt.piece).play(tt.keys)
			g.wantBoard(tt.after)
			want(t, "score", g.Stats().Score, tt.score)
		})
	}
}

func TestClassicPiecesAppearInTheTopRows(t *testing.T) {
	start(t, Classic(), "", "T").wantAt(3, 18)
	start(t, Classic(), "", "O").wantAt(4, 18)
	start(t, Classic(), "", "I").wantAt(3, 19)
}

func TestClassicLineScores(t *testing.T) {
	for lines, points := range map[int]int{1: 100, 2: 300, 3: 500, 4: 800} {
		for _, level := range []int{0, 7, 19} {
			g := start(t, Classic(), rows("XXXXX.XXXX", lines), "I", atLevel(level)).play("cw drop")
			want(t, "points", g.lastLock().Clear.Points, points*(level+1))
			want(t, "lines", g.Stats().Lines, lines)
			want(t, "attack", g.Stats().Attack, 0)
		}
	}
}

func TestAClearThatRaisesTheLevelIsScoredAtTheOldOne(t *testing.T) {
	g := start(t, Classic(), rows("XXXXX.XXXX", 12), "III", atLevel(3)).play("cw drop 300 cw drop 300")
	want(t, "level at 8 lines", g.Level(), 3)
	g.play("cw drop")
	want(t, "level at 12 lines", g.Level(), 4)
	want(t, "points", g.lastLock().Clear.Points, 800*4)
	want(t, "level events", len(g.all(LevelledUp)), 1)
}

func TestClassicGravity(t *testing.T) {
	for level, millis := range map[int]int{
		0: 800, 1: 720, 2: 630, 3: 550, 4: 470, 5: 380, 6: 300, 7: 220, 8: 130, 9: 100,
		10: 80, 12: 80, 13: 70, 15: 70, 16: 50, 18: 50, 19: 30, 28: 30, 29: 20, 500: 20,
	} {
		g := start(t, Classic(), "", "I", atLevel(level))
		g.play(strconv.Itoa(10*millis-1)).wantAt(3, 10).play("1").wantAt(3, 9)
		want(t, "score from gravity", g.Stats().Score, 0)
	}
}

func TestClassicLocksAWholeIntervalAfterTheLastFall(t *testing.T) {
	t.Run("by gravity", func(t *testing.T) {
		start(t, Classic(), "", "I").play("15200").wantAt(3, 0).play("799").wantLocks(0).play("1").wantLocks(1)
	})
	t.Run("soft drop does not shorten it", func(t *testing.T) {
		g := start(t, Classic(), "", "I").play("+down 720").wantAt(3, 0)
		g.play("400 -down down +down 399").wantLocks(0).play("1").wantLocks(1)
		want(t, "a point a row", g.Stats().Score, 19)
	})
	t.Run("nor does soft drop before stepping onto a ledge", func(t *testing.T) {
		g := start(t, Classic(), rows("XXX.......", 18), "I")
		g.play("+down 39 left").wantAt(2, 18).play("760").wantLocks(0).play("1").wantLocks(1)
	})
	t.Run("moves do not lengthen it", func(t *testing.T) {
		start(t, Classic(), "", "I").play("sonic 400 left 399 right").wantLocks(0).play("1").wantLocks(1)
	})
	t.Run("a piece that leaves its ledge at the last moment falls", func(t *testing.T) {
		start(t, Classic(), "...X......", "I").play("sonic 799 right 1").wantLocks(0).wantAt(4, 0)
	})
}

func TestClassicWaitsForTheNextPiece(t *testing.T) {
	for board, wait := range map[string]int{"": 100, "XXX....XXX": 300} {
		g := start(t, Classic(), board, "IT").play("drop")
		locked := g.Board()
		g.play("left cw down drop " + strconv.Itoa(wait-1))
		if _, falling := g.Piece(); falling || g.Board() != locked {
			t.Errorf("something moved within %d ms of the lock", wait)
		}
		g.play("1").wantAt(2, 18).wantLocks(1)
	}
}

func TestDropsOfAPieceAlreadyDownScoreNothing(t *testing.T) {
	for _, rules := range []Rules{Classic(), Modern()} {
		g := start(t, rules, "", "T").play("sonic")
		before := g.Stats().Score
		g.play("+down 100 -down down drop").wantLocks(1)
		want(t, "score", g.Stats().Score, before)
	}
}

func TestCellsAboveTheTopAreKeptAndComeDown(t *testing.T) {
	g := start(t, Classic(), "........XX XXX....XXX "+rows(".XXXXXXXXX", 15), "II")
	g.play("cw right right right right drop 100")
	want(t, "the cell above the top", g.board.At(game.Point{X: 9, Y: 20}), game.I)
	g.play("drop").wantBoard(rows(".........I", 4) + "........XX " + rows(".XXXXXXXXX", 15))
}

func TestClassicEndsOnceWhenANewPieceHasNoRoom(t *testing.T) {
	g := start(t, Classic(), rows("....XX....", 18), "OT").play("drop 99")
	want(t, "phase during the wait", g.Phase(), game.Playing)
	g.play("1")
	want(t, "phase", g.Phase(), game.Over)
	want(t, "topped out", g.ToppedOut(), true)

	over := g.Game
	g.SetPaused(true)
	g.SetPaused(false)
	g.play("left drop 5000")
	want(t, "unchanged after the end", g.Game == over, true)
	want(t, "end events", len(g.all(Ended)), 1)
}

func TestAPausedGameStandsStillEvenDuringAClear(t *testing.T) {
	g := start(t, Classic(), "XXX....XXX", "IT").play("drop 120")
	before := g.Game
	g.SetPaused(true)
	g.play("9000 left drop +down")
	g.SetPaused(false)
	want(t, "unchanged by the pause", g.Game == before, true)

	cleared, left := g.Clearing()
	want(t, "rows clearing", cleared, 1)
	want(t, "wait left", left, 180)
	g.play("180").wantAt(3, 18)
	want(t, "lines", g.Stats().Lines, 1)
}

func TestGhostShowsWhereThePieceLands(t *testing.T) {
	g := start(t, Classic(), ".....X.... .....X....", "S").play("cw")
	ghost, _ := g.Ghost()
	want(t, "landing place", g.play("drop").lastLock().Piece, ghost)
}

func dealt(rules Rules, seed uint64, n int) string {
	d := dealer{rand: game.NewRand(seed, pieceStream)}
	var b strings.Builder
	for range n {
		b.WriteString(d.deal(&rules).String())
	}
	return b.String()
}

func TestClassicPiecesAreIndependentAndEquallyLikely(t *testing.T) {
	pieces := dealt(Classic(), 3, 49_001)
	pairs := map[string]int{}
	for i := range len(pieces) - 1 {
		pairs[pieces[i:i+2]]++
	}
	want(t, "different pairs", len(pairs), 49)
	for pair, n := range pairs {
		if n < 870 || n > 1130 {
			t.Errorf("%s came %d times, want about 1000", pair, n)
		}
	}
}

// Seeds are a promise: these strings never change.
func TestASeedAlwaysGivesTheSamePieces(t *testing.T) {
	want(t, "Classic", dealt(Classic(), 1, 21), "TIOIJTISOZOTILSZLJLOI")
	want(t, "modern", dealt(Modern(), 1, 21), "JLZSIOTOJZTLSITJLSOZI")
}

func TestThePreviewIsTheNextPiece(t *testing.T) {
	g := start(t, Classic(), "", "")
	for range 5 {
		next := g.Next(0)
		p, _ := g.play("drop 100").Piece()
		want(t, "piece", p.Kind, next)
	}
}
