package store

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/mode"
	"blockfall/internal/player"
	"blockfall/internal/theme"
	"blockfall/internal/tomldoc"
	"blockfall/internal/words"
)

const (
	settingsVersion             = 1
	versionKey      tomldoc.Key = "version"
)

// Settings is everything that the game remembers of the player's wishes.
type Settings struct {
	Name    player.Name // the last one entered
	Mode    mode.ID     // the last one played
	Choices [mode.Count]mode.Choice
	Window  Window

	Handling           fall.Handling
	Kicks              fall.Kicks
	Ghost, Grid, Vsync bool
	Bindings           input.Bindings

	Language                words.Language
	Theme                   string
	Palette                 theme.Palette
	Patterns, ReducedMotion bool

	EffectsVolume, MusicVolume int
	Muted                      bool

	// For Versus.
	Seats          [input.Seats]input.Bindings
	SecondHandling fall.Handling
	Program        string      // the command of another bot
	ProgramPace    game.Millis // for a piece
}

// Handlings returns the handling of each of two players. The first has the usual one.
func (s *Settings) Handlings() [input.Seats]fall.Handling {
	return [...]fall.Handling{s.Handling, s.SecondHandling}
}

// Window is the window as the player left it, in unscaled pixels.
type Window struct {
	Width, Height         int
	Maximized, Fullscreen bool
}

// The limits of a window's size.
const (
	MinWindowWidth  = 320
	MinWindowHeight = 240
	maxWindowSide   = 16384
)

// DefaultSettings returns the settings of a new player.
func DefaultSettings() Settings {
	s := Settings{
		Name: player.DefaultName, Window: Window{Width: 960, Height: 720},
		Handling: fall.DefaultHandling(), Kicks: fall.SRS, Ghost: true, Grid: true, Bindings: input.DefaultBindings(),
		Seats: input.SeatBindings(), SecondHandling: fall.DefaultHandling(), ProgramPace: 500,
		Theme: theme.BuiltIn()[0].Name, EffectsVolume: 80, MusicVolume: 60,
	}
	for id := range mode.Count {
		s.Choices[id] = id.Default()
	}
	return s
}

func settingsFile() file[*tomldoc.Doc] { return file[*tomldoc.Doc]{"settings.toml", decodeSettings} }

// decodeSettings returns a newer file along with its error: what this version
// knows of it still applies.
func decodeSettings(data []byte) (*tomldoc.Doc, error) {
	doc, err := tomldoc.Parse(data)
	if err == nil && doc.IsBlank() {
		err = errors.New("it is empty")
	}
	if err != nil {
		return nil, damageError{err}
	}
	if isNewer(doc.Values()) {
		return doc, errNewer
	}
	return doc, nil
}

func isNewer(values map[tomldoc.Key]tomldoc.Value) bool {
	version, _ := values[versionKey].Int("")
	return version > settingsVersion
}

// settingsFrom reads each key by itself, so that a wrong one falls back alone.
func settingsFrom(doc *tomldoc.Doc) (Settings, []Notice) {
	s, values := DefaultSettings(), doc.Values()
	var notices []Notice
	for _, f := range fieldsOf(&s) {
		if v, ok := values[f.key]; ok && !f.read(v) {
			notices = append(notices, Notice{
				Trouble: WrongValue, File: settingsFile().name, Key: string(f.key), Detail: v.Text(), Allowed: f.allowed,
			})
		}
		delete(values, f.key)
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if key != versionKey && !isNewer(values) {
			notices = append(notices, Notice{Trouble: UnknownKey, File: settingsFile().name, Key: string(key)})
		}
	}
	for _, set := range bindingSets(&s) {
		notices = append(notices, set.resolveClashes()...)
	}
	return s, notices
}

// settingsTemplate spells out every setting, for a person to edit.
func settingsTemplate(s Settings) []byte {
	var b strings.Builder
	b.WriteString("# Blockfall's settings. Changes made here apply the next time it starts.\n")
	b.WriteString(string(versionKey) + " = " + string(tomldoc.Int(settingsVersion)) + "\n")
	current, english := "", words.English.Words()
	for _, f := range fieldsOf(&s) {
		section, name, _ := strings.Cut(string(f.key), ".")
		if section != current {
			b.WriteString("\n[" + section + "]\n")
			current = section
		}
		b.WriteString(name + " = " + string(f.write()))
		if !f.evident {
			b.WriteString(" # " + f.allowed.In(english))
		}
		b.WriteString("\n")
	}
	return []byte(b.String())
}

func (s *Store) loadSettings() {
	doc := settingsFile().load(s, s.saveSettings)
	if doc == nil {
		// Writing at once gives a file to edit, or early word of a read-only folder.
		s.settings = DefaultSettings()
		s.later(s.saveSettings)
		return
	}
	var notices []Notice
	s.settings, notices = settingsFrom(doc)
	if i := s.themeIndex(s.settings.Theme); i >= 0 {
		s.settings.Theme = s.themes[i].Name
	} else {
		s.tell(Notice{Trouble: WrongValue, File: settingsFile().name, Key: "display.theme", Detail: s.settings.Theme, Allowed: oneOfNames(s.ThemeNames()...)})
	}
	for _, n := range notices {
		s.tell(n)
	}
}

// ReadLanguage returns a data folder's language setting, and changes nothing.
func ReadLanguage(dir string) words.Language {
	// A file that cannot be read sets no language.
	doc, _ := settingsFile().read(folder(dir))
	if doc == nil {
		return words.System
	}
	s, _ := settingsFrom(doc)
	return s.Language
}

// Settings returns the settings as they are now.
func (s *Store) Settings() Settings {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.settings
}

// ChangeSettings applies a change and saves the keys that it touched. The rest
// of the file stays as a person or another copy of the game left it.
func (s *Store) ChangeSettings(change func(*Settings)) {
	s.mu.Lock()
	before := s.settings
	change(&s.settings)
	changed := s.settings != before
	s.mu.Unlock()
	if changed {
		s.later(func() {
			// One write carries all the changes that queued up behind it.
			if s.Settings() != s.written {
				s.saveSettings()
			}
		})
	}
}

func (s *Store) saveSettings() {
	now := s.Settings()
	saved := settingsFile().update(s, func(doc *tomldoc.Doc) ([]byte, error) {
		if doc == nil {
			return settingsTemplate(now), nil
		}
		var err error
		if _, ok := doc.Values()[versionKey]; !ok {
			err = doc.Set(versionKey, tomldoc.Int(settingsVersion))
		}
		old := fieldsOf(&s.written)
		for i, f := range fieldsOf(&now) {
			if f.write() != old[i].write() {
				err = errors.Join(err, doc.Set(f.key, f.write()))
			}
		}
		return doc.Bytes(), err
	})
	if saved {
		s.written = now
	}
}
