package xdesktop

import (
	"encoding/binary"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

// sampleRate is that of a Recording.
const sampleRate = 48_000

// Recording is all that programs have played into a private PulseAudio server.
type Recording struct {
	desktop *Desktop
	home    string
	server  *exec.Cmd
	ended   <-chan struct{}

	mu      sync.Mutex
	samples []float32
}

// StartAudio gives programs started from now on a null sink, and records it.
func (d *Desktop) StartAudio() *Recording {
	d.t.Helper()
	r := d.PrepareAudio()
	r.StartServer()
	return r
}

// PrepareAudio points programs started from now on at a server that does not run yet.
func (d *Desktop) PrepareAudio() *Recording {
	d.t.Helper()
	// A test's own folder has too long a path for a socket.
	home, err := os.MkdirTemp("", "pulse")
	d.must(err)
	d.t.Cleanup(func() { os.RemoveAll(home) })
	r := &Recording{desktop: d, home: home}
	// With no configuration, ALSA keeps off the machine's own card.
	d.Setenv("PULSE_SERVER=unix:"+r.socket(), "ALSA_CONFIG_PATH="+os.DevNull)
	return r
}

func (r *Recording) socket() string { return filepath.Join(r.home, "socket") }

// StartServer starts the server, with one device.
func (r *Recording) StartServer() {
	d := r.desktop
	d.t.Helper()
	r.server = d.Command("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+r.socket())
	r.server.Env = append(r.server.Env, "HOME="+r.home, "XDG_RUNTIME_DIR="+r.home, "DISPLAY=", "DBUS_SESSION_BUS_ADDRESS=disabled:")
	r.ended = d.start(r.server)
	d.Await("the sound server", func() bool { return d.Command("pactl", "info").Run() == nil })
	r.Plug()
}

// KillServer ends the server with no warning.
func (r *Recording) KillServer() {
	r.desktop.t.Helper()
	r.desktop.must(r.server.Process.Kill())
	<-r.ended
}

// Unplug takes the server's only device away.
func (r *Recording) Unplug() { r.desktop.Run("pactl", "unload-module", "module-null-sink") }

// IsPlayedTo reports whether the server has a stream that is not corked.
func (r *Recording) IsPlayedTo() bool {
	return strings.Contains(r.desktop.Run("pactl", "list", "sink-inputs"), "Corked: no")
}

// Plug gives the server a device, and records it.
func (r *Recording) Plug() {
	d := r.desktop
	d.t.Helper()
	d.Run("pactl", "load-module", "module-null-sink", "rate=48000", "channels=2", "format=float32le", "norewinds=1")
	before := len(r.Samples())
	recorder := d.Command("parec", "--device=null.monitor", "--format=float32le", "--channels=2", "--rate=48000", "--latency-msec=5")
	stream, err := recorder.StdoutPipe()
	d.must(err)
	d.start(recorder)
	go r.record(stream)
	d.Await("the recording", func() bool { return len(r.Samples()) > before })
}

func (r *Recording) record(stream io.Reader) {
	block := make([]float32, 2*sampleRate/1000)
	for {
		if err := binary.Read(stream, binary.LittleEndian, block); err != nil {
			return
		}
		r.mu.Lock()
		r.samples = append(r.samples, block...)
		r.mu.Unlock()
	}
}

// Samples returns all so far, left and right in turn.
func (r *Recording) Samples() []float32 {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.samples
}

// TimeSound does something, and returns how long sound took to reach the recording.
func (r *Recording) TimeSound(limit time.Duration, act func()) (took time.Duration, heard bool) {
	const audible = 0.005
	from := len(r.Samples())
	began := time.Now()
	act()
	// The limit runs from here, since on a busy machine the act alone may take longer.
	for end := time.Now().Add(limit); time.Now().Before(end); {
		all := r.Samples()
		for _, sample := range all[from:] {
			if max(sample, -sample) > audible {
				return time.Since(began), true
			}
		}
		from = len(all)
		time.Sleep(500 * time.Microsecond)
	}
	return limit, false
}
