package journey

import (
	"bytes"
	"slices"
	"strings"

	"blockfall/game"
)

// sketch is a board's picture while it is being drawn, from the top row.
type sketch [][]byte

func sketchOf(rows string) sketch { return bytes.Fields([]byte(rows)) }

func blank(width, height int) sketch {
	return sketchOf(strings.Repeat(strings.Repeat(".", width)+" ", height))
}

// colors returns the letter of one colour, so many times.
func colors(dice *game.Rand, count int) string { return strings.Repeat(dice.Piece().String(), count) }

// scatter puts each letter in a free cell.
func (s sketch) scatter(dice *game.Rand, letters string) sketch {
	for letters != "" {
		if cell := &s[dice.Below(len(s))][dice.Below(len(s[0]))]; *cell == '.' {
			*cell, letters = letters[0], letters[1:]
		}
	}
	return s
}

// toss turns each question mark into a letter or a free cell.
func (s sketch) toss(dice *game.Rand, letter string) sketch {
	for _, row := range s {
		for x := range row {
			if row[x] == '?' {
				row[x] = ("." + letter)[dice.Below(2)]
			}
		}
	}
	return s
}

// mirrored returns the sketch with its mirror image on the right.
func (s sketch) mirrored() (whole sketch) {
	for _, row := range s {
		image := slices.Clone(row)
		slices.Reverse(image)
		whole = append(whole, slices.Concat(row, image))
	}
	return whole
}

// flipped returns the sketch with its mirror image underneath.
func (s sketch) flipped() sketch {
	image := slices.Clone(s)
	slices.Reverse(image)
	return slices.Concat(s, image)
}

func (s sketch) rows() []string { return strings.Fields(string(bytes.Join(s, []byte(" ")))) }
