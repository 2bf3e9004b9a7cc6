package screen

import (
	"fmt"
	"time"

	"blockfall/input"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

var menuPanel = render.Rect{X: 360, Y: 184, W: 480, H: 480}

type menuRoutes struct {
	play, spectate                   func(mode.Choice)
	resume                           func(*replay.Replay)
	guide                            func(mode.ID)
	watch                            func(file string)
	drills, progress, settings, quit func()
}

// menu is the first screen: a list of modes and links, and a panel for the
// chosen mode.
type menu struct {
	keys  *input.Keymap
	words *words.Words

	links []ui.Button
	panel modePanel
	row   int // the modes come first, then the links
}

func newMenu(s *store.Store, keys *input.Keymap, w *words.Words, now func() time.Time, routes menuRoutes) *menu {
	last := s.Settings().Mode
	m := &menu{keys: keys, words: w, row: int(last), panel: modePanel{store: s, words: w, routes: routes, now: now, mode: last}}
	m.retranslate()
	return m
}

func (m *menu) retranslate() {
	w, routes := m.words, m.panel.routes
	m.links = nil
	if saved, ok := m.panel.store.Saved(store.TakenOverSlot); ok {
		m.links = append(m.links, ui.Button{Label: w.Menu.ContinueTakenOver, Do: func() { routes.resume(saved) }})
	}
	m.links = append(m.links,
		ui.Button{Label: w.Menu.Guide, Do: func() { routes.guide(m.panel.mode) }},
		ui.Button{Label: w.Drills.Title, Do: routes.drills},
		ui.Button{Label: w.Progress.Title, Do: routes.progress},
		ui.Button{Label: w.Menu.Settings, Do: routes.settings},
		ui.Button{Label: w.Menu.Quit, Do: routes.quit})
	m.row = min(m.row, m.rows()-1)
}

func (m *menu) needs() Needs { return Needs{Sleep: still} }

func (m *menu) rows() int { return int(mode.Count) + len(m.links) }

func (m *menu) onLink() bool { return m.row >= int(mode.Count) }

// rowArea puts the modes at the top of the list and the links at its bottom.
func (m *menu) rowArea(row int) render.Rect {
	r := render.Rect{X: 120, Y: menuPanel.Y + 34*float64(row), W: menuPanel.X - 120, H: 34}
	if row >= int(mode.Count) {
		r.H = 26
		r.Y = menuPanel.Bottom() - r.H*float64(m.rows()-row)
	}
	return r
}

func (m *menu) update(in *input.Frame) {
	m.row = ui.Wrap(m.row, in.Axis(input.Up, input.Down), m.rows())
	if in.Nav(input.Back) {
		m.row = m.rows() - 1
	}
	if in.Nav(input.Help) {
		m.panel.routes.guide(m.panel.mode)
		return
	}
	pressed := in.Nav(input.Confirm)
	for row := range m.rows() {
		if ui.Clicked(in, m.rowArea(row)) {
			m.row = row
			pressed = m.onLink()
		}
	}
	if m.onLink() && ui.Pointed(in, menuPanel) {
		m.row = int(m.panel.mode)
	}
	if m.onLink() {
		if pressed {
			m.links[m.row-int(mode.Count)].Do()
		}
		return
	}
	if id := mode.ID(m.row); id != m.panel.mode {
		m.panel.mode, m.panel.option = id, 0
	}
	m.panel.update(in)
}

func (m *menu) draw(c *render.Canvas) {
	c.Logo(render.Width/2, 94, 18)
	m.drawList(c)
	m.panel.draw(c, !m.onLink())

	w := &m.words.Hints
	hints := []ui.Hint{{Key: m.keys.NavLabel(input.Up, input.Down), Does: w.Choose}}
	if m.onLink() {
		hints = append(hints, ui.Hint{Key: m.keys.NavLabel(input.Confirm), Does: w.Select})
	} else {
		hints = append(hints, m.panel.hints(m.keys)...)
	}
	ui.Hints(c, append(hints, ui.Hint{Key: m.keys.NavLabel(input.Help), Does: w.Help}, ui.Hint{Key: m.keys.ActionLabel(input.Fullscreen), Does: w.Fullscreen})...)
}

// linkLabel counts the drills anew each time, since reviews add to them in the background.
func (m *menu) linkLabel(link int) string {
	label := m.links[link].Label
	if due := dueAmong(m.panel.store.Drills(), m.panel.now()); due > 0 && label == m.words.Drills.Title {
		return fmt.Sprintf(m.words.Drills.Due, words.Number(due))
	}
	return label
}

func (m *menu) drawList(c *render.Canvas) {
	for row := range m.rows() {
		if link := row - int(mode.Count); link >= 0 {
			drawListRow(c, m.rowArea(row), m.linkLabel(link), 16, row == m.row)
		} else {
			drawListRow(c, m.rowArea(row), m.words.Modes[mode.ID(row).Mode().Name].Title, 20, row == m.row)
		}
	}
	links := m.rowArea(int(mode.Count))
	c.Fill(render.Rect{X: links.X + 22, Y: links.Y - 8, W: links.W - 44, H: 1}, c.Theme.Line)
}

// drawListRow draws a row of a list that stands against a panel, which the chosen one joins.
func drawListRow(c *render.Canvas, r render.Rect, label string, size float64, chosen bool) {
	s := render.Style{Size: size, Color: render.Mix(c.Theme.Quiet, c.Theme.Text, 0.4), MaxWidth: r.W - 32}
	if chosen {
		c.Fill(r, c.Theme.Panel)
		c.Fill(render.Rect{X: r.X, Y: r.Y, W: 4, H: r.H}, c.Theme.Accent)
		s.Color, s.Bold = c.Theme.Text, true
	}
	c.Text(label, r.X+22, r.MidY(), s)
}
