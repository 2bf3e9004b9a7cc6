package clip

import (
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
)

// Control is a fixed key for clips, and the gamepad's button that does the same.
type Control struct{ key, button input.Control }

func controlOf(keyName, buttonName string) Control {
	key, _ := input.ParseControl(input.Keyboard, keyName)
	button, _ := input.ParseControl(input.Gamepad, buttonName)
	return Control{key, button}
}

// The controls. They never change.
var (
	Open        = controlOf("C", "LS")
	SaveBest    = controlOf("G", "RS")
	MarkStart   = controlOf("I", "LB")
	MarkEnd     = controlOf("O", "RB")
	MarkBest    = controlOf("B", "Y")
	SavePicture = controlOf("P", "X")
	SwitchNames = controlOf("N", "Select")
)

// In returns the control as a key of a table.
func (c Control) In(t *widget.Table) widget.Key {
	shown := c.key
	if t.Keys.Shown == input.Gamepad {
		shown = c.button
	}
	first, pressed := t.In.FirstPressed()
	return widget.When(pressed && (first == c.key || first == c.button)).Named(t.Keys.Label(shown))
}

// ListBest lists the one key that saves a side's best moment.
func ListBest(t *widget.Table, env *screen.Env, game *replay.Replay, side versus.Side) {
	t.Key(SaveBest.In(t), env.Words.Clip.BestHint, func() { env.Go(screen.SaveClip{Game: game, Part: screen.BestMoment, Side: side}) })
}
