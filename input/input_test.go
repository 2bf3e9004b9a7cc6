package input

import (
	"fmt"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"blockfall/game"
)

func TestEveryControlsNameReadsBack(t *testing.T) {
	for c := Control(1); c < controlCount; c++ {
		if got, ok := ParseControl(c.Device(), c.String()); !ok || got != c {
			t.Errorf("%q reads back as %v", c, got)
		}
	}
}

func TestAltEnterIsNeverAlsoAnEnter(t *testing.T) {
	var f Frame
	f.Set(key(ebiten.KeyEnter), true, true)
	if f.TakeAltEnter() || !f.Nav(Confirm) {
		t.Error("a plain Enter was taken")
	}
	f.Set(key(ebiten.KeyAlt), true, true)
	f.Begin(16)
	f.Set(key(ebiten.KeyAlt), false, false)
	f.Set(key(ebiten.KeyEnter), true, false)
	if !f.TakeAltEnter() || f.Nav(Confirm) {
		t.Error("Alt+Enter counted as Enter when Alt came up in the same frame")
	}
}

func TestMenuStepsRepeatAlikeAtAnyFrameRate(t *testing.T) {
	for _, frame := range []game.Millis{4, 20, 50} {
		var f Frame
		f.Set(key(ebiten.KeyArrowDown), true, true)
		f.Set(key(ebiten.KeyEnter), true, true)
		steps, confirms := 0, 0
		for now := game.Millis(0); now <= game.Second; now += frame {
			steps += f.Axis(Up, Down)
			if f.Nav(Confirm) {
				confirms++
			}
			f.Begin(frame)
		}
		if steps != 11 || confirms != 1 {
			t.Errorf("%d ms frames: %d steps and %d confirms", frame, steps, confirms)
		}
	}
}

func TestLabelsFollowTheLayout(t *testing.T) {
	k := Keymap{Bindings: DefaultBindings()}
	dvorak := map[ebiten.Key]string{ebiten.KeyZ: ";", ebiten.KeyC: "j", ebiten.KeyI: "c"}
	k.learnLayout(func(code ebiten.Key) string { return dvorak[code] })
	var f Frame
	f.Set(key(ebiten.KeyControl), true, true)
	f.Set(key(ebiten.KeyI), true, true)
	if got := k.ActionLabel(TurnCCW, Hold); got != "; J" || !k.TakeChord(&f, Copy, true) {
		t.Errorf("got %q, or Ctrl+C is not where C is printed", got)
	}
	azerty := map[ebiten.Key]string{ebiten.KeyZ: "w", ebiten.KeyDigit1: "&"}
	k.learnLayout(func(code ebiten.Key) string { return azerty[code] })
	if got := k.ActionLabel(TurnCCW, MoveLeft, HardDrop) + " " + k.Label(key(ebiten.KeyDigit1)); got != "W ← Space 1" {
		t.Errorf("got %q", got)
	}
}

func TestAControlBelongsToOneAction(t *testing.T) {
	b := DefaultBindings()
	if from := b.Bind(HardDrop, 2, key(ebiten.KeyShiftLeft)); !slices.Equal(from, []Action{Hold}) {
		t.Errorf("the left Shift key was taken from %v", from)
	}
	b.Bind(HardDrop, 2, key(ebiten.KeySpace))
	b.Bind(HardDrop, 2, key(ebiten.KeyEscape))
	b.Unbind(TurnCW, Keyboard, 0)
	got := fmt.Sprint(b.Controls(HardDrop, Keyboard), b.Controls(Hold, Keyboard), b.Controls(TurnCW, Keyboard))
	if got != "[Space ShiftLeft] [C] [X]" {
		t.Errorf("got %s", got)
	}
}

func TestTheDefaultsDoNotClash(t *testing.T) {
	b := DefaultBindings()
	for a := range ActionCount {
		for _, c := range slices.Concat(b.Controls(a, Keyboard), b.Controls(a, Gamepad)) {
			if from := b.Reserve(a, c); from != nil {
				t.Errorf("%v is both %v and %v", c, a, from)
			}
		}
	}
}

func FuzzParseControl(f *testing.F) {
	f.Add("left shift", false)
	f.Add("stick_up", true)
	f.Fuzz(func(t *testing.T, name string, onPad bool) {
		d := Keyboard
		if onPad {
			d = Gamepad
		}
		if c, ok := ParseControl(d, name); ok {
			if again, _ := ParseControl(d, c.String()); again != c || c.Device() != d {
				t.Fatalf("%q is %v, which reads back as %v", name, c, again)
			}
		}
	})
}

func TestBothKeysOfEachModifierAreThatModifier(t *testing.T) {
	for _, name := range []string{"Shift", "Control", "Alt"} {
		for _, side := range []string{"Left", "Right"} {
			if c, _ := ParseControl(Keyboard, name+side); c.whole().String() != name {
				t.Errorf("%v is part of %v", c, c.whole())
			}
		}
	}
}

func TestABoundCtrlIsForPlayingNotForCopying(t *testing.T) {
	k := Keymap{Bindings: DefaultBindings()}
	k.Bind(TurnCCW, 0, key(ebiten.KeyControl))
	var f Frame
	f.Set(key(ebiten.KeyControl), true, true)
	f.Set(key(ebiten.KeyC), true, true)
	if k.TakeChord(&f, Copy, true) || !k.Pressed(&f, Hold) || !k.TakeChord(&f, Copy, false) {
		t.Error("Ctrl+C must turn and hold in play, and copy outside it")
	}
}
