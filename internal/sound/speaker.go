package sound

import (
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	// Shorter buffers than these leave gaps on a busy machine.
	deviceBuffer = 20 * time.Millisecond
	playerBuffer = 20 * time.Millisecond
	// suspendAfter is how long a silence lasts before the device is suspended.
	suspendAfter = time.Second
)

// Speaker plays through the sound device. Nothing that it does blocks, and with no
// device, or one that has gone, it is silent.
type Speaker struct {
	mixer *mixer
	wake  chan struct{}
}

// NewSpeaker returns a speaker with no device yet. The seed decides the music.
func NewSpeaker(seed uint64) *Speaker {
	return &Speaker{mixer: newMixer(seed), wake: make(chan struct{}, 1)}
}

// Open opens the device, in the background. Call it once.
func (s *Speaker) Open() { go s.run() }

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
func (s *Speaker) run() {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatFloat32LE, BufferSize: deviceBuffer, ApplicationName: "Blockfall",
	})
	if err != nil {
		return
	}
	<-ready
	if device.Err() != nil {
		return
	}
	player := device.NewPlayer(s.mixer)
	defer runtime.KeepAlive(player)
	player.SetBufferSize(samplesIn(playerBuffer) * bytesASample)
	player.Play()
	for device.Err() == nil {
		time.Sleep(suspendAfter / 4)
		if s.mixer.quietTime() < suspendAfter {
			continue
		}
		if err := device.Suspend(); err != nil {
			return
		}
		for s.mixer.quietTime() >= suspendAfter {
			<-s.wake
		}
		if err := device.Resume(); err != nil {
			return
		}
	}
}
