package home

import (
	"fmt"

	"blockfall/game"
	"blockfall/internal/data/session"
	"blockfall/internal/data/store"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// item is something that Today offers. None is ever required.
type item struct {
	screen.Choice
	figure   string
	medal    rank.Medal
	stars    int
	hasStars bool
	done     bool
	tag      string // that stands out, in place of the figure
	noBox    bool   // it is no task
}

// todayPlaces returns Today's heading, its rows and, if there is room for it, its week.
func (m *Screen) todayPlaces() (heading, rows, week render.Rect) {
	panel := m.places().side
	room := layout.In(layout.Grown(panel, -layout.Clamp(panel.H/20, layout.Hair, layout.Pad)), layout.Hair)
	room.Rect = layout.Around(room.Rect, panel.W-2*layout.Pad, room.H)
	heading = room.CutTop(layout.Clamp(panel.H/6, 32, 50))
	if panel.H > 240 {
		week = room.CutBottom(layout.Clamp(panel.H/6.5, 42, 56))
	}
	return heading, room.Rect, week
}

// todayRow returns the place of one of so many rows.
func (m *Screen) todayRow(i, count int) render.Rect {
	_, rows, _ := m.todayPlaces()
	return layout.Grid(layout.Centred(layout.Inset(rows, -layout.Hair, 0), rows.W+2*layout.Hair, 76*float64(count)), 0, 1, count).At(i)
}

// today returns the day's game, the daily puzzle, the day's drills, something to learn and, once there is one, the daily's result to copy.
func (m *Screen) today() []item {
	w, player := &m.env.Words.Today, m.env.Profile
	seed, result := mode.DailySeed(m.env.Sessions.Now()), player.Day(0).Daily
	daily := item{Choice: screen.Choice{Label: w.Daily, Route: screen.Play{Start: session.Start{Spec: mode.Daily()}}}, done: result.Moves > 0}
	if saved, ok := m.env.Store.Saved(store.SlotFor(mode.Daily())); ok && saved.Seed() == seed {
		daily.Route = screen.Resume{Save: saved}
	}
	done, all := player.DrillsToday()
	drills := item{Choice: screen.Choice{Label: w.Drills, Route: screen.Drills{Today: done < all}}, figure: w.NoneDue, done: done > 0 && done == all}
	if all > 0 {
		drills.figure = fmt.Sprintf(w.OfAll, done, all)
	}
	stars := player.DailyStars(player.Today())
	games := item{Choice: screen.Choice{Label: m.env.Words.Journey.Today, Route: screen.Calendar{}}, stars: max(stars[0], stars[1]), hasStars: true}
	games.done = games.stars > 0
	if !daily.done {
		return []item{games, daily, drills, m.offerItem()}
	}
	daily.figure, daily.medal = words.Number(result.Score), rank.MedalFor(result.Score, mode.Daily())
	share := screen.CopyText{Text: m.env.DailyText(seed, result.Score, result.Lines, result.Moves), Done: w.Copied}
	return []item{games, daily, drills, m.offerItem(), {Choice: screen.Choice{Label: w.CopyDaily, Route: share}, noBox: true}}
}

func (m *Screen) drawToday(c *render.Canvas) {
	w := &m.env.Words.Today
	heading, _, week := m.todayPlaces()
	widget.HuedPanel(c, m.places().side, c.Theme.Lit)
	title, run := layout.Split(heading, 0.5, false)
	widget.Line(c, w.Title, title, widget.Blocks(c, min(widget.TitleSize, title.H)).In(widget.HeadingInk(c, c.Theme.Gold)))
	widget.Fitted(c, m.env.Words.Streak(m.env.Profile.DaysInARow(), ""), run, widget.Strong(c, widget.SmallSize).Aligned(render.End))
	items := m.today()
	for i, it := range items {
		r := m.todayRow(i, len(items))
		c.Fill(layout.Inset(r, layout.Hair, min(r.H/12, layout.Hair)), render.Mix(c.Theme.Panel, c.Theme.Well, 0.5))
		if m.inPanel && m.row == len(m.options())+len(m.editRows())+i {
			widget.DrawFocusBand(c, r)
		}
		it.draw(c, layout.Inset(r, layout.Gap, 0))
	}
	if week.H > 0 {
		m.drawWeek(c, week)
	}
}

func (it item) draw(c *render.Canvas, r render.Rect) {
	room, label := layout.In(r, layout.Tight), widget.Plain(c, layout.Clamp(r.W/19, widget.SmallSize, widget.BodySize))
	mark := room.CutLeft(22)
	box := c.Lattice(mark.MidX(), mark.MidY(), min(20, r.H-layout.Hair), game.Point{X: 1, Y: 1})
	switch {
	case it.noBox:
		label.Color = c.Theme.Accent
	case it.medal != rank.NoMedal:
		emblem.DrawMedal(c, it.medal, mark.MidX(), mark.MidY(), 2)
	case it.done:
		box.Block(game.Point{}, render.Paint{Color: c.Theme.Blocks[game.S]})
	default:
		box.Outline(1, game.Point{}, c.Theme.Quiet)
	}
	if it.hasStars {
		emblem.DrawStars(c, room.CutRight(min(66, 3*r.H)), it.stars, challenge.MostStars)
	}
	if it.tag != "" {
		room.CutRight(widget.Tag(c, it.tag, room.Right(), r.MidY(), widget.TinySize, render.End))
	}
	quiet := widget.Quiet(c, widget.TinySize).Aligned(render.End)
	widget.Beside(c, it.Label, layout.Left(room.Rect, room.W-c.TextWidth(it.figure, quiet)-layout.Hair), label)
	widget.Line(c, it.figure, room.Rect, quiet)
}

// drawWeek draws the days from Monday, those with play lit, and today in a frame.
func (m *Screen) drawWeek(c *render.Canvas, area render.Rect) {
	const week = 7
	today := m.env.Profile.Today().SinceMonday()
	days := layout.Row(layout.Inset(area, 0, 3), area.W/40, week)
	for day, letter := range m.env.Words.Today.Weekdays {
		r := days.Next()
		player := m.env.Profile
		emblem.DrawDay(c, r, letter, day <= today && player.Day(today-day).Played, player.DailyStars(player.Today().Plus(day-today)))
		if day == today {
			c.Outline(layout.Grown(r, 3), 2, c.Theme.Text)
		}
	}
}
