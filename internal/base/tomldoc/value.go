package tomldoc

import (
	"fmt"
	"math"
	"regexp"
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

// grouped matches a number such as 5.000, whose point some countries use for thousands.
var grouped = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}\.\d{3}\b`)

// Number returns the value as a number, which may be followed by its unit. It refuses one that could be read in two ways.
func (v Value) Number(unit string) (float64, bool) {
	text := strings.TrimSpace(strings.TrimSuffix(strings.ToLower(v.Text()), unit))
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil && math.Abs(n) <= math.MaxInt32 && !grouped.MatchString(v.AsTyped())
}

// Int is Number, rounded: 7 frames are 116.7 ms.
func (v Value) Int(unit string) (int, bool) {
	n, ok := v.Number(unit)
	return int(math.Round(n)), ok
}

// AsTyped is Text, but keeps the digits of a number as they stand in the file.
func (v Value) AsTyped() string {
	if _, isFloat := v.decoded.(float64); isFloat && v.Typed != "" {
		return string(v.Typed)
	}
	return v.Text()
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
