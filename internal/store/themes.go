package store

import (
	"errors"
	"os"
	"regexp"
	"strconv"

	"blockfall/internal/notice"
	"blockfall/internal/tomldoc"
)

const (
	themesDir = "themes"
	// maxThemes bounds the work at the start, when every theme is read.
	maxThemes = 100
)

// themeFile matches the name of a theme's file. Notepad may have added ".txt".
var themeFile = regexp.MustCompile(`(?i)^([^.].*)\.toml(\.txt)?$`)

// ReadThemes returns the player's themes. It skips a file that is of no use, and tells of it.
func (s *Store) ReadThemes() (themes []tomldoc.File) {
	// Most players have no such folder.
	entries, _ := os.ReadDir(s.folder.path(themesDir))
	tried := 0
	for _, entry := range entries {
		parts := themeFile.FindStringSubmatch(entry.Name())
		if parts == nil {
			continue
		}
		f := file[*tomldoc.Doc]{name: themesDir + "/" + entry.Name(), decode: decodeTheme}
		if tried == maxThemes {
			s.Tell(notice.Notice{Trouble: notice.TooManyThemes, File: f.name, Detail: strconv.Itoa(maxThemes)})
			break
		}
		tried++
		doc, err := f.read(s.folder)
		damage, isDamaged := errors.AsType[damageError](err)
		switch {
		case isDamaged:
			s.Tell(notice.Notice{Trouble: notice.Damaged, File: f.name, Cause: damage.cause.Error()})
		case err != nil:
			s.Tell(noticeOf(f.name, err, notice.Unreadable))
		case doc != nil:
			themes = append(themes, tomldoc.File{Name: parts[1], Path: f.name, Doc: doc})
		}
	}
	return themes
}

func decodeTheme(data []byte) (*tomldoc.Doc, error) {
	doc, err := tomldoc.Parse(data)
	if err != nil {
		return nil, damageError{err}
	}
	return doc, nil
}
