// Package playername holds the rules for a player's name.
package playername

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// Name is a name in the ranks: one line of any script.
type Name string

const (
	// DefaultName is offered until the player types another.
	DefaultName Name = "ASD"
	// MaxName is the longest name, in characters as a reader counts them.
	MaxName = 12
	// MaxCaption is the same for a name that comes from a file.
	MaxCaption = 24

	// maxCharacterBytes holds the longest emoji, but no endless run of accents.
	maxCharacterBytes = 48
)

// With returns the name after typing text. Control codes, leading spaces and
// whatever does not fit are left out.
func (n Name) With(text string) Name { return n.WithUpTo(text, MaxName) }

// WithUpTo is With for a name of another length.
func (n Name) WithUpTo(text string, most int) Name { return Name(cleaned(string(n)+text, most)) }

// Caption returns any name from a file as one short line that is safe to show.
func Caption(text string) string { return Line(text, MaxCaption) }

// Line is Caption for a text of any length.
func Line(text string, most int) string { return strings.TrimRight(cleaned(text, most), " ") }

// IsCutShort reports whether a text is too long for Caption.
func IsCutShort(text string) bool {
	return Caption(text) != Line(text, len(text))
}

// Numbered returns a caption with a number after it. It makes room for that if it must.
func Numbered(text string, n int) string {
	number := " " + strconv.Itoa(n)
	return Line(text, MaxCaption-len(number)) + number
}

// Free returns a caption, with the first number after it that makes it one which is not taken.
func Free(text string, taken func(string) bool) string {
	free := text
	for n := 2; taken(free); n++ {
		free = Numbered(text, n)
	}
	return free
}

// cleaned returns the first printable characters of a text, without leading spaces.
func cleaned(text string, most int) string {
	joined := strings.TrimLeft(norm.NFC.String(strings.Map(printable, text)), " ")
	var kept strings.Builder
	g := uniseg.NewGraphemes(joined)
	for range most {
		if !g.Next() || len(g.Str()) > maxCharacterBytes {
			break
		}
		kept.WriteString(g.Str())
	}
	return kept.String()
}

func printable(r rune) rune {
	switch {
	case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == unicode.ReplacementChar:
		return -1
	case unicode.IsSpace(r):
		return ' '
	default:
		return r
	}
}

// Split returns the name without its last character, and that character.
func (n Name) Split() (rest Name, last string) {
	from := 0
	for g := uniseg.NewGraphemes(string(n)); g.Next(); {
		from, _ = g.Positions()
	}
	return n[:from], string(n[from:])
}

// Trimmed returns the name without the spaces at its end.
func (n Name) Trimmed() Name { return Name(strings.TrimRight(string(n), " ")) }

// ParseName accepts text that is a whole name, with nothing to leave out.
func ParseName(text string) (Name, bool) {
	text = norm.NFC.String(strings.TrimSpace(strings.ReplaceAll(text, "\u00a0", " ")))
	name := Name("").With(text)
	return name, name != "" && string(name) == text
}
