package puzzle

import (
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// Draw draws the board, the tray, and whatever is over them.
func (p *Screen) Draw(c *render.Canvas, commands *widget.Table) {
	g, at := p.history.Game(), new(p.places())
	dim := 0.0
	if p.flow.Paused() || p.warning != nil || p.flow.Over() && !p.flow.Ending.Waiting() {
		dim = render.Dimmed
	}
	heading := board.PuzzleHeading{Label: p.session.Label, Seed: p.history.Seed(), Stats: g.Stats(), Best: p.best, ComboLeft: g.ComboLeft()}
	heading.Stats.Score -= p.desk.Uncounted(c)
	p.env.DrawPuzzleHeading(c, at.Heading, heading)
	p.desk.Draw(c, at, dim)
	p.flow.Draw(c)

	switch {
	case p.warning != nil:
		p.drawWarning(c)
	case p.flow.Over():
		p.drawEnding(c)
	case p.flow.Running():
		p.desk.DrawAim(c, at)
		if !p.desk.NamesKeys() && !p.desk.Holding() {
			strip := p.env.Page.HintRow()
			widget.Strip(c, strip)
			widget.Fitted(c, p.env.Words.Puzzle.Drag, layout.Inset(strip, layout.Tight, 0), widget.Plain(c, widget.SmallSize).Aligned(render.Centre))
		}
	}
	commands.Draw(c)
	p.desk.DrawHeld(c, at)
}
