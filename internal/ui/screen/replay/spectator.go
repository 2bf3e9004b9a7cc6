package replay

import (
	"context"
	"fmt"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/rival"
	"blockfall/internal/data/session"
	"blockfall/internal/record/fumen"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// Spectator watches the bot play a lone game, which is not kept unless it is taken over.
type Spectator struct {
	env     *screen.Env
	session *session.Session
	view    board.Solo

	taps     replay.Taps
	events   fall.Events
	strength rival.Number
	pilot    *bot.Pilot
	piloted  rival.Number // a change waits for the next piece
	paused   bool
}

// NewSpectator returns the screen of a session that the bot plays at a strength.
func NewSpectator(env *screen.Env, played *session.Session, strength rival.Number) *Spectator {
	s := &Spectator{env: env, session: played, strength: strength}
	s.view = board.NewSolo(env.Kit, played.Solo.Game(), played.Label, played.Ranks())
	s.view.Watched = &s.taps
	s.seatPilot()
	return s
}

func (s *Spectator) seatPilot() {
	if s.piloted == s.strength {
		return
	}
	s.pilot = rival.Of(s.strength).Player.Pilot(s.session.Label.Spec.Aim, s.session.Solo.Setup().Seed)
	s.piloted = s.strength
}

// Advance lets the pilot's time pass.
func (s *Spectator) Advance(d game.Millis, out *fall.Events) { s.session.Solo.Advance(d, out) }

// Apply carries out the pilot's command, and lights its key.
func (s *Spectator) Apply(c fall.Command, out *fall.Events) {
	s.taps.Note(&c, s.view.Game.Stats().Time)
	s.session.Solo.Apply(c, out)
}

func (s *Spectator) playing() bool {
	return !s.paused && s.view.Game.Phase() == game.Playing && !s.session.Solo.Full()
}

// Update lets the bot play. If that is late, time stands rather than the frame wait.
func (s *Spectator) Update(in *input.Frame) {
	g := s.view.Game
	s.events = s.events[:0]
	span, ready := min(in.Elapsed, play.MaxSleep), true
	for ready && span > 0 && s.playing() {
		placed := g.Stats().Pieces
		span, ready = s.pilot.Fly(context.Background(), g, s, span, bot.Stand, &s.events)
		if g.Stats().Pieces > placed {
			s.seatPilot()
		}
	}
	s.view.Note(s.events)
	s.env.Cues.PlayEvents(s.events)
	s.settleEffects()
}

// settleEffects keeps a picture that stands still from showing one half done.
func (s *Spectator) settleEffects() {
	s.view.SinceEnd = 0
	if !s.playing() {
		s.view.SinceEnd = board.EffectsMemory
	}
}

// places returns the room for the game, and the panel under it with its controls.
func (s *Spectator) places() (game, panel render.Rect, strength widget.Stepper, buttons layout.Places) {
	var room layout.Room
	if s.env.Page.Tall {
		game, panel, room = controlsUnder(s.env.Page, layout.Span(3, buttonHeight, layout.Hair))
		strength = widget.Stepper(room.CutTop(buttonHeight))
		return game, panel, strength, layout.Grid(room.Rect, layout.Hair, 2, 4)
	}
	game, panel, room = controlsUnder(s.env.Page, buttonHeight)
	strength = widget.Stepper(room.CutLeft(190))
	return game, panel, strength, layout.Row(room.Rect, layout.Hair, 4)
}

// Commands lists the bot's strength and the buttons under the board.
func (s *Spectator) Commands(t *widget.Table) {
	w := s.env.Words
	_, _, strength, row := s.places()
	stronger := t.Axis(input.Left, input.Right).Or(t.Axis(input.Down, input.Up)).Or(t.Arrows(strength))
	t.Step(stronger, w.Hints.Strength, func(by int) { s.strength = min(max(s.strength+rival.Number(by), 1), rival.Machine) })
	t.Key(t.Chord(input.Copy), "", func() { s.env.Go(screen.Copy{Page: fumen.PageOf(s.view.Game)}) })

	toggle := w.Viewer.Pause
	if s.paused {
		toggle = w.Viewer.Play
	}
	t.KeyButton(row.Next(), toggle, t.Nav(input.PlayPause).Or(t.Nav(input.Confirm)).Or(t.Bound(input.Pause)), func() {
		s.paused = !s.paused
		s.settleEffects()
	})
	t.KeyButton(row.Next(), w.Menu.NewGame, t.Bound(input.Restart), func() { s.env.Go(screen.Play{Start: s.session.Again(), Strength: s.strength}) })
	t.KeyButton(row.Next(), w.Viewer.TakeOver, t.Nav(input.TakeOver), func() { s.env.Go(screen.TakeOver{Game: s.session.Replay()}) })
	t.KeyButton(row.Next(), w.Viewer.Back, t.Nav(input.Back), s.env.GoBack)
}

// Needs ticks while the bot plays.
func (s *Spectator) Needs() screen.Needs {
	spec := s.session.Label.Spec
	n := screen.PageOf(spec.Mode)
	n.Scene, n.Music = s.view.Scene(), play.MusicOf(spec, s.view.Game)
	n.Music.Hushed = !s.playing()
	if s.playing() {
		n.Sleep = screen.Ticking
	}
	return n
}

// Draw draws the game over the controls.
func (s *Spectator) Draw(c *render.Canvas, commands *widget.Table) {
	area, panel, strength, _ := s.places()
	at := s.view.Places(area)
	s.view.Draw(c, at, s.session.Ranks(), false)
	if s.view.Game.Phase() == game.Over {
		s.view.DrawEndBar(c, at.Well)
	}
	widget.Panel(c, panel)
	strength.Draw(c, fmt.Sprintf(s.env.Words.Bot.Strength, s.strength), true)
	commands.Draw(c)
}

// Close has nothing to end. The pilot stops once it has found its move.
func (s *Spectator) Close() {}
