package session

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"time"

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
	return ending{ID: id, Score: result.Score, Time: result.Time}
}

func (e ending) key() string { return fmt.Sprintf("%s/%d/%d", e.ID, e.Score, e.Time) }

// Reviewed is what the progress screen needs of a game's review.
type Reviewed struct {
	Accuracy int                 `json:"accuracy"`
	Slips    map[review.Slip]int `json:"slips,omitempty"`
	// Ending is the zero value in the first release's reviews.
	Ending ending `json:"ending,omitzero"`
	// Method is the review.Method. The first release's reviews have none, nor any of what follows.
	Method  int          `json:"method,omitempty"`
	Presses int          `json:"presses,omitempty"`
	Habits  review.Costs `json:"habits,omitempty"`
	// Began is when the game did, or when it was imported if it has no date. Version 1 did not store it.
	Began time.Time `json:"began,omitzero"`
}

// IsCurrent reports whether the accuracy was worked out as it is today.
func (r Reviewed) IsCurrent() bool { return r.Method == review.Method }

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
		delete(after, all.oldestFirst()[0])
	}
	return after
}

// oldestFirst returns the keys by the dates of their games. One with no date counts as new, so that it is never the first to go.
func (all reviews) oldestFirst() []string {
	dates := make(map[string]string, len(all))
	for key, r := range all {
		switch {
		case !r.Began.IsZero():
			dates[key] = r.Began.UTC().Format("20060102-150405")
		case !replay.ID(key).IsDated():
			dates[key] = "9"
		default:
			// The key starts with its date.
			dates[key] = key
		}
	}
	return slices.SortedFunc(maps.Keys(all), func(a, b string) int { return cmp.Or(cmp.Compare(dates[a], dates[b]), cmp.Compare(a, b)) })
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

// StartRivalReview reviews the second player of a match. Nothing of that is kept.
func (m *Manager) StartRivalReview(played *replay.Replay) *ReviewJob {
	job := &ReviewJob{ofRival: true}
	return m.runReview(endingOf(played.ID, played.Result), job, func() (*replay.Replay, bool) { return played, false })
}

// reviewImport reviews a game that has just been imported, after any others that wait.
func (m *Manager) reviewImport(played *replay.Replay) {
	e := endingOf(played.ID, played.Result)
	_, known := m.reviews.Get().of(e)
	if known || m.jobs[e] != nil || played.Pieces < fewestToKeep {
		return
	}
	m.pause(played, nil)
	m.runReview(e, backlogJob(played.Pieces), func() (*replay.Replay, bool) { return played, true })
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
			job.hurry()
			return job
		}
	}
	_, known := m.reviews.Get().of(e)
	kept := mayKeep && !known && policyOf(played.Label).Reviewed
	return m.runReview(e, newJob(played.Pieces, kept), func() (*replay.Replay, bool) { return played, kept && isOwn() })
}

// runReview reviews the game that find returns, on the cores that play leaves free.
func (m *Manager) runReview(e ending, job *ReviewJob, find func() (played *replay.Replay, own bool)) *ReviewJob {
	maps.DeleteFunc(m.jobs, func(_ ending, job *ReviewJob) bool { return job.ended.Load() })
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
		leave, reached := job.awaitTurn(ctx, m.backlog)
		defer leave()
		if !reached {
			paused = !job.stopped.Load()
			return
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
	kept := job.kept.Load() && played.Pieces >= fewestToKeep
	if kept {
		// A kill leaves no time to pause.
		m.pause(played, nil)
	}
	t, err := played.Open()
	if err != nil {
		return false
	}
	var known []review.Verdict
	if job.ofRival {
		t = t.FromSecond()
		job.pieces.Store(int64(t.Pieces))
	} else {
		known = m.paused.Get()[endingOf(played.ID, played.Result).key()].verdicts()
	}
	graded, err := review.Resume(ctx, t, known, max(runtime.NumCPU()/2, 1), &job.done)
	if err != nil {
		paused = kept && !job.stopped.Load()
		if paused {
			m.pause(played, graded.Moves)
		}
		return paused
	}
	report := graded.Report()
	if kept && !job.stopped.Load() {
		m.saveReview(report)
	}
	job.report.Store(report)
	return false
}

// Reviewing returns how far the reviews that run by themselves have got, if there are any.
func (m *Manager) Reviewing() (share float64, running bool) {
	done, pieces := 0, 0
	for _, job := range m.jobs {
		if job.kept.Load() && !job.ended.Load() {
			done += int(job.done.Load())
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

// saveReview notes a review of the player's own game and, the first time, adds its drills.
func (m *Manager) saveReview(r *review.Report) {
	summary := Reviewed{
		Accuracy: r.Accuracy(), Slips: r.SlipCounts(), Ending: endingOf(r.ID, r.Result),
		Method: review.Method, Presses: r.Presses(), Habits: r.Costs(), Began: r.Began.UTC().Truncate(time.Second),
	}
	if _, known := m.reviews.Get().of(summary.Ending); known {
		return
	}
	m.reviews.Change(func(before reviews) reviews { return before.with(summary) })
	m.addDrills(r.Drills(m.Now()))
}
