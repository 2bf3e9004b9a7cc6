package session

import (
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync/atomic"

	"blockfall/game"
	"blockfall/internal/replay"
	"blockfall/internal/review"
	"blockfall/internal/store"
)

const (
	// mostReviews bounds the file, far below its size limit. The oldest make way.
	mostReviews = 5000
	// fewestToKeep is the shortest game whose accuracy says anything.
	fewestToKeep = 10
)

// ending tells apart the ways in which one saved game was ended.
type ending struct {
	ID    replay.ID   `json:"id"`
	Score int         `json:"score"`
	Time  game.Millis `json:"time_ms"`
}

func endingOf(id replay.ID, result replay.Result) ending {
	return ending{id, result.Score, result.Time}
}

func (e ending) key() string { return fmt.Sprintf("%s/%d/%d", e.ID, e.Score, e.Time) }

// Reviewed is what the progress screen needs of a game's review.
type Reviewed struct {
	Accuracy int                 `json:"accuracy"`
	Slips    map[review.Slip]int `json:"slips,omitempty"`
	// Ending is the zero value in the first release's reviews.
	Ending ending `json:"ending,omitzero"`
}

// reviews has a game's first review under its ID, and any other under its ending's key.
type reviews map[string]Reviewed

func (all reviews) of(e ending) (Reviewed, bool) {
	if first := all[string(e.ID)]; first.Ending == e {
		return first, true
	}
	later, ok := all[e.key()]
	return later, ok
}

// with returns the reviews with one more, unless its ending has one.
func (all reviews) with(r Reviewed) reviews {
	if _, known := all.of(r.Ending); known {
		return all
	}
	key := string(r.Ending.ID)
	if _, taken := all[key]; taken {
		key = r.Ending.key()
	}
	after := with(all, key, r)
	if len(after) > mostReviews {
		// A key starts with its date.
		delete(after, slices.Min(slices.Collect(maps.Keys(all))))
	}
	return after
}

// ReviewJob is a review that runs in the background.
type ReviewJob struct {
	pieces int // of the game
	done   atomic.Int64
	review atomic.Pointer[review.Review]
	cancel context.CancelFunc

	kept                     atomic.Bool // it runs to its end whatever the player does next
	released, stopped, ended atomic.Bool
}

// Review returns the review, or nil until it is done.
func (j *ReviewJob) Review() *review.Review { return j.review.Load() }

// Progress returns the share of the pieces that are graded.
func (j *ReviewJob) Progress() float64 {
	return float64(j.done.Load()) / float64(max(j.pieces, 1))
}

// Release says that no screen shows the job any more. It stops, unless its result is to be kept.
func (j *ReviewJob) Release() {
	j.released.Store(true)
	if !j.kept.Load() {
		j.cancel()
	}
}

// Reviewed returns a game's first review, if it has had one.
func (m *Manager) Reviewed(id replay.ID) (Reviewed, bool) {
	r, ok := m.reviews.Get()[string(id)]
	return r, ok
}

// ReviewOf returns the review of a listed game, if it has had one.
func (m *Manager) ReviewOf(g store.Game) (Reviewed, bool) {
	if r, ok := m.reviews.Get().of(endingOf(g.ID, g.Result)); ok {
		return r, true
	}
	if g.File != string(g.ID)+replay.Extension {
		return Reviewed{}, false
	}
	return m.oldReview(g.ID)
}

// oldReview returns a review of the first release, which does not say what ending it is of.
func (m *Manager) oldReview(id replay.ID) (Reviewed, bool) {
	r, ok := m.Reviewed(id)
	if !ok || r.Ending != (ending{}) {
		return Reviewed{}, false
	}
	return r, true
}

// StartReview reviews any replay. The result is kept if the game is one of the player's own.
func (m *Manager) StartReview(played *replay.Replay) *ReviewJob {
	_, known := m.oldReview(played.ID)
	return m.startReview(played, !known, func() bool {
		_, err := m.store.Find(played.ID, played.Score, played.Time)
		return err == nil
	})
}

// reviewEnding reviews a game that the player has just ended.
func (m *Manager) reviewEnding(played *replay.Replay) *ReviewJob {
	return m.startReview(played, true, func() bool { return true })
}

// startReview begins a job, unless one for that ending runs already. It asks isOwn in the
// background, since that may read the disk.
func (m *Manager) startReview(played *replay.Replay, mayKeep bool, isOwn func() bool) *ReviewJob {
	e := endingOf(played.ID, played.Result)
	if job, ok := m.jobs[e]; ok {
		job.released.Store(false)
		if job.kept.Load() {
			return job
		}
	}
	_, known := m.reviews.Get().of(e)
	kept := mayKeep && !known && PolicyOf(played.Label).Reviewed
	return m.runReview(e, played.Pieces, kept, func() (*replay.Replay, bool) { return played, kept && isOwn() })
}

// runReview reviews the game that find returns, on the cores that play leaves free.
func (m *Manager) runReview(e ending, pieces int, kept bool, find func() (played *replay.Replay, own bool)) *ReviewJob {
	maps.DeleteFunc(m.jobs, func(_ ending, job *ReviewJob) bool { return job.ended.Load() })
	job := &ReviewJob{pieces: pieces}
	job.kept.Store(kept)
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
	known := m.paused.Get()[endingOf(played.ID, played.Result).key()].verdicts()
	kept := job.kept.Load() && played.Pieces >= fewestToKeep
	if kept {
		// A kill leaves no time to pause.
		m.pause(played, nil)
	}
	t, err := played.Open()
	if err != nil {
		return false
	}
	graded, err := review.Resume(ctx, t, known, max(runtime.NumCPU()/2, 1), &job.done)
	if err != nil {
		paused = kept && !job.stopped.Load()
		if paused {
			m.pause(played, graded.Moves)
		}
		return paused
	}
	if kept {
		m.saveReview(graded)
	}
	job.review.Store(graded)
	return false
}

// Reviewing returns how far the reviews that run by themselves have got, if there are any.
func (m *Manager) Reviewing() (share float64, running bool) {
	done, pieces := 0, 0
	for _, job := range m.jobs {
		if job.kept.Load() && !job.ended.Load() {
			done += int(job.done.Load())
			pieces += job.pieces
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
	summary := Reviewed{r.Accuracy(), r.SlipCounts(), endingOf(r.ID, r.Result)}
	if _, known := m.reviews.Get().of(summary.Ending); known {
		return
	}
	m.reviews.Change(func(before reviews) reviews { return before.with(summary) })
	m.addDrills(r.Drills(m.Now()))
}
