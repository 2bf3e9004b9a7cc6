package home

import (
	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// logoTime is how long the logo's letters take to drop in.
const logoTime game.Millis = 700

// tabLabel names a section's tab. The one after the last is that of Settings.
func (m *Screen) tabLabel(s section) string {
	if s == sectionCount {
		return m.env.Words.Menu.Settings
	}
	return m.env.Words.Menu.Sections[s]
}

func (m *Screen) tabArea(tab section) render.Rect {
	return widget.TabArea(m.places().tabs, 3, int(tab), int(sectionCount)+1, func(i int) string { return m.tabLabel(section(i)) })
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
	t.Add(widget.Command{Icon: widget.FullscreenIcon, Area: m.places().fullscreen}, m.env.ToggleFullscreen)
	t.Add(widget.Command{Key: t.Nav(input.Back), Icon: widget.QuitIcon, Area: m.places().quit}, func() { m.env.Go(screen.AskToQuit{}) })
}

func (m *Screen) drawHeader(c *render.Canvas) {
	page, at := m.env.Page, m.places()
	widget.Strip(c, page.Header())
	if page.Tall {
		widget.Strip(c, layout.Bottom(page.Rect, page.H-at.tabs.Y))
	}
	m.drawLogo(c, at.logo)
	if stars, room := m.env.Profile.JourneyStars(), layout.In(at.stars, layout.Hair); stars > 0 && room.W > 0 {
		emblem.DrawStar(c, room.CutLeft(24), true)
		widget.Line(c, c.Format("%d", stars), room.Rect, widget.Strong(c, widget.BodySize))
	}
	for s := range sectionCount + 1 {
		widget.DrawTab(c, m.tabArea(s), m.tabLabel(s), s == m.section)
	}
}

// reviewStrip returns the place that tells of reviews in the background. It hangs from the header.
func (m *Screen) reviewStrip() render.Rect {
	strip := layout.Right(layout.Bottom(m.env.Page.Within(m.env.Page.Header()), 24), 380)
	strip.Y += layout.Pad
	return strip
}

func (m *Screen) drawReviewing(c *render.Canvas) {
	share, running := m.env.Sessions.Reviewing()
	if !running {
		return
	}
	widget.Panel(c, m.reviewStrip())
	room := layout.In(layout.Inset(m.reviewStrip(), layout.Tight, 0), layout.Tight)
	room.CutRight(124)
	widget.Meter(c, layout.Centred(room.CutRight(72), 72, layout.Hair), share, c.Theme.Accent)
	widget.Line(c, m.env.Words.Review.Reviewing, room.Rect, widget.Quiet(c, widget.TinySize))
}

// drawLogo draws the name in the pieces' colours. Its letters drop in one after another.
func (m *Screen) drawLogo(c *render.Canvas, area render.Rect) {
	const name, cells = "BLOCKFALL", 45
	area.W = min(area.W-layout.Tight, 290)
	cell := m.env.Page.Cell(min(area.W/cells, area.H/9))
	// Bright letters need a dark sky. The plain logo is made of cells, which show on any.
	if c.Theme.Flat || widget.IsDaylight(c) {
		c.Logo(area.MidX(), area.MidY(), m.env.Page.Cell(area.W/35))
		return
	}
	x := area.X
	for i, kind := range [...]game.Kind{game.Z, game.L, game.O, game.S, game.I, game.J, game.T, game.Z, game.L} {
		left := min(max(1-float64(m.age-game.Millis(45*i))/300, 0), 1)
		if c.Still {
			left = 0
		}
		hue := widget.WithContrast(c, c.Theme.Blocks[kind], 4.8)
		style := render.Style{Size: 7 * cell, Color: render.Fade(hue, 1-left), Lettering: render.Blocks}
		c.Text(name[i:i+1], x, area.MidY()-layout.Tight*left*left, style)
		x += 5 * cell
	}
}
