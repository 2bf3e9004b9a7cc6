package solo

import (
	"fmt"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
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
func (t *finesseTrainer) draw(c *render.Canvas, f board.Field) {
	if t.target.Kind == game.Empty {
		return
	}
	// Beside the well, or else over its upper half, which is empty when a piece is taken back.
	column := besideWell(f)
	if !f.HasSides() {
		column = layout.Inset(f.Well, layout.Pad, 3*f.Cell())
	}
	drawShortest(c, t.view, column, t.view.Words.Trainer.Again, t.shortest)
}

func besideWell(f board.Field) render.Rect { return layout.Right(f.Left, min(f.Left.W, 240)) }

// drawShortest lists the shortest keys to a place, under a heading.
func drawShortest(c *render.Canvas, view *board.Solo, column render.Rect, heading string, shortest []moves.Key) {
	var hints []widget.Hint
	for _, key := range shortest {
		hint := view.HintFor(key.Button)
		if key.Far {
			hint.Does = fmt.Sprintf(view.Words.Trainer.Held, hint.Does)
		}
		hints = append(hints, hint)
	}
	room := layout.In(column, 0)
	head := room.CutTop(40)
	widget.HuedPanel(c, head, c.Theme.Lit)
	widget.Fitted(c, heading, layout.Inset(head, layout.Gap, 0), widget.Strong(c, widget.BodySize).In(c.Theme.Gold))
	widget.HintPanel(c, room.Rect, "", hints...)
}
