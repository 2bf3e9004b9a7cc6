package human

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// mostKeys is more than any way across an open well takes.
const mostKeys = 14

// favourite returns a placement in the rotation that this player would reach it by, where two give the same cells.
func (a *attempt) favourite(target moves.Placement) moves.Placement {
	other := target
	other.Rotation = fall.Anticlockwise
	if target.Rotation != fall.Clockwise || other.Cells() != target.Cells() {
		return target
	}
	const mixed = 25 // percent of turns each way, from which a player turns towards the nearer wall
	share := a.hands.manner.Clockwise
	clockwise := target.X >= game.Width/2-1
	if share < mixed || share > 100-mixed {
		clockwise = share > 50
	}
	if clockwise {
		return target
	}
	return other
}

// turnsBy returns the keys with which this player turns a piece so far.
func (a *attempt) turnsBy(by fall.Rotation) []fall.Button {
	manner := a.hands.manner
	usual, other, usualWay := manner.usualTurn()
	switch {
	case by == 0:
		return nil
	case by == usualWay:
		return []fall.Button{usual}
	case by == fall.HalfTurn && a.hands.rules.HalfTurn && manner.HalfTurns > 50:
		return []fall.Button{fall.TurnHalf}
	case by == fall.HalfTurn:
		return []fall.Button{usual, usual}
	case manner.OneWay > 50:
		return []fall.Button{usual, usual, usual}
	default:
		return []fall.Button{other}
	}
}

// twirl returns the keys with which this player turns a piece only to look at it.
func (a *attempt) twirl(kind game.Kind) []fall.Button {
	const wholeTurn = 4
	usual, _, _ := a.hands.manner.usualTurn()
	if kind == game.O {
		return []fall.Button{usual}
	}
	return slices.Repeat([]fall.Button{usual}, wholeTurn)
}

// Reach returns how many columns a piece has to go, and how many there are from there on to the wall.
func Reach(from fall.Piece, to moves.Placement) (way, beyond int) {
	way = to.Piece().At.X - from.At.X
	if way < 0 {
		return -way, int(to.X)
	}
	return way, game.Width - int(to.X) - to.Width()
}

// The shortest ways for which a key is held: to a wall, to the column beside it, and to a wall by anybody.
const (
	ShortestSlide   = 2
	ShortestTapBack = 3
	SureSlide       = 4
)

// tooFarToTap is a way that only second thoughts lead to, and for which anybody holds the key.
const tooFarToTap = 6

// slides reports whether the player holds the key on the way to a place.
func (a *attempt) slides(to moves.Placement) bool {
	way, beyond := Reach(a.piece(), to)
	switch {
	case way >= tooFarToTap && beyond < way/2, beyond == 0 && way >= SureSlide:
		return true
	case beyond == 0 && way >= ShortestSlide:
		return a.knack.slides
	case beyond == 1 && way >= ShortestTapBack:
		return a.knack.tapsBack
	default:
		return false
	}
}

// never is the time of a key that is not planned.
const never = game.Millis(1<<31 - 1)

// steering is the two hands' plans on the way to a column and a rotation.
type steering struct {
	to             fall.Piece
	turns          []fall.Button
	turnAt, moveAt game.Millis
	slides         bool // the next move is held
}

// steer takes the piece over a place, with so many keys at most. Each hand keeps its own time,
// and the player sees where each key has left the piece, so a kick off a wall is put right.
func (a *attempt) steer(to moves.Placement, keys int) {
	a.knack = a.knackFor(to)
	s := steering{to: to.Piece(), turnAt: never, moveAt: never, slides: a.slides(to)}
	if to.Kind != game.O {
		s.turns = a.turnsBy((to.Rotation - a.piece().Rotation) & 3)
	}
	if a.twirls {
		s.turns, a.twirls = append(a.twirl(to.Kind), s.turns...), false
	}
	if _, moves := a.nextMove(&s); len(s.turns) > 0 && (!moves || a.knack.turnsFirst) {
		a.turn(&s, a.due(s.turns[0]))
		keys--
	} else if moves {
		a.move(&s, never)
		keys--
	}
	for keys > 0 && !a.isOver() && a.steerOn(&s) {
		keys--
	}
	a.finishSlide()
}

// steerOn presses the key that is due first. It reports false if there is none.
func (a *attempt) steerOn(s *steering) bool {
	if len(s.turns) == 0 {
		a.finishSlide()
	} else if s.turnAt == never {
		s.turnAt = a.due(s.turns[0])
	}
	if direction, moves := a.nextMove(s); !moves {
		s.moveAt = never
	} else if s.moveAt == never {
		s.moveAt = a.due(direction)
	}
	switch {
	case s.moveAt < s.turnAt:
		a.move(s, s.moveAt)
	case s.turnAt != never:
		a.turn(s, s.turnAt)
	default:
		return false
	}
	return true
}

// nextMove returns the key that brings the piece nearer, if one is free to.
func (a *attempt) nextMove(s *steering) (direction fall.Button, moves bool) {
	piece := a.piece()
	direction = fall.Right
	if s.to.At.X < piece.At.X {
		direction = fall.Left
	}
	_, sliding := a.sliding()
	return direction, s.to.At.X != piece.At.X && !sliding && a.canMove(direction)
}

func (a *attempt) turn(s *steering, at game.Millis) {
	a.tap(s.turns[0], at)
	s.turns, s.turnAt = s.turns[1:], never
}

// move presses the next direction at a time, or draws one.
func (a *attempt) move(s *steering, at game.Millis) {
	direction, _ := a.nextMove(s)
	if at == never {
		at = a.due(direction)
	}
	if s.slides {
		a.press(direction, at)
	} else {
		a.tap(direction, at)
	}
	s.slides, s.moveAt = false, never
}

func (a *attempt) canMove(direction fall.Button) bool {
	step := 1
	if direction == fall.Left {
		step = -1
	}
	return a.piece().Moved(step, 0).Fits(&a.grid)
}

// sliding returns the direction that is held, if one is.
func (a *attempt) sliding() (direction fall.Button, held bool) {
	if a.Game.IsHeld(fall.Left) {
		return fall.Left, true
	}
	return fall.Right, a.Game.IsHeld(fall.Right)
}

// glimpse is how often a player who holds a key looks whether the piece is there.
const glimpse game.Millis = 4

// finishSlide keeps a held direction down until the piece stops.
func (a *attempt) finishSlide() {
	direction, held := a.sliding()
	if !held {
		return
	}
	for !a.isOver() && a.canMove(direction) {
		a.Wait(glimpse)
	}
	if a.isOver() {
		return
	}
	a.Apply(fall.Release(direction))
	for _, e := range a.Events {
		if e.Kind == fall.Shifted {
			a.fingers.Slide(e.Time)
		}
	}
}

// push takes the piece as far as it goes one way: by holding the key, or in a hurry by taps.
func (a *attempt) push(direction fall.Button) {
	if a.haste == unhurried {
		a.press(direction, a.due(direction))
		a.finishSlide()
	}
	for !a.isOver() && a.canMove(direction) {
		a.tap(direction, a.due(direction))
	}
}

// lower holds soft drop until the piece is down to a row, or lands.
func (a *attempt) lower(floor int8) {
	a.press(fall.SoftDrop, a.due(fall.SoftDrop))
	for !a.isOver() && moves.Of(a.piece()).Y > floor && a.piece().Moved(0, -1).Fits(&a.grid) {
		a.Wait(glimpse)
	}
	if !a.isOver() {
		a.Apply(fall.Release(fall.SoftDrop))
	}
	// The next key cannot come before the player has seen that.
	a.Wait(a.hands.piece * game.Millis(a.haste) / 2000)
}
