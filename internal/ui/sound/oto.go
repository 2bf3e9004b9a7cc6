package sound

import (
	"errors"
	"time"

	"github.com/ebitengine/oto/v3"

	"blockfall/internal/ui/sound/synth"
)

const (
	// Shorter buffers than these leave gaps on a busy machine.
	deviceBuffer = 20 * time.Millisecond
	playerBuffer = 20 * time.Millisecond
)

var errNoDevice = errors.New("there is no sound device")

// otoDevice plays through oto. A process gets one context, which never recovers from an error.
// So the context is neither made nor left running while the system says that it has no device.
type otoDevice struct {
	present func() bool

	context *oto.Context
	player  *oto.Player // it stops if nothing refers to it
}

func (d *otoDevice) works() bool { return d.context != nil && d.context.Err() == nil }

func (d *otoDevice) open(m *mixer) error {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: synth.SampleRate, ChannelCount: channels, Format: oto.FormatFloat32LE, BufferSize: deviceBuffer, ApplicationName: "Blockfall",
	})
	if err != nil {
		return err
	}
	<-ready
	if err := context.Err(); err != nil {
		return err
	}
	d.context, d.player = context, context.NewPlayer(m)
	d.player.SetBufferSize(bytesIn(playerBuffer))
	d.player.Play()
	return nil
}

func (d *otoDevice) play(m *mixer) error {
	if !d.present() {
		return errNoDevice
	}
	if d.context == nil {
		if err := d.open(m); err != nil {
			return err
		}
	}
	err := d.context.Resume()
	for err == nil && !m.isSilent() {
		time.Sleep(suspendAfter / 4)
		err = d.context.Err()
		if !d.present() {
			err = errNoDevice
		}
	}
	return errors.Join(err, d.context.Suspend())
}
