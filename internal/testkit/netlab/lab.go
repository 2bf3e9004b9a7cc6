// Package netlab gives tests a small internet of their own: a home computer, its router, and
// a computer outside. Each is a network namespace with no link to the machine's own network.
//
//	Home 192.168.1.20 --- 192.168.1.1 router 11.22.33.1 --- 11.22.33.2 Outside
package netlab

import (
	"crypto/rand"
	"fmt"
	"net/netip"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// requireVariable turns a skip into a failure, for CI.
const requireVariable = "BLOCKFALL_ROUTER_TESTS"

// timeout is how long anything may take before a test gives up on it.
const timeout = 30 * time.Second

// prefix starts the name of every namespace of a lab.
const prefix = "blockfall-lab-"

// Options says what the router is like. With neither protocol, it never answers.
type Options struct {
	UPnP   bool
	NATPMP bool
	// IGD1 makes it a gateway of UPnP's first version, which hears a search only by multicast.
	IGD1 bool
	// Carrier puts its outside in 100.64.0.0/10, as behind a carrier's NAT.
	Carrier bool
}

// Lab is the three computers, for as long as a test lasts.
type Lab struct {
	Home, Outside Computer
	// Public is the router's address as Outside sees it.
	Public netip.Addr

	t      testing.TB
	router Computer
	leases string // miniupnpd's file of mappings
}

// Computer is a network namespace. It shares the machine's files, and so reaches an X server by its socket's path.
type Computer struct {
	Address   netip.Addr
	namespace string
}

// Line returns the program and arguments that run a program on the computer, with the same process id.
func (c Computer) Line(name string, args ...string) (string, []string) {
	return "ip", append([]string{"netns", "exec", c.namespace, name}, args...)
}

// Command prepares a program to run on the computer. It is killed if it outlives the test.
func (c Computer) Command(name string, args ...string) *exec.Cmd {
	program, all := c.Line(name, args...)
	return exec.Command(program, all...)
}

// Inside reports whether this process runs on a lab's computer, where it may look for a router.
func Inside() bool {
	name, err := exec.Command("ip", "netns", "identify").Output()
	return err == nil && strings.HasPrefix(string(name), prefix)
}

// New builds a lab. It skips the test if the machine cannot: that takes root, nftables and miniupnpd.
func New(tb testing.TB, options Options) *Lab {
	tb.Helper()
	// The ranges that are kept for examples will not do, since miniupnpd takes them for private.
	public := netip.MustParseAddr("11.22.33.1")
	if options.Carrier {
		public = netip.MustParseAddr("100.64.0.1")
	}
	name := fmt.Sprintf("%s%d-%s-", prefix, os.Getpid(), rand.Text()[:8])
	l := &Lab{
		Home:    Computer{netip.MustParseAddr("192.168.1.20"), name + "home"},
		router:  Computer{netip.MustParseAddr("192.168.1.1"), name + "router"},
		Outside: Computer{public.Next(), name + "outside"},
		Public:  public,
		t:       tb,
	}
	for _, tool := range []string{"ip", "ss", "nft", "miniupnpd"} {
		_, err := exec.LookPath(tool)
		l.need(tool, err)
	}
	l.makeNamespaces(l.Home.namespace, l.router.namespace, l.Outside.namespace)
	l.connect(l.Home, "lan", l.router.Address)
	l.connect(l.Outside, "wan", l.Public)
	l.startRouter(options)
	return l
}

// sweep waits for its input to end, and then removes the namespaces with all that runs in them.
const sweep = `trap '' INT TERM HUP PIPE
read -r _
for name; do
	for pid in $(ip netns pids "$name"); do kill -KILL "$pid"; done
	ip netns delete "$name"
done`

// makeNamespaces leaves their removal to another process, so that it happens even if the test is killed.
func (l *Lab) makeNamespaces(names ...string) {
	l.t.Helper()
	sweeper := exec.Command("sh", append([]string{"-c", sweep, "sweep"}, names...)...)
	alive, err := sweeper.StdinPipe()
	l.must(err)
	l.must(sweeper.Start())
	l.t.Cleanup(func() {
		_ = alive.Close()
		_ = sweeper.Wait() // It fails if the namespaces could not be made.
	})
	for _, name := range names {
		l.need("network namespaces", run(exec.Command("ip", "netns", "add", name), ""))
	}
}

// connect lays a cable from one of the router's links to a computer, which sends everything that way.
func (l *Lab) connect(c Computer, link string, gateway netip.Addr) {
	l.t.Helper()
	const routerEnd = "link add %[1]s type veth peer name eth0 netns %[2]s\naddress add %[3]s/24 dev %[1]s\nlink set %[1]s up\n"
	const computerEnd = "link set lo up\naddress add %s/24 dev eth0\nlink set eth0 up\nroute add default via %s\n"
	l.need("veth links", run(l.router.Command("ip", "-batch", "-"), fmt.Sprintf(routerEnd, link, c.namespace, gateway)))
	l.must(run(c.Command("ip", "-batch", "-"), fmt.Sprintf(computerEnd, c.Address, gateway)))
}

// Await waits until something holds.
func (l *Lab) Await(what string, holds func() bool) {
	l.t.Helper()
	for end := time.Now().Add(timeout); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(end) {
			l.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// need skips the test, or in CI fails it, if the machine lacks something.
func (l *Lab) need(what string, err error) {
	l.t.Helper()
	if err != nil && os.Getenv(requireVariable) != "" {
		l.t.Fatalf("%s is set, but: %v", requireVariable, err)
	} else if err != nil {
		l.t.Skipf("this router test needs %s: %v", what, err)
	}
}

func (l *Lab) must(err error) {
	l.t.Helper()
	if err != nil {
		l.t.Fatal(err)
	}
}

func run(cmd *exec.Cmd, input string) error {
	cmd.Stdin = strings.NewReader(input)
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%v: %w: %s", cmd, err, out)
	}
	return nil
}
