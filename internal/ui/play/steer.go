package play

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/ui/board"
)

// Steerable is a recorded game, or one side of a recorded match.
type Steerable interface {
	Game() *fall.Game
	Apply(c fall.Command, out *fall.Events)
}

// lasts reports whether a button acts for as long as it is held.
func lasts(b fall.Button) bool { return b == fall.Left || b == fall.Right || b == fall.SoftDrop }

// SyncHandling gives a game the player's handling, if it has another.
func SyncHandling(g Steerable, handling fall.Handling, out *fall.Events) {
	if handling != g.Game().Handling() {
		g.Apply(fall.SetHandling(handling), out)
	}
}

// SyncHeld brings the game's idea of what is held into line with the keys,
// whether they changed in this frame or during a pause. Releases come first, and
// then the older of two directions, so that the newer wins.
func SyncHeld(g Steerable, in *input.Frame, keys *input.Bindings, out *fall.Events) {
	var buffer [fall.ButtonCount]fall.Command
	carried := buffer[:0]
	for b := range fall.ButtonCount {
		heldFor, held := keys.Held(in, board.ActionOf(b))
		switch {
		case !lasts(b) || keys.Pressed(in, board.ActionOf(b)) || held == g.Game().IsHeld(b):
		case held:
			carried = append(carried, fall.Command{Button: b, Amount: int(heldFor)})
		default:
			g.Apply(fall.Release(b), out)
		}
	}
	slices.SortFunc(carried, func(a, b fall.Command) int { return b.Amount - a.Amount })
	for _, c := range carried {
		g.Apply(fall.Carry(c.Button, game.Millis(c.Amount)), out)
	}
}

// steer turns a frame into commands. Its presses apply in the order of the buttons.
func steer(g Steerable, in *input.Frame, keys *input.Bindings, out *fall.Events) {
	SyncHeld(g, in, keys, out)
	for b := range fall.ButtonCount {
		if !keys.Pressed(in, board.ActionOf(b)) {
			continue
		}
		g.Apply(fall.Press(b), out)
		if _, held := keys.Held(in, board.ActionOf(b)); lasts(b) && !held {
			g.Apply(fall.Release(b), out)
		}
	}
}

// MaxSleep keeps frames of play coming often enough for a stall to stand out.
const MaxSleep game.Millis = 100

// UntilChange plays a copy of the game ahead to find how long it stands still.
func UntilChange(g fall.Game) game.Millis {
	first, _ := g.Piece()
	placed := g.Stats().Pieces
	for wait := game.Millis(1); wait < MaxSleep; wait++ {
		g.Advance(1, nil)
		if now, _ := g.Piece(); now != first || g.Stats().Pieces != placed {
			return wait
		}
	}
	return MaxSleep
}
