// Package tomldoc reads TOML as people save and type it, skips wrong lines, and
// changes values in place.
package tomldoc

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits also bound nesting.
const (
	maxBytes      = 256 << 10
	maxLines      = 5000
	maxValueBytes = 4 << 10
	maxValueLines = 100
	maxKeyBytes   = 200
)

// Key is a dotted path in lower case, such as "window.width".
type Key string

// With returns the key of a name in this one's table.
func (k Key) With(name string) Key {
	if k == "" {
		return Key(folded(name))
	}
	return k + "." + Key(folded(name))
}

// Doc is a document.
type Doc struct {
	text    []byte
	spots   []spot
	section string // the last one, with its dot
	skipped []int
	notUTF8 []int
}

// spot is an assignment, whose "=" and value are text[from:to], or a heading,
// whose key ends in a dot. A new key of the same table goes at next, after lead.
type spot struct {
	key            Key
	value          Value
	from, to, next int
	lead           string
}

// Parse reads a document in UTF-8 or, after a byte-order mark, UTF-16, with any line ends.
// It fails if that is too large, or has nothing usable.
func Parse(data []byte) (*Doc, error) {
	if len(data) > maxBytes {
		return nil, fmt.Errorf("it is larger than %d kB", maxBytes>>10)
	}
	text, err := Text(data)
	if err != nil {
		return nil, err
	}
	return parseText(text)
}

// Text reads UTF-8 or, after a byte-order mark, UTF-16. Every line end becomes "\n".
func Text(data []byte) (string, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded)), err
}

// IsBlank reports whether there is nothing in the document, not even a comment.
func (d *Doc) IsBlank() bool { return strings.TrimSpace(string(d.text)) == "" }

// Bytes returns the document in UTF-8.
func (d *Doc) Bytes() []byte { return d.text }

// Skipped returns the numbers of the lines that cannot be read.
func (d *Doc) Skipped() []int { return d.skipped }

// NotUTF8 returns the numbers of the lines in another encoding. They are skipped too, and their bytes stay.
func (d *Doc) NotUTF8() []int { return d.notUTF8 }

// Values returns the last value of every key. Letter case does not count in a
// key, nor the choice of "-" or "_".
func (d *Doc) Values() map[Key]Value {
	values := map[Key]Value{}
	for _, s := range d.spots {
		if s.value.Typed != "" {
			values[s.key] = s.value
		}
	}
	return values
}

// Set gives a key a value and leaves the rest of the text alone.
func (d *Doc) Set(key Key, literal Literal) error {
	edited, err := parseText(d.spliced(key, " = "+string(literal)))
	if err != nil || edited.Values()[key].Typed != literal {
		return fmt.Errorf("%s does not fit in the file", key)
	}
	*d = *edited
	return nil
}

func (d *Doc) spliced(key Key, value string) string {
	text := string(d.text)
	table, name := split(key)
	for _, s := range slices.Backward(d.spots) {
		if s.key == key {
			return text[:s.from] + value + text[s.to:]
		}
	}
	for _, s := range slices.Backward(d.spots) {
		if its, _ := split(s.key); its == table {
			return text[:s.next] + s.lead + name + value + text[s.next:]
		}
	}
	if table == "" {
		return name + value + "\n" + text
	}
	// With a line end, a line that is cut short would pass for whole.
	if slices.Contains(d.skipped, strings.Count(text, "\n")+1) {
		last := strings.LastIndex(text, "\n") + 1
		text = text[:last] + "# " + text[last:]
	}
	return fmt.Sprintf("%s\n\n[%s]\n%s%s\n", strings.TrimRight(text, "\n"), table[:len(table)-1], name, value)
}

// split cuts after the last dot.
func split(key Key) (table, name string) {
	at := strings.LastIndex(string(key), ".") + 1
	return string(key[:at]), string(key[at:])
}

// Line returns the number of the line on which a key has its last value, or 0 if it has none.
func (d *Doc) Line(key Key) int {
	for _, s := range slices.Backward(d.spots) {
		if s.key == key {
			return bytes.Count(d.text[:s.from], []byte("\n")) + 1
		}
	}
	return 0
}

// LineOf is Line for the nth item, from 1, of a value that has one on each line after its first.
func (d *Doc) LineOf(key Key, item int) int {
	for i, line := range strings.Split(string(d.Values()[key].Typed), "\n") {
		if text := strings.Trim(line, " \t[]\"'"); text != "" && text[0] != '#' {
			item--
		}
		if item == 0 {
			return d.Line(key) + i
		}
	}
	return d.Line(key)
}
