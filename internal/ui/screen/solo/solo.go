// Package solo is falling blocks on one board: an ordinary game, the finesse trainer and Practice.
package solo

import (
	"context"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/base/task"
	"blockfall/internal/data/session"
	"blockfall/internal/record/fumen"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// Screen is a lone game in any of its phases.
type Screen struct {
	env        *screen.Env
	session    *session.Session
	flow       *play.Flow
	loop       *play.Loop
	view       board.Solo
	hint       play.Hint
	passedBest bool                             // and that has been heard
	trainer    *finesseTrainer                  // nil in any other game
	readGhost  func(context.Context) rank.Ghost // nil if there is no best run
	ghost      task.Task[rank.Ghost]
	fault      *session.Fault // that is about to restart the run

	knowsKeys bool
}

// New returns the screen of a session.
func New(env *screen.Env, s *session.Session) *Screen {
	g := &Screen{env: env, session: s}
	g.start(g)
	if s.Label.Spec.Trainer {
		g.trainer = &finesseTrainer{view: &g.view}
		g.loop.Stands = g.trainer.stands
	}
	g.startRace()
	g.view.Note(s.Locks)
	return g
}

// start sets the game going. game is the screen itself, or one that is built on it.
func (s *Screen) start(game play.Game) {
	s.loop = play.NewLoop(s.env, s.session.Solo)
	s.view = board.NewSolo(s.env.Kit, s.loop.Game(), s.session.Label, s.session.Ranks())
	s.knowsKeys = s.env.Profile.KnowsKeys(s.loop.Game().Rules())
	s.view.ShowsLegend = !s.knowsKeys
	s.view.OffersHints = s.session.Policy().Hints
	s.passedBest = s.view.PassedBest()
	s.flow = play.NewFlow(s.env, s.session, game)
}

// Phase returns where the game stands.
func (s *Screen) Phase() game.Phase { return s.loop.Game().Phase() }

// SetPaused pauses or resumes the game.
func (s *Screen) SetPaused(paused bool) { s.loop.SetPaused(paused) }

// Play plays a frame.
func (s *Screen) Play(in *input.Frame) {
	field := s.field()
	s.loop.Mouse().Place(field.Well, field.Hold)
	s.note(s.loop.Step(in))
	if s.view.PassedBest() && !s.passedBest {
		s.passedBest = true
		s.env.Cues.Play(sound.PassBest)
	}
	if s.loop.Full() && !s.flow.Over() {
		s.finish()
	}
	s.restartOnFault()
}

// Sync follows the keys and the settings.
func (s *Screen) Sync(in *input.Frame) { s.note(s.loop.Sync(in)) }

func (s *Screen) note(events fall.Events) {
	s.view.Note(events)
	for _, e := range events {
		switch e.Kind {
		case fall.Locked:
			s.session.NoteLock(e)
		case fall.Ended:
			s.end()
		default:
		}
	}
}

// MuchToLose reports whether the game is a long one.
func (s *Screen) MuchToLose() bool { return s.loop.Game().Stats().Time >= play.LongGame }

// Restart gives the game up for another.
func (s *Screen) Restart() { s.env.Go(screen.Play{Start: s.session.Restart()}) }

// Leave goes to the menu or, from a game with no end, to its figures.
func (s *Screen) Leave() {
	if s.session.Label.Spec.Endless {
		s.finish()
	} else {
		s.env.Go(screen.After(s.session))
	}
}

// field returns where the game's parts stand.
func (s *Screen) field() board.SoloPlaces {
	if s.view.HasTools {
		area, _ := practiceParts(s.env.Page)
		return board.SoloPlaces{Field: board.FieldIn(s.env.Page, area, s.loop.Game().Rules(), 64)}
	}
	return s.view.Places(s.env.Page.WholeStage().Rect)
}

// Places puts the menu beside the well if there is room. It and a flat theme's bar keep clear of the piece.
func (s *Screen) Places() play.Places {
	f := s.field()
	away := f.AwayFrom(s.loop.Game())
	if !f.HasSides() {
		away.H = min(away.H, s.env.Page.Hints().Y-layout.Pad-away.Y)
		menu, _, _ := play.MenuPlaces(away)
		away.Y -= max(menu.Bottom()+layout.Tight-s.env.Page.Hints().Y, 0)
		return play.Places{Board: f.Well, Menu: away, Button: s.env.Page.Corner()}
	}
	return play.Places{Board: f.Well, Menu: layout.Right(layout.Top(f.Left, max(300, f.Left.H-230)), min(f.Left.W, 236)), Paused: away, Button: s.env.Page.Corner()}
}

// Update runs a frame.
func (s *Screen) Update(in *input.Frame) {
	if s.flow.Over() {
		s.view.SinceEnd += in.Elapsed
	}
	if !s.knowsKeys && s.env.Profile.KnowsKeys(s.loop.Game().Rules()) {
		s.knowsKeys, s.view.ShowsLegend = true, false
	}
	s.followGhost()
	s.flow.Update(in)
	s.view.Advice = s.hint.Update(s.loop.Game())
}

// Commands lists what can be asked for in the game's phase. The legend beside the board names the keys of play.
func (s *Screen) Commands(t *widget.Table) {
	t.Key(t.Chord(input.Copy), "", s.copyPosition)
	s.flow.Commands(t)
	switch {
	case s.flow.Over():
		s.endCommands(t)
	case s.flow.Running():
		s.flow.PauseCommand(t, "")
		t.Key(widget.When(t.In.Nav(input.Help) && t.In.LastUsed == input.Keyboard), "", func() { s.view.ShowsLegend = !s.view.ShowsLegend })
		t.Add(widget.Command{Key: t.Bound(input.Hint), Off: !s.view.OffersHints || s.Phase() != game.Playing}, s.askForHint)
	}
}

func (s *Screen) copyPosition() { s.env.Go(screen.Copy{Page: fumen.PageOf(s.loop.Game())}) }

func (s *Screen) askForHint() {
	s.hint.Ask(s.loop.Game(), nil, s.session.Label.Spec.Aim)
	s.view.Advice = board.Advice{}
	s.session.Assist()
}

// Needs sleeps until the picture next changes.
func (s *Screen) Needs() screen.Needs {
	g, n := s.loop.Game(), s.flow.Needs()
	n.Scene = s.view.Scene()
	n.Music = play.MusicOf(s.view.Label.Spec, g)
	if g.Phase() == game.Playing {
		n.Sleep = min(n.Sleep, play.UntilChange(*g))
	}
	if s.ghost.Running() {
		n.Sleep = min(n.Sleep, screen.Waiting)
	}
	if s.inMotion() {
		n.Sleep = min(n.Sleep, screen.Ticking)
	}
	return n
}

// inMotion reports whether something on the screen changes all the time.
func (s *Screen) inMotion() bool {
	g := s.loop.Game()
	if s.hint.Searching() || g.Phase() != game.Paused && s.view.Effects.Running(s.view.Now()) {
		return true
	}
	clearing, _ := g.Clearing()
	_, locking := g.LockLeft()
	fading := s.view.Effects.CalloutFades(g.Stats().Time, play.MaxSleep)
	return g.Phase() == game.Playing && (s.session.Label.Spec.Timed || clearing != 0 || locking || fading)
}

// Draw draws the game, and whatever interrupts it.
func (s *Screen) Draw(c *render.Canvas, commands *widget.Table) {
	s.view.Draw(c, s.field(), s.session.Ranks(), s.flow.Paused())
	if s.trainer != nil && s.flow.Running() {
		s.trainer.draw(c, s.field().Field)
	}
	s.drawFault(c)
	s.drawOverlay(c)
	commands.Draw(c)
}

func (s *Screen) drawOverlay(c *render.Canvas) {
	if s.flow.Over() {
		s.drawEnding(c)
	}
	s.flow.Draw(c, s.field().Well)
}

// Close stops reading the ghost. The shell saves the game.
func (s *Screen) Close() { s.ghost.Cancel() }
