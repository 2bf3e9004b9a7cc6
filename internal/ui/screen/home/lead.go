package home

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/learn/journey"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/level"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

const (
	// leadHeight is that of the plate with the next level's name.
	leadHeight = 112
	// The widths of a first start's question, and of its answer.
	questionWidth, skipWidth = 236, 132
)

// isLeading reports whether the large panel has the Journey.
func (m *Screen) isLeading() bool { return m.leads && m.section == playSection }

// leadStarters returns the way into the Journey.
func (m *Screen) leadStarters() []starter {
	w, next := m.env.Words, screen.Level{Level: m.env.Profile.NextLevel()}
	if m.env.Profile.HasTravelled() {
		return []starter{{label: w.Journey.Continue, hint: w.Hints.Continue, key: input.Confirm, route: next}}
	}
	dragged := screen.Level{Level: journey.Levels(journey.Dragging)[0]}
	return []starter{
		{label: w.Journey.Start, note: w.Journey.Ways[journey.Falling], hint: w.Hints.Play, key: input.Confirm, route: next},
		{label: w.Journey.Ways[journey.Dragging], key: input.WatchBot, route: dragged},
	}
}

// drawLead draws where the Journey goes on, in its place.
func (m *Screen) drawLead(c *render.Canvas) {
	w, l, main, at := m.env.Words, m.env.Profile.NextLevel(), m.places().main, m.panelPlaces()
	widget.Panel(c, main)
	m.stage.DrawPlace(c, l.Place, main)
	plate := layout.Top(at.plate, min(at.plate.H, leadHeight))
	widget.Strip(c, plate)
	widget.Strip(c, at.band)
	if !c.Theme.Flat {
		c.Outline(layout.Grown(main, 2), 3, c.Theme.Lit)
	}
	about := w.LevelText(l).Title
	if !m.env.Profile.HasTravelled() {
		about = w.Journey.Invitation
	}
	for out := widget.WriteCentred(c, layout.Grown(plate, -layout.Tight)); out.Next(); {
		out.HuedLabel(w.Journey.Title, c.Theme.Gold)
		out.Title(w.LevelLabel(l), c.Theme.Text)
		out.Paragraph(about, widget.Plain(c, widget.SmallSize))
	}
	for road, area := range m.ways() {
		if area.W > 0 {
			m.drawWay(c, area, journey.Road(road))
		}
	}
	if m.isFirstStart() {
		question, _ := m.skipPlaces()
		widget.Fitted(c, w.Journey.Experienced, question, widget.Plain(c, widget.SmallSize))
		return
	}
	room, levels := layout.In(at.options, layout.Hair), journey.In(l.Road, l.Place)
	pips := layout.Row(layout.Left(room.CutBottom(20), min(room.W, 26*float64(len(levels)))), layout.Hair, len(levels))
	widget.Beside(c, level.BriefOf(w, l.Challenge()).Goal, room.Rect, widget.Strong(c, widget.BodySize))
	for _, other := range levels {
		r := pips.Next()
		switch cell := c.Lattice(r.MidX(), r.MidY(), min(r.W, r.H), game.Point{X: 1, Y: 1}); {
		case m.env.Profile.Result(other.ID).Stars > 0:
			cell.Block(game.Point{}, render.Paint{Color: c.Theme.Blocks[roadHue(l.Road)]})
		case other == l:
			cell.Outline(1, game.Point{}, c.Theme.Text)
		default:
			cell.Outline(1, game.Point{}, c.Theme.Line)
		}
	}
}
