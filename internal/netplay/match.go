package netplay

import (
	"cmp"
	"fmt"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/versus"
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
	// sendEvery is how often the clock is sent while no key is pressed.
	sendEvery game.Millis = 15
	// A player may press or release so many keys a second, and save up so many. People manage about a third of that.
	keysASecond, mostKeys = 100, 300
	keysAMessage          = 24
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
	m.Agreed = replay.RecordApart(setup, m.host)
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
	wanted := m.evened(min(elapsed-counted, longestStep))
	passing := min(wanted, m.clocks[rival]+mostLead-m.clocks[own])
	m.heldInAll += wanted - passing
	if passing > 0 {
		m.HeldFor = 0
	} else {
		m.HeldFor += wanted
	}
	from := len(out[own])
	m.pass(passing, &out[own])
	m.stamp(out[own][from:])
	m.agree(out)
}

// evened takes a little off some time while our clock is the one that is ahead, so that neither side lives near its limit.
func (m *Match) evened(d game.Millis) game.Millis {
	if m.skew <= mostSkew {
		return d
	}
	m.slowed += d
	d -= m.slowed / slowEvery
	m.slowed %= slowEvery
	return d
}

func (m *Match) pass(d game.Millis, out *fall.Events) {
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

// agree plays the agreed match as far as both sides' keys are known, and then takes what it has for our own game.
func (m *Match) agree(out *versus.Events) {
	agreed, until := m.Agreed.Match(), min(m.clocks[own], m.clocks[rival])
	for agreed.Now() < until && !m.IsOver() {
		m.agreeOnMillisecond()
		if !m.resting && agreed.Round() == m.round && (agreed.Wait() > versus.Countdown || m.IsOver()) {
			m.between, m.resting = *agreed, true
			m.between.Advance(m.clocks[own]-agreed.Now(), nil)
		}
	}
	m.stamp(m.agreedEvents[rival])
	out[rival] = append(out[rival], m.agreedEvents[rival]...)
	m.agreedEvents[own], m.agreedEvents[rival] = m.agreedEvents[own][:0], m.agreedEvents[rival][:0]
	m.takeAttacks(&out[own])
}

// agreeOnMillisecond takes the same steps on both computers, the host's keys first, so that both write the same tape.
func (m *Match) agreeOnMillisecond() {
	for _, side := range [...]versus.Side{m.host, m.host.Other()} {
		queue := m.queues[side]
		for ; len(queue) > 0 && queue[0].At == m.Agreed.Match().Now(); queue = queue[1:] {
			m.Agreed.Seat(side).Apply(queue[0].command(), &m.agreedEvents[side])
		}
		m.queues[side] = queue
	}
	m.Agreed.Advance(1, &m.agreedEvents)
}

// takeAttacks gives our game the friend's attacks that have become known. That is a command of ours, so both computers have its time.
func (m *Match) takeAttacks(out *fall.Events) {
	if agreed := m.Agreed.Match(); agreed.Round() == m.round {
		taken := 0
		for _, k := range m.queues[own] {
			if k.Op == fall.OpReceive {
				taken++
			}
		}
		for ; m.takesKeys() && agreed.Flying(own, taken) > 0; taken++ {
			m.Apply(fall.Receive(agreed.Flying(own, taken)), out)
		}
	}
}

// news returns what the friend has yet to be told.
func (m *Match) news() (plays []play) {
	now := m.clocks[own]
	if len(m.unsent) == 0 && (now == m.sentAt || now-m.sentAt < sendEvery && !m.IsOver() && m.HeldFor == 0) {
		return nil
	}
	lead := now - m.clocks[rival]
	for ; len(m.unsent) > keysAMessage; m.unsent = m.unsent[keysAMessage:] {
		plays = append(plays, play{Time: m.unsent[keysAMessage].At, Lead: lead, Keys: slices.Clone(m.unsent[:keysAMessage])})
	}
	plays = append(plays, play{Time: now, Lead: lead, Keys: m.unsent})
	m.unsent, m.sentAt = nil, now
	return plays
}

// take checks what the friend has done, and queues it for the agreed match.
func (m *Match) take(p *play) error {
	if m.IsOver() {
		return nil
	}
	earlier := m.clocks[rival]
	inOrder := slices.IsSortedFunc(p.Keys, func(a, b key) int { return cmp.Compare(a.At, b.At) })
	switch {
	case p.Time > m.sentAt+mostLead:
		return ErrTooFast
	case p.Time < earlier || !inOrder || len(p.Keys) > 0 && (p.Keys[0].At < earlier || p.Keys[len(p.Keys)-1].At > p.Time):
		return fmt.Errorf("%w: its times are out of order", ErrGarbled)
	case len(p.Keys) > 0 && len(m.queues[rival]) > 0 && p.Keys[0].At < m.queues[rival][len(m.queues[rival])-1].At:
		return fmt.Errorf("%w: its keys are out of order", ErrGarbled)
	}
	m.keysSpent = max(m.keysSpent-keysASecond*int(p.Time-earlier), 0) + int(game.Second)*len(p.Keys)
	if m.keysSpent > mostKeys*int(game.Second) {
		return ErrFlood
	}
	for i := range p.Keys {
		if err := p.Keys[i].check(); err != nil {
			return err
		}
	}
	m.queues[rival], m.clocks[rival] = append(m.queues[rival], p.Keys...), p.Time
	m.noteLead(min(max(p.Lead, -mostLead), mostLead))
	return nil
}

// noteLead follows the two leads smoothly. Their sum is the round trip, and half their difference is how far our clock is ahead.
func (m *Match) noteLead(theirs game.Millis) {
	const smoothing = 8
	ours := m.clocks[own] - m.clocks[rival]
	m.roundTrip += (max(ours+theirs, 0) - m.roundTrip) / smoothing
	m.skew += ((ours-theirs)/2 - m.skew) / smoothing
}

// HoldLeft returns for how much longer the match may be held.
func (m *Match) HoldLeft() game.Millis {
	return min(Patience-m.HeldFor, holdAllowance+m.clocks[own]/holdShare-m.heldInAll)
}

// trouble returns why the match cannot go on, if it cannot.
func (m *Match) trouble() error {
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
