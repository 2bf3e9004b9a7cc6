package home

import (
	"cmp"
	"fmt"
	"slices"

	"blockfall/input"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

var (
	medalsPanel    = render.Rect{X: 24, Y: 92, W: 912, H: 576}
	progressButton = render.Rect{X: 652, Y: 110, W: 260, H: 50}
)

// rankedGames returns every game that has medals, with a mode's races from short to long.
func rankedGames() []mode.Spec {
	games := slices.DeleteFunc(mode.All(), func(s mode.Spec) bool { return !s.HasMedals() })
	length := func(s mode.Spec) int {
		if s.Ranking != mode.ByTime {
			return 0
		}
		return s.Goal.Lines + s.Goal.Dig
	}
	slices.SortStableFunc(games, func(a, b mode.Spec) int { return cmp.Or(cmp.Compare(a.Mode, b.Mode), length(a)-length(b)) })
	return games
}

// medalRow returns the place of one of so many games, in two columns.
func medalRow(i, count int) render.Rect {
	rows := (count + 1) / 2
	pitch := 480 / float64(rows)
	return render.Rect{X: 36 + 450*float64(i/rows), Y: 178 + pitch*float64(i%rows), W: 438, H: pitch - 4}
}

// progressCommands opens the list of games, or the card of a game whose medals are clicked.
func (m *Screen) progressCommands(t *widget.Table) {
	w, games := m.env.Words, rankedGames()
	open := widget.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Select, Label: w.Progress.Title, Area: progressButton, Lit: true}
	t.Add(open, func() { m.env.Go(screen.Progress{}) })
	for i, spec := range games {
		t.Key(t.Click(medalRow(i, len(games))), "", func() {
			m.env.Settings.Choices[spec.Mode] = m.env.Settings.Choices[spec.Mode].With(mode.VariantOption, spec.Get(mode.VariantOption))
			m.open(playSection)
			m.choose(slices.IndexFunc(m.cards(), func(k card) bool { return k.spec.Mode == spec.Mode }))
		})
	}
}

// drawMedals draws every game's four medals, those that are earned in their metal.
func (m *Screen) drawMedals(c *render.Canvas) {
	w, games := &m.env.Words.Medals, rankedGames()
	widget.HuedPanel(c, medalsPanel, c.Theme.Lit)
	earned := 0
	for i, spec := range games {
		r, ranks := medalRow(i, len(games)), m.env.Store.Ranks(spec)
		has := ranks.Medal(spec)
		earned += int(has)
		c.Fill(render.Rect{X: r.X + 12, Y: r.Y - 2, W: r.W - 24, H: 1}, c.Theme.Line)
		c.Fill(render.Rect{X: r.X + 12, Y: r.Y + 12, W: 4, H: r.H - 24}, c.Theme.Blocks[spec.Mode.Look().Hue])
		c.Text(m.env.Title(spec), r.X+28, r.MidY()-12, render.Style{Size: widget.BodySize, Color: c.Theme.Text, Bold: true, MaxWidth: 230})
		if has < rank.Diamond {
			widget.Phrase(c, w.At[has], board.MedalFigure(has+1, spec), r.X+28, r.MidY()+12, render.Style{Size: widget.TinySize, Color: c.Theme.Quiet})
		}
		for medal := rank.Bronze; medal <= rank.Diamond; medal++ {
			shown := medal
			if medal > has {
				shown = rank.NoMedal
			}
			board.DrawMedal(c, shown, r.X+230+44*float64(medal), r.MidY(), 4)
		}
	}
	after := 72 + widget.Title(c, w.Title, 48, 136, 260, c.Theme.Gold)
	c.Text(fmt.Sprintf(w.Earned, earned, len(games)*int(rank.Diamond)), after, 140, render.Style{Size: widget.BodySize, Color: c.Theme.Text, Bold: true})
}
