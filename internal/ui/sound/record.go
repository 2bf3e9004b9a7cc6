package sound

import (
	"iter"

	"blockfall/internal/ui/sound/synth"
)

// Blocks plays the tune once through, with all its layers and at the usual volume, and lets its last notes ring out.
// Each block is good until the next.
func (t Tune) Blocks() iter.Seq[*synth.Stereo] {
	return func(yield func(*synth.Stereo) bool) {
		s := builtIn[t]()
		p := newPerformance(t, s, 0)
		for range s.Length() / synth.BlockTime {
			if !yield(p.next(Music{Tune: t, Pace: FullPace, Danger: true})) {
				return
			}
		}
		for last := (fader{1}); last.gain > 0; {
			var block synth.Stereo
			last.add(&block, p.stage.Next(), 0, ringOut)
			if !yield(&block) {
				return
			}
		}
	}
}
