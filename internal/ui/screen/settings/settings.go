// Package settings is the settings screen, and the one on which a custom game is made.
package settings

import (
	"blockfall/input"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// page is one page of the settings: a list of rows.
type page interface {
	rows() int
	// listed returns how many of them scroll, and where. rowArea is empty for one that is out of view.
	listed() (int, list)
	rowArea(row int) render.Rect
	// update and commands get each frame in which one of its rows has the focus.
	update(in *input.Frame, row int)
	commands(t *widget.Table, row int)
	// draw gets a row outside its own if none of them has the focus.
	draw(c *render.Canvas, row int)
	help(row int) string
	// busy reports whether the page has taken all input for itself.
	busy() bool
	needs() screen.Needs
	reset()
}

// tab is a page under its title, which is in the catalogue.
type tab struct {
	title *string
	page
}

// tabsRow is the row above a page's own. The one below them holds the buttons.
const tabsRow = -1

// button is one of those under the pages. Its words are in the catalogue.
type button struct {
	label *string
	again *string // its label while it waits for a second press, if it takes two
	press func()
	wider float64 // than an even share of the row, as a part of that. Those of a row add up to 0.
}

// Screen is the frame round the pages: their tabs, a line of help, and the buttons.
type Screen struct {
	env          *screen.Env
	title        *string
	tabs         []tab
	buttons      []button
	leave, close func()

	open, row int
	button    int // the lit one
	twice     widget.Twice
	scroll    widget.Scroll
}

// view is what a page reads of its screen: the panel, and the first row in view.
type view func() (panel render.Rect, top int)

func (s *Screen) view() (panel render.Rect, top int) { return s.frame().panel, s.scroll.Top }

// New opens the settings on their first page.
func New(env *screen.Env) *Screen {
	w := &env.Words.Settings
	s := &Screen{env: env, title: &env.Words.Menu.Settings, leave: env.GoBack, close: func() {}}
	s.tabs = []tab{
		{&w.GeneralPage, newValuesPage(env, s.view, settings.GeneralPage)},
		{&w.GamePage, newValuesPage(env, s.view, settings.HandlingPage)},
		{&w.ControlsPage, newControlsPage(env, s.view)},
		{&w.SeatsPage, newSeatsPage(env, s.view)},
		{&w.DisplayPage, newValuesPage(env, s.view, settings.DisplayPage)},
		{&w.ExtrasPage, newValuesPage(env, s.view, settings.ExtrasPage)},
	}
	s.buttons = []button{
		{label: &w.Back, press: env.GoBack, wider: -0.35},
		{label: &w.Reset, again: &w.ResetAgain, press: func() { s.page().reset() }, wider: 0.35},
		{label: &env.Words.Hands.Button, press: func() { env.Go(screen.Pick{Kind: screen.PickSettings}) }},
	}
	return s
}

func (s *Screen) page() page { return s.tabs[s.open].page }

func (s *Screen) onButtons() bool { return s.row == s.page().rows() }

func (s *Screen) onPage() bool { return s.row != tabsRow && !s.onButtons() }

func (s *Screen) tabArea(index int) render.Rect {
	if s.tabsTakeTwoRows() {
		return layout.Grid(s.frame().tabs, 0, layout.Rows(len(s.tabs), 2), len(s.tabs)).At(index)
	}
	return widget.TabArea(s.frame().tabs, 2, index, len(s.tabs), func(i int) string { return *s.tabs[i].title })
}

func (s *Screen) buttonArea(index int) render.Rect {
	area := layout.Row(s.frame().buttons, layout.Tight, len(s.buttons)).At(index)
	for _, b := range s.buttons[:index] {
		area.X += b.wider * area.W
	}
	area.W += s.buttons[index].wider * area.W
	return area
}

// Update lets the focus follow the mouse, and gives the frame to the page.
func (s *Screen) Update(in *input.Frame) {
	wasBusy := s.page().busy()
	if !wasBusy {
		s.followPointer(in)
		s.followScrolling(in)
	}
	s.twice.Armed = s.twice.Armed && s.onButtons() && s.buttons[s.button].again != nil
	if s.onPage() {
		s.page().update(in, s.row)
	}
	if wasBusy && !s.page().busy() {
		s.followPointer(in)
	}
}

// followScrolling lets the wheel and the bar move the focus through a list that is longer than its room.
func (s *Screen) followScrolling(in *input.Frame) {
	count, l := s.page().listed()
	from := min(max(s.row, 0), count-1)
	if to := s.scroll.Follow(in, l.bar, from, count); l.inView < count && to != from {
		s.row = to
	}
	s.showFocus()
}

func (s *Screen) showFocus() {
	if count, l := s.page().listed(); s.row < count {
		s.scroll.Show(max(s.row, 0), l.inView, count)
	}
}

func (s *Screen) followPointer(in *input.Frame) {
	// A slider that is being dragged keeps the focus.
	dragging := in.Pointer.Held && !in.Pointer.Pressed
	for row := range s.page().rows() {
		if !dragging && widget.Pointed(in, s.page().rowArea(row)) {
			s.row = row
		}
	}
	for button := range s.buttons {
		if widget.Pointed(in, s.buttonArea(button)) {
			s.row, s.button = s.page().rows(), button
		}
	}
}

// Commands lists those of the row that has the focus, between the ones that every row has.
func (s *Screen) Commands(t *widget.Table) {
	if s.page().busy() {
		s.page().commands(t, s.row)
		t.Ignore()
		s.buttonCommands(t)
		return
	}
	w := &s.env.Words.Hints
	t.Step(t.Axis(input.Up, input.Down), w.Choose, func(by int) {
		s.row = widget.Wrap(s.row-tabsRow, by, s.page().rows()+2) + tabsRow
		s.showFocus()
	})
	for i := range s.tabs {
		t.Key(t.Click(s.tabArea(i)), "", func() { s.open, s.row, s.scroll.Top = i, tabsRow, 0 })
	}
	sideways := t.Axis(input.Left, input.Right)
	switch {
	case s.row == tabsRow:
		t.Key(t.Nav(input.Confirm).Or(sideways), w.Select, s.nextPage)
	case s.onButtons():
		t.Step(sideways, "", func(by int) { s.button = widget.Wrap(s.button, by, len(s.buttons)) })
		t.Key(t.Nav(input.Confirm), w.Select, s.pressButton)
	default:
		s.page().commands(t, s.row)
	}
	s.buttonCommands(t)
	t.Key(t.Nav(input.Switch), w.Page, s.nextPage)
	t.Key(t.Nav(input.Back), w.Back, s.leave)
}

func (s *Screen) buttonCommands(t *widget.Table) {
	for i, b := range s.buttons {
		lit, label := s.onButtons() && s.button == i, *b.label
		if lit && b.again != nil {
			label = s.twice.Label(label, *b.again)
		}
		t.Add(widget.Command{Label: label, Area: s.buttonArea(i), Lit: lit}, s.pressButton)
	}
}

func (s *Screen) pressButton() {
	if b := s.buttons[s.button]; b.again != nil {
		s.twice.Press(b.press)
	} else {
		b.press()
	}
}

func (s *Screen) nextPage() {
	s.open = widget.Wrap(s.open, 1, len(s.tabs))
	s.row, s.scroll.Top = min(s.row, 0), 0
}

// Needs returns the page's.
func (s *Screen) Needs() screen.Needs {
	n := s.page().needs()
	n.NoPaste, n.Scene = true, screen.PlainPage().Scene
	return n
}

// Close saves a custom game. The shell saves the settings as they change.
func (s *Screen) Close() { s.close() }

// Draw draws the tabs and the open page.
func (s *Screen) Draw(c *render.Canvas, commands *widget.Table) {
	at, header := s.frame(), s.env.Page.Header()
	widget.Strip(c, layout.Top(header, max(header.H, at.tabs.Bottom()+2)))
	widget.Title(c, *s.title, at.title, c.Theme.Text)
	for i, tab := range s.tabs {
		widget.DrawTab(c, s.tabArea(i), *tab.title, i == s.open)
	}
	if s.row == tabsRow {
		c.Outline(s.tabArea(s.open), 2, c.Theme.Accent)
	}
	widget.Panel(c, at.panel)
	s.page().draw(c, s.row)
	count, l := s.page().listed()
	s.scroll.Draw(c, l.bar, l.inView, count)
	widget.Panel(c, at.help)
	if s.onPage() {
		widget.Beside(c, s.page().help(s.row), layout.Inset(at.help, layout.Gap, 2), widget.Plain(c, widget.SmallSize))
	}
	commands.Draw(c)
}

// drawRow draws a row's label in a part of it, on a light band if it has the focus.
func drawRow(c *render.Canvas, row, part render.Rect, label string, focused bool, color render.Color) {
	if focused {
		widget.DrawFocusBand(c, row)
	}
	widget.Fitted(c, label, part, render.Style{Size: widget.BodySize, Color: color, Bold: focused})
}
