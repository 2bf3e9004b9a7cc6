package settings

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/notice"
	"blockfall/internal/ui/theme"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

const (
	themeKey    tomldoc.Key = "display.theme"
	languageKey tomldoc.Key = "display.language"
	vsyncKey    tomldoc.Key = "display.vsync"
)

// Folder is where the settings and the player's themes and words are stored.
type Folder interface {
	// ReadSettings returns the file, which has no Doc if there is none.
	ReadSettings() tomldoc.File
	// WriteSettings changes keys of the file or, if there is no file, writes whole.
	WriteSettings(changes []tomldoc.Entry, whole []byte)
	ReadThemes() []tomldoc.File
	ReadLanguages() []tomldoc.File
	ReadCustoms() []tomldoc.File
	// AddCustom writes a new file, under a name or one like it, and returns its path.
	AddCustom(name string, whole []byte) string
	// ChangeCustom is WriteSettings for a custom game.
	ChangeCustom(path string, changes []tomldoc.Entry, whole []byte)
	DeleteCustom(path string)
	Tell(notice.Notice)
}

// Current is the settings in use. A frame changes the fields, and Save stores what changed.
type Current struct {
	Settings
	Games     Library
	Languages words.Shelf

	folder Folder
	themes []theme.Named
	saved  Settings
}

// Load reads the settings, the themes and the languages, and tells the folder what is wrong in them.
func Load(folder Folder) *Current {
	c := &Current{folder: folder, themes: loadThemes(folder)}
	file := folder.ReadSettings()
	var notices []notice.Notice
	c.Settings, notices = Read(file)
	if i := themeIndex(c.themes, c.Theme); i >= 0 {
		c.Theme = c.themes[i].Name
	} else {
		folder.Tell(notice.Notice{Trouble: notice.WrongValue, File: file.Path, Key: string(themeKey), Detail: c.Theme, Allowed: notice.OneOf(c.ThemeNames()...)})
	}
	c.Languages = ShelfOf(folder.ReadLanguages(), folder.Tell)
	notices = append(notices, c.findLanguage()...)
	tell(folder.Tell, file.Path, notices)
	c.reloadGames()
	c.saved = c.Settings
	switch {
	case file.Doc == nil:
		// Writing at once gives a file to edit, or early word of a read-only folder.
		folder.WriteSettings(nil, c.template())
	case hasUnchosenVsync(file.Doc):
		folder.WriteSettings([]tomldoc.Entry{{Key: vsyncKey, Value: tomldoc.Bool(c.Vsync)}}, c.template())
	}
	return c
}

// mostNotices is how many a file gives. Each takes seconds to show, so the rest wait until those are mended.
const mostNotices = 20

// tell passes on a file's first notices.
func tell(to func(notice.Notice), path string, notices []notice.Notice) {
	for _, n := range notices[:min(len(notices), mostNotices)] {
		n.File = path
		to(n)
	}
}

// skippedLines returns one notice for each kind of line that cannot be read.
func skippedLines(doc *tomldoc.Doc) []notice.Notice {
	return slices.Concat(notice.OfLines(notice.NotUTF8, doc.NotUTF8()), notice.OfLines(notice.SkippedLines, doc.Skipped()))
}

// hasUnchosenVsync reports whether a file has vsync off only because version 1 spelled out every
// default. One that a person wrote names fewer keys, and means those.
func hasUnchosenVsync(doc *tomldoc.Doc) bool {
	values := doc.Values()
	for _, key := range []tomldoc.Key{"window.maximized", "display.patterns", "display.grid", "sound.muted"} {
		if _, given := values[key]; !given {
			return false
		}
	}
	return doc.Version() == 1 && values[vsyncKey].Typed == tomldoc.Bool(false)
}

// Read returns a file's settings. It takes each key by itself, so that a wrong one falls back alone.
func Read(file tomldoc.File) (s Settings, notices []notice.Notice) {
	s = Defaults()
	if file.Doc == nil {
		return s, nil
	}
	notices = skippedLines(file.Doc)
	values := file.Doc.Values()
	delete(values, tomldoc.VersionKey)
	if hasUnchosenVsync(file.Doc) {
		delete(values, vsyncKey)
	}
	notices = append(notices, readValues(s.declare(offers{}), values)...)
	if !file.Newer {
		notices = append(notices, unknownKeys(values)...)
	}
	for _, set := range s.bindingSets() {
		notices = append(notices, set.resolveClashes()...)
	}
	return s, notices
}

// readValues gives each setting its value, and leaves in the map only those that belong to none.
func readValues(all []Setting, values map[tomldoc.Key]tomldoc.Value) (notices []notice.Notice) {
	for _, setting := range all {
		v, given := values[setting.key]
		if !given {
			continue
		}
		delete(values, setting.key)
		if ok := setting.read(v); !ok {
			notices = append(notices, notice.Notice{Trouble: notice.WrongValue, Key: string(setting.key), Detail: v.AsTyped(), Allowed: setting.allowed})
		}
	}
	return notices
}

func unknownKeys(values map[tomldoc.Key]tomldoc.Value) (notices []notice.Notice) {
	for _, key := range slices.Sorted(maps.Keys(values)) {
		notices = append(notices, notice.Notice{Trouble: notice.UnknownKey, Key: string(key)})
	}
	return notices
}

// Entries returns every key with its value, in the order of the file.
func (s *Settings) Entries() []tomldoc.Entry { return entriesOf(s.declare(offers{})) }

func entriesOf(all []Setting) (entries []tomldoc.Entry) {
	for _, setting := range all {
		entries = append(entries, tomldoc.Entry{Key: setting.key, Value: setting.write()})
	}
	return entries
}

// template spells out every setting, for a person to edit.
func (s *Settings) template() []byte {
	return spellOut("Blockfall's settings. Changes made here apply the next time it starts.", tomldoc.SettingsVersion, s.declare(offers{}), func(Setting) bool { return false })
}

// englishWords is parsed once, since every change of a setting needs it within its frame.
var englishWords = sync.OnceValue(words.English.Words)

// spellOut writes a file of settings, each with what it allows.
func spellOut(title string, version int, all []Setting, isComment func(Setting) bool) []byte {
	var b strings.Builder
	fmt.Fprintf(&b, "# %s\n%s = %d\n", title, tomldoc.VersionKey, version)
	english := englishWords()
	heading := ""
	for _, setting := range all {
		section, name, inSection := strings.Cut(string(setting.key), ".")
		if !inSection {
			section, name = "", section
		}
		if section != heading {
			b.WriteString("\n[" + section + "]\n")
			heading = section
		}
		if isComment(setting) {
			b.WriteString("# ")
		}
		b.WriteString(name + " = " + string(setting.write()))
		if !setting.evident {
			b.WriteString(" # " + setting.allowed.In(english.Allowed))
		}
		b.WriteString("\n")
	}
	return []byte(b.String())
}

// Save stores the keys that have changed, if any have. The rest of the file stays
// as a person or another copy of the game left it.
func (c *Current) Save() {
	if c.Settings == c.saved {
		return
	}
	before := c.saved.Entries()
	changes := slices.DeleteFunc(c.Entries(), func(e tomldoc.Entry) bool { return slices.Contains(before, e) })
	c.saved = c.Settings
	c.folder.WriteSettings(changes, c.template())
}

// Page returns the settings on a page of the screen.
func (c *Current) Page(page Page) []Setting {
	all := slices.DeleteFunc(c.declare(offers{c.ThemeNames(), c.Languages.Languages()}), func(s Setting) bool { return s.Page != page })
	slices.SortStableFunc(all, func(a, b Setting) int { return a.below - b.below })
	return all
}

// ThemeNames returns the game's themes, and then the player's.
func (c *Current) ThemeNames() (names []string) {
	for _, t := range c.themes {
		names = append(names, t.Name)
	}
	return names
}

// Look returns how the player wants things drawn.
func (c *Current) Look() render.Look {
	colors := c.themes[max(themeIndex(c.themes, c.Theme), 0)].Theme
	return render.Look{Theme: c.Palette.On(colors), Patterns: c.Patterns, Still: c.ReducedMotion}
}
