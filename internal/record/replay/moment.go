package replay

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
)

// Moment is a falling-block game or a match at some point of its replay.
type Moment struct {
	Game  fall.Game // in a match, that of the timeline's side
	Taps  Taps
	Match versus.Match

	inMatch bool
	side    versus.Side
	head    head
}

// pressShown is how long a tap counts as a pressed key, for the eye to catch.
const pressShown game.Millis = 90

// Taps is, for each button, a little after its latest press.
type Taps [fall.ButtonCount]game.Millis

// Note takes in a command and its time.
func (t *Taps) Note(c *fall.Command, at game.Millis) {
	if c.Op == fall.OpPress {
		t[c.Button] = at + pressShown
	}
}

// Down reports whether a game's button is held, or was tapped just now.
func (t *Taps) Down(g *fall.Game, b fall.Button) bool { return g.IsHeld(b) || g.Stats().Time < t[b] }

func (r *Replay) firstMoment() Moment {
	m := Moment{Game: fall.New(r.setup), inMatch: r.IsMatch()}
	if m.inMatch {
		m.Match = versus.New(r.matchSetup())
	}
	return m
}

// Now returns the time on the replay's clock.
func (m *Moment) Now() game.Millis {
	if m.inMatch {
		return m.Match.Now()
	}
	return m.Game.Stats().Time
}

func (m *Moment) sum() uint32 {
	if m.inMatch {
		return matchSum(&m.Match)
	}
	return fallingSum(&m.Game)
}

func (m *Moment) result() Result {
	if m.inMatch {
		return matchResult(&m.Match, m.side)
	}
	return resultOf(&m.Game)
}

// step takes the tape's next step if that is due, or else lets up to stride of
// time pass. It does not move once all up to the given time has happened. It
// replaces the events in out.
func (m *Moment) step(tape []byte, until, stride game.Millis, out *versus.Events) (taken step, moved bool) {
	out[versus.First], out[versus.Second] = out[versus.First][:0], out[versus.Second][:0]
	now := m.Now()
	if ahead := m.head; ahead.offset < len(tape) {
		// Decode has read every step.
		s, _ := ahead.next(tape)
		if s.at <= now {
			m.head = ahead
			m.apply(&s, &out[m.head.side])
			return s, true
		}
		until = min(until, s.at)
	}
	if m.inMatch {
		m.Match.Advance(min(until-now, stride), out)
		m.Game = *m.Match.Game(m.side)
	} else {
		m.Game.Advance(min(until-now, stride), &out[versus.First])
	}
	return step{}, m.Now() > now
}

func (m *Moment) apply(s *step, out *fall.Events) {
	switch {
	case s.code == codeCheck || s.code == codeOtherSide:
	case s.code == codeForfeit:
		m.Match.Forfeit(m.head.side)
	case m.inMatch && s.command.Op == fall.OpTakeOver:
		m.Match.TakeOver()
		m.Game = *m.Match.Game(m.side)
	case m.inMatch:
		m.Match.Apply(m.head.side, s.command, out)
		m.Game = *m.Match.Game(m.side)
	default:
		m.Game.Apply(s.command, out)
		m.Taps.Note(&s.command, s.at)
	}
}
