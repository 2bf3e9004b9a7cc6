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

// useClipboard has work done in the background, and then takes its last step or says why it failed. The clipboard does one thing at a time.
func (s *Shell) useClipboard(work func(Clipboard) (last func(), err error)) {
	if s.clipboard.Running() {
		return
	}
	s.clipboard.Start(func(context.Context) func() {
		last, err := work(s.sources.Clipboard)
		if err == nil {
			return last
		}
		return func() {
			w := &s.env.Words.Fumen
			s.env.Say(words.ForError(err, w.ClipboardFailed, words.Wordings{
				ErrNoClipboard: w.NoClipboard, fumen.ErrNone: w.None, fumen.ErrOldVersion: w.OldVersion, fumen.ErrShortLink: w.ShortLink,
				fumen.ErrCutShort: w.CutShort, fumen.ErrDamaged: w.Damaged, fumen.ErrTooLarge: w.TooLarge,
			}))
		}
	})
}

func (s *Shell) copyPage(page fumen.Page) {
	done := s.env.Words.Fumen.Copied
	if page.TooHigh() {
		done += " " + fmt.Sprintf(s.env.Words.Fumen.TooHigh, fumen.Rows)
	}
	s.useClipboard(func(c Clipboard) (func(), error) {
		text, err := fumen.Encode([]fumen.Page{page})
		if err != nil {
			return nil, err
		}
		return s.saying(done), c.Write(text)
	})
}

// saying returns a last step that only says something.
func (s *Shell) saying(text string) func() { return func() { s.env.Say(text) } }

func (s *Shell) paste(asText bool) {
	s.useClipboard(func(c Clipboard) (func(), error) {
		text, err := c.Read()
		if err != nil || asText {
			return func() { s.env.PastedText = text }, err
		}
		pages, err := fumen.Decode(text)
		if err != nil {
			return nil, err
		}
		book := fumen.BookOf(pages)
		return func() {
			s.env.Pasted = book
			s.tellOfFumen(pages)
		}, nil
	})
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
