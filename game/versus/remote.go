package versus

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// LongestFlight is how long an attack may be on its way in a remote match. Then it arrives by itself.
const LongestFlight game.Millis = 1100

// mostFlightRows is as many as one command can carry.
const mostFlightRows = game.Height

// flights is the attacks that are on their way to a side, oldest first.
//
// Two computers cannot hand an attack over within a millisecond. So in a remote match, an
// attack arrives when the side that it is for says so, with fall.Receive. Both record that, and so both agree.
type flights struct {
	attacks [64]flight
	count   int
}

type flight struct {
	rows   int
	leftAt game.Millis
}

// launch sends an attack on its way. Past more than any player can send in the time, the oldest arrives at once.
func (m *Match) launch(to Side, rows int) {
	for f := &m.flights[to]; rows > 0; rows -= mostFlightRows {
		if f.count == len(f.attacks) {
			m.land(to)
		}
		f.attacks[f.count] = flight{rows: min(rows, mostFlightRows), leftAt: m.now}
		f.count++
	}
}

// land gives a side the oldest attack that is on its way.
func (m *Match) land(to Side) {
	f := &m.flights[to]
	m.games[to].Apply(fall.Receive(f.attacks[0].rows), nil)
	copy(f.attacks[:], f.attacks[1:f.count])
	f.count--
	f.attacks[f.count] = flight{}
}

// landOverdue gives a side the attacks that it has not taken in time.
func (m *Match) landOverdue(to Side) {
	for f := &m.flights[to]; f.count > 0 && m.now-f.attacks[0].leftAt > LongestFlight; {
		m.land(to)
	}
}

// Flying returns the rows of an attack that is on its way to a side, from the oldest, or 0 if there are not so many.
func (m *Match) Flying(to Side, index int) int {
	if f := &m.flights[to]; index < f.count {
		return f.attacks[index].rows
	}
	return 0
}

// IsRemote reports whether the match is played on two computers.
func (m *Match) IsRemote() bool { return m.setup.Remote }

// With returns the match as a side sees it whose own game has run on, in a round and at a time. It is only for drawing.
func (m Match) With(s Side, g *fall.Game, round int, now game.Millis) Match {
	if m.round != round || m.wait > 0 {
		// The other side's new round has not been seen to begin yet.
		m.Advance(m.wait, nil)
	}
	m.games[s], m.now = *g, now
	return m
}

// WithLastBoard returns a decided round with a side's game in place of the one that the decision left. It is only for drawing.
func (m Match) WithLastBoard(s Side, g *fall.Game) Match {
	m.games[s] = *g
	return m
}
