package session

import (
	"slices"

	"blockfall/internal/data/profile"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/replay"
)

// Delete removes a game, with its review and the drills that came from it. Its rank stays.
func (m *Manager) Delete(g store.Game) { m.delete(g, nil) }

// Import stores another game's replay and has it reviewed. It takes the place of an earlier import
// of the same file, if there is one. Drills that both have in common stay.
func (m *Manager) Import(t *replay.Timeline, earlier *store.Game) {
	if earlier != nil {
		m.delete(*earlier, t)
	}
	m.store.Archive(t.Replay)
	m.reviewImport(t.Replay)
}

func (m *Manager) delete(g store.Game, successor *replay.Timeline) {
	e := profile.EndingOf(g.ID, g.Result)
	if job := m.jobs[e]; job != nil {
		job.stop()
		delete(m.jobs, e)
	}
	m.Profile.ForgetReview(g)
	m.store.DeleteReplay(g.File, func(played *replay.Replay) { m.forgetDrills(played, successor) })
}

func (m *Manager) forgetDrills(played *replay.Replay, successor *replay.Timeline) {
	t, err := played.Open()
	if err != nil || !policyOf(played.Label).Reviewed {
		return
	}
	var staying []coach.Drill
	if successor != nil {
		staying = coach.DrillsIn(successor)
	}
	own := coach.DrillsIn(t)
	going := slices.DeleteFunc(slices.Clone(m.Profile.Drills()), func(d coach.Drill) bool {
		return !slices.ContainsFunc(own, d.Same) || slices.ContainsFunc(staying, d.Same)
	})
	for _, d := range going {
		m.Profile.RemoveDrill(d)
	}
}
