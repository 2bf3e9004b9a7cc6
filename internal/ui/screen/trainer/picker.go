package trainer

import (
	"strings"

	"blockfall/internal/ui/trying"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ai/opener"
	"blockfall/internal/base/task"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// entry is a line of the list.
type entry struct {
	subject
	picture game.Grid
	route   screen.Route // nil if it cannot be started

	opener  *opener.Opener // if it is one
	isRun   bool           // it has a length in place of a tally
	several []game.Grid    // in place of the picture
	share   string         // of the first bags
}

// Picker lists exercises in two columns, beside the chosen one.
type Picker struct {
	env      *screen.Env
	title    string
	hue      game.Kind
	entries  []entry
	chosen   int
	pictures task.Task[[]game.Grid] // of problems, which have to be dealt
	shelf    *shelf                 // nil unless it lists openers
}

// Update takes the pictures once they are there.
func (p *Picker) Update(*input.Frame) {
	if p.shelf != nil {
		p.shelf.update()
	}
	if p.pictures.Poll() {
		for i, picture := range p.pictures.Value {
			p.entries[i].picture = picture
		}
	}
}

func (p *Picker) perColumn() int {
	if p.shelf != nil {
		return max((len(p.entries)+1)/2, shelfRows)
	}
	return (len(p.entries) + 1) / 2
}

func (p *Picker) columns() int { return layout.Rows(len(p.entries), p.perColumn()) }

func (p *Picker) switchColumn() {
	across := (p.chosen + p.perColumn()) % (p.columns() * p.perColumn())
	p.choose(min(across, len(p.entries)-1))
}

func (p *Picker) choose(i int) {
	p.chosen = i
	if p.shelf != nil {
		p.shelf.deleting = widget.Twice{}
	}
}

// pickerPlaces is where the list stands, and the parts of the chosen exercise's panel.
type pickerPlaces struct {
	list, rows, panel, picture, words, tally, start render.Rect
	tabs, legend, toggle, keeping                   render.Rect // of openers
}

func (p *Picker) places() (at pickerPlaces) {
	const buttonHeight = 32
	body, o := p.env.Page.UnderHeader(), p.entries[p.chosen].opener
	if p.env.Page.Tall {
		at.panel = body.CutBottom(max(body.H-62*float64(p.perColumn())-layout.Roomy, 0.42*body.H))
	} else {
		at.panel = body.CutRight(layout.Clamp(0.36*body.W, 270, 440))
	}
	room, toggles := layout.Inside(at.panel, layout.Tight), o != nil && o.IsFirstBag()
	if p.env.Page.Tall {
		at.tally, at.start = layout.Split(room.CutBottom(tallyHeight), 0.5, false)
		at.toggle, at.start = layout.Top(at.start, buttonHeight), layout.Bottom(at.start, 54)
		if p.shelf != nil {
			at.start = layout.Bottom(at.start, tallyHeight-buttonHeight-layout.Hair)
		}
	} else {
		at.start = room.CutBottom(46)
		if toggles {
			at.toggle = room.CutBottom(buttonHeight)
		}
	}
	if o != nil && o.Own {
		at.keeping = room.CutBottom(buttonHeight)
	}
	if p.env.Page.Tall {
		at.picture = room.CutRight(0.28 * room.W)
	} else {
		at.tally = room.CutBottom(tallyHeight)
		at.picture = room.CutTop(layout.Clamp(room.H-190, 0.3*room.H, 0.42*room.H))
	}
	list := layout.In(layout.Grown(body.Rect, -layout.Tight), layout.Tight)
	if p.shelf != nil {
		list.Gap = layout.Hair
		at.tabs, at.legend = list.CutTop(30), list.CutBottom(18)
	}
	at.list, at.rows, at.words = body.Rect, list.Rect, room.Rect
	return at
}

func (p *Picker) rowArea(i int) render.Rect {
	room, rows, columns := p.places().rows, p.perColumn(), p.columns()
	room.H = min(room.H, 62*float64(rows))
	return layout.Grid(room, 0, columns, columns*rows).At(i%rows*columns + i/rows)
}

// Commands lists the ways through the list, and into the chosen exercise.
func (p *Picker) Commands(t *widget.Table) {
	w := p.env.Words
	start := func() { p.env.Go(p.entries[p.chosen].route) }
	t.Step(t.Axis(input.Up, input.Down), w.Hints.Choose, func(by int) { p.choose(widget.Wrap(p.chosen, by, len(p.entries))) })
	t.Step(t.Axis(input.Left, input.Right), "", func(int) { p.switchColumn() })
	for i := range p.entries {
		t.Key(t.Click(p.rowArea(i)), "", func() {
			if i == p.chosen {
				start()
			}
			p.choose(i)
		})
	}
	at, route := p.places(), p.entries[p.chosen].route
	begin := widget.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Play, Label: w.Learn.Start, Area: at.start, Lit: route != nil, Off: route == nil}
	if _, pastes := route.(screen.Paste); pastes {
		begin.Hint, begin.Label = w.Hints.Select, w.Practice.Paste
	}
	t.Add(begin, start)
	if p.shelf != nil {
		p.shelf.commands(t, &at)
	}
	t.BackButton(w.Learn.Leave, p.env.GoBack)
}

// Draw draws the list, and the chosen exercise with its tally.
func (p *Picker) Draw(c *render.Canvas, commands *widget.Table) {
	w, hue := p.env.Words, c.Theme.Blocks[p.hue]
	at := p.places()
	widget.Header(c, p.env.Page, p.title, hue)
	widget.HuedPanel(c, at.list, hue)
	if p.shelf != nil {
		p.shelf.drawTabs(c, at.tabs)
		p.shelf.drawLegend(c, at.legend)
	}
	for i := range p.entries {
		p.drawRow(c, i)
	}
	e := &p.entries[p.chosen]
	widget.HuedPanel(c, at.panel, hue)
	e.drawPictures(c, at.picture)
	for out := widget.Write(c, at.words).Larger(2); out.Next(); {
		out.HuedLabel(e.label, hue)
		out.Paragraph(e.title, widget.Strong(c, widget.LargeSize))
		out.Paragraph(e.about, trying.Said(c))
		out.Paragraph(strings.TrimSpace(e.share+" "+e.chanceText(w)), trying.Aside(c))
	}
	if e.keepsTally() {
		drawTally(c, at.tally, p.env.Profile.Tally(e.key), w)
	} else if e.isRun {
		drawLongest(c, at.tally, p.env)
	}
	commands.Draw(c)
}

func (e *entry) drawPictures(c *render.Canvas, area render.Rect) {
	if e.several == nil {
		board.DrawPicture(c, &e.picture, max(e.picture.Top()+1, 6), area)
		return
	}
	rows, columns := 6, layout.Rows(len(e.several), 2)
	for i := range e.several {
		rows = max(rows, e.several[i].Top())
	}
	if area.H > area.W {
		columns = layout.Rows(len(e.several), 3)
	}
	places := layout.Grid(area, layout.Hair, columns, len(e.several))
	for i := range e.several {
		board.DrawPicture(c, &e.several[i], rows, places.Next())
	}
}

// drawRow draws an exercise's name and its success rate, after a block that fills once it is learnt.
func (p *Picker) drawRow(c *render.Canvas, i int) {
	r, e := p.rowArea(i), &p.entries[i]
	tally := p.env.Profile.Tally(e.key)
	if i == p.chosen {
		widget.DrawFocusBand(c, r)
	}
	switch _, pastes := e.route.(screen.Paste); {
	case pastes:
		c.Fill(layout.Around(render.Rect{X: r.X + 18, Y: r.MidY()}, 14, 2), c.Theme.Text)
		c.Fill(layout.Around(render.Rect{X: r.X + 18, Y: r.MidY()}, 2, 14), c.Theme.Text)
	case tally.Learnt:
		p.drawLearnt(c, layout.Left(r, 36))
	default:
		// An empty frame would look like a box to tick.
		c.Fill(layout.Around(layout.Left(r, 36), 4, 4), c.Theme.Quiet)
	}
	room := layout.In(layout.Inset(layout.Right(r, r.W-28), layout.Hair, 0), layout.Hair)
	if tally.Tries > 0 {
		room.CutRight(widget.Line(c, c.Format("%d%%", 100*tally.Wins/tally.Tries), room.Rect, widget.Quiet(c, widget.TinySize).Aligned(render.End)))
	}
	if p.shelf != nil && p.shelf.isInRepertoire(e.opener) {
		drawStar(c, room.CutRight(markSize))
	}
	widget.Fitted(c, e.title, room.Rect, trying.Stressed(c))
}

// markSize is that of a row's marks.
const markSize = 16

func (p *Picker) drawLearnt(c *render.Canvas, area render.Rect) {
	c.Lattice(area.MidX(), area.MidY(), markSize, game.Point{X: 1, Y: 1}).Block(game.Point{}, c.Theme.Paint(p.hue))
}

// drawStar draws the mark of the repertoire.
func drawStar(c *render.Canvas, area render.Rect) {
	emblem.DrawStar(c, layout.Around(area, markSize+2, markSize+2), true)
}

// Needs waits for the pictures.
func (p *Picker) Needs() screen.Needs {
	n := screen.PageIn(trying.PlaceOf(p.hue), p.hue)
	if p.pictures.Running() || p.shelf != nil && p.shelf.covering.Running() {
		n.Sleep = screen.Ticking
	}
	return n
}

// Close drops the pictures that are still to come.
func (p *Picker) Close() {
	p.pictures.Cancel()
	if p.shelf != nil {
		p.shelf.covering.Cancel()
	}
}
