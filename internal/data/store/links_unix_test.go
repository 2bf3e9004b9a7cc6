//go:build unix

package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"blockfall/internal/data/notice"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/settings"
)

func kindOf(t *testing.T, path string) fs.FileMode {
	t.Helper()
	info, err := os.Lstat(path)
	if err != nil {
		t.Fatal(err)
	}
	return info.Mode().Type()
}

func TestALinkStaysALinkWhateverItLeadsTo(t *testing.T) {
	t.Parallel()
	for name, text := range map[string]string{"whole": "[window]\nwidth = 500\n", "damaged": "\x00\x01", "dangling": ""} {
		dir, dotfiles := t.TempDir(), t.TempDir()
		if name != "dangling" {
			write(t, dotfiles, "mine.toml", text)
		}
		link := filepath.Join(dir, "settings.toml")
		target, _ := filepath.Rel(dir, filepath.Join(dotfiles, "mine.toml"))
		same(t, nil, os.Symlink(target, link))
		s := open(t, dir)
		s.change(func(s *settings.Settings) { s.Name = "Bo" })
		s.Flush()
		same(t, fs.ModeSymlink, kindOf(t, link))
		same(t, true, strings.Contains(read(t, dotfiles, "mine.toml"), `"Bo"`))
		if name == "damaged" {
			same(t, text, read(t, dotfiles, "mine.toml.damaged"))
		}
	}
}

func TestAPipeIsWrittenIntoAndNeverWaitedForInTheFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	same(t, nil, os.Mkdir(filepath.Join(dir, replaysDir), 0o750))
	for _, name := range []string{"out", "ranks.json", indexName, "replays/1.bfr"} {
		same(t, nil, syscall.Mkfifo(filepath.Join(dir, name), 0o600))
	}
	written := make(chan error)
	go func() { written <- WriteReplay(filepath.Join(dir, "out"), played(1, 4)) }()
	got, err := replay.Decode([]byte(read(t, dir, "out")))
	same(t, nil, errors.Join(err, <-written))
	same(t, 4, got.Pieces)
	same(t, fs.ModeNamedPipe, kindOf(t, filepath.Join(dir, "out")))

	s := open(t, dir)
	same(t, []string{"1.bfr:0"}, listed(s))
	same(t, notice.Unreadable, noticesOf(s)[0].Trouble)
}

func TestAFolderThatALinkLeadsToIsMade(t *testing.T) {
	t.Parallel()
	top := t.TempDir()
	dir := filepath.Join(top, "data")
	same(t, nil, os.Symlink("real", dir))
	s := open(t, dir)
	s.Save(played(1, 2), nil)
	same(t, nil, noticesOf(s))

	same(t, nil, os.Symlink("../kept", filepath.Join(dir, replaysDir)))
	s.Archive(played(2, 3))
	same(t, []string{"2.bfr:3"}, listed(s))
	same(t, true, exists(filepath.Join(top, "kept", "2.bfr")))
}

func TestAFileToPassOnHasTheUsualPermissionsAndOneThatIsReplacedKeepsItsOwn(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	s := Open(dir)
	defer s.Close()
	same(t, nil, os.WriteFile(filepath.Join(dir, "usual"), nil, 0o666))
	same(t, nil, os.WriteFile(filepath.Join(dir, "old.gif"), nil, 0o600))
	same(t, nil, WriteFile(filepath.Join(dir, "old.gif"), []byte("a")))
	same(t, nil, WriteFile(filepath.Join(dir, "new.gif"), []byte("a")))
	same(t, nil, s.folder.replace("own.json", []byte("a")))
	exported := s.Export("a.gif", []byte("a"))
	s.Flush()
	permissionsOf := func(name string) fs.FileMode {
		info, err := os.Stat(filepath.Join(dir, name))
		same(t, nil, err)
		return info.Mode().Perm()
	}
	usual := permissionsOf("usual")
	for name, want := range map[string]fs.FileMode{"new.gif": usual, exported: usual, "old.gif": 0o600, "own.json": 0o600} {
		if got := permissionsOf(name); got != want {
			t.Errorf("%s has %v, not %v", name, got, want)
		}
	}
}
