package session

import (
	"context"
	"maps"
	"runtime"

	"blockfall/internal/ai/opener"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/replay"
)

// fewestToKeep is the shortest game whose accuracy says anything.
const fewestToKeep = 10

// StartReview reviews any replay. The result is kept if the game is one of the player's own.
func (m *Manager) StartReview(played *replay.Replay) *ReviewJob {
	_, known := m.Profile.OldReview(played.ID)
	return m.startReview(played, !known, func() bool {
		_, err := m.store.Find(played.ID, played.Score, played.Time)
		return err == nil
	})
}

// StartRivalReview reviews the second player of a match. Nothing of that is kept.
func (m *Manager) StartRivalReview(played *replay.Replay) *ReviewJob {
	job := &ReviewJob{ofRival: true}
	return m.runReview(profile.EndingOf(played.ID, played.Result), job, func() (*replay.Replay, bool) { return played, false })
}

// reviewImport reviews a game that has just been imported, unless it has had a review.
func (m *Manager) reviewImport(played *replay.Replay) {
	if !m.Profile.HasReview(profile.EndingOf(played.ID, played.Result)) {
		m.ReviewLater(played.ID, played.Result)
	}
}

// CanReview reports whether a game is long enough for its review to be kept.
func CanReview(result replay.Result) bool { return result.Pieces >= fewestToKeep }

// ReviewLater reviews a stored game after any others that wait, in this run or a later one.
func (m *Manager) ReviewLater(id replay.ID, result replay.Result) {
	e := profile.EndingOf(id, result)
	if job := m.jobs[e]; job != nil && !job.ended.Load() || !CanReview(result) {
		return
	}
	m.pause(e, result.Pieces, nil)
	m.joinBacklog(e, result.Pieces)
}

// joinBacklog reads the replay only when its turn comes, so that a long backlog holds none.
func (m *Manager) joinBacklog(e profile.Ending, pieces int) {
	m.runReview(e, backlogJob(pieces), func() (*replay.Replay, bool) {
		// It may have been deleted meanwhile.
		played, err := m.store.Find(e.ID, e.Score, e.Time)
		return played, err == nil
	})
}

// reviewEnding reviews a game that the player has just ended.
func (m *Manager) reviewEnding(played *replay.Replay) *ReviewJob {
	return m.startReview(played, true, func() bool { return true })
}

// startReview begins a job, unless one for that ending runs already. It asks isOwn in the
// background, since that may read the disk.
func (m *Manager) startReview(played *replay.Replay, mayKeep bool, isOwn func() bool) *ReviewJob {
	e := profile.EndingOf(played.ID, played.Result)
	if job, ok := m.jobs[e]; ok {
		job.released.Store(false)
		if job.kept.Load() {
			job.hurry()
			return job
		}
	}
	kept := mayKeep && !m.Profile.HasReview(e) && policyOf(played.Label).Reviewed
	return m.runReview(e, newJob(played.Pieces, kept), func() (*replay.Replay, bool) { return played, kept && isOwn() })
}

// runReview reviews the game that find returns, on the cores that play leaves free.
func (m *Manager) runReview(e profile.Ending, job *ReviewJob, find func() (played *replay.Replay, own bool)) *ReviewJob {
	maps.DeleteFunc(m.jobs, func(_ profile.Ending, job *ReviewJob) bool { return job.ended.Load() })
	kept := job.kept.Load()
	if kept {
		m.jobs[e] = job
	}
	job.cancel = m.tasks.Go(func(ctx context.Context) {
		defer job.ended.Store(true)
		paused := false
		// Also after a panic, which would otherwise come back at every start.
		defer func() {
			if kept && !paused {
				m.forgetPaused(e)
			}
		}()
		if job.hurried != nil {
			// A job of the backlog waits for its turn.
			select {
			case m.backlog <- struct{}{}:
				defer func() { <-m.backlog }()
			case <-job.hurried:
			case <-ctx.Done():
				paused = !job.stopped.Load()
				return
			}
		}
		played, own := find()
		job.kept.Store(kept && own)
		if played != nil && (job.kept.Load() || !job.released.Load()) {
			paused = m.grade(ctx, job, played)
		}
	})
	return job
}

// grade does a job's work, and reports whether the next run is to go on with it.
func (m *Manager) grade(ctx context.Context, job *ReviewJob, played *replay.Replay) (paused bool) {
	e, kept := profile.EndingOf(played.ID, played.Result), job.kept.Load() && CanReview(played.Result)
	if kept {
		// A kill leaves no time to pause.
		m.pause(e, played.Pieces, nil)
	}
	t, err := played.Open()
	if err != nil {
		return false
	}
	var (
		known []coach.Verdict
		own   []*opener.Opener
	)
	if job.ofRival {
		t = t.FromSecond()
		job.pieces.Store(int64(t.Pieces))
	} else {
		known, own = m.paused.Get()[e.Key()].verdicts(), m.Profile.LoadedOpeners().All()
	}
	grading, err := coach.Begin(ctx, t, known, own...)
	if err != nil {
		return kept && !job.stopped.Load()
	}
	job.grading.Store(grading)
	err = grading.Run(ctx, max(runtime.NumCPU()/2, 1))
	report := grading.Report()
	if err != nil {
		paused = kept && !job.stopped.Load()
		if paused {
			m.pause(e, played.Pieces, report.Moves)
		}
		return paused
	}
	if kept && !job.stopped.Load() {
		m.Profile.SaveReview(report)
	}
	job.report.Store(report)
	return false
}

// Reviewing returns how far the reviews that run by themselves have got, if there are any.
func (m *Manager) Reviewing() (share float64, running bool) {
	done, pieces := 0, 0
	for _, job := range m.jobs {
		if job.kept.Load() && !job.ended.Load() {
			done += job.done()
			pieces += int(job.pieces.Load())
		}
	}
	return float64(done) / float64(max(pieces, 1)), pieces > 0
}

// StopReviews gives up those reviews. Each can be had again from its replay.
func (m *Manager) StopReviews() {
	for _, job := range m.jobs {
		job.stop()
	}
	clear(m.jobs)
}
