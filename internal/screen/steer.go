package screen

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
)

// buttonActions is in the order of the buttons, in which the presses of one frame apply.
var buttonActions = [...]struct {
	button fall.Button
	action input.Action
	lasts  bool // it acts for as long as it is held
}{
	{fall.Hold, input.Hold, false},
	{fall.TurnCW, input.TurnCW, false},
	{fall.TurnCCW, input.TurnCCW, false},
	{fall.TurnHalf, input.TurnHalf, false},
	{fall.Left, input.MoveLeft, true},
	{fall.Right, input.MoveRight, true},
	{fall.SoftDrop, input.SoftDrop, true},
	{fall.HardDrop, input.HardDrop, false},
}

// steerable is a recorded game, or one side of a recorded match.
type steerable interface {
	Game() *fall.Game
	Apply(c fall.Command, out *fall.Events)
}

func matchHandling(g steerable, handling fall.Handling, out *fall.Events) {
	if handling != g.Game().Handling() {
		g.Apply(fall.SetHandling(handling), out)
	}
}

// matchHeld brings the game's idea of what is held into line with the keys,
// whether they changed in this frame or during a pause. Releases come first, and
// then the older of two directions, so that the newer wins.
func matchHeld(g steerable, in *input.Frame, keys *input.Bindings, out *fall.Events) {
	var buffer [len(buttonActions)]fall.Command
	carried := buffer[:0]
	for _, b := range buttonActions {
		heldFor, held := keys.Held(in, b.action)
		switch {
		case !b.lasts || keys.Pressed(in, b.action) || held == g.Game().IsHeld(b.button):
		case held:
			carried = append(carried, fall.Command{Button: b.button, Amount: int(heldFor)})
		default:
			g.Apply(fall.Release(b.button), out)
		}
	}
	slices.SortFunc(carried, func(a, b fall.Command) int { return b.Amount - a.Amount })
	for _, c := range carried {
		g.Apply(fall.Carry(c.Button, game.Millis(c.Amount)), out)
	}
}

// steer turns a frame into commands.
func steer(g steerable, in *input.Frame, keys *input.Bindings, out *fall.Events) {
	matchHeld(g, in, keys, out)
	for _, b := range buttonActions {
		if !keys.Pressed(in, b.action) {
			continue
		}
		g.Apply(fall.Press(b.button), out)
		if _, held := keys.Held(in, b.action); b.lasts && !held {
			g.Apply(fall.Release(b.button), out)
		}
	}
}

// longestDoze keeps frames coming often enough for a stall to stand out.
const longestDoze game.Millis = 100

// untilChange plays a copy of the game ahead to find how long it stands still.
func untilChange(g fall.Game) game.Millis {
	first, _ := g.Piece()
	for wait, placed := game.Millis(1), g.Stats().Pieces; wait < longestDoze; wait++ {
		g.Advance(1, nil)
		if now, _ := g.Piece(); now != first || g.Stats().Pieces != placed {
			return wait
		}
	}
	return longestDoze
}
