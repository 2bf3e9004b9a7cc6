package pixel

import "math"

// Chance returns a number from 0 up to 1 that is always the same for the same two.
func Chance(a, b int) float64 {
	h := uint32(a)*0x9e3779b1 + uint32(b)*0x85ebca77 + 0x27d4eb2f
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64((h^h>>16)>>8) / (1 << 24)
}

// Among returns a whole number from 0 up to n that is always the same for the same two.
func Among(n, a, b int) int { return int(Chance(a, b) * float64(n)) }

// Wave wanders smoothly between 0 and 1, with about one turn for each whole x.
func Wave(x float64, seed int) float64 {
	cell, share := eased(x)
	return between(Chance(cell, seed), Chance(cell+1, seed), share)
}

// Mottle is Wave over a plane.
func Mottle(x, y float64) float64 {
	column, across := eased(x)
	row, down := eased(y)
	above := between(Chance(column, row), Chance(column+1, row), across)
	below := between(Chance(column, row+1), Chance(column+1, row+1), across)
	return between(above, below, down)
}

func eased(x float64) (cell int, share float64) {
	whole := math.Floor(x)
	x -= whole
	return int(whole), x * x * (3 - 2*x)
}

func between(a, b, share float64) float64 { return a + (b-a)*share }

// Stone is where a point lies in a wall of uneven stones, each about one unit across.
type Stone struct {
	U, V  float64 // from the stone's middle
	Tint  float64 // from 0 to 1, the same all over one stone
	Crack bool    // it is on the edge
}

// StoneAt returns the stone that a point lies in.
func StoneAt(x, y float64) (s Stone) {
	// Two rows of two are near enough, since a middle strays little from its cell's.
	left, top := int(math.Floor(x-0.5)), int(math.Floor(y-0.5))
	nearest, second := 9.0, 9.0
	for i := range 4 {
		column, row := left+i%2, top+i/2
		u := x - float64(column) - 0.1 - 0.8*Chance(column, row)
		v := y - float64(row) - 0.1 - 0.8*Chance(row+71, column)
		far := u*u + v*v
		second = min(second, max(far, nearest))
		if far < nearest {
			nearest = far
			s = Stone{U: u, V: v, Tint: Chance(column+13, row)}
		}
	}
	s.Crack = second-nearest < 0.09
	return s
}
