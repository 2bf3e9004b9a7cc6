package journey

import (
	"slices"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/learn/journey"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/level"
	"blockfall/internal/ui/scenery"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// visitTime is how long the ending stays in each place.
const visitTime game.Millis = 1800

// Ending is the end of the Journey. It travels through the places once more, and then shows which stars are left.
type Ending struct {
	env   *screen.Env
	road  journey.Road
	age   game.Millis
	stage scenery.Stage
}

// NewEnding starts it.
func NewEnding(env *screen.Env, road journey.Road) *Ending { return &Ending{env: env, road: road} }

const travelTime = visitTime * game.Millis(mode.PlaceCount)

func (s *Ending) travelling() bool { return s.age < travelTime }

func (s *Ending) place() mode.Place { return mode.Place(min(s.age, travelTime-1) / visitTime) }

// Update travels on.
func (s *Ending) Update(in *input.Frame) {
	travelling := s.travelling()
	s.age += in.Elapsed
	if travelling && !s.travelling() {
		s.env.Cues.Play(sound.Win)
	}
}

// places returns the last card, and its parts.
func (s *Ending) places() (card, head, foot, button render.Rect, tiles layout.Places) {
	columns := 3
	card = layout.Centred(s.env.Page.Body().Rect, 760, 560)
	if s.env.Page.Tall {
		card, columns = layout.Centred(s.env.Page.Body().Rect, 560, 700), 2
	}
	room := layout.In(layout.Grown(card, -layout.Roomy), layout.Gap)
	head, button, foot = room.CutTop(120), layout.Centred(room.CutBottom(50), 260, 50), room.CutBottom(24)
	return card, head, foot, button, layout.Grid(room.Rect, layout.Gap, columns, int(mode.PlaceCount))
}

func levelsIn(p mode.Place) []*journey.Level {
	return slices.Concat(journey.In(journey.Falling, p), journey.In(journey.Dragging, p))
}

// Commands skips the travels or, after them, leads to the map: to any place, or to the next star.
func (s *Ending) Commands(t *widget.Table) {
	w, onward := s.env.Words, t.Nav(input.Confirm).Or(t.Nav(input.Back))
	if s.travelling() {
		t.Key(onward.Or(widget.When(t.In.Pointer.Pressed)), w.Hints.Continue, func() { s.age = travelTime })
		return
	}
	_, _, _, button, tiles := s.places()
	for p := range mode.PlaceCount {
		t.Key(t.Click(tiles.Next()), "", func() { s.env.Go(screen.Map{Level: journey.In(s.road, p)[0]}) })
	}
	t.Add(widget.Command{Key: onward, Hint: w.Hints.Continue, Label: w.Journey.Map, Area: button, Lit: true}, func() {
		s.env.Go(screen.Map{Level: s.env.Profile.NextLevel()})
	})
}

// Needs goes from place to place, to the whole of the last one's tune.
func (s *Ending) Needs() screen.Needs {
	n := screen.Needs{Sleep: screen.Still, Placed: true, Scene: scenery.Scene{Place: s.place()}}
	n.Music = sound.Music{Tune: sound.TuneOf(mode.PlaceCount - 1), Pace: sound.FullPace}
	if s.age < travelTime+board.CelebrationTime {
		n.Sleep = screen.Ticking
	}
	return n
}

// Close has nothing to end.
func (s *Ending) Close() {}

// Draw names each place as it passes, and then draws the card.
func (s *Ending) Draw(c *render.Canvas, commands *widget.Table) {
	if s.travelling() {
		s.drawVisit(c)
	} else {
		s.drawCard(c)
	}
	commands.Draw(c)
}

// drawVisit draws a place's name over the boards of the road there, one after another.
func (s *Ending) drawVisit(c *render.Canvas) {
	levels := journey.In(s.road, s.place())
	plate := layout.Centred(layout.Bottom(s.env.Page.Body().Rect, 170), 820, 170)
	widget.Strip(c, plate)
	room := layout.Inside(plate, layout.Gap)
	widget.Line(c, s.env.Words.Journey.Places[s.place()], room.CutTop(40), widget.Blocks(c, 48).Aligned(render.Centre))
	row := layout.Row(room.Rect, layout.Tight, len(levels))
	for i, l := range levels {
		if r := layout.In(row.Next(), layout.Hair); c.Still || s.age%visitTime >= game.Millis(i)*visitTime/16 {
			emblem.DrawStars(c, layout.Centred(r.CutBottom(layout.Pad), 48, layout.Pad), s.env.Profile.Result(l.ID).Stars, challenge.MostStars)
			level.DrawPicture(c, l.Challenge(), r.Rect)
		}
	}
}

func (s *Ending) drawCard(c *render.Canvas) {
	w := &s.env.Words.Journey
	card, head, foot, _, tiles := s.places()
	widget.HuedPanel(c, card, c.Theme.Gold)
	board.DrawConfettiRound(c, c.Window(), card, s.age-travelTime)
	for out := widget.WriteCentred(c, head).Larger(2); out.Next(); {
		out.Title(w.TheEnd, c.Theme.Gold)
		out.Paragraph(w.Farewell, widget.Plain(c, widget.BodySize))
	}
	left := 0
	for p := range mode.PlaceCount {
		levels := levelsIn(p)
		stars, all := s.env.Profile.StarsIn(levels), challenge.MostStars*len(levels)
		left += all - stars
		level.DrawPlaceTile(c, &s.stage, tiles.Next(), p, w.Places[p], c.Format("%d/%d", stars, all))
	}
	text := c.Format(w.StarsLeft, left)
	if left == 0 {
		text = w.AllStars
	}
	widget.Fitted(c, text, foot, widget.Strong(c, widget.BodySize).Aligned(render.Centre))
}
