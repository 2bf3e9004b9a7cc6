package store

import (
	"os"
	"runtime/debug"
	"time"

	"blockfall/internal/data/notice"
)

// fatalName takes Go's own report of a fault that no frame could catch.
const fatalName = "crashes/latest.txt"

func reportName(at time.Time) string {
	return "crashes/" + at.UTC().Format("20060102-150405.000") + ".txt"
}

// Report writes a crash report at once, and returns its path.
func (s *Store) Report(text []byte) (string, error) {
	name := reportName(time.Now())
	return s.folder.path(name), writeWhole(s.folder.path(name), temporaryName, text, private)
}

// CatchFatalFaults has a fault that ends the program leave a report, and tells the
// player of one that the last run left. Where that cannot be written, the report
// still goes to standard error.
func (s *Store) CatchFatalFaults() {
	s.read(fatalName, func() {
		path := s.folder.path(fatalName)
		if info, err := os.Stat(path); err == nil && info.Size() > 0 {
			if kept := s.folder.path(reportName(info.ModTime())); os.Rename(path, kept) == nil {
				s.Tell(notice.Notice{Trouble: notice.Crashed, File: kept})
			}
		}
		if os.MkdirAll(s.folder.path("crashes"), 0o750) != nil {
			return
		}
		if file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600); err == nil {
			defer file.Close()
			_ = debug.SetCrashOutput(file, debug.CrashOptions{})
		}
	})
}
