package human

import (
	"cmp"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

// route is a way to find a placement's keys.
type route uint8

const (
	byHabit       route = iota
	byFewestKeys        // which get round a high stack
	alongTheStack       // for a piece that falls at once
)

// unhurried is the haste at which every gap has its whole length.
const unhurried = 100

// attempt is one try at a piece's keys.
type attempt struct {
	bot.Rehearsal
	hands *Hands
	grid  game.Grid
	board moves.Board

	knack         knack // for the way that the piece is on
	fingers       Fingers
	dice          Dice
	pauses, haste int  // factors in percent: on what is over a fluent gap, and on all of it
	sure          bool // the player knows where the piece goes, and starts for nowhere else
	twirls        bool // the piece is turned right round first
	paused        bool // there has been a long gap
	rethinks      bool // the next key comes after second thoughts
}

// play presses all the keys for a placement. It reports false if it finds none.
func (a *attempt) play(target moves.Placement, by route, others []moves.Placement) bool {
	manner := a.hands.manner
	mayWaver := by == byHabit && a.haste == unhurried && !a.sure
	if a.piece().Kind != target.Kind {
		a.hold(target, others, mayWaver && a.dice.Chance(a.whenInDoubt(manner.LateHolds)))
	}
	if a.isOver() || a.piece().Kind != target.Kind {
		return false
	}
	a.twirls = mayWaver && a.dice.Chance(a.whenInDoubt(manner.Twirls))
	if _, slides := a.sliding(); mayWaver && !slides && a.dice.Chance(a.whenInDoubt(manner.Wavers)) {
		a.rethinks = a.startFor(target, others, mostKeys)
	}
	if by == byHabit && target.Spin == fall.NoSpin && !a.board.IsOver(target) {
		a.steer(a.favourite(target), mostKeys)
	} else if !a.follow(target, by) {
		return false
	}
	if a.board.IsOver(target) && a.canLinger() && a.dice.Chance(manner.Lingers) {
		a.linger()
	}
	a.tap(fall.HardDrop, a.due(fall.HardDrop))
	return true
}

// whenInDoubt returns the percent of such pieces as this one over which the player changes their mind.
func (a *attempt) whenInDoubt(usual int) int {
	// Under this time for a piece, there is less and less room for second thoughts.
	const roomy = 350
	return usual * min(a.pauses, 300) / 120 * min(int(a.hands.piece), roomy) / roomy
}

// hold presses that key. A late one follows the first keys for the falling piece, or else it is rolled:
// the direction for the next piece is already down, and stays down.
func (a *attempt) hold(target moves.Placement, others []moves.Placement, late bool) {
	const longestRoll = 120 // milliseconds
	way, beyond := Reach(a.hands.rules.Spawn(target.Kind), target)
	switch {
	case late && beyond == 0 && way >= ShortestSlide && target.Spin == fall.NoSpin && !a.board.IsOver(target):
		direction := fall.Right
		if target.X == 0 {
			direction = fall.Left
		}
		a.press(direction, a.due(direction))
		a.tap(fall.Hold, a.Now()+game.Millis(a.dice.Below(longestRoll)))
		return
	case late:
		a.startFor(target, others, 1+a.dice.Below(3))
	}
	a.tap(fall.Hold, a.due(fall.Hold))
}

// canLinger reports whether the piece rests, and will lock in less time than the player takes over one.
func (a *attempt) canLinger() bool {
	_, resting := a.Game.LockLeft()
	return resting && a.Game.LockDelay() < a.hands.piece
}

// linger waits for the piece to lock by itself.
func (a *attempt) linger() {
	for a.canLinger() && !a.isOver() {
		a.Wait(glimpse)
	}
}

// startFor presses the first keys for the best other place nearby that the falling piece has. It reports whether there were any.
func (a *attempt) startFor(target moves.Placement, others []moves.Placement, keys int) bool {
	i := slices.IndexFunc(others, func(other moves.Placement) bool {
		const nearby = 3 // columns
		// People seldom turn a piece back.
		turnsOn := other.Kind != target.Kind || other.Rotation == target.Rotation || other.Rotation == 0
		return other.Kind == a.piece().Kind && other != target && max(other.X-target.X, target.X-other.X) <= nearby && turnsOn && !a.board.IsOver(other)
	})
	before := a.fingers
	if i >= 0 {
		a.steer(a.favourite(others[i]), keys)
	}
	return a.fingers != before
}

// follow presses the fewest keys for a placement. By habit, those before a soft drop are the player's own.
func (a *attempt) follow(target moves.Placement, by route) bool {
	generator, from := a.hands.generator, moves.Of(a.piece())
	generator.Instant = by == alongTheStack
	keys, found := generator.Keys(&a.board, from, target)
	drop := slices.IndexFunc(keys, func(key moves.Key) bool { return key.Button == fall.SoftDrop })
	floor := from.Y
	for i, key := range keys {
		if key.Button == fall.SoftDrop {
			floor = generator.After(&a.board, from, keys[:i+1]).Y
		}
		switch {
		case by == byHabit && i+1 == drop:
			a.steer(generator.After(&a.board, from, keys[:drop]), mostKeys)
		case by == byHabit && i < drop:
		case key.Button == fall.SoftDrop:
			a.lower(floor)
		case key.Far:
			a.push(key.Button)
		default:
			a.tap(key.Button, a.due(key.Button))
		}
	}
	return found
}

// due draws the time for a button.
func (a *attempt) due(b fall.Button) game.Millis {
	gap, from := a.fingers.Before(b)
	if a.rethinks {
		gap, from = Back, a.Now()
	}
	habit := a.hands.manner.Gaps[gap]
	micros := Measured().Gaps[gap].Mean(a.hands.piece) * a.length(gap, habit) / 100
	const jitter = 6 // percent either way, which fills the steps of the shape
	factors := [...]int{100 - jitter + a.dice.Below(2*jitter+1), a.haste, 100}
	if gap.IsThought() {
		factors[len(factors)-1] = a.hands.thought
	}
	for _, percent := range factors {
		micros = micros * percent / 100
	}
	at := from + game.Millis(micros/1000)
	if at < a.Now() {
		// It is overdue, since the other hand was in the way. Two fingers seldom land at once.
		const longestApart = 8 // percent of a piece's time
		at = a.Now() + game.Millis(a.dice.Below(1+int(a.hands.piece)*longestApart*a.haste/100/100))
	}
	return at
}

// length draws a gap, in percent of its mean. The fingers keep to their beat, and the mind pauses once in a piece at most.
func (a *attempt) length(gap Gap, habit Habit) int {
	const sway = 25 // percent either way
	if gap.IsThought() && !a.paused {
		length, paused := habit.draw(&a.dice, a.pauses)
		a.paused = paused && length > 2*habit.at(50)
		return length
	}
	return habit.at(cmp.Or(a.knack.beat, 50) - sway + a.dice.Below(2*sway))
}

func (a *attempt) piece() fall.Piece {
	piece, _ := a.Game.Piece()
	return piece
}

// isOver reports whether it is too late for any key.
func (a *attempt) isOver() bool { return a.Locked() || a.Game.Phase() != game.Playing }

// press puts a key down at a time. It reports false if the piece has locked by then.
func (a *attempt) press(b fall.Button, at game.Millis) bool {
	if !a.isOver() {
		a.Wait(at - a.Now())
	}
	if a.isOver() {
		return false
	}
	a.Apply(fall.Press(b))
	a.fingers.Press(b, a.Now())
	a.rethinks = false
	return true
}

func (a *attempt) tap(b fall.Button, at game.Millis) {
	if a.press(b, at) {
		a.Apply(fall.Release(b))
	}
}
