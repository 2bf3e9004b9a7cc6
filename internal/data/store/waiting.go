package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"blockfall/internal/record/replay"
)

// waitingPrefix marks a replay that lies among the saves until the replays folder can be written.
const waitingPrefix = "waiting-"

func waitingName(file string) string { return savesDir + "/" + waitingPrefix + filepath.Base(file) }

// loadWaiting takes up the replays that an earlier run left waiting.
func (s *Store) loadWaiting() {
	// With no folder, none waits.
	entries, _ := os.ReadDir(s.folder.path(savesDir))
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), waitingPrefix) {
			s.queueWaiting(savesDir + "/" + entry.Name())
		}
	}
}

// queueWaiting has a waiting replay move to the replays. One that cannot be read is left alone.
func (s *Store) queueWaiting(name string) {
	if r, err := s.readReplay(name); err == nil {
		s.queueReplay(r, job{name: name}, func() error { return s.moveWaiting(name) })
	}
}

// moveWaiting reads the file again, since another copy of the game may have moved it.
func (s *Store) moveWaiting(name string) error {
	r, err := s.readReplay(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		_, err = s.writeReplay(r, replayName, (*replay.Replay).Same)
	}
	if err != nil {
		return err
	}
	return s.folder.replace(name, nil)
}
