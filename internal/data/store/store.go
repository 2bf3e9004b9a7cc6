// Package store keeps the player's settings, ranks, saves and replays in the data folder.
//
// A Store answers from memory and writes in the background, so a slow or failing disk
// never holds up a frame. Every write is a job in one queue, where it stays until it has
// succeeded. What goes wrong becomes a notice.
package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/notice"
	"blockfall/internal/record/replay"
)

// Store is an open data folder.
type Store struct {
	folder   folder
	wake     chan struct{}
	closing  chan struct{}
	done     chan struct{}
	listing  sync.WaitGroup
	archived atomic.Bool // this run has added a replay

	mu      sync.Mutex
	idle    sync.Cond // the writer has been through the jobs
	working bool
	jobs    []*job

	notices        []notice.Notice
	told           []notice.Notice
	refused        map[string]notice.Notice // by file: writes that were given up, since a newer version owns it
	settingChanges []tomldoc.Entry          // that are not on disk
	wholeSettings  []byte                   // a new file that has those changes
	ranks          rankTables
	ownRanks       []ownRank
	saves          map[Slot]save
	unwritten      []*replay.Replay  // on their way to the replays
	added          map[string]string // by the path that this run gave to a new file, the one that it was written under
	unmade         map[string]Writes // by file: exports that are being made, or could not be
	games          []Game
	listed         bool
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
func Open(dir string) *Store { return openFolder(folder{dir: dir}) }

func openFolder(f folder) *Store {
	s := &Store{folder: f, wake: make(chan struct{}, 1), closing: make(chan struct{}), done: make(chan struct{}), saves: map[Slot]save{}}
	s.added, s.refused = map[string]string{}, map[string]notice.Notice{}
	s.unmade = map[string]Writes{}
	s.idle.L = &s.mu
	go s.runWriter()
	return s
}

// Load reads the ranks and the saves, and clears away what a killed run left half written.
func (s *Store) Load() {
	s.adoptRanks(ranksFile().load(s))
	s.loadSaves()
	s.loadWaiting()
	if left := s.folder.halfWritten(); len(left) > 0 {
		s.write(job{file: temporaryName}, func() error {
			for _, path := range left {
				// One that stays does no harm, and is used again.
				_ = os.Remove(path)
			}
			return nil
		})
	}
}

// Refresh picks up, in the background, what another copy of the game has stored.
func (s *Store) Refresh() {
	s.read("ranks", s.refreshRanks)
	s.read("saves", s.refreshSaves)
}

// Close gives all that is not on disk a last try, and stops the writer.
func (s *Store) Close() {
	s.Flush()
	close(s.closing)
	<-s.done
	// Indexing this run's games now keeps the list quick to open, however rarely it is.
	if s.archived.Load() {
		s.findGames()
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

// Tell queues a notice, unless the player has had that very one and nothing has changed since.
func (s *Store) Tell(n notice.Notice) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !slices.Contains(s.told, n) {
		s.told = append(s.told, n)
		s.notices = append(s.notices, n)
	}
}
