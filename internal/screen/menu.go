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
	var links []ui.Button
	if saved, ok := s.Saved(store.TakenOverSlot); ok {
		links = append(links, ui.Button{Label: w.Menu.ContinueTakenOver, Do: func() { routes.resume(saved) }})
	}
	return &menu{
		keys: keys, words: w, row: int(last),
		panel: modePanel{store: s, words: w, routes: routes, now: now, mode: last},
		links: append(links,
			ui.Button{Label: w.Drills.Title, Do: routes.drills},
			ui.Button{Label: w.Progress.Title, Do: routes.progress},
			ui.Button{Label: w.Menu.Settings, Do: routes.settings},
			ui.Button{Label: w.Menu.Quit, Do: routes.quit}),
	}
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
	ui.Hints(c, append(hints, ui.Hint{Key: m.keys.ActionLabel(input.Fullscreen), Does: w.Fullscreen})...)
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
		r := m.rowArea(row)
		var label string
		s := render.Style{Size: 16, Color: c.Theme.Quiet, MaxWidth: r.W - 32}
		if link := row - int(mode.Count); link >= 0 {
			label = m.linkLabel(link)
		} else {
			label = m.words.Modes[mode.ID(row).Mode().Name].Title
			s.Size, s.Color = 20, render.Mix(c.Theme.Quiet, c.Theme.Text, 0.5)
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
