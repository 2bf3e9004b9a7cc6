package replay

import "bytes"

// Same reports whether two replays are the same play of one game.
func (r *Replay) Same(other *Replay) bool {
	// Each must contain the other, since an edit while paused changes no result.
	return r.Result == other.Result && r.Unranked == other.Unranked && r.Contains(other) && other.Contains(r)
}

// Contains reports whether all the play of another replay is also in this one: it is
// the same game, at this point or an earlier one.
func (r *Replay) Contains(other *Replay) bool {
	if r.ID != other.ID || r.setup != other.setup || r.Time < other.Time || r.Pieces < other.Pieces {
		return false
	}
	ours, theirs := commandReader{tape: r.tape.bytes()}, commandReader{tape: other.tape.bytes()}
	for {
		our, weGoOn := ours.next()
		their, theyGoOn := theirs.next()
		if !theyGoOn {
			// In the other game, pieces may have fallen after its last command.
			return !weGoOn || our.at >= other.Time || r.IsPuzzle()
		}
		if !weGoOn || !our.sameAs(&their) {
			return false
		}
	}
}

// commandReader reads a tape without its checksums, which depend on when it was saved.
type commandReader struct {
	tape []byte
	head head
}

func (c *commandReader) next() (step, bool) {
	for c.head.offset < len(c.tape) {
		// Decode has read every step.
		s, _ := c.head.next(c.tape)
		if s.code != codeCheck {
			return s, true
		}
	}
	return step{}, false
}

func (s *step) sameAs(other *step) bool {
	a, b := &s.command, &other.command
	return s.at == other.at && s.code == other.code && s.move == other.move && bytes.Equal(appendCommand(nil, 0, a), appendCommand(nil, 0, b))
}
