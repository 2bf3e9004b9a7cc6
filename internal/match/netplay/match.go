package netplay

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

// The player is the first side on their own computer.
const (
	own   = versus.First
	rival = versus.Second
)

const (
	// mostLead is how far a clock may run past the last time that the other side has sent. There the match holds.
	mostLead = versus.LongestFlight - 100
	// longestStep keeps one frame from passing over an attack that it has to take.
	longestStep game.Millis = 250
	// A clock that is more than mostSkew ahead of the other loses one millisecond in slowEvery, until they are even.
	mostSkew  game.Millis = 40
	slowEvery game.Millis = 25
	// A match may be held for holdAllowance in all, and for a share of its length on top.
	holdAllowance = 2 * Patience
	holdShare     = 10
)

// Match is a match as one of the two computers has it.
//
// The player's own game runs at once, on their own clock. The agreed match follows behind, as far as both
// sides' keys are known. It is the same on both computers: it decides every round, and it is the replay.
type Match struct {
	Spec mode.Spec
	// Agreed is for reading.
	Agreed *replay.MatchRecorder
	// Countdown is what is left before the first round.
	Countdown game.Millis
	// HeldFor is how long the match has been waiting for the friend, or 0 while it runs.
	HeldFor game.Millis

	host    versus.Side
	game    fall.Game
	round   int          // of that game
	between versus.Match // the agreed match, run on to our clock while it is between two rounds
	resting bool

	clocks [versus.Sides]game.Millis
	queues [versus.Sides][]key // that the agreed match has yet to reach
	unsent []key
	sentAt game.Millis

	roundTrip, skew   game.Millis
	slowed, heldInAll game.Millis
	keysSpent         int // by the friend, in thousandths, less what their time has paid back
	agreedEvents      versus.Events
}

func newMatch(spec mode.Spec, setup versus.Setup, isHost bool) *Match {
	m := &Match{Spec: spec, Countdown: versus.Countdown, host: rival}
	if isHost {
		m.host = own
	}
	m.Agreed = replay.RecordRemote(setup, m.host)
	m.game = *m.Agreed.Match().Game(own)
	return m
}

// IsOver reports whether the match is decided.
func (m *Match) IsOver() bool { return m.Agreed.Match().Phase() == game.Over }

// IsLive reports whether the player's keys move a piece now.
func (m *Match) IsLive() bool { return m.takesKeys() && m.Countdown == 0 && m.HeldFor == 0 }

func (m *Match) takesKeys() bool { return !m.resting && !m.IsOver() && m.game.Phase() == game.Playing }

// RoundTrip returns how long a message takes there and back, with the frames that it waits for.
func (m *Match) RoundTrip() game.Millis { return m.roundTrip }

// Game returns the player's own game, for reading.
func (m *Match) Game() *fall.Game { return &m.game }

// Apply carries out one of the player's commands at once.
func (m *Match) Apply(c fall.Command, out *fall.Events) {
	if !m.takesKeys() {
		return
	}
	k := key{At: m.clocks[own], Op: c.Op, Button: c.Button, Amount: c.Amount, Handling: c.Handling}
	m.queues[own], m.unsent = append(m.queues[own], k), append(m.unsent, k)
	from := len(*out)
	m.game.Apply(c, out)
	m.stamp((*out)[from:])
}

// stamp gives events the time at which the player sees them.
func (m *Match) stamp(events fall.Events) {
	for i := range events {
		events[i].Time = m.clocks[own]
	}
}

// Shown returns the match to draw: the player's own game as it is now, and the friend's as far as it is known.
func (m *Match) Shown() versus.Match {
	switch {
	case !m.resting:
		return m.Agreed.Match().With(own, &m.game, m.round, m.clocks[own])
	case m.between.Round() == m.round:
		// The winner may have played on for a moment, and their board is not taken back.
		return m.between.WithLastBoard(own, &m.game)
	default:
		return m.between
	}
}

// Advance lets a frame's time pass, as far as the friend's clock allows.
func (m *Match) Advance(elapsed game.Millis, out *versus.Events) {
	counted := min(elapsed, m.Countdown)
	m.Countdown -= counted
	m.agree(out)
	if m.IsOver() {
		m.HeldFor = 0
		return
	}
	wanted := m.slowIfAhead(min(elapsed-counted, longestStep))
	passing := min(wanted, m.clocks[rival]+mostLead-m.clocks[own])
	m.heldInAll += wanted - passing
	if passing > 0 {
		m.HeldFor = 0
	} else {
		m.HeldFor += wanted
	}
	from := len(out[own])
	m.advanceOwn(passing, &out[own])
	m.stamp(out[own][from:])
	m.agree(out)
}

// slowIfAhead takes a little off some time while our clock is the one that is ahead, so that neither side lives near its limit.
func (m *Match) slowIfAhead(d game.Millis) game.Millis {
	if m.skew <= mostSkew {
		return d
	}
	m.slowed += d
	d -= m.slowed / slowEvery
	m.slowed %= slowEvery
	return d
}

func (m *Match) advanceOwn(d game.Millis, out *fall.Events) {
	m.clocks[own] += d
	if m.resting {
		rested := min(d, m.between.Wait())
		m.between.Advance(rested, nil)
		if m.between.Wait() > 0 {
			return
		}
		m.game, m.round, m.resting = *m.between.Game(own), m.between.Round(), false
		d -= rested
	}
	m.game.Advance(d, out)
}

// HoldLeft returns for how much longer the match may be held.
func (m *Match) HoldLeft() game.Millis {
	return min(Patience-m.HeldFor, holdAllowance+m.clocks[own]/holdShare-m.heldInAll)
}

// failure returns why the match cannot go on, if it cannot.
func (m *Match) failure() error {
	switch {
	case m.IsOver():
		return nil
	case m.HoldLeft() < 0:
		return ErrStalls
	case m.Agreed.Full():
		return ErrTooLong
	default:
		return nil
	}
}
