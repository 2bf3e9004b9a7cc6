package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"blockfall/game"
)

// Nav is a step in a menu or on the puzzle's board. Its controls are fixed, so that
// no binding can lock a player out.
type Nav uint8

// The steps. Those up to Erase repeat while held.
const (
	Up Nav = iota
	Down
	Left
	Right
	PageUp
	PageDown
	Erase
	Confirm
	Back
	Switch
	NewGame
	PlayPause
	TakeOver
	WatchBot
	Review
	Help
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
	Up:        {key(ebiten.KeyArrowUp), padUp, stickUp},
	Down:      {key(ebiten.KeyArrowDown), padDown, stickDown},
	Left:      {key(ebiten.KeyArrowLeft), padLeft, stickLeft},
	Right:     {key(ebiten.KeyArrowRight), padRight, stickRight},
	PageUp:    {key(ebiten.KeyPageUp), padLT},
	PageDown:  {key(ebiten.KeyPageDown), padRT},
	PlayPause: {key(ebiten.KeySpace), padStart},
	TakeOver:  {key(ebiten.KeyT), padY},
	WatchBot:  {key(ebiten.KeyB), padX},
	Review:    {key(ebiten.KeyV), padX},
	Help:      {key(ebiten.KeyF1), padSelect},
	Erase:     {key(ebiten.KeyDelete), key(ebiten.KeyBackspace), padX},
	Confirm:   {key(ebiten.KeyEnter), key(ebiten.KeyNumpadEnter), padA},
	Back:      {key(ebiten.KeyEscape), padB},
	Switch:    {key(ebiten.KeyTab), padRB, padLB},
	NewGame:   {key(ebiten.KeyN), padY},
	Slot1:     {key(ebiten.KeyDigit1), key(ebiten.KeyNumpad1)},
	Slot2:     {key(ebiten.KeyDigit2), key(ebiten.KeyNumpad2)},
	Slot3:     {key(ebiten.KeyDigit3), key(ebiten.KeyNumpad3)},
}

// Key returns the step's first key.
func (n Nav) Key() Control { return navControls[n][0] }

// Nav reports whether the player took a step in this frame.
func (f *Frame) Nav(n Nav) bool {
	for _, c := range navControls[n] {
		s := f.controls[c]
		repeating := n <= Erase && s.held && !s.muted
		if s.pressed || repeating && repeatsBy(s.age) > repeatsBy(s.age-f.Elapsed) {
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

// repeatsBy returns how often a control has repeated after being held for so long.
func repeatsBy(age game.Millis) int {
	return int(max(age-repeatDelay+repeatInterval, 0) / repeatInterval)
}

// steersMenus reports whether menus need the control for themselves.
func (c Control) steersMenus() bool {
	for _, n := range [...]Nav{Up, Down, Left, Right, Confirm, Back, Switch} {
		if slices.Contains(navControls[n], c) {
			return true
		}
	}
	return false
}
