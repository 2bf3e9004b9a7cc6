package screen

import (
	"blockfall/input"
	"blockfall/internal/sound"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

var (
	settingsPanel = render.Rect{X: 90, Y: 88, W: 780, H: 494}
	settingsTabs  = render.Rect{X: 270, Y: 36, W: 600, H: 40}
	settingsFoot  = render.Rect{X: 90, Y: 630, W: 440, H: 42}
)

// settingsPage is one page of the settings: a list of rows.
type settingsPage interface {
	rows() int
	rowArea(row int) render.Rect
	// update gets each frame in which one of its rows has the focus.
	update(in *input.Frame, row int)
	// draw gets a row outside its own if none of them has the focus.
	draw(c *render.Canvas, row int)
	help(row int) string
	hints(row int) []ui.Hint
	// busy reports whether the page has taken all input for itself.
	busy() (Needs, bool)
	reset()
}

// tabsRow is the row above a page's own. The one below them holds the buttons.
const tabsRow = -1

// settings is the frame round the pages: their tabs, a line of help, and the
// buttons to reset and to go back.
type settings struct {
	store *store.Store
	keys  *input.Keymap
	words *words.Words
	back  func()

	pages     []settingsPage
	page, row int
	foot      int  // the lit one of the two buttons
	armed     bool // Reset has been pressed once
}

func newSettings(data *store.Store, keys *input.Keymap, w *words.Words, back func()) *settings {
	s := &settings{store: data, keys: keys, words: w, back: back}
	s.retranslate()
	return s
}

func (s *settings) retranslate() {
	data, keys, w := s.store, s.keys, s.words
	s.pages = []settingsPage{
		newOptionsPage(data, keys, w, handlingSettings),
		newControlsPage(data, keys, w),
		newSeatsPage(data, keys, w),
		newOptionsPage(data, keys, w, displaySettings),
		newOptionsPage(data, keys, w, soundSettings),
	}
}

func (s *settings) needs() Needs {
	if n, busy := s.pages[s.page].busy(); busy {
		return n
	}
	// The last page is the sound's, where the music plays so that it can be set by ear.
	return Needs{Sleep: still, Music: s.page == len(s.pages)-1}
}

func (s *settings) heard(cues []sound.Cue) []sound.Cue {
	if page, ok := s.pages[s.page].(noisy); ok {
		return page.heard(cues)
	}
	return cues
}

func (s *settings) tabs() []ui.Button {
	w := &s.words.Settings
	return ui.Row(settingsTabs, 4, ui.Button{Label: w.GamePage}, ui.Button{Label: w.ControlsPage}, ui.Button{Label: w.SeatsPage}, ui.Button{Label: w.DisplayPage}, ui.Button{Label: w.SoundPage})
}

func (s *settings) buttons() []ui.Button {
	w := &s.words.Settings
	reset := ui.Button{Label: w.Reset, Do: func() { s.armed = true }}
	if s.armed {
		reset = ui.Button{Label: w.ResetAgain, Do: func() { s.pages[s.page].reset(); s.armed = false }}
	}
	return ui.Row(settingsFoot, 12, ui.Button{Label: w.Back, Do: s.back}, reset)
}

func (s *settings) update(in *input.Frame) {
	page := s.pages[s.page]
	if _, busy := page.busy(); busy {
		page.update(in, s.row)
		return
	}
	if in.Nav(input.Back) {
		s.back()
		return
	}
	clicked := s.moveFocus(in, page)
	s.armed = s.armed && s.row == page.rows() && s.foot == 1
	sideways := in.Axis(input.Left, input.Right)
	switch {
	case in.Nav(input.Switch) || s.row == tabsRow && (sideways != 0 || in.Nav(input.Confirm)):
		s.page, s.row, s.armed = ui.Wrap(s.page, 1, len(s.pages)), min(s.row, 0), false
	case s.row == page.rows():
		s.foot = ui.Wrap(s.foot, sideways, len(s.buttons()))
		if clicked || in.Nav(input.Confirm) {
			s.buttons()[s.foot].Do()
		}
	case s.row != tabsRow:
		page.update(in, s.row)
	}
}

// moveFocus follows the keys and the mouse, and reports a click on a button.
func (s *settings) moveFocus(in *input.Frame, page settingsPage) (clicked bool) {
	s.row = ui.Wrap(s.row-tabsRow, in.Axis(input.Up, input.Down), page.rows()+2) + tabsRow
	// A slider that is being dragged keeps the focus.
	for row := 0; row < page.rows() && (in.Pointer.Pressed || !in.Pointer.Held); row++ {
		if ui.Pointed(in, page.rowArea(row)) {
			s.row = row
		}
	}
	for i, tab := range s.tabs() {
		if ui.Clicked(in, tab.Area) {
			s.page, s.row = i, tabsRow
		}
	}
	for i, b := range s.buttons() {
		if ui.Pointed(in, b.Area) {
			s.row, s.foot, clicked = page.rows(), i, in.Pointer.Pressed
		}
	}
	return clicked
}

func (s *settings) draw(c *render.Canvas) {
	page, w := s.pages[s.page], &s.words.Hints
	c.Text(s.words.Menu.Settings, settingsPanel.X, settingsTabs.MidY(), render.Style{Size: 34, Color: c.Theme.Text, Bold: true, MaxWidth: 170})
	for i, tab := range s.tabs() {
		r, style := tab.Area, render.Style{Size: 17, Color: c.Theme.Quiet, Align: render.Centre, MaxWidth: tab.Area.W - 8}
		if i == s.page {
			style.Color, style.Bold = c.Theme.Text, true
			c.Fill(render.Rect{X: r.X, Y: r.Y, W: r.W, H: settingsPanel.Y - r.Y}, c.Theme.Panel)
			if s.row == tabsRow {
				c.Fill(render.Rect{X: r.X, Y: r.Y, W: r.W, H: 4}, c.Theme.Accent)
			}
		}
		c.Text(tab.Label, r.MidX(), r.MidY()+6, style)
	}
	c.Fill(settingsPanel, c.Theme.Panel)
	page.draw(c, s.row)
	foot := ui.Buttons{Items: s.buttons(), Focus: s.foot}
	foot.Draw(c, s.row == page.rows())

	hints := []ui.Hint{{Key: s.keys.NavLabel(input.Confirm), Does: w.Select}}
	if s.row != tabsRow && s.row != page.rows() {
		hints = page.hints(s.row)
		c.Text(page.help(s.row), settingsPanel.X, settingsPanel.Bottom()+23, render.Style{Size: 15, Color: c.Theme.Text, MaxWidth: settingsPanel.W})
	}
	if _, busy := page.busy(); !busy {
		hints = append([]ui.Hint{{Key: s.keys.NavLabel(input.Up, input.Down), Does: w.Choose}}, hints...)
		hints = append(hints, ui.Hint{Key: s.keys.NavLabel(input.Switch), Does: w.Page}, ui.Hint{Key: s.keys.NavLabel(input.Back), Does: w.Back})
	}
	ui.Hints(c, hints...)
}

// drawRow draws a row's label at y, on a light band if it has the focus.
func drawRow(c *render.Canvas, r render.Rect, y float64, label string, focused bool, color render.Color) {
	if focused {
		c.Fill(r, render.Mix(c.Theme.Panel, c.Theme.Line, 0.6))
		c.Fill(render.Rect{X: r.X, Y: r.Y, W: 4, H: r.H}, c.Theme.Accent)
	}
	c.Text(label, r.X+20, y, render.Style{Size: 17, Color: color, Bold: focused, MaxWidth: 178})
}
