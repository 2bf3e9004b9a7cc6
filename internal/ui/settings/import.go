package settings

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/record/imports/ttc"
	"blockfall/internal/ui/words"
)

// safeLockFrames is how long TETR.IO ignores a hard drop after a piece has locked by itself.
const safeLockFrames = 7

// Import is what taking over TETR.IO's settings would do, in the player's words.
type Import struct {
	Changes []Change
	Notes   []string // on whatever does not come over as it is

	words         *words.Words
	label         func(input.Control) string
	before, after Settings
}

// Change is a setting that gets another value.
type Change struct {
	Key      tomldoc.Key
	Title    string
	From, To Spelled
}

// Spelled is a value as the file has it, and as a screen does.
type Spelled struct {
	Literal tomldoc.Literal
	Shown   string
}

// PlanImport works out an import, and changes nothing. label gives a key its name.
func (s *Settings) PlanImport(file *ttc.File, w *words.Words, label func(input.Control) string) *Import {
	im := &Import{words: w, label: label, before: *s, after: *s}
	im.takeHandling(file)
	im.takeKeys(file)
	im.listHandling()
	im.listKeys()
	return im
}

// ApplyTo makes the changes. They concern a lone player's handling and keys, and nothing else.
func (im *Import) ApplyTo(s *Settings) {
	s.Handling[0], s.Bindings = im.after.Handling[0], im.after.Bindings
}

func (im *Import) note(format, about, detail string) {
	if line := fmt.Sprintf(format, about, detail); !slices.Contains(im.Notes, line) {
		im.Notes = append(im.Notes, line)
	}
}

func (im *Import) takeHandling(file *ttc.File) {
	h := &im.after.Handling[0]
	im.takeTime("handling.das", file.DAS)
	im.takeTime("handling.arr", file.ARR)
	im.takeTime("handling.das_cut", file.DASCut)
	if file.SoftDrop != nil {
		// The slider's step past the fastest factor is instant, as TETR.IO's is.
		im.takeNumber("handling.soft_drop", min(int(math.Round(*file.SoftDrop)), ttc.InstantSoftDrop), im.words.Settings.Times)
	}
	if file.Cancel != nil {
		h.NoDASCancel = !*file.Cancel
	}
	if file.SoftDropFirst != nil {
		h.SoftDropFirst = *file.SoftDropFirst
	}
	// The file has only a switch for the guard, so one that is on keeps its length.
	if file.SafeLock != nil && *file.SafeLock != (h.DropGuard > 0) {
		h.DropGuard = guardFor(*file.SafeLock)
	}
}

func guardFor(safeLock bool) game.Millis {
	if safeLock {
		return game.Millis(FromFrames(safeLockFrames))
	}
	return 0
}

func (im *Import) takeTime(key tomldoc.Key, frames *float64) {
	if frames != nil {
		im.takeNumber(key, FromFrames(*frames), im.words.Settings.Millis)
	}
}

// takeNumber gives a setting the nearest value that it allows. format spells one that it does not.
func (im *Import) takeNumber(key tomldoc.Key, n int, format string) {
	all := im.after.declareHandling(0, "handling")
	s := all[slices.IndexFunc(all, func(s Setting) bool { return s.key == key })]
	nearest := min(max(n, s.Least), s.Most)
	s.Set(nearest)
	if nearest != n {
		im.note(im.words.Hands.OutOfRange, s.Text(im.words).Title, fmt.Sprintf(format, n))
	}
}

func (im *Import) listHandling() {
	spelled := func(s Setting) Spelled {
		shown, _ := s.Spell(s.Get(), im.words)
		return Spelled{s.write(), shown}
	}
	after := im.after.declareHandling(0, "handling")
	for i, s := range im.before.declareHandling(0, "handling") {
		im.list(Change{s.key, s.Text(im.words).Title, spelled(s), spelled(after[i])})
	}
}

func (im *Import) listKeys() {
	spelled := func(keys []input.Control) Spelled {
		return Spelled{spellControls(keys), cmp.Or(im.labels(keys), im.words.Hands.NoKey)}
	}
	for a := range input.ActionCount {
		from, to := im.before.Bindings.Controls(a, input.Keyboard), im.after.Bindings.Controls(a, input.Keyboard)
		im.list(Change{new(bindingSet).key(a, input.Keyboard), im.title(a), spelled(from), spelled(to)})
		// Esc still pauses.
		if len(from) > 0 && len(to) == 0 && a != input.Pause {
			im.note(im.words.Hands.LeftWithout, im.title(a), im.labels(from))
		}
	}
}

func (im *Import) list(c Change) {
	if c.From.Literal != c.To.Literal {
		im.Changes = append(im.Changes, c)
	}
}

func (im *Import) title(a input.Action) string { return im.words.Actions[a.String()] }

func (im *Import) labels(keys []input.Control) string {
	var labels []string
	for _, c := range keys {
		labels = append(labels, im.label(c))
	}
	return strings.Join(labels, ", ")
}
