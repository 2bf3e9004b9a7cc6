// Package xdesktop gives tests a private X desktop, in which they run the real
// program, press real keys and read its pixels.
package xdesktop

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xtest"
)

// requireVariable turns a missing tool from a skip into a failure, for CI.
const requireVariable = "BLOCKFALL_WINDOW_TESTS"

// timeout is how long anything may take before a test gives up on it.
const timeout = 30 * time.Second

// Desktop is an Xvfb server with a window manager.
type Desktop struct {
	t       testing.TB
	display string
	env     []string // a later value of a variable wins
	conn    *xgb.Conn

	serverPID int
}

// NewDesktop starts a desktop of a size such as "1280x800", for as long as the
// test lasts. Further arguments go to Xvfb.
func NewDesktop(tb testing.TB, size string, args ...string) *Desktop {
	tb.Helper()
	d := &Desktop{t: tb, env: []string{"LC_ALL=C.UTF-8", "LANGUAGE=", "XMODIFIERS=@im=none", "PULSE_SERVER=unix:/nonexistent"}}
	if _, isTest := tb.(*testing.T); isTest {
		// Tests run side by side, so Mesa's drawing threads would only add work.
		d.Setenv("LP_NUM_THREADS=0")
	}
	d.need("Xvfb", "openbox", "xdotool")
	server := exec.Command("Xvfb", append([]string{"-displayfd", "1", "-noreset", "-screen", "0", size + "x24"}, args...)...)
	announced, err := server.StdoutPipe()
	d.must(err)
	d.start(server)
	d.serverPID = server.Process.Pid
	number, err := bufio.NewReader(announced).ReadString('\n')
	d.must(err)
	d.display = ":" + strings.TrimSpace(number)
	// The library logs a missing authority file and the server's end; neither matters here.
	xgb.Logger.SetOutput(io.Discard)
	d.conn, err = xgb.NewConnDisplay(d.display)
	d.must(err)
	d.must(xtest.Init(d.conn))
	tb.Cleanup(d.conn.Close)

	// The first key makes X announce a new keyboard. That must be over before
	// Openbox starts, because it drops its shortcuts while it takes in the news.
	d.Tap(KeySpace)

	// Openbox runs its startup command once it is ready to manage windows.
	manager := d.Command("openbox", "--startup", "echo ready")
	ready, err := manager.StdoutPipe()
	d.must(err)
	d.start(manager)
	lines := bufio.NewScanner(ready)
	for lines.Text() != "ready" {
		if !lines.Scan() {
			tb.Fatal("openbox ended before it was ready")
		}
	}
	return d
}

// Setenv sets variables, as NAME=VALUE, for programs started from now on.
func (d *Desktop) Setenv(variables ...string) { d.env = append(d.env, variables...) }

// need skips the test, or in CI fails it, if a program is not installed.
func (d *Desktop) need(tools ...string) {
	d.t.Helper()
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv(requireVariable) != "" {
			d.t.Fatalf("%s is set, but: %v", requireVariable, err)
		} else if err != nil {
			d.t.Skipf("this window test needs %s", tool)
		}
	}
}

// StartKoreanInput gives programs started from now on an input method. Shift+Space
// switches it to Hangul.
func (d *Desktop) StartKoreanInput() {
	d.t.Helper()
	// The input method serves only real locales, and a bare machine has none.
	locales := d.t.TempDir()
	d.Run("localedef", "-i", "en_US", "-f", "UTF-8", filepath.Join(locales, "en_US.UTF-8"))
	d.Setenv("LOCPATH="+locales, "LC_ALL=en_US.UTF-8", "XMODIFIERS=@im=uim")
	server := d.Command("uim-xim", "--engine=byeoru")
	server.Env = append(server.Env, "HOME="+d.t.TempDir())
	d.start(server)
	d.Await("the input method", func() bool { return strings.Contains(d.Run("xprop", "-root", "XIM_SERVERS"), "uim") })
}

func (d *Desktop) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

// start runs a program until the test ends.
func (d *Desktop) start(cmd *exec.Cmd) (exited <-chan struct{}) {
	d.t.Helper()
	d.must(cmd.Start())
	done := make(chan struct{})
	go func() {
		// Whoever cares reads the outcome from cmd.ProcessState.
		_ = cmd.Wait()
		close(done)
	}()
	d.t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		select {
		case <-done:
		case <-time.After(timeout):
			_ = cmd.Process.Kill()
			d.t.Errorf("%s ignored SIGTERM", cmd.Path)
		}
	})
	return done
}

// Command prepares a program to run on the desktop.
func (d *Desktop) Command(name string, args ...string) *exec.Cmd {
	d.t.Helper()
	d.need(name)
	cmd := exec.Command(name, args...)
	// No stray key or click may open a socket. A test that wants the network sets this to nothing.
	cmd.Env = slices.Concat(os.Environ(), []string{"BLOCKFALL_NO_NETWORK=1"}, d.env, []string{"DISPLAY=" + d.display})
	return cmd
}

// Run runs a tool on the desktop and returns what it printed.
func (d *Desktop) Run(name string, args ...string) string {
	d.t.Helper()
	var stderr bytes.Buffer
	cmd := d.Command(name, args...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		d.t.Fatalf("%s %v: %v\n%s", name, args, err, &stderr)
	}
	return strings.TrimSpace(string(out))
}

// Do runs an xdotool command, such as "key Left".
func (d *Desktop) Do(command string) {
	d.t.Helper()
	d.Run("xdotool", strings.Fields(command)...)
}

// Await waits until something holds.
func (d *Desktop) Await(what string, holds func() bool) {
	d.t.Helper()
	deadline := time.Now().Add(timeout)
	// What has not come at once is asked for less often, which leaves the processor to the program.
	for pause := 2 * time.Millisecond; !holds(); pause = min(pause+time.Millisecond, 25*time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting for %s", what)
		}
		time.Sleep(pause)
	}
}
