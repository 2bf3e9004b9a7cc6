// Package home is the first screen: a list of modes and links, and a panel for the chosen mode.
package home

import (
	"fmt"

	"blockfall/input"
	"blockfall/internal/mode"
	"blockfall/internal/screen"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

var (
	menuPanel  = render.Rect{X: 360, Y: 184, W: 480, H: 480}
	stopButton = render.Rect{X: 716, Y: 150, W: 124, H: 28}
)

const modeRows = int(mode.Count)

// Screen is the menu.
type Screen struct {
	env   *screen.Env
	panel modePanel
	row   int // the modes come first, then the links
}

// New opens the menu on the mode that was played last.
func New(env *screen.Env) *Screen {
	last := env.Settings.Mode
	return &Screen{env: env, row: int(last), panel: modePanel{env: env, mode: last}}
}

// links returns the rows under the modes.
func (m *Screen) links() (links []screen.Choice) {
	w := m.env.Words
	if saved, ok := m.env.Store.Saved(store.TakenOverSlot); ok {
		links = append(links, screen.Choice{Label: w.Menu.ContinueTakenOver, Route: screen.Resume{Save: saved}})
	}
	drills := w.Drills.Title
	if due := m.env.Sessions.DrillsDue(); due > 0 {
		drills = fmt.Sprintf(w.Drills.Due, words.Number(due))
	}
	return append(links,
		screen.Choice{Label: w.Menu.Guide, Route: screen.Guide{Mode: m.panel.mode}},
		screen.Choice{Label: drills, Route: screen.Drills{}},
		screen.Choice{Label: w.Progress.Title, Route: screen.Progress{}},
		screen.Choice{Label: w.Menu.Settings, Route: screen.Settings{}},
		screen.Choice{Label: w.Menu.Quit, Route: screen.Quit{}})
}

func (m *Screen) onLink() bool { return m.row >= modeRows }

// rowArea returns the place of one of so many rows. The modes are at the top of the list and the links at its bottom.
func rowArea(row, rows int) render.Rect {
	const pitch = 306.0 / float64(modeRows)
	r := render.Rect{X: 120, Y: menuPanel.Y + pitch*float64(row), W: menuPanel.X - 120, H: pitch}
	if row >= modeRows {
		r.H = 26
		r.Y = menuPanel.Bottom() - r.H*float64(rows-row)
	}
	return r
}

func (m *Screen) choose(row int) {
	m.row = row
	if !m.onLink() && mode.ID(row) != m.panel.mode {
		m.panel.mode = mode.ID(row)
		m.panel.option = 0
	}
}

// Update gives the focus back to the panel when the mouse comes to it.
func (m *Screen) Update(in *input.Frame) {
	if m.onLink() && ui.Pointed(in, menuPanel) {
		m.row = int(m.panel.mode)
	}
}

// Commands lists the ways through the list, and then those of the link or the panel.
func (m *Screen) Commands(t *ui.Table) {
	w, links := &m.env.Words.Hints, m.links()
	rows := modeRows + len(links)
	t.Step(t.Axis(input.Up, input.Down), w.Choose, func(by int) { m.choose(ui.Wrap(m.row, by, rows)) })
	t.Key(t.Nav(input.Back), "", func() { m.choose(rows - 1) })
	open := func() { m.env.Go(links[min(m.row, rows-1)-modeRows].Route) }
	for row := range rows {
		t.Key(t.Click(rowArea(row, rows)), "", func() {
			m.choose(row)
			if m.onLink() {
				open()
			}
		})
	}
	if m.onLink() {
		t.Key(t.Nav(input.Confirm), w.Select, open)
	}
	m.panel.commands(t, !m.onLink())
	if _, running := m.env.Sessions.Reviewing(); running {
		t.KeyButton(stopButton, m.env.Words.Review.Stop, t.Nav(input.Erase), m.env.Sessions.StopReviews)
	}
	t.Key(t.Nav(input.Help), w.Help, func() { m.env.Go(screen.Guide{Mode: m.panel.mode}) })
	t.Hint(t.Keys.ActionLabel(input.Fullscreen), w.Fullscreen)
}

// Needs asks for nothing. The window's heartbeat is enough to show how a review gets on.
func (m *Screen) Needs() screen.Needs { return screen.Needs{Sleep: screen.Still} }

// Close has nothing to end.
func (m *Screen) Close() {}

// Draw draws the logo, the list and the panel.
func (m *Screen) Draw(c *render.Canvas, commands *ui.Table) {
	c.Logo(render.Width/2, 94, 18)
	links := m.links()
	rows := modeRows + len(links)
	for id := range mode.Count {
		ui.DrawTabRow(c, rowArea(int(id), rows), m.env.ModeTitle(id), 20, int(id) == m.row)
	}
	for i, link := range links {
		ui.DrawTabRow(c, rowArea(modeRows+i, rows), link.Label, 16, modeRows+i == m.row)
	}
	first := rowArea(modeRows, rows)
	c.Fill(render.Rect{X: first.X + 22, Y: first.Y - 8, W: first.W - 44, H: 1}, c.Theme.Line)
	m.panel.draw(c, !m.onLink())
	if share, running := m.env.Sessions.Reviewing(); running {
		c.Text(m.env.Words.Review.Reviewing, menuPanel.X, stopButton.MidY(), render.Style{Size: 14, Color: c.Theme.Quiet})
		ui.Meter(c, render.Rect{X: menuPanel.X + 170, Y: stopButton.MidY() - 2, W: 170, H: 4}, share, c.Theme.Accent)
	}
	commands.Draw(c)
}
