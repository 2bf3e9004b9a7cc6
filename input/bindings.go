package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"blockfall/game"
)

// Action is something that a player can bind controls to.
type Action uint8

// The actions, in the order of the settings.
const (
	MoveLeft Action = iota
	MoveRight
	SoftDrop
	HardDrop
	TurnCW
	TurnCCW
	TurnHalf
	Hold
	Undo
	Redo
	Hint
	Gravity
	EditQueue
	Pause
	Restart
	Fullscreen
	Mute
	ActionCount
)

var actionNames = [ActionCount]string{
	"left", "right", "soft_drop", "hard_drop", "turn_cw", "turn_ccw", "turn_half", "hold",
	"undo", "redo", "hint", "gravity", "queue", "pause", "restart", "fullscreen", "mute",
}

// String returns the action's name in the settings file.
func (a Action) String() string { return actionNames[a] }

const (
	mostKeys    = 3
	mostButtons = 2
)

var mostControls = [...]int{Keyboard: mostKeys, Gamepad: mostButtons}

// Most returns how many of the device's controls an action can have.
func (d Device) Most() int { return mostControls[d] }

// Bindings gives each action its controls. It is a plain value.
type Bindings struct {
	controls [ActionCount][mostKeys + mostButtons]Control // keys, then buttons; each group packed to the front
}

// DefaultBindings returns the controls that a new player starts with.
func DefaultBindings() Bindings {
	return Bindings{[ActionCount][mostKeys + mostButtons]Control{
		MoveLeft:   {key(ebiten.KeyArrowLeft), mostKeys: padLeft, stickLeft},
		MoveRight:  {key(ebiten.KeyArrowRight), mostKeys: padRight, stickRight},
		SoftDrop:   {key(ebiten.KeyArrowDown), mostKeys: padDown, stickDown},
		HardDrop:   {key(ebiten.KeySpace), mostKeys: padUp},
		TurnCW:     {key(ebiten.KeyArrowUp), key(ebiten.KeyX), mostKeys: padB, padX},
		TurnCCW:    {key(ebiten.KeyZ), key(ebiten.KeyQ), mostKeys: padA},
		TurnHalf:   {key(ebiten.KeyA), mostKeys: padY},
		Hold:       {key(ebiten.KeyC), key(ebiten.KeyShift), mostKeys: padLB, padRB},
		Undo:       {key(ebiten.KeyU), mostKeys: padLT},
		Hint:       {key(ebiten.KeyH), mostKeys: padRT},
		Redo:       {key(ebiten.KeyY), mostKeys: padRS},
		Gravity:    {key(ebiten.KeyG), mostKeys: padLS},
		EditQueue:  {key(ebiten.KeyE)},
		Pause:      {key(ebiten.KeyP)},
		Restart:    {key(ebiten.KeyR), mostKeys: padSelect},
		Fullscreen: {key(ebiten.KeyF11)},
		Mute:       {key(ebiten.KeyM)},
	}}
}

func (b *Bindings) slots(a Action, d Device) []Control {
	if d == Keyboard {
		return b.controls[a][:mostKeys]
	}
	return b.controls[a][mostKeys:]
}

// Controls returns a copy of an action's controls on a device.
func (b *Bindings) Controls(a Action, d Device) []Control {
	return slices.DeleteFunc(slices.Clone(b.slots(a, d)), func(c Control) bool { return c == 0 })
}

// SetControls gives an action the first Most of the controls, leaving out
// repeats and those that always pause. Other actions keep theirs.
func (b *Bindings) SetControls(a Action, d Device, controls []Control) {
	var kept []Control
	for _, c := range controls {
		if c != 0 && !c.AlwaysPauses() && !slices.ContainsFunc(kept, c.overlaps) {
			kept = append(kept, c)
		}
	}
	clear(b.slots(a, d))
	copy(b.slots(a, d), kept)
}

// Bind puts a control in one of an action's slots on its device, and takes it
// from any other action, which it returns.
func (b *Bindings) Bind(a Action, slot int, c Control) (takenFrom []Action) {
	takenFrom = b.Reserve(a, c)
	b.slots(a, c.Device())[slot] = c
	b.SetControls(a, c.Device(), b.slots(a, c.Device()))
	return takenFrom
}

// Reserve takes a control from every action but one, and returns those that
// had it.
func (b *Bindings) Reserve(owner Action, c Control) (takenFrom []Action) {
	for a := range ActionCount {
		if controls := b.Controls(a, c.Device()); a != owner && slices.ContainsFunc(controls, c.overlaps) {
			b.SetControls(a, c.Device(), slices.DeleteFunc(controls, c.overlaps))
			takenFrom = append(takenFrom, a)
		}
	}
	return takenFrom
}

// Unbind empties one of an action's slots.
func (b *Bindings) Unbind(a Action, d Device, slot int) {
	b.slots(a, d)[slot] = 0
	b.SetControls(a, d, b.slots(a, d))
}

// Pressed reports whether one of the action's controls went down in this frame.
func (b *Bindings) Pressed(f *Frame, a Action) bool {
	for _, c := range b.controls[a] {
		if f.controls[c].pressed {
			return true
		}
	}
	return a == Pause && (f.controls[key(ebiten.KeyEscape)].pressed || f.controls[padStart].pressed)
}

// PressedOn is Pressed for the controls of one device.
func (b *Bindings) PressedOn(f *Frame, a Action, d Device) bool {
	return slices.ContainsFunc(b.slots(a, d), func(c Control) bool { return f.controls[c].pressed })
}

// Shortcut is Pressed for use over a menu or a text field, whose own keys come
// first.
func (b *Bindings) Shortcut(f *Frame, a Action) bool {
	for _, c := range b.controls[a] {
		if f.controls[c].pressed && !c.steersMenus() && (!f.Typing || c.isFunctionKey()) {
			return true
		}
	}
	return a == Pause && f.controls[padStart].pressed
}

// Held reports whether one of the action's controls is down, and for how long
// it has been.
func (b *Bindings) Held(f *Frame, a Action) (heldFor game.Millis, held bool) {
	for _, c := range b.controls[a] {
		if s := f.controls[c]; s.held {
			heldFor = max(heldFor, s.age)
			held = true
		}
	}
	return heldFor, held
}
