package screen

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/mode"
	"blockfall/internal/store"
	"blockfall/internal/words"
	"blockfall/render"
)

// longGame is when a game becomes too much to lose to a stray key.
const longGame = game.Minute

// Modern pieces appear above the well, so it stands lower.
var (
	classicWell = render.Rect{X: 330, Y: 60, W: 300, H: 600}
	modernWell  = render.Rect{X: 330, Y: 88, W: 300, H: 600}
)

// falling is a falling-block game in any of its phases.
type falling struct {
	board  scoreboard
	keys   *input.Keymap
	words  *words.Words
	routes gameRoutes

	game      fall.Game
	events    fall.Events
	locks     []game.Millis // when each piece locked
	race      race
	callout   callout
	countdown countdown
	pause     pauseMenu
	restart   restartKey
	ending    ending
}

func newFalling(setup fall.Setup, board scoreboard, keys *input.Keymap, w *words.Words, routes gameRoutes) *falling {
	f := &falling{
		board: board, keys: keys, words: w, routes: routes,
		game: fall.New(setup), restart: restartKey{keys: keys, words: w},
	}
	if best, ok := board.best(); ok {
		f.race.best = best.Splits
	}
	if f.mode().Ranking == mode.Unranked {
		// A game with no end shows its figures when the player stops.
		routes.leave.Label, routes.leave.Do = w.Play.Finish, func() {
			f.end()
			f.routes.result(f.summary())
		}
	}
	f.pause = newPauseMenu(barOver(f.well()), keys, w, f.resume, routes)
	f.resume()
	return f
}

func (f *falling) mode() mode.Mode { return f.board.choice.ID.Mode() }

func (f *falling) well() render.Rect {
	if f.game.Rules().SpawnAbove {
		return modernWell
	}
	return classicWell
}

// resume starts play, after a countdown if the mode is against the clock.
func (f *falling) resume() {
	f.game.SetPaused(f.mode().Timed)
	if f.mode().Timed {
		f.countdown = newCountdown(countdownBeat)
	}
}

func (f *falling) update(in *input.Frame) {
	over := f.game.Phase() == game.Over
	switch {
	case over && !f.ending.update(in):
	case f.restart.wanted(in, f.live(), f.muchToLose()):
		f.routes.restart()
	case over:
		f.linger(in)
	case f.game.Phase() == game.Playing:
		f.play(in)
	default:
		f.standBy(in)
	}
}

func (f *falling) muchToLose() bool {
	return f.game.Phase() != game.Over && f.game.Stats().Time >= longGame
}

// live reports whether the keys belong to the game rather than to a menu.
func (f *falling) live() bool { return f.game.Phase() == game.Playing || f.countdown.running() }

// standBy is a frame of the pause menu or the countdown.
func (f *falling) standBy(in *input.Frame) {
	if f.countdown.running() {
		f.countdown.left -= in.Elapsed
		f.game.SetPaused(f.countdown.running())
		f.pauseIfWanted(in)
	} else {
		f.pause.update(in, f.muchToLose())
	}
	// If play has just begun, it must not get even a frame of stale keys or settings.
	if handling := f.board.store.Settings().Handling; handling != f.game.Handling() {
		f.game.Apply(fall.SetHandling(handling), nil)
	}
	f.events = f.events[:0]
	matchHeld(&f.game, in, &f.keys.Bindings, &f.events)
	f.noteEvents()
}

func (f *falling) pauseIfWanted(in *input.Frame) {
	if in.Away || f.keys.Pressed(in, input.Pause) {
		f.countdown = countdown{}
		f.pause.open()
		f.game.SetPaused(true)
	}
}

// play lets the frame's time pass before its keys act, so that a key shows in
// the very frame that saw it.
func (f *falling) play(in *input.Frame) {
	f.events = f.events[:0]
	f.game.Advance(in.Elapsed, &f.events)
	steer(&f.game, in, &f.keys.Bindings, &f.events)
	f.pauseIfWanted(in)
	f.noteEvents()
}

func (f *falling) noteEvents() {
	for _, e := range f.events {
		f.callout.note(e)
		switch e.Kind {
		case fall.Locked:
			f.locks = append(f.locks, e.Time)
			f.race.note(&f.game, e.Time)
		case fall.Ended:
			f.end()
		default:
		}
	}
}

// unfinished reports whether a race ended short of its goal.
func (f *falling) unfinished() bool { return f.mode().Ranking == mode.ByTime && f.game.ToppedOut() }

func (f *falling) end() {
	s, ranking := f.game.Stats(), f.mode().Ranking
	rank := store.Rank{Score: s.Score, Lines: s.Lines, Time: s.Time, Pace: paceOf(f.locks, s.Time)}
	if ranking == mode.ByTime {
		rank.Splits = f.race.splits
	}
	bar := barOver(f.well())
	field := render.Rect{X: bar.X + 12, Y: bar.Bottom() + 36, W: bar.W - 24, H: 42}
	f.ending = newEnding(f.board, f.board.enter(rank, ranking != mode.Unranked && !f.unfinished()), field)
}

func (f *falling) needs() Needs {
	n := Needs{Sleep: still, Live: f.live()}
	switch {
	case f.countdown.running():
		n.Sleep = min(f.countdown.untilBeat(), longestDoze)
	case f.game.Phase() == game.Playing:
		n.Sleep = untilChange(f.game)
		if f.inMotion() {
			n.Sleep = min(n.Sleep, ticking)
		}
	case f.game.Phase() == game.Over:
		n = f.ending.needs()
	}
	if f.restart.prompting() {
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
	settings, well := f.board.store.Settings(), f.well()
	style := render.WellStyle{Ghost: settings.Ghost, Grid: settings.Grid, Dimmed: !f.live()}
	if goal := f.game.Goal(); goal.Lines > 0 {
		style.FinishLine = goal.Lines - f.game.Stats().Lines
	}
	c.Falling(&f.game, well, style)
	if f.game.Rules().Scoring == fall.ClassicScoring {
		f.drawClassicPanels(c)
	} else {
		f.drawModernPanels(c)
	}
	switch {
	case f.countdown.running():
		f.countdown.draw(c, well)
	case f.game.Phase() == game.Paused:
		f.pause.draw(c)
	case f.game.Phase() == game.Over:
		f.drawEnding(c)
	}
	f.restart.draw(c, render.Rect{X: 120, Y: 380, W: 180, H: 44})
}
