package shell

import (
	"context"
	"errors"
	"fmt"

	"blockfall/input"
	"blockfall/internal/fumen"
	"blockfall/internal/screen"
	"blockfall/internal/words"
)

// Clipboard is the system's. Its methods may be slow, and are never called on a
// frame's path.
type Clipboard interface {
	Read() (string, error)
	Write(text string) error
}

// ErrNoClipboard is what a Clipboard returns when something must be installed.
var ErrNoClipboard = errors.New("there is no clipboard")

// clipboardResult is what came of a copy or a paste.
type clipboardResult struct {
	copied fumen.Page
	pasted []fumen.Page
	err    error
}

// takeChord returns the chord that the frame holds, if any, and removes its letter.
func (s *Shell) takeChord(in *input.Frame) input.Chord {
	if s.needs.EveryKey || in.Typing {
		return ""
	}
	for _, chord := range [...]input.Chord{input.Copy, input.Paste} {
		if taken := s.env.Keys.TakeChord(in, chord, s.needs.Live); taken {
			return chord
		}
	}
	return ""
}

// startCopy puts a position on the clipboard. The clipboard does one thing at a time.
func (s *Shell) startCopy(page fumen.Page) {
	if s.clipboard.Running() {
		return
	}
	clipboard := s.sources.Clipboard
	s.clipboard.Start(func(context.Context) clipboardResult {
		text, err := fumen.Encode([]fumen.Page{page})
		if err == nil {
			err = clipboard.Write(text)
		}
		return clipboardResult{copied: page, err: err}
	})
}

func (s *Shell) startPaste() {
	if s.clipboard.Running() {
		return
	}
	clipboard := s.sources.Clipboard
	s.clipboard.Start(func(context.Context) clipboardResult {
		text, err := clipboard.Read()
		if err != nil {
			return clipboardResult{err: err}
		}
		pages, err := fumen.Decode(text)
		return clipboardResult{pasted: pages, err: err}
	})
}

// pollClipboard says what came of a copy or a paste, once that is done.
func (s *Shell) pollClipboard() {
	if arrived := s.clipboard.Poll(); !arrived {
		return
	}
	done, w := s.clipboard.Value, &s.env.Words.Fumen
	switch {
	case done.err != nil:
		s.env.Say(words.ForError(done.err, w.ClipboardFailed, words.Wordings{
			ErrNoClipboard: w.NoClipboard, fumen.ErrNone: w.None, fumen.ErrOldVersion: w.OldVersion, fumen.ErrShortLink: w.ShortLink,
			fumen.ErrCutShort: w.CutShort, fumen.ErrDamaged: w.Damaged, fumen.ErrTooLarge: w.TooLarge,
		}))
	case done.pasted != nil:
		s.env.Pasted = done.pasted
		s.tellOfFumen(done.pasted)
	case done.copied.TooHigh():
		s.env.Say(w.Copied + " " + fmt.Sprintf(w.TooHigh, fumen.Rows))
	default:
		s.env.Say(w.Copied)
	}
}

// Practise opens a fumen in Practice, as the command line does.
func (s *Shell) Practise(pages []fumen.Page) {
	s.tellOfFumen(pages)
	s.Go(screen.Practise(pages))
}

// tellOfFumen gives a fumen's length. It has no checksum, so that is the one sign that it came whole.
func (s *Shell) tellOfFumen(pages []fumen.Page) {
	s.env.Say(fmt.Sprintf(s.env.Words.Fumen.Opened, words.Number(len(pages))))
}
