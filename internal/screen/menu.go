package screen

import (
	"strconv"

	"blockfall/input"
	"blockfall/internal/mode"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

var (
	menuPanel = render.Rect{X: 360, Y: 184, W: 480, H: 480}
	menuBody  = render.Rect{X: 392, Y: 184, W: 416, H: 480}
	menuLevel = ui.Stepper{X: 708, Y: 298, W: 110, H: 40}
	menuRanks = render.Rect{X: 392, Y: 392, W: 416, H: 180}
	menuPlay  = render.Rect{X: 392, Y: 588, W: 416, H: 48}
)

type menuRoutes struct {
	play func(mode.Choice)
	quit func()
}

// menu is the first screen: a list of modes and links, and a panel for the
// chosen mode.
type menu struct {
	store  *store.Store
	keys   *input.Keymap
	words  *words.Words
	routes menuRoutes

	links []ui.Button
	mode  mode.ID
	row   int // the modes come first, then the links
}

func newMenu(s *store.Store, keys *input.Keymap, w *words.Words, routes menuRoutes) *menu {
	last := s.Settings().Mode
	return &menu{
		store: s, keys: keys, words: w, routes: routes, mode: last, row: int(last),
		links: []ui.Button{{Label: w.Menu.Quit, Do: routes.quit}},
	}
}

func (m *menu) needs() Needs { return Needs{Sleep: still} }

func (m *menu) rows() int { return int(mode.Count) + len(m.links) }

func (m *menu) onLink() bool { return m.row >= int(mode.Count) }

func (m *menu) choice() mode.Choice { return m.store.Settings().Choices[m.mode] }

// rowArea puts the modes at the top of the list and the links at its bottom.
func (m *menu) rowArea(row int) render.Rect {
	r := render.Rect{X: 120, Y: menuPanel.Y + 42*float64(row), W: menuPanel.X - 120, H: 42}
	if row >= int(mode.Count) {
		r.H = 32
		r.Y = menuPanel.Bottom() - r.H*float64(m.rows()-row)
	}
	return r
}

func (m *menu) update(in *input.Frame) {
	m.row = ui.Wrap(m.row, in.Axis(input.Up, input.Down), m.rows())
	if in.Nav(input.Back) {
		m.row = m.rows() - 1
	}
	pressed := in.Nav(input.Confirm)
	for row := range m.rows() {
		if ui.Clicked(in, m.rowArea(row)) {
			m.row = row
			pressed = m.onLink()
		}
	}
	if m.onLink() && ui.Pointed(in, menuPanel) {
		m.row = int(m.mode)
	}
	if m.onLink() {
		if pressed {
			m.links[m.row-int(mode.Count)].Do()
		}
		return
	}
	m.mode = mode.ID(m.row)
	m.adjust(in)
	if pressed || ui.Clicked(in, menuPlay) {
		m.store.ChangeSettings(func(s *store.Settings) { s.Mode = m.mode })
		m.routes.play(m.choice())
	}
}

func (m *menu) adjust(in *input.Frame) {
	choice := m.choice()
	if level := choice.Level + in.Axis(input.Left, input.Right) + menuLevel.Clicked(in); m.mode.Mode().OffersLevel(level) {
		choice.Level = level
	}
	m.store.ChangeSettings(func(s *store.Settings) { s.Choices[m.mode] = choice })
}

func (m *menu) draw(c *render.Canvas) {
	c.Logo(render.Width/2, 94, 18)
	m.drawList(c)
	m.drawPanel(c)

	w := &m.words.Hints
	enter, adjust := w.Play, ui.Hint{Key: m.keys.NavLabel(input.Left, input.Right), Does: w.Level}
	if m.onLink() {
		enter, adjust = w.Select, ui.Hint{}
	}
	ui.Hints(c,
		ui.Hint{Key: m.keys.NavLabel(input.Up, input.Down), Does: w.Choose},
		adjust,
		ui.Hint{Key: m.keys.NavLabel(input.Confirm), Does: enter},
		ui.Hint{Key: m.keys.ActionLabel(input.Fullscreen), Does: w.Fullscreen})
}

func (m *menu) drawList(c *render.Canvas) {
	for row := range m.rows() {
		r := m.rowArea(row)
		var label string
		s := render.Style{Size: 16, Color: c.Theme.Quiet, MaxWidth: r.W - 32}
		if link := row - int(mode.Count); link >= 0 {
			label = m.links[link].Label
		} else {
			label = m.words.Modes[mode.ID(row).Mode().Name].Title
			s.Size, s.Color = 21, render.Mix(c.Theme.Quiet, c.Theme.Text, 0.5)
		}
		if row == m.row {
			c.Fill(r, c.Theme.Panel)
			c.Fill(render.Rect{X: r.X, Y: r.Y, W: 4, H: r.H}, c.Theme.Accent)
			s.Color, s.Bold = c.Theme.Text, true
		}
		c.Text(label, r.X+22, r.MidY(), s)
	}
	links := m.rowArea(int(mode.Count))
	c.Fill(render.Rect{X: links.X + 22, Y: links.Y - 8, W: links.W - 44, H: 1}, c.Theme.Line)
}

func (m *menu) drawPanel(c *render.Canvas) {
	choice, x := m.choice(), menuBody.X
	text := m.words.Modes[m.mode.Mode().Name]
	c.Fill(menuPanel, c.Theme.Panel)
	c.Text(text.Title, x, 226, render.Style{Size: 34, Color: c.Theme.Text, Bold: true})
	ui.Paragraph(c, text.About, x, 264, render.Style{Size: 16, Color: c.Theme.Quiet, MaxWidth: menuBody.W})

	ui.Label(c, m.words.Menu.StartLevel, x, menuLevel.Y+menuLevel.H/2, render.Start)
	menuLevel.Draw(c, strconv.Itoa(choice.Level), !m.onLink())
	c.Fill(render.Rect{X: x, Y: menuRanks.Y - 8, W: menuBody.W, H: 1}, c.Theme.Line)

	scoreboard{store: m.store, words: m.words, choice: choice}.draw(c, menuRanks, "")
	ui.DrawButton(c, menuPlay, m.words.Menu.Play, !m.onLink())
}
