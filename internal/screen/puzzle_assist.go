package screen

import (
	"cmp"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/input"
	"blockfall/internal/replay"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

func (p *puzzle) undo() {
	if g := p.history.Game(); g.Stats().Moves > 0 {
		p.assist(p.words.Puzzle.UndoAnyway, input.Undo, func() { p.takeBack(1, nil) })
	}
}

func (p *puzzle) hint() {
	p.assist(p.words.Puzzle.HintAnyway, input.Hint, func() {
		// What is already on show may be a rescue, which knows better.
		if g := p.history.Game(); len(p.advice) == 0 {
			m, _ := g.Hint()
			p.advice = []place.Move{m}
		}
	})
}

func (p *puzzle) rescue(r place.Rescue) {
	p.assist(p.words.Puzzle.GoOnAnyway, input.Undo, func() { p.takeBack(len(r.Moves), r.Moves) })
}

func (p *puzzle) takeBack(moves int, advice []place.Move) {
	p.history.Undo(moves)
	p.advice, p.burst = advice, burst{}
}

// assist gives help that takes the game out of the ranks, and asks first if it
// is still in them.
func (p *puzzle) assist(label string, key input.Action, help func()) {
	p.hand.putBack()
	accept := func() {
		// A game that ended fairly keeps its rank and replay; what follows is another.
		if g := p.history.Game(); g.Phase() == game.Over && p.label.Unranked == "" {
			p.label.ID = replay.NewID(p.board.now())
		}
		p.warning, p.label.Unranked = nil, cmp.Or(p.label.Unranked, replay.Assisted)
		help()
		p.keep()
	}
	if p.label.Unranked != "" {
		accept()
		return
	}
	p.warning = newWarning(p.words, key, ui.Button{Label: label, Do: accept}, func() { p.warning = nil })
}

var warningArea = render.Rect{X: 300, Y: 162, W: 360, H: 160}

// warning asks before the first use of undo or a hint.
type warning struct {
	words          *words.Words
	key            input.Action // pressed again, it accepts
	accept, cancel func()
	buttons        ui.Buttons
}

// newWarning has its focus on Cancel, since Enter is also how pieces are placed.
func newWarning(w *words.Words, key input.Action, accept ui.Button, cancel func()) *warning {
	row := render.Rect{X: warningArea.X + 20, Y: warningArea.Bottom() - 60, W: warningArea.W - 40, H: 40}
	return &warning{words: w, key: key, accept: accept.Do, cancel: cancel, buttons: ui.Buttons{
		Focus: 1, Items: ui.Row(row, 10, accept, ui.Button{Label: w.Puzzle.Cancel, Do: cancel}),
	}}
}

func (w *warning) update(in *input.Frame, keys *input.Keymap) {
	switch {
	case in.Nav(input.Back):
		w.cancel()
	case keys.Shortcut(in, w.key):
		w.accept()
	default:
		w.buttons.Update(in)
	}
}

func (w *warning) draw(c *render.Canvas, keys *input.Keymap) {
	r := warningArea
	c.Fill(r, c.Theme.Panel)
	c.Outline(r, 2, c.Theme.Line)
	ui.Paragraph(c, w.words.Puzzle.Warning, r.MidX(), r.Y+40, render.Style{Size: 16, Color: c.Theme.Text, Align: render.Centre, MaxWidth: r.W - 40})
	w.buttons.Draw(c, true)
	ui.Hints(c,
		ui.Hint{Key: keys.NavLabel(input.Left, input.Right), Does: w.words.Hints.Choose},
		ui.Hint{Key: keys.NavLabel(input.Confirm), Does: w.words.Hints.Select},
		ui.Hint{Key: keys.ActionLabel(w.key), Does: w.words.Hints.Continue},
		ui.Hint{Key: keys.NavLabel(input.Back), Does: w.words.Hints.Cancel})
}
