package session

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"sync/atomic"

	"blockfall/internal/replay"
	"blockfall/internal/review"
)

const (
	// mostReviews bounds the file, far below its size limit. The oldest make way.
	mostReviews = 5000
	// fewestToKeep is the shortest game whose accuracy says anything.
	fewestToKeep = 10
)

// Reviewed is what the progress screen needs of a game's review.
type Reviewed struct {
	Accuracy int                 `json:"accuracy"`
	Slips    map[review.Slip]int `json:"slips,omitempty"`
}

type reviews map[replay.ID]Reviewed

// ReviewJob is a review that runs in the background.
type ReviewJob struct {
	result         replay.Result // of the game
	done           atomic.Int64
	review         atomic.Pointer[review.Review]
	cancel         context.CancelFunc
	ended, stopped atomic.Bool
	kept           bool // it runs to its end whatever the player does next
}

// Review returns the review, or nil until it is done.
func (j *ReviewJob) Review() *review.Review { return j.review.Load() }

// Progress returns the share of the pieces that are graded.
func (j *ReviewJob) Progress() float64 {
	return float64(j.done.Load()) / float64(max(j.result.Pieces, 1))
}

// Release says that no screen shows the job any more. It stops, unless its result is to be kept.
func (j *ReviewJob) Release() {
	if !j.kept {
		j.cancel()
	}
}

// Reviewed returns a game's review, if it has had one.
func (m *Manager) Reviewed(id replay.ID) (Reviewed, bool) {
	r, ok := m.reviews.Get()[id]
	return r, ok
}

// StartReview reviews any replay. The result is kept if the game is one of the player's own.
func (m *Manager) StartReview(played *replay.Replay) *ReviewJob {
	return m.startReview(played, m.store.Holds(played.ID))
}

// startReview begins a job, unless one for that game runs already.
func (m *Manager) startReview(played *replay.Replay, own bool) *ReviewJob {
	if job, ok := m.jobs[played.ID]; ok && job.result == played.Result {
		return job
	}
	_, known := m.Reviewed(played.ID)
	kept := own && !known && PolicyOf(played.Label).Reviewed
	return m.runReview(played.ID, played.Result, kept, func() (*replay.Replay, error) { return played, nil })
}

// runReview reviews the game that find returns, on the cores that play leaves free.
func (m *Manager) runReview(id replay.ID, result replay.Result, kept bool, find func() (*replay.Replay, error)) *ReviewJob {
	maps.DeleteFunc(m.jobs, func(_ replay.ID, job *ReviewJob) bool { return job.ended.Load() })
	job := &ReviewJob{result: result, kept: kept}
	if kept {
		m.jobs[id] = job
	}
	known := m.paused.Get()[id]
	job.cancel = m.tasks.Go(func(ctx context.Context) {
		defer job.ended.Store(true)
		var t *replay.Timeline
		played, err := find()
		if err == nil {
			t, err = played.Open()
		}
		if err != nil {
			// Its replay has been deleted since the last run.
			m.forgetPaused(id)
			return
		}
		graded, err := review.Resume(ctx, t, known.verdicts(), max(runtime.NumCPU()/2, 1), &job.done)
		switch {
		case !kept:
		case err == nil:
			m.saveReview(graded)
			m.forgetPaused(id)
		case job.stopped.Load():
			m.forgetPaused(id)
		default:
			m.pause(graded)
		}
		if err == nil {
			job.review.Store(graded)
		}
	})
	return job
}

// Reviewing returns how far the reviews that run by themselves have got, if there are any.
func (m *Manager) Reviewing() (share float64, running bool) {
	done, pieces := 0, 0
	for _, job := range m.jobs {
		if !job.ended.Load() {
			done += int(job.done.Load())
			pieces += job.result.Pieces
		}
	}
	return float64(done) / float64(max(pieces, 1)), pieces > 0
}

// StopReviews gives up those reviews. Each can be had again from its replay.
func (m *Manager) StopReviews() {
	for _, job := range m.jobs {
		job.stopped.Store(true)
		job.cancel()
	}
	clear(m.jobs)
}

// saveReview notes a review of the player's own game and, the first time, adds its drills.
func (m *Manager) saveReview(r *review.Review) {
	if _, known := m.Reviewed(r.ID); known || len(r.Moves) < fewestToKeep {
		return
	}
	id, summary := r.ID, Reviewed{r.Accuracy(), r.SlipCounts()}
	m.reviews.Change(func(before reviews) reviews {
		after := reviews{id: summary}
		maps.Copy(after, before)
		if len(after) > mostReviews {
			// An ID starts with its date.
			delete(after, slices.Min(slices.Collect(maps.Keys(before))))
		}
		return after
	})
	m.addDrills(r.Drills(m.Now()))
}
