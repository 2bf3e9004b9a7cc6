package fall

import "blockfall/game"

// Button is one of the player's controls.
type Button uint8

// The buttons, in the order in which those of one frame are applied.
const (
	Hold Button = iota
	TurnCW
	TurnCCW
	TurnHalf
	Left
	Right
	SoftDrop
	HardDrop
)

type op uint8

const (
	opPress op = iota
	opRelease
	opCarry
	opHandling
	opGarbage
)

// Command is something done to a game at one instant.
type Command struct {
	op       op
	button   Button
	amount   int
	handling Handling
}

// Press is a button going down.
func Press(b Button) Command { return Command{op: opPress, button: b} }

// Release is a button coming up.
func Release(b Button) Command { return Command{op: opRelease, button: b} }

// Carry is a button that went down heldFor ago, before play began or resumed.
// It counts as held, and a direction as charged for that long, but it is no
// press: nothing turns or drops.
func Carry(b Button, heldFor game.Millis) Command {
	return Command{op: opCarry, button: b, amount: int(heldFor)}
}

// SetHandling changes how held buttons behave from now on.
func SetHandling(h Handling) Command { return Command{op: opHandling, handling: h} }

// Receive is an attack of so many rows arriving from an opponent.
func Receive(rows int) Command { return Command{op: opGarbage, amount: rows} }

// Apply carries out a command, unless the game is paused or over.
func (g *Game) Apply(c Command, out *Events) {
	if g.phase != game.Playing {
		return
	}
	switch c.op {
	case opPress:
		g.press(c.button, out)
	case opRelease:
		g.keys.release(c.button, g.handling.DAS)
	case opCarry:
		g.keys.hold(c.button, g.handling.DAS-game.Millis(c.amount))
	case opHandling:
		g.handling = c.handling
	case opGarbage:
		g.garbage.receive(c.amount, g.stats.Time)
	}
	g.settle(out)
}

func (g *Game) press(b Button, out *Events) {
	g.stats.Presses++
	g.keys.hold(b, g.handling.DAS)
	if !g.inPlay() {
		if b == Left || b == Right {
			g.keys.stepsOwed += g.keys.direction
		}
		return
	}
	switch b {
	case Hold:
		g.swapHold(out)
	case TurnCW:
		g.turn(clockwise, out)
	case TurnCCW:
		g.turn(anticlockwise, out)
	case TurnHalf:
		if g.rules.HalfTurn {
			g.turn(halfTurn, out)
		}
	case Left, Right:
		g.falling.presses++
		g.shift(g.falling.moved(g.keys.direction, 0), out)
	case SoftDrop:
		if g.fallOneRow(out) {
			g.falling.progress = 0
		}
	case HardDrop:
		g.hardDrop(out)
	}
}
