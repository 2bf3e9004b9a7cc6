package sound

import "errors"

// linuxDevice plays through a PulseAudio or PipeWire server, or through ALSA where there is none.
type linuxDevice struct {
	alsa      otoDevice
	hadServer bool
}

func systemDevice() device {
	return &linuxDevice{alsa: otoDevice{present: func() bool { return true }}}
}

// play never changes between two ways that work. ALSA keeps the card open, and so from any server.
func (d *linuxDevice) play(m *mixer) error {
	if d.alsa.works() {
		return d.alsa.play(m)
	}
	err := playThroughServer(m)
	d.hadServer = d.hadServer || !errors.Is(err, errNoServer)
	if d.hadServer {
		return err
	}
	return d.alsa.play(m)
}
