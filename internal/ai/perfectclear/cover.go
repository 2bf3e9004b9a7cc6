package perfectclear

import (
	"math/bits"

	"blockfall/game"
	"blockfall/internal/ai/moves"
)

// kindSet has a bit for each piece.
type kindSet uint8

// slot is a place in a queue.
type slot struct {
	from    kindSet // if a draw starts here, its set
	choices int
}

// cover marks the queues of a series that can play a solution which is known. Through hold,
// hundreds can play the same one, and those need no search.
//
// Only the start of a queue can matter to a clear. Starts are numbered as the series yields them.
type cover struct {
	slots   []slot // of a start
	endings int    // how many queues share a start
	hold    bool
	marks   []uint64
}

func newCover(draws series, needs int, hold bool) *cover {
	c := &cover{hold: hold}
	if hold {
		needs++
	}
	starts := 1
	for _, d := range draws {
		var from kindSet
		for _, kind := range d.from {
			from |= 1 << kind
		}
		for i := range min(d.count, needs-len(c.slots)) {
			c.slots = append(c.slots, slot{from, len(d.from) - i})
			starts *= len(d.from) - i
			from = 0
		}
	}
	c.endings = draws.orders() / starts
	c.marks = make([]uint64, starts/64+1)
	return c
}

func (c *cover) has(start int) bool { return c.marks[start/64]>>(start%64)&1 != 0 }

// add marks each start that can play a solution.
func (c *cover) add(solution []moves.Placement) { c.follow(c.slots, 0, 0, game.Empty, solution) }

// follow deals each piece that lets the rest of a solution be played. Left is what the draw still has.
func (c *cover) follow(slots []slot, start int, left kindSet, held game.Kind, rest []moves.Placement) {
	if len(slots) == 0 {
		// The held piece may be played after the queue has run out.
		if len(rest) == 0 || rest[0].Kind == held {
			c.marks[start/64] |= 1 << (start % 64)
		}
		return
	}
	if slots[0].from != 0 {
		left = slots[0].from
	}
	// Any piece may come if it can go into hold. Otherwise it must be the one to play.
	intoHold := c.hold && (held == game.Empty || held == rest[0].Kind)
	dealt := left
	if !intoHold {
		dealt &= 1 << rest[0].Kind
	}
	if !intoHold || held != game.Empty {
		rest = rest[1:]
	}
	for ; dealt != 0; dealt &= dealt - 1 {
		piece := dealt & -dealt
		if intoHold {
			held = game.Kind(bits.TrailingZeros8(uint8(piece)))
		}
		before := bits.OnesCount8(uint8(left & (piece - 1)))
		c.follow(slots[1:], start*slots[0].choices+before, left&^piece, held, rest)
	}
}
