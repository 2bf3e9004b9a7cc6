package journey

import (
	"blockfall/input"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/scenery"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/theme"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// Looks is where the skins and the places that the Journey has given are chosen.
type Looks struct {
	env   *screen.Env
	row   int // 0 for the skins, and 1 for the places
	stage scenery.Stage
}

// NewLooks opens on the skins.
func NewLooks(env *screen.Env) *Looks { return &Looks{env: env} }

// shelf is the skins or the places. Its first is the one that everyone has.
type shelf struct {
	panel, title render.Rect
	tiles        layout.Places
	count        int
	chosen       *int
}

func (s *Looks) shelves() (all [2]shelf) {
	body, chosen := s.env.Page.UnderHeader(), s.env.Settings
	all[0], all[1] = shelf{count: len(theme.Skins()) + 1, chosen: &chosen.Skin}, shelf{count: int(mode.PlaceCount) + 1, chosen: &chosen.Place}
	all[0].panel, all[1].panel = layout.Split(layout.Centred(body.Rect, 1100, 760), 0.5, true)
	for i := range all {
		room, columns := layout.Inside(all[i].panel, layout.Tight), (all[i].count+1)/2
		if s.env.Page.Tall {
			columns = 3
		}
		all[i].title = room.CutTop(layout.Pad)
		all[i].tiles = layout.Grid(room.Rect, layout.Gap, columns, all[i].count)
	}
	return all
}

// has reports whether the player has earned one of a row.
func (s *Looks) has(row, i int) bool {
	if row == 0 {
		return i <= theme.SkinsFor(s.env.Profile.JourneyStars())
	}
	return i == 0 || s.env.Profile.HasReached(mode.Place(i-1))
}

// Update has nothing that time moves.
func (s *Looks) Update(*input.Frame) {}

// Commands lists the ways through what has been earned. Choosing one puts it on.
func (s *Looks) Commands(t *widget.Table) {
	w, shelves := s.env.Words, s.shelves()
	t.Step(t.Axis(input.Up, input.Down), w.Hints.Choose, func(int) { s.row = 1 - s.row })
	t.Step(t.Axis(input.Left, input.Right), w.Hints.Change, func(by int) {
		at := shelves[s.row]
		*at.chosen = widget.Wrap(*at.chosen, by, at.count)
		for !s.has(s.row, *at.chosen) {
			*at.chosen = widget.Wrap(*at.chosen, by, at.count)
		}
	})
	for row, at := range shelves {
		for i := range at.count {
			if s.has(row, i) {
				t.Key(t.Click(at.tiles.At(i)), "", func() { s.row, *at.chosen = row, i })
			}
		}
	}
	t.Add(widget.Command{Key: t.Nav(input.Back).Or(t.Nav(input.Confirm)), Hint: w.Hints.Back, Label: w.Viewer.Back, Area: s.env.Page.BackButton()}, s.env.GoBack)
}

// Needs shows the chosen place behind the page.
func (s *Looks) Needs() screen.Needs {
	n := screen.PlainPage()
	if place, chosen := s.env.ChosenPlace(); chosen {
		n.Scene.Place, n.Music.Tune = place, sound.TuneOf(place)
	}
	return n
}

// Close has nothing to end.
func (s *Looks) Close() {}

// Draw draws both shelves. What is still to be earned is dimmed, and says what it takes.
func (s *Looks) Draw(c *render.Canvas, commands *widget.Table) {
	w := &s.env.Words.Journey
	widget.Header(c, s.env.Page, w.Looks, c.Theme.Gold)
	for row, at := range s.shelves() {
		widget.Panel(c, at.panel)
		widget.LabelIn(c, [...]string{w.Skins, w.PlacesTitle}[row], at.title, render.Start)
		for i := range at.count {
			tile := at.tiles.At(i)
			s.drawTile(c, tile, row, i)
			switch {
			case i == *at.chosen && row == s.row:
				widget.Glow(c, tile, c.Theme.Lit)
			case i == *at.chosen:
				c.Outline(layout.Grown(tile, 2), 2, c.Theme.Text)
			}
		}
	}
	commands.Draw(c)
}

func (s *Looks) drawTile(c *render.Canvas, tile render.Rect, row, i int) {
	w, room := &s.env.Words.Journey, layout.In(tile, 0)
	c.Fill(tile, c.Theme.Well)
	caption, name, needs := room.CutBottom(26), w.OwnPlace, w.NotReached
	switch sample := layout.Grown(room.Rect, -layout.Tight); {
	case row == 0 && i == 0:
		name = w.SkinNames["plain"]
		drawSample(c, sample, nil, "LTI")
	case row == 0:
		skin := &theme.Skins()[i-1]
		name, needs = w.SkinNames[skin.Name], c.Format(s.env.Words.Plural(w.NeedsStars, skin.Stars), skin.Stars)
		drawSample(c, sample, &skin.Skin, "LTI")
	case i == 0:
		drawSample(c, sample, c.Skin, "JSTLZ")
	default:
		name = w.Places[i-1]
		s.stage.DrawPlace(c, mode.Place(i-1), room.Rect)
	}
	style := widget.Strong(c, widget.SmallSize)
	if !s.has(row, i) {
		c.Fill(room.Rect, render.Fade(c.Theme.Well, 0.65))
		name, style = needs, widget.Quiet(c, widget.SmallSize)
	}
	widget.Fitted(c, name, layout.Inset(caption, layout.Hair, 0), style.Aligned(render.Centre))
}
