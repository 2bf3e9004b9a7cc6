package store

import (
	"maps"
	"slices"

	"blockfall/internal/data/notice"
)

// Everything stands for every file of the folder in Writes, and Replays for any of the replays.
const (
	Everything = ""
	Replays    = replaysDir
)

// Writes is what has become of the changes to a file. Its zero value says that all are on disk.
type Writes struct {
	Waiting bool            // some have not been tried yet
	Failed  []notice.Notice // why the others are not there
}

// Done reports whether every change is on disk.
func (w Writes) Done() bool { return !w.Waiting && len(w.Failed) == 0 }

// Writes returns what has become of the changes to a file. Nothing may tell the player that
// something is saved before that is Done.
func (s *Store) Writes(file string) (w Writes) {
	s.mu.Lock()
	defer s.mu.Unlock()
	// An export that could not be made is not among Everything, since no waiting would save it.
	w = Writes{Waiting: s.unmade[file].Waiting || file == Everything && s.isExporting(), Failed: slices.Clone(s.unmade[file].Failed)}
	concerns := func(other string) bool { return file == Everything || file == other }
	for _, j := range s.jobs {
		switch {
		case j.readOnly || j.trouble != notice.Unsaved || !concerns(j.file):
		case j.failure == nil:
			w.Waiting = true
		default:
			w.Failed = append(w.Failed, *j.failure)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.refused)) {
		if concerns(name) {
			w.Failed = append(w.Failed, s.refused[name])
		}
	}
	return w
}

func (s *Store) noteFailure(j *job, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	j.failure = new(noticeOf(j.file, err, j.trouble))
}
