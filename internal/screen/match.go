package screen

import (
	"cmp"
	"context"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/arena"
	"blockfall/internal/bot"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/sound"
	"blockfall/internal/tbp"
	"blockfall/internal/ui"
	"blockfall/internal/versus"
	"blockfall/render"
)

var (
	matchMiddle = render.Rect{X: 374, Y: 160, W: 260, H: 520}
	matchOnward = render.Rect{X: 384, Y: 640, W: 240, H: 40}
)

type matchRoutes struct {
	gameRoutes
	finish   func(*match)
	failed   func(error) // a program never got ready
	takeOver func(*replay.Replay)
}

// match is a game of Versus in any of its phases.
type match struct {
	boards
	breaks
	board   scoreboard
	keys    *input.Keymap
	label   replay.Label
	routes  matchRoutes
	arena   *arena.Arena
	program *tbp.Program // the opponent, if that is one

	shared  input.Keymap // the keys that are nobody's own, such as pause
	seats   [versus.Sides]replay.Seat
	own     input.Frame // one of two people's view of a frame, and their keys
	ownKeys input.Bindings
	labels  input.Keymap // for naming one side's keys
	pads    [versus.Sides]bool
	events  versus.Events
	begun   bool
	ending  ending
	review  *reviewJob
}

func newMatch(a *arena.Arena, label replay.Label, board scoreboard, keys *input.Keymap, routes matchRoutes) *match {
	m := &match{
		boards: boards{store: board.store, words: board.words, match: a.Match(), names: namesOf(label, board.words)},
		board:  board, keys: keys, label: label, routes: routes, arena: a, shared: *keys,
	}
	m.seats = [...]replay.Seat{a.Seat(versus.First), a.Seat(versus.Second)}
	m.routes.restart = func() {
		board.abandon(m.inProgress())
		routes.restart()
	}
	m.remark = m.words.Unranked[string(label.Unranked)]
	if label.Unranked == replay.ByBot {
		m.routes.leaveLabel = &m.words.Result.Menu
	}
	m.breaks = breaks{restart: restartKey{keys: &m.shared, words: m.words}, timed: true, setPaused: a.SetPaused, hear: m.effects[versus.First].hear, save: board.save}
	m.snapshot = func() *replay.Replay {
		if !m.worthKeeping() || m.match.Phase() == game.Over {
			return nil
		}
		return a.Replay(label)
	}
	m.pause = newPauseMenu(barOver(matchMiddle), &m.shared, m.words, m.resume, m.routes.gameRoutes)
	m.resume()
	return m
}

func (m *match) worthKeeping() bool { return m.begun && m.label.Unranked != replay.ByBot }

func (m *match) twoPeople() bool { return m.label.Choice.Form().Name == mode.FriendVariant }

func (m *match) live() bool { return m.match.Phase() == game.Playing || m.countdown.running() }

func (m *match) update(in *input.Frame) {
	if m.shared.Adopt(m.keys); m.twoPeople() {
		m.shared.Bindings = m.keys.Without(m.store.Settings().Seats)
	}
	if m.program != nil && !m.awaitProgram(in) {
		return
	}
	defer m.hint.update(m.match.Game(versus.First))
	over := m.match.Phase() == game.Over
	if over {
		m.sinceEnd = calloutTime
	}
	// With two people at the keys, a stray one is likely from the start.
	muchToLose := !over && (m.match.Now() >= longGame || m.twoPeople())
	switch {
	case over && !m.ending.update(in):
	case m.restart.wanted(in, m.live(), muchToLose):
		m.routes.restart()
	case m.label.Unranked == replay.ByBot && in.Nav(input.TakeOver):
		m.routes.takeOver(m.arena.Replay(m.label))
	case over && (in.Nav(input.Confirm) || in.Nav(input.Back) || ui.Clicked(in, matchOnward)):
		m.routes.finish(m)
	case m.match.Phase() == game.Playing:
		m.play(in)
	case !over:
		m.wait(in, &m.shared.Bindings, muchToLose)
		m.steer(in, matchHeld)
	}
}

// awaitProgram holds the countdown until the opponent is ready, and reports whether
// the match is still on.
func (m *match) awaitProgram(in *input.Frame) bool {
	ready, err := m.program.Ready()
	if err != nil {
		m.routes.failed(err)
		return false
	}
	if m.names[versus.Second] = cmp.Or(m.program.Name(), m.names[versus.Second]); !ready && m.countdown.running() {
		m.countdown.left += in.Elapsed
	}
	return true
}

func (m *match) offersHints() bool { return m.label.Unranked == replay.TakenOver && !m.twoPeople() }

func (m *match) play(in *input.Frame) {
	waited, decided, late := m.match.Wait() > 0, m.decided(), bot.GoOn
	if m.label.Unranked == replay.ByBot && m.program == nil {
		late = bot.Stand
	}
	m.arena.Run(context.Background(), in.Elapsed, late, &m.events)
	if m.offersHints() && m.keys.Pressed(in, input.Hint) {
		m.hint.ask(m.match.Game(versus.First), mode.ForAttack)
	}
	// A key pressed in the last frame of a countdown was not meant for the new piece.
	if waited {
		m.steer(in, matchHeld)
	} else {
		m.steer(in, steer)
	}
	if !decided && m.decided() {
		m.hear(m.ending.cue(m.match.Winner() == versus.First || m.twoPeople()))
	}
	if m.arena.Full() {
		m.arena.Forfeit(versus.First)
	}
	if m.match.Phase() == game.Over {
		m.end()
	} else {
		m.played(in, &m.shared.Bindings, in.Elapsed)
	}
}

// steer gives each person's controls to their side.
func (m *match) steer(in *input.Frame, by func(steerable, *input.Frame, *input.Bindings, *fall.Events)) {
	settings := m.store.Settings()
	for s := range versus.Sides {
		if seat, out := &m.seats[s], &m.events[s]; !m.arena.Piloted(s) {
			matchHandling(seat, settings.Handlings()[s], out)
			if m.twoPeople() {
				m.own, m.ownKeys = in.Seat(int(s)), settings.Seats[s]
				by(seat, &m.own, &m.ownKeys, out)
			} else {
				by(seat, in, &m.keys.Bindings, out)
			}
		}
		for _, e := range m.events[s] {
			m.note(s, e)
			m.begun = m.begun || e.Kind == fall.Locked && !m.arena.Piloted(s)
		}
		m.events[s], m.pads[s] = m.events[s][:0], in.HasPad(int(s))
	}
}

func (m *match) end() {
	if strength := m.label.Choice.Form().Strength; strength > 0 && m.label.Unranked == "" {
		m.store.CountMatch(strength, m.match.Winner() == versus.First)
	}
	played := m.arena.Replay(m.label)
	if m.review = m.routes.review(played); m.worthKeeping() {
		m.store.Archive(played)
	}
}

// heard leaves out a bot's keys, which would drown the player's own.
func (m *match) heard(cues []sound.Cue) []sound.Cue {
	cues = m.effects[versus.First].heard(cues)
	if all := m.effects[versus.Second].heard(cues); m.twoPeople() {
		return all
	}
	return cues
}

func (m *match) retranslate() {
	m.names, m.remark = namesOf(m.label, m.words), m.words.Unranked[string(m.label.Unranked)]
	m.pause.retranslate()
}

func (m *match) needs() Needs {
	switch {
	case m.match.Phase() == game.Over:
		return m.ending.needs()
	case m.live() || m.restart.prompting():
		first := m.match.Game(versus.First)
		return Needs{Sleep: ticking, Live: m.live(), Music: m.match.Phase() == game.Playing, Pace: paceOfPlay(first)}
	default:
		return Needs{Sleep: still}
	}
}

// reopen readies a saved match.
func (m *match) reopen() {
	m.begin()
	m.suspend()
}

// begin makes it worth saving before its next piece is placed.
func (m *match) begin() { m.begun = true }
