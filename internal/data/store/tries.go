package store

import (
	"os"
	"regexp"
	"slices"

	"blockfall/internal/record/replay"
)

const (
	triesDir = "tries"
	// mostTries is how many are kept. An evening of lessons makes hundreds, so the oldest make way.
	mostTries = 200
)

// tryFile matches the names that the game gives. A try that the player has renamed is theirs to keep.
var tryFile = regexp.MustCompile(`^\d{8}-\d{6}-[0-9a-f]+\.bfr$`)

// KeepTry stores the replay of a try at a challenge, in place of an earlier state of it.
func (s *Store) KeepTry(r *replay.Replay) {
	name := triesDir + "/" + replayFile(r.ID, 1)
	s.write(job{file: triesDir, name: name}, func() error {
		err := s.folder.replaceReplay(name, r)
		// A name starts with its date. A file that cannot be listed or removed only stays.
		entries, _ := os.ReadDir(s.folder.path(triesDir))
		entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return !tryFile.MatchString(e.Name()) })
		for _, entry := range entries[:max(len(entries)-mostTries, 0)] {
			_ = os.Remove(s.folder.path(triesDir + "/" + entry.Name()))
		}
		return err
	})
}
