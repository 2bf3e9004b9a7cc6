// Package solo is falling blocks on one board: an ordinary game, the finesse trainer and Practice.
package solo

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/data/session"
	"blockfall/internal/record/fumen"
	"blockfall/internal/ui/board"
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
	passedBest bool            // and that has been heard
	trainer    *finesseTrainer // nil in any other game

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
	s.loop.Mouse().Place(s.view.MouseTargets())
	s.note(s.loop.Step(in))
	if s.view.PassedBest() && !s.passedBest {
		s.passedBest = true
		s.env.Cues.Play(sound.PassBest)
	}
	if s.loop.Full() && !s.flow.Over() {
		s.finish()
	}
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

// PausePlaces puts the menu beside the well, and a flat theme's bar in the half of the well that the piece is not in.
func (s *Screen) PausePlaces() (bar, button render.Rect) {
	well := s.view.Well()
	bar = board.BarOver(well)
	bar.H = 76
	if piece, falling := s.loop.Game().Piece(); falling && piece.At.Y >= fall.VisibleRows/2 {
		bar.Y = well.Y + 396
	}
	button = render.Rect{X: 82, Y: 256, W: 208, H: 38}
	// Practice has its tools under the menu.
	if s.loop.Game().Rules().Sandbox {
		button.H = 32
	}
	return bar, button
}

// restartPrompt returns a place that neither the pause menu nor Practice's tools cover.
func (s *Screen) restartPrompt() render.Rect {
	if s.loop.Game().Rules().Sandbox {
		return render.Rect{X: 2, Y: 134, W: 176, H: 44}
	}
	return render.Rect{X: 122, Y: 490, W: 180, H: 44}
}

// Update runs a frame.
func (s *Screen) Update(in *input.Frame) {
	if s.flow.Over() {
		s.view.SinceEnd += in.Elapsed
	}
	if !s.knowsKeys && s.env.Profile.KnowsKeys(s.loop.Game().Rules()) {
		s.knowsKeys, s.view.ShowsLegend = true, false
	}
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
	s.hint.Ask(s.loop.Game(), s.session.Label.Spec.Aim)
	s.view.Advice = board.Advice{}
	s.session.Assist()
}

// Needs sleeps until the picture next changes.
func (s *Screen) Needs() screen.Needs {
	g, n := s.loop.Game(), s.flow.Needs()
	n.Sky = s.view.SkyNow()
	n.Music = play.MusicOf(s.view.Label.Spec, g)
	if g.Phase() == game.Playing {
		n.Sleep = min(n.Sleep, play.UntilChange(*g))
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
	s.view.Draw(c, s.session.Ranks(), s.flow.Paused())
	if s.trainer != nil && s.flow.Running() {
		s.trainer.draw(c)
	}
	s.drawOverlay(c)
	commands.Draw(c)
}

func (s *Screen) drawOverlay(c *render.Canvas) {
	if s.flow.Over() {
		s.drawEnding(c)
	}
	s.flow.Draw(c, s.restartPrompt(), s.view.Well())
}

// Close has nothing to end. The shell saves the game.
func (s *Screen) Close() {}
