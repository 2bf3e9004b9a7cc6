package challenge

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/base/playername"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// The parts of the page that saves a challenge.
var (
	savingPanel   = render.Rect{X: 130, Y: 150, W: 700, H: 400}
	savingPicture = render.Rect{X: 154, Y: 240, W: 220, H: 286}
	titleField    = render.Rect{X: 400, Y: 262, W: 406, H: 42}
	goalStepper   = widget.Stepper{X: 400, Y: 356, W: 406, H: 44}
	savingButtons = render.Rect{X: 400, Y: 480, W: 406, H: 46}
)

// Saving asks for the title and the goal of a challenge that was made in Practice.
type Saving struct {
	env    *screen.Env
	offers []*challenge.Challenge
	chosen int
	title  widget.NameField
}

// NewSaving offers some challenges, which differ in their goals.
func NewSaving(env *screen.Env, offers []*challenge.Challenge) *Saving {
	return &Saving{env: env, offers: offers, title: widget.NameField{Area: titleField, Offered: playername.Name(env.Words.Challenge.NewName)}}
}

// Update has nothing that time moves.
func (s *Saving) Update(*input.Frame) {}

// Commands lists the goals, the title's letters, and the ways out.
func (s *Saving) Commands(t *widget.Table) {
	w := s.env.Words
	t.SpellingHints()
	t.Step(t.Nav(input.Switch).Or(t.Arrows(goalStepper)), w.Hints.Goal, func(by int) { s.chosen = widget.Wrap(s.chosen, by, len(s.offers)) })
	t.Rest(s.title.Update)
	row := widget.Row(savingButtons, 10, 2)
	t.Add(widget.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Save, Label: w.Play.SaveName, Area: row.Next(), Lit: true}, s.save)
	t.Add(widget.Command{Key: t.Nav(input.Back), Hint: w.Hints.Cancel, Label: w.Practice.Cancel, Area: row.Next()}, s.env.GoBack)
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
	w, offer := s.env.Words, s.offers[s.chosen]
	widget.HuedPanel(c, savingPanel, c.Theme.Blocks[game.T])
	widget.Title(c, w.Challenge.SaveTitle, savingPicture.X, savingPanel.Y+46, savingPanel.W-48, c.Theme.Text)
	picture := withAnswer(offer)
	board.DrawPicture(c, &picture, max(picture.Top()+2, 13), savingPicture)
	widget.Label(c, w.Challenge.Name, titleField.X, titleField.Y-16, render.Start)
	s.title.Draw(c)
	widget.Label(c, w.Challenge.Goal, goalStepper.X, goalStepper.Y-16, render.Start)
	goalStepper.Draw(c, w.GoalOf(offer), true)
	c.Text(w.LimitsOf(offer.Limits), render.Rect(goalStepper).MidX(), goalStepper.Y+66, render.Style{Size: widget.SmallSize, Color: c.Theme.Quiet, Align: render.Centre})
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
	return screen.Needs{Sleep: screen.Still, Caret: titleField, NoPaste: true, Sky: board.Sky{Hue: game.T}}
}

// Close has nothing to end.
func (s *Saving) Close() {}
