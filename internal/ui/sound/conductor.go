package sound

import (
	"slices"
	"time"

	"blockfall/internal/ui/sound/synth"
)

const (
	// musicFade is how long the music takes to come or go.
	musicFade = 400 * time.Millisecond
	// ringOut is how long a tune's last notes fade for, under the next tune.
	ringOut = 700 * time.Millisecond
)

// fader is a gain that glides, so that no change clicks.
type fader struct{ gain float32 }

// add mixes a sound in, and moves towards a gain, at a rate that covers 1 in so long.
func (f *fader) add(out, sound *synth.Stereo, target float32, over time.Duration) {
	step := float32(synth.BlockTime) / float32(over)
	from := f.gain
	f.gain = min(max(target, from-step), from+step)
	out.Add(sound, from, f.gain)
}

// ending is the last notes of a tune that has given way.
type ending struct {
	stage *synth.Stage
	fader fader
}

// conductor decides which tune plays, and from where.
type conductor struct {
	library   library
	current   *performance
	endings   []ending
	bookmarks [TuneCount]int
	volume    fader
	wasHushed bool
	mixed     synth.Stereo
}

// holdsOver reports whether the current tune must finish its bar before another starts. It must
// within a game. Between a game and the menus, or after a hush, the player would only be kept waiting.
func (c *conductor) holdsOver(next Tune) bool {
	p := c.current
	return p != nil && !c.wasHushed && p.tune != HomeTune && next != HomeTune && !p.isAtBarLine()
}

// heard returns the tune that sounds, now that one is asked for.
func (c *conductor) heard(asked Tune) Tune {
	if c.holdsOver(asked) {
		return c.current.tune
	}
	return asked
}

// addTo adds a block of music, and reports whether there was any. At no gain the music fades, and then stands still.
func (c *conductor) addTo(out *synth.Stereo, asked Music, gain float32) bool {
	if gain > 0 && (c.current == nil || c.current.tune != c.heard(asked.Tune)) {
		c.changeTo(asked.Tune, gain)
	}
	c.wasHushed = gain == 0
	if gain == 0 && c.volume.gain == 0 {
		c.endings = nil
		return false
	}
	c.mixed = *c.current.next(asked)
	for i := range c.endings {
		e := &c.endings[i]
		e.fader.add(&c.mixed, e.stage.Next(), 0, ringOut)
	}
	c.endings = slices.DeleteFunc(c.endings, func(e ending) bool { return e.fader.gain == 0 })
	c.volume.add(out, &c.mixed, gain, musicFade)
	return true
}

func (c *conductor) changeTo(t Tune, gain float32) {
	if old := c.current; old != nil {
		c.bookmarks[old.tune] = old.bookmark()
		if c.volume.gain > 0 {
			old.stage.Release()
			c.endings = append(c.endings, ending{old.stage, fader{1}})
		}
	}
	if c.volume.gain == 0 {
		// A tune starts from silence by itself, and a fade would only blunt its first beat.
		c.volume.gain = gain
	}
	c.current = newPerformance(t, c.library[t](), c.bookmarks[t])
}
