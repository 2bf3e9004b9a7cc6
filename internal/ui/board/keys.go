package board

import (
	"strings"

	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/ui/widget"
)

// hintOf names a button's key and what it does.
func (k *Kit) hintOf(b fall.Button) widget.Hint {
	w := &k.Words.Hints
	does := [...]string{
		fall.Hold: w.Hold, fall.TurnCW: w.Rotate, fall.TurnCCW: w.RotateBack, fall.TurnHalf: w.Flip,
		fall.Left: w.Left, fall.Right: w.Right, fall.SoftDrop: w.SoftDrop, fall.HardDrop: w.HardDrop,
	}
	return widget.Hint{Key: k.Keys.ActionLabel(ActionOf(b)), Does: does[b]}
}

// Steers reports whether a frame presses a key that steers a piece.
func (k *Kit) Steers(in *input.Frame) bool {
	for b := range fall.ButtonCount {
		if k.Keys.Pressed(in, ActionOf(b)) {
			return true
		}
	}
	return false
}

// WithKeys returns a text with the player's own keys in place of such names as {hold}.
func (k *Kit) WithKeys(text string) string {
	for a := input.Action(0); a < input.PieceActions && strings.Contains(text, "{"); a++ {
		text = strings.ReplaceAll(text, "{"+a.String()+"}", k.Keys.ActionLabel(a))
	}
	return text
}
