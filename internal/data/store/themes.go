package store

import (
	"errors"
	"os"
	"regexp"
	"strconv"

	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/notice"
)

const (
	themesDir    = "themes"
	languagesDir = "languages"
)

// tomlFile matches the name of a file that a person writes. Notepad may have added ".txt".
var tomlFile = regexp.MustCompile(`(?i)^([^.].*)\.toml(\.txt)?$`)

// ReadThemes returns the player's themes. It skips a file that is of no use, and tells of it.
func (s *Store) ReadThemes() []tomldoc.File { return s.folder.readTOMLs(themesDir, s.Tell) }

// ReadLanguages is ReadThemes for the player's files of words.
func (s *Store) ReadLanguages() []tomldoc.File { return s.folder.readTOMLs(languagesDir, s.Tell) }

// PeekLanguages is ReadLanguages for a program that only reads the folder.
func PeekLanguages(dir string) []tomldoc.File {
	return folder{dir: dir}.readTOMLs(languagesDir, func(notice.Notice) {})
}

// readTOMLs returns the files of a folder that can be read, and tells of the others.
func (f folder) readTOMLs(dir string, tell func(notice.Notice)) (files []tomldoc.File) {
	// Most players have no such folder.
	entries, _ := os.ReadDir(f.path(dir))
	tried := 0
	for _, entry := range entries {
		parts := tomlFile.FindStringSubmatch(entry.Name())
		if parts == nil {
			continue
		}
		one := file[*tomldoc.Doc]{name: dir + "/" + entry.Name(), decode: decodeTOML}
		if tried == tomldoc.MostFiles {
			tell(notice.Notice{Trouble: notice.TooManyFiles, File: one.name, Detail: strconv.Itoa(tomldoc.MostFiles)})
			break
		}
		tried++
		doc, err := one.read(f)
		damage, isDamaged := errors.AsType[damageError](err)
		switch {
		case isDamaged:
			tell(notice.Notice{Trouble: notice.Damaged, File: one.name, Cause: damage.cause.Error()})
		case err != nil:
			tell(noticeOf(one.name, err, notice.Unreadable))
		case doc != nil:
			files = append(files, tomldoc.File{Name: parts[1], Path: one.name, Doc: doc})
		}
	}
	return files
}

func decodeTOML(data []byte) (*tomldoc.Doc, error) {
	doc, err := tomldoc.Parse(data)
	if err != nil {
		return nil, damageError{err}
	}
	return doc, nil
}
