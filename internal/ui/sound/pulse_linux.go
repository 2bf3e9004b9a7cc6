package sound

import (
	"errors"
	"fmt"
	"io"
	"sync/atomic"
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
	index  uint32
	wanted atomic.Int64 // bytes
	ended  atomic.Bool
	news   chan struct{}
}

// playThroughServer has a connection only for as long as there is something to hear.
func playThroughServer(m *mixer) error {
	client, conn, err := proto.Connect("")
	if err != nil || conn == nil {
		return errors.Join(errNoServer, err)
	}
	defer func() { _ = conn.Close() }()
	s := &pulseStream{client: client, news: make(chan struct{}, 1)}
	client.Callback = s.hear
	if err := s.open(); err != nil {
		return fmt.Errorf("opening a stream: %w", err)
	}
	return s.feed(m)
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
	s.index = reply.StreamIndex
	s.wanted.Add(int64(reply.Missing))
	return nil
}

// hear takes a message from the server, on the library's goroutine.
func (s *pulseStream) hear(message any) {
	switch message := message.(type) {
	case *proto.Request:
		s.wanted.Add(int64(message.Length))
	case *proto.PlaybackStreamKilled, *proto.ConnectionClosed:
		s.ended.Store(true)
	}
	select {
	case s.news <- struct{}{}:
	default:
	}
}

// feed gives the server what it asks for, until the mixer is silent.
func (s *pulseStream) feed(m *mixer) error {
	buffer := make([]byte, bytesIn(serverBuffer))
	stuck := time.NewTimer(serverPatience)
	defer stuck.Stop()
	for !m.isSilent() {
		if s.ended.Load() {
			return errStreamEnded
		}
		// Whole blocks leave nothing waiting in the mixer, ahead of the next cue.
		size := min(int(s.wanted.Load()), len(buffer)) / bytesABlock * bytesABlock
		if size == 0 {
			select {
			case <-s.news:
				continue
			case <-stuck.C:
				return errServerStuck
			}
		}
		// The mixer never ends.
		_, _ = io.ReadFull(m, buffer[:size])
		if err := s.client.Send(s.index, buffer[:size]); err != nil {
			return err
		}
		s.wanted.Add(-int64(size))
		stuck.Reset(serverPatience)
	}
	return nil
}
