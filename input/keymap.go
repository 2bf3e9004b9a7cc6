package input

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Keymap is the bindings, and what the player sees printed on their controls.
type Keymap struct {
	Bindings
	// Shown is the device whose controls ActionLabel and NavLabel name.
	Shown Device

	printed [controlCount]string
}

var symbols = map[Control]string{
	key(ebiten.KeyArrowLeft): "←", key(ebiten.KeyArrowRight): "→", key(ebiten.KeyArrowUp): "↑", key(ebiten.KeyArrowDown): "↓",
	key(ebiten.KeyEscape): "Esc", key(ebiten.KeyControl): "Ctrl",
	padLeft: "←", padRight: "→", padUp: "↑", padDown: "↓",
	stickLeft: "LS ←", stickRight: "LS →", stickUp: "LS ↑", stickDown: "LS ↓",
}

// learnLayout asks nameOf for the character on each key. Digits keep their
// names: they are printed there even where they need Shift.
func (k *Keymap) learnLayout(nameOf func(ebiten.Key) string) {
	for code := range ebiten.KeyMax + 1 {
		if name := code.String(); !strings.HasPrefix(name, "Digit") && !strings.HasPrefix(name, "Numpad") {
			k.printed[key(code)] = strings.ToUpper(strings.TrimSpace(nameOf(code)))
		}
	}
}

// Label returns what is printed on a control.
func (k *Keymap) Label(c Control) string {
	if label, ok := symbols[c]; ok {
		return label
	}
	if k.printed[c] != "" {
		return k.printed[c]
	}
	return c.String()
}

// ActionLabel returns the labels of each action's first control.
func (k *Keymap) ActionLabel(actions ...Action) string {
	label := ""
	for _, a := range actions {
		label = k.extend(label, k.controls[a][:])
		if a == Pause && label == "" {
			label = k.EscapeLabel()
		}
	}
	return label
}

// EscapeLabel returns the label of the control that always pauses.
func (k *Keymap) EscapeLabel() string {
	return k.extend("", []Control{key(ebiten.KeyEscape), padStart})
}

// NavLabel returns the labels of each step's first control.
func (k *Keymap) NavLabel(steps ...Nav) string {
	label := ""
	for _, n := range steps {
		label = k.extend(label, navControls[n])
	}
	return label
}

func (k *Keymap) extend(label string, controls []Control) string {
	for _, c := range controls {
		if c != 0 && c.Device() == k.Shown {
			return strings.TrimPrefix(label+" "+k.Label(c), " ")
		}
	}
	return label
}
