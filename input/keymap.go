package input

import (
	"runtime"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Keymap is the bindings, and what the player sees printed on their controls.
type Keymap struct {
	Bindings
	// Shown is the device whose controls ActionLabel and NavLabel name.
	Shown Device

	printed [controlCount]string
	joined  map[[2]string]string // labels side by side, so that no frame makes them again
}

var symbols = map[Control]string{
	key(ebiten.KeyArrowLeft): "←", key(ebiten.KeyArrowRight): "→", key(ebiten.KeyArrowUp): "↑", key(ebiten.KeyArrowDown): "↓",
	key(ebiten.KeyEscape): "Esc", key(ebiten.KeyControl): "Ctrl",
	key(ebiten.KeyShiftLeft): "L Shift", key(ebiten.KeyShiftRight): "R Shift",
	key(ebiten.KeyPageUp): "PgUp", key(ebiten.KeyPageDown): "PgDn",
	key(ebiten.KeyControlLeft): "L Ctrl", key(ebiten.KeyControlRight): "R Ctrl",
	key(ebiten.KeyAltLeft): "L Alt", key(ebiten.KeyAltRight): "R Alt", key(ebiten.KeyMetaLeft): "L Meta", key(ebiten.KeyMetaRight): "R Meta",
	key(ebiten.KeyBackspace): "Bksp", key(ebiten.KeyCapsLock): "Caps", key(ebiten.KeyContextMenu): "Menu",
	key(ebiten.KeyPrintScreen): "PrtSc", key(ebiten.KeyScrollLock): "ScrLk", key(ebiten.KeyNumLock): "NumLk",
	key(ebiten.KeyNumpadAdd): "Num +", key(ebiten.KeyNumpadSubtract): "Num −", key(ebiten.KeyNumpadMultiply): "Num ×",
	key(ebiten.KeyNumpadDivide): "Num /", key(ebiten.KeyNumpadDecimal): "Num .", key(ebiten.KeyNumpadEqual): "Num =",
	key(ebiten.KeyNumpadEnter): "Num Ent", key(ebiten.KeyNumpad0): "Num 0", key(ebiten.KeyNumpad1): "Num 1",
	key(ebiten.KeyNumpad2): "Num 2", key(ebiten.KeyNumpad3): "Num 3", key(ebiten.KeyNumpad4): "Num 4", key(ebiten.KeyNumpad5): "Num 5",
	key(ebiten.KeyNumpad6): "Num 6", key(ebiten.KeyNumpad7): "Num 7", key(ebiten.KeyNumpad8): "Num 8", key(ebiten.KeyNumpad9): "Num 9",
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

// Adopt takes another keymap's bindings and layout, and keeps its own cache.
func (k *Keymap) Adopt(other *Keymap) {
	k.Bindings = other.Bindings
	k.Shown = other.Shown
	k.printed = other.printed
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
		label = k.appendLabel(label, k.controls[a][:])
		if a == Pause && label == "" {
			label = k.EscapeLabel()
		}
		if a == Fullscreen {
			label = fullscreenLabel(runtime.GOOS, label)
		}
	}
	return label
}

// EscapeLabel returns the label of the control that always pauses.
func (k *Keymap) EscapeLabel() string {
	return k.appendLabel("", []Control{key(ebiten.KeyEscape), padStart})
}

// NavLabel returns the labels of each step's first control.
func (k *Keymap) NavLabel(steps ...Nav) string {
	label := ""
	for _, n := range steps {
		label = k.appendLabel(label, navControls[n])
	}
	return label
}

// appendLabel adds to a label that of the first control which is on the shown device.
func (k *Keymap) appendLabel(label string, controls []Control) string {
	for _, c := range controls {
		if c != 0 && c.Device() == k.Shown {
			return k.join(label, k.Label(c))
		}
	}
	return label
}

func (k *Keymap) join(first, second string) string {
	if first == "" {
		return second
	}
	both := [2]string{first, second}
	if k.joined[both] == "" {
		if k.joined == nil {
			k.joined = map[[2]string]string{}
		}
		k.joined[both] = first + " " + second
	}
	return k.joined[both]
}

// Chord is a letter that is pressed with Ctrl, or with Command on a Mac.
type Chord string

// The chords.
const (
	Copy  Chord = "C"
	Paste Chord = "V"
)

// Label returns how the chord is written on this system.
func (c Chord) Label() string {
	if runtime.GOOS == "darwin" {
		return "Cmd+" + string(c)
	}
	return "Ctrl+" + string(c)
}

// TakeChord reports a chord, and removes its letter from the frame. It goes by
// the printed letter. In live play it yields to a player who has bound Ctrl.
func (k *Keymap) TakeChord(f *Frame, chord Chord, live bool) bool {
	letter := k.letterOf(chord)
	if !f.controls[letter].pressed {
		return false
	}
	for _, modifier := range [...]ebiten.Key{ebiten.KeyControl, ebiten.KeyMeta} {
		if f.wasDown(modifier) && (!live || !k.binds(key(modifier), ActionCount)) {
			f.controls[letter].pressed = false
			return true
		}
	}
	return false
}

func (k *Keymap) letterOf(chord Chord) Control {
	if i := slices.Index(k.printed[:], string(chord)); i >= 0 {
		return Control(i)
	}
	return key(ebiten.KeyA) + Control(chord[0]-'A')
}

// Steers reports whether both of a chord's keys steer a piece, so that play may press them together.
func (k *Keymap) Steers(chord Chord) bool {
	modifier := key(ebiten.KeyControl)
	if runtime.GOOS == "darwin" {
		modifier = key(ebiten.KeyMeta)
	}
	return k.binds(modifier, PieceActions) && k.binds(k.letterOf(chord), PieceActions)
}

// binds reports whether one of the first so many actions has a control.
func (b *Bindings) binds(c Control, actions Action) bool {
	for a := range actions {
		if slices.ContainsFunc(b.controls[a][:], c.overlaps) {
			return true
		}
	}
	return false
}
