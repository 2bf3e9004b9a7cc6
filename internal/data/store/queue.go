package store

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"blockfall/internal/base/task"
	"blockfall/internal/data/notice"
)

// retryEvery is how soon a write that failed is tried again.
const retryEvery = 500 * time.Millisecond

// job is something that is not yet on disk or, if it only reads, not yet in memory.
type job struct {
	name string // a newer job of the same name replaces one that still waits
	lane string // jobs of one lane are done in order, and none passes one that fails
	file string // what a notice names
	do   func() error

	readOnly   bool           // it needs no lock, and is not tried again
	lastResort bool           // at the very end it goes ahead of a job that fails
	trouble    notice.Trouble // what the player is told if it fails
	tried      bool
	failure    *notice.Notice // why it, or the job ahead of it in its lane, failed last
}

// write queues a job that changes a file. Unless the job says otherwise, its name and its lane are that file's.
func (s *Store) write(j job, do func() error) {
	j.name, j.lane = cmp.Or(j.name, j.file), cmp.Or(j.lane, j.file)
	j.trouble = cmp.Or(j.trouble, notice.Unsaved)
	j.do = do
	s.queue(j)
}

// read queues a job that only reads.
func (s *Store) read(name string, do func()) {
	s.queue(job{name: "read " + name, readOnly: true, do: func() error {
		do()
		return nil
	}})
}

// queue hands a job to the writer, and never blocks.
func (s *Store) queue(j job) {
	s.mu.Lock()
	s.jobs = slices.DeleteFunc(s.jobs, func(waiting *job) bool { return waiting.name == j.name })
	s.jobs = append(s.jobs, &j)
	s.mu.Unlock()
	s.wakeWriter()
}

func (s *Store) wakeWriter() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// Flush waits until everything asked for so far is written, or has failed once more.
func (s *Store) Flush() {
	s.mu.Lock()
	for _, j := range s.jobs {
		j.tried = false
	}
	s.wakeWriter()
	for s.working || slices.ContainsFunc(s.jobs, func(j *job) bool { return !j.tried }) {
		s.idle.Wait()
	}
	s.mu.Unlock()
	s.listing.Wait()
}

// runWriter does the jobs as they come, and goes on trying those that fail, until the store closes.
func (s *Store) runWriter() {
	defer close(s.done)
	var retry <-chan time.Time
	for {
		select {
		case <-s.wake:
		case <-retry:
		case <-s.closing:
			s.queueRescues()
			s.workThrough(true)
			return
		}
		retry = nil
		left := s.workThrough(false)
		if left > 0 {
			retry = time.After(retryEvery)
		}
	}
}

// workThrough tries each job that waits, and returns how many are left.
func (s *Store) workThrough(last bool) (left int) {
	s.mu.Lock()
	s.working = true
	jobs := slices.Clone(s.jobs)
	for _, j := range jobs {
		j.tried = true
	}
	s.mu.Unlock()

	var lockErr error
	if slices.ContainsFunc(jobs, func(j *job) bool { return !j.readOnly }) {
		var unlock func()
		unlock, lockErr = s.folder.lock()
		if lockErr == nil {
			defer unlock()
		}
	}
	blocked := map[string]error{}
	for _, j := range jobs {
		if cause := blocked[j.lane]; cause != nil && (!last || !j.lastResort) {
			s.noteFailure(j, cause)
			continue
		}
		err := lockErr
		if err == nil || j.readOnly {
			err = s.attempt(j)
		}
		finished := s.settle(j, err)
		if !finished {
			blocked[j.lane] = err
		}
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	s.working = false
	s.idle.Broadcast()
	return len(s.jobs)
}

func (s *Store) attempt(j *job) (err error) {
	if caught := task.Catch(func() { err = j.do() }); caught != nil {
		return caught
	}
	return err
}

// settle tells of a job's failure, and takes it off the queue unless another try may help.
func (s *Store) settle(j *job, err error) (finished bool) {
	if err != nil {
		s.Tell(noticeOf(j.file, err, j.trouble))
		s.noteFailure(j, err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil && !j.readOnly {
		// A failure that has not been shown yet is no longer true. If the file fails again later, that is news.
		isMended := func(n notice.Notice) bool { return n.File == j.file && n.Trouble == j.trouble }
		s.notices, s.told = slices.DeleteFunc(s.notices, isMended), slices.DeleteFunc(s.told, isMended)
		delete(s.refused, j.file)
	}
	if errors.Is(err, errNewer) {
		s.refused[j.file] = *j.failure
	}
	finished = err == nil || j.readOnly || errors.Is(err, errNewer)
	if finished {
		s.jobs = slices.DeleteFunc(s.jobs, func(waiting *job) bool { return waiting == j })
	}
	return finished
}
