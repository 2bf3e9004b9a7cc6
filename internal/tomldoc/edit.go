package tomldoc

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// Set gives a key a value and leaves the rest of the text alone. Where the
// document's layout rules that out, as an inline table does, the document is
// written anew with all its values.
func (d *Doc) Set(key Key, literal Literal) error {
	single, err := parseStrictly("v = " + string(literal))
	if err != nil {
		return fmt.Errorf("set %s: %w", key, err)
	}
	value := single.tree["v"]
	edited, err := parseStrictly(d.spliced(key, literal))
	if err == nil && reflect.DeepEqual(edited.Values()[key].decoded, value) {
		*d = *edited
		return nil
	}
	d.setInTree(key, value)
	text, err := toml.Marshal(d.tree)
	if err != nil {
		return fmt.Errorf("set %s: %w", key, err)
	}
	d.text = string(text)
	return nil
}

// spliced returns the text with the key's value replaced, or with a line for
// it at the end of its section.
func (d *Doc) spliced(key Key, literal Literal) string {
	path := strings.Split(string(key), ".")
	wanted := keyOf(path[:len(path)-1])
	name := path[len(path)-1]
	sectionEnd := -1

	var (
		parser  unstable.Parser
		section []string
	)
	parser.Reset([]byte(d.text))
	for parser.NextExpression() {
		node := parser.Expression()
		parts, end := keyParts(node)
		if node.Kind == unstable.KeyValue {
			valueEnd := int(node.Raw.Offset + node.Raw.Length)
			if keyOf(slices.Concat(section, parts)) == key {
				return d.text[:end] + " = " + string(literal) + d.text[valueEnd:]
			}
			end = valueEnd
		} else {
			section = parts
		}
		if keyOf(section) == wanted {
			sectionEnd = end
		}
	}

	line := name + " = " + string(literal)
	switch {
	case sectionEnd >= 0:
		rest, _, _ := strings.Cut(d.text[sectionEnd:], "\n")
		at := sectionEnd + len(rest)
		return d.text[:at] + "\n" + line + d.text[at:]
	case wanted == "":
		return line + "\n" + d.text
	default:
		return strings.TrimRight(d.text, "\n") + "\n\n[" + string(wanted) + "]\n" + line + "\n"
	}
}

// keyParts returns the parts of a heading's or an assignment's key, and where
// in the text the key ends.
func keyParts(node *unstable.Node) (parts []string, end int) {
	for it := node.Key(); it.Next(); {
		part := it.Node()
		parts = append(parts, string(part.Data))
		end = int(part.Raw.Offset + part.Raw.Length)
	}
	return parts, end
}

func (d *Doc) setInTree(key Key, value any) {
	walk(d.tree, nil, func(path []string, in table) {
		if keyOf(path) == key {
			delete(in, path[len(path)-1])
		}
	})
	path := strings.Split(string(key), ".")
	in := d.tree
	for _, name := range path[:len(path)-1] {
		inner, ok := in[name].(table)
		if !ok {
			inner = table{}
			in[name] = inner
		}
		in = inner
	}
	in[path[len(path)-1]] = value
}
