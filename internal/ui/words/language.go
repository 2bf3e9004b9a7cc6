package words

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"blockfall/assets"
)

// Language is an ISO 639 code that there is a catalogue for.
type Language string

// The languages. System leaves the choice to the system.
const (
	System  Language = ""
	English Language = "en"
	Korean  Language = "ko"
)

// Languages returns every choice.
func Languages() []Language { return []Language{System, English, Korean} }

// String returns the language's name in flags and files.
func (l Language) String() string { return cmp.Or(string(l), "system") }

// LanguageNames returns those names.
func LanguageNames() (names []string) {
	for _, l := range Languages() {
		names = append(names, l.String())
	}
	return names
}

// ParseLanguage also takes a locale, such as ko_KR.UTF-8.
func ParseLanguage(name string) (Language, bool) {
	// What follows a locale's language and region is no part of a tag.
	if end := strings.IndexAny(name, ".@"); end >= 0 {
		name = name[:end]
	}
	base, _, _ := language.Make(name).Raw()
	if l := Language(base.String()); slices.Contains(Languages(), l) {
		return l, true
	}
	return System, strings.EqualFold(name, System.String())
}

// OfSystem returns the first of the user's languages that there is a catalogue for.
func OfSystem() Language {
	// With no locale set, the list is empty.
	names, _ := systemLanguages()
	return firstKnown(names)
}

func firstKnown(names []string) Language {
	for _, name := range names {
		if l, ok := ParseLanguage(name); ok {
			return l
		}
	}
	return English
}

// Words returns a new copy of the language's catalogue, or of the English one for
// System. It can fail only for a built-in file that is wrong, which any test shows.
func (l Language) Words() *Words {
	var w Words
	data, err := assets.Languages.ReadFile("lang/" + string(cmp.Or(l, English)) + ".toml")
	if err == nil {
		err = toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(&w)
	}
	if err != nil {
		panic(fmt.Errorf("the catalogue for %s: %w", l, err))
	}
	return &w
}
