package play

import (
	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/data/session"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

const (
	// LongGame is when a game becomes too much to lose to a stray key.
	LongGame = game.Minute

	// countdownBeat keeps in step with a remote match, which counts down by itself.
	countdownBeat = versus.Countdown / 3
	// quickBeat follows a restart, which takes under a second.
	quickBeat game.Millis = 300
)

// Game is what a Flow runs: a lone board, a match or a puzzle.
type Game interface {
	Phase() game.Phase
	SetPaused(paused bool)
	// Play plays a frame.
	Play(in *input.Frame)
	// Sync follows the keys and the settings while play stands, so that it goes on with none stale.
	Sync(in *input.Frame)
	// MuchToLose reports whether a restart should take more than one press.
	MuchToLose() bool
	// Restart gives the game up for another, and Leave does what the pause menu's last button says.
	Restart()
	Leave()
	Places() Places
}

// Places is where a game has room for what interrupts it.
type Places struct {
	Board  render.Rect // on which it ends
	Menu   render.Rect // the pause menu stands in the middle of this
	Paused render.Rect // for a flat theme's bar, across the board; empty to have it over the menu
	Button render.Rect // that pauses
}

// Flow is the state machine of a game: counting down, playing, paused and over.
type Flow struct {
	Session   *session.Session
	Countdown board.Countdown
	Ending    Ending
	// Keys has the controls that pause and restart.
	Keys *input.Keymap

	env     *screen.Env
	game    Game
	pause   pauseMenu
	restart restartKey
}

// NewFlow starts a game as its origin asks: at once, after a countdown, or paused.
func NewFlow(env *screen.Env, s *session.Session, g Game) *Flow {
	f := &Flow{Session: s, Keys: env.Keys, env: env, game: g}
	switch origin := s.Start.Origin; {
	case !f.falls():
	case origin == session.Saved:
		f.Pause()
	case origin == session.TakenOver && !s.Label.Spec.Rules.Sandbox:
		f.countDown(countdownBeat)
	case origin == session.Restarted && s.Label.Spec.Timed:
		f.countDown(quickBeat)
	default:
		f.Resume()
	}
	return f
}

// falls reports whether time moves the game on.
func (f *Flow) falls() bool { return f.Session.Label.Spec.Kind != mode.PuzzleKind }

// Over reports whether the game has ended by its rules.
func (f *Flow) Over() bool { return f.game.Phase() == game.Over }

// Paused reports whether the pause menu is up.
func (f *Flow) Paused() bool { return f.game.Phase() == game.Paused && !f.Countdown.Running() }

// Running reports whether the keys belong to the game rather than to a menu.
func (f *Flow) Running() bool { return !f.Over() && !f.Paused() }

func (f *Flow) countDown(beat game.Millis) {
	f.game.SetPaused(true)
	f.Countdown = board.NewCountdown(beat)
}

// Resume starts play, after a countdown if it is timed.
func (f *Flow) Resume() {
	if f.Session.Label.Spec.Timed {
		f.countDown(countdownBeat)
	} else {
		f.game.SetPaused(false)
	}
}

// Pause stops play, saves it and opens the menu.
func (f *Flow) Pause() {
	f.Countdown = board.Countdown{}
	f.pause = pauseMenu{}
	f.game.SetPaused(true)
	f.Session.Save()
}

// End hands the game to its session, and begins the ending. That holds the keys back for a time.
func (f *Flow) End(wait game.Millis) {
	f.Session.End()
	f.Ending = Ending{env: f.env, session: f.Session, game: f.game, wait: wait}
}

// Update runs a frame in whichever state the game is.
func (f *Flow) Update(in *input.Frame) {
	if f.restart.update(in, f.Keys) {
		f.game.Restart()
		return
	}
	switch {
	case f.Over():
		f.Ending.update(in)
	case f.Paused():
		f.pause.update(in)
	case f.Countdown.Running():
		f.updateCountdown(in)
	default:
		f.game.Play(in)
		f.Session.NoteTime(in.Elapsed)
	}
	// A remote match has no pause.
	if in.Away && f.Running() && f.Session.Start.Remote == nil {
		f.Pause()
	}
}

func (f *Flow) updateCountdown(in *input.Frame) {
	beats := f.Countdown.BeatsLeft()
	f.Countdown.Left -= in.Elapsed
	if f.Countdown.Running() && f.Countdown.BeatsLeft() < beats {
		f.env.Cues.Play(sound.Beat)
	}
	f.game.SetPaused(f.Countdown.Running())
	f.game.Sync(in)
}

// Commands lists the restart key and, while the game is paused, its menu.
func (f *Flow) Commands(t *widget.Table) {
	t.Keys = f.Keys
	if f.Over() && f.Ending.Waiting() {
		t.Ignore()
	}
	t.Add(widget.Command{Key: t.Bound(input.Restart), Off: f.Over() && f.Ending.Naming}, func() {
		if f.muchToLose() {
			f.restart.prompt()
		} else {
			f.game.Restart()
		}
	})
	if f.Paused() {
		f.pauseCommands(t)
	}
}

// PauseCommand lists the key that pauses, and a button for the mouse.
func (f *Flow) PauseCommand(t *widget.Table, hint string) {
	t.Add(widget.Command{Key: t.Bound(input.Pause), Hint: hint, Icon: widget.PauseIcon, Area: f.game.Places().Button}, f.Pause)
}

func (f *Flow) muchToLose() bool { return !f.Over() && f.game.MuchToLose() }

// Needs returns what the state asks of the window. A game in play lowers Sleep.
func (f *Flow) Needs() screen.Needs {
	n := screen.Needs{Sleep: screen.Still, Live: f.Running() && f.falls()}
	switch {
	case f.Over():
		n = f.Ending.needs()
	case f.Countdown.Running():
		n.Sleep = min(f.Countdown.UntilBeat(), MaxSleep)
	}
	if f.restart.prompting() {
		n.Sleep = min(n.Sleep, screen.Ticking)
	}
	n.NoPaste = true
	look := f.Session.Label.Spec.Mode.Look()
	n.Hue, n.Scene.Place = look.Hue, look.Place
	n.Music = sound.Music{Tune: sound.TuneOf(look.Place), Hushed: f.game.Phase() != game.Playing}
	return n
}

// Draw draws the countdown over each well, or the pause, and the restart key's prompt.
func (f *Flow) Draw(c *render.Canvas, wells ...render.Rect) {
	if f.Countdown.Running() {
		for _, well := range wells {
			f.Countdown.Draw(c, well)
		}
	}
	if f.Paused() {
		f.drawPause(c)
	}
	f.restart.draw(c, layout.Left(layout.Top(layout.Grown(f.env.Page.Rect, -layout.Tight), 44), 190), f.Keys, f.env.Words)
}
