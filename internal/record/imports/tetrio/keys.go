package tetrio

import (
	"fmt"
	"math"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/imports/script"
)

// keys is the state of the player's keys.
type keys struct {
	down    [fall.ButtonCount]bool
	active  fall.Button                  // the direction pressed last
	repeats [fall.ButtonCount]autoRepeat // of the two directions
	atWall  bool                         // the last shift was blocked
	guard   int                          // stretches of time for which a hard drop is still ignored
}

// autoRepeat is how near a held direction is to its next shift, in frames.
type autoRepeat struct{ charge, repeat float64 }

var buttons = map[string]fall.Button{
	"moveLeft": fall.Left, "moveRight": fall.Right, "softDrop": fall.SoftDrop, "hardDrop": fall.HardDrop,
	"rotateCW": fall.TurnCW, "rotateCCW": fall.TurnCCW, "rotate180": fall.TurnHalf, "hold": fall.Hold,
}

func (p *player) takeKey(e keyEvent, down bool) error {
	if e.Subframe > 1 {
		return fmt.Errorf("%w: a key in frame %d comes after that frame's end", script.ErrDamaged, p.frame)
	}
	if e.Subframe > p.subframe {
		p.passTo(e.Subframe)
	}
	button, known := buttons[e.Key]
	if !known || p.over {
		return nil
	}
	p.keys.down[button] = down
	if down {
		p.press(button, e.Hoisted.IsOn())
	} else if button == fall.Left || button == fall.Right {
		p.releaseDirection(button)
	}
	return nil
}

func (p *player) press(button fall.Button, beforeStart bool) {
	p.steps.Press(button)
	switch button {
	case fall.Left, fall.Right:
		p.pressDirection(button, beforeStart)
	case fall.TurnCW, fall.TurnCCW, fall.TurnHalf:
		p.turn(p.turnOf(button))
	case fall.Hold:
		p.hold()
	case fall.HardDrop:
		p.hardDrop()
	default:
	}
}

// turnOf returns how far a turn key turns, which is not at all if the rules forbid it.
func (p *player) turnOf(button fall.Button) fall.Rotation {
	switch {
	case button == fall.TurnCW:
		return fall.Clockwise
	case button == fall.TurnCCW:
		return fall.Anticlockwise
	case p.halfTurn:
		return fall.HalfTurn
	default:
		return 0
	}
}

// heldTurn returns the sum of the turn keys that are down.
func (p *player) heldTurn() (sum fall.Rotation) {
	for _, button := range []fall.Button{fall.TurnCW, fall.TurnCCW, fall.TurnHalf} {
		if p.keys.down[button] {
			sum = sum.Plus(p.turnOf(button))
		}
	}
	return sum
}

func (p *player) pressDirection(direction fall.Button, beforeStart bool) {
	r := &p.keys.repeats[direction]
	*r = autoRepeat{repeat: p.handling.arr}
	if beforeStart {
		r.charge = p.handling.das - p.handling.dasCut
	}
	p.keys.active = direction
	p.shift()
}

func (p *player) releaseDirection(direction fall.Button) {
	p.keys.repeats[direction].charge = 0
	other := fall.Left + fall.Right - direction
	if p.keys.down[other] {
		p.keys.active = other
	}
	if p.handling.cancel {
		p.keys.repeats[other] = autoRepeat{repeat: p.handling.arr}
	}
}

// autoShift repeats the active direction for a span of time.
func (p *player) autoShift(span float64) {
	if !p.keys.down[p.keys.active] {
		return
	}
	h, r := &p.handling, &p.keys.repeats[p.keys.active]
	charged := max(0, span-max(0, h.das-r.charge))
	r.charge = min(r.charge+span, h.das)
	if r.charge < h.das {
		return
	}
	r.repeat += charged
	if r.repeat < h.arr {
		return
	}
	shifts := float64(game.Width)
	if h.arr > 0 {
		shifts = min(math.Floor(r.repeat/h.arr), maxFrames)
	}
	r.repeat -= float64(shifts * h.arr)
	// Within the well's width a shift is blocked, and more would change nothing.
	for range int(min(shifts, game.Width)) {
		p.shift()
	}
}

// cutDAS makes a direction that is held against a wall wait, after a turn or a spawn.
func (p *player) cutDAS() {
	h := &p.handling
	if !p.keys.atWall || h.dasCut == 0 {
		return
	}
	for _, r := range []*autoRepeat{&p.keys.repeats[fall.Left], &p.keys.repeats[fall.Right]} {
		r.charge = min(r.charge, h.das-h.dasCut)
		r.repeat = h.arr
	}
}

func (p *player) softDropping() bool { return p.keys.down[fall.SoftDrop] }
