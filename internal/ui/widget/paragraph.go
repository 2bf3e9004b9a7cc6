package widget

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"blockfall/render"
)

// Paragraph draws text in lines no wider than the style's MaxWidth, the first
// at y, and returns where a further line would go.
func Paragraph(c *render.Canvas, text string, x, y float64, s render.Style) float64 {
	if strings.Contains(text, "  ") || strings.ContainsFunc(text, unicode.IsControl) {
		text = strings.Join(strings.Fields(text), " ")
	}
	for {
		line := firstLine(c, text, s)
		c.Text(line, x, y, s)
		text = strings.TrimPrefix(text[len(line):], " ")
		y += s.Size * leading
		if text == "" {
			return y
		}
	}
}

// mostBreaks is more places to break than the widest line has.
const mostBreaks = 200

// firstLine returns as much text as fits a line. A word longer than a line,
// such as a run of pieces or a path, breaks anywhere.
func firstLine(c *render.Canvas, text string, s render.Style) string {
	room := s.MaxWidth
	s.MaxWidth = 0
	var buffer [mostBreaks]int
	ends := appendBreaks(buffer[:0], text)
	fit := sort.Search(len(ends), func(i int) bool { return c.TextWidth(text[:ends[i]], s) > room })
	if fit > 0 {
		return text[:ends[fit-1]]
	}
	end := 0
	for g := uniseg.NewGraphemes(text); g.Next(); {
		_, next := g.Positions()
		if end > 0 && c.TextWidth(text[:next], s) > room {
			break
		}
		end = next
	}
	return text[:end]
}

// appendBreaks adds the places where a line may end, until ends is full. They are Unicode's, but only at
// a space or beside Chinese or Japanese. That keeps "T-spin" and a Korean word whole.
func appendBreaks(ends []int, text string) []int {
	for rest, state := text, -1; rest != "" && len(ends) < cap(ends); {
		var piece string
		piece, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		before, _ := utf8.DecodeLastRuneInString(piece)
		after, _ := utf8.DecodeRuneInString(rest)
		if rest == "" || before == ' ' || render.IsHan(before) || render.IsHan(after) {
			ends = append(ends, len(strings.TrimSuffix(text[:len(text)-len(rest)], " ")))
		}
	}
	return ends
}
