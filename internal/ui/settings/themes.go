package settings

import (
	"slices"
	"strconv"
	"strings"

	"blockfall/internal/data/notice"
	"blockfall/internal/ui/theme"
)

// loadThemes returns the game's themes and the player's. What is wrong in a file
// is left out of its theme, and stays where its author can mend it.
func loadThemes(folder Folder) []theme.Named {
	themes := theme.BuiltIn()
	for _, file := range folder.ReadThemes() {
		colors, wrong := theme.Read(file.Doc)
		notices := skippedLines(file.Doc)
		for _, key := range wrong {
			notices = append(notices, themeNotice(key))
		}
		tell(folder.Tell, file.Path, notices)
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

func themeNotice(wrong theme.KeyError) notice.Notice {
	n := notice.Notice{Trouble: notice.WrongTheme, Key: string(wrong.Key), Detail: wrong.Value, Allowed: notice.Allowed{Kind: "color"}}
	switch {
	case wrong.Unknown:
		n.Trouble = notice.UnknownThemeKey
	case wrong.Key == theme.SkyKey:
		n.Allowed = notice.Allowed{Kind: "range", From: "0", To: strconv.Itoa(theme.FullSky)}
	case wrong.Key == theme.FlatKey:
		n.Allowed = notice.OneOf("true", "false")
	}
	return n
}

func themeIndex(themes []theme.Named, name string) int {
	return slices.IndexFunc(themes, func(t theme.Named) bool { return strings.EqualFold(t.Name, name) })
}
