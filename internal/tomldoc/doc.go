// Package tomldoc reads TOML as people really save and type it, and changes
// values in place, so that comments and unknown keys survive.
package tomldoc

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Key is a dotted path in lower case, such as "window.width".
type Key string

// Doc is a valid TOML document.
type Doc struct {
	text string
	tree table
}

// table is decoded TOML, whose values have no common type.
type table = map[string]any

// mostRepairs bounds the work on a file that is mostly wrong.
const mostRepairs = 200

// Parse reads a document in UTF-8, UTF-16 or Windows-1252, with any line ends.
// A value that is not TOML, such as True or an unquoted word, becomes a string.
// Of a key that is given twice, the last value counts.
func Parse(data []byte) (*Doc, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(guessEncoding(data).NewDecoder()), data)
	if err != nil {
		return nil, fmt.Errorf("it is not text: %w", err)
	}
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded)), "\n")
	for repairs := 0; ; repairs++ {
		doc, err := parseStrictly(strings.Join(lines, "\n"))
		syntax, ok := errors.AsType[*toml.DecodeError](err)
		if !ok {
			return doc, err
		}
		row, _ := syntax.Position()
		if repairs < mostRepairs {
			if fixed := repairedLines(lines, row); fixed != nil {
				lines = fixed
				continue
			}
		}
		return nil, fmt.Errorf("line %d: %s", row, strings.TrimPrefix(syntax.Error(), "toml: "))
	}
}

// repairedLines makes one repair for an error in a row, counted from 1. It may change
// lines in place. It returns nil if there is nothing to try.
func repairedLines(lines []string, row int) []string {
	if row <= len(lines) {
		changed := repair(&lines[row-1], row == len(lines))
		if changed {
			return lines
		}
	}
	return withoutRepeats(lines)
}

func parseStrictly(text string) (*Doc, error) {
	d := &Doc{text: text, tree: table{}}
	if err := toml.Unmarshal([]byte(text), &d.tree); err != nil {
		return nil, err
	}
	return d, nil
}

// guessEncoding decides for a file that has no byte-order mark.
func guessEncoding(data []byte) encoding.Encoding {
	switch {
	case len(data) > 1 && data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case len(data) > 1 && data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		return unicode.UTF8
	default:
		return charmap.Windows1252
	}
}

var (
	assignment      = regexp.MustCompile(`^(\s*[\w.-]+\s*=)\s*([^#]*?)(\s*#.*)?\s*$`)
	plainCharacters = strings.NewReplacer(
		"“", `"`, "”", `"`, "‘", "'", "’", "'",
		"\u00a0", " ", "\u3000", " ", "\ufeff", "", "\u200b", "", "\x1a", "")
)

// repair rewrites a faulty line in a way that may make it TOML. It leaves alone
// an unended line whose value is missing or open: that file was cut short.
func repair(line *string, unended bool) bool {
	if plain := plainCharacters.Replace(*line); plain != *line {
		*line = plain
		return true
	}
	m := assignment.FindStringSubmatch(*line)
	if m == nil {
		return false
	}
	value := m[2]
	open := strings.Count(value, `"`)%2 != 0 || strings.Count(value, "[") != strings.Count(value, "]")
	if unended && (open || value == "") {
		return false
	}
	if _, err := parseStrictly("v = " + value); err == nil {
		return false
	}
	*line = m[1] + " " + string(String(value)) + m[3]
	return true
}

var heading = regexp.MustCompile(`^\s*\[\s*([\w.-]+)\s*\]\s*(#.*)?$`)

// withoutRepeats joins sections of the same name, and turns all but the last
// line for a key into comments. It returns nil if nothing is repeated.
func withoutRepeats(lines []string) []string {
	type place struct{ section, line int }
	var (
		sections = [][]string{nil}
		named    = map[string]int{}
		given    = map[Key]place{}
		name     string
		repeated bool
	)
	for _, line := range lines {
		if m := heading.FindStringSubmatch(line); m != nil {
			name = strings.ToLower(m[1])
			if _, known := named[name]; known {
				repeated = true
				continue
			}
			named[name] = len(sections)
			sections = append(sections, nil)
		}
		section := named[name]
		if m := assignment.FindStringSubmatch(line); m != nil {
			key := keyOf([]string{name, strings.Trim(m[1], " \t=")})
			if earlier, known := given[key]; known {
				sections[earlier.section][earlier.line] = "# " + sections[earlier.section][earlier.line]
				repeated = true
			}
			given[key] = place{section, len(sections[section])}
		}
		sections[section] = append(sections[section], line)
	}
	if !repeated {
		return nil
	}
	return slices.Concat(sections...)
}

// IsBlank reports whether there is nothing in the document, not even a comment.
func (d *Doc) IsBlank() bool { return strings.TrimSpace(d.text) == "" }

// Bytes returns the document in UTF-8.
func (d *Doc) Bytes() []byte { return []byte(d.text) }

// Values returns every value by its key. Letter case does not count in a key,
// nor the choice of "-" or "_".
func (d *Doc) Values() map[Key]Value {
	values := map[Key]Value{}
	walk(d.tree, nil, func(path []string, in table) {
		values[keyOf(path)] = Value{in[path[len(path)-1]]}
	})
	return values
}

func keyOf(path []string) Key {
	return Key(strings.ToLower(strings.ReplaceAll(strings.Join(path, "."), "-", "_")))
}

// walk visits each value that is not a table, in a fixed order.
func walk(t table, path []string, visit func(path []string, in table)) {
	for _, name := range slices.Sorted(maps.Keys(t)) {
		child := append(slices.Clip(path), name)
		if inner, ok := t[name].(table); ok {
			walk(inner, child, visit)
		} else {
			visit(child, t)
		}
	}
}
