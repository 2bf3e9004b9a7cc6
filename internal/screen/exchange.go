package screen

import (
	"errors"
	"fmt"
	"io/fs"

	"blockfall/input"
	"blockfall/internal/fumen"
	"blockfall/internal/replay"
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

// positioned is a screen that shows a board which can be copied.
type positioned interface{ position() fumen.Page }

// exchange handles what comes from, or goes to, other programs on any screen.
func (r *Router) exchange(in *input.Frame, needs Needs) {
	if r.errand.poll() {
		r.errand.value()
	}
	_, copyable := r.current.(positioned)
	switch {
	case in.Dropped != nil:
		r.openDropped(in.Dropped)
	case needs.EveryKey || in.Typing:
	case copyable && r.keys.TakeChord(in, input.Copy, needs.Live):
		r.copyPosition()
	case r.takesPaste() && r.keys.TakeChord(in, input.Paste, needs.Live):
		r.paste()
	}
}

// takesPaste keeps a stray Ctrl+V from taking a player out of a game.
func (r *Router) takesPaste() bool {
	switch r.current.(type) {
	case *falling, *trainer, *attempt, *match, *puzzle, *settings:
		return false
	default:
		return true
	}
}

func (r *Router) copyPosition() {
	shown, ok := r.current.(positioned)
	if !ok {
		return
	}
	page := shown.position()
	text, err := fumen.Encode([]fumen.Page{page})
	r.errand.start(func() func() {
		if err == nil {
			err = r.sources.Clipboard.Write(text)
		}
		message := describeFumenError(err, r.words)
		if err == nil && page.TooHigh() {
			message += " " + fmt.Sprintf(r.words.Fumen.TooHigh, fumen.Rows)
		}
		return func() { r.banner.say(message) }
	})
}

func (r *Router) paste() {
	r.errand.start(func() func() {
		var pages []fumen.Page
		text, err := r.sources.Clipboard.Read()
		if err == nil {
			pages, err = fumen.Decode(text)
		}
		return func() {
			if err != nil {
				r.banner.say(describeFumenError(err, r.words))
			} else if r.takesPaste() {
				r.Practise(pages)
			}
		}
	})
}

func (r *Router) openDropped(dropped fs.FS) {
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil || len(entries) == 0 {
		r.banner.say(fmt.Sprintf(r.words.Viewer.Unreadable, r.words.Viewer.DroppedFile))
		return
	}
	var recorded *replay.Replay
	file, err := dropped.Open(entries[0].Name())
	if err == nil {
		// It was only read, so closing it cannot fail in a way that matters.
		defer func() { _ = file.Close() }()
		recorded, err = replay.Read(file)
	}
	r.watch(entries[0].Name(), recorded, err, r.toMenu)
}

// wording pairs a kind of error with what the player is told.
type wording struct {
	kind error
	text string
}

func firstThatApplies(err error, otherwise string, wordings ...wording) string {
	for _, w := range wordings {
		if errors.Is(err, w.kind) {
			return w.text
		}
	}
	return otherwise
}

func describeFumenError(err error, w *words.Words) string {
	t := &w.Fumen
	return firstThatApplies(err, t.ClipboardFailed,
		wording{nil, t.Copied}, wording{ErrNoClipboard, t.NoClipboard}, wording{fumen.ErrNone, t.None},
		wording{fumen.ErrOldVersion, t.OldVersion}, wording{fumen.ErrShortLink, t.ShortLink},
		wording{fumen.ErrCutShort, t.CutShort}, wording{fumen.ErrDamaged, t.Damaged}, wording{fumen.ErrTooLarge, t.TooLarge})
}

func describeReplayError(name string, err error, w *words.Words) string {
	t := &w.Viewer
	if errors.Is(err, fs.ErrNotExist) {
		return t.Gone
	}
	return fmt.Sprintf(firstThatApplies(err, t.Unreadable,
		wording{replay.ErrForeign, t.Foreign}, wording{replay.ErrNewer, t.Newer}, wording{replay.ErrCutShort, t.CutShort},
		wording{replay.ErrAltered, t.Altered}, wording{replay.ErrTooLarge, t.TooLarge}), shortened(name, 50))
}
