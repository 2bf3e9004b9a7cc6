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

// NewClears lists a whole run, the kinds of perfect clear, and each clear of a run. It opens on the easiest kind.
func NewClears(env *screen.Env) *Picker {
	w, kinds := env.Words, trainer.Clears()
	p := &Picker{env: env, title: w.Learn.Clears, hue: game.O, chosen: 1}
	whole := subject{label: w.Learn.Clears, title: w.ClearRun.Whole.Title, about: w.ClearRun.Whole.About, hue: game.O}
	p.entries = []entry{{subject: whole, route: screen.ClearRun{}, isRun: true}}
	for _, kind := range kinds {
		p.entries = append(p.entries, entry{subject: subjectOf(kind, w), route: screen.Train{Exercise: kind}})
	}
	for i, title := range w.ClearRun.Titles {
		about := fmt.Sprintf(w.ClearRun.About, len(clearrun.Deal(0, i+1).Leftover))
		s := subject{label: w.Learn.Clear, title: title, about: about, hue: game.O, key: profile.RunKey(i + 1)}
		p.entries = append(p.entries, entry{subject: s, route: screen.ClearRun{Number: i + 1}})
	}
	p.pictures.Start(func(context.Context) []game.Grid {
		pictures := []game.Grid{clearrun.Picture(1)}
		for _, kind := range kinds {
			pictures = append(pictures, kind.Picture())
		}
		for i := range clearrun.Cycle {
			pictures = append(pictures, clearrun.Picture(i+1))
		}
		return pictures
	})
	return p
}
