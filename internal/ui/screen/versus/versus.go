// Package versus is Versus: two boards, and a seat at each.
package versus

import (
	"context"
	"fmt"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/ai/rival"
	"blockfall/internal/data/session"
	"blockfall/internal/match/arena"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
)

// Screen is a match in any of its phases.
type Screen struct {
	env     *screen.Env
	session *session.Session
	flow    *play.Flow
	arena   *arena.Arena // nil in a remote match
	seats   [versus.Sides]seat
	boards  [versus.Sides]play.Steerable // that the seats steer
	local   versus.Side                  // the side that hints and the result are for

	view      board.Match
	hint      play.Hint
	focus     int // among the buttons of the ending
	knowsKeys bool
	shared    input.Keymap // the keys that are nobody's own, such as pause
	events    versus.Events
}

// New returns the screen of a session. If a seat cannot be filled it says why, and returns false.
func New(env *screen.Env, s *session.Session) (*Screen, bool) {
	seats, err := seatsFor(env, s)
	if err != nil {
		leaveWithoutOpponent(env, err)
		return nil, false
	}
	m := newScreen(env, s, seats)
	m.arena = arena.New(s.Match, arena.Seats{seats[versus.First], seats[versus.Second]})
	if seats[versus.First].Keys() == nil && seats[versus.Second].Keys() != nil {
		m.local = versus.Second
	}
	m.view.Local = m.local
	if m.twoPeople() || seats[m.local].Keys() == nil {
		m.view.Local = versus.Nobody
	}
	m.flow = play.NewFlow(env, s, m)
	m.flow.Keys = &m.shared
	m.followSeats(0)
	return m, true
}

func newScreen(env *screen.Env, s *session.Session, seats [versus.Sides]seat) *Screen {
	return &Screen{
		env: env, session: s, seats: seats, knowsKeys: env.Profile.KnowsKeys(s.Label.Spec.Rules),
		boards: [...]play.Steerable{s.Match.Seat(versus.First), s.Match.Seat(versus.Second)},
		view:   board.Match{Kit: env.Kit, State: s.Match.Match(), Label: s.Label},
	}
}

func (m *Screen) twoPeople() bool { return m.session.Label.Spec.Opponent == mode.Friend }

// Phase returns where the match stands.
func (m *Screen) Phase() game.Phase { return m.session.Match.Match().Phase() }

// SetPaused pauses or resumes the match.
func (m *Screen) SetPaused(paused bool) { m.arena.SetPaused(paused) }

// Play plays a frame.
func (m *Screen) Play(in *input.Frame) {
	decided := m.view.Decided()
	before, after := stages(m.arena.Match().Wait() == 0)
	m.steer(in, before)
	m.noteEvents(decided)
	m.arena.Run(context.Background(), in.Elapsed, &m.events)
	m.steer(in, after)
	m.noteEvents(decided)
	if m.arena.Full() {
		m.arena.Forfeit(m.local)
	}
	if m.flow.Over() {
		m.flow.End(play.KeysWait)
	}
}

// cueFor returns the sound for the end of a round.
func cueFor(won, endsMatch bool) sound.Kind {
	switch {
	case !won:
		return sound.GameOver
	case endsMatch:
		return sound.Win
	default:
		return sound.Finish
	}
}

// Sync follows the keys and the settings.
func (m *Screen) Sync(in *input.Frame) {
	m.steer(in, standing)
	m.noteEvents(m.view.Decided())
}

func (m *Screen) steer(in *input.Frame, when stage) {
	at, _ := m.places()
	m.seats[versus.First].PlaceMouse(at.Fields[versus.First].Well, at.Fields[versus.First].Hold)
	for side, s := range m.seats {
		s.Steer(in, m.boards[side], when, &m.events[side])
	}
}

// noteEvents takes in what happened on both sides, and sounds the end of a round that was not decided before.
func (m *Screen) noteEvents(wasDecided bool) {
	for side := range versus.Sides {
		events, isPerson := m.events[side], m.seats[side].Keys() != nil
		m.view.Note(side, events)
		// The opponent's keys would drown the player's own.
		if isPerson || side == m.local {
			m.env.Cues.PlayEvents(events)
		}
		if (isPerson || m.view.State.IsRemote()) && slices.ContainsFunc(events, fall.Event.IsLock) {
			m.session.NoteMove()
		}
		m.events[side] = events[:0]
	}
	if !wasDecided && m.view.Decided() {
		m.env.Cues.Play(cueFor(m.view.State.Winner() == m.local || m.twoPeople(), m.flow.Over()))
	}
}

// MuchToLose reports a long match. With two people at the keys, a stray one is likely from the start.
func (m *Screen) MuchToLose() bool { return m.arena.Match().Now() >= play.LongGame || m.twoPeople() }

// Restart gives the match up for another.
func (m *Screen) Restart() { m.env.Go(screen.Play{Start: m.session.Restart()}) }

// Leave goes to the menu.
func (m *Screen) Leave() { m.env.Go(screen.After(m.session)) }

// Places puts the menu between the wells.
func (m *Screen) Places() play.Places {
	at, _ := m.places()
	return play.Places{Menu: at.Middle, Button: m.env.Page.Corner()}
}

// Update runs a frame.
func (m *Screen) Update(in *input.Frame) {
	ok := m.followSeats(in.Elapsed)
	if !ok {
		return
	}
	m.flow.Update(in)
	m.view.SinceEnd = m.flow.Ending.Since
	m.view.Advice[m.local] = m.hint.Update(m.arena.Match().Game(m.local))
}

// followSeats takes up the seats' names and keys, and holds the countdown until both
// are ready. It reports whether the match is still on.
func (m *Screen) followSeats(elapsed game.Millis) bool {
	m.shared.Adopt(m.env.Keys)
	if m.twoPeople() {
		m.shared.Bindings = m.env.Keys.Without(m.env.Settings.Seats)
	}
	for side, s := range m.seats {
		ready, err := s.Ready()
		if err != nil {
			leaveWithoutOpponent(m.env, err)
			return false
		}
		m.view.Names[side] = s.Name()
		if !ready && m.flow.Countdown.Running() {
			m.flow.Countdown.Left += elapsed
		}
	}
	return true
}

// Commands lists what can be asked for in the match's phase.
func (m *Screen) Commands(t *widget.Table) {
	w := m.env.Words
	m.flow.Commands(t)
	takeOverHint := ""
	switch {
	case m.flow.Over():
		m.endCommands(t)
	case m.flow.Running():
		takeOverHint = w.Hints.TakeOver
		m.legendHints(t)
		m.flow.PauseCommand(t, w.Hints.Pause)
		t.Key(widget.When(t.In.Nav(input.Help) && t.In.LastUsed == input.Keyboard), "", func() { m.knowsKeys = !m.knowsKeys })
		if m.session.Policy().Hints {
			t.Add(widget.Command{Key: t.Bound(input.Hint), Hint: w.Hints.Hint, Off: m.Phase() != game.Playing}, m.askForHint)
		}
	}
	if m.session.Label.Unranked == replay.ByBot {
		t.Key(t.Nav(input.TakeOver), takeOverHint, func() { m.env.Go(screen.TakeOver{Game: m.session.Replay()}) })
	}
}

// endCommands offers the next match, which is against a stronger rival if one is suggested, and the result.
func (m *Screen) endCommands(t *widget.Table) {
	w, next := m.env.Words, m.session.Again()
	label := w.Result.Again
	if fair, rated := m.session.NextRival(); rated && fair.Rating > rival.Of(rival.Number(next.Spec.Strength)).Rating {
		next.Spec = next.Spec.Against(mode.Bot, int(fair.Number))
		label = fmt.Sprintf(w.Versus.Try, m.env.RivalName(fair.Number))
	}
	t.Choose(&m.focus, t.Keys.NavLabel(input.Up, input.Down))
	column := m.endButtons(2)
	waiting := m.flow.Ending.Waiting()
	t.Add(widget.Command{Label: label, Area: column.Next(), Off: waiting}, func() { m.env.Go(screen.Play{Start: next}) })
	t.Add(widget.Command{Key: t.Nav(input.Back), Hint: w.Hints.Result, Label: w.Versus.Result, Area: column.Next(), Off: waiting}, m.showResult)
}

func (m *Screen) askForHint() {
	m.hint.Ask(m.arena.Match().Game(m.local), m.arena.Match().Game(m.local.Other()), m.session.Label.Spec.Aim)
}

func (m *Screen) showResult() {
	m.env.Go(screen.MatchResult{Session: m.session, Names: m.view.Names, Local: m.local, Failure: m.arena.Failure})
}

// Needs ticks while the match runs.
func (m *Screen) Needs() screen.Needs {
	n := m.flow.Needs()
	n.Scene = m.view.Scene()
	hushed := n.Music.Hushed
	n.Music = play.MusicOf(m.view.Label.Spec, m.boards[m.local].Game())
	n.Music.Hushed = hushed
	if m.flow.Running() {
		n.Sleep = screen.Ticking
	}
	return n
}

// Close empties the seats.
func (m *Screen) Close() {
	for _, s := range m.seats {
		s.Close()
	}
}
