package replay

import (
	"bytes"
	"fmt"
	"slices"

	"blockfall/game/versus"
	"blockfall/internal/base/playername"
)

// A remote match has the host as its first side in both players' files, so their tapes and results
// are the same. In memory the player is always first. So a guest's copy is turned round as it is read and written.

// remote is what such a match adds to the header.
type remote struct {
	You   versus.Side          `json:"you"`
	Names [versus.Sides]string `json:"names"`
	Guest Result               `json:"guest"`
}

// otherSideFirst is the step that gives the start of a tape to the second side.
func otherSideFirst() []byte { return appendStep(nil, 0, codeOtherSide) }

// RecordRemote starts a match between two computers. The player is its first side, whichever the host is.
func RecordRemote(setup versus.Setup, host versus.Side) *MatchRecorder {
	r := RecordMatch(setup)
	r.host = host
	r.switchSide(host)
	return r
}

// AsFiled returns the replay as its file has it, which for a guest is from the host's side.
func (r *Replay) AsFiled() *Replay {
	if r.host == versus.First {
		return r
	}
	filed := r.turned()
	filed.tape = reelOf(bytes.TrimPrefix(r.tape.bytes(), otherSideFirst()))
	return filed
}

// turned swaps the two sides in all but the tape.
func (r *Replay) turned() *Replay {
	t := *r
	t.host = r.host.Other()
	t.Result, t.rival = r.rival, r.Result
	t.setup.Handling, t.terms.Handling = r.terms.Handling, r.setup.Handling
	t.terms.Handicap = r.terms.Handicap.Turned()
	slices.Reverse(t.Spec.Origin.Names[:])
	return &t
}

// takeSide finishes a replay that has been read, and turns it round if it is a guest's.
func (r *Replay) takeSide(a *remote) (*Replay, error) {
	switch {
	case (a != nil) != r.Spec.IsRemote():
		return nil, errOtherMode()
	case a == nil:
		return r, nil
	case a.You >= versus.Sides || a.Guest.Time != r.Time || a.Guest.Pieces > maxPieces:
		return nil, fmt.Errorf("%w: its header makes no sense", ErrAltered)
	}
	r.rival = a.Guest
	for side, name := range a.Names {
		r.Spec.Origin.Names[side] = playername.Caption(name)
	}
	if a.You == versus.First {
		return r, nil
	}
	guest := r.turned()
	guest.tape = reelOf(slices.Concat(otherSideFirst(), r.tape.bytes()))
	return guest, nil
}
