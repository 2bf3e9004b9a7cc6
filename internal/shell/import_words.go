package shell

import (
	"errors"
	"fmt"
	"strings"

	"blockfall/internal/foreign"
	"blockfall/internal/tomldoc"
	"blockfall/internal/ui"
	"blockfall/internal/words"
)

// news says what became of an import.
func (a *arrival) news(w *words.Words) string {
	switch {
	case a.known:
		return w.Import.Known
	case a.earlier != nil:
		return w.Import.PutRight
	default:
		return w.Import.Done
	}
}

// trouble says why a file, or some of it, did not come in. It is empty if all did.
func (a *arrival) trouble(w *words.Words) string {
	name := ui.Shortened(a.name, 40)
	switch {
	case a.err == nil && a.leftOut == 0:
		return ""
	case a.err == nil:
		return fmt.Sprintf(w.Import.LeftOut, name, a.leftOut) + detailOf(a.why)
	case errors.Is(a.err, errNoRoom):
		return fmt.Sprintf(w.Custom.Full, tomldoc.MostFiles)
	case a.custom != nil:
		return fmt.Sprintf(w.Import.WrongGame, name, ui.Shortened(a.err.Error(), 120))
	case errors.Is(a.err, foreign.ErrUnknown):
		return fmt.Sprintf(w.Viewer.Foreign, name)
	}
	format := words.ForError(a.err, "", words.Wordings{
		foreign.ErrDamaged: w.Import.Damaged, foreign.ErrUnsupported: w.Import.Unsupported,
		foreign.ErrDiffers: w.Import.Differs, foreign.ErrTooLarge: w.Import.TooLarge,
	})
	if format == "" {
		return describeReplayError(a.name, a.err, w)
	}
	return fmt.Sprintf(format, name) + detailOf(a.err)
}

// detailOf returns what a reader's error adds to its kind, in brackets. It is in English.
func detailOf(err error) string {
	_, detail, found := strings.Cut(err.Error(), ": ")
	if !found {
		return ""
	}
	return " (" + ui.Shortened(detail, 80) + ")"
}
