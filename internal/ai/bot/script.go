package bot

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// Handling is what the bot plays with: a held direction goes straight to the wall.
func Handling() fall.Handling { return fall.Handling{SoftDrop: fall.MaxSoftDrop} }

// oneFrame is the shortest time between two keys that a person could manage.
const oneFrame game.Millis = 16

// timedCommand is a command and the game time for it.
type timedCommand struct {
	at      game.Millis
	command fall.Command
}

// script is the keys for one piece, which are known to work.
type script struct {
	commands []timedCommand
	target   moves.Placement
}

// timing is when a piece's keys are pressed.
type timing struct {
	gap, dropAt game.Millis
	punctual    bool // the gap shrinks if the keys would otherwise delay the drop
}

// gapFor returns the gap after each of so many keys, from now on.
func (t timing) gapFor(keys int, now game.Millis) game.Millis {
	if !t.punctual || keys == 0 {
		return t.gap
	}
	// A key that is held to the wall takes a millisecond itself.
	return min(t.gap, max((t.dropAt-now)/game.Millis(keys)-1, 0))
}

// dryRun plays keys on a copy of the game, and notes them.
type dryRun struct {
	game     fall.Game
	commands []timedCommand
	events   fall.Events
}

func (r *dryRun) locked() bool { return slices.ContainsFunc(r.events, fall.Event.IsLock) }

func (r *dryRun) apply(c fall.Command, out *fall.Events) {
	r.commands = append(r.commands, timedCommand{r.game.Stats().Time, c})
	r.game.Apply(c, out)
}

func (r *dryRun) wait(d game.Millis) { r.game.Advance(d, &r.events) }

func (r *dryRun) press(key moves.Key) {
	// A soft drop is a tap for each row, which stops it just where it should.
	for range max(key.Rows, 1) {
		if r.locked() {
			return
		}
		r.apply(fall.Press(key.Button), &r.events)
		if key.Far && key.Rows == 0 {
			r.wait(1)
		}
		r.apply(fall.Release(key.Button), nil)
	}
}

// tryPlacement returns keys, a gap apart, that lock a placement by a given time if
// they can. It reports false if gravity or the lock delay gets in their way.
func tryPlacement(g *fall.Game, generator *moves.Generator, target moves.Placement, t timing) (script, bool) {
	r := dryRun{game: *g}
	if piece, _ := g.Piece(); piece.Kind != target.Kind {
		r.press(moves.Key{Button: fall.Hold})
		r.wait(t.gap)
	}
	piece, falling := r.game.Piece()
	if !falling || r.locked() || piece.Kind != target.Kind {
		return script{}, false
	}
	grid := r.game.Board()
	board := moves.BoardOf(&grid)
	keys, ok := generator.Keys(&board, moves.Of(piece), target)
	if !ok {
		return script{}, false
	}
	gap := t.gapFor(len(keys), r.game.Stats().Time)
	for _, key := range keys {
		r.press(key)
		r.wait(gap)
	}
	r.wait(t.dropAt - r.game.Stats().Time)
	r.press(moves.Key{Button: fall.HardDrop})
	i := slices.IndexFunc(r.events, fall.Event.IsLock)
	if i < 0 {
		// The time may run out first, and then nothing was missed.
		return script{r.commands, target}, r.game.Phase() == game.Over
	}
	return script{r.commands, target}, moves.Locked(r.events[i]) == target
}

// scriptFor returns the keys for the first placement that can be made, hurrying
// only if it must.
func scriptFor(g *fall.Game, generator *moves.Generator, placements []moves.Placement, t timing) (script, bool) {
	gaps := []game.Millis{t.gap, oneFrame, 0}
	if g.Rules().Locking == fall.LockOnGravity {
		// Keys may not come all at once here, since the race against gravity is the game.
		gaps = gaps[:2]
		t.punctual = false
	}
	for _, target := range placements {
		for _, t.gap = range gaps {
			for _, instant := range [...]bool{false, true} {
				generator.Instant = instant
				if s, ok := tryPlacement(g, generator, target, t); ok {
					return s, true
				}
			}
		}
	}
	return script{}, false
}

// Perform makes a placement at once, and reports whether it could. g reads what to
// changes. It leaves the game with the bot's handling.
func Perform(g *fall.Game, to Playable, target moves.Placement) bool {
	takeControls(g, func(c fall.Command) { to.Apply(c, nil) })
	s, ok := scriptFor(g, moves.NewGenerator(g.Rules()), []moves.Placement{target}, timing{})
	for _, timed := range s.commands {
		to.Advance(timed.at-g.Stats().Time, nil)
		to.Apply(timed.command, nil)
	}
	return ok
}
