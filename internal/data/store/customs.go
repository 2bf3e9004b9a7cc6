package store

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"

	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/notice"
)

const customDir = "custom"

// ReadCustoms returns the player's custom games. It skips a file that is of no use, and tells of it.
func (s *Store) ReadCustoms() []tomldoc.File { return markNewer(s.folder.readTOMLs(customDir, s.Tell)) }

// PeekCustoms returns a data folder's custom games, and what keeps others from being read. It changes nothing.
func PeekCustoms(dir string) (files []tomldoc.File, notices []notice.Notice) {
	files = folder{dir: dir}.readTOMLs(customDir, func(n notice.Notice) { notices = append(notices, n) })
	return markNewer(files), notices
}

func markNewer(files []tomldoc.File) []tomldoc.File {
	for i, f := range files {
		files[i].Newer = f.Doc.Version() > tomldoc.CustomVersion
	}
	return files
}

// IsCustomName reports whether a file is named as a custom game is.
func IsCustomName(name string) bool { return tomlFile.MatchString(filepath.Base(name)) }

// ReadCustom reads a custom game from an open file anywhere. The result has no path in the data folder.
func ReadCustom(from fs.File) (tomldoc.File, error) {
	info, err := from.Stat()
	if err != nil {
		return tomldoc.File{}, err
	}
	// The parser refuses far less than this.
	data, err := io.ReadAll(io.LimitReader(from, maxFileBytes))
	if err != nil {
		return tomldoc.File{}, err
	}
	doc, err := tomldoc.Parse(data)
	if err != nil {
		return tomldoc.File{}, err
	}
	if doc.IsBlank() {
		return tomldoc.File{}, errors.New("it is empty")
	}
	name := tomlFile.ReplaceAllString(info.Name(), "$1")
	return markNewer([]tomldoc.File{{Name: name, Doc: doc}})[0], nil
}

// AddCustom writes a new custom game, under a name that no file has yet, and returns its path.
// Should another copy of the game take that name first, PathOf tells where the file went.
func (s *Store) AddCustom(name string, whole []byte) (path string) {
	return s.addTOML(customDir+"/"+fileNameFor(name), whole)
}

// AddChallenge is AddCustom for a challenge.
func (s *Store) AddChallenge(name string, whole []byte) (path string) {
	return s.addTOML("challenges/"+fileNameFor(name), whole)
}

func (s *Store) addTOML(name string, whole []byte) (path string) {
	path, write := s.reserve(name, ".toml")
	write(whole)
	return path
}

// reserve returns a free path for a new file, and the way to write that. If the path is taken by then, it finds another.
func (s *Store) reserve(name, extension string) (path string, write func(whole []byte)) {
	s.mu.Lock()
	path = s.freePath(name, extension)
	s.added[path] = path
	s.mu.Unlock()
	return path, func(whole []byte) {
		s.write(job{file: path, name: "add " + path}, func() error {
			if exists(s.folder.path(s.PathOf(path))) {
				s.mu.Lock()
				s.added[path] = s.freePath(name, extension)
				s.mu.Unlock()
			}
			return s.folder.replace(s.PathOf(path), whole)
		})
	}
}

// freePath returns a path that no file has, and that this run has not given out. It runs under mu.
func (s *Store) freePath(name, extension string) string {
	path := name + extension
	for n := 2; s.added[path] != "" || exists(s.folder.path(path)); n++ {
		path = fmt.Sprintf("%s-%d%s", name, n, extension)
	}
	return path
}

// PathOf returns where a file is written. That is the path itself, unless a new file had to find another.
func (s *Store) PathOf(path string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return cmp.Or(s.added[path], path)
}

// ChangeCustom changes keys of a custom game or, if there is no file, writes whole.
func (s *Store) ChangeCustom(path string, changes []tomldoc.Entry, whole []byte) {
	// Each change is a job of its own, since a later one holds only its own keys.
	s.write(job{file: path, name: fmt.Sprintf("%s %p", path, &changes)}, func() error {
		return file[*tomldoc.Doc]{s.PathOf(path), decodeTOML}.update(s, func(doc *tomldoc.Doc) ([]byte, error) { return edited(doc, tomldoc.CustomVersion, changes, whole) })
	})
}

// DeleteCustom removes a custom game's file.
func (s *Store) DeleteCustom(path string) {
	s.write(job{file: path, trouble: notice.Undeleted}, func() error { return remove(s.folder.path(s.PathOf(path))) })
}

// notInFileName matches what a file's name is better without, on any system.
var notInFileName = regexp.MustCompile(`[^\pL\pN]+`)

// deviceName matches the names that Windows keeps for itself.
var deviceName = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d|)$`)

func fileNameFor(name string) string {
	plain := strings.Trim(notInFileName.ReplaceAllString(strings.ToLower(name), "-"), "-")
	if deviceName.MatchString(plain) {
		return "game" + plain
	}
	return plain
}
