package fall

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"blockfall/game"
)

func handled(change func(*Handling)) func(*Setup) { return func(s *Setup) { change(&s.Handling) } }

func noARR(h *Handling) { h.ARR = 0 }

func TestBagsHoldEachPieceOnceAndFivePreviewsShowThem(t *testing.T) {
	pieces := dealt(Modern(), 0, 700)
	for bag := range slices.Chunk([]byte(pieces), 7) {
		want(t, "a bag", string(slices.Sorted(slices.Values(bag))), "IJLOSTZ")
	}
	g := start(t, Modern(), "", "").play("drop drop drop drop")
	for i := range 5 {
		want(t, "preview", g.Next(i).String(), pieces[5+i:6+i])
	}
}

func TestModernPiecesAppearAboveTheWellWithNoWait(t *testing.T) {
	start(t, Modern(), "", "TIO").wantAt(3, 20).play("drop").wantAt(3, 20).play("drop").wantAt(4, 20)
}

func TestHold(t *testing.T) {
	g := start(t, Modern(), "", "TIO").play("cw left 1000 hold hold")
	p, _ := g.Piece()
	want(t, "after holding twice into an empty slot", p.Kind.String()+g.held.String()+g.Next(0).String(), "ITO")
	p, _ = g.play("drop hold").Piece()
	want(t, "the piece from hold", p, g.rules.Spawn(game.T))
	want(t, "the piece in hold", g.held, game.O)
}

func TestModernGravityFollowsItsFormula(t *testing.T) {
	for level := 1; level < 20; level++ {
		micros := math.Round(1e6 * math.Pow(0.8-0.007*float64(level-1), float64(level-1)))
		tenRows := int(math.Ceil(10 * micros / 1000))
		g := start(t, Modern(), "", "O", atLevel(level)).play(strconv.Itoa(tenRows - 1))
		want(t, "the table", float64(g.rowTime()), micros)
		want(t, "rows fallen just before", g.falling.At.Y > 10, true)
		g.play("1").wantAt(4, 10)
	}
	start(t, Modern(), "", "O", atLevel(20)).wantAt(4, 0)
	start(t, Modern(), "", "O", atLevel(99)).wantAt(4, 0)
}

func TestLockDelayIsTheSameAtAnyLevel(t *testing.T) {
	for _, level := range []int{1, 10, 20} {
		start(t, Modern(), "", "T", atLevel(level)).play("sonic 499").wantLocks(0).play("1").wantLocks(1)
	}
	start(t, Modern(), "", "T").play("20000").wantAt(3, 0).play("499").wantLocks(0).play("1").wantLocks(1)
}

func TestLockResets(t *testing.T) {
	wiggle := func(n int) string {
		return strings.Repeat(" 400 left 400 right", n/2) + strings.Repeat(" 400 left", n%2)
	}
	t.Run("a blocked move is none", func(t *testing.T) {
		start(t, Modern(), "", "O").play("left left left left sonic 499 left 1").wantLocks(1)
	})
	t.Run("the fifteenth is the last", func(t *testing.T) {
		start(t, Modern(), "", "O").play("sonic" + wiggle(14) + " 499").wantLocks(0).play("left").wantLocks(1)
	})
	t.Run("moves in the air are free", func(t *testing.T) {
		start(t, Modern(), rows("XXXX......", 20), "O").play(strings.Repeat("right left ", 20) + "left 499").wantLocks(0)
	})
	t.Run("a new lowest row gives them back", func(t *testing.T) {
		g := start(t, Modern(), "...XX.....", "O").play("sonic" + wiggle(12) + " right sonic right")
		g.play(strings.Repeat(" 400 right 400 left", 6)).wantLocks(0).play("right left").wantLocks(1)
	})
	t.Run("kicks that lift the piece do not keep it alive", func(t *testing.T) {
		for _, piece := range []string{"I", "T", "S"} {
			g := start(t, Modern(), "", piece).play("sonic")
			for g.stats.Pieces == 0 && len(g.all(Turned)) < 100 {
				g.play("cw sonic 100")
			}
			want(t, "turns of "+piece, len(g.all(Turned)), maxLockResets)
		}
	})
	t.Run("a piece that leaves its ledge as the timer ends falls", func(t *testing.T) {
		start(t, Modern(), "...X......", "I").play("sonic 499 right 999").wantLocks(0).wantAt(4, 1).play("1").wantAt(4, 0)
	})
}

func TestHardDropIsIgnoredJustAfterAPieceLocksByItself(t *testing.T) {
	start(t, Modern(), "", "").play("sonic 500 129 drop").wantLocks(1).play("1 drop drop").wantLocks(3)
	start(t, Modern(), "", "", handled(func(h *Handling) { h.DropGuard = 0 })).play("sonic 500 drop").wantLocks(2)
	start(t, Classic(), "", "").play("sonic 900 drop").wantLocks(2)
}

func TestRepeatsKeepTheirRemaindersAtAnyFrameRate(t *testing.T) {
	for _, frames := range []string{"17 16 17 10", strings.Repeat("4 ", 15)} {
		g := start(t, Modern(), "", "O", handled(func(h *Handling) { h.DAS, h.ARR = 10, 10 }))
		g.play("left left left left +right "+frames).wantAt(7, 20)
	}
}

func TestATapMovesOneCellEvenWithNoDelays(t *testing.T) {
	g := start(t, Modern(), "", "O", handled(func(h *Handling) { h.DAS, h.ARR = 0, 0 }))
	g.play("left 50").wantAt(3, 20).play("+right 1").wantAt(8, 20)
}

func TestARRZero(t *testing.T) {
	t.Run("goes to the wall after a spawn and a turn", func(t *testing.T) {
		g := start(t, Modern(), "", "OI", handled(noARR)).play("+left 166").wantAt(3, 20).play("1").wantAt(0, 20)
		g.play("drop").wantAt(0, 20).play("cw").wantAt(0, 18)
	})
	t.Run("slides after each fall, before any more soft drop", func(t *testing.T) {
		board := "XXXX...... .......... " + rows("XXXX......", 3)
		start(t, Modern(), board, "I", handled(noARR)).play("right +down 800 -down +left 167 sonic").wantAt(0, 3)
	})
	t.Run("slides before an instant fall", func(t *testing.T) {
		start(t, Modern(), rows(".XXX..XXXX", 4), "OI", handled(noARR), atLevel(20)).play("+right 167 drop").wantAt(6, 4)
	})
	t.Run("costs one reset a slide", func(t *testing.T) {
		want(t, "resets", start(t, Modern(), "", "O", handled(noARR)).play("sonic +left 167").wantAt(0, 0).falling.resets, 2)
	})
}

func TestSoftDropMultipliesGravityOrOneRowASecond(t *testing.T) {
	start(t, Modern(), "", "O").play("+down 500").wantAt(4, 9)
	start(t, floating(), "", "O").play("5000 +down 500").wantAt(4, 9)
	start(t, Modern(), "", "O", atLevel(5), handled(func(h *Handling) { h.SoftDrop = 2 })).play("+down 356").wantAt(4, 17)
	g := start(t, Modern(), "", "OO", atLevel(7), handled(func(h *Handling) { h.SoftDrop = InstantDrop }))
	want(t, "points", g.play("+down").wantAt(4, 0).Stats().Score, 20)
	g.play("drop").wantAt(4, 2)
}

func TestTopOuts(t *testing.T) {
	tower := rows("....XX....", 20)
	for name, tt := range map[string]struct {
		board, pieces, keys string
		garbage             int
	}{
		"a piece locks wholly above the well": {board: rows("XX........", 20), pieces: "OT", keys: "left left left left drop"},
		"a new piece has no room":             {board: rows("....XX....", 19), pieces: "OT", keys: "drop"},
		"both at once":                        {board: tower, pieces: "OT", keys: "drop"},
		"the piece from hold has no room":     {board: "......X... " + tower, pieces: "OI", keys: "hold"},
		"garbage pushes a cell out":           {board: rows("X.........", 39), pieces: "OT", keys: "500 drop", garbage: 2},
	} {
		for _, forgiving := range []bool{false, true} {
			g := start(t, Modern(), tt.board, tt.pieces, func(s *Setup) { s.Rules.Forgiving = forgiving })
			g.apply(Receive(tt.garbage))
			g.play(tt.keys)
			if forgiving {
				want(t, name+", forgiven", g.Phase() == game.Playing && g.board.Top() == 0 && len(g.all(Emptied)) == 1, true)
			} else {
				want(t, name, g.ToppedOut() && len(g.all(Ended)) == 1, true)
			}
		}
	}
	g := start(t, Modern(), rows("XX........", 19), "OT").play("left left left left drop")
	want(t, "a piece partly above the well", g.Phase(), game.Playing)
}

func TestGoals(t *testing.T) {
	g := start(t, Modern(), rows("XXXXX.XXXX", 8), "II", func(s *Setup) { s.Goal.Lines = 7 }).play("cw drop")
	want(t, "phase short of the goal", g.Phase(), game.Playing)
	g.play("123 cw drop 50")
	want(t, "finished by lines", g.Phase() == game.Over && !g.ToppedOut() && g.stats.Time == 123, true)

	g = start(t, Modern(), "", "", func(s *Setup) { s.Goal.Time = 2000 }).play("1990 17 drop")
	want(t, "finished by time", g.Phase() == game.Over && !g.ToppedOut() && g.stats.Time == 2000 && g.stats.Pieces == 0, true)
}

func TestDigKeepsTenRowsInViewWithNoHoleAboveAnother(t *testing.T) {
	for seed := range uint64(20) {
		g := start(t, Modern(), "", "", func(s *Setup) {
			s.Goal.Dig = 18
			s.Seed = seed
		})
		for left := 18; left > 0; left-- {
			want(t, "rows in view", g.board.Top(), min(left, 10))
			top := min(left, 10) - 1
			for y := range top {
				want(t, "one hole, and not above another", g.board.Row(y).Count() == 9 && g.board.Row(y) != g.board.Row(y+1), true)
			}
			// Fill the top row's hole, and take the piece that clears it away again.
			for x := range game.Width {
				g.board.Set(game.Point{X: x, Y: top}, game.Garbage)
			}
			g.play("drop")
			for y := min(left-1, 10); y < game.Height; y++ {
				g.board.Place(0xf, game.Point{X: 3, Y: y}, game.Empty)
			}
		}
		want(t, "finished", g.Phase() == game.Over && !g.ToppedOut() && g.stats.Dug == 18, true)
	}
}
