package progress

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// listGames lists the ways through the list, and what can be done with a game.
func (p *Screen) listGames(t *widget.Table) {
	w, none := p.env.Words, len(p.games) == 0
	t.Step(t.Axis(input.Up, input.Down), w.Hints.Choose, func(by int) { p.choose(p.row + by) })
	t.Step(t.Axis(input.PageUp, input.PageDown), "", func(by int) { p.choose(p.row + by*rowsInView) })
	t.Step(t.Axis(input.Left, input.Right).Or(t.Arrows(filterStepper)), w.Hints.Mode, p.stepFilter)
	for row := range min(rowsInView, len(p.games)) {
		t.Target(render.Rect{X: listArea.X, Y: listArea.Y + listRow*float64(row), W: listArea.W, H: listRow})
	}
	t.Target(scrollBar)
	t.Add(widget.Command{Key: widget.When(widget.Clicked(t.In, listArea)), Off: none}, func() { p.clickRow(t.In.Pointer.Y) })

	row := widget.Row(buttonRow, 12, 3)
	watch := widget.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Watch, Area: row.Next(), Lit: !p.delete.Armed, Off: none}
	remove := widget.Command{Key: t.Nav(input.Erase), Hint: w.Hints.Delete, Area: row.Next(), Lit: p.delete.Armed, Off: none}
	if !none {
		watch.Label = w.Progress.Watch
		remove.Label = p.delete.Label(w.Progress.Delete, w.Progress.DeleteAgain)
	}
	t.Add(watch, p.watchRow)
	t.Add(remove, func() {
		// A held key must not answer its own question.
		t.In.StopRepeats()
		p.delete.Press(p.deleteRow)
		if p.delete.Armed {
			p.env.Say(w.Progress.DeleteAbout)
		}
	})
	t.Add(widget.Command{Key: t.Nav(input.Back), Off: !p.delete.Armed}, func() { p.delete.Armed = false })
	back := t.Nav(input.Back).Or(widget.When(none && t.In.Nav(input.Confirm)))
	t.Add(widget.Command{Key: back, Hint: w.Hints.Back, Label: w.Progress.Back, Area: row.Next(), Lit: none}, p.env.GoBack)
}

func (p *Screen) choose(row int) {
	p.row = max(min(row, len(p.games)-1), 0)
	p.delete.Armed = false
	p.top = max(min(max(p.top, p.row-rowsInView+1), p.row, len(p.games)-rowsInView), 0)
}

// clickRow chooses the game at a height, or watches it if it is chosen already.
func (p *Screen) clickRow(y float64) {
	if row := p.top + int((y-listArea.Y)/listRow); row == p.row {
		p.watchRow()
	} else {
		p.choose(row)
	}
}

func (p *Screen) watchRow() {
	p.delete.Armed = false
	p.env.Go(screen.WatchFile{Name: p.games[p.row].File})
}

func (p *Screen) deleteRow() {
	p.env.Sessions.Delete(p.games[p.row])
	p.gather()
}

// drawHabit names the habit that costs most.
func (p *Screen) drawHabit(c *render.Canvas) {
	w := p.env.Words
	widget.HuedPanel(c, habitArea, c.Theme.Blocks[game.L])
	habit := widget.Figure{Label: w.Progress.Pages[lessonsPage], Value: words.Dash, Size: widget.LargeSize}
	if len(p.lessons.all) > 0 {
		habit.Value = w.HabitTitle(p.lessons.all[0].Habit)
	}
	habit.Draw(c, habitArea.X+20, habitArea.Y+23, habitArea.W-32, render.Start)
}

// drawTotals draws the sums of the listed games, in block letters.
func (p *Screen) drawTotals(c *render.Canvas) {
	w, x := p.env.Words, totalsArea.X+20
	widget.HuedPanel(c, totalsArea, c.Theme.Lit)
	total := func(label, value string, width float64) {
		figure := widget.Figure{Label: label, Value: value, Size: 35, Lettering: render.Blocks}
		figure.Draw(c, x, totalsArea.Y+23, width-16, render.Start)
		x += width
	}
	total(w.Progress.Games, words.Number(len(p.games)), 90)
	total(w.Progress.Played, words.RoughClock(p.totals.Time), 144)
	total(w.Figures.Lines, words.Number(p.totals.Lines), 108)
	total(w.Figures.Pieces, words.Number(p.totals.Pieces), 118)
}
