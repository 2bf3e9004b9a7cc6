package puzzle

import (
	"blockfall/game/place"
	"blockfall/input"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

func (p *Screen) undo() {
	if g := p.history.Game(); g.Stats().Moves > 0 {
		p.assist(p.env.Words.Puzzle.UndoAnyway, input.Undo, func() { p.takeBack(1, nil) })
	}
}

func (p *Screen) hint() {
	p.assist(p.env.Words.Puzzle.HintAnyway, input.Hint, func() {
		// What is already on show may be a rescue, which knows better.
		if g := p.history.Game(); len(p.advice) == 0 {
			m, _ := g.Hint()
			p.advice = []place.Move{m}
		}
	})
}

func (p *Screen) goOnFromRescue() {
	r := p.rescue
	p.assist(p.env.Words.Puzzle.GoOnAnyway, input.Hint, func() { p.takeBack(len(r.Moves), r.Moves) })
}

func (p *Screen) takeBack(moves int, advice []place.Move) {
	p.history.Undo(moves)
	p.advice = advice
	p.burst = burst{}.after(p.burst)
}

// assist gives help that takes the game out of the ranks, and asks first if it
// is still in them.
func (p *Screen) assist(label string, key input.Action, help func()) {
	p.hand.putBack()
	accept := func() {
		p.warning = nil
		p.session.Assist()
		help()
		p.session.Save()
	}
	if !p.session.Policy().Ranked {
		accept()
		return
	}
	// The focus is on Cancel, since Enter is also how pieces are placed.
	p.warning = &warning{label: label, key: key, accept: accept, focus: 1}
}

var warningArea = render.Rect{X: 174, Y: 260, W: 420, H: 170}

// warning asks before the first use of undo or a hint.
type warning struct {
	label  string
	key    input.Action // pressed again, it accepts
	accept func()
	focus  int
}

func (p *Screen) warningCommands(t *widget.Table) {
	w, asked := p.env.Words, p.warning
	t.Choose(&asked.focus, t.Keys.NavLabel(input.Left, input.Right))
	row := widget.Row(render.Rect{X: warningArea.X + 20, Y: warningArea.Bottom() - 60, W: warningArea.W - 40, H: 40}, 10, 2)
	t.Add(widget.Command{Key: t.Bound(asked.key), Hint: w.Hints.Continue, Label: asked.label, Area: row.Next()}, asked.accept)
	t.Add(widget.Command{Key: t.Nav(input.Back), Hint: w.Hints.Cancel, Label: w.Puzzle.Cancel, Area: row.Next()}, func() { p.warning = nil })
}

func (p *Screen) drawWarning(c *render.Canvas) {
	r := warningArea
	widget.HuedPanel(c, r, c.Theme.Lit)
	text := p.env.Words.Puzzle.Warning
	if p.flow.Over() && p.session.Outcome.Ranked {
		text = p.env.Words.Puzzle.RankStays
	}
	widget.Paragraph(c, text, r.MidX(), r.Y+40, render.Style{Size: widget.BodySize, Color: c.Theme.Text, Align: render.Centre, MaxWidth: r.W - 40})
}
