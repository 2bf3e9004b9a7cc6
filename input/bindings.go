package input

import (
	"github.com/hajimehoshi/ebiten/v2"

	"blockfall/game"
)

// Action is something that a player can bind controls to.
type Action uint8

// The actions.
const (
	MoveLeft Action = iota
	MoveRight
	SoftDrop
	HardDrop
	TurnCW
	TurnCCW
	Undo
	Hint
	Pause
	Restart
	Fullscreen
	actionCount
)

// Bindings gives each action its controls.
type Bindings struct {
	controls [actionCount][3]Control
}

// DefaultBindings returns the controls that a new player starts with.
func DefaultBindings() Bindings {
	return Bindings{[actionCount][3]Control{
		MoveLeft:   {key(ebiten.KeyArrowLeft)},
		MoveRight:  {key(ebiten.KeyArrowRight)},
		SoftDrop:   {key(ebiten.KeyArrowDown)},
		HardDrop:   {key(ebiten.KeySpace)},
		TurnCW:     {key(ebiten.KeyArrowUp), key(ebiten.KeyX)},
		TurnCCW:    {key(ebiten.KeyZ), key(ebiten.KeyQ)},
		Undo:       {key(ebiten.KeyU)},
		Hint:       {key(ebiten.KeyH)},
		Pause:      {key(ebiten.KeyP), key(ebiten.KeyEscape)},
		Restart:    {key(ebiten.KeyR)},
		Fullscreen: {key(ebiten.KeyF11)},
	}}
}

// Pressed reports whether one of the action's controls went down in this frame.
func (b *Bindings) Pressed(f *Frame, a Action) bool {
	for _, c := range b.controls[a] {
		if f.controls[c].pressed {
			return true
		}
	}
	return false
}

// Shortcut is Pressed for use over a menu or a text field, whose own keys come
// first.
func (b *Bindings) Shortcut(f *Frame, a Action) bool {
	for _, c := range b.controls[a] {
		if f.controls[c].pressed && !c.steersMenus() && (!f.Typing || c.isFunctionKey()) {
			return true
		}
	}
	return false
}

// Held reports whether one of the action's controls is down, and for how long
// it has been.
func (b *Bindings) Held(f *Frame, a Action) (heldFor game.Millis, held bool) {
	for _, c := range b.controls[a] {
		if s := f.controls[c]; s.held {
			heldFor, held = max(heldFor, s.age), true
		}
	}
	return heldFor, held
}
