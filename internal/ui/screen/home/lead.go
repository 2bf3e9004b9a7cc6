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

const (
	// leadHeight is that of the plate with the next level's name.
	leadHeight = 112
	// The widths of a first start's question, and of its answer.
	questionWidth, skipWidth = 236, 132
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
	dragged := screen.Level{Level: journey.Levels(journey.Dragging)[0]}
	return []starter{
		{label: w.Journey.Start, note: w.Journey.Ways[journey.Falling], hint: w.Hints.Play, key: input.Confirm, route: next},
		{label: w.Journey.Ways[journey.Dragging], key: input.WatchBot, route: dragged},
	}
}

// ways returns the places of the pictures of both roads, for someone who has been on neither. They are empty if there is no room.
func (m *Screen) ways() (all [journey.RoadCount]render.Rect) {
	const least, most = 110, 170
	at := m.panelPlaces()
	room := layout.Inset(layout.Bottom(at.scene, at.scene.Bottom()-at.plate.Y-leadHeight), 0, layout.Gap)
	if side := min(room.H, most); side >= least && m.isLeading() && !m.env.Profile.HasTravelled() {
		row := layout.Row(layout.Centred(room, 2*side+layout.Pad, side), layout.Pad, len(all))
		all[0], all[1] = row.Next(), row.Next()
	}
	return all
}

// leadCommands lists the pictures of the roads, and the answer that skips them.
func (m *Screen) leadCommands(t *widget.Table) {
	for road, area := range m.ways() {
		t.Key(t.Click(area), "", func() { m.env.Go(screen.Level{Level: journey.Levels(journey.Road(road))[0]}) })
	}
	if m.isFirstStart() {
		_, answer := m.skipPlaces()
		t.KeyButton(answer, m.env.Words.Journey.Skip, t.Nav(input.NewGame), m.skipJourney)
	}
}

func (m *Screen) drawWay(c *render.Canvas, area render.Rect, road journey.Road) {
	widget.HuedPanel(c, area, c.Theme.Blocks[roadHue(road)])
	room := layout.In(layout.Grown(area, -layout.Tight), layout.Hair)
	widget.Fitted(c, m.env.Words.Journey.Ways[road], room.CutBottom(20), widget.Strong(c, widget.SmallSize).Aligned(render.Centre))
	level.DrawPicture(c, journey.Levels(road)[0].Challenge(), room.Rect)
}

// skipPlaces returns where a first start asks its question, and the answer that skips the Journey.
func (m *Screen) skipPlaces() (question, answer render.Rect) {
	room := layout.In(m.panelPlaces().options, layout.Tight)
	question = room.CutLeft(min(questionWidth, room.W-skipWidth-room.Gap))
	return question, layout.Centred(layout.Left(room.Rect, skipWidth), skipWidth, 34)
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
