package input

import (
	"image"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
)

// textReader reads typed and composed text. The input method has the keyboard
// only while a field is open, so it never takes the keys of play.
type textReader struct {
	composer *textinput.Composer
	caret    image.Rectangle
}

// read fills the frame's text, and reports whether an input method was at work.
func (t *textReader) read(f *Frame, caret image.Rectangle) (composing bool) {
	t.caret = caret
	f.Typing = !caret.Empty()
	if !f.Typing {
		if t.composer != nil {
			t.composer.Cancel()
			t.composer = nil
		}
		return false
	}
	// On a Mac, take only finished text. Ebitengine's Composer starts afresh after each
	// syllable there, which throws away the first letter of the next.
	if runtime.GOOS == "darwin" {
		f.Typed = string(ebiten.AppendInputChars(nil))
		return false
	}
	if t.composer == nil {
		t.composer = &textinput.Composer{
			OnNewSession:  func() *textinput.SessionOptions { return &textinput.SessionOptions{CaretBounds: t.caret} },
			OnComposition: func(c *textinput.Composition) { f.Composing = c.Text() },
			OnCommit:      func(c *textinput.Commit) { f.Typed += c.Text() },
		}
	}
	wasComposing := f.Composing != ""
	handled, err := t.composer.Update()
	if err != nil {
		// A failing input method still leaves plain typing.
		f.Typed = string(ebiten.AppendInputChars(nil))
		return false
	}
	return handled && (wasComposing || f.Composing != "")
}
