package main

import (
	"fmt"
	"io"
	"strings"
	"unicode"
)

// terminal writes as \uXXXX each character that could steer a terminal or reorder its line,
// since names, comments and errors may be a stranger's. JSON keeps its value that way.
// Each write must hold whole characters.
type terminal struct{ out io.Writer }

func (t terminal) Write(text []byte) (int, error) {
	var shown strings.Builder
	for _, r := range string(text) {
		if r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			fmt.Fprintf(&shown, `\u%04x`, r)
		} else {
			shown.WriteRune(r)
		}
	}
	if _, err := io.WriteString(t.out, shown.String()); err != nil {
		return 0, err
	}
	return len(text), nil
}
