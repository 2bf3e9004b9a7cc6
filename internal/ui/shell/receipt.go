package shell

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"blockfall/internal/data/notice"
	"blockfall/internal/data/store"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/words"
)

// redeem returns what can truly be said of a receipt: its text, what is not saved, or nothing yet.
func redeem(r screen.Receipt, env *screen.Env) (text string, writes store.Writes) {
	writes = env.Store.Writes(r.File)
	switch {
	case r.Text == "" || writes.Waiting:
		return "", writes
	case writes.Done():
		return strings.ReplaceAll(r.Text, "{file}", env.Store.PathOf(r.File)), writes
	default:
		return notSaved(writes.Failed, env.Words), writes
	}
}

// notSaved names what could not be written, as a player thinks of it, and the first cause.
func notSaved(failures []notice.Notice, w *words.Words) string {
	var things []string
	for _, n := range failures {
		top, _, _ := strings.Cut(n.File, "/")
		if thing := cmp.Or(w.Stored[top], w.Stored["other"]); !slices.Contains(things, thing) {
			things = append(things, thing)
		}
	}
	cause := causeOf(failures[0], w)
	if failures[0].Trouble == notice.Newer {
		cause = w.Notices.NewerCause
	}
	return fmt.Sprintf(w.Notices.NotSaved, strings.Join(things, w.Punctuation.Comma+" "), cause)
}
