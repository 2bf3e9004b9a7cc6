package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

const (
	lockName = ".lock"
	lockWait = 5 * time.Second
	// temporaryName is what a file is written as before it is renamed. The lock lets one name do.
	temporaryName = ".blockfall-writing"
)

// The permissions of a new file, before the umask. One that is made to be passed on is like any other program's.
const (
	private fs.FileMode = 0o600
	shared  fs.FileMode = 0o666
)

// folder is the data folder.
type folder struct {
	dir string
	// fault, which only tests set, is asked before each change whether that fails.
	fault func() error
}

func (f folder) path(name string) string { return filepath.Join(f.dir, name) }

func (f folder) lock() (unlock func(), err error) {
	err = makeFolder(f.dir)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(f.path(lockName))
	_, err = lock.TryLockContext(ctx, 5*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, errors.New("another copy of Blockfall holds the folder")
	}
	// Should unlocking fail, the lock goes with the process.
	return func() { _ = lock.Unlock() }, err
}

// halfWritten returns the temporary files that are lying about.
func (f folder) halfWritten() (paths []string) {
	for _, dir := range [...]string{".", savesDir, replaysDir, triesDir, exportsDir} {
		if path := filepath.Join(f.path(dir), temporaryName); exists(path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// setAside renames a file to a name that is not taken, and returns that name. If the
// file is a link, what it leads to is renamed and the link stays.
func (f folder) setAside(name string) (string, error) {
	path, suffix := followLinks(f.path(name)), ".damaged"
	for n := 2; exists(path + suffix); n++ {
		suffix = fmt.Sprint(".damaged-", n)
	}
	if path != f.path(name) {
		name = path
	}
	return name + suffix, os.Rename(path, path+suffix)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// replace writes a file of the folder or, given no data, removes it. It runs under the lock.
func (f folder) replace(name string, data []byte) error {
	if f.fault != nil {
		if err := f.fault(); err != nil {
			return err
		}
	}
	if data == nil {
		return remove(followLinks(f.path(name)))
	}
	if info, err := os.Stat(f.path(name)); err == nil && !info.Mode().IsRegular() {
		return errNotAFile
	}
	if filepath.Dir(name) == exportsDir {
		return writeWhole(f.path(name), temporaryName, data, shared)
	}
	return writeWhole(f.path(name), temporaryName, data, private)
}

func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// followLinks returns the path that a link leads to, even if nothing is there yet.
func followLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && !filepath.IsAbs(target) {
			target = filepath.Join(dir, target)
		}
		path = target
	}
	return path
}

// makeFolder makes a folder or, if that is a link, the one that it leads to.
func makeFolder(path string) error { return os.MkdirAll(followLinks(filepath.Clean(path)), 0o750) }

// writeWhole leaves either the old file or the new one, whatever happens: it writes under
// a temporary name, syncs and renames. A link stays a link, and a pipe or a device is written into.
// The permissions are for a file that is new.
func writeWhole(path, temporary string, data []byte, permissions fs.FileMode) error {
	info, err := os.Stat(path)
	switch {
	case err == nil && !info.Mode().IsRegular():
		return os.WriteFile(path, data, permissions)
	case err == nil:
		permissions = info.Mode().Perm()
	case !errors.Is(err, fs.ErrNotExist):
		return err
	}
	path = followLinks(path)
	temporary = filepath.Join(filepath.Dir(path), temporary)
	err = makeFolder(filepath.Dir(path))
	if err == nil {
		err = writeAndSync(temporary, data, permissions)
	}
	if err == nil {
		err = patiently(func() error { return atomic.ReplaceFile(temporary, path) })
	}
	if err != nil {
		// The first error is the one that matters.
		_ = os.Remove(temporary)
	}
	return err
}

func writeAndSync(path string, data []byte, permissions fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, permissions)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Sync(), file.Close())
}

// patiently tries for half a second. On Windows, a scanner or a backup that has a file
// open for a moment keeps it from being replaced.
func patiently(try func() error) error {
	err := try()
	for wait := 5 * time.Millisecond; err != nil && wait < 400*time.Millisecond; wait *= 2 {
		time.Sleep(wait)
		err = try()
	}
	return err
}
