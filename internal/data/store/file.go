package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"blockfall/internal/data/notice"
	"blockfall/internal/record/replay"
)

// maxFileBytes is far above real use, and is checked before reading.
const maxFileBytes = replay.MaxFileBytes

var (
	errNewer    = errors.New("it is from a newer version of Blockfall")
	errNotAFile = errors.New("it is not a file")
)

// damageError is a file whose contents make no sense.
type damageError struct{ cause error }

func (e damageError) Error() string { return "it is damaged: " + e.cause.Error() }

func damaged(format string, args ...any) error { return damageError{fmt.Errorf(format, args...)} }

// file is a stored file and how to understand it.
type file[T any] struct {
	name   string
	decode func([]byte) (T, error) // fails with errNewer or a damageError
}

// readLimited reads a plain file. It refuses one that is too large, and a pipe, which might never end.
func readLimited(path string, most int64) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errNotAFile
	case info.Size() > most:
		return nil, damaged("it is larger than %d MB", most>>20)
	default:
		return os.ReadFile(path)
	}
}

// ReadFile opens a file anywhere for a reader.
func ReadFile[T any](path string, read func(fs.File) (T, error)) (contents T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return contents, err
	}
	defer file.Close()
	return read(file)
}

// read returns the file's contents, or the zero value if there is no file.
func (f file[T]) read(in folder) (contents T, err error) {
	data, err := readLimited(in.path(f.name), maxFileBytes)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return contents, nil
	case err != nil:
		return contents, err
	case len(bytes.TrimSpace(data)) == 0:
		return contents, damaged("it is empty")
	default:
		return f.decode(data)
	}
}

// load is read for the game, which tells the player of trouble and goes on. A damaged
// file is set aside in the background.
func (f file[T]) load(s *Store) T {
	contents, err := f.read(s.folder)
	if _, isDamaged := errors.AsType[damageError](err); isDamaged {
		s.write(job{file: f.name, name: "set aside " + f.name}, func() error {
			_, err := f.readOrSetAside(s)
			return err
		})
	} else if err != nil {
		s.Tell(noticeOf(f.name, err, notice.Unreadable))
	}
	return contents
}

// readOrSetAside returns the contents that a write starts from. Reading them again under
// the lock is how two copies of the game keep each other's changes.
func (f file[T]) readOrSetAside(s *Store) (T, error) {
	contents, err := f.read(s.folder)
	damage, isDamaged := errors.AsType[damageError](err)
	if !isDamaged {
		return contents, err
	}
	n := notice.Notice{Trouble: notice.Damaged, File: f.name, Cause: damage.cause.Error()}
	aside, err := s.folder.setAside(f.name)
	if err == nil {
		n.Trouble, n.Detail = notice.SetAside, aside
	}
	s.Tell(n)
	return contents, err
}

// update rewrites the file from its present contents. It runs on the writer.
func (f file[T]) update(s *Store, change func(T) ([]byte, error)) error {
	contents, err := f.readOrSetAside(s)
	if err != nil {
		return err
	}
	data, err := change(contents)
	if err != nil {
		return err
	}
	// The next start would take a larger file for a damaged one.
	if len(data) > maxFileBytes {
		return fmt.Errorf("it would be larger than %d MB", maxFileBytes>>20)
	}
	return s.folder.replace(f.name, data)
}

func noticeOf(name string, err error, otherwise notice.Trouble) notice.Notice {
	if errors.Is(err, errNewer) {
		return notice.Notice{Trouble: notice.Newer, File: name}
	}
	// The system's reason comes last, after paths that a player need not read. Windows ends it with a full stop.
	parts := strings.Split(err.Error(), ": ")
	return notice.Notice{Trouble: otherwise, File: name, Cause: strings.TrimSuffix(parts[len(parts)-1], ".")}
}
