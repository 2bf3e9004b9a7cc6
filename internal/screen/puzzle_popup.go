package screen

import (
	"slices"

	"blockfall/game/place"
	"blockfall/input"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

var rescueCard = render.Rect{X: 700, Y: 162, W: 220, H: 300}

// popup is the puzzle's game over: the figures, the name, and where to go on.
type popup struct {
	ending
	keys        *input.Keymap
	undo, leave func()
	buttons     ui.Buttons
	rescue      place.Rescue
}

func (p *puzzle) newPopup(e entry) popup {
	bar, w := barOver(puzzleBoard), p.words
	field := render.Rect{X: bar.X + 16, Y: bar.Bottom() + 108, W: bar.W - 32, H: 40}
	again := render.Rect{X: field.X, Y: bar.Bottom() + 84, W: field.W, H: 42}
	if e.ranked {
		again.Y = field.Bottom() + 10
	}
	others := render.Rect{X: again.X, Y: again.Bottom() + 6, W: again.W, H: 34}
	o := popup{ending: newEnding(p.board, e, field), keys: p.keys, undo: p.undo, leave: p.routes.leave}
	o.buttons.Items = slices.Concat(
		ui.Row(again, 0, ui.Button{Label: w.Result.Again, Do: p.routes.restart}),
		ui.Row(others, 6, ui.Button{Label: w.Puzzle.Undo, Do: p.undo}, ui.Button{Label: w.Result.Menu, Do: p.routes.leave}))
	if rescue, found := p.history.Rescue(); found {
		o.rescue = rescue
		o.buttons.Items = append(o.buttons.Items, ui.Button{
			Label: w.Puzzle.GoOn, Do: func() { p.rescue(rescue) },
			Area: render.Rect{X: rescueCard.X + 12, Y: rescueCard.Bottom() - 46, W: rescueCard.W - 24, H: 34},
		})
	}
	return o
}

// choose gives the keyboard to the name field until that is done with, and then
// to the buttons. The mouse can go straight to a button.
func (o *popup) choose(in *input.Frame) {
	switch {
	case o.naming && o.buttons.Point(in):
		o.acceptName()
		o.buttons.Items[o.buttons.Focus].Do()
	case o.naming && (in.Nav(input.Confirm) || in.Nav(input.Switch)):
		o.acceptName()
		o.buttons.Focus = 0
	case o.naming && in.Nav(input.Back):
		o.naming, o.buttons.Focus = false, 0
	case o.naming:
	case in.Nav(input.Back):
		o.leave()
	case o.keys.Shortcut(in, input.Undo):
		o.undo()
	default:
		o.buttons.Update(in)
	}
}

func (o *popup) draw(c *render.Canvas) {
	bar, w := barOver(puzzleBoard), o.board.words
	panel := bar
	panel.H = o.buttons.Items[1].Area.Bottom() + 12 - bar.Y
	c.Fill(panel, c.Theme.Panel)
	ui.Bar(c, bar, w.Play.GameOver, ui.OverTone)

	score := ui.Figure{Label: w.Figures.Score, Value: words.Number(o.entry.Score), Size: 28}
	best := ui.Figure{Label: w.Figures.Best, Value: words.Dash, Size: 28}
	if rank, ok := o.board.best(); ok {
		best.Value = words.Number(rank.Score)
		if rank.ID == o.entry.ID {
			best.Label, best.Color = w.Result.NewBest, c.Theme.Good
		}
	}
	score.Draw(c, bar.X+bar.W*0.27, bar.Bottom()+24, 136, render.Centre)
	best.Draw(c, bar.X+bar.W*0.73, bar.Bottom()+24, 136, render.Centre)
	if o.entry.ranked {
		o.drawField(c)
	}
	if len(o.rescue.Moves) > 0 {
		o.drawRescue(c)
	}
	o.buttons.Draw(c, !o.naming && !o.waiting())
	o.celebrate(c, panel)

	if o.naming {
		o.drawHints(c, o.keys)
		return
	}
	ui.Hints(c,
		ui.Hint{Key: o.keys.NavLabel(input.Up, input.Down), Does: w.Hints.Choose},
		ui.Hint{Key: o.keys.NavLabel(input.Confirm), Does: w.Hints.Select},
		ui.Hint{Key: o.keys.ActionLabel(input.Undo), Does: w.Hints.Undo},
		ui.Hint{Key: o.keys.NavLabel(input.Back), Does: w.Hints.Menu})
}

func (o *popup) drawRescue(c *render.Canvas) {
	r, w, m := rescueCard, &o.board.words.Puzzle, o.rescue.Moves[0]
	c.Fill(r, c.Theme.Panel)
	ui.Label(c, w.WayOut, r.MidX(), r.Y+22, render.Centre)
	l := c.Lattice(r.MidX(), r.Y+118, 15, puzzleSize)
	l.Well(true)
	drawCells(l, &o.rescue.From, 0.5)
	piece := o.rescue.From.Tray()[m.Slot]
	l.Shape(piece.Shape, m.At, c.Theme.Paint(piece.Color))
	l.Outline(piece.Shape, m.At, c.Theme.Text)
	sentence := []string{w.LastMove, w.TwoBack, w.ThreeBack}[len(o.rescue.Moves)-1]
	ui.Paragraph(c, sentence, r.MidX(), r.Y+214, render.Style{Size: 14, Color: c.Theme.Text, Align: render.Centre, MaxWidth: r.W - 36})
}
