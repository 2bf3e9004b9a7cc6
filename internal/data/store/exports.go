package store

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"blockfall/internal/data/notice"
)

const exportsDir = "exports"

// Export writes a file for the player's own use, under a name that no file has yet, and returns its path in the data folder.
func (s *Store) Export(name string, data []byte) (file string) {
	file, export := s.ExportLater(name)
	export(func() ([]byte, error) { return data, nil })
	return file
}

// ExportLater is Export for a file that takes a while to make. Any goroutine may call export, once.
// Until that is done, Writes says that the file waits.
func (s *Store) ExportLater(name string) (file string, export func(contents func() ([]byte, error))) {
	extension := path.Ext(name)
	file, write := s.reserve(exportsDir+"/"+strings.TrimSuffix(name, extension), extension)
	s.noteUnmade(file, Writes{Waiting: true})
	return file, func(contents func() ([]byte, error)) {
		// This stands if making it panics.
		err := errors.New("it could not be made")
		defer func() {
			var outcome Writes
			if err != nil {
				outcome.Failed = append(outcome.Failed, noticeOf(file, err, notice.Unsaved))
			}
			s.noteUnmade(file, outcome)
		}()
		var data []byte
		data, err = contents()
		if err == nil {
			write(data)
		}
	}
}

func (s *Store) noteUnmade(file string, w Writes) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unmade[file] = w
}

// IsExporting reports whether a file of ExportLater is still being made.
func (s *Store) IsExporting() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.isExporting()
}

func (s *Store) isExporting() bool {
	for _, w := range s.unmade {
		if w.Waiting {
			return true
		}
	}
	return false
}

// Dir returns where the data folder is.
func (s *Store) Dir() string {
	dir, err := filepath.Abs(s.folder.dir)
	if err != nil {
		return s.folder.dir
	}
	return dir
}

// WriteFile writes a file anywhere, whole or not at all.
func WriteFile(path string, data []byte) error {
	return writeWhole(path, fmt.Sprint(temporaryName, "-", os.Getpid()), data, shared)
}
