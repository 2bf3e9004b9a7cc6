package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"blockfall/internal/theme"
	"blockfall/internal/tomldoc"
	"blockfall/render"
)

const themesDir = "themes"

// loadThemes skips a faulty file, and leaves it where its author can mend it.
func (s *Store) loadThemes() {
	s.themes = theme.BuiltIn()
	// Most players have no such folder.
	entries, _ := os.ReadDir(s.folder.path(themesDir))
	for _, entry := range entries {
		name, isTheme := strings.CutSuffix(strings.TrimSuffix(strings.ToLower(entry.Name()), ".txt"), ".toml")
		if !isTheme || strings.HasPrefix(name, ".") {
			continue
		}
		if written := entry.Name(); len(written) >= len(name) && strings.EqualFold(written[:len(name)], name) {
			name = written[:len(name)]
		}
		f := file[render.Theme]{filepath.ToSlash(filepath.Join(themesDir, entry.Name())), decodeTheme}
		colors, err := f.read(s.folder)
		if err != nil {
			s.tell(themeNotice(f.name, err))
			continue
		}
		if key, faint := theme.Faint(colors); faint {
			s.tell(Notice{Trouble: FaintTheme, File: f.name, Key: string(key)})
		}
		if i := s.themeIndex(name); i >= 0 {
			s.themes[i].Theme = colors
		} else if colors != (render.Theme{}) {
			s.themes = append(s.themes, theme.Named{Name: name, Theme: colors})
		}
	}
}

func decodeTheme(data []byte) (render.Theme, error) {
	doc, err := tomldoc.Parse(data)
	if err != nil {
		return render.Theme{}, damageError{err}
	}
	return theme.Over(theme.Default(), doc)
}

func themeNotice(name string, err error) Notice {
	wrong, byKey := errors.AsType[theme.KeyError](err)
	n := Notice{Trouble: WrongTheme, File: name, Key: string(wrong.Key), Detail: wrong.Value, Allowed: Allowed{Kind: "color"}}
	switch damage, isDamaged := errors.AsType[damageError](err); {
	case isDamaged:
		return Notice{Trouble: Damaged, File: name, Cause: damage.cause.Error()}
	case !byKey:
		return noticeOf(name, err, Unreadable)
	case wrong.Unknown:
		n.Trouble = UnknownThemeKey
	case wrong.Key == theme.FlatKey:
		n.Allowed = oneOfNames("true", "false")
	}
	return n
}

func (s *Store) themeIndex(name string) int {
	return slices.IndexFunc(s.themes, func(t theme.Named) bool { return strings.EqualFold(t.Name, name) })
}

// ThemeNames returns the game's themes, and then the player's.
func (s *Store) ThemeNames() (names []string) {
	for _, t := range s.themes {
		names = append(names, t.Name)
	}
	return names
}

// Look returns how the player wants things drawn.
func (s *Store) Look() render.Look {
	s.mu.Lock()
	defer s.mu.Unlock()
	colors := s.themes[max(s.themeIndex(s.settings.Theme), 0)].Theme
	return render.Look{Theme: s.settings.Palette.On(colors), Patterns: s.settings.Patterns, Still: s.settings.ReducedMotion}
}
