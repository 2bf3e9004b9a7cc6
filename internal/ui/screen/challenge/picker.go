package challenge

import (
	"context"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/base/task"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/opener"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// The parts of a list of exercises.
var (
	listPanel    = render.Rect{X: 24, Y: 84, W: 564, H: 584}
	previewPanel = render.Rect{X: 604, Y: 84, W: 332, H: 584}
	startButton  = render.Rect{X: 622, Y: 592, W: 296, H: 58}
	backButton   = render.Rect{X: 818, Y: 26, W: 118, H: 40}
)

// entry is a line of the list.
type entry struct {
	subject
	picture game.Grid
	route   screen.Route
}

// Picker lists exercises in two columns, beside the chosen one.
type Picker struct {
	env      *screen.Env
	title    string
	hue      game.Kind
	entries  []entry
	chosen   int
	pictures task.Task[[]game.Grid] // of problems, which have to be dealt
}

// NewOpeners lists the openers, on the first that is not learnt, and then the quiz.
func NewOpeners(env *screen.Env) *Picker {
	w := &env.Words.Learn
	p := &Picker{env: env, title: w.Openers, hue: game.T}
	for i, o := range opener.All() {
		exercise := trainer.Opener{Opener: o}
		p.entries = append(p.entries, entry{subject: subjectOf(exercise, env.Words), picture: o.Picture, route: screen.Train{Exercise: exercise}})
		if o == env.Profile.NextOpener() {
			p.chosen = i
		}
	}
	quiz := subject{label: w.Openers, title: w.Quiz.Title, about: w.Quiz.About, hue: game.T, key: profile.QuizKey}
	p.entries = append(p.entries, entry{subject: quiz, picture: opener.All()[0].Picture, route: screen.Quiz{}})
	return p
}

// NewClears lists the kinds of perfect clear.
func NewClears(env *screen.Env) *Picker {
	p := &Picker{env: env, title: env.Words.Learn.Clears, hue: game.O}
	kinds := trainer.Clears()
	for _, kind := range kinds {
		p.entries = append(p.entries, entry{subject: subjectOf(kind, env.Words), route: screen.Train{Exercise: kind}})
	}
	p.pictures.Start(func(context.Context) (pictures []game.Grid) {
		for _, kind := range kinds {
			pictures = append(pictures, kind.Picture())
		}
		return pictures
	})
	return p
}

// Update takes the pictures once they are there.
func (p *Picker) Update(*input.Frame) {
	if p.pictures.Poll() {
		for i, picture := range p.pictures.Value {
			p.entries[i].picture = picture
		}
	}
}

func (p *Picker) perColumn() int { return (len(p.entries) + 1) / 2 }

func (p *Picker) switchColumn() {
	across := (p.chosen + p.perColumn()) % (2 * p.perColumn())
	p.chosen = min(across, len(p.entries)-1)
}

func (p *Picker) rowArea(i int) render.Rect {
	room := widget.Grown(listPanel, -12)
	pitch := min(room.H/float64(p.perColumn()), 62)
	return render.Rect{X: room.X + room.W/2*float64(i/p.perColumn()), Y: room.Y + pitch*float64(i%p.perColumn()), W: room.W/2 - 4, H: pitch - 2}
}

// Commands lists the ways through the list, and into the chosen exercise.
func (p *Picker) Commands(t *widget.Table) {
	w := p.env.Words
	start := func() { p.env.Go(p.entries[p.chosen].route) }
	t.Step(t.Axis(input.Up, input.Down), w.Hints.Choose, func(by int) { p.chosen = widget.Wrap(p.chosen, by, len(p.entries)) })
	t.Step(t.Axis(input.Left, input.Right), "", func(int) { p.switchColumn() })
	for i := range p.entries {
		t.Key(t.Click(p.rowArea(i)), "", func() {
			if i == p.chosen {
				start()
			}
			p.chosen = i
		})
	}
	t.Add(widget.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Play, Label: w.Learn.Start, Area: startButton, Lit: true}, start)
	t.Add(widget.Command{Key: t.Nav(input.Back), Hint: w.Hints.Back, Label: w.Learn.Leave, Area: backButton}, p.env.GoBack)
}

// Draw draws the list, and the chosen exercise with its tally.
func (p *Picker) Draw(c *render.Canvas, commands *widget.Table) {
	w, hue := p.env.Words, c.Theme.Blocks[p.hue]
	widget.Title(c, p.title, listPanel.X, 46, 700, hue)
	widget.HuedPanel(c, listPanel, hue)
	for i := range p.entries {
		p.drawRow(c, i)
	}
	e := &p.entries[p.chosen]
	out := startPanel(c, previewPanel, p.hue, e.label, e.title)
	board.DrawPicture(c, &e.picture, max(e.picture.Top()+1, 6), render.Rect{X: out.area.X, Y: out.y - 6, W: out.area.W, H: 168})
	out.y += 186
	out.paragraph(e.about, c.Theme.Text, false)
	out.paragraph(e.chanceText(w), c.Theme.Quiet, false)
	out.y = startButton.Y - 92
	drawTally(&out, p.env.Profile.Tally(e.key), w)
	commands.Draw(c)
}

// drawRow draws an exercise's name and its success rate, after a block that fills once it is learnt.
func (p *Picker) drawRow(c *render.Canvas, i int) {
	r, e := p.rowArea(i), &p.entries[i]
	tally := p.env.Profile.Tally(e.key)
	if i == p.chosen {
		widget.DrawFocusBand(c, r)
	}
	mark := c.Lattice(r.X+22, r.MidY(), 16, game.Point{X: 1, Y: 1})
	if tally.Learnt {
		mark.Block(game.Point{}, c.Theme.Paint(p.hue))
	} else {
		mark.Outline(1, game.Point{}, c.Theme.Quiet)
	}
	c.Text(e.title, r.X+38, r.MidY(), render.Style{Size: widget.SmallSize, Color: c.Theme.Text, Bold: true, MaxWidth: r.W - 84})
	if tally.Tries > 0 {
		c.Text(c.Format("%d%%", 100*tally.Wins/tally.Tries), r.Right()-6, r.MidY(), render.Style{Size: widget.TinySize, Color: c.Theme.Quiet, Align: render.End})
	}
}

// Needs waits for the pictures.
func (p *Picker) Needs() screen.Needs {
	n := screen.Needs{Sleep: screen.Still, Sky: board.Sky{Hue: p.hue}}
	if p.pictures.Running() {
		n.Sleep = screen.Ticking
	}
	return n
}

// Close drops the pictures that are still to come.
func (p *Picker) Close() { p.pictures.Cancel() }
