package placing

import (
	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/render"
)

// carryTime is how long a replay's piece takes from the tray to its place.
const carryTime game.Millis = 320

// Watched is a moment of a drag game's replay, with the piece that is on its way and the latest clear.
type Watched struct {
	Game   place.Game
	Coming []place.Move

	carried float64 // the share of its way that the next piece has come
	burst   burst
}

// Watch returns a replay at a time. Effects are as they will be a little ahead of that.
func Watch(t *replay.Timeline, at, ahead game.Millis) (w Watched) {
	w.Game, w.Coming = t.Puzzle(at)
	made, last := t.PlacedBy(at), game.Millis(0)
	if made > 0 {
		last = t.Placed[made-1]
	}
	if made < len(t.Placed) && ahead == 0 {
		next := t.Placed[made]
		w.carried = max(1-float64(next-at)/float64(min(carryTime, next-last)), 0)
	}
	since := at + ahead - sweepTime - burstSpacing
	g, moves := t.Puzzle(since)
	first := t.PlacedBy(since)
	for i := first; i < made; i++ {
		before := g
		outcome, _ := g.Play(moves[i-first])
		w.burst.age = t.Placed[i] - t.Placed[max(i-1, 0)]
		w.burst = newBurst(&before, moves[i-first], outcome).after(w.burst)
	}
	w.burst.age = at + ahead - last
	return w
}

// Draw draws the board and the tray. If it foretells, the next move is outlined.
func (w *Watched) Draw(c *render.Canvas, k *board.Kit, at *Places, foretells bool) {
	g, carrying := &w.Game, w.carried > 0 && !c.Still
	s := at.surface(c, g)
	s.drawWell(g, k.Settings.Grid, k.HueColor(c))
	s.drawCells(g, 0)
	for slot := range place.Slots {
		drawSlot(c, k, at, g, slot, carrying && w.Coming[0].Slot == slot)
	}
	if foretells && len(w.Coming) > 0 {
		s.drawMove(at, g, w.Coming[0])
	}
	w.burst.draw(s)
	w.burst.drawCheer(s, k.Words, at.Board, g)
	if carrying {
		x, y := at.Spot(g, w.Coming[0])
		DrawLifted(c, at, g, w.Coming[0].Slot, x, y, w.carried*(2-w.carried))
	}
}
