package words

import (
	"cmp"
	"maps"
	"slices"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"blockfall/internal/base/must"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/notice"
)

const (
	// languageSetting is the option whose values name the languages.
	languageSetting = "display.language"
	// nameKey holds a language's name, in a player's file.
	nameKey tomldoc.Key = "name"
)

// Shelf is the languages that a player can choose: those built in, and those that their own files add or correct.
type Shelf struct {
	own map[Language]lines
}

// Add takes a player's file, which is named after its language. It leaves out what is wrong, and says so.
func (s *Shelf) Add(file tomldoc.File) []notice.Notice {
	l, ok := ParseLanguage(file.Name)
	if !ok || l == System {
		return []notice.Notice{{Trouble: notice.NoLanguage}}
	}
	english := builtInLines(English)
	english[nameKey] = "English"
	sound, notices := linesOf(file.Doc).checkedBy(english)
	if s.own == nil {
		s.own = map[Language]lines{}
	}
	if s.own[l] == nil {
		s.own[l] = lines{}
	}
	maps.Copy(s.own[l], sound)
	return notices
}

// Languages returns the built-in languages, and then those that files add.
func (s Shelf) Languages() []Language {
	added := slices.DeleteFunc(slices.Sorted(maps.Keys(s.own)), func(l Language) bool { return slices.Contains(BuiltIn(), l) })
	return append(BuiltIn(), added...)
}

// Find returns the language on the shelf that suits one, such as zh-Hant for zh-TW.
func (s Shelf) Find(l Language) (Language, bool) { return l.among(s.Languages()) }

// First returns the first of some wishes that the shelf can meet, or English.
func (s Shelf) First(wishes ...Language) Language {
	for _, wish := range wishes {
		if l, found := s.Find(wish); found {
			return l
		}
	}
	return English
}

// Words returns a new copy of the catalogue in the language that First gives. Each line is the
// player's own or, failing that, the built-in language's, or the English one.
func (s Shelf) Words(wishes ...Language) *Words {
	chosen := s.First(wishes...)
	all := builtInLines(English)
	if near, found := chosen.among(BuiltIn()); found && near != English {
		all.layOver(builtInLines(near))
	}
	all.layOver(s.own[chosen])

	// The English file gives the catalogue its shape: the keys of its maps and the lengths of its lists.
	w := &Words{tag: language.Make(string(chosen))}
	w.script, _ = w.tag.Script()
	must.Do(toml.Unmarshal(builtInFile(English), w))
	all.fill(w)
	names := w.Options[languageSetting].Values
	for _, l := range s.Languages() {
		names[string(l)] = cmp.Or(s.own[l][nameKey], names[string(l)], string(l))
	}
	return w
}
