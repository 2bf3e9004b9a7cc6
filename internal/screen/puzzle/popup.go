package puzzle

import (
	"blockfall/game/place"
	"blockfall/input"
	"blockfall/internal/play"
	"blockfall/internal/ui"
	"blockfall/internal/view"
	"blockfall/internal/words"
	"blockfall/render"
)

var rescueCard = render.Rect{X: 700, Y: 162, W: 220, H: 300}

// popup is the puzzle's game over: the figures, the name, and where to go on.
type popup struct {
	focus  int
	rescue place.Rescue // with no moves if there was no way out
}

func (p *Screen) end() {
	bar := view.BarOver(view.PuzzleBoard)
	p.flow.End(render.Rect{X: bar.X + 16, Y: bar.Bottom() + 108, W: bar.W - 32, H: 40})
	p.env.Cues.Play(play.EndCue(p.session, false))
	p.popup = popup{}
	if rescue, found := p.history.Rescue(); found {
		p.popup.rescue = rescue
	}
}

// popupButtons returns the areas of Play again, and of the row under it.
func (p *Screen) popupButtons() (again, others render.Rect) {
	field := p.flow.Ending.Field.Area
	again = render.Rect{X: field.X, Y: field.Y - 24, W: field.W, H: 42}
	if p.session.Outcome.Ranked {
		again.Y = field.Bottom() + 10
	}
	return again, render.Rect{X: again.X, Y: again.Bottom() + 6, W: again.W, H: 34}
}

func (p *Screen) popupPanel() render.Rect {
	panel := view.BarOver(view.PuzzleBoard)
	_, others := p.popupButtons()
	panel.H = others.Bottom() + 12 - panel.Y
	return panel
}

// popupCommands gives the keyboard to the name field until that is done with, and then
// to the buttons. The mouse can go straight to a button.
func (p *Screen) popupCommands(t *ui.Table) {
	w, ending := p.env.Words, &p.flow.Ending
	if ending.Naming {
		ending.NameCommands(t, t.Nav(input.Confirm).Or(t.Nav(input.Switch)), func() {})
	} else {
		t.Choose(&p.popup.focus, t.Keys.NavLabel(input.Up, input.Down))
		t.Key(t.Bound(input.Undo).Or(t.Chord(ui.UndoChord)), w.Hints.Undo, p.undo)
		t.Key(t.Nav(input.Back), w.Hints.Menu, p.Leave)
	}
	button := func(area render.Rect, label string, do func()) {
		t.Add(ui.Command{Area: area, Label: label, Off: ending.Waiting()}, func() {
			ending.AcceptName()
			do()
		})
	}
	again, others := p.popupButtons()
	row := ui.Row(others, 6, 2)
	button(again, w.Result.Again, p.Restart)
	button(row.Next(), w.Puzzle.Undo, p.undo)
	button(row.Next(), w.Result.Menu, p.Leave)
	if rescue := p.popup.rescue; len(rescue.Moves) > 0 {
		area := render.Rect{X: rescueCard.X + 12, Y: rescueCard.Bottom() - 46, W: rescueCard.W - 24, H: 34}
		button(area, w.Puzzle.GoOn, func() { p.rescue(rescue) })
	}
}

func (p *Screen) drawPopup(c *render.Canvas) {
	bar, w := view.BarOver(view.PuzzleBoard), p.env.Words
	outcome := &p.session.Outcome
	c.Fill(p.popupPanel(), c.Theme.Panel)
	ui.Bar(c, bar, w.Play.GameOver, ui.OverTone)

	score := ui.Figure{Label: w.Figures.Score, Value: words.Number(outcome.Rank.Score), Size: 28}
	best := ui.Figure{Label: w.Figures.Best, Value: words.Dash, Size: 28}
	if first, ok := p.session.Ranks().Best(); ok {
		best.Value = words.Number(first.Score)
		if first.SameGame(outcome.Rank) {
			best.Label, best.Color = w.Result.NewBest, c.Theme.Good
		}
	}
	score.Draw(c, bar.X+bar.W*0.27, bar.Bottom()+24, 136, render.Centre)
	best.Draw(c, bar.X+bar.W*0.73, bar.Bottom()+24, 136, render.Centre)
	if outcome.Ranked {
		p.flow.Ending.DrawField(c)
	}
	if len(p.popup.rescue.Moves) > 0 {
		p.popup.drawRescue(c, w)
	}
}

func (o *popup) drawRescue(c *render.Canvas, all *words.Words) {
	r, w := rescueCard, &all.Puzzle
	m := o.rescue.Moves[0]
	c.Fill(r, c.Theme.Panel)
	ui.Label(c, w.WayOut, r.MidX(), r.Y+22, render.Centre)
	l := view.PuzzleLattice(c, r.MidX(), r.Y+118, 15)
	l.Well(true)
	view.DrawPuzzleCells(l, &o.rescue.From, 0.5)
	piece := o.rescue.From.Tray()[m.Slot]
	l.Shape(piece.Shape, m.At, c.Theme.Paint(piece.Color))
	l.Outline(piece.Shape, m.At, c.Theme.Text)
	sentence := []string{w.LastMove, w.TwoBack, w.ThreeBack}[len(o.rescue.Moves)-1]
	ui.Paragraph(c, sentence, r.MidX(), r.Y+214, render.Style{Size: 14, Color: c.Theme.Text, Align: render.Centre, MaxWidth: r.W - 36})
}
