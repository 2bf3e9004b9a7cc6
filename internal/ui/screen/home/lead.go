package home

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/learn/journey"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/level"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// isLeading reports whether the large panel has the Journey.
func (m *Screen) isLeading() bool { return m.leads && m.section == playSection }

// isFirstStart reports whether nothing at all has been played.
func (m *Screen) isFirstStart() bool {
	player := m.env.Profile
	return !player.HasTravelled() && player.IsNewcomer() && m.env.Settings.OnJourney
}

// leadStarters returns the way into the Journey.
func (m *Screen) leadStarters() []starter {
	w, next := m.env.Words, screen.Level{Level: m.env.Profile.NextLevel()}
	if m.env.Profile.HasTravelled() {
		return []starter{{label: w.Journey.Continue, hint: w.Hints.Continue, key: input.Confirm, route: next}}
	}
	return []starter{{label: w.Journey.Start, hint: w.Hints.Play, key: input.Confirm, route: next}}
}

// skipPlaces returns where a first start asks its question, and the answer that skips the Journey.
func (m *Screen) skipPlaces() (question, answer render.Rect) {
	const width, height = 132, 34
	room := layout.In(m.panelPlaces().options, layout.Tight)
	if room.W < 400 {
		room.Rect, room.Gap = layout.Inset(room.Rect, 0, -layout.Hair), 0
		return room.CutTop(room.H - height + layout.Hair), layout.Left(room.Rect, width)
	}
	return room.CutLeft(240), layout.Centred(layout.Left(room.Rect, width), width, height)
}

// skipJourney takes someone who has played before to the modes, with quicker keys unless they have set their own.
func (m *Screen) skipJourney() {
	chosen := m.env.Settings
	if chosen.Handling[0] == fall.DefaultHandling() {
		chosen.Handling[0] = settings.QuickHandling()
		m.env.Say(m.env.Words.Journey.Skipped)
	}
	chosen.Reopen(mode.Marathon)
	m.choose(slices.IndexFunc(m.cards(), func(k card) bool { return k.spec.Mode == chosen.Mode }))
}

// drawLead draws where the Journey goes on, in its place.
func (m *Screen) drawLead(c *render.Canvas) {
	w, l, main, at := m.env.Words, m.env.Profile.NextLevel(), m.places().main, m.panelPlaces()
	widget.Panel(c, main)
	m.stage.DrawPlace(c, l.Place, main)
	plate := layout.Top(at.plate, min(at.plate.H, 112))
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
