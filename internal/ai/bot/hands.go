package bot

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// Hands turn a Brain's placements into keys.
type Hands interface {
	Handling() fall.Handling
	// Lead returns how long the brain has for a piece, if gravity allows.
	Lead() game.Millis
	// Script returns the keys for the first placement that they can make, of a piece that appeared at some time.
	Script(g *fall.Game, placements []moves.Placement, appeared game.Millis) (Script, bool)
}

// timedCommand is a command and the game time for it.
type timedCommand struct {
	at      game.Millis
	command fall.Command
}

// Script is the keys for one piece, which are known to work.
type Script struct {
	commands []timedCommand
	target   moves.Placement
}

// Rehearsal plays keys on a copy of a game, and notes them.
type Rehearsal struct {
	Game   fall.Game
	Events fall.Events

	commands []timedCommand
}

// Now returns the game's time.
func (r *Rehearsal) Now() game.Millis { return r.Game.Stats().Time }

// Locked reports whether the piece has locked.
func (r *Rehearsal) Locked() bool { return slices.ContainsFunc(r.Events, fall.Event.IsLock) }

// Apply carries out a command.
func (r *Rehearsal) Apply(c fall.Command) {
	r.commands = append(r.commands, timedCommand{r.Now(), c})
	r.Game.Apply(c, &r.Events)
}

// Wait lets time pass.
func (r *Rehearsal) Wait(d game.Millis) { r.Game.Advance(d, &r.Events) }

// Script returns the keys so far, and whether they made a placement.
func (r *Rehearsal) Script(target moves.Placement) (Script, bool) {
	i := slices.IndexFunc(r.Events, fall.Event.IsLock)
	if i < 0 {
		// The time may run out first, and then nothing was missed.
		return Script{r.commands, target}, r.Game.Phase() == game.Over
	}
	return Script{r.commands, target}, moves.Locked(r.Events[i]) == target
}
