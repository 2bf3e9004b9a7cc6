package shell

import (
	"context"
	"errors"
	"fmt"

	"blockfall/internal/data/session"
	"blockfall/internal/record/fumen"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/words"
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
	copied *fumen.Page // nil for a text
	pasted *fumen.Book
	text   *string // pasted as text
	said   string  // of a text that was copied
	err    error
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
		return clipboardResult{copied: &page, err: err}
	})
}

func (s *Shell) startCopyText(r screen.CopyText) {
	if s.clipboard.Running() {
		return
	}
	clipboard := s.sources.Clipboard
	s.clipboard.Start(func(context.Context) clipboardResult {
		return clipboardResult{said: r.Done, err: clipboard.Write(r.Text)}
	})
}

func (s *Shell) startPaste(asText bool) {
	if s.clipboard.Running() {
		return
	}
	clipboard := s.sources.Clipboard
	s.clipboard.Start(func(context.Context) clipboardResult {
		text, err := clipboard.Read()
		if err != nil {
			return clipboardResult{err: err}
		}
		if asText {
			return clipboardResult{text: &text}
		}
		pages, err := fumen.Decode(text)
		if err != nil {
			return clipboardResult{err: err}
		}
		return clipboardResult{pasted: fumen.BookOf(pages)}
	})
}

// pollClipboard says what came of a copy or a paste, once that is done.
func (s *Shell) pollClipboard() {
	arrived := s.clipboard.Poll()
	if !arrived {
		return
	}
	done, w := s.clipboard.Value, &s.env.Words.Fumen
	switch {
	case done.err != nil:
		s.env.Say(words.ForError(done.err, w.ClipboardFailed, words.Wordings{
			ErrNoClipboard: w.NoClipboard, fumen.ErrNone: w.None, fumen.ErrOldVersion: w.OldVersion, fumen.ErrShortLink: w.ShortLink,
			fumen.ErrCutShort: w.CutShort, fumen.ErrDamaged: w.Damaged, fumen.ErrTooLarge: w.TooLarge,
		}))
	case done.text != nil:
		s.env.PastedText = *done.text
	case done.pasted != nil:
		s.env.Pasted = done.pasted
		s.tellOfFumen(done.pasted.Pages)
	case done.copied == nil:
		s.env.Say(done.said)
	case done.copied.TooHigh():
		s.env.Say(w.Copied + " " + fmt.Sprintf(w.TooHigh, fumen.Rows))
	default:
		s.env.Say(w.Copied)
	}
}

// Practise opens a fumen in Practice, as the command line does.
func (s *Shell) Practise(pages []fumen.Page) {
	s.tellOfFumen(pages)
	s.Go(screen.Play{Start: session.Practise(fumen.BookOf(pages))})
}

// tellOfFumen gives a fumen's length. It has no checksum, so that is the one sign that it came whole.
func (s *Shell) tellOfFumen(pages []fumen.Page) {
	s.env.Say(fmt.Sprintf(s.env.Words.Fumen.Opened, words.Number(len(pages))))
}
