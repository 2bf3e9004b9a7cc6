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
)

// Reader fills frames from the devices. Call it from Ebitengine's Update.
type Reader struct {
	Keymap *Keymap
	// ToUnits converts a position in the window to layout units.
	ToUnits func(image.Point) (x, y float64)

	text       textReader
	cursor     image.Point
	uptime     game.Millis
	clicksFrom game.Millis
	focused    bool
	started    bool // the window has had the focus
}

// Read completes a frame that has begun. caret is where a text field has its
// caret, in pixels, or empty if no field has the keyboard.
func (r *Reader) Read(f *Frame, caret image.Rectangle) {
	r.readFocus(f)
	r.readPointer(&f.Pointer)
	composing := r.text.read(f, caret)
	var keys [ebiten.KeyMax + 1]struct{ pressed, held bool }
	// Enter, Esc and Backspace belong to an input method while it composes.
	for k := ebiten.Key(0); k <= ebiten.KeyMax && !composing; k++ {
		pressed, held := readKey(k)
		// Ebitengine reports no presses of Shift, only of its two sides.
		for _, to := range [...]ebiten.Key{k, wholeOf(k)} {
			keys[to].pressed, keys[to].held = keys[to].pressed || pressed, keys[to].held || held
		}
	}
	for k, state := range keys {
		f.Set(key(ebiten.Key(k)), state.pressed, state.held)
	}
}

func (r *Reader) readFocus(f *Frame) {
	focused := ebiten.IsFocused()
	r.uptime += f.Elapsed
	if focused && !r.focused {
		r.Keymap.learnLayout(ebiten.KeyName)
		if r.started {
			r.clicksFrom = r.uptime + focusClick
		}
	}
	r.focused, r.started = focused, r.started || focused
	f.Away = f.Away || !focused && (r.started || r.uptime > focusGrace)
}

func (r *Reader) readPointer(p *Pointer) {
	cursor := image.Pt(ebiten.CursorPosition())
	p.X, p.Y = r.ToUnits(cursor)
	// A window that opens under a still pointer must not take that for a move.
	p.Moved, r.cursor = cursor != r.cursor && r.started, cursor
	p.Pressed = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) && r.uptime >= r.clicksFrom
	p.Released = inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)
	p.Held = inpututil.MouseButtonPressDuration(ebiten.MouseButtonLeft) > 0
}

func readKey(k ebiten.Key) (pressed, held bool) {
	// Unlike IsKeyPressed, the duration is 0 for a key that is already up again,
	// except for a modifier in the frame that releases it.
	held = inpututil.KeyPressDuration(k) > 0 && (wholeOf(k) == k || !inpututil.IsKeyJustReleased(k))
	return inpututil.IsKeyJustPressed(k), held
}
