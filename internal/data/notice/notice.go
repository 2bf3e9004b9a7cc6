// Package notice is what the player is told about stored files. A notice holds
// facts, and leaves the wording to the message catalogue.
package notice

import (
	"strconv"
	"strings"
)

// Trouble is a kind of thing that went wrong with a file, by its key in the message catalogue.
type Trouble string

// The troubles.
const (
	SetAside        Trouble = "set_aside"         // it was damaged, and is kept under the name in Detail
	Damaged         Trouble = "damaged"           // it is damaged, and could not be set aside
	Newer           Trouble = "newer"             // a newer version wrote it, so it is left alone
	Unreadable      Trouble = "unreadable"        // it could not be opened
	Unsaved         Trouble = "unsaved"           // it could not be written
	Undeleted       Trouble = "undeleted"         // it could not be removed
	WrongValue      Trouble = "wrong_value"       // the setting Key has the value Detail, which is not Allowed
	UnknownKey      Trouble = "unknown_key"       // Key is no setting
	Clash           Trouble = "clash"             // the control Detail is bound twice: Winner keeps it, and Key loses it
	WrongTheme      Trouble = "wrong_theme"       // like WrongValue, in a theme
	Crashed         Trouble = "crashed"           // the last run did, and File is the path of its report
	FaintTheme      Trouble = "faint_theme"       // its text is hard to read on the colour Key
	UnknownThemeKey Trouble = "unknown_theme_key" // like UnknownKey, in a theme
	SkippedLines    Trouble = "skipped_lines"     // the lines whose numbers are in Detail cannot be read
	TooManyFiles    Trouble = "too_many_files"    // File and those after it are past the limit in Detail
	NewerGame       Trouble = "newer_game"        // a newer version wrote this custom game, so it is left out
	NotUTF8         Trouble = "not_utf8"          // like SkippedLines, for lines in another encoding
	Adjusted        Trouble = "adjusted"          // Key cannot be Detail in this game, and is taken as Instead
	Idle            Trouble = "idle"              // Key has no effect without the key Instead
	SkippedMappings Trouble = "skipped_mappings"  // like SkippedLines, among the layouts of gamepads
	NoLanguage      Trouble = "no_language"       // a file of words is not named after a language
	UnknownLine     Trouble = "unknown_line"      // Key is not in the catalogue
	WrongBlanks     Trouble = "wrong_blanks"      // the line Key lacks the English one's blanks, which are in Detail
	UnknownPad      Trouble = "unknown_pad"       // the gamepad Detail needs a mapping for its ID, Key
)

// Notice is something that the player should be told.
type Notice struct {
	Trouble Trouble
	File    string
	Cause   string // from the system or a parser
	Key     string
	Detail  string
	Winner  string
	Instead string
	Allowed Allowed
}

// OfLines returns a notice that lists the first of some lines by their numbers, if there are any.
func OfLines(trouble Trouble, lines []int) []Notice {
	const mostListed = 10
	var numbers []string
	for i, line := range lines {
		if i == mostListed {
			numbers = append(numbers, "…")
			break
		}
		numbers = append(numbers, strconv.Itoa(line))
	}
	if numbers == nil {
		return nil
	}
	return []Notice{{Trouble: trouble, Detail: strings.Join(numbers, ", ")}}
}

// Allowed is what a key may hold: a sentence of the catalogue, and what goes in it.
type Allowed struct{ Kind, From, To string }

// OneOf allows any of some names.
func OneOf(names ...string) Allowed { return Allowed{Kind: "names", To: strings.Join(names, ", ")} }

// In spells it with a catalogue's sentences, which are keyed by kind.
func (a Allowed) In(sentences map[string]string) string {
	return strings.NewReplacer("{from}", a.From, "{to}", a.To).Replace(sentences[a.Kind])
}
