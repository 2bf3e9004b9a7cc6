package session

import (
	"maps"
	"slices"

	"blockfall/internal/replay"
	"blockfall/internal/review"
	"blockfall/internal/store"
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
	e := endingOf(g.ID, g.Result)
	if job := m.jobs[e]; job != nil {
		job.stop()
		delete(m.jobs, e)
	}
	m.forgetReview(g)
	m.store.DeleteReplay(g.File, func(played *replay.Replay) { m.forgetDrills(played, successor) })
}

func (m *Manager) forgetReview(g store.Game) {
	known, ok := m.ReviewOf(g)
	if !ok {
		return
	}
	m.reviews.Change(func(before reviews) reviews {
		after := maps.Clone(before)
		for _, key := range []string{string(g.ID), known.Ending.key()} {
			if after[key].Ending == known.Ending {
				delete(after, key)
			}
		}
		return after
	})
}

func (m *Manager) forgetDrills(played *replay.Replay, successor *replay.Timeline) {
	t, err := played.Open()
	if err != nil || !policyOf(played.Label).Reviewed {
		return
	}
	var staying []review.Drill
	if successor != nil {
		staying = review.DrillsIn(successor)
	}
	own := review.DrillsIn(t)
	going := slices.DeleteFunc(slices.Clone(m.Drills()), func(d review.Drill) bool {
		return !slices.ContainsFunc(own, d.Same) || slices.ContainsFunc(staying, d.Same)
	})
	for _, d := range going {
		m.RemoveDrill(d)
	}
}
