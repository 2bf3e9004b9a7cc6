package fall

import "blockfall/game"

// Handling is how held buttons behave: the player's own numbers.
type Handling struct {
	DAS       game.Millis `json:"das"`        // delay before a held direction repeats
	ARR       game.Millis `json:"arr"`        // interval of the repeats; 0 goes to the wall at once
	SoftDrop  int         `json:"soft_drop"`  // times the gravity, or InstantDrop
	DropGuard game.Millis `json:"drop_guard"` // hard drop is ignored this long after a delayed lock

	DASCut game.Millis `json:"das_cut,omitzero"` // a held direction waits this long after a piece appears or turns
	// These turn off what Rules.EarlyKeys allows.
	NoEarlyTurn bool `json:"no_early_turn,omitzero"`
	NoEarlyHold bool `json:"no_early_hold,omitzero"`

	// NoDASCancel lets a direction that the other one interrupted go on where it was, with no new delay.
	NoDASCancel bool `json:"no_das_cancel,omitzero"`
	// SoftDropFirst has an instant soft drop act before each column of a slide, so that the piece falls into gaps.
	SoftDropFirst bool `json:"soft_drop_first,omitzero"`
}

// The limits of Handling.
const (
	MaxDAS       game.Millis = 400
	MaxARR       game.Millis = 100
	MaxDropGuard game.Millis = 300
	MaxDASCut    game.Millis = 300

	MinSoftDrop int = 2
	MaxSoftDrop int = 40
)

// InstantDrop is the Handling.SoftDrop that goes all the way down at once.
const InstantDrop = 0

// DefaultHandling returns the handling that a new player starts with.
func DefaultHandling() Handling {
	return Handling{DAS: 167, ARR: 33, SoftDrop: 20, DropGuard: 130}
}

// keys is the state of the buttons that act for as long as they are held.
type keys struct {
	down [ButtonCount]bool // only ever Left, Right and SoftDrop

	direction int         // -1, 0 or 1: of the newer held direction
	repeatIn  game.Millis // 0 is charged: it moves as soon as it can
	olderIn   game.Millis // the repeatIn of the older held direction, as the newer one interrupted it
	stepsOwed int         // taps between pieces, leftwards below zero, which the next piece makes
	turnOwed  Rotation    // likewise, the sum of the turns
	holdOwed  bool
}

// sideways is the direction of each button that has one.
var sideways = [ButtonCount]int{Left: -1, Right: 1}

func (k *keys) hold(b Button, delay game.Millis) {
	k.down[b] = sideways[b] != 0 || b == SoftDrop
	if sideways[b] == 0 {
		return
	}
	if sideways[b] == -k.direction {
		k.olderIn = k.repeatIn
	}
	k.charge(sideways[b], delay)
}

// release hands over from a released direction to the other one, if that is held.
func (k *keys) release(b Button, h *Handling) {
	k.down[b] = false
	switch {
	case sideways[b] == 0 || sideways[b] != k.direction:
	case !k.down[Left] && !k.down[Right]:
		k.charge(0, h.DAS)
	case h.NoDASCancel:
		k.charge(-k.direction, k.olderIn)
	default:
		k.charge(-k.direction, h.DAS)
	}
}

// charge sets the direction and starts its repeat delay. The delay is at least a
// millisecond, so that a tap moves one cell even with no delay set.
func (k *keys) charge(direction int, delay game.Millis) {
	k.direction = direction
	k.repeatIn = max(delay, 1)
}

// cutDAS makes a held direction wait, so that it does not carry off a piece that has just appeared or turned.
func (g *Game) cutDAS() {
	if g.keys.direction != 0 {
		g.keys.repeatIn = max(g.keys.repeatIn, g.handling.DASCut)
		g.keys.olderIn = max(g.keys.olderIn, g.handling.DASCut)
	}
}

func (k *keys) charged() bool { return k.direction != 0 && k.repeatIn == 0 }

// IsHeld reports whether the game takes a direction or soft drop to be down.
func (g *Game) IsHeld(b Button) bool { return g.keys.down[b] }

func (g *Game) autoRepeat(out *Events) {
	if g.keys.direction == 0 {
		return
	}
	g.keys.repeatIn = max(g.keys.repeatIn-1, 0)
	if !g.keys.charged() || !g.inPlay() {
		return
	}
	if g.handling.ARR > 0 {
		moved := g.shift(g.falling.Moved(g.keys.direction, 0), out)
		if moved {
			g.keys.repeatIn = g.handling.ARR
		}
	}
	g.applyInstantMoves(out)
}

// slideToWall is the instant repeat of ARR 0.
func (g *Game) slideToWall(out *Events) {
	switch {
	case g.handling.ARR != 0 || !g.keys.charged():
	case g.dropsFirst():
		g.slideAlongFloor(out)
	default:
		g.shift(g.falling.slid(&g.board, g.keys.direction, 0), out)
	}
}

// dropsFirst reports whether a soft drop is under way that comes before a slide.
func (g *Game) dropsFirst() bool {
	instant := g.handling.SoftDrop == InstantDrop || g.rowTime() == instantFall
	return g.handling.SoftDropFirst && g.keys.down[SoftDrop] && instant
}

// slideAlongFloor takes the piece down and sideways by turns, until it can go neither way.
func (g *Game) slideAlongFloor(out *Events) {
	for moved := true; moved; {
		for !g.resting() {
			g.descend(out)
		}
		moved = g.shift(g.nextGap(), out)
	}
}

// nextGap returns the piece slid in the held direction until it could fall, or is blocked.
func (g *Game) nextGap() Piece {
	p := g.falling.Piece
	for !p.Moved(0, -1).Fits(&g.board) && p.Moved(g.keys.direction, 0).Fits(&g.board) {
		p = p.Moved(g.keys.direction, 0)
	}
	return p
}
