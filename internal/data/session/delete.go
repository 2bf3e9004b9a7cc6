package session

import (
	"slices"

	"blockfall/internal/data/profile"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/drill"
	"blockfall/internal/record/replay"
)

// Delete removes a game, with its review and the drills that came from it. Its rank stays.
func (m *Manager) Delete(g store.Game) {
	m.stopReviewOf(g)
	m.store.DeleteReplay(g.File, func(played *replay.Replay) { m.forget(g, played, nil) })
}

// Import stores another game's replay and has it reviewed. It takes the place of an earlier import
// of the same file, if there is one. Drills that both have in common stay.
func (m *Manager) Import(t *replay.Timeline, earlier *store.Game) {
	if earlier == nil {
		m.store.Archive(t.Replay)
	} else {
		m.stopReviewOf(*earlier)
		m.store.ReplaceReplay(earlier.File, t.Replay, func(played *replay.Replay) { m.forget(*earlier, played, t) })
	}
	m.reviewImport(t.Replay)
}

func (m *Manager) stopReviewOf(g store.Game) {
	e := profile.EndingOf(g.ID, g.Result)
	if job := m.jobs[e]; job != nil {
		job.stop()
		delete(m.jobs, e)
	}
}

// forget drops what came of a game that is gone. It runs in the background.
func (m *Manager) forget(g store.Game, played *replay.Replay, successor *replay.Timeline) {
	m.Profile.ForgetReview(g)
	t, err := played.Open()
	if err != nil || !policyOf(played.Label).Reviewed {
		return
	}
	var staying []drill.Drill
	if successor != nil {
		staying = drillsIn(successor)
	}
	own := drillsIn(t)
	for _, d := range m.Profile.Drills() {
		if slices.ContainsFunc(own, d.Same) && !slices.ContainsFunc(staying, d.Same) {
			m.Profile.RemoveDrill(d)
		}
	}
}

// drillsIn returns every position of a game as a drill, to tell which of a deck came from it.
func drillsIn(t *replay.Timeline) (drills []drill.Drill) {
	for _, m := range coach.MovesOf(t) {
		drills = append(drills, drill.Of(&m.Scene, t.Spec.Mode, t.Began))
	}
	return drills
}
