package fall

import (
	"testing"

	"blockfall/game"
)

const (
	spinSlot = `
		XX........
		X...XXXXXX
		XX.XXXXXXX`
	intoSpinSlot = "cw left left sonic cw"
)

func TestSpins(t *testing.T) {
	for name, tt := range map[string]struct {
		board, keys string
		lines       int
		spin        Spin
	}{
		"a T turned under an overhang":  {spinSlot, intoSpinSlot + " drop", 2, FullSpin},
		"a blocked move keeps the spin": {spinSlot, intoSpinSlot + " left down 500", 2, FullSpin},
		"a turn and then a fall":        {spinSlot, "cw left left drop", 1, NoSpin},
		"a kick into the wall's corner": {".XXXXXXXXX", "left left left sonic cw drop", 1, MiniSpin},
		"a turn and then a move":        {"X......... ..........", "cw sonic ccw sonic left left left drop", 0, NoSpin},
	} {
		c := start(t, Modern(), tt.board, "T").play(tt.keys).lastLock().Clear
		want(t, name, [2]int{c.Rows.Count(), int(c.Spin)}, [2]int{tt.lines, int(tt.spin)})
	}
	want(t, "Classic knows no spin", start(t, Classic(), spinSlot, "T").play(intoSpinSlot+" drop").lastLock().Clear.Points, 300)
}

// clearing is a lock to be scored, and what it should earn.
type clearing struct {
	lines          int
	spin           Spin
	perfect        bool
	points, attack int
}

func TestScoreAndAttack(t *testing.T) {
	none := clearing{}
	for name, run := range map[string][]clearing{
		"plain": {{1, NoSpin, false, 100, 0}, none, {2, NoSpin, false, 300, 1}, none,
			{3, NoSpin, false, 500, 2}, none, {4, NoSpin, false, 800, 4}},
		"mini":        {{0, MiniSpin, false, 100, 0}, {1, MiniSpin, false, 200, 0}},
		"mini double": {{2, MiniSpin, false, 400, 1}},
		"full":        {{0, FullSpin, false, 400, 0}, {1, FullSpin, false, 800, 2}},
		"double":      {{2, FullSpin, false, 1200, 4}},
		"triple":      {{3, FullSpin, false, 1600, 6}},
		"perfect": {{1, NoSpin, true, 900, 10}, none, {2, NoSpin, true, 1500, 11}, none, {3, NoSpin, true, 2300, 12}, none,
			{4, NoSpin, true, 2800, 14}, none, {4, NoSpin, true, 1200 + 3200, 15}},
		"back-to-back outlasts an empty spin": {{4, NoSpin, false, 800, 4}, {0, FullSpin, false, 400, 0},
			{2, FullSpin, false, 1800, 5}, none, {1, MiniSpin, false, 300, 1}},
		"a plain clear ends it, and gets nothing": {{2, FullSpin, false, 1200, 4}, none,
			{1, NoSpin, false, 100, 0}, none, {4, NoSpin, false, 800, 4}},
		"a combo is not multiplied by it": {{4, NoSpin, false, 800, 4}, {4, NoSpin, false, 1250, 5}, {4, NoSpin, false, 1300, 6}},
	} {
		g := start(t, Modern(), "", "", atLevel(3))
		for _, step := range run {
			c := Clear{Rows: 1<<step.lines - 1, Spin: step.spin, Perfect: step.perfect}
			g.score(&c)
			want(t, name, [2]int{c.Points, c.Attack}, [2]int{3 * step.points, step.attack})
		}
	}
	g := start(t, Modern(), "", "")
	for n, attack := range []int{0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5} {
		c := Clear{Rows: 1}
		g.score(&c)
		want(t, "a combo of singles", [2]int{c.Points, c.Attack}, [2]int{100 + 50*n, attack})
	}
}

func TestASpinsLabelDoesNotLinger(t *testing.T) {
	g := start(t, Modern(), "X......... X......... XXX....XXX", "I").play("drop")
	want(t, "a plain clear", g.lastLock().Clear, Clear{Rows: 1, Dug: 1, Points: 100})
	g = start(t, Modern(), "XX......XX X...XXXXXX XX.XXXXXXX", "TIO").play(intoSpinSlot + " drop left drop right right drop")
	want(t, "one after a spin", g.lastLock().Clear, Clear{Rows: 1, Dug: 1, Points: 100})
}

func TestAClearThatRaisesTheLevelKeepsBackToBack(t *testing.T) {
	g := start(t, Modern(), rows("XXXXX.XXXX", 17), "IIII", func(s *Setup) { s.Rules.LinesPerLevel = 10 })
	want(t, "the third four", g.play("cw drop cw drop cw drop").lastLock().Clear.Points, 1200+100)
	want(t, "the fourth, at level 2", g.play("cw drop").lastLock().Clear.Points, 2*(1200+150))
}

func TestAPerfectClearLeavesNothing(t *testing.T) {
	want(t, "points", start(t, Modern(), "XXX....XXX", "I").play("drop").lastLock().Clear.Points, 900)
}

func TestGarbage(t *testing.T) {
	t.Run("waits half a second and for a lock, and rises eight rows at most", func(t *testing.T) {
		g := start(t, Modern(), "", "OOO")
		g.apply(Receive(6), Receive(5))
		want(t, "waiting too soon", g.play("499 drop").Incoming(), 11)
		want(t, "waiting after a lock", g.play("1 drop").Incoming(), 3)
		want(t, "waiting after another", g.play("drop").Incoming(), 0)
		for y := range 10 {
			if y != 4 {
				want(t, "one hole for an attack", g.board.Row(y), g.board.Row(y+1))
			}
		}
	})
	t.Run("is cancelled first, and never rises after a clear", func(t *testing.T) {
		g := start(t, Modern(), rows("XXXXX.XXXX", 9), "II")
		g.apply(Receive(2), Receive(3))
		want(t, "sent", g.play("600 cw drop").lastLock().Clear.Sent, 0)
		want(t, "waiting", g.Incoming(), 1)
		want(t, "sent next", g.play("cw drop").lastLock().Clear.Sent, 4)
		want(t, "risen", len(g.all(GarbageRose)), 0)
	})
	t.Run("is never lost, and leaves the pieces alone", func(t *testing.T) {
		g, calm := start(t, Modern(), "", ""), start(t, Modern(), "", "")
		for range 40 {
			g.apply(Receive(1))
		}
		want(t, "waiting", g.Incoming(), 40)
		want(t, "pieces", g.play("drop drop drop").dealer, calm.play("drop drop drop").dealer)
		want(t, "phase", g.Phase(), game.Playing)
	})
}
