package screen

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/store"
	"blockfall/render"
)

// falling is a falling-block game in any of its phases.
type falling struct {
	hud
	breaks
	routes gameRoutes

	recorder *replay.Recorder
	begun    bool // it has something to keep; until then, an earlier save stays
	events   fall.Events
	locks    []game.Millis // when each piece locked
	ending   ending
	review   *reviewJob                    // from the moment that it ends
	vet      func(fall.Events) fall.Events // if set, it may take a placement back
}

// newFalling goes on from a recorder, whose earlier locks it is told of.
func newFalling(recorder *replay.Recorder, locks fall.Events, h hud, routes gameRoutes) *falling {
	f := &falling{hud: h, routes: routes, recorder: recorder}
	f.breaks = breaks{restart: restartKey{keys: h.keys, words: h.words}, timed: f.mode().Timed, setPaused: recorder.SetPaused, hear: f.effects.hear, save: h.board.save}
	f.snapshot = func() *replay.Replay {
		if !f.begun || f.game.Phase() == game.Over {
			return nil
		}
		return recorder.Replay(f.label)
	}
	f.game = recorder.Game()
	for _, e := range locks {
		f.note(e)
		f.locks = append(f.locks, e.Time)
	}
	f.cues = nil
	f.routes.restart = func() {
		h.board.abandon(f.inProgress())
		routes.restart()
	}
	if f.label.Choice.ID == mode.Zen {
		// A game with no end shows its figures when the player stops.
		f.routes.leave, f.routes.leaveLabel = f.finish, &f.words.Play.Finish
	}
	f.pause = newPauseMenu(barOver(f.well()), f.keys, f.words, f.resume, f.routes)
	f.resume()
	return f
}

// finish stops a game that has not ended by its rules.
func (f *falling) finish() {
	f.end()
	f.routes.result(f.summary())
}

func (f *falling) update(in *input.Frame) {
	over := f.game.Phase() == game.Over
	switch {
	case over && !f.afterglow(in):
	case f.restart.wanted(in, f.live(), f.muchToLose()):
		f.routes.restart()
	case over:
		f.linger(in)
	case f.game.Phase() == game.Playing:
		f.play(in)
	default:
		f.standBy(in)
	}
	f.hint.update(f.game)
}

// afterglow lets the last effects run out, and reports whether keys count yet.
func (f *falling) afterglow(in *input.Frame) bool {
	f.sinceEnd += in.Elapsed
	return f.ending.update(in)
}

func (f *falling) muchToLose() bool {
	return f.game.Phase() != game.Over && f.game.Stats().Time >= longGame
}

// live reports whether the keys belong to the game rather than to a menu.
func (f *falling) live() bool { return f.game.Phase() == game.Playing || f.countdown.running() }

// standBy is a frame of the pause menu or the countdown.
func (f *falling) standBy(in *input.Frame) {
	f.wait(in, &f.keys.Bindings, f.muchToLose())
	// If play has just begun, it must not get even a frame of stale keys or settings.
	f.events = f.events[:0]
	matchHeld(f.recorder, in, &f.keys.Bindings, &f.events)
	f.matchHandling()
	f.noteEvents()
}

func (f *falling) matchHandling() {
	matchHandling(f.recorder, f.board.store.Settings().Handling, &f.events)
}

// play lets the frame's time pass before its keys act, so that a key shows in
// the very frame that saw it.
func (f *falling) play(in *input.Frame) {
	f.events = f.events[:0]
	f.recorder.Advance(in.Elapsed, &f.events)
	steer(f.recorder, in, &f.keys.Bindings, &f.events)
	f.noteEvents()
	if f.offersHints() && f.keys.Pressed(in, input.Hint) {
		f.askForHint()
	}
	f.played(in, &f.keys.Bindings, in.Elapsed)
	if f.recorder.Full() && f.game.Phase() != game.Over {
		f.finish()
	}
}

func (f *falling) askForHint() {
	f.hint.ask(f.game, f.mode().Aim)
	if f.label.Choice.ID == mode.Zen && f.label.Unranked == "" {
		f.label.Unranked = replay.Assisted
	}
}

func (f *falling) noteEvents() {
	if f.vet != nil {
		f.events = f.vet(f.events)
	}
	for _, e := range f.events {
		f.note(e)
		switch e.Kind {
		case fall.Locked:
			f.locks, f.begun = append(f.locks, e.Time), true
		case fall.Ended:
			f.end()
		default:
		}
	}
}

// unfinished reports whether a race ended short of its goal.
func (f *falling) unfinished() bool {
	return f.mode().Ranking == mode.ByTime && (f.game.ToppedOut() || f.game.Phase() != game.Over)
}

func (f *falling) end() {
	s, ranking := f.game.Stats(), f.mode().Ranking
	rank := store.Rank{ID: f.label.ID, Score: s.Score, Lines: s.Lines, Time: s.Time, Pace: paceOf(f.locks, s.Time)}
	if ranking == mode.ByTime {
		rank.Splits = f.race.splits
	}
	bar := barOver(f.well())
	field := render.Rect{X: bar.X + 12, Y: bar.Bottom() + 36, W: bar.W - 24, H: 42}
	f.ending = newEnding(f.board, f.board.enter(rank, ranking != mode.Unranked && !f.unfinished() && f.label.Unranked == ""), field)
	f.effects.hear(f.ending.cue(!f.game.ToppedOut()))
	played := f.recorder.Replay(f.label)
	if f.review = f.routes.review(played); f.begun {
		f.board.store.Archive(played)
	}
}

func (f *falling) needs() Needs {
	n := Needs{Sleep: still, Live: f.live(), Music: f.game.Phase() == game.Playing, Pace: paceOfPlay(f.game)}
	switch {
	case f.countdown.running():
		n.Sleep = min(f.countdown.untilBeat(), longestDoze)
	case f.game.Phase() == game.Playing:
		n.Sleep = untilChange(*f.game)
		if f.inMotion() {
			n.Sleep = min(n.Sleep, ticking)
		}
	case f.game.Phase() == game.Over:
		n = f.ending.needs()
	}
	if f.game.Phase() != game.Paused && f.running(f.now()) || f.restart.prompting() || f.hint.search.running() {
		n.Sleep = min(n.Sleep, ticking)
	}
	return n
}

// inMotion reports whether something on the screen changes all the time.
func (f *falling) inMotion() bool {
	clearing, _ := f.game.Clearing()
	_, locking := f.game.LockLeft()
	return f.mode().Timed || clearing != 0 || locking || f.callout.fading(f.game.Stats().Time)
}

func (f *falling) draw(c *render.Canvas) {
	f.drawGame(c, !f.live())
	f.drawOverlay(c)
}

func (f *falling) drawOverlay(c *render.Canvas) {
	if f.drawBreak(c, f.game.Phase(), f.well()); f.game.Phase() == game.Over {
		f.drawEnding(c)
	}
	f.restart.draw(c, render.Rect{X: 120, Y: 380, W: 180, H: 44})
}

// reopen readies a saved game.
func (f *falling) reopen() {
	f.begin()
	f.suspend()
}

// begin makes it worth saving before its next piece is placed.
func (f *falling) begin() { f.begun = true }

func (f *falling) retranslate() {
	f.retitle()
	f.pause.retranslate()
}
