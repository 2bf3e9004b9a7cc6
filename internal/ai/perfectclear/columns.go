package perfectclear

import (
	"math/bits"

	"blockfall/game"
)

// profile is how many cells each column has, four bits for each, from the left.
type profile uint64

func (g gap) profile() (p profile) {
	for x := range columnsPerWord {
		p |= profile(bits.OnesCount64(g[0]>>(x*MostRows)&wholeColumn)) << (4 * x)
		p |= profile(bits.OnesCount64(g[1]>>(x*MostRows)&wholeColumn)) << (4 * (columnsPerWord + x))
	}
	return p
}

// leansLeft reports whether the cells lie more to the left than to the right.
func (p profile) leansLeft() bool {
	lean := 0
	for x := range game.Width {
		lean += int(p>>(4*x)&15) * (game.Width - 1 - 2*x)
	}
	return lean > 0
}

func (p profile) has(part profile) bool {
	return p&0xf >= part&0xf && p&0xf0 >= part&0xf0 && p&0xf00 >= part&0xf00 && p&0xf000 >= part&0xf000
}

// pieceProfiles lists the profiles that each piece has as it turns. A Z has those of an S, and an L those of a J.
var pieceProfiles = [...]struct {
	kind    game.Kind
	profile profile
}{
	{game.S, 0x22}, {game.S, 0x121},
	{game.O, 0x22},
	{game.J, 0x13}, {game.J, 0x31}, {game.J, 0x112}, {game.J, 0x211},
	{game.T, 0x13}, {game.T, 0x31}, {game.T, 0x121},
	{game.I, 0x4}, {game.I, 0x1111},
}

// profileMemoBits is the size of a columnCheck's memo, which fits in a processor's cache.
const profileMemoBits = 16

// columnCheck finds out whether pieces can give each column its number of cells, whatever the rows.
// Many gaps have one profile, so the answer is nearly always known.
type columnCheck struct {
	// known holds a profile, a stock without Z and J, and in the lowest bit the answer.
	known []uint64
}

func newColumnCheck() *columnCheck { return &columnCheck{make([]uint64, 1<<profileMemoBits)} }

func (c *columnCheck) addsUp(p profile, s stock) bool {
	return c.addsUpWith(p, s.merged(game.Z, game.S).merged(game.L, game.J))
}

func (c *columnCheck) addsUpWith(p profile, s stock) bool {
	if p == 0 {
		return true
	}
	p >>= bits.TrailingZeros64(uint64(p)) &^ 3
	// With a J counted as a Z, the stock ends below the profile.
	key := uint64(p)<<24 | uint64(s.merged(game.J, game.Z))
	known := &c.known[key*mixer>>(64-profileMemoBits)]
	if *known&^1 == key {
		return *known != key
	}
	for _, piece := range &pieceProfiles {
		if s.count(piece.kind) > 0 && p.has(piece.profile) && c.addsUpWith(p-piece.profile, s-stockOf(piece.kind)) {
			*known = key | 1
			return true
		}
	}
	*known = key
	return false
}
