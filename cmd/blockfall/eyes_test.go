package main

import (
	"fmt"
	"image"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/stacker"
	"blockfall/internal/theme"
	"blockfall/internal/ui"
	"blockfall/internal/xtest"
	"blockfall/render"
)

// session is the real program in a window, read by its pixels alone.
type session struct {
	*xtest.Window
	t     *testing.T
	theme render.Theme
}

func open(t *testing.T, desktop *xtest.Desktop, dir string, args ...string) session {
	t.Helper()
	return sessionOf(t, desktop.Open(binary(), append(args, "--data-dir", dir)...))
}

func sessionOf(t *testing.T, w *xtest.Window) session {
	t.Helper()
	return session{w, t, theme.Default()}
}

func pixelAt(size image.Point, x, y float64) image.Point {
	return render.NewView(size).ToPixels(render.Rect{X: x, Y: y, W: 1, H: 1}).Min
}

func (s session) sees(c render.Color, area render.Rect) bool {
	p := s.Look()
	return p.Has(c, render.NewView(p.Size).ToPixels(area))
}

var everywhere = render.Rect{W: render.Width, H: render.Height}

func (s session) paused() bool { return s.sees(ui.PausedTone.Color(), everywhere) }

func (s session) over() bool { return s.sees(ui.OverTone.Color(), everywhere) }

// awaitAccent waits for a lit button at a point.
func (s session) awaitAccent(what string, x, y float64) {
	s.t.Helper()
	s.Await(what, func() bool { return s.sees(s.theme.Accent, render.Rect{X: x, Y: y, W: 1, H: 1}) })
}

func (s session) awaitMenu() { s.t.Helper(); s.awaitAccent("the menu", 122, 200) }

// awaitListening waits for the menu to answer keys. Before that, Ebitengine is
// still setting the window's first size.
func (s session) awaitListening() {
	s.t.Helper()
	s.awaitMenu()
	s.Do("key Down")
	s.awaitAccent("the second mode", 122, 235)
}

func (s session) awaitResult() { s.t.Helper(); s.awaitAccent("the result", 130, 640) }

func (s session) awaitSize(size image.Point) {
	s.t.Helper()
	var p xtest.Picture
	defer func() {
		if p.Size != size {
			s.t.Log("the window was last", p.Size)
		}
	}()
	s.Await(fmt.Sprint("a window of ", size), func() bool {
		p = s.Look()
		return p.Size == size && p.At(size.Sub(image.Pt(1, 1))) == s.theme.Backdrop
	})
}

// mirror plays a game in the window and in the engine side by side. After each
// key it waits for the window to show the engine's stack and ghost, so it works
// at any speed of machine.
type mirror struct {
	session
	game  fall.Game
	floor float64 // the well's lower edge, in layout units
	keys  map[fall.Button]string
}

func defaultKeys() map[fall.Button]string {
	return map[fall.Button]string{
		fall.Left: "Left", fall.Right: "Right", fall.TurnCW: "Up", fall.TurnCCW: "z",
		fall.SoftDrop: "Down", fall.HardDrop: "space", fall.Hold: "c",
	}
}

// burst presses keys without looking, for a piece whose lock delay is running.
func (m *mirror) burst(buttons ...fall.Button) {
	m.t.Helper()
	command := "key --delay 150"
	for _, b := range buttons {
		command += " " + m.keys[b]
	}
	m.Do(command)
	stacker.Tap(&m.game, nil, buttons...)
}

func (m *mirror) tap(buttons ...fall.Button) {
	m.t.Helper()
	for _, b := range buttons {
		m.Do("key --delay 0 " + m.keys[b])
		stacker.Tap(&m.game, nil, b)
		for _, falling := m.game.Piece(); !falling && m.game.Phase() == game.Playing; _, falling = m.game.Piece() {
			m.game.Advance(1, nil)
		}
		m.awaitSame()
	}
}

func (m *mirror) awaitSame() {
	m.t.Helper()
	ghost, falling := m.game.Ghost()
	if !falling {
		return
	}
	board := m.game.Board()
	m.Await(fmt.Sprintf("%+v on\n%s", ghost, &board), func() bool {
		p := m.Look()
		at := func(cell game.Point) render.Color {
			return p.At(pixelAt(p.Size, 345+30*float64(cell.X), m.floor-15-30*float64(cell.Y)))
		}
		for i := range game.Width * board.Top() {
			cell := game.Point{X: i % game.Width, Y: i / game.Width}
			if kind := board.At(cell); kind != game.Empty && at(cell) != m.theme.Blocks[kind] {
				return false
			}
		}
		solid := m.theme.Blocks[ghost.Kind]
		for cell := range ghost.Shape().Cells() {
			if c := at(ghost.At.Add(cell)); c != solid && c != render.Mix(m.theme.Well, solid, 0.25) {
				return false
			}
		}
		return true
	})
}
