package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"blockfall/internal/data/store"
	"blockfall/internal/record/replay"
)

// gameFolder saves a duel's games under rising numbers, and never in place of a file that is there.
type gameFolder struct {
	path string
	last int // the highest number in use
}

// openGameFolder makes the folder if need be. It returns nil if there is no path.
func openGameFolder(path string) (*gameFolder, error) {
	if path == "" {
		return nil, nil
	}
	// If these fail, the check below says why, or add finds the numbers that are taken.
	_ = os.MkdirAll(path, 0o750)
	entries, _ := os.ReadDir(path)
	f := &gameFolder{path: path}
	for _, entry := range entries {
		var number int
		if _, err := fmt.Sscanf(entry.Name(), "game-%9d"+replay.Extension, &number); err == nil {
			f.last = max(f.last, number)
		}
	}
	return f, flagText(f.file(f.last + 1)).checkWritable()
}

func (f *gameFolder) file(number int) string {
	return filepath.Join(f.path, fmt.Sprintf("game-%03d%s", number, replay.Extension))
}

func (f *gameFolder) add(r *replay.Replay) error {
	path, err := f.claim()
	if err != nil {
		return err
	}
	if err := store.WriteReplay(path, r); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

// claim takes the next free number with an empty file, since another duel may be saving here too.
func (f *gameFolder) claim() (path string, err error) {
	for {
		f.last++
		path = f.file(f.last)
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err == nil {
			return path, file.Close()
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
	}
}
