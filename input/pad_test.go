package input

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func holding(controls ...Control) (p padState) {
	for _, c := range controls {
		p.buttons[c-firstPad] = true
	}
	return p
}

// pressesOf returns the actions that a run of polls presses.
func pressesOf(polls ...padState) string {
	var (
		r       padReader
		f       Frame
		pressed []string
	)
	b := DefaultBindings()
	for _, pad := range polls {
		f.Begin(16)
		r.apply(&f, []padState{pad})
		for a := range ActionCount {
			if b.Pressed(&f, a) {
				pressed = append(pressed, a.String())
			}
		}
	}
	return strings.Join(pressed, " ")
}

func TestGamepadPresses(t *testing.T) {
	for name, tt := range map[string]struct{ got, want string }{
		"up is a hard drop, once": {pressesOf(holding(padUp), holding(padUp)), "hard_drop"},
		"a roll over the top": {
			pressesOf(holding(padLeft), holding(padLeft, padUp), holding(padUp), holding(padUp, padRight), holding(padRight)),
			"left right",
		},
		"landing on a diagonal":  {pressesOf(holding(padUp, padRight), holding(padUp), holding(), holding(padUp)), "right hard_drop"},
		"a drifting stick":       {pressesOf(padState{x: 0.3}, padState{x: -0.45, y: 0.5}), ""},
		"a stick near its limit": {pressesOf(padState{x: 0.56}, padState{x: 0.5}, padState{x: 0.56}), "right"},
		"a stick on a diagonal":  {pressesOf(padState{x: -0.8, y: 0.6}, padState{y: -1}), "left"},
		"faces, shoulders and Start": {
			pressesOf(holding(padA), holding(padB), holding(padY), holding(padRB), holding(padStart)),
			"turn_ccw turn_cw turn_half hold pause",
		},
	} {
		if tt.got != tt.want {
			t.Errorf("%s: got %q, want %q", name, tt.got, tt.want)
		}
	}
}

func TestUnpluggingIsAwayAndANewPadWorksAtOnce(t *testing.T) {
	var (
		r padReader
		f Frame
	)
	r.apply(&f, []padState{holding(padLeft)})
	if f.Away || !f.Nav(Left) || f.LastUsed != Gamepad {
		t.Error("a new pad's first press did not count")
	}
	f.Begin(16)
	other := holding(padA)
	other.id = 1
	r.apply(&f, []padState{other})
	if !f.Away || f.controls[padLeft].held || !f.Nav(Confirm) {
		t.Error("swapping pads went unnoticed, or left a button held")
	}
}

func TestButtonsAreInEbitenginesOrder(t *testing.T) {
	for c, b := range map[Control]ebiten.StandardGamepadButton{
		padA: ebiten.StandardGamepadButtonRightBottom, padB: ebiten.StandardGamepadButtonRightRight, padY: ebiten.StandardGamepadButtonRightTop,
		padLB: ebiten.StandardGamepadButtonFrontTopLeft, padRT: ebiten.StandardGamepadButtonFrontBottomRight,
		padStart: ebiten.StandardGamepadButtonCenterRight, padUp: ebiten.StandardGamepadButtonLeftTop,
		padLeft: ebiten.StandardGamepadButtonLeftLeft, padHome: ebiten.StandardGamepadButtonMax,
	} {
		if c != firstPad+Control(b) {
			t.Errorf("%v is not button %d", c, b)
		}
	}
}

func TestEachOfTwoPlayersHasTheirOwnPad(t *testing.T) {
	var f Frame
	var r padReader
	first, second := padState{id: 4}, padState{id: 9}
	seats := SeatBindings()
	first.buttons[padLeft-firstPad] = true
	second.buttons[padUp-firstPad] = true
	r.apply(&f, []padState{first, second})
	for seat, own := range []Action{HardDrop, MoveLeft} {
		frame := f.Seat(seat)
		for a := range PieceActions {
			if seats[seat].Pressed(&frame, a) != (a == own) {
				t.Errorf("seat %d, %v: got %t", seat, a, a != own)
			}
		}
	}
}

func TestTheLatestPressNamesItsGamepad(t *testing.T) {
	t.Parallel()
	var (
		r padReader
		f Frame
	)
	poll := func(first, second padState) Pad {
		first.id, second.id = 4, 7
		f.Begin(16)
		r.apply(&f, []padState{first, second})
		return f.LastPad
	}
	got := [...]Pad{poll(holding(), holding(padA)), poll(padState{x: 1}, holding(padA)), poll(holding(), padState{x: 0.3}), f.Seat(0).LastPad, f.Seat(1).LastPad}
	if got != [...]Pad{7, 4, 4, 7, 4} {
		t.Errorf("got %v", got)
	}
}
