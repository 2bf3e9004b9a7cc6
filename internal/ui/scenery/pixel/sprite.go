package pixel

import (
	"fmt"
	"strings"
)

// Inks gives a colour to each letter of a sprite. One that has none is clear.
type Inks [256]Color

// UnmarshalText reads pairs such as r=ff0000, with spaces between them.
func (inks *Inks) UnmarshalText(text []byte) error {
	*inks = Inks{}
	for word := range strings.FieldsSeq(string(text)) {
		letter, digits, _ := strings.Cut(word, "=")
		c, err := parseColor(digits)
		if err != nil || len(letter) != 1 {
			return fmt.Errorf("%q is not an ink such as r=ff0000", word)
		}
		inks[letter[0]] = c
	}
	return nil
}

// Sprite is a picture in letters, a row at a time. A full stop is clear.
type Sprite []string

// UnmarshalText reads rows of one length.
func (s *Sprite) UnmarshalText(text []byte) error {
	*s = strings.Fields(string(text))
	for _, row := range *s {
		if len(row) != len((*s)[0]) {
			return fmt.Errorf("the row %q is not as long as its sprite's first", row)
		}
	}
	return nil
}

// Stamp draws a sprite that stands on a row, centred on a column.
func (s *Sheet) Stamp(sprite Sprite, inks *Inks, x, ground int) {
	for y, row := range sprite {
		for i := range len(row) {
			s.Dot(x-len(row)/2+i, ground-len(sprite)+y, inks[row[i]])
		}
	}
}
