package main

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/stacker"
	"blockfall/internal/testkit/xdesktop"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/theme"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// smallScreen halves the window's sides. It is for tests that are not about size, since software drawing costs by the pixel.
const smallScreen = "640x440"

// session is the real program in a window, read by its pixels alone.
type session struct {
	*xdesktop.Window
	t     *testing.T
	theme render.Theme
}

func open(t *testing.T, desktop *xdesktop.Desktop, dir string, args ...string) session {
	t.Helper()
	return sessionOf(t, desktop.Open(binary(), append(args, "--data-dir", dir)...))
}

func sessionOf(t *testing.T, w *xdesktop.Window) session {
	t.Helper()
	return session{w, t, theme.Default()}
}

func pixelAt(size image.Point, x, y float64) image.Point {
	return render.NewView(size).ToPixels(render.Rect{X: x, Y: y, W: 1, H: 1}).Min
}

// lookAt reads one area of the layout.
func (s session) lookAt(area render.Rect) xdesktop.Picture {
	return s.LookAt(func(size image.Point) image.Rectangle { return render.NewView(size).ToPixels(area) })
}

func (s session) sees(c render.Color, area render.Rect) bool {
	p := s.lookAt(area)
	return p.Has(c, render.NewView(p.Size).ToPixels(area))
}

var everywhere = render.Rect{W: render.Width, H: render.Height}

// paused looks for the top of the pause menu: a long line of the lit colour, with black under it.
func (s session) paused() bool {
	const step, length = 8, 12 // in pixels, and in steps
	p := s.Look()
	for y := range p.Size.Y - 1 {
		run := 0
		for x := 0; x < p.Size.X; x += step {
			run++
			if p.At(image.Pt(x, y)) != s.theme.Lit || p.At(image.Pt(x, y+1)) != render.Hex(0) {
				run = 0
			}
			if run == length {
				return true
			}
		}
	}
	return false
}

func (s session) over() bool { return s.sees(widget.OverTone.Color(), everywhere) }

// awaitBronze waits for the bar that a medal puts over a board, in place of GAME OVER.
func (s session) awaitBronze(over render.Rect) {
	s.t.Helper()
	bar := board.BarOver(over)
	s.Await("a bronze medal", func() bool { return s.sees(render.Hex(0xdb8f57), render.Rect{X: bar.X + 4, Y: bar.Y + 1, W: 1, H: 1}) })
	if s.over() {
		s.t.Error("GAME OVER shows beside the medal")
	}
}

// readable returns the colour of a callout in a piece's hue.
func (s session) readable(kind game.Kind) render.Color {
	c := render.Canvas{Look: render.Look{Theme: s.theme}}
	return widget.Readable(&c, s.theme.Blocks[kind])
}

// The buttons by which the screens are known.
var (
	playButton     = render.Rect{X: 48, Y: 590, W: 152, H: 58}  // the least of it
	continueButton = render.Rect{X: 324, Y: 308, W: 152, H: 44} // after a game of Classic
	saveNameButton = render.Rect{X: 328, Y: 392, W: 304, H: 44}
	againButton    = render.Rect{X: 48, Y: 604, W: 200, H: 54}
	quitButton     = render.Rect{X: 232, Y: 416, W: 242, H: 46}
	stayButton     = render.Rect{X: 486, Y: 416, W: 242, H: 46}
)

// isLit looks at two corners of a button's face, so that no block or confetti passes for it.
func (s session) isLit(button render.Rect) bool {
	p := s.lookAt(button)
	first := p.At(pixelAt(p.Size, button.X+4, button.Y+4))
	last := p.At(pixelAt(p.Size, button.Right()-4, button.Bottom()-7))
	return first == s.theme.Lit && last == s.theme.Lit
}

func (s session) awaitLit(what string, button render.Rect) {
	s.t.Helper()
	s.Await(what, func() bool { return s.isLit(button) })
}

func (s session) awaitMenu() { s.t.Helper(); s.awaitLit("the menu", playButton) }

// cardOf returns the area of a mode's card in the menu's first section.
func cardOf(id mode.ID) render.Rect {
	cards := []mode.ID{mode.Classic, mode.Puzzle, mode.Marathon, mode.Sprint, mode.Ultra, mode.Dig, mode.Zen, mode.Versus}
	i := slices.Index(cards, id)
	return render.Rect{X: 24 + 232*float64(i%4), Y: 92 + 166*float64(i/4), W: 216, H: 150}
}

// awaitCard waits for the menu, with the lit edge round a mode's card.
func (s session) awaitCard(id mode.ID) {
	s.t.Helper()
	s.awaitMenu()
	card := cardOf(id)
	edge := render.Rect{X: card.X - 3, Y: card.MidY(), W: 3, H: 1}
	glow := render.Mix(s.theme.Blocks[id.Look().Hue], s.theme.Text, 0.45)
	s.Await("the card of "+id.Name(), func() bool { return s.sees(glow, edge) })
}

// awaitListening waits for the menu to answer keys. Before that, Ebitengine is
// still setting the window's first size.
func (s session) awaitListening() {
	s.t.Helper()
	s.awaitMenu()
	s.Do("key Right")
	s.awaitCard(mode.Puzzle)
}

// openNameField goes on from the end of a ranked game of Classic.
func (s session) openNameField() {
	s.t.Helper()
	s.awaitLit("the way on", continueButton)
	s.Do("key Return")
	s.awaitLit("the name field", saveNameButton)
}

func (s session) awaitResult() { s.t.Helper(); s.awaitLit("the result", againButton) }

// fillsWindow reports whether the sky reaches the corners: the backdrop above, and one skyline below.
func (s session) fillsWindow(p xdesktop.Picture) bool {
	last := p.Size.Sub(image.Pt(1, 1))
	ground := p.At(last)
	// Whatever its hue, the skyline is almost as dark as the backdrop.
	isSkyline := ground != render.Hex(0) && render.Contrast(ground, s.theme.Backdrop) < 1.1
	return isSkyline && p.At(image.Pt(0, last.Y)) == ground && p.At(image.Pt(last.X, 0)) == s.theme.Backdrop
}

func (s session) awaitSize(size image.Point) {
	s.t.Helper()
	var p xdesktop.Picture
	defer func() {
		if p.Size != size {
			s.t.Log("the window was last", p.Size)
		}
	}()
	s.Await(fmt.Sprint("a window of ", size), func() bool {
		p = s.Look()
		return p.Size == size && s.fillsWindow(p)
	})
}

// mirror plays a game in the window and in the engine side by side. After each
// key it waits for the window to show the engine's stack and ghost, so it works
// at any speed of machine.
type mirror struct {
	session
	game  fall.Game
	floor float64 // the well's lower edge, in layout units
	keys  map[fall.Button]xdesktop.KeyCode
}

func defaultKeys() map[fall.Button]xdesktop.KeyCode {
	return map[fall.Button]xdesktop.KeyCode{
		fall.Left: xdesktop.KeyLeft, fall.Right: xdesktop.KeyRight, fall.TurnCW: xdesktop.KeyUp, fall.TurnCCW: xdesktop.KeyZ,
		fall.SoftDrop: xdesktop.KeyDown, fall.HardDrop: xdesktop.KeySpace, fall.Hold: xdesktop.KeyC,
	}
}

// burst presses keys without looking, for a piece whose lock delay is running.
func (m *mirror) burst(buttons ...fall.Button) {
	m.t.Helper()
	for _, b := range buttons {
		for _, down := range []bool{true, false} {
			m.Key(m.keys[b], down)
			time.Sleep(75 * time.Millisecond)
		}
	}
	stacker.Tap(&m.game, nil, buttons...)
}

func (m *mirror) tap(buttons ...fall.Button) {
	m.t.Helper()
	for _, b := range buttons {
		m.Tap(m.keys[b])
		stacker.Tap(&m.game, nil, b)
		for _, falling := m.game.Piece(); !falling && m.game.Phase() == game.Playing; _, falling = m.game.Piece() {
			m.game.Advance(1, nil)
		}
		m.awaitSame()
	}
}

func (m *mirror) awaitSame() {
	m.t.Helper()
	m.Await(m.wanted(), m.isSame)
}

// awaitStart is awaitSame for a game's first picture, which on a busy machine may take so long that the game pauses.
func (m *mirror) awaitStart() {
	m.t.Helper()
	m.Await(m.wanted(), func() bool {
		m.resumeIfStalled()
		return m.isSame()
	})
}

func (m *mirror) wanted() string {
	ghost, _ := m.game.Ghost()
	stack := m.game.Board()
	return fmt.Sprintf("%+v on\n%s", ghost, &stack)
}

func (m *mirror) isSame() bool {
	ghost, falling := m.game.Ghost()
	if !falling {
		return true
	}
	stack := m.game.Board()
	height := 30 * float64(max(stack.Top(), ghost.At.Y+4))
	p := m.lookAt(render.Rect{X: 330, Y: m.floor - height, W: 300, H: height})
	at := func(cell game.Point) render.Color {
		return p.At(pixelAt(p.Size, 345+30*float64(cell.X), m.floor-15-30*float64(cell.Y)))
	}
	for i := range game.Width * stack.Top() {
		cell := game.Point{X: i % game.Width, Y: i / game.Width}
		if kind := stack.At(cell); kind != game.Empty && at(cell) != m.theme.Blocks[kind] {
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
}
