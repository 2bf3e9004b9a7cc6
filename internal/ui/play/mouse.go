package play

import (
	"math"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

const (
	// lowerAfter is how long the right button is held before it soft drops, and no longer turns.
	lowerAfter game.Millis = 250
	// A shaken mouse must stay within the keys that a network match accepts. So each
	// command costs commandCost, time pays that back, and the piece waits while mostOwed is owed.
	commandCost game.Millis = 15
	mostOwed                = 2 * game.Second
)

// Mouse steers a piece by the taps that keys would make, so a replay cannot tell the two apart.
//
// It does nothing until a click in the well takes it up, and any steering key puts it down.
// So it never moves the piece of someone who plays by keys.
type Mouse struct {
	env        *screen.Env
	well, hold render.Rect
	shared     bool // a brush has the main button while the mouse does not steer

	aim       aim
	wheel     widget.Wheel
	nextClick int  // the number of the click after the last that dropped or held
	hasRight  bool // the right button went down while it steered
	pinnedFor int  // the number of the piece that was turned on the stack, and stays there
	owed      game.Millis
}

// aim is the column that the player points at.
type aim struct {
	column int
	seen   bool // the pointer has had a frame
	over   bool // the well's columns, in that frame
	meant  bool // the player has used the mouse, so it does not merely rest where a button was
}

// Place says where the well and the hold box are. Until it is called, the mouse does nothing.
func (m *Mouse) Place(well, hold render.Rect) {
	// A well that moves under a resting pointer must not move the piece.
	if well != m.well {
		m.aim = aim{}
	}
	m.well, m.hold = well, hold
}

// Share leaves the main button to a brush. Only the right one then takes the mouse up, and a click elsewhere puts it down.
func (m *Mouse) Share() {
	m.shared = true
	m.env.Devices.MouseSteers = false
}

// Steers reports whether the piece follows the pointer.
func (m *Mouse) Steers() bool { return m.env.Devices.MouseSteers && m.well.W > 0 }

// TakesClick reports whether a frame has a click that drops or holds.
func (m *Mouse) TakesClick(in *input.Frame) bool {
	return m.Steers() && (widget.Clicked(in, m.dropArea()) || widget.Clicked(in, m.hold))
}

// dropArea is the well and a column more on each side, since a hand overshoots a wall.
func (m *Mouse) dropArea() render.Rect {
	cell := m.well.W / game.Width
	return render.Rect{X: m.well.X - cell, Y: m.well.Y, W: m.well.W + 2*cell, H: m.well.H}
}

// changeHands takes the mouse up or puts it down, and reports whether it was taken up in this frame.
func (m *Mouse) changeHands(in *input.Frame, keys *input.Bindings) (takenUp bool) {
	p, devices := in.Pointer, &m.env.Devices
	switch {
	case m.well.W == 0:
	case !m.env.Settings.Mouse || usesKeys(in, keys) || m.shared && p.Pressed && !m.TakesClick(in):
		devices.MouseSteers = false
	case !devices.MouseSteers && (p.Pressed && !m.shared || p.Right.Pressed) && m.well.Contains(p.X, p.Y):
		devices.MouseSteers = true
		m.hasRight, m.pinnedFor = false, 0
		m.explain()
		return true
	}
	return false
}

func usesKeys(in *input.Frame, keys *input.Bindings) bool {
	for b := range fall.ButtonCount {
		if _, held := keys.Held(in, board.ActionOf(b)); held || keys.Pressed(in, board.ActionOf(b)) {
			return true
		}
	}
	return false
}

func (m *Mouse) explain() {
	if !m.env.Devices.MouseExplained {
		m.env.Devices.MouseExplained = true
		m.env.Say(m.env.Words.Notices.MouseSteers)
	}
}

// steer turns a frame into commands. The click that took the mouse up only brings the piece to the pointer.
func (m *Mouse) steer(side Steerable, in *input.Frame, takenUp bool, out *fall.Events) {
	m.owed = max(m.owed-min(in.Elapsed, MaxSleep), 0)
	g := tapper{side, out, &m.owed}
	g.letGo(fall.Left)
	g.letGo(fall.Right)
	if in.Away {
		g.letGo(fall.SoftDrop)
		return
	}
	m.point(in.Pointer)
	if takenUp {
		m.follow(g)
		return
	}
	// The second half of a double click was meant for the button that began or resumed the game, or for taking the mouse up.
	clicked := m.TakesClick(in) && (in.ClickNumber() == m.nextClick || !in.DoubleClicked())
	if clicked {
		m.nextClick = in.ClickNumber() + 1
	}
	m.hasRight = m.hasRight || in.Pointer.Right.Pressed
	onHold := widget.Clicked(in, m.hold)
	if _, usable := g.Game().Held(); usable && (in.Pointer.MiddlePressed || clicked && onHold) {
		g.tap(fall.Hold)
		m.pinnedFor = 0
	}
	if m.owed < mostOwed || clicked {
		m.follow(g)
		m.turn(g, in)
		m.follow(g)
	}
	m.lower(g, in)
	if clicked && !onHold {
		g.tap(fall.HardDrop)
	}
}

// point follows the pointer's column. One that leaves the well sideways means the wall.
func (m *Mouse) point(p input.Pointer) {
	a := &m.aim
	column := int(math.Floor((p.X - m.well.X) / m.well.W * game.Width))
	inWell := min(max(column, 0), game.Width-1)
	over := column == inWell
	switch {
	case !a.seen:
		a.column = inWell
	case inWell != a.column && (over || a.over && p.Moved):
		a.column, a.meant, m.pinnedFor = inWell, true, 0
	}
	a.seen, a.over = true, over
	a.meant = a.meant || (p.Pressed || p.Right.Pressed || p.Wheel != 0) && m.dropArea().Contains(p.X, p.Y)
}

// follow taps the piece towards the pointer, for as long as it fits.
func (m *Mouse) follow(g tapper) {
	number, stack := pieceNumber(g.Game()), g.Game().Board()
	if !m.aim.meant || m.pinnedFor == number {
		return
	}
	for range game.Width {
		piece, falling := g.Game().Piece()
		if !falling || pieceNumber(g.Game()) != number || pivot(piece) == m.aim.column {
			return
		}
		button, step := fall.Right, 1
		if m.aim.column < pivot(piece) {
			button, step = fall.Left, -1
		}
		if !piece.Moved(step, 0).Fits(&stack) {
			return
		}
		g.tap(button)
	}
}

// pieceNumber counts the falling piece, from 1.
func pieceNumber(g *fall.Game) int { return g.Stats().Pieces + 1 }

// pivot returns the piece's column that goes under the pointer. It is the one that the piece turns round.
func pivot(p fall.Piece) int {
	corner, size := p.Box()
	return min(max(p.At.X+1, corner.X), corner.X+size.X-1)
}

// turn answers the wheel and a right click. A piece that turns on the stack stays where its kick
// puts it until the pointer changes column, or the next step would undo the spin.
func (m *Mouse) turn(g tapper, in *input.Frame) {
	clicked := m.hasRight && in.Pointer.Right.Released && in.SinceRightPress() < lowerAfter
	button := fall.TurnCW
	switch notches := m.wheel.Steps(in, 1); {
	case notches > 0:
		button = fall.TurnCCW
	case notches == 0 && !clicked:
		return
	}
	number, rested := pieceNumber(g.Game()), rests(g.Game())
	before, _ := g.Game().Piece()
	g.tap(button)
	if after, _ := g.Game().Piece(); after != before && (rested || rests(g.Game())) {
		m.pinnedFor = number
	}
}

func rests(g *fall.Game) bool {
	piece, falling := g.Piece()
	ghost, _ := g.Ghost()
	return falling && piece == ghost
}

// lower soft drops while the right button is held.
func (m *Mouse) lower(g tapper, in *input.Frame) {
	switch wanted := m.hasRight && in.Pointer.Right.Held && in.SinceRightPress() >= lowerAfter; {
	case !wanted:
		g.letGo(fall.SoftDrop)
	case !g.Game().IsHeld(fall.SoftDrop):
		g.send(fall.Press(fall.SoftDrop))
	}
}

// tapper gives a game the mouse's commands, and counts their cost.
type tapper struct {
	Steerable
	out  *fall.Events
	owed *game.Millis
}

func (t tapper) send(c fall.Command) {
	t.Apply(c, t.out)
	*t.owed += commandCost
}

func (t tapper) tap(b fall.Button) {
	t.send(fall.Press(b))
	t.letGo(b)
}

func (t tapper) letGo(b fall.Button) {
	if t.Game().IsHeld(b) {
		t.send(fall.Release(b))
	}
}
