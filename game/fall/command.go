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
	ButtonCount
)

// Op is what a command does.
type Op uint8

// The operations. Each has a function that makes its command.
const (
	OpPress Op = iota
	OpRelease
	OpCarry
	OpHandling
	OpReceive
	OpPaint
	OpDeal
	OpGravity
	OpEndChains
	OpSupply
	OpShow
	OpSwap
	OpSettle
	OpRise
	OpExpect
	OpConclude
	OpTakeOver
)

// Command is something done to a game at one instant. Which fields count
// depends on Op.
type Command struct {
	Op       Op
	Button   Button
	Amount   int
	Handling Handling
	Cell     game.Point
	Kind     game.Kind
	Pieces   []game.Kind
	Piece    Piece
	Earned   Earned
}

// Press is a button going down.
func Press(b Button) Command { return Command{Op: OpPress, Button: b} }

// Release is a button coming up.
func Release(b Button) Command { return Command{Op: OpRelease, Button: b} }

// Carry is a button that went down heldFor ago, before play began or resumed.
// It counts as held, and a direction as charged for that long, but it is no
// press: nothing turns or drops.
func Carry(b Button, heldFor game.Millis) Command {
	return Command{Op: OpCarry, Button: b, Amount: int(min(heldFor, MaxDAS))}
}

// SetHandling changes how held buttons behave from now on.
func SetHandling(h Handling) Command { return Command{Op: OpHandling, Handling: h} }

// Receive is an attack of so many rows arriving from an opponent.
func Receive(rows int) Command { return Command{Op: OpReceive, Amount: rows} }

// Apply carries out a command that passes Check, unless the game is paused or over.
func (g *Game) Apply(c Command, out *Events) {
	if g.phase != game.Playing {
		return
	}
	if g.rules.Scripted {
		g.retell(&c, out)
		return
	}
	switch c.Op {
	case OpPress:
		g.press(c.Button, out)
	case OpRelease:
		g.keys.release(c.Button, &g.handling)
	case OpCarry:
		g.keys.hold(c.Button, g.handling.DAS-game.Millis(c.Amount))
	case OpHandling:
		g.handling = c.Handling
	case OpReceive:
		g.receive(c.Amount)
	case OpPaint, OpDeal, OpGravity, OpEndChains:
		g.edit(&c, out)
	default:
	}
	g.applyInstantMoves(out)
}

func (g *Game) press(b Button, out *Events) {
	g.stats.Presses++
	g.keys.hold(b, g.handling.DAS)
	if !g.inPlay() {
		g.pressEarly(b)
		return
	}
	switch b {
	case Hold:
		g.swapHold(out)
	case TurnCW:
		g.turn(Clockwise, out)
	case TurnCCW:
		g.turn(Anticlockwise, out)
	case TurnHalf:
		if g.rules.HalfTurn {
			g.turn(HalfTurn, out)
		}
	case Left, Right:
		g.falling.presses++
		g.shift(g.falling.Moved(g.keys.direction, 0), out)
	case SoftDrop:
		if g.fallOneRow(out) {
			g.falling.progress = 0
		}
	case HardDrop:
		g.hardDrop(out)
	case ButtonCount:
	}
}

// pressEarly keeps a press in the wait between pieces for the next one.
func (g *Game) pressEarly(b Button) {
	turns := g.rules.EarlyKeys && !g.handling.NoEarlyTurn
	switch {
	case b == Left || b == Right:
		g.keys.stepsOwed += g.keys.direction
	case b == Hold:
		g.keys.holdOwed = g.rules.EarlyKeys && !g.handling.NoEarlyHold && g.rules.Hold
	case b == TurnCW && turns:
		g.keys.turnOwed += Clockwise
	case b == TurnCCW && turns:
		g.keys.turnOwed += Anticlockwise
	case b == TurnHalf && turns && g.rules.HalfTurn:
		g.keys.turnOwed += HalfTurn
	}
}
