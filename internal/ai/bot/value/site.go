package value

import (
	"blockfall/game"
	"blockfall/internal/ai/moves"
)

// Cue is the hash of one fact about a placement, such as its shape with the cells round it.
// A network's hunch of a placement is the sum of a number for each cue, which is far quicker than its worth.
type Cue uint32

const cueBits = 17

// CueCount is how many cues there are.
const CueCount = 1 << cueBits

// stripRows is the height of a strip, which starts one row below a placement.
const stripRows = 5

// Site is a state in the form that the cues of its placements are read from.
type Site struct {
	survey
	// strips holds, for each row, the bits of every column and both walls. Each is 0 until it is needed.
	strips [32]uint64
	top    int
	mood   uint64
}

// Take readies the site for a state.
func (t *Site) Take(s *State) {
	t.take(s)
	clear(t.strips[:])
	t.top = s.Board.Top()
	isHigh := t.top+int(s.Risen)+int(s.Incoming) > 14
	t.mood = uint64(bit(s.HardClears > 0) | bit(s.Clears > 0)<<1 | bit(s.Incoming > 0)<<2 | bit(isHigh)<<3)
}

func (t *Site) strip(y int) uint64 {
	strip := t.strips[y]
	if strip == 0 {
		for x := game.Width + 2; x > 0; x-- {
			strip = strip<<stripRows | t.columns[x]>>(floorRows-1)>>y&(1<<stripRows-1)
		}
		t.strips[y] = strip
	}
	return strip
}

// Cues is all those of one placement.
type Cues [6]Cue

// Read finds the cues of a placement, which leaves some piece in hold.
func (t *Site) Read(cues *Cues, move moves.Placement, held game.Kind) {
	const column = 1<<stripRows - 1
	x, y := uint(move.X)&15, int(move.Y)&31
	span := uint(stripRows*move.Width()) & 31
	round := t.strip(y) >> (stripRows * x & 63) & (1<<(2*stripRows)<<span - 1)
	within := round >> stripRows & (1<<span - 1)
	lacks := t.lackLow>>y&15 | t.lackHigh>>y&15<<4
	shape := uint64(move.Kind)<<5 | uint64(move.Rotation)<<3
	cue := func(group, fact uint64) Cue {
		return Cue((fact<<8 | shape | group) * 0x9e3779b97f4a7c15 >> (64 - cueBits))
	}
	cues[0] = cue(0, round)
	cues[1] = cue(1, within<<3|uint64(held))
	cues[2] = cue(2, round&column|round>>span&(column<<stripRows))
	cues[3] = cue(3, uint64(x)|uint64(min(t.top-y, 7))<<4|t.mood>>3<<8)
	cues[4] = cue(4, lacks|t.mood<<8|uint64(move.Spin)<<12)
	cues[5] = cue(5, within<<8|lacks)
}
