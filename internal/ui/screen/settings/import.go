package settings

import (
	"blockfall/input"
	"blockfall/internal/data/store"
	"blockfall/internal/record/imports/ttc"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// Import lists what TETR.IO's settings would change, under any notes on what does not come over.
type Import struct {
	env  *screen.Env
	file *ttc.File

	plan   *settings.Import
	basis  settings.Settings // that the plan was made from
	scroll widget.Scroll
	button int // the lit one
}

// NewImport opens the page. Nothing changes until the player applies it.
func NewImport(env *screen.Env, file *ttc.File) *Import {
	s := &Import{env: env, file: file}
	s.makePlan()
	return s
}

func (s *Import) makePlan() {
	s.basis = s.env.Settings.Settings
	s.plan = s.basis.PlanImport(s.file, s.env.Words, s.env.Keys.Label)
}

// rows counts the notes, and then the changes or the line which says that there are none.
func (s *Import) rows() int { return len(s.plan.Notes) + max(len(s.plan.Changes), 1) }

// twoLines reports whether a change has its title over its values.
func (s *Import) twoLines() bool { return s.env.Page.W < 700 }

// importPlaces is where the parts of the page stand.
type importPlaces struct {
	panel, head, buttons render.Rect
	list                 list
}

func (s *Import) places() (at importPlaces) {
	const width, buttonHeight = 860, 46
	lowest, highest := 28.0, 40.0
	if s.twoLines() {
		lowest, highest = 46, 52
	}
	head := 0.0
	if len(s.plan.Changes) > 0 {
		head = headHeight
	}
	around := head + buttonHeight + 2*layout.Tight + 2*layout.Gap
	at.panel = layout.Centred(s.env.Page.UnderHeader().Rect, width, around+highest*float64(s.rows()))
	room := layout.In(layout.Inset(at.panel, layout.Gap, layout.Gap), layout.Tight)
	at.head, at.buttons = room.CutTop(head), layout.Centred(room.CutBottom(buttonHeight), 440, buttonHeight)
	at.list = listIn(room.Rect, s.rows(), lowest, highest, s.scroll.Top)
	at.head.W = at.list.area.W
	return at
}

// columns cuts a row into its title, its two values and the arrow between them.
func (s *Import) columns(row render.Rect, stacked bool) (title, from, arrow, to render.Rect) {
	room := layout.In(layout.Inset(row, layout.Tight, 2), 0)
	switch {
	case stacked:
		title = room.CutTop(room.H / 2)
	case !s.twoLines():
		title = room.CutLeft(0.34 * room.W)
	}
	from = room.CutLeft(0.45 * room.W)
	arrow = room.CutLeft(32)
	return title, from, arrow, room.Rect
}

// Update scrolls, and keeps the plan true if another import has been applied on top of this one.
func (s *Import) Update(in *input.Frame) {
	if s.basis != s.env.Settings.Settings {
		s.makePlan()
	}
	l := s.places().list
	s.scroll.Top = s.scroll.Follow(in, l.bar, l.top, s.rows()-l.inView+1)
}

// Commands lists Apply and Cancel or, if nothing would change, only the way back.
func (s *Import) Commands(t *widget.Table) {
	w, at := s.env.Words, s.places()
	if hidden := s.rows() - at.list.inView; hidden > 0 {
		t.Step(t.Axis(input.Up, input.Down), w.Hands.Scroll, func(by int) { s.scroll.Top = min(max(at.list.top+by, 0), hidden) })
	}
	if len(s.plan.Changes) == 0 {
		back := t.Nav(input.Back).Or(t.Nav(input.Confirm))
		t.Add(widget.Command{Key: back, Hint: w.Hints.Back, Label: w.Settings.Back, Area: at.buttons, Lit: true}, s.env.GoBack)
		return
	}
	buttons := [...]button{{label: &w.Hands.Apply, press: s.apply}, {label: &w.Hands.Cancel, press: s.env.GoBack}}
	t.Step(t.Axis(input.Left, input.Right).Or(t.Nav(input.Switch)), w.Hints.Choose, func(by int) { s.button = widget.Wrap(s.button, by, len(buttons)) })
	t.Key(t.Nav(input.Confirm), w.Hints.Select, buttons[s.button].press)
	row := layout.Row(at.buttons, layout.Gap, len(buttons))
	for i, b := range buttons {
		if widget.Pointed(t.In, row.At(i)) {
			s.button = i
		}
		t.Add(widget.Command{Label: *b.label, Area: row.At(i), Lit: s.button == i}, b.press)
	}
	t.Key(t.Nav(input.Back), w.Hints.Cancel, s.env.GoBack)
}

func (s *Import) apply() {
	s.plan.ApplyTo(&s.env.Settings.Settings)
	s.env.Settings.Save()
	s.env.SayOnceStored(store.Everything, s.env.Words.Hands.Done)
	s.env.GoBack()
}

// Needs returns those of a still page.
func (s *Import) Needs() screen.Needs {
	n := screen.PlainPage()
	n.NoPaste = true
	return n
}

// Close has nothing to end.
func (s *Import) Close() {}

// Draw draws the rows that are in view.
func (s *Import) Draw(c *render.Canvas, commands *widget.Table) {
	w, at := &s.env.Words.Hands, s.places()
	widget.Header(c, s.env.Page, w.Title, c.Theme.Text)
	widget.Panel(c, at.panel)
	if len(s.plan.Changes) > 0 {
		_, from, _, to := s.columns(at.head, false)
		widget.LabelIn(c, w.Now, from, render.Start)
		widget.LabelIn(c, w.After, to, render.Start)
	}
	for row := at.list.top; row < at.list.top+at.list.inView; row++ {
		s.drawRow(c, row, at.list.row(row))
	}
	s.scroll.Draw(c, at.list.bar, at.list.inView, s.rows())
	commands.Draw(c)
}

func (s *Import) drawRow(c *render.Canvas, row int, area render.Rect) {
	if row > 0 || len(s.plan.Changes) > 0 {
		c.Fill(layout.Top(area, 1), c.Theme.Line)
	}
	sentence, style := layout.Inset(area, layout.Tight, 2), widget.Plain(c, widget.SmallSize)
	switch change := row - len(s.plan.Notes); {
	case change < 0:
		style.Color = c.Theme.Gold
		widget.Beside(c, s.plan.Notes[row], sentence, style)
	case len(s.plan.Changes) == 0:
		widget.Beside(c, s.env.Words.Hands.Same, sentence, style)
	default:
		s.drawChange(c, &s.plan.Changes[change], area)
	}
}

func (s *Import) drawChange(c *render.Canvas, change *settings.Change, area render.Rect) {
	size := float64(widget.BodySize)
	if s.twoLines() {
		size = widget.SmallSize
	}
	title, from, arrow, to := s.columns(area, s.twoLines())
	widget.Fitted(c, change.Title, title, widget.Plain(c, size))
	widget.Fitted(c, change.From.Shown, from, widget.Quiet(c, size))
	// A chevron, since an arrow here would read as a key.
	widget.Line(c, "»", arrow, widget.Quiet(c, size))
	widget.Fitted(c, change.To.Shown, to, widget.Strong(c, size))
}
