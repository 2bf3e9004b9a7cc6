package shell

import (
	"errors"
	"fmt"
	"strings"

	"blockfall/game/versus"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/record/imports/script"
	"blockfall/internal/record/imports/ttc"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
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
	name := widget.Shortened(a.name, 40)
	switch {
	case a.err == nil && a.leftOut == 0:
		return ""
	case a.err == nil:
		return fmt.Sprintf(w.Import.LeftOut, name, a.leftOut) + detailOf(a.why)
	case errors.Is(a.err, errNotYours):
		names := a.imported[0].Spec.Origin.Names
		return fmt.Sprintf(w.Import.NotYours, name, names[versus.First], names[versus.Second])
	case errors.Is(a.err, errNoRoom):
		return fmt.Sprintf(w.Custom.Full, tomldoc.MostFiles)
	case errors.Is(a.err, ttc.ErrForeign):
		return fmt.Sprintf(w.Import.NoSettings, name)
	case errors.Is(a.err, ttc.ErrDamaged):
		return fmt.Sprintf(w.Import.Damaged, name) + detailOf(a.err)
	case a.isChallenge:
		return fmt.Sprintf(w.Challenge.Wrong, name, strings.TrimSuffix(widget.Shortened(a.err.Error(), 200), "."))
	case a.custom != nil:
		return fmt.Sprintf(w.Import.WrongGame, name, widget.Shortened(a.err.Error(), 120))
	case errors.Is(a.err, script.ErrUnknown):
		return fmt.Sprintf(w.Viewer.Foreign, name)
	}
	format := words.ForError(a.err, "", words.Wordings{
		script.ErrDamaged: w.Import.Damaged, script.ErrUnsupported: w.Import.Unsupported,
		script.ErrDiffers: w.Import.Differs, script.ErrTooLarge: w.Import.TooLarge,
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
	return " (" + widget.Shortened(detail, 80) + ")"
}
