package home

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// logoTime is how long the logo's letters take to drop in.
const logoTime game.Millis = 700

var stopButton = render.Rect{X: 812, Y: 66, W: 124, H: 22}

// tabLabel names a section's tab. The one after the last is that of Settings.
func (m *Screen) tabLabel(s section) string {
	if s == sectionCount {
		return m.env.Words.Menu.Settings
	}
	return m.env.Words.Menu.Sections[s]
}

func (m *Screen) tabArea(tab section) render.Rect {
	row := render.Rect{X: 350, Y: 28, W: 500, H: 36}
	return widget.TabArea(row, 4, int(tab), int(sectionCount)+1, func(i int) string { return m.tabLabel(section(i)) })
}

func (m *Screen) headerCommands(t *widget.Table) {
	w := m.env.Words
	toSettings := func() { m.env.Go(screen.Settings{}) }
	t.Key(t.Nav(input.Switch), w.Hints.Section, func() {
		m.open((m.section + 1) % sectionCount)
		if m.section == playSection {
			toSettings()
		}
	})
	for s := range sectionCount {
		t.Key(t.Click(m.tabArea(s)), "", func() { m.open(s) })
	}
	t.Key(t.Click(m.tabArea(sectionCount)), "", toSettings)
	t.Add(widget.Command{Icon: widget.FullscreenIcon, Area: render.Rect{X: 858, Y: 30, W: 36, H: 32}}, m.env.ToggleFullscreen)
	t.Add(widget.Command{Key: t.Nav(input.Back), Icon: widget.QuitIcon, Area: render.Rect{X: 900, Y: 30, W: 36, H: 32}}, func() { m.env.Go(screen.AskToQuit{}) })
}

func (m *Screen) drawHeader(c *render.Canvas) {
	w := m.env.Words
	m.drawLogo(c)
	for s := range sectionCount + 1 {
		widget.DrawTab(c, m.tabArea(s), m.tabLabel(s), s == m.section)
	}
	if share, running := m.env.Sessions.Reviewing(); running {
		c.Text(w.Review.Reviewing, stopButton.X-124, stopButton.MidY(), render.Style{Size: widget.TinySize, Color: c.Theme.Quiet, Align: render.End})
		widget.Meter(c, render.Rect{X: stopButton.X - 112, Y: stopButton.MidY() - 2, W: 100, H: 4}, share, c.Theme.Accent)
	}
}

// drawLogo draws the name in the pieces' colours. Its letters drop in one after another.
func (m *Screen) drawLogo(c *render.Canvas) {
	const name = "BLOCKFALL"
	// Bright letters need a dark sky. The plain logo is made of cells, which show on any.
	if c.Theme.Flat || widget.IsDaylight(c) {
		c.Logo(cardsArea.X+140, 46, 8)
		return
	}
	x := cardsArea.X
	for i, kind := range [...]game.Kind{game.Z, game.L, game.O, game.S, game.I, game.J, game.T, game.Z, game.L} {
		left := min(max(1-float64(m.age-game.Millis(45*i))/300, 0), 1)
		if c.Still {
			left = 0
		}
		hue := widget.WithContrast(c, c.Theme.Blocks[kind], 4.8)
		style := render.Style{Size: 48, Color: render.Fade(hue, 1-left), Lettering: render.Blocks}
		width := c.Text(name[i:i+1], x, 46-26*left*left, style)
		x += min(width*5/4, 35)
	}
}
