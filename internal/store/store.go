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

	"blockfall/internal/review"
	"blockfall/internal/theme"
)

// Store is an open data folder.
type Store struct {
	folder folder
	wake   chan struct{}
	done   chan struct{}
	themes []theme.Named

	mu       sync.Mutex
	jobs     []func()
	notices  []Notice
	told     []Notice
	settings Settings
	ranks    rankTables
	ownRanks []ownRank
	saves    map[Slot]save
	games    []Game
	listed   bool
	records  ledger[records]
	reviews  ledger[reviews]
	drills   ledger[[]review.Drill]

	// written belongs to the writer: the settings as last read or saved.
	written Settings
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

// Open reads a data folder. It never fails: what cannot be read gives way to
// defaults, and a Notice says so.
func Open(dir string) *Store {
	s := &Store{folder: folder(dir), wake: make(chan struct{}, 1), done: make(chan struct{})}
	s.loadThemes()
	s.loadSettings()
	s.written = s.settings
	s.loadRanks()
	s.loadSaves()
	s.records.load(s, "versus.json")
	s.reviews.load(s, "reviews.json")
	s.drills.load(s, "drills.json")
	go s.write()
	return s
}

// Refresh picks up, in the background, what another copy of the game has stored.
func (s *Store) Refresh() {
	s.later(s.refreshRanks)
	s.later(s.refreshSaves)
	s.later(func() {
		s.records.refresh(s)
		s.drills.refresh(s)
	})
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
func (s *Store) NextNotice() (Notice, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.notices) == 0 {
		return Notice{}, false
	}
	n := s.notices[0]
	s.notices = s.notices[1:]
	return n, true
}

// tell queues a notice, unless the player has had that very one.
func (s *Store) tell(n Notice) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !slices.Contains(s.told, n) {
		s.told, s.notices = append(s.told, n), append(s.notices, n)
	}
}
