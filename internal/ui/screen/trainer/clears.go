package trainer

import (
	"context"

	"blockfall/game"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/ui/screen"
)

// NewClears lists the kinds of perfect clear.
func NewClears(env *screen.Env) *Picker {
	p := &Picker{env: env, title: env.Words.Learn.Clears, hue: game.O}
	kinds := trainer.Clears()
	for _, kind := range kinds {
		p.entries = append(p.entries, entry{subject: subjectOf(kind, env.Words), route: screen.Train{Exercise: kind}})
	}
	p.pictures.Start(func(context.Context) (pictures []game.Grid) {
		for _, kind := range kinds {
			pictures = append(pictures, kind.Picture())
		}
		return pictures
	})
	return p
}
