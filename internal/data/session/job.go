package session

import (
	"context"
	"sync/atomic"

	"blockfall/internal/learn/coach"
)

// ReviewJob is a review that runs in the background.
type ReviewJob struct {
	pieces  atomic.Int64
	grading atomic.Pointer[coach.Grading]
	report  atomic.Pointer[coach.Report]
	cancel  context.CancelFunc
	ofRival bool          // it is of a match's second player
	hurried chan struct{} // in the backlog, this tells it that a screen waits

	kept                     atomic.Bool // it runs to its end whatever the player does next
	released, stopped, ended atomic.Bool
}

func newJob(pieces int, kept bool) *ReviewJob {
	job := &ReviewJob{}
	job.pieces.Store(int64(pieces))
	job.kept.Store(kept)
	return job
}

// backlogJob returns a job that nobody waits for. Those run one at a time, so that many imports leave play its cores.
func backlogJob(pieces int) *ReviewJob {
	job := newJob(pieces, true)
	job.hurried = make(chan struct{}, 1)
	return job
}

// hurry lets the job run at once.
func (j *ReviewJob) hurry() {
	select {
	case j.hurried <- struct{}{}:
	default:
	}
}

// stop gives the job up for good.
func (j *ReviewJob) stop() {
	j.stopped.Store(true)
	j.cancel()
}

// Report returns the review with all that follows from it, or nil until it is done.
func (j *ReviewJob) Report() *coach.Report { return j.report.Load() }

// Grading returns the review under way, or nil until the game has been read.
func (j *ReviewJob) Grading() *coach.Grading { return j.grading.Load() }

func (j *ReviewJob) done() int {
	if g := j.Grading(); g != nil {
		return g.Done()
	}
	return 0
}

// Progress returns the share of the pieces that are graded.
func (j *ReviewJob) Progress() float64 {
	return float64(j.done()) / float64(max(j.pieces.Load(), 1))
}

// Release says that no screen shows the job any more. It stops, unless its result is to be kept.
func (j *ReviewJob) Release() {
	j.released.Store(true)
	if !j.kept.Load() {
		j.cancel()
	}
}
