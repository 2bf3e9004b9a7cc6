package home

import (
	"cmp"
	"fmt"
	"slices"

	"blockfall/input"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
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

// medalPlaces returns the heading of the medals, its button, and the places of so many games.
func (m *Screen) medalPlaces(count int) (heading, button render.Rect, games layout.Places) {
	room, columns := layout.Inside(m.places().body, layout.Tight), 2
	if m.env.Page.Tall {
		columns = 1
	}
	head := layout.In(room.CutTop(46), layout.Gap)
	button = head.CutRight(min(0.48*head.W, 260))
	return head.Rect, button, layout.Grid(room.Rect, 0, columns, count)
}

// progressCommands opens the list of games, or the card of a game whose medals are clicked.
func (m *Screen) progressCommands(t *widget.Table) {
	w, games := m.env.Words, rankedGames()
	_, progressButton, rows := m.medalPlaces(len(games))
	open := widget.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Select, Label: w.Progress.Title, Area: progressButton, Lit: true}
	t.Add(open, func() { m.env.Go(screen.Progress{}) })
	for _, spec := range games {
		t.Key(t.Click(rows.Next()), "", func() {
			m.env.Settings.Choices[spec.Mode] = m.env.Settings.Choices[spec.Mode].With(mode.VariantOption, spec.Get(mode.VariantOption))
			m.open(playSection)
			m.choose(slices.IndexFunc(m.cards(), func(k card) bool { return k.spec.Mode == spec.Mode }))
		})
	}
}

// drawMedals draws every game's four medals, those that are earned in their metal.
func (m *Screen) drawMedals(c *render.Canvas) {
	w, games := &m.env.Words.Medals, rankedGames()
	heading, _, rows := m.medalPlaces(len(games))
	widget.HuedPanel(c, m.places().body, c.Theme.Lit)
	earned := 0
	for _, spec := range games {
		has := m.env.Store.Ranks(spec).Medal(spec)
		earned += int(has)
		m.drawMedalRow(c, layout.Inset(rows.Next(), layout.Tight, 0), spec, has)
	}
	title, sum := layout.Split(heading, 0.62, heading.W < 380)
	widget.Line(c, w.Title, title, widget.Blocks(c, min(widget.TitleSize, 1.4*title.H)).In(widget.Readable(c, widget.HeadingHue(c, c.Theme.Gold))))
	widget.Fitted(c, fmt.Sprintf(w.Earned, earned, len(games)*int(rank.Diamond)), sum, widget.Strong(c, widget.SmallSize))
}

func (m *Screen) drawMedalRow(c *render.Canvas, r render.Rect, spec mode.Spec, has rank.Medal) {
	c.Fill(layout.Top(r, 1), c.Theme.Line)
	room := layout.In(layout.Centred(layout.Inset(r, 0, 2), r.W, 44), layout.Gap)
	c.Fill(layout.Inset(room.CutLeft(layout.Hair), 0, layout.Hair), c.Theme.Blocks[spec.Mode.Look().Hue])
	medals := layout.Row(room.CutRight(min(0.4*r.W, 180)), 0, int(rank.Diamond))
	lines := layout.Grid(room.Rect, 0, 1, 2)
	widget.Fitted(c, m.env.Title(spec), lines.Next(), widget.Strong(c, min(room.H/2, widget.BodySize)))
	if has < rank.Diamond {
		widget.Phrase(c, m.env.Words.Medals.At[has], board.MedalFigure(has+1, spec), lines.Next(), widget.Quiet(c, widget.TinySize))
	}
	for medal := rank.Bronze; medal <= rank.Diamond; medal++ {
		shown, at := medal, medals.Next()
		if medal > has {
			shown = rank.NoMedal
		}
		board.DrawMedal(c, shown, at.MidX(), at.MidY(), m.env.Page.Cell(min(at.W, at.H)/10))
	}
}
