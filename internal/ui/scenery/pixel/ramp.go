package pixel

import (
	"fmt"
	"strconv"
	"strings"

	"blockfall/render"
)

// Ramp is the shades of one thing.
type Ramp []Color

// UnmarshalText reads colours written as rrggbb, with spaces between them.
func (r *Ramp) UnmarshalText(text []byte) error {
	*r = nil
	for word := range strings.FieldsSeq(string(text)) {
		c, err := parseColor(word)
		if err != nil {
			return err
		}
		*r = append(*r, c)
	}
	return nil
}

func parseColor(word string) (Color, error) {
	rgb, err := strconv.ParseUint(word, 16, 24)
	if err != nil || len(word) != len("rrggbb") {
		return Color{}, fmt.Errorf("%q is not a colour such as ff8800", word)
	}
	return render.Hex(uint32(rgb)), nil
}

// Pick returns the shade at a share of the way along the ramp.
func (r Ramp) Pick(share float64) Color { return r[min(max(int(share*float64(len(r))), 0), len(r)-1)] }

// Blend is Pick with the colours between the shades.
func (r Ramp) Blend(share float64) Color {
	at := min(max(share, 0), 1) * float64(len(r)-1)
	i := int(at)
	return render.Mix(r[i], r[min(i+1, len(r)-1)], at-float64(i))
}

// Last returns the last shade.
func (r Ramp) Last() Color { return r[len(r)-1] }
