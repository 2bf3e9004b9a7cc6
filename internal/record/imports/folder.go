package imports

import (
	"errors"
	"io/fs"
	"regexp"
)

const (
	// MostFiles is how many replays are taken from a folder at once.
	MostFiles = 10_000
	// mostLookedAt bounds the search for them.
	mostLookedAt = 100_000
)

// ErrTooMany is for a folder past those limits.
var ErrTooMany = errors.New("it holds too many files")

var replayName = regexp.MustCompile(`(?i)\.(bfr|ttrm?|txt|json)$`)

// MayBeReplay reports whether a file of a folder is named as a replay may be, ours or another game's.
func MayBeReplay(entry fs.DirEntry) bool {
	return entry.Type().IsRegular() && replayName.MatchString(entry.Name())
}

// FilesUnder returns the files in and below a folder that may be replays.
// A folder that cannot be listed is among them, so that reading it says why.
func FilesUnder(in fs.FS, folder string) (paths []string, err error) {
	lookedAt := 0
	err = fs.WalkDir(in, folder, func(name string, entry fs.DirEntry, err error) error {
		lookedAt++
		if err != nil || MayBeReplay(entry) {
			paths = append(paths, name)
		}
		if len(paths) > MostFiles || lookedAt > mostLookedAt {
			return ErrTooMany
		}
		return nil
	})
	return paths, err
}
