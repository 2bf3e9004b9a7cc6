package value

import (
	"math/bits"

	"blockfall/game"
)

// Feature numbers one fact about a state, such as "column 3 is five rows high".
type Feature uint16

// The first feature of each group. A group has one for each combination of the values in its comment.
const (
	heights    = 0                       // a column, and its height
	slopes     = heights + game.Width*24 // a column, and the next two steps
	surfaces   = slopes + 8*9*9          // the cells round the top of a column
	openRows   = surfaces + 1<<12        // a column's distance from the wall, and what each of the four rows above it lacks
	holeDepths = openRows + 5<<8         // of a column's top hole: its cover, its size, what its row lacks, the holes below, and its open sides
	holeSides  = holeDepths + 6*3*4*3*3  // the cells round that hole, on its more open side
	holeRows   = holeSides + 1<<11       // the rows with holes, and the separate holes
	coverRows  = holeRows + 16*12        // the rows that cover them
	hands      = coverRows + 20          // the held piece, whether a T and an I are in the bag, and its size
	bags       = hands + 16*4*7          // the pieces in the bag
	chains     = bags + 128              // the length of the back-to-back
	combos     = chains + 32             // the length of the combo, and whether there is a back-to-back
	threats    = combos + 16*2           // the garbage that waits, and that has risen
	loads      = threats + 16*16         // the height with all that garbage
	fillings   = loads + 36              // on a low board, the height and the pairs of cells: how near a perfect clear is
	guesses    = fillings + 8*36         // State.Guess, roughly

	// FeatureCount is how many features there are.
	FeatureCount = guesses + 48
)

// MostFeatures is how many a state can have at once.
const MostFeatures = 6*game.Width + 10

// floorRows is how many filled rows are put under each column, so that a pattern can reach below the board.
const floorRows = 4

// survey is a board in the forms that the features are read from.
type survey struct {
	columns [game.Width + 4]uint64 // on a floor, between two of wall
	heights [game.Width]int
	// Each row lacks one, two, three or more cells. These are the two bits of that count less one.
	lackLow, lackHigh uint64
}

func (v *survey) take(s *State) {
	const wall = ^uint64(0)
	v.columns[0], v.columns[1] = wall, wall
	v.columns[game.Width+2], v.columns[game.Width+3] = wall, wall
	var one, two, three, four uint64
	for x, column := range &s.Board {
		v.columns[x+2] = uint64(column)<<floorRows | (1<<floorRows - 1)
		v.heights[x] = bits.Len32(column)
		empty := ^uint64(column)
		four |= three & empty
		three |= two & empty
		two |= one & empty
		one |= empty
	}
	v.lackLow, v.lackHigh = two^three^four, three
}

// AppendFeatures appends the features that a state has.
func (s *State) AppendFeatures(list []Feature) []Feature {
	var v survey
	v.take(s)
	list = v.appendSurface(list, int(s.Risen))
	list = v.appendHoles(list, s)

	top := s.Board.Top()
	keyPieces := bit(s.Bag.Has(game.T))*2 + bit(s.Bag.Has(game.I))
	filling := 0
	if top < 8 && s.Risen == 0 {
		filling = top*36 + s.Board.Cells()/2
	}
	return append(list,
		Feature(hands+(int(s.Held)*4+keyPieces)*7+s.Bag.Size()),
		Feature(bags+int(s.Bag)),
		Feature(chains+min(int(s.HardClears), 31)),
		Feature(combos+min(int(s.Clears), 15)*2+bit(s.HardClears > 0)),
		Feature(threats+min(int(s.Incoming), 15)*16+min(int(s.Risen), 15)),
		Feature(loads+min(top+int(s.Incoming)+int(s.Risen), 35)),
		Feature(fillings+filling),
		Feature(guesses+min(max(int(s.Guess)/128+36, 0), 47)),
	)
}

func (v *survey) appendSurface(list []Feature, risen int) []Feature {
	for x, height := range &v.heights {
		y := uint(height) & 63
		left, right := beside(v.columns[x+1]>>floorRows>>y), beside(v.columns[x+3]>>floorRows>>y)
		below := int(v.columns[x+2] >> 1 >> y & 3)
		lacks := int(v.lackLow>>y&15 | v.lackHigh>>y&15<<4)
		list = append(list,
			Feature(heights+x*24+min(height+risen, 23)),
			Feature(surfaces+(left<<7|right<<2|below)),
			Feature(openRows+min(x, game.Width-1-x)<<8+lacks),
		)
	}
	last := step(v.heights[0], v.heights[1])
	for x := range game.Width - 2 {
		next := step(v.heights[x+1], v.heights[x+2])
		list = append(list, Feature(slopes+(x*9+last)*9+next))
		last = next
	}
	return list
}

func (v *survey) appendHoles(list []Feature, s *State) []Feature {
	var withHoles, covering uint32
	separate := 0
	for x, column := range &s.Board {
		if column&(column+1) == 0 {
			continue
		}
		holes := s.Board.Holes(x)
		y := uint(bits.Len32(holes)-1) & 31
		size := bits.LeadingZeros32(^(holes << (31 - y)))
		count := bits.OnesCount32(holes &^ (holes << 1))
		withHoles |= holes
		covering |= column >> y << y
		separate += count

		near, far, other := v.columns[x+1], v.columns[x], v.columns[x+3]
		if other>>floorRows>>y < near>>floorRows>>y {
			near, far, other = other, v.columns[x+4], near
		}
		open := bit(near>>floorRows>>y == 0) + bit(other>>floorRows>>y&1 == 0)
		lacks := int(v.lackLow>>y&1 | v.lackHigh>>y&1<<1)
		cover := min(v.heights[x]-int(y)-2, 5)
		// From three rows below the hole, its own column has three cells, and the two beside it five and three.
		cells := v.columns[x+2]>>1>>y&7 | near>>1>>y&31<<3 | far>>3>>y&7<<8
		list = append(list,
			Feature(holeDepths+(((cover*3+min(size-1, 2))*4+lacks)*3+min(count-1, 2))*3+open),
			Feature(holeSides+cells),
		)
	}
	return append(list,
		Feature(holeRows+min(bits.OnesCount32(withHoles), 15)*12+min(separate, 11)),
		Feature(coverRows+min(bits.OnesCount32(covering), 19)),
	)
}

// beside returns five bits for the cells of a column from some row up: the first four, and whether there is any other.
func beside(cells uint64) int { return int(cells&15) | bit(cells > 15)<<4 }

// step returns the difference between two heights, from 0 for four or more down to 8 for four or more up.
func step(from, to int) int { return min(max(to-from, -4), 4) + 4 }

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
