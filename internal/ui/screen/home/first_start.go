package home

import (
	"slices"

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

// isFirstStart reports whether nothing at all has been played.
func (m *Screen) isFirstStart() bool {
	player := m.env.Profile
	return !player.HasTravelled() && player.IsNewcomer() && m.env.Settings.OnJourney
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
