// Package options is the settings screen.
package options

import (
	"blockfall/input"
	"blockfall/internal/screen"
	"blockfall/internal/settings"
	"blockfall/internal/ui"
	"blockfall/render"
)

var (
	settingsPanel = render.Rect{X: 90, Y: 88, W: 780, H: 494}
	settingsTabs  = render.Rect{X: 310, Y: 36, W: 560, H: 40}
	settingsFoot  = render.Rect{X: 90, Y: 630, W: 440, H: 42}
)

// page is one page of the settings: a list of rows.
type page interface {
	rows() int
	rowArea(row int) render.Rect
	// update and commands get each frame in which one of its rows has the focus.
	update(in *input.Frame, row int)
	commands(t *ui.Table, row int)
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

// The two buttons.
const (
	backButton = iota
	resetButton
)

// Screen is the frame round the pages: their tabs, a line of help, and the
// buttons to reset and to go back.
type Screen struct {
	env  *screen.Env
	tabs []tab

	open, row int
	button    int // the lit one
	reset     ui.Twice
}

// New opens the settings on their first page.
func New(env *screen.Env) *Screen {
	w := &env.Words.Settings
	return &Screen{env: env, tabs: []tab{
		{&w.GeneralPage, newValuesPage(env, settings.GeneralPage)},
		{&w.GamePage, newValuesPage(env, settings.HandlingPage)},
		{&w.ControlsPage, newControlsPage(env)},
		{&w.SeatsPage, newSeatsPage(env)},
		{&w.DisplayPage, newValuesPage(env, settings.DisplayPage)},
	}}
}

func (s *Screen) page() page { return s.tabs[s.open].page }

func (s *Screen) onButtons() bool { return s.row == s.page().rows() }

func (s *Screen) onPage() bool { return s.row != tabsRow && !s.onButtons() }

func (s *Screen) onReset() bool { return s.onButtons() && s.button == resetButton }

// Update lets the focus follow the mouse, and gives the frame to the page.
func (s *Screen) Update(in *input.Frame) {
	if !s.page().busy() {
		s.followPointer(in)
	}
	s.reset.Armed = s.reset.Armed && s.onReset()
	if s.onPage() {
		s.page().update(in, s.row)
	}
}

func (s *Screen) followPointer(in *input.Frame) {
	// A slider that is being dragged keeps the focus.
	dragging := in.Pointer.Held && !in.Pointer.Pressed
	for row := range s.page().rows() {
		if !dragging && ui.Pointed(in, s.page().rowArea(row)) {
			s.row = row
		}
	}
	buttons := ui.Row(settingsFoot, 12, 2)
	for button := range 2 {
		if ui.Pointed(in, buttons.Next()) {
			s.row, s.button = s.page().rows(), button
		}
	}
}

// Commands lists those of the row that has the focus, between the ones that every row has.
func (s *Screen) Commands(t *ui.Table) {
	if s.page().busy() {
		s.page().commands(t, s.row)
		t.Ignore()
		s.buttonCommands(t)
		return
	}
	w := &s.env.Words.Hints
	t.Step(t.Axis(input.Up, input.Down), w.Choose, func(by int) { s.row = ui.Wrap(s.row-tabsRow, by, s.page().rows()+2) + tabsRow })
	tabs := ui.Row(settingsTabs, 4, len(s.tabs))
	for i := range s.tabs {
		t.Key(t.Click(tabs.Next()), "", func() { s.open, s.row = i, tabsRow })
	}
	sideways := t.Axis(input.Left, input.Right)
	switch {
	case s.row == tabsRow:
		t.Key(t.Nav(input.Confirm).Or(sideways), w.Select, s.nextPage)
	case s.onButtons():
		t.Step(sideways, "", func(by int) { s.button = ui.Wrap(s.button, by, 2) })
		t.Key(t.Nav(input.Confirm), w.Select, s.pressButton)
	default:
		s.page().commands(t, s.row)
	}
	s.buttonCommands(t)
	t.Key(t.Nav(input.Switch), w.Page, s.nextPage)
	t.Key(t.Nav(input.Back), w.Back, s.env.GoBack)
}

func (s *Screen) buttonCommands(t *ui.Table) {
	w := &s.env.Words.Settings
	reset := w.Reset
	if s.onReset() {
		reset = s.reset.Label(reset, w.ResetAgain)
	}
	row := ui.Row(settingsFoot, 12, 2)
	for button, label := range [...]string{backButton: w.Back, resetButton: reset} {
		t.Add(ui.Command{Label: label, Area: row.Next(), Lit: s.onButtons() && s.button == button}, s.pressButton)
	}
}

func (s *Screen) pressButton() {
	if s.onReset() {
		s.reset.Press(s.page().reset)
	} else {
		s.env.GoBack()
	}
}

func (s *Screen) nextPage() {
	s.open = ui.Wrap(s.open, 1, len(s.tabs))
	s.row = min(s.row, 0)
}

// Needs returns the page's.
func (s *Screen) Needs() screen.Needs {
	n := s.page().needs()
	n.NoPaste = true
	return n
}

// Close has nothing to end. The shell saves the settings as they change.
func (s *Screen) Close() {}

// Draw draws the tabs and the open page.
func (s *Screen) Draw(c *render.Canvas, commands *ui.Table) {
	ui.Title(c, s.env.Words.Menu.Settings, settingsPanel.X, settingsTabs.MidY(), 200, c.Theme.Text)
	tabs := ui.Row(settingsTabs, 4, len(s.tabs))
	for i, tab := range s.tabs {
		r := tabs.Next()
		style := render.Style{Size: ui.BodySize, Color: c.Theme.Quiet, Bold: true, Align: render.Centre, MaxWidth: r.W - 8}
		if i == s.open {
			style.Color = c.Theme.Text
			width := c.TextWidth(*tab.title, style)
			c.Fill(render.Rect{X: r.MidX() - width/2, Y: r.Bottom() - 4, W: width, H: 4}, c.Theme.Lit)
		}
		if i == s.open && s.row == tabsRow {
			c.Outline(r, 2, c.Theme.Accent)
		}
		c.Text(*tab.title, r.MidX(), r.MidY(), style)
	}
	ui.Panel(c, settingsPanel)
	s.page().draw(c, s.row)
	if s.onPage() {
		c.Text(s.page().help(s.row), settingsPanel.X, settingsPanel.Bottom()+23, render.Style{Size: ui.SmallSize, Color: c.Theme.Text, MaxWidth: settingsPanel.W})
	}
	commands.Draw(c)
}

// drawRow draws a row's label at y, on a light band if it has the focus.
func drawRow(c *render.Canvas, r render.Rect, y float64, label string, focused bool, color render.Color) {
	if focused {
		ui.DrawFocusBand(c, r)
	}
	c.Text(label, r.X+20, y, render.Style{Size: ui.BodySize, Color: color, Bold: focused, MaxWidth: 178})
}
