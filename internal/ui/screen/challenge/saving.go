package challenge

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/base/playername"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/trying"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// savingPlaces is where the parts of the page that saves a challenge stand.
type savingPlaces struct {
	panel, heading, picture                     render.Rect
	nameLabel, name, goalLabel, limits, buttons render.Rect
	goal                                        widget.Stepper
}

func (s *Saving) places() (at savingPlaces) {
	page := s.env.Page
	at.panel = layout.Centred(page.Body().Rect, 740, 400)
	if page.Tall {
		at.panel = layout.Centred(page.Body().Rect, 560, 680)
	}
	room := layout.In(layout.Grown(at.panel, -layout.Roomy), layout.Pad)
	at.heading = room.CutTop(44)
	if page.Tall {
		at.picture = room.CutTop(room.H - 270)
	} else {
		at.picture = room.CutLeft(220)
	}
	room.Gap = layout.Hair
	at.nameLabel, at.name = room.CutTop(20), room.CutTop(42)
	room.CutTop(layout.Tight)
	at.goalLabel, at.goal, at.limits = room.CutTop(20), widget.Stepper(room.CutTop(40)), room.CutTop(24)
	at.buttons = room.CutBottom(46)
	return at
}

// Saving asks for the title and the goal of a challenge that was made in Practice.
type Saving struct {
	env    *screen.Env
	offers []*challenge.Challenge
	chosen int
	title  widget.NameField
}

// NewSaving offers some challenges, which differ in their goals.
func NewSaving(env *screen.Env, offers []*challenge.Challenge) *Saving {
	return &Saving{env: env, offers: offers, title: widget.NameField{Offered: playername.Name(env.Words.Challenge.NewName)}}
}

// Update has nothing that time moves.
func (s *Saving) Update(*input.Frame) {}

// Commands lists the goals, the title's letters, and the ways out.
func (s *Saving) Commands(t *widget.Table) {
	w, at := s.env.Words, s.places()
	t.SpellingHints()
	t.Step(t.Nav(input.Switch).Or(t.Arrows(at.goal)), w.Hints.Goal, func(by int) { s.chosen = widget.Wrap(s.chosen, by, len(s.offers)) })
	t.Rest(s.title.Update)
	row := layout.Row(at.buttons, layout.Gap, 2)
	t.SaveButton(row.Next(), s.save)
	t.CancelButton(row.Next(), s.env.GoBack)
}

func (s *Saving) save() {
	c := s.offers[s.chosen]
	c.Title = string(s.title.Name())
	s.env.SayOnceStored(s.env.Store.AddChallenge(c.Title, c.File()), s.env.Words.Custom.Saved)
	c.ID = c.Title
	s.env.Go(screen.Challenge{Challenge: c, InPlace: true})
}

// Draw draws the position, the title and the goal.
func (s *Saving) Draw(c *render.Canvas, commands *widget.Table) {
	w, offer, at := s.env.Words, s.offers[s.chosen], s.places()
	widget.HuedPanel(c, at.panel, c.Theme.Blocks[game.T])
	widget.Title(c, w.Challenge.SaveTitle, at.heading, c.Theme.Text)
	picture := withAnswer(offer)
	board.DrawPicture(c, &picture, max(picture.Top()+2, 13), at.picture)
	widget.LabelIn(c, w.Challenge.Name, at.nameLabel, render.Start)
	s.title.Draw(c, at.name)
	widget.LabelIn(c, w.Challenge.Goal, at.goalLabel, render.Start)
	at.goal.Draw(c, w.GoalOf(offer), true)
	widget.Line(c, w.LimitsOf(offer.Limits), at.limits, trying.Aside(c).Aligned(render.Centre))
	commands.Draw(c)
}

// withAnswer returns a challenge's board in grey, with its answer in colour.
func withAnswer(c *challenge.Challenge) game.Grid {
	try := referee.Begin(c)
	answer, _ := try.Guide()
	picture := answer.Picture()
	try.Board.Paint(&picture, game.Garbage)
	return picture
}

// Needs gives the keyboard to the title.
func (s *Saving) Needs() screen.Needs {
	n := screen.PageIn(trying.PlaceOf(game.T), game.T)
	n.Caret, n.NoPaste = s.places().name, true
	return n
}

// Close has nothing to end.
func (s *Saving) Close() {}
