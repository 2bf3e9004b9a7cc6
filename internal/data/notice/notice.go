// Package notice is what the player is told about stored files. A notice holds
// facts, and leaves the wording to the message catalogue.
package notice

import "strings"

// Trouble is a kind of thing that went wrong with a file.
type Trouble uint8

// The troubles.
const (
	SetAside        Trouble = iota // it was damaged, and is kept under the name in Detail
	Damaged                        // it is damaged, and could not be set aside
	Newer                          // a newer version wrote it, so it is left alone
	Unreadable                     // it could not be opened
	Unsaved                        // it could not be written
	Undeleted                      // it could not be removed
	WrongValue                     // the setting Key has the value Detail, which is not Allowed
	UnknownKey                     // Key is no setting
	Clash                          // the control Detail is bound twice: Winner keeps it, and Key loses it
	WrongTheme                     // like WrongValue, in a theme
	Crashed                        // the last run did, and File is the path of its report
	FaintTheme                     // its text is hard to read on the colour Key
	UnknownThemeKey                // like UnknownKey, in a theme
	SkippedLines                   // the lines whose numbers are in Detail cannot be read
	TooManyFiles                   // File and those after it are past the limit in Detail
	NewerGame                      // a newer version wrote this custom game, so it is left out
	NotUTF8                        // like SkippedLines, for lines in another encoding
	Adjusted                       // Key cannot be Detail in this game, and is taken as Instead
	Idle                           // Key has no effect without the key Instead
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

// Allowed is what a key may hold: a sentence of the catalogue, and what goes in it.
type Allowed struct{ Kind, From, To string }

// OneOf allows any of some names.
func OneOf(names ...string) Allowed { return Allowed{Kind: "names", To: strings.Join(names, ", ")} }

// In spells it with a catalogue's sentences, which are keyed by kind.
func (a Allowed) In(sentences map[string]string) string {
	return strings.NewReplacer("{from}", a.From, "{to}", a.To).Replace(sentences[a.Kind])
}
