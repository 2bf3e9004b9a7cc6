package progress

import (
	"blockfall/input"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// Commands lists the ways through the list, and what can be done with a game.
func (p *Screen) Commands(t *widget.Table) {
	w, none, at := p.env.Words, len(p.games) == 0, p.places()
	t.Step(t.Axis(input.Up, input.Down), w.Hints.Choose, func(by int) { p.choose(p.row + by) })
	t.Step(t.Axis(input.PageUp, input.PageDown), "", func(by int) { p.choose(p.row + by*at.inView) })
	t.Step(t.Axis(input.Left, input.Right).Or(t.Arrows(at.filter)), w.Hints.Mode, p.stepFilter)
	for i := range min(at.inView, len(p.games)-p.scroll.Top) {
		t.Key(t.Click(at.row(i)), "", func() { p.clickRow(p.scroll.Top + i) })
	}
	t.Target(at.bar)
	row := layout.Row(layout.Right(at.buttons, min(at.buttons.W, 720)), layout.Tight, 4)
	watch := widget.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Watch, Area: row.Next(), Lit: !p.delete.Armed, Off: none}
	review := widget.Command{Key: t.Nav(input.Review), Hint: w.Hints.Review, Area: row.Next(), Off: none || p.isOnPuzzle()}
	remove := widget.Command{Key: t.Nav(input.Erase), Hint: w.Hints.Delete, Area: row.Next(), Lit: p.delete.Armed, Off: none}
	if !none {
		watch.Label = w.Progress.Watch
		remove.Label = p.delete.Label(w.Progress.Delete, w.Progress.DeleteAgain)
	}
	if p.delete.Armed {
		// The question is longer than the button's name.
		remove.Area = layout.Right(remove.Area, remove.Area.Right()-review.Area.X)
		review.Area = render.Rect{}
	} else if !none {
		review.Label = w.Review.Title
	}
	t.Add(watch, p.watchRow)
	t.Add(review, p.reviewRow)
	t.Add(remove, func() {
		// A held key must not answer its own question.
		t.In.StopRepeats()
		p.delete.Press(p.deleteRow)
		if p.delete.Armed {
			p.env.Say(w.Progress.DeleteAbout)
		}
	})
	pick := widget.Command{Key: t.Nav(input.NewGame), Hint: w.Hints.Import, Label: w.Insights.Import, Area: row.Next()}
	t.Add(pick, func() { p.env.Go(screen.Pick{Kind: screen.PickReplays}) })
	t.Add(widget.Command{Key: t.Nav(input.Back), Off: !p.delete.Armed}, func() { p.delete.Armed = false })
	back := t.Nav(input.Back).Or(widget.When(none && t.In.Nav(input.Confirm)))
	t.Add(widget.Command{Key: back, Hint: w.Hints.Back, Label: w.Progress.Back, Area: p.env.Page.BackButton(), Lit: none}, p.env.GoBack)
}

func (p *Screen) choose(row int) {
	p.row = max(min(row, len(p.games)-1), 0)
	p.delete.Armed = false
	p.scroll.Show(p.row, p.places().inView, len(p.games))
}

// clickRow chooses a game, or watches it if it is chosen already.
func (p *Screen) clickRow(row int) {
	if row == p.row {
		p.watchRow()
	} else {
		p.choose(row)
	}
}

func (p *Screen) watchRow() {
	p.delete.Armed = false
	p.env.Go(screen.WatchFile{Name: p.games[p.row].File})
}

func (p *Screen) isOnPuzzle() bool { return p.specs[p.games[p.row].Key].Kind == mode.PuzzleKind }

func (p *Screen) reviewRow() {
	p.delete.Armed = false
	p.env.Go(screen.ReviewFile{Name: p.games[p.row].File, Index: screen.FirstSlip})
}

func (p *Screen) deleteRow() {
	p.env.Sessions.Delete(p.games[p.row])
	p.gather()
}

// drawTotals draws the sums of the listed games, in block letters.
func (p *Screen) drawTotals(c *render.Canvas, panel render.Rect) {
	w, room := p.env.Words, layout.In(layout.Inset(panel, layout.Pad, 0), 0)
	width := room.W
	widget.HuedPanel(c, panel, c.Theme.Lit)
	total := func(label, value string, share float64) {
		area := room.CutLeft(share * width)
		widget.Figure{Label: label, Value: value, Lettering: render.Blocks}.Draw(c, layout.Left(area, area.W-layout.Tight), render.Start)
	}
	total(w.Progress.Games, words.Number(len(p.games)), 0.2)
	total(w.Progress.Played, words.RoughClock(p.totals.Time), 0.31)
	total(w.Figures.Lines, words.Number(p.totals.Lines), 0.23)
	total(w.Figures.Pieces, words.Number(p.totals.Pieces), 0.26)
}
