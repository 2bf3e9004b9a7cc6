package bot

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// Handling is what the bot plays with: a held direction goes straight to the wall.
func Handling() fall.Handling { return fall.Handling{SoftDrop: fall.MaxSoftDrop} }

// oneFrame is the shortest time between two keys that a person could manage.
const oneFrame game.Millis = 16

// evenHands are the machine's: the fewest keys, and the same time for every piece.
type evenHands struct {
	pace      game.Millis
	rules     fall.Rules
	generator *moves.Generator
}

func (*evenHands) Handling() fall.Handling { return Handling() }

func (h *evenHands) Lead() game.Millis { return h.pace / 2 }

func (h *evenHands) Script(g *fall.Game, placements []moves.Placement, appeared game.Millis) (Script, bool) {
	if h.generator == nil || h.rules != g.Rules() {
		h.rules, h.generator = g.Rules(), moves.NewGenerator(g.Rules())
	}
	// Past the bot's own pace, its usual gap between keys no longer fits.
	t := timing{gap: max(h.pace/12, oneFrame), dropAt: appeared + h.pace, punctual: h.pace < FullSkill().Pace}
	return scriptFor(g, h.generator, placements, t)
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

func (r *Rehearsal) press(key moves.Key) {
	// A soft drop is a tap for each row, which stops it just where it should.
	for range max(key.Rows, 1) {
		if r.Locked() {
			return
		}
		r.Apply(fall.Press(key.Button))
		if key.Far && key.Rows == 0 {
			r.Wait(1)
		}
		r.Apply(fall.Release(key.Button))
	}
}

// tryPlacement returns keys, a gap apart, that lock a placement by a given time if
// they can. It reports false if gravity or the lock delay gets in their way.
func tryPlacement(g *fall.Game, generator *moves.Generator, target moves.Placement, t timing) (Script, bool) {
	r := Rehearsal{Game: *g}
	if piece, _ := g.Piece(); piece.Kind != target.Kind {
		r.press(moves.Key{Button: fall.Hold})
		r.Wait(t.gap)
	}
	piece, falling := r.Game.Piece()
	if !falling || r.Locked() || piece.Kind != target.Kind {
		return Script{}, false
	}
	grid := r.Game.Board()
	board := moves.BoardOf(&grid)
	keys, ok := generator.Keys(&board, moves.Of(piece), target)
	if !ok {
		return Script{}, false
	}
	gap := t.gapFor(len(keys), r.Now())
	for _, key := range keys {
		r.press(key)
		r.Wait(gap)
	}
	r.Wait(t.dropAt - r.Now())
	r.press(moves.Key{Button: fall.HardDrop})
	return r.Script(target)
}

// scriptFor returns the keys for the first placement that can be made, hurrying
// only if it must.
func scriptFor(g *fall.Game, generator *moves.Generator, placements []moves.Placement, t timing) (Script, bool) {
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
	return Script{}, false
}

// Perform makes a placement at once, and reports whether it could. g reads what to
// changes. It leaves the game with the bot's handling.
func Perform(g *fall.Game, to Playable, target moves.Placement) bool {
	takeControls(g, Handling(), func(c fall.Command) { to.Apply(c, nil) })
	s, ok := scriptFor(g, moves.NewGenerator(g.Rules()), []moves.Placement{target}, timing{})
	for _, timed := range s.commands {
		to.Advance(timed.at-g.Stats().Time, nil)
		to.Apply(timed.command, nil)
	}
	return ok
}
