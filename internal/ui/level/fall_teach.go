package level

import (
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// isTeaching reports whether the next move is one of those that are shown key by key.
func (a *fallAttempt) isTeaching() bool {
	return !a.try.IsOver() && a.try.Stats.Pieces < a.try.Level.Teach
}

// stands reports whether a lock counts. While a move is being shown, any other is taken back.
func (a *fallAttempt) stands(_ *fall.Game, lock fall.Event) bool {
	return !a.isTeaching() || moves.Locked(lock).Cells() == a.advice.Cells()
}

// nextButton returns the one that brings the falling piece a step nearer to its outline.
func (a *fallAttempt) nextButton() fall.Button {
	piece, _ := a.loop.Game().Piece()
	switch at, to := moves.Of(piece).Cells(), a.advice.Cells(); {
	case !a.isAtHand(to.Kind):
		// The drop takes a wrong hold back.
		return fall.HardDrop
	case at.Kind != to.Kind:
		return fall.Hold
	case at.Rotation != to.Rotation:
		return fall.TurnCW
	case at.X > to.X:
		return fall.Left
	case at.X < to.X:
		return fall.Right
	default:
		return fall.HardDrop
	}
}

// drawLesson shows the one key to press next, large and over the well, with a word under it.
func (a *fallAttempt) drawLesson(c *render.Canvas, field board.Field) {
	w, button := a.env.Words, a.nextButton()
	key := a.env.Keys.ActionLabel(board.ActionOf(button))
	does := [...]string{
		fall.Hold: w.Hints.Hold, fall.TurnCW: w.Hints.Rotate, fall.Left: w.Hints.Left, fall.Right: w.Hints.Right, fall.HardDrop: w.Falling.Drop,
	}[button]
	switch {
	case !a.points:
	case !a.loop.Mouse().Steers():
		key, does = w.Falling.Click, w.Falling.Here
	case button == fall.TurnCW:
		key = w.Falling.RightClick
	case button == fall.Left || button == fall.Right:
		key = w.Falling.Point
	case button == fall.HardDrop:
		key = w.Falling.Click
	default:
		key, does = w.Falling.Click, w.Figures.Hold
	}
	cell := field.Cell()
	style := widget.Strong(c, 1.25*cell).In(c.Theme.LitText).Aligned(render.Centre)
	style.MaxWidth = 7 * cell
	panel := layout.Around(layout.Top(field.Well, 6*cell), 8.6*cell, 5*cell)
	// It keeps out of the way of a piece that is passing, or is about to.
	piece, _ := a.loop.Game().Piece()
	corner, size := piece.Box()
	if corner.Y+size.Y > fall.VisibleRows-6 && (corner.Y < fall.VisibleRows-1 || a.try.Level.Speed > 0) {
		panel.Y += 8 * cell
	}
	widget.Panel(c, panel)
	room := layout.In(layout.Inset(panel, 0, cell/2), cell/4)
	keyCap := layout.Around(room.CutTop(2.4*cell), max(c.TextWidth(key, style)+cell, 2.4*cell), 2.4*cell)
	c.Fill(keyCap, render.Mix(c.Theme.Lit, render.Hex(0), 0.45))
	keyCap.H -= cell / 4
	c.Fill(keyCap, c.Theme.Lit)
	c.Text(key, keyCap.MidX(), keyCap.MidY(), style)
	widget.Fitted(c, does, room.Rect, widget.Strong(c, 0.9*cell).Aligned(render.Centre))
}
