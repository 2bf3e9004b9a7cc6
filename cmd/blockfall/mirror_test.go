package main

import (
	"fmt"
	"image"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/stacker"
	"blockfall/internal/testkit/xdesktop"
	"blockfall/render"
)

// mirror plays a game in the window and in the engine side by side. After each
// key it waits for the window to show the engine's stack and ghost, so it works
// at any speed of machine.
type mirror struct {
	session
	game fall.Game
	well area
	keys map[fall.Button]xdesktop.KeyCode
}

func newMirror(s session, setup fall.Setup) *mirror {
	m := &mirror{session: s, game: fall.New(setup), keys: defaultKeys()}
	m.well = wellOf(&m.game)
	return m
}

// seventh returns the game that a mode starts with --seed 7.
func seventh(id mode.ID) fall.Setup { return id.Default().Setup(7, fall.DefaultHandling(), fall.SRS) }

// mirrorOf follows a game that was started with --seed 7, from its first picture.
func mirrorOf(s session, id mode.ID) *mirror {
	m := newMirror(s, seventh(id))
	m.awaitStart()
	return m
}

func classicMirror(s session) *mirror { return mirrorOf(s, mode.Classic) }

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
	var origin image.Point // the middle of the lowest cell on the left
	var side int
	p := m.LookAt(m.well.part(func(well image.Rectangle) image.Rectangle {
		side = well.Dx() / game.Width
		origin = image.Pt(well.Min.X+side/2, well.Max.Y-side/2)
		well.Min.Y = well.Max.Y - side*max(stack.Top(), ghost.At.Y+4)
		return well
	}))
	at := func(cell game.Point) render.Color { return p.At(origin.Add(image.Pt(side*cell.X, -side*cell.Y))) }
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
