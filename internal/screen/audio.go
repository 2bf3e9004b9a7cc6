package screen

import (
	"fmt"

	"blockfall/input"
	"blockfall/internal/sound"
	"blockfall/internal/store"
)

// noisy is a screen that has sounds of its own.
type noisy interface {
	// heard appends the cues since the last call.
	heard(cues []sound.Cue) []sound.Cue
}

// Sound returns what is to be heard after the latest frame.
func (r *Router) Sound() (sound.Levels, []sound.Cue) {
	settings := r.store.Settings()
	if settings.Muted {
		return sound.Levels{}, nil
	}
	return sound.Levels{Effects: settings.EffectsVolume, Music: settings.MusicVolume, Playing: r.needs.Music && !r.away, Pace: r.needs.Pace}, r.cues
}

// listen gathers a frame's cues. Menus all sound alike, so theirs come from the keys.
func (r *Router) listen(in *input.Frame, shown screen, before Needs) {
	r.cues = r.cues[:0]
	if n, ok := shown.(noisy); ok {
		r.cues = n.heard(r.cues)
	}
	if len(r.cues) > 0 || before.Live && r.needs.Live {
		return
	}
	kind := sound.Step
	switch {
	case in.Nav(input.Back) || before.Live:
		kind = sound.Back
	case in.Nav(input.Confirm) || r.current != shown || r.needs.Live:
		kind = sound.Select
	case !in.Pointer.Pressed && !in.Nav(input.Switch) && in.Axis(input.Up, input.Down) == 0 && in.Axis(input.Left, input.Right) == 0:
		return
	}
	r.cues = append(r.cues, sound.Cue{Kind: kind})
}

func (r *Router) muteIfWanted(in *input.Frame, needs Needs) {
	keys := r.keys.Bindings
	if m, ok := r.current.(*match); ok {
		keys = m.shared.Bindings
	}
	if needs.EveryKey || !keys.Shortcut(in, input.Mute) {
		return
	}
	r.store.ChangeSettings(func(s *store.Settings) { s.Muted = !s.Muted })
	r.banner.say(r.words.Notices.Unmuted)
	r.tellIfMuted()
}

// tellIfMuted keeps a stray key, in this run or the last, from passing for a fault.
func (r *Router) tellIfMuted() {
	if r.store.Settings().Muted {
		r.banner.say(fmt.Sprintf(r.words.Notices.Muted, r.keys.ActionLabel(input.Mute)))
	}
}
