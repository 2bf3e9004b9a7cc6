package router

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"blockfall/internal/testkit/netlab"
)

// roleVariable makes the test program play a host or a guest on a lab's computer.
const roleVariable = "BLOCKFALL_LAB_ROLE"

const (
	gamePort = 48151
	greeting = "hello from home"
)

func TestMain(m *testing.M) {
	role, argument, _ := strings.Cut(os.Getenv(roleVariable), " ")
	switch {
	case role == "":
		m.Run()
	case !netlab.Inside():
		log.Fatal("a role is played only in a lab")
	case role == "host":
		playHost(argument)
	default:
		playGuest(argument)
	}
}

// playHost greets all who connect, and prints each state of its lease, until its input ends.
func playHost(lifetime string) {
	listener, err := net.ListenTCP("tcp4", &net.TCPAddr{Port: gamePort})
	if err != nil {
		log.Fatal(err)
	}
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			_, _ = io.WriteString(conn, greeting)
			_ = conn.Close()
		}
	}()
	var lease *Lease
	if short, err := time.ParseDuration(lifetime); err == nil {
		lease = open(gamePort, homeNetwork(), short)
	} else {
		lease = Open(gamePort)
	}
	go func() {
		for last := (state{}); ; time.Sleep(5 * time.Millisecond) {
			address, err := lease.State()
			if now := (state{address, err}); now != last {
				last = now
				fmt.Println(address, err)
			}
		}
	}()
	_, _ = io.Copy(io.Discard, os.Stdin)
	lease.Close()
	<-lease.Done()
}

func playGuest(address string) {
	if conn, err := net.DialTimeout("tcp4", address, time.Second); err == nil {
		_, _ = io.Copy(os.Stdout, conn)
	}
}

func inRole(t *testing.T, on netlab.Computer, role string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	cmd := on.Command(self)
	cmd.Env = append(os.Environ(), roleVariable+"="+role, "GORACE=atexit_sleep_ms=0")
	cmd.Stderr = os.Stderr
	return cmd
}

// labHost is a host on the lab's home computer.
type labHost struct {
	*exec.Cmd
	input io.Closer
	said  string // its first state
}

func startHost(t *testing.T, lab *netlab.Lab, lifetime string) labHost {
	t.Helper()
	cmd := inRole(t, lab.Home, "host "+lifetime)
	input, err := cmd.StdinPipe()
	must(t, err)
	output, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = input.Close()
		_ = cmd.Wait()
	})
	said, err := bufio.NewReader(output).ReadString('\n')
	must(t, err)
	return labHost{cmd, input, said}
}

func (h labHost) expect(t *testing.T, address netip.AddrPort, err error) {
	t.Helper()
	if want := fmt.Sprintln(address, err); h.said != want {
		t.Fatalf("the host says %q, want %q", h.said, want)
	}
}

func reaches(t *testing.T, lab *netlab.Lab, address netip.AddrPort) bool {
	t.Helper()
	heard, err := inRole(t, lab.Outside, "guest "+address.String()).Output()
	must(t, err)
	return string(heard) == greeting
}

// inEachLab runs a test against miniupnpd by each protocol alone, and by both. The labs mostly wait, so all run at once.
func inEachLab(t *testing.T, carrier bool, test func(*testing.T, *netlab.Lab, netip.AddrPort)) {
	t.Helper()
	cases := map[string]netlab.Options{
		"IGD1":    {UPnP: true, IGD1: true},
		"IGD2":    {UPnP: true},
		"NAT-PMP": {NATPMP: true},
		"both":    {UPnP: true, NATPMP: true},
	}
	together(t, cases, func(t *testing.T, options netlab.Options) {
		t.Helper()
		options.Carrier = carrier
		lab := netlab.New(t, options)
		test(t, lab, netip.AddrPortFrom(lab.Public, gamePort))
	})
}

func TestAFriendGetsInThroughARealRouterUntilClose(t *testing.T) {
	t.Parallel()
	inEachLab(t, false, func(t *testing.T, lab *netlab.Lab, public netip.AddrPort) { //nolint:thelper // It is the test.
		host := startHost(t, lab, "usual")
		host.expect(t, public, nil)
		mappings := lab.Mappings()
		if len(mappings) != 1 || mappings[0].To != netip.AddrPortFrom(lab.Home.Address, gamePort) {
			t.Fatalf("the router forwards %v", mappings)
		}
		if left := time.Until(mappings[0].Expires); left < time.Minute || left > 2*time.Minute+time.Second {
			t.Errorf("a crash would leave the port open for %v", left)
		}
		if !reaches(t, lab, public) {
			t.Error("the friend cannot connect")
		}
		if reaches(t, lab, netip.AddrPortFrom(lab.Public, gamePort+1)) {
			t.Error("the lab lets in what is not mapped")
		}
		must(t, host.input.Close())
		must(t, host.Wait())
		if left := lab.Mappings(); len(left) != 0 {
			t.Errorf("after Close, the router forwards %v", left)
		}
	})
}

func TestARealRoutersLeaseIsRenewedAndRunsOutAfterAKill(t *testing.T) {
	t.Parallel()
	inEachLab(t, false, func(t *testing.T, lab *netlab.Lab, public netip.AddrPort) { //nolint:thelper // It is the test.
		host := startHost(t, lab, "3s")
		host.expect(t, public, nil)
		time.Sleep(3500 * time.Millisecond)
		if !reaches(t, lab, public) {
			t.Error("the friend cannot connect once the first lease is over")
		}
		must(t, host.Process.Kill())
		lab.Await("the lease that is left", func() bool { return len(lab.Mappings()) == 1 })
		lab.Await("the lease to run out", func() bool { return len(lab.Mappings()) == 0 })
	})
}

func TestARealRouterBehindACarrierIsReported(t *testing.T) {
	t.Parallel()
	inEachLab(t, true, func(t *testing.T, lab *netlab.Lab, _ netip.AddrPort) { //nolint:thelper // It is the test.
		startHost(t, lab, "usual").expect(t, netip.AddrPort{}, ErrCarrier)
		if left := lab.Mappings(); len(left) != 0 {
			t.Errorf("the router forwards %v", left)
		}
	})
}

func TestARealRouterWithNeitherProtocolLetsNobodyIn(t *testing.T) {
	t.Parallel()
	lab := netlab.New(t, netlab.Options{})
	startHost(t, lab, "usual").expect(t, netip.AddrPort{}, ErrNoRouter)
	for _, address := range []netip.Addr{lab.Public, lab.Home.Address} {
		if reaches(t, lab, netip.AddrPortFrom(address, gamePort)) {
			t.Errorf("the friend gets in at %v", address)
		}
	}
}
