package input

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"blockfall/game"
)

const (
	// focusGrace is how long a new window may take to get the focus.
	focusGrace = game.Second
	// focusClick is how long after the focus returns a click is taken for the
	// one that brought it back, which must not press whatever it lands on.
	focusClick game.Millis = 100
	// stuckAfter is how often a held key is checked against the keyboard.
	stuckAfter game.Millis = 80
	// moveGap is the longest wait between two steps of one move of the mouse.
	moveGap game.Millis = 100
)

// Reader fills frames from the devices. Call it from Ebitengine's Update.
type Reader struct {
	Keymap *Keymap
	// ToUnits converts a position in the window to layout units.
	ToUnits func(image.Point) (x, y float64)

	pads       padReader
	text       textReader
	layout     layout
	cursor     image.Point
	uptime     game.Millis
	clicksFrom game.Millis
	focused    bool
	started    bool // the window has had the focus

	stepUntil  game.Millis
	probe      keyboardProbe
	nextProbe  game.Millis
	maybeStuck bool
}

// Read completes a frame that has begun. caret is where a text field has its
// caret, in pixels, or empty if no field has the keyboard.
func (r *Reader) Read(f *Frame, caret image.Rectangle) {
	r.readFocus(f)
	r.readPointer(&f.Pointer)
	f.Dropped = ebiten.DroppedFiles()
	composing := r.text.read(f, caret)
	var keys [ebiten.KeyMax + 1]struct{ pressed, held bool }
	// Enter, Esc and Backspace belong to an input method while it composes.
	if !composing {
		for k := range ebiten.KeyMax + 1 {
			pressed, held := readKey(k)
			// Ebitengine reports no presses of Shift, only of its two sides.
			for _, to := range [...]ebiten.Key{k, wholeOf(k)} {
				keys[to].pressed = keys[to].pressed || pressed
				keys[to].held = keys[to].held || held
			}
		}
	}
	for k, state := range keys {
		f.Set(key(ebiten.Key(k)), state.pressed, state.held)
	}
	r.freeStuckKeys(f)
	r.pads.read(f, r.focused)
}

// Polling reports whether a gamepad is connected and the window has the focus. A gamepad's
// buttons raise no window event, so frames must keep coming for them to be seen.
func (r *Reader) Polling() bool { return r.focused && len(r.pads.last) > 0 }

// freeStuckKeys releases keys that count as held although none is down. It must see
// that twice in a row, since once may only be a release that is still on its way.
func (r *Reader) freeStuckKeys(f *Frame) {
	if f.Stirred() {
		r.maybeStuck = false
	}
	if !r.focused || !f.keyHeldOver(stuckAfter) || r.uptime < r.nextProbe {
		return
	}
	r.nextProbe = r.uptime + stuckAfter
	wasMaybeStuck := r.maybeStuck
	r.maybeStuck = r.probe.allKeysUp()
	if r.maybeStuck && wasMaybeStuck {
		r.probe.releaseAll()
		f.Away = true
	}
}

func (r *Reader) readFocus(f *Frame) {
	focused := ebiten.IsFocused()
	r.uptime += f.Elapsed
	if focused && !r.focused {
		r.Keymap.learnLayout(r.layout.nameOf)
		if r.started {
			r.clicksFrom = r.uptime + focusClick
		}
	}
	r.focused = focused
	r.started = r.started || focused
	f.Away = f.Away || !focused && (r.started || r.uptime > focusGrace)
}

func (r *Reader) readPointer(p *Pointer) {
	cursor := image.Pt(ebiten.CursorPosition())
	p.X, p.Y = r.ToUnits(cursor)
	// A hand moves the mouse in many steps. A single jump is the window moving,
	// or appearing, under a pointer at rest.
	if cursor != r.cursor {
		p.Moved = r.focused && r.uptime >= r.clicksFrom && r.uptime < r.stepUntil
		r.cursor = cursor
		r.stepUntil = r.uptime + moveGap
	}
	_, p.Wheel = ebiten.Wheel()
	main := r.readButton(ebiten.MouseButtonLeft)
	p.Pressed, p.Released, p.Held = main.Pressed, main.Released, main.Held
	p.Right = r.readButton(ebiten.MouseButtonRight)
	p.MiddlePressed = r.readButton(ebiten.MouseButtonMiddle).Pressed
}

func (r *Reader) readButton(b ebiten.MouseButton) Button {
	return Button{
		Pressed:  inpututil.IsMouseButtonJustPressed(b) && r.uptime >= r.clicksFrom,
		Released: inpututil.IsMouseButtonJustReleased(b),
		Held:     inpututil.MouseButtonPressDuration(b) > 0,
	}
}

func readKey(k ebiten.Key) (pressed, held bool) {
	// Unlike IsKeyPressed, the duration is 0 for a key that is already up again,
	// except for a modifier in the frame that releases it.
	held = inpututil.KeyPressDuration(k) > 0 && (wholeOf(k) == k || !inpututil.IsKeyJustReleased(k))
	return inpututil.IsKeyJustPressed(k), held
}
