package screen

import (
	"context"
	"fmt"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/bot"
	"blockfall/internal/replay"
	"blockfall/internal/ui"
	"blockfall/render"
)

var (
	spectatorStrength = ui.Stepper{X: 60, Y: 630, W: 220, H: 38}
	spectatorButtons  = render.Rect{X: 290, Y: 630, W: 610, H: 38}
)

type spectatorRoutes struct {
	again    func(bot.Strength)
	takeOver func(*replay.Replay)
	back     func()
}

// spectator watches the bot play.
type spectator struct {
	hud
	routes spectatorRoutes

	recorder *replay.Recorder
	taps     replay.Taps
	events   fall.Events
	strength bot.Strength
	pilot    *bot.Pilot
	piloted  bot.Strength // a change waits for the next piece
	paused   bool
}

func newSpectator(recorder *replay.Recorder, strength bot.Strength, h hud, routes spectatorRoutes) *spectator {
	s := &spectator{hud: h, routes: routes, recorder: recorder, strength: strength}
	s.game, s.watched = recorder.Game(), &s.taps
	s.seatPilot()
	return s
}

func (s *spectator) seatPilot() {
	if s.piloted != s.strength {
		skill := s.strength.Skill()
		s.pilot, s.piloted = bot.NewPilot(bot.NewMind(skill, s.mode().Aim, s.recorder.Setup().Seed), skill.Pace), s.strength
	}
}

// Advance and Apply let the pilot play the recording, and show its keys.
func (s *spectator) Advance(d game.Millis, out *fall.Events) { s.recorder.Advance(d, out) }

// Apply is described with Advance.
func (s *spectator) Apply(c fall.Command, out *fall.Events) {
	s.taps.Note(&c, s.game.Stats().Time)
	s.recorder.Apply(c, out)
}

func (s *spectator) playing() bool {
	return !s.paused && s.game.Phase() == game.Playing && !s.recorder.Full()
}

func (s *spectator) buttons() []ui.Button {
	w, k := &s.words.Viewer, s.keys
	play := w.Pause
	if s.paused {
		play = w.Play
	}
	return ui.Row(spectatorButtons, 6,
		ui.Button{Label: play, Key: k.NavLabel(input.PlayPause), Do: func() { s.paused = !s.paused }},
		ui.Button{Label: s.words.Menu.NewGame, Key: k.ActionLabel(input.Restart), Do: func() { s.routes.again(s.strength) }},
		ui.Button{Label: w.TakeOver, Key: k.NavLabel(input.TakeOver), Do: func() { s.routes.takeOver(s.recorder.Replay(s.label)) }},
		ui.Button{Label: w.Back, Key: k.NavLabel(input.Back), Do: s.routes.back})
}

func (s *spectator) update(in *input.Frame) {
	defer s.settleEffects()
	by := bot.Strength(in.Axis(input.Left, input.Right) + in.Axis(input.Down, input.Up) + spectatorStrength.Clicked(in))
	s.strength = min(max(s.strength+by, 1), bot.Strongest)
	s.play(min(in.Elapsed, longestDoze))
	pressed := [...]bool{
		in.Nav(input.PlayPause) || in.Nav(input.Confirm) || s.keys.Shortcut(in, input.Pause),
		s.keys.Shortcut(in, input.Restart), in.Nav(input.TakeOver), in.Nav(input.Back),
	}
	for i, b := range s.buttons() {
		if pressed[i] || ui.Clicked(in, b.Area) {
			b.Do()
			return
		}
	}
}

// settleEffects keeps a picture that stands still from showing one half done.
func (s *spectator) settleEffects() {
	if s.sinceEnd = 0; !s.playing() {
		s.sinceEnd = calloutTime
	}
}

// play lets time stand, rather than the frame wait, if the bot is late.
func (s *spectator) play(span game.Millis) {
	s.events = s.events[:0]
	for ready := true; ready && span > 0 && s.playing(); {
		placed := s.game.Stats().Pieces
		if span, ready = s.pilot.Fly(context.Background(), s.game, s, span, bot.Stand, &s.events); s.game.Stats().Pieces > placed {
			s.seatPilot()
		}
	}
	for _, e := range s.events {
		s.note(e)
	}
}

func (s *spectator) needs() Needs {
	if s.playing() {
		return Needs{Sleep: ticking, Music: true, Pace: paceOfPlay(s.game)}
	}
	return Needs{Sleep: still}
}

func (s *spectator) draw(c *render.Canvas) {
	c.Reduced(26.0/30, func() {
		over := s.game.Phase() == game.Over
		if s.drawGame(c, over); over {
			s.drawEndBar(c)
		}
	})
	spectatorStrength.Draw(c, fmt.Sprintf(s.words.Bot.Strength, s.strength), true)
	buttons := ui.Buttons{Items: s.buttons()}
	buttons.Draw(c, false)
	ui.Hints(c, ui.Hint{Key: s.keys.NavLabel(input.Left, input.Right), Does: s.words.Hints.Strength})
}
