package trophies

import (
	"cmp"
	"slices"

	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// gamesWithMedals returns every game that has medals, with a mode's races from short to long.
func gamesWithMedals() []mode.Spec {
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

// medals returns how many are earned, and how many there are.
func (p *Page) medals() (earned, all int) {
	for _, spec := range p.games {
		earned += int(p.env.Store.Ranks(spec).Medal(spec))
	}
	return earned, len(p.games) * int(rank.Diamond)
}

// drawMedal draws a medal as large as fits in an area, or its empty place.
func (p *Page) drawMedal(c *render.Canvas, r render.Rect, m rank.Medal) {
	emblem.DrawMedal(c, m, r.MidX(), r.MidY(), p.env.Page.Cell(min(r.W/9, r.H/10)))
}

// drawMedals draws each game's best medal over a pip for each that it has, and what the next one takes.
func (p *Page) drawMedals(c *render.Canvas, at *places) {
	w := &p.env.Words.Medals
	for i, spec := range p.games {
		r, has := at.tiles.At(i), p.env.Store.Ranks(spec).Medal(spec)
		widget.Panel(c, r)
		room := layout.In(layout.Inset(r, layout.Clamp(r.W/28, 6, layout.Gap), r.H/10), layout.Clamp(r.W/28, 6, layout.Gap))
		medal := layout.In(room.CutLeft(min(0.8*room.H, 0.16*room.W)), 2)
		widget.Pips(c, medal.CutBottom(layout.Hair), int(has), int(rank.Diamond), c.Theme.Lit)
		p.drawMedal(c, medal.Rect, has)
		lines := layout.Grid(layout.Centred(room.Rect, room.W, 44), 0, 1, 2)
		widget.Fitted(c, p.env.Title(spec), lines.Next(), widget.Strong(c, min(0.48*room.H, widget.BodySize)))
		if quiet := widget.Quiet(c, widget.TinySize); has < rank.Diamond {
			widget.Phrase(c, w.At[has], board.MedalFigure(has+1, spec), lines.Next(), quiet)
		} else {
			widget.Line(c, w.Names[has-rank.Bronze], lines.Next(), quiet)
		}
	}
}
