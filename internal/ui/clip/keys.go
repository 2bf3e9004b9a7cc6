package clip

import (
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
)

// Control is a fixed key for clips, and the gamepad's button that does the same.
type Control uint8

// The controls.
const (
	Open Control = iota
	SaveBest
	MarkStart
	MarkEnd
	MarkBest
	SavePicture
	SwitchNames
)

func (c Control) keyAndButton() (key, button input.Control) {
	names := [...]struct{ key, button string }{
		Open: {"c", "ls"}, SaveBest: {"g", "rs"}, MarkStart: {"i", "lb"}, MarkEnd: {"o", "rb"},
		MarkBest: {"b", "y"}, SavePicture: {"p", "x"}, SwitchNames: {"n", "select"},
	}[c]
	key, _ = input.ParseControl(input.Keyboard, names.key)
	button, _ = input.ParseControl(input.Gamepad, names.button)
	return key, button
}

// In returns the control as a key of a table.
func (c Control) In(t *widget.Table) widget.Key {
	key, button := c.keyAndButton()
	shown := key
	if t.Keys.Shown == input.Gamepad {
		shown = button
	}
	first, pressed := t.In.FirstPressed()
	return widget.When(pressed && (first == key || first == button)).Named(t.Keys.Label(shown))
}

// ListBest lists the one key that saves a side's best moment.
func ListBest(t *widget.Table, env *screen.Env, game *replay.Replay, side versus.Side) {
	t.Key(SaveBest.In(t), env.Words.Clip.BestHint, func() { env.Go(screen.SaveClip{Game: game, Part: screen.BestMoment, Side: side}) })
}
