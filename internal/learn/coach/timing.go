package coach

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/record/replay"
)

const (
	// A hesitation takes so many percent of the usual time, and has a still stretch at least so long.
	hesitantPercent             = 250
	leastStill      game.Millis = 400
	// fewestForUsual is how many pieces it takes to know a player's usual time.
	fewestForUsual = 10
	// mostRepeats is how often a held key repeats, after its first, on the longest way to a wall.
	mostRepeats = 3
)

// Timing is where a game's time went. docs/coach.md has the method.
type Timing struct {
	Pieces []PieceTime // one for each move
	Usual  game.Millis // for a piece

	Faults, Pauses       int
	FaultTime, PauseTime game.Millis
	// SlowRepeat says that part of FaultTime can be won only with a quicker repeat than the player's.
	SlowRepeat bool
}

// PieceTime is what one piece's keys and hesitation cost.
type PieceTime struct {
	Took game.Millis
	// Fault says that it took extra keys. Pressed and Shorter are then its moves and turns, and the fewest that do.
	Fault            bool
	Pressed, Shorter []moves.Key
	FaultTime        game.Millis
	PauseTime        game.Millis // 0 if the player did not hesitate

	still game.Millis // the longest stretch in which no key did anything
}

// TapsToWall reports whether the shorter way holds a key that the player did not.
func (p *PieceTime) TapsToWall() bool { return heldKeys(p.Shorter) > heldKeys(p.Pressed) }

func heldKeys(keys []moves.Key) (held int) {
	for _, key := range keys {
		if key.Far {
			held++
		}
	}
	return held
}

func repeatsSlowly(h fall.Handling) bool {
	standard := fall.DefaultHandling()
	return h.DAS > standard.DAS || h.ARR > standard.ARR
}

func (r *Review) timing() Timing {
	t := Timing{Pieces: make([]PieceTime, 0, len(r.Moves))}
	for s := range r.Steerings() {
		i := len(t.Pieces)
		t.Pieces = append(t.Pieces, timePiece(&r.Moves[i], r.Locks[i], &s))
		p := &t.Pieces[i]
		t.SlowRepeat = t.SlowRepeat || p.FaultTime > 0 && p.TapsToWall() && repeatsSlowly(s.Handling)
	}
	usual, afterClear := r.usualTimes(t.Pieces)
	t.Usual = usual
	for i := range t.Pieces {
		p := &t.Pieces[i]
		switch {
		case len(t.Pieces) < fewestForUsual || r.opensRound(i):
		case r.Locks[i-1].Clear.Rows != 0:
			p.notePause(afterClear)
		default:
			p.notePause(usual)
		}
		t.count(p)
	}
	return t
}

func (t *Timing) count(p *PieceTime) {
	t.FaultTime += p.FaultTime
	t.PauseTime += p.PauseTime
	if p.Fault {
		t.Faults++
	}
	if p.PauseTime > 0 {
		t.Pauses++
	}
}

// opensRound reports whether a piece is a game's or a round's first, whose time may hold a countdown.
func (r *Review) opensRound(i int) bool {
	endsBefore := func(round replay.Round) bool { return r.Placed[i-1] <= round.Ends && round.Ends < r.Placed[i] }
	return i == 0 || slices.ContainsFunc(r.Rounds, endsBefore)
}

// usualTimes returns the median time of a piece, and that of one after a clear. The second is
// longer only in an import, whose waits after a clear look like the player's own time.
func (r *Review) usualTimes(pieces []PieceTime) (usual, afterClear game.Millis) {
	var all, afterClears []game.Millis
	for i := range pieces {
		all = append(all, pieces[i].Took)
		if i > 0 && r.Spec.IsImported() && r.Locks[i-1].Clear.Rows != 0 {
			afterClears = append(afterClears, pieces[i].Took)
		}
	}
	usual = medianTime(all)
	return usual, max(usual, medianTime(afterClears))
}

func medianTime(times []game.Millis) game.Millis {
	if len(times) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

// notePause counts what a piece took over the usual, as far as the player kept still for it.
func (p *PieceTime) notePause(usual game.Millis) {
	if 100*p.Took >= hesitantPercent*usual && p.still >= leastStill {
		p.PauseTime = max(min(p.Took-usual-p.FaultTime, p.still), 0)
	}
}

func timePiece(m *Move, lock fall.Event, s *replay.Steering) PieceTime {
	p := PieceTime{Took: lock.Time - m.At, Fault: lock.Clear.Fault}
	// The wait from the last key to a lock is the rules', so it is never counted.
	last := m.At
	for _, at := range s.Stirs {
		p.still = max(p.still, at-last)
		last = max(last, at)
	}
	if !p.Fault {
		return p
	}
	for _, stroke := range s.Strokes {
		if stroke.Button.CountsForFinesse() {
			p.Pressed = append(p.Pressed, moves.Key{Button: stroke.Button, Far: stroke.Cells > 1})
		}
	}
	g := fall.New(m.Challenge().Setup(s.Handling))
	p.Shorter = slices.DeleteFunc(moves.Shortest(&g, m.Played), func(key moves.Key) bool { return !key.Button.CountsForFinesse() })
	p.FaultTime = p.extraTime(s, m.At)
	return p
}

// extraTime returns the least that a fault's extra presses can have cost: the quickest of the piece's
// presses, less the time that the shorter way spends on held keys.
func (p *PieceTime) extraTime(s *replay.Steering, appeared game.Millis) (lost game.Millis) {
	if len(s.Strokes) == 0 || s.Strokes[len(s.Strokes)-1].Button != fall.HardDrop {
		// The piece came down in its own time, whatever was pressed on the way.
		return 0
	}
	var gaps []game.Millis
	for i, stroke := range s.Strokes {
		if stroke.Button.CountsForFinesse() {
			// Any longer is a hesitation.
			gaps = append(gaps, min(max(s.Strokes[i+1].At, appeared)-max(stroke.At, appeared), leastStill))
		}
	}
	slices.Sort(gaps)
	for _, gap := range gaps[:max(len(gaps)-len(p.Shorter), 0)] {
		lost += gap
	}
	moreHeld := max(heldKeys(p.Shorter)-heldKeys(p.Pressed), 0)
	// A repeat that is slower than a new player's is part of the habit, and the report says so.
	standard := fall.DefaultHandling()
	toWall := min(s.Handling.DAS, standard.DAS) + mostRepeats*min(s.Handling.ARR, standard.ARR)
	return max(lost-game.Millis(moreHeld)*toWall, 0)
}
