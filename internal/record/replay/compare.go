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
	var ours, theirs head
	ourTape, theirTape := r.tape.bytes(), other.tape.bytes()
	for {
		our, weGoOn := ours.nextCommand(ourTape)
		their, theyGoOn := theirs.nextCommand(theirTape)
		if !theyGoOn {
			// In the other game, pieces may have fallen after its last command.
			return !weGoOn || our.at >= other.Time || r.IsPuzzle()
		}
		if !weGoOn || !our.sameAs(&their) {
			return false
		}
	}
}

// nextCommand is next, but passes over checksums, which depend on when a tape was saved.
func (h *head) nextCommand(tape []byte) (step, bool) {
	for h.offset < len(tape) {
		// Decode has read every step.
		if s, _ := h.next(tape); s.code != codeCheck {
			return s, true
		}
	}
	return step{}, false
}

func (s *step) sameAs(other *step) bool {
	a, b := &s.command, &other.command
	return s.at == other.at && s.code == other.code && s.move == other.move && bytes.Equal(appendCommand(nil, 0, a), appendCommand(nil, 0, b))
}
