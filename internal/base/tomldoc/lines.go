package tomldoc

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

var (
	assignment    = regexp.MustCompile(`^(\s*[\w.-]+\s*=)[ \t]*([^#]*?)(\s*#.*)?[ \t]*(\n?)$`)
	brokenHeading = regexp.MustCompile(`^(?:\s*\[[\["'\s]*([\w.-]{1,99})[^,#]*[#\n]|([A-Za-z]\w{2,99})\s*\])`)
	plain         = strings.NewReplacer(
		"“", `"`, "”", `"`, "‘", "'", "’", "'",
		"\u00a0", " ", "\u3000", " ", "\ufeff", "", "\u200b", "", "\x1a", "")
)

func parseText(text string) (*Doc, error) {
	lines := strings.SplitAfter(text, "\n")
	if len(lines) > maxLines {
		return nil, fmt.Errorf("it has more than %d lines", maxLines)
	}
	d := &Doc{}
	for row := 0; row < len(lines); {
		taken, left := 0, &d.notUTF8
		if utf8.ValidString(lines[row]) {
			taken, left = d.takeLeniently(lines[row:min(row+maxValueLines, len(lines))]), &d.skipped
		}
		if taken == 0 {
			*left = append(*left, row+1)
			d.text = append(d.text, lines[row]...)
			// Keep the keys under a broken heading out of the section above.
			if m := brokenHeading.FindStringSubmatch(lines[row]); m != nil {
				d.section = folded(m[1]+m[2]) + "."
			}
		}
		row += max(taken, 1)
	}
	// A binary file has some good lines by chance.
	switch isBinary := strings.Contains(text, "\x00"); {
	case len(d.skipped)+len(d.notUTF8) <= len(d.spots) || d.spots != nil && !isBinary:
		return d, nil
	case isBinary || d.notUTF8 != nil:
		return nil, errors.New("it is not text in UTF-8")
	default:
		return nil, fmt.Errorf("line %d cannot be read", d.skipped[0])
	}
}

// takeLeniently is take, but a bare word becomes a string.
func (d *Doc) takeLeniently(lines []string) int {
	text := strings.Join(lines, "")
	taken, _ := d.take(text)
	if taken > 0 {
		return taken
	}
	taken, runsOn := d.take(plain.Replace(text))
	m := assignment.FindStringSubmatch(plain.Replace(lines[0]))
	if taken > 0 || runsOn || m == nil || m[4] == "" && isCutShort(m[2]) {
		return taken
	}
	taken, _ = d.take(m[1] + " " + string(String(m[2])) + m[3] + m[4])
	return taken
}

func isCutShort(value string) bool {
	return value == "" || strings.Count(value, `"`)%2 != 0 || strings.Count(value, "[") != strings.Count(value, "]")
}

// take adds a text's first statement, and counts its lines: 0 if it is not TOML.
// Then runsOn tells that the fault is past the first line.
func (d *Doc) take(text string) (lines int, runsOn bool) {
	first, _, _ := strings.Cut(text, "\n")
	parser := unstable.Parser{KeepComments: true}
	parser.Reset([]byte(text))
	node := &unstable.Node{}
	if strings.Trim(first, " \t") != "" && parser.NextExpression() {
		node = parser.Expression()
	}
	if fault, failed := errors.AsType[*unstable.ParserError](parser.Error()); failed {
		return 0, int(parser.Range(fault.Highlight).Offset) > len(first)
	}
	comment, _, _ := strings.Cut(text[endOf(node):], "\n")
	end := endOf(node) + len(comment)
	here := spot{next: len(d.text) + end, lead: "\n"}
	switch node.Kind {
	case unstable.KeyValue:
		spots, ok := d.appendValues(d.spots, d.section, node, text, here)
		if !ok {
			return 0, end > len(first)
		}
		d.spots = spots
	case unstable.Table, unstable.ArrayTable:
		name, _ := keyOf(node)
		if node.Kind == unstable.ArrayTable {
			name += "[]"
		}
		if len(name) > maxKeyBytes {
			return 0, false
		}
		d.section = name + "."
		here.key = Key(d.section)
		d.spots = append(d.spots, here)
	default:
	}
	d.text = append(d.text, text[:min(end+1, len(text))]...)
	return strings.Count(text[:end], "\n") + 1, false
}

// appendValues appends a value, or those of an inline table.
func (d *Doc) appendValues(spots []spot, table string, node *unstable.Node, text string, s spot) ([]spot, bool) {
	name, from := keyOf(node)
	typed := text[from:endOf(node)]
	ok := len(table+name) <= maxKeyBytes && len(typed) <= maxValueBytes
	if !ok || node.Value().Kind == unstable.InlineTable {
		for it := node.Value().Children(); ok && it.Next(); {
			if it.Node().Kind == unstable.KeyValue {
				inner := spot{next: len(d.text) + endOf(it.Node()), lead: ", "}
				spots, ok = d.appendValues(spots, table+name+".", it.Node(), text, inner)
			}
		}
		return spots, ok
	}
	var single struct{ V any }
	err := toml.Unmarshal([]byte("V"+typed), &single)
	dotted, _ := split(Key(name))
	s.lead += dotted
	s.key = Key(table + name)
	s.value = Value{Typed: Literal(strings.TrimLeft(typed, "= \t")), decoded: single.V}
	s.from = len(d.text) + from
	s.to = s.from + len(typed)
	return append(spots, s), err == nil
}

// keyOf returns a node's key, and where it ends.
func keyOf(node *unstable.Node) (key string, end int) {
	var parts []string
	for it := node.Key(); it.Next(); {
		parts = append(parts, string(it.Node().Data))
		end = endOf(it.Node())
	}
	return folded(strings.Join(parts, ".")), end
}

func endOf(node *unstable.Node) int { return int(node.Raw.Offset + node.Raw.Length) }

func folded(key string) string { return strings.ToLower(strings.ReplaceAll(key, "-", "_")) }
