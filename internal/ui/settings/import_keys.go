package settings

import (
	"fmt"
	"slices"
	"strings"

	"blockfall/input"
	"blockfall/internal/base/playername"
	"blockfall/internal/record/imports/ttc"
)

// ttcActions has TETR.IO's name for each action that it shares with us.
var ttcActions = [input.ActionCount]ttc.Action{
	input.MoveLeft: ttc.MoveLeft, input.MoveRight: ttc.MoveRight, input.SoftDrop: ttc.SoftDrop, input.HardDrop: ttc.HardDrop,
	input.TurnCW: ttc.RotateCW, input.TurnCCW: ttc.RotateCCW, input.TurnHalf: ttc.Rotate180, input.Hold: ttc.Hold,
	input.Pause: ttc.Exit, input.Restart: ttc.Retry,
}

// takeKeys gives each action the file's keys, and takes those from any other.
// An action for which the file has none keeps what is left of its own.
func (im *Import) takeKeys(file *ttc.File) {
	wanted := im.keysOf(file)
	for a := range input.ActionCount {
		keys := wanted.Controls(a, input.Keyboard)
		for _, c := range keys {
			im.after.Bindings.Reserve(a, c)
		}
		if len(keys) > 0 {
			im.after.Bindings.SetControls(a, input.Keyboard, keys)
		}
	}
}

// keysOf returns the file's keys, as far as they can be bound.
func (im *Import) keysOf(file *ttc.File) (wanted input.Bindings) {
	switch file.Style {
	case "":
	case ttc.Guideline:
		usual := input.DefaultBindings()
		for a := range input.ActionCount {
			if a < input.PieceActions || a == input.Restart {
				wanted.SetControls(a, input.Keyboard, usual.Controls(a, input.Keyboard))
			}
		}
	case ttc.Custom:
		for a := range input.ActionCount {
			for _, code := range file.Keys[ttcActions[a]] {
				im.addKey(&wanted, a, code)
			}
		}
	default:
		im.Notes = append(im.Notes, fmt.Sprintf(im.words.Hands.UnknownStyle, playername.Caption(string(file.Style))))
	}
	return wanted
}

// addKey adds a key to an action's, or notes why it cannot.
func (im *Import) addKey(wanted *input.Bindings, a input.Action, code string) {
	w, has := &im.words.Hands, wanted.Controls(a, input.Keyboard)
	c, known := keyOfCode(code)
	switch {
	case !known:
		im.note(w.UnknownKey, im.title(a), playername.Caption(code))
	case slices.Contains(has, c), c.AlwaysPauses() && a == input.Pause:
	case c.AlwaysPauses():
		im.note(w.AlwaysPauses, im.title(a), im.label(c))
	case isAnothers(*wanted, a, c):
		im.note(w.Twice, im.title(a), im.label(c))
	case len(has) == input.Keyboard.Most():
		im.note(w.TooMany, im.title(a), im.label(c))
	default:
		wanted.SetControls(a, input.Keyboard, append(has, c))
	}
}

// isAnothers reports whether any action but one has a key. It tries that on a copy.
func isAnothers(b input.Bindings, a input.Action, c input.Control) bool {
	return len(b.Reserve(a, c)) > 0
}

// keyOfCode reads a browser's name for a key. Ours are the same, but for letters and for what Firefox called the Meta keys.
func keyOfCode(code string) (input.Control, bool) {
	if side, isMeta := strings.CutPrefix(code, "OS"); isMeta {
		code = "META" + side
	}
	return input.ParseControl(input.Keyboard, strings.TrimPrefix(code, "KEY"))
}
