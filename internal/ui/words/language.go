package words

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// Language is a BCP 47 tag, such as es or zh-Hant.
type Language string

// The languages that are built in. System leaves the choice to the system.
const (
	System      Language = ""
	English     Language = "en"
	Spanish     Language = "es"
	Portuguese  Language = "pt"
	Japanese    Language = "ja"
	Korean      Language = "ko"
	Simplified  Language = "zh-Hans"
	Traditional Language = "zh-Hant"
)

// BuiltIn returns the languages that come with the game.
func BuiltIn() []Language {
	return []Language{English, Spanish, Portuguese, Japanese, Korean, Simplified, Traditional}
}

// String returns the language's name in flags and files.
func (l Language) String() string { return cmp.Or(string(l), "system") }

// Names returns those names.
func Names(languages []Language) (names []string) {
	for _, l := range languages {
		names = append(names, l.String())
	}
	return names
}

// ParseLanguage takes the tag of any language, or a locale such as ko_KR.UTF-8.
func ParseLanguage(name string) (Language, bool) {
	// What follows a locale's language and region is no part of a tag.
	if end := strings.IndexAny(name, ".@"); end >= 0 {
		name = name[:end]
	}
	tag := language.Make(name)
	if base, _, _ := tag.Raw(); base == (language.Base{}) {
		return System, strings.EqualFold(name, System.String())
	}
	return Language(tag.String()), true
}

// among returns the choice that is the same language, in the nearest script and region.
func (l Language) among(choices []Language) (Language, bool) {
	if slices.Contains(choices, l) {
		return l, true
	}
	wanted := language.Make(string(l))
	base, _, _ := wanted.Raw()
	var same []language.Tag
	for _, choice := range choices {
		tag := language.Make(string(choice))
		if its, _, _ := tag.Raw(); its == base {
			same = append(same, tag)
		}
	}
	if same == nil {
		return System, false
	}
	_, nearest, _ := language.NewMatcher(same).Match(wanted)
	return Language(same[nearest].String()), true
}

// OfSystem returns the user's languages, with the one that they like best first.
func OfSystem() (languages []Language) {
	// With no locale set, the list is empty.
	names, _ := systemLanguages()
	for _, name := range names {
		l, _ := ParseLanguage(name)
		languages = append(languages, l)
	}
	return languages
}

// Words returns a new copy of a built-in catalogue, or of the English one for any other language.
func (l Language) Words() *Words { return Shelf{}.Words(l) }

// Script returns the script that the catalogue is written in.
func (w *Words) Script() language.Script { return w.script }
