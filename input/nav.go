package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"blockfall/game"
)

// Nav is a step in a menu or on the puzzle's board. Its controls are fixed, so that no binding can lock
// a player out.
type Nav uint8

// The steps. Those up to Erase repeat while held.
const (
	Up Nav = iota
	Down
	Left
	Right
	Erase
	Confirm
	Back
	Switch
	NewGame
	Slot1
	Slot2
	Slot3
	navCount
)

const (
	repeatDelay    game.Millis = 350
	repeatInterval game.Millis = 70
)

var navControls = [navCount][]Control{
	Up:      {key(ebiten.KeyArrowUp)},
	Down:    {key(ebiten.KeyArrowDown)},
	Left:    {key(ebiten.KeyArrowLeft)},
	Right:   {key(ebiten.KeyArrowRight)},
	Erase:   {key(ebiten.KeyBackspace), key(ebiten.KeyDelete)},
	Confirm: {key(ebiten.KeyEnter), key(ebiten.KeyNumpadEnter)},
	Back:    {key(ebiten.KeyEscape)},
	Switch:  {key(ebiten.KeyTab)},
	NewGame: {key(ebiten.KeyN)},
	Slot1:   {key(ebiten.KeyDigit1), key(ebiten.KeyNumpad1)},
	Slot2:   {key(ebiten.KeyDigit2), key(ebiten.KeyNumpad2)},
	Slot3:   {key(ebiten.KeyDigit3), key(ebiten.KeyNumpad3)},
}

// Nav reports whether the player took a step in this frame.
func (f *Frame) Nav(n Nav) bool {
	for _, c := range navControls[n] {
		s := f.controls[c]
		if s.pressed || n <= Erase && s.held && !s.muted && repeatsBy(s.age) > repeatsBy(s.age-f.Elapsed) {
			return true
		}
	}
	return false
}

// Axis returns -1, 0 or 1 for a step towards less or more.
func (f *Frame) Axis(less, more Nav) int {
	step := 0
	if f.Nav(less) {
		step--
	}
	if f.Nav(more) {
		step++
	}
	return step
}

func repeatsBy(age game.Millis) int {
	return int(max(age-repeatDelay+repeatInterval, 0) / repeatInterval)
}

// steersMenus reports whether menus need the control for themselves.
func (c Control) steersMenus() bool {
	for _, controls := range navControls[:Switch+1] {
		if slices.Contains(controls, c) {
			return true
		}
	}
	return false
}
