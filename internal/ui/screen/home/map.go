package home

import (
	"slices"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/learn/journey"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// level returns the one that is chosen on the map.
func (m *Screen) level() *journey.Level {
	if m.spot != nil {
		return m.spot
	}
	return m.env.Profile.NextLevel()
}

func roadHue(r journey.Road) game.Kind { return [journey.RoadCount]game.Kind{game.T, game.L}[r] }

// mapPlaces is where the parts of the map stand.
type mapPlaces struct {
	title, looks                 render.Rect
	roads                        layout.Places
	panel, picture, words, start render.Rect
	tiles                        layout.Places
}

func (m *Screen) mapPlaces() (at mapPlaces) {
	page := m.env.Page
	body := layout.In(m.places().body, layout.Gap)
	if page.Tall {
		at.tiles = layout.Grid(body.CutBottom(2*38+layout.Tight), layout.Tight, 3, int(mode.PlaceCount))
	} else {
		at.tiles = layout.Row(layout.Centred(body.CutBottom(layout.Clamp(body.H/10, 44, 60)), 960, 60), layout.Tight, int(mode.PlaceCount))
	}
	at.panel = layout.Centred(body.CutBottom(layout.Clamp(body.H/4.4, 116, 130)), 760, body.H)
	inside := layout.In(layout.Grown(at.panel, -layout.Gap), layout.Gap)
	at.picture = inside.CutLeft(min(inside.H, inside.W/5))
	at.start = layout.Centred(inside.CutRight(inside.W/4.2), inside.W, 54)
	at.words = inside.Rect
	head := layout.In(body.CutTop(layout.Clamp(body.H/7, 42, 58)), layout.Gap)
	at.looks = layout.Top(head.CutRight(128), 38)
	at.title = layout.Left(head.Rect, min(head.W, 380))
	at.roads = layout.Grid(body.Rect, 0, 1, int(journey.RoadCount))
	if page.Tall {
		at.roads = layout.Row(body.Rect, 0, int(journey.RoadCount))
	}
	return at
}

// stop returns the square of one of so many levels on a road, which winds. Stop 0 is the road's sign.
func (m *Screen) stop(road render.Rect, number, levels int) render.Rect {
	const signStops = 1.5
	sway := [...]float64{0, -0.2, 0.9, 0.5, -0.6, -1, -0.5, 0.7, 0.2}[number%9]
	stops := float64(levels) + signStops
	if m.env.Page.Tall {
		pitch := road.H / float64(levels+1)
		side := min(0.82*pitch, 56)
		r := layout.Around(layout.Grid(road, 0, 1, levels+1).At(number), side, side)
		r.X += sway*road.W/6 - side/2
		if number == 0 {
			return layout.Around(layout.Top(road, pitch), 0.8*road.W, side)
		}
		return r
	}
	pitch := road.W / stops
	if number == 0 {
		return layout.Centred(layout.Left(road, 1.4*pitch), 116, 66)
	}
	side := min(0.66*pitch, 0.42*road.H, 60)
	if number == levels {
		side *= 1.3
	}
	r := layout.Around(layout.Right(layout.Left(road, pitch*(signStops+float64(number))), pitch), side, side)
	r.Y += sway*max(road.H-side-2*layout.Roomy, 0)/3 - layout.Tight
	return r
}

// mapCommands lists the ways along the roads and between them, to other places, and into the chosen level.
func (m *Screen) mapCommands(t *widget.Table) {
	w, at, l, player := m.env.Words, m.mapPlaces(), m.level(), m.env.Profile
	along, across := t.Axis(input.Left, input.Right), t.Axis(input.Up, input.Down)
	if m.env.Page.Tall {
		along, across = across, along
	}
	t.Step(along, w.Hints.Choose, func(by int) {
		road := journey.Levels(l.Road)
		m.spot = road[min(max(slices.Index(road, l)+by, 0), len(road)-1)]
	})
	t.Step(across, w.Journey.RoadHint, func(int) { m.goTo(1-l.Road, l.Place) })
	t.Step(t.Axis(input.PageUp, input.PageDown), w.Journey.PlaceHint, func(by int) {
		m.goTo(l.Road, mode.Place(widget.Wrap(int(l.Place), by, int(mode.PlaceCount))))
	})
	start := func() { m.env.Go(screen.Level{Level: l}) }
	for road := range journey.RoadCount {
		levels := journey.In(road, l.Place)
		t.Key(t.Click(m.stop(at.roads.At(int(road)), 0, len(levels))), "", func() { m.goTo(road, l.Place) })
		for _, other := range levels {
			t.Key(t.Click(m.stop(at.roads.At(int(road)), other.Number, len(levels))), "", func() {
				if other == l && player.IsOpen(l) {
					start()
				}
				m.spot = other
			})
		}
	}
	for p := range mode.PlaceCount {
		t.Key(t.Click(at.tiles.Next()), "", func() { m.goTo(l.Road, p) })
	}
	t.Add(widget.Command{Key: t.Nav(input.Confirm).Or(t.Nav(input.PlayPause)), Hint: w.Hints.Play, Label: w.Menu.Play, Area: at.start, Lit: player.IsOpen(l), Off: !player.IsOpen(l)}, start)
	t.KeyButton(at.looks, w.Journey.Looks, t.Nav(input.NewGame), func() { m.env.Go(screen.Looks{}) })
	t.Key(t.Nav(input.Back), "", func() { m.open(playSection) })
}

// goTo chooses a road's first level in a place that is not won, or else its first.
func (m *Screen) goTo(road journey.Road, p mode.Place) {
	if levels := journey.In(road, p); len(levels) > 0 {
		m.spot = levels[max(slices.IndexFunc(levels, func(l *journey.Level) bool { return m.env.Profile.Result(l.ID).Stars == 0 }), 0)]
	}
}
