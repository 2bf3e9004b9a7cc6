// Package versus is a match: rounds of two falling-block games on one clock, with
// garbage passing between them. Like a game, a match is a deterministic value.
package versus

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// Side is one of the two players.
type Side uint8

// The sides. Nobody wins a round in which both top out in one millisecond.
const (
	First Side = iota
	Second
	Nobody
)

// Sides is how many players there are.
const Sides = Nobody

// Other returns the opponent.
func (s Side) Other() Side { return s ^ 1 }

// Between two rounds the boards stand for a while, and then new ones count down.
const (
	Aftermath game.Millis = 1800
	Countdown game.Millis = 1500
)

// Setup is the terms of a match.
type Setup struct {
	Rules    fall.Rules
	Handling [Sides]fall.Handling
	Seed     uint64
	Wins     int // rounds to win
	Handicap Handicap
	// Remote is the rule for two computers, by which an attack is on its way for a time.
	Remote bool
}

// Events holds each side's events, with the match's time. A nil *Events discards them.
type Events [Sides]fall.Events

func (e *Events) of(s Side) *fall.Events {
	if e == nil {
		return nil
	}
	return &e[s]
}

// Match is a match in progress.
type Match struct {
	setup Setup
	phase game.Phase
	now   game.Millis
	games [Sides]fall.Game

	round     int
	wait      game.Millis // until the next round is played
	wins      [Sides]int
	winner    Side // of the latest round, or of the match once that is over
	forfeited bool
	delivered [Sides]int        // of the rows that each side has sent in this round
	flights   [Sides]flights    // in a remote match
	earlier   [Sides]fall.Stats // summed over the rounds before this one
}

// New starts a match, with its first round in play.
func New(s Setup) Match {
	m := Match{setup: s, winner: Nobody}
	m.newGames(s.Seed)
	return m
}

func (m *Match) newGames(seed uint64) {
	for s := range Sides {
		m.games[s] = fall.New(fall.Setup{Rules: m.setup.Rules, Handling: m.setup.Handling[s], Seed: seed})
	}
	m.delivered, m.flights = [Sides]int{}, [Sides]flights{}
}

// Advance lets time pass.
func (m *Match) Advance(d game.Millis, out *Events) {
	for ; d > 0 && m.phase == game.Playing; d-- {
		m.now++
		switch {
		case m.wait > 0:
			m.tickBetweenRounds()
		case m.games[First].ToppedOut() || m.games[Second].ToppedOut():
			m.endRound()
		default:
			m.tick(out)
		}
	}
}

// tick runs a millisecond of both games. It delivers the attacks of the last one first,
// so that neither side gains by having its commands applied before the other's.
func (m *Match) tick(out *Events) {
	for s := range Sides {
		m.deliver(s)
		m.landOverdue(s.Other())
	}
	for s := range Sides {
		from := lengthOf(out.of(s))
		m.games[s].Advance(1, out.of(s))
		m.setEventTimes(out.of(s), from)
	}
}

// deliver hands a side's new attacks to the other. A scripted game ignores them, since its script has its garbage.
func (m *Match) deliver(from Side) {
	for {
		rows := m.games[from].NextAttack(m.delivered[from])
		if rows == 0 {
			return
		}
		if arriving := m.setup.Handicap.arriving(from, rows, m.delivered[from]); m.setup.Remote {
			m.launch(from.Other(), arriving)
		} else {
			m.games[from.Other()].Apply(fall.Receive(arriving), nil)
		}
		m.delivered[from] += rows
	}
}

// setEventTimes gives the newest events the match's time.
func (m *Match) setEventTimes(out *fall.Events, from int) {
	for i := from; i < lengthOf(out); i++ {
		(*out)[i].Time = m.now
	}
}

func lengthOf(out *fall.Events) int {
	if out == nil {
		return 0
	}
	return len(*out)
}

func (m *Match) endRound() {
	m.winner = Nobody
	m.wait = Aftermath + Countdown
	for s := range Sides {
		m.games[s].SetPaused(true)
		if !m.games[s].ToppedOut() {
			m.winner = s
			m.wins[s]++
			if m.wins[s] == m.setup.Wins {
				m.phase = game.Over
				m.wait = 0
			}
		}
	}
}

// roundStreams keeps the seeds of later rounds apart from pieces and holes.
const roundStreams = 1 << 16

// tickBetweenRounds runs a millisecond of the wait, and sets up the next round at its countdown.
func (m *Match) tickBetweenRounds() {
	m.wait--
	if m.wait == Countdown {
		m.round++
		for s := range Sides {
			m.earlier[s] = m.Totals(s)
			m.setup.Handling[s] = m.games[s].Handling()
		}
		rng := game.NewRand(m.setup.Seed, roundStreams+uint64(m.round))
		m.newGames(uint64(rng.Below(1 << 30)))
	}
	for s := range Sides {
		m.games[s].SetPaused(m.wait > 0)
	}
}

// Live reports whether a side's commands count now.
func (m *Match) Live(s Side) bool {
	return m.phase == game.Playing && m.games[s].Phase() == game.Playing
}

// Apply carries out one side's command, if that side is Live.
func (m *Match) Apply(s Side, c fall.Command, out *fall.Events) {
	switch {
	case !m.Live(s):
	case c.Op != fall.OpReceive || !m.setup.Remote:
		from := lengthOf(out)
		m.games[s].Apply(c, out)
		m.setEventTimes(out, from)
	case c.Amount > 0 && c.Amount == m.Flying(s, 0):
		// A side takes only what was sent to it.
		m.land(s)
	}
}

// TakeOver ends the script of a match that was played elsewhere, or the rule of a remote one,
// for both sides and all later rounds.
func (m *Match) TakeOver() {
	m.setup.Rules.Scripted, m.setup.Remote = false, false
	for s := range Sides {
		g := &m.games[s]
		paused := g.Phase() == game.Paused
		g.SetPaused(false)
		g.Apply(fall.TakeOver(), nil)
		g.SetPaused(paused)
		m.delivered[s] = g.Stats().Sent
	}
}

// Forfeit ends the match, and gives it to the other side.
func (m *Match) Forfeit(s Side) {
	if m.phase != game.Over {
		m.phase = game.Over
		m.winner = s.Other()
		m.forfeited = true
		m.wait = 0
	}
}

// SetPaused pauses or resumes.
func (m *Match) SetPaused(paused bool) { m.phase = m.phase.WithPause(paused) }

// Phase returns where the match stands.
func (m *Match) Phase() game.Phase { return m.phase }

// Now returns the time since the match began, between rounds too.
func (m *Match) Now() game.Millis { return m.now }

// Game returns a side's game in this round, for reading.
func (m *Match) Game(s Side) *fall.Game { return &m.games[s] }

// Round counts from 0.
func (m *Match) Round() int { return m.round }

// Wait returns the time until the next round is played, or 0 during one.
func (m *Match) Wait() game.Millis { return m.wait }

// Goal returns how many rounds win the match.
func (m *Match) Goal() int { return m.setup.Wins }

// Wins returns the rounds that each side has won.
func (m *Match) Wins() [Sides]int { return m.wins }

// Winner returns who won the latest round or, once it is over, the match.
func (m *Match) Winner() Side { return m.winner }

// Forfeited reports whether the loser gave the match up.
func (m *Match) Forfeited() bool { return m.forfeited }

// Totals returns a side's figures over all rounds.
func (m *Match) Totals(s Side) fall.Stats {
	a, b := m.earlier[s], m.games[s].Stats()
	return fall.Stats{
		Time: a.Time + b.Time, Score: a.Score + b.Score, Lines: a.Lines + b.Lines, Pieces: a.Pieces + b.Pieces,
		Attack: a.Attack + b.Attack, Sent: a.Sent + b.Sent, Fours: a.Fours + b.Fours, Spins: a.Spins + b.Spins,
		Presses: a.Presses + b.Presses, Dug: a.Dug + b.Dug, PerfectClears: a.PerfectClears + b.PerfectClears,
		Judged: a.Judged + b.Judged, Faults: a.Faults + b.Faults, LongestCombo: max(a.LongestCombo, b.LongestCombo),
		Holds: a.Holds + b.Holds, Beaten: a.Beaten + b.Beaten, Hits: a.Hits + b.Hits,
	}
}
