package trophies

import (
	"fmt"
	"strconv"

	"blockfall/internal/base/playername"

	"blockfall/internal/learn/journey"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// drawCard draws the player's name over the plaques.
func (p *Page) drawCard(c *render.Canvas, at *places) {
	widget.HuedPanel(c, at.card, c.Theme.Lit)
	name, style := string(p.env.Settings.Name), gilded(c, min(widget.TitleSize, 1.1*at.name.H))
	if p.env.Settings.Name == playername.DefaultName {
		name = p.env.Words.Versus.You
	}
	widget.Fitted(c, name, layout.Inset(at.name, layout.Hair, 0), style)
	p.drawStarPlaque(c, plaque(c, at.stars))
	p.drawMedalPlaque(c, plaque(c, at.medals))
	p.drawRatingPlaque(c, plaque(c, at.rating))
	p.drawCalendar(c, plaque(c, at.calendar))
}

// gilded returns the style of large figures and names.
func gilded(c *render.Canvas, size float64) render.Style {
	return widget.Blocks(c, size).In(widget.HeadingInk(c, c.Theme.Gold))
}

// plaque draws a field that is set into the card, and returns the room in it.
func plaque(c *render.Canvas, r render.Rect) layout.Room {
	c.Fill(r, render.Mix(c.Theme.Panel, c.Theme.Backdrop, 0.7))
	return layout.In(layout.Inset(r, layout.Clamp(r.W/20, layout.Tight, layout.Gap), layout.Clamp(r.H/11, layout.Hair, layout.Gap)), layout.Hair)
}

// drawStarPlaque draws the Journey's stars, over a bar for each road in each place.
func (p *Page) drawStarPlaque(c *render.Canvas, room layout.Room) {
	player := p.env.Profile
	bars := layout.Row(room.CutBottom(layout.Clamp(0.3*room.H, 20, 30)), layout.Hair, int(mode.PlaceCount))
	all := 0
	for place := range mode.PlaceCount {
		roads := layout.Grid(layout.Inset(bars.Next(), 0, 2), 3, 1, int(journey.RoadCount))
		for road := range journey.RoadCount {
			levels := journey.In(road, place)
			all += challenge.MostStars * len(levels)
			widget.Meter(c, roads.Next(), share(player.StarsIn(levels), challenge.MostStars*len(levels)), c.Theme.Lit)
		}
	}
	room.Gap = layout.Gap
	emblem.DrawStar(c, room.CutLeft(min(room.H, 0.24*room.W)), player.JourneyStars() > 0)
	room = layout.In(layout.Centred(room.Rect, room.W, 62), 0)
	widget.LabelIn(c, p.env.Words.Journey.Title, room.CutTop(18), render.Start)
	room.Gap = layout.Tight
	room.CutLeft(widget.Line(c, c.Format("%d", player.JourneyStars()), room.Rect, widget.Blocks(c, min(widget.TitleSize, room.H))))
	widget.Line(c, c.Format("/ %d", all), room.Rect, widget.Quiet(c, widget.SmallSize))
}

// drawFigure draws a label over a remark, and returns the room between them.
func drawFigure(c *render.Canvas, room layout.Room, label, remark string) (figure layout.Room) {
	room.Gap = 0
	widget.LabelIn(c, label, room.CutTop(16), render.Start)
	widget.Line(c, remark, room.CutBottom(16), widget.Quiet(c, widget.TinySize))
	return layout.In(room.Rect, layout.Tight)
}

func (p *Page) drawMedalPlaque(c *render.Canvas, room layout.Room) {
	w, best := &p.env.Words.Medals, rank.NoMedal
	for _, spec := range p.games {
		best = max(best, p.env.Store.Ranks(spec).Medal(spec))
	}
	earned, all := p.medals()
	isLong := room.W > 2.5*room.H
	if isLong {
		room.Gap = layout.Gap
		p.drawMedal(c, room.CutLeft(0.24*room.W), best)
	}
	figure := drawFigure(c, room, w.Title, c.Format(w.Earned, earned, all))
	if !isLong {
		p.drawMedal(c, layout.Inset(figure.CutLeft(0.8*figure.H), 0, figure.H/12), best)
	}
	widget.Line(c, c.Format("%d", earned), figure.Rect, widget.Blocks(c, min(widget.HeadingSize, figure.H)))
}

func (p *Page) drawRatingPlaque(c *render.Canvas, room layout.Room) {
	w, standing := &p.env.Words.Trophies, p.env.Profile.Standing()
	points, remark := words.Number(standing.Points()), w.NoRank
	if !standing.IsSettled() {
		points += "?"
	}
	switch like := standing.Fair(); {
	case standing.Matches == 0:
		points, remark = words.Dash, w.NoRating
	case like.Rank != "":
		remark = fmt.Sprintf(w.Rank, words.RankName(like.Rank))
	}
	figure := drawFigure(c, room, w.Rating, remark)
	widget.Fitted(c, points, figure.Rect, widget.Blocks(c, min(widget.HeadingSize, figure.H)))
}

// drawCalendar draws the streak, over as many of the last weeks as there is room for.
func (p *Page) drawCalendar(c *render.Canvas, room layout.Room) {
	const week, leastDay = 7, 34
	w, player := p.env.Words, p.env.Profile
	head := room.CutTop(layout.Clamp(room.H/7, 16, 22))
	streak, style := w.Streak(player.DaysInARow(), ""), widget.Strong(c, widget.TinySize).Aligned(render.End)
	// Where both do not fit, the streak says more than the label.
	if c.TextWidth(w.Journey.Daily, widget.LabelStyle(c.Theme.Quiet, render.Start))+c.TextWidth(streak, style)+layout.Tight <= head.W {
		widget.LabelIn(c, w.Journey.Daily, head, render.Start)
	} else {
		style.Align = render.Start
	}
	widget.Line(c, streak, head, style)
	weeks := max(int((room.H+layout.Hair)/(leastDay+layout.Hair)), 2)
	today := player.Today()
	days := layout.Grid(room.Rect, layout.Hair, week, weeks*week)
	for i, ago := 0, (weeks-1)*week+today.SinceMonday(); i < weeks*week; i, ago = i+1, ago-1 {
		r, date := days.Next(), today.Plus(-ago)
		if ago < 0 {
			c.Outline(r, 1, c.Theme.Line)
			continue
		}
		emblem.DrawDay(c, r, strconv.Itoa(date.Day()), player.Day(ago).Played, player.DailyStars(date))
		if ago == 0 {
			c.Outline(layout.Grown(r, 2), 2, c.Theme.Text)
		}
	}
}
