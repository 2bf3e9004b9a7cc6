package placing

import (
	"math"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/input"
)

const (
	// snapReach, in cells each way, is more than rounding needs, so a near miss
	// snaps, but a drop that is well onto a taken place does not.
	snapReach = 0.7
	// glideTime is how long a piece takes to leave or regain its slot.
	glideTime game.Millis = 130
	// doubleClick is how soon after the first a second click on a slot is ignored.
	doubleClick game.Millis = 400
)

// centreOf returns the middle of a shape that lies on the board, in cells from its lower left corner.
func centreOf(s place.Shape, at game.Point) (x, y float64) {
	size := s.Size()
	return float64(at.X) + float64(size.X)/2, float64(at.Y) + float64(size.Y)/2
}

// onPage converts a point from the board's cells to layout units.
func onPage(at *Places, x, y float64) (pageX, pageY float64) {
	return at.Board.X + x*at.Cell(), at.Board.Bottom() - y*at.Cell()
}

// nearest returns the closest move of a slot's piece to a point, within so many
// cells.
func nearest(g *place.Game, slot int, x, y, reach float64) (best place.Move, found bool) {
	least := math.Inf(1)
	for i := range place.Size * place.Size {
		m := place.Move{Slot: slot, At: game.Point{X: i % place.Size, Y: i / place.Size}}
		mx, my := centreOf(g.Tray()[slot].Shape, m.At)
		dx, dy := math.Abs(mx-x), math.Abs(my-y)
		if distance := math.Hypot(dx, dy); max(dx, dy) < reach && distance < least {
			if _, fits := g.Preview(m); fits {
				best, found = m, true
				least = distance
			}
		}
	}
	return best, found
}

// grip is how a piece is held.
type grip uint8

const (
	emptyHand grip = iota
	returning      // let go, and on its way back to the tray
	pressed        // by a button that has not left the slot yet: a click or a drag
	dragged
	carried // after a click, until the next
	steered // by the keyboard
)

// hand turns gestures into moves.
type hand struct {
	grip grip
	slot int
	x, y float64     // of the piece's middle, in the board's cells
	at   game.Point  // where the keyboard has it
	age  game.Millis // since it was picked up or let go
}

func newHand(board game.Point) hand { return hand{x: float64(board.X) / 2, y: float64(board.Y) / 2} }

func (h *hand) holding() bool { return h.grip > returning }

func (h *hand) moving() bool { return h.grip != emptyHand && h.grip != steered && h.age < glideTime }

func (h *hand) putBack() {
	if h.holding() {
		h.grip = returning
		h.age = 0
	}
}

// target returns the move that letting go would make, if there is one.
func (h *hand) target(g *place.Game) (place.Move, bool) {
	if !h.holding() {
		return place.Move{}, false
	}
	return nearest(g, h.slot, h.x, h.y, snapReach)
}

// update returns the move that the frame completes, if it does.
func (h *hand) update(in *input.Frame, at *Places, g *place.Game, advice []place.Move) (place.Move, bool) {
	letGo := h.point(in.Pointer, at, g)
	if !letGo {
		letGo = h.steer(in, g, advice)
	}
	if !letGo {
		return place.Move{}, false
	}
	m, fits := h.target(g)
	if fits {
		h.grip = emptyHand
	} else if h.grip != steered {
		h.putBack()
	}
	return m, fits
}

// point follows the mouse, and reports when it lets the piece go.
func (h *hand) point(p input.Pointer, at *Places, g *place.Game) (letGo bool) {
	x, y := (p.X-at.Board.X)/at.Cell(), (at.Board.Bottom()-p.Y)/at.Cell()
	if p.Pressed && h.grip == carried && h.age < doubleClick && at.Slots[h.slot].Contains(p.X, p.Y) {
		h.grip = pressed
	} else if p.Pressed {
		for slot := range place.Slots {
			if at.Slots[slot].Contains(p.X, p.Y) && g.Tray()[slot].Shape != 0 && (h.grip != carried || h.slot != slot) {
				*h = hand{grip: pressed, slot: slot, x: x, y: y}
			}
		}
	}
	switch h.grip {
	case pressed:
		h.x, h.y = x, y
		if !at.Slots[h.slot].Contains(p.X, p.Y) {
			h.grip = dragged
			return !p.Held
		}
		if !p.Held {
			h.grip = carried
		}
		return false
	case dragged:
		h.x, h.y = x, y
		return !p.Held
	case carried:
		h.x, h.y = x, y
		return p.Pressed
	case steered:
		if p.Pressed {
			h.grip = carried
			h.x, h.y = x, y
		}
		return p.Pressed
	default:
		return false
	}
}

// steer follows the keyboard, and reports when it places the piece.
func (h *hand) steer(in *input.Frame, g *place.Game, advice []place.Move) (letGo bool) {
	for slot, key := range [place.Slots]input.Nav{input.Slot1, input.Slot2, input.Slot3} {
		if in.Nav(key) && g.Tray()[slot].Shape != 0 {
			h.pick(g, slot, advice)
		}
	}
	step := game.Point{X: in.Axis(input.Left, input.Right), Y: in.Axis(input.Down, input.Up)}
	stepped := step != game.Point{}
	switch {
	case !h.holding() && (stepped || in.Nav(input.Confirm) || in.Nav(input.Switch)):
		first := nextWithRoom(g, 0)
		if len(advice) > 0 {
			first = advice[0].Slot
		}
		h.pick(g, first, advice)
		return false
	case in.Nav(input.Switch):
		h.pick(g, nextWithRoom(g, h.slot+1), advice)
	case stepped && h.grip == steered:
		h.moveTo(g, h.at.Add(step))
	case stepped:
		h.pick(g, h.slot, advice)
	}
	return in.Nav(input.Confirm)
}

func nextWithRoom(g *place.Game, from int) int {
	for i := range place.Slots {
		if slot := (from + i) % place.Slots; g.HasRoom(slot) {
			return slot
		}
	}
	return 0
}

// pick takes a piece by keyboard, to the advised place or else the free one
// nearest to where the hand last was.
func (h *hand) pick(g *place.Game, slot int, advice []place.Move) {
	h.grip, h.slot = steered, slot
	if len(advice) > 0 && advice[0].Slot == slot {
		h.at = advice[0].At
	} else if m, found := nearest(g, slot, h.x, h.y, math.Inf(1)); found {
		h.at = m.At
	}
	h.moveTo(g, h.at)
}

func (h *hand) moveTo(g *place.Game, at game.Point) {
	shape := g.Tray()[h.slot].Shape
	last := g.Size().Sub(shape.Size())
	h.at = game.Point{X: max(min(at.X, last.X), 0), Y: max(min(at.Y, last.Y), 0)}
	h.x, h.y = centreOf(shape, h.at)
}
