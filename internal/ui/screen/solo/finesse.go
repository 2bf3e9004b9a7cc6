package solo

import (
	"fmt"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// finesseTrainer takes back a finesse fault, shows the shortest keys, and
// goes on only once the piece has been put in the same place without one.
type finesseTrainer struct {
	view     *board.Solo
	target   moves.Placement // zero unless a piece is to be placed again
	shortest []moves.Key
}

// stands takes back a fault, or a second try that went elsewhere.
func (t *finesseTrainer) stands(before *fall.Game, lock fall.Event) bool {
	placed, secondTry := moves.Locked(lock), t.target.Kind != game.Empty
	if !lock.Clear.Fault && (!secondTry || placed == t.target) {
		t.target = moves.Placement{}
		t.view.Marked = fall.Piece{}
		return true
	}
	if !secondTry {
		t.target = placed
		t.shortest = moves.Shortest(before, placed)
		t.view.Marked = placed.Piece()
		t.view.FaultsTakenBack++
	}
	return false
}

// draw shows the shortest keys, while a piece is to be placed again.
func (t *finesseTrainer) draw(c *render.Canvas) {
	if t.target.Kind == game.Empty {
		return
	}
	w := t.view.Words
	var hints []widget.Hint
	for _, key := range t.shortest {
		hint := t.view.HintFor(key.Button)
		if key.Far {
			hint.Does = fmt.Sprintf(w.Trainer.Held, hint.Does)
		}
		hints = append(hints, hint)
	}
	box := render.Rect{X: 60, Y: 216, W: 240, H: 56 + 32*float64(len(hints))}
	widget.HuedPanel(c, box, c.Theme.Lit)
	c.Text(w.Trainer.Again, box.X+14, box.Y+24, render.Style{Size: widget.BodySize, Color: c.Theme.Gold, Bold: true, MaxWidth: box.W - 28})
	widget.HintColumn(c, render.Rect{X: box.X + 14, Y: box.Y, W: box.W - 24, H: box.H - 14}, hints...)
}
