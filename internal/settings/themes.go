package settings

import (
	"errors"
	"slices"
	"strings"

	"blockfall/internal/notice"
	"blockfall/internal/theme"
)

// loadThemes returns the game's themes and the player's. It skips a faulty file,
// and leaves it where its author can mend it.
func loadThemes(folder Folder) []theme.Named {
	themes := theme.BuiltIn()
	for _, file := range folder.ReadThemes() {
		colors, err := theme.Over(theme.Default(), file.Doc)
		if wrong, isWrong := errors.AsType[theme.KeyError](err); isWrong {
			folder.Tell(themeNotice(file.Path, wrong))
			continue
		}
		if key, faint := theme.Faint(colors); faint {
			folder.Tell(notice.Notice{Trouble: notice.FaintTheme, File: file.Path, Key: string(key)})
		}
		if i := themeIndex(themes, file.Name); i >= 0 {
			themes[i].Theme = colors
		} else {
			themes = append(themes, theme.Named{Name: file.Name, Theme: colors})
		}
	}
	return themes
}

func themeNotice(path string, wrong theme.KeyError) notice.Notice {
	n := notice.Notice{Trouble: notice.WrongTheme, File: path, Key: string(wrong.Key), Detail: wrong.Value, Allowed: notice.Allowed{Kind: "color"}}
	switch {
	case wrong.Unknown:
		n.Trouble = notice.UnknownThemeKey
	case wrong.Key == theme.FlatKey:
		n.Allowed = notice.OneOf("true", "false")
	}
	return n
}

func themeIndex(themes []theme.Named, name string) int {
	return slices.IndexFunc(themes, func(t theme.Named) bool { return strings.EqualFold(t.Name, name) })
}
