package replay

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
)

// reel is a tape that is being recorded. It is a chain of stretches, so that the marks of
// undo and the saves share all that they have in common, and none copies it.
type reel struct {
	earlier *reel
	length  int // of all the earlier stretches
	last    []byte
	at      game.Millis // of the latest step
}

func (r *reel) add(at game.Millis, c code, args ...int) {
	r.last = appendStep(r.last, at-r.at, c, args...)
	r.at = at
}

func (r *reel) addCommand(at game.Millis, c fall.Command) {
	r.last = appendCommand(r.last, at-r.at, &c)
	r.at = at
}

func (r reel) size() int { return r.length + len(r.last) }

// branch returns a reel that can be recorded on without touching this one or its copies.
func (r reel) branch() reel {
	if len(r.last) == 0 {
		return reel{earlier: r.earlier, length: r.length, at: r.at}
	}
	return reel{earlier: &r, length: r.size(), at: r.at}
}

// closed returns a branch that ends in a checksum.
func (r reel) closed(at game.Millis, sum uint32) reel {
	end := r.branch()
	end.add(at, codeCheck, int(sum))
	return end
}

// bytes returns the whole tape, which must not be changed.
func (r reel) bytes() []byte {
	if r.earlier == nil {
		return r.last
	}
	tape := make([]byte, r.size())
	for stretch := &r; stretch != nil; stretch = stretch.earlier {
		copy(tape[stretch.length:], stretch.last)
	}
	return tape
}

// reelOf returns a finished tape as a reel.
func reelOf(tape []byte) reel { return reel{last: slices.Clip(tape)} }

// reelTo returns a reel that goes on from a place on the timeline's tape.
func (t *Timeline) reelTo(h head) reel { return reel{last: slices.Clip(t.tape[:h.offset]), at: h.at} }
