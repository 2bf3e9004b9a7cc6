package puzzle

import (
	"blockfall/game/place"
	"blockfall/input"
	"blockfall/internal/ui/layout"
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
		if g := p.history.Game(); len(p.desk.Advice) == 0 {
			m, _ := g.Hint()
			p.desk.Advice = []place.Move{m}
		}
	})
}

func (p *Screen) goOnFromRescue() {
	r := p.rescue
	p.assist(p.env.Words.Puzzle.GoOnAnyway, input.Hint, func() { p.takeBack(len(r.Moves), r.Moves) })
}

func (p *Screen) takeBack(moves int, advice []place.Move) {
	p.history.Undo(moves)
	p.desk.Advice = advice
	p.desk.Forget()
}

// assist gives help that takes the game out of the ranks, and asks first if it
// is still in them.
func (p *Screen) assist(label string, key input.Action, help func()) {
	p.desk.PutBack()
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

// warningPlaces returns the question's panel, and in it the words and the buttons.
func (p *Screen) warningPlaces() (panel, words, buttons render.Rect) {
	panel = layout.Around(p.places().Board, 420, 176)
	room := layout.Inside(panel, layout.Gap)
	buttons = room.CutBottom(40)
	return panel, room.Rect, buttons
}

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
	_, _, buttons := p.warningPlaces()
	row := layout.Row(buttons, layout.Gap, 2)
	t.Add(widget.Command{Key: t.Bound(asked.key), Hint: w.Hints.Continue, Label: asked.label, Area: row.Next()}, asked.accept)
	t.Add(widget.Command{Key: t.Nav(input.Back), Hint: w.Hints.Cancel, Label: w.Puzzle.Cancel, Area: row.Next()}, func() { p.warning = nil })
}

func (p *Screen) drawWarning(c *render.Canvas) {
	panel, words, _ := p.warningPlaces()
	widget.HuedPanel(c, panel, c.Theme.Lit)
	text := p.env.Words.Puzzle.Warning
	if p.flow.Over() && p.session.Outcome.Ranked {
		text = p.env.Words.Puzzle.RankStays
	}
	widget.Centred(c, text, words, widget.Plain(c, widget.BodySize))
}
