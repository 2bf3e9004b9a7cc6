package profile

import (
	"blockfall/game"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
)

// runs is keyed by mode.Spec.Key.
type runs map[string]rank.Runs

// Runs returns how the player's races of one kind have gone.
func (p *Profile) Runs(spec mode.Spec) rank.Runs { return p.runs.Get()[spec.Key()] }

// BeginRun counts a race at its first piece, so that it is counted however it is left.
func (p *Profile) BeginRun(spec mode.Spec) {
	key := spec.Key()
	p.runs.Change(func(before runs) runs {
		r := before[key]
		r.Begun++
		return store.With(before, key, r)
	})
}

// FinishRun takes in the time of a race that reached its goal.
func (p *Profile) FinishRun(spec mode.Spec, t game.Millis) {
	key := spec.Key()
	p.runs.Change(func(before runs) runs { return store.With(before, key, before[key].WithFinish(t)) })
}
