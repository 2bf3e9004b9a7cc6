package trainer

import (
	"context"
	"fmt"

	"blockfall/game"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/clearrun"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/ui/screen"
)

// NewClears lists the kinds of perfect clear, and then the runs.
func NewClears(env *screen.Env) *Picker {
	p := &Picker{env: env, title: env.Words.Learn.Clears, hue: game.O}
	kinds := trainer.Clears()
	for _, kind := range kinds {
		p.entries = append(p.entries, entry{subject: subjectOf(kind, env.Words), route: screen.Train{Exercise: kind}})
	}
	p.entries = append(p.entries, runEntries(env)...)
	p.pictures.Start(func(context.Context) (pictures []game.Grid) {
		for _, kind := range kinds {
			pictures = append(pictures, kind.Picture())
		}
		for number := range clearrun.Cycle + 1 {
			pictures = append(pictures, clearrun.Picture(max(number, 1)))
		}
		return pictures
	})
	return p
}

// runEntries returns the list's lines for a whole run, and for each clear of one.
func runEntries(env *screen.Env) []entry {
	w := &env.Words.ClearRun
	whole := subject{label: env.Words.Learn.Clears, title: w.Whole.Title, about: w.Whole.About, hue: game.O, key: profile.RunKey(0)}
	whole.note = func() string { return fmt.Sprintf(w.Longest, env.Profile.ClearRuns().Best) }
	entries := []entry{{subject: whole, route: screen.ClearRun{}}}
	for i, title := range w.Titles {
		about := fmt.Sprintf(w.About, len(clearrun.Deal(0, i+1).Leftover))
		s := subject{label: env.Words.Learn.Clear, title: title, about: about, hue: game.O, key: profile.RunKey(i + 1)}
		entries = append(entries, entry{subject: s, route: screen.ClearRun{Number: i + 1}})
	}
	return entries
}
