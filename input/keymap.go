package input

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Keymap is the bindings, and what the player sees printed on their controls.
type Keymap struct {
	Bindings
	printed [controlCount]string
}

var keyCaps = map[ebiten.Key]string{
	ebiten.KeyArrowLeft: "←", ebiten.KeyArrowRight: "→", ebiten.KeyArrowUp: "↑", ebiten.KeyArrowDown: "↓",
	ebiten.KeyEscape: "Esc", ebiten.KeyControl: "Ctrl",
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
	if label, ok := keyCaps[c.key()]; ok {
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
	}
	return label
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
	switch {
	case controls[0] == 0:
		return label
	case label == "":
		return k.Label(controls[0])
	default:
		return label + " " + k.Label(controls[0])
	}
}
