package play

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
)

// lateBy is how long after a game was due to change a frame counts as late.
const lateBy game.Millis = 20

// Hands gives a game a person's keys or mouse, round the passing of that frame's time.
//
// As a rule time passes first, so that a key shows in the very frame that saw it. But
// Ebitengine does not say when in a late frame a key went down or up. So then the keys act
// on the piece as the player last saw it, and none repeats while the time passes.
type Hands struct {
	Mouse Mouse

	env     *screen.Env
	rumbler rumbler
	late    bool
}

// NewHands returns one person's hands.
func NewHands(env *screen.Env) Hands { return Hands{env: env, Mouse: Mouse{env: env}} }

// Before is called before the frame's time passes.
func (h *Hands) Before(g Steerable, in *input.Frame, keys *input.Bindings, out *fall.Events) {
	h.rumbler.follow(in, keys)
	byKeys := !h.Mouse.Steers() || usesKeys(in, keys)
	h.late = in.Elapsed > lateBy && byKeys && keysChanged(g.Game(), in, keys) && in.Elapsed > UntilChange(*g.Game())+lateBy
	if !h.late {
		return
	}
	for b := range fall.ButtonCount {
		if g.Game().IsHeld(b) {
			g.Apply(fall.Release(b), out)
		}
	}
	for b := range fall.ButtonCount {
		if !keys.Pressed(in, board.ActionOf(b)) {
			continue
		}
		g.Apply(fall.Press(b), out)
		if lasts(b) {
			g.Apply(fall.Release(b), out)
		}
	}
	h.rumbler.answer(h.env, out)
}

// After is called once it has passed.
func (h *Hands) After(g Steerable, in *input.Frame, keys *input.Bindings, out *fall.Events) {
	takenUp := h.Mouse.changeHands(in, keys)
	switch {
	case h.Mouse.Steers():
		h.rumbler = rumbler{}
		h.Mouse.steer(g, in, takenUp, out)
	case h.late:
		holdAgain(g, in, keys, out)
	default:
		steer(g, in, keys, out)
	}
	h.rumbler.answer(h.env, out)
}

// holdAgain ends a late frame.
func holdAgain(g Steerable, in *input.Frame, keys *input.Bindings, out *fall.Events) {
	// What is still down starts its delay anew. The newer direction comes last, so that it wins.
	order := [...]fall.Button{fall.Left, fall.Right, fall.SoftDrop}
	if sincePress(in, keys, fall.Left) < sincePress(in, keys, fall.Right) {
		order[0] = fall.Right
		order[1] = fall.Left
	}
	for _, b := range order {
		_, held := keys.Held(in, board.ActionOf(b))
		if held {
			g.Apply(fall.Carry(b, 0), out)
		}
	}
}

// sincePress returns how long ago a button that is held went down.
func sincePress(in *input.Frame, keys *input.Bindings, b fall.Button) game.Millis {
	if keys.Pressed(in, board.ActionOf(b)) {
		return 0
	}
	heldFor, _ := keys.Held(in, board.ActionOf(b))
	return heldFor
}

// keysChanged reports whether a key that steers went down in a frame, or one that the game holds came up.
func keysChanged(g *fall.Game, in *input.Frame, keys *input.Bindings) bool {
	for b := range fall.ButtonCount {
		if _, held := keys.Held(in, board.ActionOf(b)); keys.Pressed(in, board.ActionOf(b)) || g.IsHeld(b) && !held {
			return true
		}
	}
	return false
}
