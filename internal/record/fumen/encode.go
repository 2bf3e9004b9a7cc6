package fumen

import (
	"fmt"
	"slices"
)

// Encode writes pages as one fumen. A piece that is not wholly on a fumen's
// board is left out of its page.
func Encode(pages []Page) (string, error) {
	if len(pages) > MaxPages {
		return "", fmt.Errorf("%w: it would have more than %d pages", ErrTooLarge, MaxPages)
	}
	var (
		out      = []byte(prefix)
		before   field
		comment  string
		repeatAt int // the digit that counts the unchanged pages so far, or 0
		repeats  int
	)
	for _, page := range pages {
		now := fieldOf(&page.Board)
		switch {
		case now != before:
			out = appendChanges(out, &before, &now)
			repeatAt = 0
		case repeatAt == 0 || repeats == mostRepeats:
			out = appendNumber(appendNumber(out, sameField, runDigits), 0, repeatDigits)
			repeatAt = len(out) - 1
			repeats = 0
		default:
			repeats++
			out[repeatAt] = digits[repeats]
		}
		a := action{comment: page.Comment != comment, stay: page.Stays}
		if page.Piece.Shape() != 0 && onField(page.Piece) {
			a.piece = page.Piece
		}
		out = appendNumber(out, a.number(), actionDigits)
		if a.comment {
			out = appendComment(out, page.Comment)
		}
		now.applyAction(a)
		before = now
		comment = commentAfter(page.Comment, a)
	}
	return string(out), nil
}

func appendNumber(out []byte, n, length int) []byte {
	for range length {
		out = append(out, digits[n%len(digits)])
		n /= len(digits)
	}
	return out
}

func appendChanges(out []byte, before, now *field) []byte {
	start := 0
	for cell := 1; cell <= fieldCells; cell++ {
		if change := now[start] - before[start]; cell == fieldCells || now[cell]-before[cell] != change {
			out = appendNumber(out, (int(change)+unchanged)*fieldCells+cell-start-1, runDigits)
			start = cell
		}
	}
	return out
}

func appendComment(out []byte, comment string) []byte {
	escaped := escape(comment)
	out = appendNumber(out, len(escaped), lengthDigits)
	for characters := range slices.Chunk(escaped, charactersAGroup) {
		group := 0
		for _, c := range slices.Backward(characters) {
			group = group*commentBase + int(c-' ')
		}
		out = appendNumber(out, group, commentDigits)
	}
	return out
}
