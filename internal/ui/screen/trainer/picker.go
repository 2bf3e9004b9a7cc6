package trainer

import (
	"blockfall/internal/ui/trying"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ai/opener"
	"blockfall/internal/base/task"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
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

// pickerPlaces is where the list stands, and the parts of the chosen exercise's panel.
type pickerPlaces struct{ list, panel, picture, words, tally, start render.Rect }

func (p *Picker) places() (at pickerPlaces) {
	body := p.env.Page.UnderHeader()
	if p.env.Page.Tall {
		at.panel = body.CutBottom(max(body.H-62*float64(p.perColumn())-layout.Roomy, 0.42*body.H))
	} else {
		at.panel = body.CutRight(layout.Clamp(0.36*body.W, 270, 440))
	}
	room := layout.Inside(at.panel, layout.Tight)
	if p.env.Page.Tall {
		at.tally, at.start = layout.Split(room.CutBottom(tallyHeight), 0.55, false)
		at.start = layout.Bottom(at.start, 54)
		at.picture = room.CutRight(0.28 * room.W)
	} else {
		at.start, at.tally = room.CutBottom(54), room.CutBottom(tallyHeight)
		at.picture = room.CutTop(0.36 * room.H)
	}
	at.list, at.words = body.Rect, room.Rect
	return at
}

func (p *Picker) rowArea(i int) render.Rect {
	room, rows := layout.Grown(p.places().list, -layout.Tight), p.perColumn()
	room.H = min(room.H, 62*float64(rows))
	return layout.Grid(room, 0, 2, 2*rows).At(i%rows*2 + i/rows)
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
	t.Add(widget.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Play, Label: w.Learn.Start, Area: p.places().start, Lit: true}, start)
	t.Add(widget.Command{Key: t.Nav(input.Back), Hint: w.Hints.Back, Label: w.Learn.Leave, Area: p.env.Page.BackButton()}, p.env.GoBack)
}

// Draw draws the list, and the chosen exercise with its tally.
func (p *Picker) Draw(c *render.Canvas, commands *widget.Table) {
	w, hue := p.env.Words, c.Theme.Blocks[p.hue]
	at := p.places()
	widget.Header(c, p.env.Page, p.title, hue)
	widget.HuedPanel(c, at.list, hue)
	for i := range p.entries {
		p.drawRow(c, i)
	}
	e := &p.entries[p.chosen]
	widget.HuedPanel(c, at.panel, hue)
	board.DrawPicture(c, &e.picture, max(e.picture.Top()+1, 6), at.picture)
	for out := widget.Write(c, at.words).Larger(2); out.Next(); {
		out.HuedLabel(e.label, hue)
		out.Paragraph(e.title, widget.Strong(c, widget.LargeSize))
		out.Paragraph(e.about, trying.Said(c))
		out.Paragraph(e.chanceText(w), trying.Aside(c))
	}
	drawTally(c, at.tally, p.env.Profile.Tally(e.key), w)
	commands.Draw(c)
}

// drawRow draws an exercise's name and its success rate, after a block that fills once it is learnt.
func (p *Picker) drawRow(c *render.Canvas, i int) {
	r, e := p.rowArea(i), &p.entries[i]
	tally := p.env.Profile.Tally(e.key)
	if i == p.chosen {
		widget.DrawFocusBand(c, r)
	}
	mark := c.Lattice(r.X+18, r.MidY(), 16, game.Point{X: 1, Y: 1})
	if tally.Learnt {
		mark.Block(game.Point{}, c.Theme.Paint(p.hue))
	} else {
		mark.Outline(1, game.Point{}, c.Theme.Quiet)
	}
	room := layout.In(layout.Inset(layout.Right(r, r.W-28), layout.Hair, 0), layout.Hair)
	if tally.Tries > 0 {
		room.CutRight(widget.Line(c, c.Format("%d%%", 100*tally.Wins/tally.Tries), room.Rect, widget.Quiet(c, widget.TinySize).Aligned(render.End)))
	}
	widget.Fitted(c, e.title, room.Rect, trying.Stressed(c))
}

// Needs waits for the pictures.
func (p *Picker) Needs() screen.Needs {
	n := screen.PageIn(trying.PlaceOf(p.hue), p.hue)
	if p.pictures.Running() {
		n.Sleep = screen.Ticking
	}
	return n
}

// Close drops the pictures that are still to come.
func (p *Picker) Close() { p.pictures.Cancel() }
