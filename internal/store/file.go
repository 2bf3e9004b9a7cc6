package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"blockfall/internal/notice"
)

const (
	lockName = ".lock"
	lockWait = 5 * time.Second
	// maxFileBytes is far above real use, and is checked before reading.
	maxFileBytes = 4 << 20
)

var errNewer = errors.New("it is from a newer version of Blockfall")

// damageError is a file whose contents make no sense.
type damageError struct{ cause error }

func (e damageError) Error() string { return "it is damaged: " + e.cause.Error() }

func damaged(format string, args ...any) error { return damageError{fmt.Errorf(format, args...)} }

// folder is the data folder's path.
type folder string

func (f folder) path(name string) string { return filepath.Join(string(f), name) }

// file is a stored file and how to understand it.
type file[T any] struct {
	name   string
	decode func([]byte) (T, error) // fails with errNewer or a damageError
}

// read returns the file's contents, or the zero value if there is no file.
func (f file[T]) read(in folder) (contents T, err error) {
	opened, err := os.Open(in.path(f.name))
	if errors.Is(err, fs.ErrNotExist) {
		return contents, nil
	} else if err != nil {
		return contents, err
	}
	defer opened.Close()
	data, err := io.ReadAll(io.LimitReader(opened, maxFileBytes+1))
	switch {
	case err != nil:
		return contents, err
	case len(data) > maxFileBytes:
		return contents, damaged("it is larger than %d MB", maxFileBytes>>20)
	case len(bytes.TrimSpace(data)) == 0:
		return contents, damaged("it is empty")
	default:
		return f.decode(data)
	}
}

// load is read for the game, which tells the player of trouble and goes on. A
// damaged file is set aside in the background, and then mend runs.
func (f file[T]) load(s *Store, mend func()) T {
	contents, err := f.read(s.folder)
	if _, isDamaged := errors.AsType[damageError](err); isDamaged {
		s.later(mend)
	} else if err != nil {
		s.Tell(noticeOf(f.name, err, notice.Unreadable))
	}
	return contents
}

// update rewrites the file from its present contents, under the folder's lock,
// so that two copies of the game keep each other's changes. A change that
// returns no bytes removes the file. It runs on the writer.
func (f file[T]) update(s *Store, change func(T) ([]byte, error)) (saved bool) {
	unlock, err := s.folder.lock()
	if err == nil {
		defer unlock()
	}
	contents, readErr := f.read(s.folder)
	if damage, isDamaged := errors.AsType[damageError](readErr); isDamaged {
		n := notice.Notice{Trouble: notice.Damaged, File: f.name, Cause: damage.cause.Error()}
		if err == nil {
			if n.Detail, err = s.folder.setAside(f.name); err == nil {
				n.Trouble = notice.SetAside
			}
		}
		s.Tell(n)
	} else if readErr != nil {
		err = readErr
	}

	var data []byte
	if err == nil {
		data, err = change(contents)
	}
	if err == nil {
		err = s.folder.replace(f.name, data)
	}
	if err != nil {
		s.Tell(noticeOf(f.name, err, notice.Unsaved))
	}
	return err == nil
}

func noticeOf(name string, err error, otherwise notice.Trouble) notice.Notice {
	if errors.Is(err, errNewer) {
		return notice.Notice{Trouble: notice.Newer, File: name}
	}
	// The system's reason comes last, after paths that a player need not read.
	parts := strings.Split(err.Error(), ": ")
	return notice.Notice{Trouble: otherwise, File: name, Cause: parts[len(parts)-1]}
}

func (f folder) lock() (unlock func(), err error) {
	if err := os.MkdirAll(string(f), 0o750); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(f.path(lockName))
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, errors.New("another copy of Blockfall holds the folder")
	} else if err != nil {
		return nil, err
	}
	// Should unlocking fail, the lock goes with the process.
	return func() { _ = lock.Unlock() }, nil
}

// setAside renames a file to a name that is not taken, and returns that name.
func (f folder) setAside(name string) (string, error) {
	aside := name + ".damaged"
	for n := 2; ; n++ {
		if _, err := os.Lstat(f.path(aside)); err != nil {
			return aside, os.Rename(f.path(name), f.path(aside))
		}
		aside = fmt.Sprintf("%s.damaged-%d", name, n)
	}
}

func (f folder) replace(name string, data []byte) error {
	path := f.path(name)
	if data == nil {
		if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	// A link into someone's dotfiles stays a link.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}
