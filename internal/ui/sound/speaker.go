// Package sound plays the game's tunes and cues, from the scores in assets/music, through the sound device.
// Cues are in the key of the tune, so that play sounds like part of the music.
package sound

import (
	"time"
)

const (
	// suspendAfter is how long a silence lasts before the device rests.
	suspendAfter = time.Second
	// retryAfter is the wait after a device has failed, or none was found.
	retryAfter = 500 * time.Millisecond
)

// device is a way to make sound.
type device interface {
	// play plays the mixer until that is silent, and then rests. After an error it may be tried again.
	play(m *mixer) error
}

// Speaker plays through the sound device. Nothing that it does blocks. With no
// device it is silent, and looks for one whenever there is something to hear.
type Speaker struct {
	mixer *mixer
	wake  chan struct{}
}

// NewSpeaker returns a speaker with no device yet.
func NewSpeaker() *Speaker {
	return &Speaker{mixer: newMixer(builtIn), wake: make(chan struct{}, 1)}
}

// Open opens the device, in the background. Call it once.
func (s *Speaker) Open() { go s.run(systemDevice()) }

// Play sets the levels, and sounds a frame's cues.
func (s *Speaker) Play(levels Levels, cues []Cue) {
	if s.mixer.play(levels, cues) {
		select {
		case s.wake <- struct{}{}:
		default:
		}
	}
}

// run keeps the device going only while there is something to hear.
func (s *Speaker) run(d device) {
	for {
		if err := d.play(s.mixer); err != nil {
			time.Sleep(retryAfter)
			s.mixer.hush()
		}
		for s.mixer.isSilent() {
			<-s.wake
		}
	}
}
