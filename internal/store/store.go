// Package store keeps the player's settings, ranks, saves and replays in the data folder.
//
// A Store answers from memory and writes in the background, so a slow or
// failing disk never holds up a frame. What goes wrong becomes a Notice.
package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"blockfall/internal/notice"
	"blockfall/internal/tomldoc"
)

// Store is an open data folder.
type Store struct {
	folder folder
	wake   chan struct{}
	done   chan struct{}

	mu       sync.Mutex
	jobs     []func()
	notices  []notice.Notice
	told     []notice.Notice
	ranks    rankTables
	ownRanks []ownRank
	saves    map[Slot]save
	games    []Game
	listed   bool

	settingChanges []tomldoc.Entry // that are not on disk
	wholeSettings  []byte          // nil once a write has taken it

	// archived belongs to the writer: this run has added a replay.
	archived bool
}

// DefaultDir returns the data folder that is used unless another is named.
func DefaultDir() (string, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("find the config folder (name one with --data-dir): %w", err)
	}
	return filepath.Join(config, "blockfall"), nil
}

// Open returns a data folder, of which it has read nothing yet. Reading never fails:
// what cannot be read gives way to defaults, and a notice says so.
func Open(dir string) *Store {
	s := &Store{folder: folder(dir), wake: make(chan struct{}, 1), done: make(chan struct{}), saves: map[Slot]save{}}
	go s.write()
	return s
}

// Load reads the ranks and the saves.
func (s *Store) Load() {
	s.loadRanks()
	s.loadSaves()
}

// Refresh picks up, in the background, what another copy of the game has stored.
func (s *Store) Refresh() {
	s.later(s.refreshRanks)
	s.later(s.refreshSaves)
}

// Flush waits until everything asked for so far is written, or has failed.
func (s *Store) Flush() {
	// A job may queue another, as finding a damaged file does.
	for more := true; more; {
		left := make(chan bool)
		s.later(func() {
			s.mu.Lock()
			queued := len(s.jobs) > 0
			s.mu.Unlock()
			left <- queued
		})
		more = <-left
	}
}

// Close flushes the store and stops its writer.
func (s *Store) Close() {
	// Indexing this run's games now keeps the list quick to open, however rarely it is.
	s.later(func() {
		if s.archived {
			s.listGames()
		}
	})
	s.Flush()
	close(s.wake)
	<-s.done
}

// later queues a job for the writer, and never blocks.
func (s *Store) later(job func()) {
	s.mu.Lock()
	s.jobs = append(s.jobs, job)
	s.mu.Unlock()
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *Store) write() {
	defer close(s.done)
	for range s.wake {
		s.mu.Lock()
		jobs := s.jobs
		s.jobs = nil
		s.mu.Unlock()
		for _, job := range jobs {
			job()
		}
	}
}

// NextNotice returns the oldest notice that has not been returned yet.
func (s *Store) NextNotice() (notice.Notice, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.notices) == 0 {
		return notice.Notice{}, false
	}
	n := s.notices[0]
	s.notices = s.notices[1:]
	return n, true
}

// Tell queues a notice, unless the player has had that very one.
func (s *Store) Tell(n notice.Notice) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !slices.Contains(s.told, n) {
		s.told = append(s.told, n)
		s.notices = append(s.notices, n)
	}
}
