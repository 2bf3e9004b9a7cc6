package sound

import (
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/jfreymuth/pulse/proto"

	"blockfall/internal/ui/sound/synth"
)

const (
	// serverBuffer is all the sound that is on its way, in the server and in the device.
	serverBuffer = 30 * time.Millisecond
	// serverPatience is how long a server may ask for nothing. A wireless device takes seconds to wake.
	serverPatience = 5 * time.Second
)

var (
	errNoServer    = errors.New("there is no sound server")
	errStreamEnded = errors.New("the sound server ended the stream")
	errServerStuck = errors.New("the sound server takes no sound")
)

// pulseStream is a stream to a PulseAudio server. It speaks the protocol itself: oto cannot connect twice,
// and the library's own streams do not notice that their device has gone.
type pulseStream struct {
	client *proto.Client
	mixer  *mixer
	failed chan error

	mu     sync.Mutex
	index  uint32
	isOpen bool
	wanted int // bytes
	sentAt time.Time
	buffer []byte
}

// playThroughServer has a connection only for as long as there is something to hear.
func playThroughServer(m *mixer) error {
	client, conn, err := proto.Connect("")
	if err != nil || conn == nil {
		return errors.Join(errNoServer, err)
	}
	defer func() { _ = conn.Close() }()
	s := &pulseStream{client: client, mixer: m, failed: make(chan error, 1), buffer: make([]byte, bytesIn(serverBuffer))}
	client.Callback = s.hear
	if err := s.open(); err != nil {
		return fmt.Errorf("opening a stream: %w", err)
	}
	return s.watch()
}

func (s *pulseStream) open() error {
	name := proto.PropListString("Blockfall")
	err := s.client.Request(&proto.SetClientName{Props: proto.PropList{"application.name": name}}, &proto.SetClientNameReply{})
	if err != nil {
		return err
	}
	length := uint32(bytesIn(serverBuffer))
	var reply proto.CreatePlaybackStreamReply
	err = s.client.Request(&proto.CreatePlaybackStream{
		SampleSpec:            proto.SampleSpec{Format: proto.FormatFloat32LE, Channels: channels, Rate: synth.SampleRate},
		ChannelMap:            proto.ChannelMap{proto.ChannelFrontLeft, proto.ChannelFrontRight},
		ChannelVolumes:        proto.ChannelVolumes{proto.VolumeNorm, proto.VolumeNorm},
		SinkIndex:             proto.Undefined,
		BufferMaxLength:       proto.Undefined,
		BufferTargetLength:    length,
		BufferPrebufferLength: proto.Undefined,
		BufferMinimumRequest:  proto.Undefined,
		AdjustLatency:         true,
		Properties:            proto.PropList{"media.name": name},
	}, &reply)
	if err != nil {
		return err
	}
	s.mu.Lock()
	s.index, s.isOpen, s.sentAt = reply.StreamIndex, true, time.Now()
	s.mu.Unlock()
	s.feed(reply.Missing)
	return nil
}

// hear takes a message from the server, on the library's goroutine. It answers there
// too, which saves waking another thread for each request.
func (s *pulseStream) hear(message any) {
	switch message := message.(type) {
	case *proto.Request:
		s.feed(message.Length)
	case *proto.PlaybackStreamKilled, *proto.ConnectionClosed:
		s.fail(errStreamEnded)
	}
}

func (s *pulseStream) fail(err error) {
	select {
	case s.failed <- err:
	default:
	}
}

// feed gives the server what it has asked for. Whole blocks leave nothing waiting in the mixer, ahead of the next cue.
func (s *pulseStream) feed(more uint32) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.wanted += int(more)
	for s.isOpen && s.wanted >= bytesABlock {
		sound := s.buffer[:min(s.wanted/bytesABlock*bytesABlock, len(s.buffer))]
		// The mixer never ends.
		_, _ = io.ReadFull(s.mixer, sound)
		if err := s.client.Send(s.index, sound); err != nil {
			s.fail(err)
			return
		}
		s.wanted -= len(sound)
		s.sentAt = time.Now()
	}
}

// watch waits until the mixer is silent, or the stream fails.
func (s *pulseStream) watch() error {
	tick := time.NewTicker(suspendAfter / 4)
	defer tick.Stop()
	for !s.mixer.isSilent() {
		select {
		case err := <-s.failed:
			return err
		case <-tick.C:
		}
		if s.sinceSent() > serverPatience {
			return errServerStuck
		}
	}
	return nil
}

func (s *pulseStream) sinceSent() time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	return time.Since(s.sentAt)
}
