package home

import (
	"fmt"

	"blockfall/game"
	"blockfall/internal/data/session"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// item is something that Today offers. None is ever required.
type item struct {
	screen.Choice
	figure string
	medal  rank.Medal
	done   bool
	tag    string // that stands out, in place of the figure
	noBox  bool   // it is no task
}

// todayRow returns the place of one of so many rows, which share the room between the title and the week.
func todayRow(i, count int) render.Rect {
	pitch := 114 / float64(count)
	return render.Rect{X: sidePanel.X + 12, Y: sidePanel.Y + 66 + pitch*float64(i), W: sidePanel.W - 24, H: pitch - 2}
}

// today returns the daily puzzle, the day's drills, something to learn and, once there is one, the daily's result to copy.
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
	if !daily.done {
		return []item{daily, drills, m.offerItem()}
	}
	daily.figure, daily.medal = words.Number(result.Score), rank.MedalFor(result.Score, mode.Daily())
	share := screen.CopyText{Text: m.env.DailyText(seed, result.Score, result.Lines, result.Moves), Done: w.Copied}
	return []item{daily, drills, m.offerItem(), {Choice: screen.Choice{Label: w.CopyDaily, Route: share}, noBox: true}}
}

func (m *Screen) drawToday(c *render.Canvas) {
	w := &m.env.Words.Today
	x, right := sidePanel.X+24, sidePanel.Right()-24
	widget.HuedPanel(c, sidePanel, c.Theme.Lit)
	widget.Title(c, w.Title, x, sidePanel.Y+37, 160, c.Theme.Gold)
	style := render.Style{Size: widget.SmallSize, Color: c.Theme.Text, Bold: true, Align: render.End, MaxWidth: 122}
	if run := m.env.Profile.DaysInARow(); run == 1 {
		c.Text(w.OneDay, right, sidePanel.Y+40, style)
	} else if run > 1 {
		c.Text(fmt.Sprintf(w.Run, run), right, sidePanel.Y+40, style)
	}
	items := m.today()
	for i, it := range items {
		r := todayRow(i, len(items))
		if m.inPanel && m.row == len(m.options())+len(m.editRows())+i {
			widget.DrawFocusBand(c, r)
		}
		box := c.Lattice(x+10, r.MidY(), 20, game.Point{X: 1, Y: 1})
		label := render.Style{Size: widget.SmallSize, Color: c.Theme.Text, MaxWidth: 190}
		if it.figure == "" && it.tag == "" {
			label.MaxWidth = right - x - 32
		}
		switch {
		case it.noBox:
			label.Color = c.Theme.Accent
		case it.medal != rank.NoMedal:
			board.DrawMedal(c, it.medal, x+10, r.MidY(), 2)
		case it.done:
			box.Block(game.Point{}, render.Paint{Color: c.Theme.Blocks[game.S]})
		default:
			box.Outline(1, game.Point{}, c.Theme.Quiet)
		}
		y := r.MidY()
		if it.tag != "" {
			widget.Tag(c, it.tag, right, y, widget.TinySize, render.End)
		}
		c.Text(it.Label, x+32, y, label)
		c.Text(it.figure, right, y, render.Style{Size: widget.TinySize, Color: c.Theme.Quiet, Align: render.End})
	}
	m.drawWeek(c, x+14, sidePanel.Bottom()-34)
}

// drawWeek draws the days from Monday, those with play lit, and a line under today.
func (m *Screen) drawWeek(c *render.Canvas, x, y float64) {
	const week, pitch = 7, 42
	today := (int(m.env.Sessions.Now().Weekday()) + week - 1) % week
	for day, letter := range m.env.Words.Today.Weekdays {
		r := render.Rect{X: x - 14 + pitch*float64(day), Y: y - 14, W: 30, H: 28}
		widget.DrawButton(c, r, "", day <= today && m.env.Profile.Day(today-day).Played)
		style := render.Style{Size: widget.TinySize, Color: c.Theme.Text, Bold: true, Align: render.Centre}
		if day <= today && m.env.Profile.Day(today-day).Played {
			style.Color = c.Theme.LitText
		}
		c.Text(letter, r.MidX(), y-1, style)
		if day == today {
			c.Fill(render.Rect{X: r.X, Y: r.Bottom() + 4, W: r.W, H: 3}, c.Theme.Text)
		}
	}
}
