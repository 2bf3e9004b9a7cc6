package main

import (
	"encoding/json"
	"fmt"
	"image"
	"net"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/netlab"
	"blockfall/internal/testkit/xdesktop"
	"blockfall/internal/ui/play"
	"blockfall/render"
)

// takenPort returns a port on loopback that is in use, and the way to free it.
func takenPort(t *testing.T) (port string, free func() error) {
	t.Helper()
	l, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	_, port, _ = net.SplitHostPort(l.Addr().String())
	return port, l.Close
}

func replaysIn(dir string) []string {
	files, _ := filepath.Glob(filepath.Join(dir, "replays", "*.bfr"))
	return files
}

func TestTwoWindowsPlayAMatchAndARematchAndOneIsKilledInAThird(t *testing.T) {
	t.Parallel()
	port, free := takenPort(t)
	if err := free(); err != nil {
		t.Fatal(err)
	}
	start := func(flags ...string) (session, string) {
		desktop, dir := xdesktop.NewDesktop(t, smallScreen), t.TempDir()
		desktop.Setenv("BLOCKFALL_NO_NETWORK=")
		return open(t, desktop, dir, flags...), dir
	}
	host, hostDir := start("--host", "--port", port, "--wins", "1", "--rules", "league")
	guest, guestDir := start("--join", "127.0.0.1:"+port)
	both := wellsOf(t, mode.Versus.Default().Under(mode.League()))
	host.Await("the button that accepts a guest", func() bool { return host.seesLitButton(everywhere) })
	host.Do("key Return")
	for match, loser := range []session{guest, host} {
		loser.Await("the end of a match", func() bool {
			loser.Do("key --delay 60 space")
			return len(replaysIn(hostDir)) > match && len(replaysIn(guestDir)) > match
		})
		// Keys do not count at first, and the buttons do not show when they do.
		time.Sleep(2 * time.Duration(play.KeysWait) * time.Millisecond)
		for _, s := range []session{host, guest} {
			s.Await("the next match", func() bool {
				s.Do("key r")
				return !s.seesLitButton(both.between)
			})
		}
	}
	lowestRow := both[1].part(func(well image.Rectangle) image.Rectangle {
		well.Min.Y = well.Max.Y - well.Dx()/game.Width
		return well
	})
	host.Await("a piece of the guest's", func() bool {
		guest.Do("key space sleep 0.5")
		return host.hasCellsIn(lowestRow)
	})
	guest.Kill()
	host.Await("the replay so far", func() bool { return len(replaysIn(hostDir)) == 3 })
	host.Close()

	hosts, guests := replaysIn(hostDir), replaysIn(guestDir)
	for match, winner := range []int{1, 2} {
		one, other := matchVerdict(t, hosts[match]), matchVerdict(t, guests[match])
		if !reflect.DeepEqual(one, other) || one.Match.Winner != winner || one.Rules != "league" {
			t.Errorf("match %d: got %+v and %+v", match+1, one, other)
		}
	}
	if cut := matchVerdict(t, hosts[2]); cut.Match.Winner != 0 || cut.Match.Second.Pieces == 0 {
		t.Errorf("the third is %+v", cut.Match)
	}
}

func TestTwoWindowsPlayAMatchThroughARouterWhichThenHasItsPortBack(t *testing.T) {
	t.Parallel()
	lab, printed := netlab.New(t, netlab.Options{UPnP: true, NATPMP: true}), filepath.Join(t.TempDir(), "printed")
	start := func(on netlab.Computer, flags ...string) (session, string) {
		desktop, dir := xdesktop.NewDesktop(t, smallScreen), t.TempDir()
		desktop.Setenv("BLOCKFALL_NO_NETWORK=")
		program, args := on.Line("sh", slices.Concat([]string{"-c", `exec "$@" >>"$0"`, printed, binary(), "--data-dir", dir}, flags)...)
		return sessionOf(t, desktop.Open(program, args...)), dir
	}
	host, hostDir := start(lab.Home, "--host", "--internet", "--wins", "1")
	var lines []string
	host.Await("the code and two addresses", func() bool {
		text, _ := os.ReadFile(printed)
		lines = strings.Split(string(text), "\n")
		return len(lines) > 3
	})
	if mapped := lab.Mappings(); len(mapped) != 1 || lines[1] != fmt.Sprint(lab.Public, ":", mapped[0].Port) {
		t.Fatalf("it printed %q, and the router has %+v", lines, mapped)
	}
	guest, guestDir := start(lab.Outside, "--join", lines[0])
	host.Await("the button that accepts a guest", func() bool { return host.seesLitButton(everywhere) })
	host.Do("key Return")
	guest.Await("the end of the match", func() bool {
		guest.Do("key --delay 60 space")
		return len(replaysIn(hostDir)) > 0 && len(replaysIn(guestDir)) > 0
	})
	host.Close()
	one, other := matchVerdict(t, replaysIn(hostDir)[0]), matchVerdict(t, replaysIn(guestDir)[0])
	if !reflect.DeepEqual(one, other) || one.Match.Winner != 1 || len(lab.Mappings()) > 0 {
		t.Errorf("got %+v and %+v, and the router has %+v", one, other, lab.Mappings())
	}
}

func TestOnlyHostingOpensASocketAndTheEnvironmentForbidsThatToo(t *testing.T) {
	t.Parallel()
	lab := netlab.New(t, netlab.Options{UPnP: true, NATPMP: true})
	desktop := xdesktop.NewDesktop(t, smallScreen)
	desktop.Setenv("BLOCKFALL_NO_NETWORK=")
	for flags, sockets := range map[string]int{"--mode sprint": 0, "--host": 1} {
		program, args := lab.Home.Line(binary(), append(strings.Fields(flags), "--data-dir", t.TempDir())...)
		w := desktop.Open(program, args...)
		w.Do("sleep 0.5 key space")
		if got := w.NetworkSockets(); got != sockets || len(lab.Mappings()) > 0 {
			t.Errorf("%s has %d sockets, and the router %+v", flags, got, lab.Mappings())
		}
		w.Kill()
	}
	forbidden := lab.Home.Command("env", "BLOCKFALL_NO_NETWORK=1", binary(), "--host", "--internet", "--data-dir", t.TempDir())
	if said, _ := forbidden.CombinedOutput(); !strings.Contains(string(said), "cannot host") || len(lab.Mappings()) > 0 {
		t.Errorf("it said %q, and the router has %+v", said, lab.Mappings())
	}
}

func matchVerdict(t *testing.T, file string) (v verdictJSON) {
	t.Helper()
	if err := json.Unmarshal([]byte(headless(t, "verify", "--json", file).out), &v); err != nil || v.Match == nil {
		t.Fatalf("%s: got %+v, %v", file, v, err)
	}
	return v
}

// hasCellsIn reports whether an area has the colour of any piece.
func (s session) hasCellsIn(a area) bool {
	return slices.ContainsFunc(s.theme.Blocks[1:], func(c render.Color) bool { return s.sees(c, a) })
}

func TestNetworkFlagsThatCannotWorkAreRefusedWithTheirCause(t *testing.T) {
	t.Parallel()
	port, free := takenPort(t)
	defer func() { _ = free() }()
	for flags, want := range map[string]string{
		"--host --port " + port:             "the port is in use",
		"--host --port 70000":               "--port",
		"--port 5":                          "--port needs --host",
		"--host --join 127.0.0.1":           "together",
		"--host --mode sprint":              "another game",
		"--join 1002-0000":                  "an older version",
		"--join bfaebagaaaaaaaaaaaadeansbk": "cut short",
		"--internet":                        "--internet needs --host",
		"--join 127.0.0.1 --wins 3":         "the host chooses",
		"--mode versus --variant network":   "needs --host or --join",
	} {
		got := headless(t, append(strings.Fields(flags), "--data-dir", t.TempDir())...)
		if text := fmt.Sprint(got); !strings.Contains(text, want) {
			t.Errorf("%s: got %s", flags, text)
		}
	}
}
