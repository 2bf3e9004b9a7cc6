package journey

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/base/task"
	"blockfall/internal/learn/journey"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/level"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

const week = 7

// Calendar shows a month of daily games, and opens those of today and of past days.
type Calendar struct {
	env   *screen.Env
	date  journey.Date
	road  journey.Road
	games [journey.RoadCount]*journey.Level // of that date, once they are dealt
	deal  task.Task[[journey.RoadCount]*journey.Level]
}

// NewCalendar opens on today, and on the road that the player travels.
func NewCalendar(env *screen.Env) *Calendar {
	s := &Calendar{env: env, road: env.Profile.NextLevel().Road}
	s.choose(env.Profile.Today())
	return s
}

// choose goes to a date, but to none after today, and deals its games in the background.
func (s *Calendar) choose(date journey.Date) {
	if today := s.env.Profile.Today(); date.After(today.Time) {
		date = today
	}
	if date == s.date {
		return
	}
	s.date, s.games = date, [journey.RoadCount]*journey.Level{}
	s.deal.Start(func(context.Context) (games [journey.RoadCount]*journey.Level) {
		for road := range journey.RoadCount {
			games[road] = journey.Daily(road, date)
			games[road].Challenge()
		}
		return games
	})
}

// Update takes the games once they are dealt.
func (s *Calendar) Update(*input.Frame) {
	if s.deal.Poll() {
		s.games = s.deal.Value
	}
}

// calendarPlaces is where the parts of the calendar stand.
type calendarPlaces struct {
	panel, streak         render.Rect
	month                 widget.Stepper
	weekdays, days, games layout.Places
}

func (s *Calendar) places() (at calendarPlaces) {
	body := s.env.Page.UnderHeader()
	var games render.Rect
	at.panel, games = layout.Split(layout.Centred(body.Rect, 1200, body.H), 0.54, s.env.Page.Tall)
	at.games = layout.Grid(games, layout.Gap, 1, int(journey.RoadCount))
	room := layout.In(layout.Grown(at.panel, -layout.Gap), layout.Hair)
	at.month, at.streak = widget.Stepper(layout.Centred(room.CutTop(36), 300, 36)), room.CutBottom(36)
	at.weekdays = layout.Row(room.CutTop(20), layout.Tight, week)
	weeks := 0
	for _, i := range s.days() {
		weeks = i/week + 1
	}
	at.days = layout.Grid(room.Rect, layout.Tight, week, weeks*week)
	return at
}

// days yields the days of the month on show, each with its number among the places.
func (s *Calendar) days() iter.Seq2[journey.Date, int] {
	return func(yield func(journey.Date, int) bool) {
		first := s.date.Plus(1 - s.date.Day())
		skipped := first.SinceMonday()
		for day := first; day.Month() == first.Month() && yield(day, skipped+day.Day()-1); {
			day = day.Plus(1)
		}
	}
}

// gameParts returns where a day's game has its picture, its words, its stars and its button.
func gameParts(panel render.Rect) (picture, words, stars, button render.Rect) {
	room := layout.In(layout.Grown(panel, -layout.Gap), layout.Gap)
	picture = room.CutLeft(min(room.H, 0.34*room.W))
	room.Gap = layout.Hair
	stars, button = layout.Split(room.CutBottom(layout.Clamp(room.H/4, 34, 46)), 0.42, false)
	return picture, room.Rect, stars, button
}

// Commands lists the ways through the days, and into a game.
func (s *Calendar) Commands(t *widget.Table) {
	w, at := s.env.Words, s.places()
	t.Step(t.Axis(input.Left, input.Right), w.Journey.DayHint, func(by int) { s.choose(s.date.Plus(by)) })
	t.Step(t.Axis(input.Up, input.Down), "", func(by int) { s.choose(s.date.Plus(week * by)) })
	t.Step(t.Axis(input.PageUp, input.PageDown).Or(t.Arrows(at.month)), "", func(by int) {
		s.choose(journey.DateOf(s.date.Plus(1-s.date.Day()).AddDate(0, by, 0)))
	})
	for day, i := range s.days() {
		if !day.After(s.env.Profile.Today().Time) {
			t.Key(t.Click(at.days.At(i)), "", func() { s.choose(day) })
		}
	}
	t.Key(t.Nav(input.Switch), w.Journey.RoadHint, func() { s.road = 1 - s.road })
	for road, l := range s.games {
		_, _, _, button := gameParts(at.games.At(road))
		start := widget.Command{Label: w.Menu.Play, Area: button, Off: l == nil}
		if journey.Road(road) == s.road {
			start.Key, start.Hint, start.Lit = t.Nav(input.Confirm), w.Hints.Play, l != nil
		}
		t.Add(start, func() { s.env.Go(screen.Level{Level: l}) })
	}
	t.BackButton(w.Viewer.Back, s.env.GoBack)
}

// Needs waits for the games.
func (s *Calendar) Needs() screen.Needs {
	n := screen.PageIn(journey.Daily(s.road, s.env.Profile.Today()).Place, game.O)
	if s.deal.Running() {
		n.Sleep = screen.Ticking
	}
	return n
}

// Close drops the games that are still to come.
func (s *Calendar) Close() { s.deal.Cancel() }

// Draw draws the month beside the chosen day's games.
func (s *Calendar) Draw(c *render.Canvas, commands *widget.Table) {
	w, at, player := s.env.Words, s.places(), s.env.Profile
	widget.Header(c, s.env.Page, w.Journey.Daily, c.Theme.Gold)
	widget.HuedPanel(c, at.panel, c.Theme.Lit)
	at.month.Draw(c, fmt.Sprintf(w.Journey.Month, s.date.Year(), w.Journey.Months[s.date.Month()-1]), false)
	for _, letter := range w.Today.Weekdays {
		widget.LabelIn(c, letter, at.weekdays.Next(), render.Centre)
	}
	for day, i := range s.days() {
		r, stars, number := at.days.At(i), player.DailyStars(day), c.Format("%d", day.Day())
		if day.After(player.Today().Time) {
			c.Outline(r, 1, c.Theme.Line)
			widget.Line(c, number, layout.Top(r, r.H-layout.Gap), widget.Quiet(c, widget.SmallSize).Aligned(render.Centre))
			continue
		}
		emblem.DrawDay(c, r, number, player.HasPlayedOn(day) || slices.Max(stars[:]) > 0, stars)
		if day == s.date {
			c.Outline(layout.Grown(r, 3), 2, c.Theme.Text)
		}
	}
	widget.Centred(c, strings.TrimSpace(w.Streak(player.DaysInARow(), w.Punctuation.Stop)+" "+w.Journey.Forgiving), at.streak, widget.Quiet(c, widget.SmallSize))
	for _, l := range s.games {
		s.drawGame(c, at.games.Next(), l)
	}
	commands.Draw(c)
}

func (s *Calendar) drawGame(c *render.Canvas, panel render.Rect, l *journey.Level) {
	widget.Panel(c, panel)
	if l == nil {
		return
	}
	w, brief := s.env.Words, level.BriefOf(s.env.Words, l.Challenge())
	picture, words, stars, _ := gameParts(panel)
	level.DrawPicture(c, l.Challenge(), picture)
	for out := widget.Write(c, words); out.Next(); {
		out.HuedLabel(s.env.Join(w.Journey.Roads[l.Road], l.Date.String()), c.Theme.Gold)
		out.Line(w.LevelText(l).Title, widget.Strong(c, widget.LargeSize))
		out.Paragraph(brief.Goal, widget.Plain(c, widget.SmallSize))
		if words.H > 140 {
			level.WriteStars(c, &out, brief)
		}
	}
	emblem.DrawStars(c, layout.Left(stars, min(stars.W, 3*stars.H)), s.env.Profile.Result(l.ID).Stars, challenge.MostStars)
}
