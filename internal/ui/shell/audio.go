package shell

import (
	"fmt"

	"blockfall/input"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
)

// Sound returns what is to be heard after the latest frame.
func (s *Shell) Sound() (sound.Levels, []sound.Cue) {
	chosen := s.env.Settings
	asked := s.needs.Music
	asked.Hushed = asked.Hushed || s.away
	if chosen.Muted {
		return sound.Levels{Asked: asked}, nil
	}
	return sound.Levels{Effects: chosen.EffectsVolume, Music: chosen.MusicVolume, Asked: asked}, s.cues
}

// gatherCues takes a frame's cues from the screens. Menus all sound alike, so theirs come from the keys.
func (s *Shell) gatherCues(in *input.Frame, before screen.Needs, changedScreen bool) {
	s.cues, s.env.Cues = s.env.Cues, s.cues[:0]
	switch {
	case len(s.cues) > 0 || before.Live && s.needs.Live:
	case in.Nav(input.Back) || before.Live:
		s.cues.Play(sound.Back)
	case in.Nav(input.Confirm) || changedScreen || s.needs.Live:
		s.cues.Play(sound.Select)
	case in.Pointer.Pressed || in.Nav(input.Switch) || in.Axis(input.Up, input.Down) != 0 || in.Axis(input.Left, input.Right) != 0:
		s.cues.Play(sound.Step)
	}
}

func (s *Shell) toggleMute() {
	s.env.Settings.Muted = !s.env.Settings.Muted
	s.env.Say(s.env.Words.Notices.Unmuted)
	s.tellIfMuted()
}

// tellIfMuted says that the sound is off, so that a stray key, in this run or the last, does not pass for a fault.
func (s *Shell) tellIfMuted() {
	if s.env.Settings.Muted {
		s.env.Say(fmt.Sprintf(s.env.Words.Notices.Muted, s.env.Keys.ActionLabel(input.Mute)))
	}
}
