package tomldoc

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Value is a value as a person wrote it. Its methods go by what was meant: a
// number in quotes is still a number.
type Value struct {
	Typed   Literal
	decoded any
}

// Text returns the value as plain text.
func (v Value) Text() string { return strings.TrimSpace(fmt.Sprint(v.decoded)) }

// IsList reports whether the value is an array.
func (v Value) IsList() bool {
	_, ok := v.decoded.([]any)
	return ok
}

// Int returns the value as the nearest whole number: 7 frames are 116.7 ms. It may
// be followed by its unit.
func (v Value) Int(unit string) (int, bool) {
	text := strings.TrimSpace(strings.TrimSuffix(strings.ToLower(v.Text()), unit))
	n, err := strconv.ParseFloat(text, 64)
	return int(math.Round(n)), err == nil && math.Abs(n) <= math.MaxInt32
}

// Bool returns the value as a switch.
func (v Value) Bool() (on, ok bool) {
	switch strings.ToLower(v.Text()) {
	case "true", "yes", "on", "1":
		return true, true
	case "false", "no", "off", "0":
		return false, true
	default:
		return false, false
	}
}

// List returns the items of an array, or of text with commas between them.
func (v Value) List() []string {
	items, ok := v.decoded.([]any)
	if !ok {
		for item := range strings.SplitSeq(v.Text(), ",") {
			item = strings.Trim(item, `[]"' `)
			if item != "" {
				items = append(items, item)
			}
		}
	}
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = Value{decoded: item}.Text()
	}
	return texts
}

// Literal is a value spelled in TOML.
type Literal string

// Int spells a number.
func Int(n int) Literal { return Literal(strconv.Itoa(n)) }

// Bool spells a switch.
func Bool(on bool) Literal { return Literal(strconv.FormatBool(on)) }

// String spells text in double quotes, on one line.
func String(text string) Literal {
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			b.WriteString(`\` + string(r))
		case r < ' ' || r == 0x7f:
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteRune(r)
		}
	}
	return Literal(`"` + b.String() + `"`)
}

// List spells an array of texts.
func List(texts []string) Literal {
	items := make([]string, len(texts))
	for i, text := range texts {
		items[i] = string(String(text))
	}
	return Literal("[" + strings.Join(items, ", ") + "]")
}
