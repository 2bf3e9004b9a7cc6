// Package simnet is a network for tests. It opens no socket, and its time passes only when it is told to.
package simnet

import (
	"io"
	"net/netip"
	"strconv"
	"strings"

	"blockfall/game"
	"blockfall/internal/match/netplay"
)

// Net is one computer's ports, and a link to them with a delay each way.
type Net struct {
	Delay, Jitter game.Millis
	// Outside and RouterErr are what the router answers. With neither, it is still to answer.
	Outside   netip.AddrPort
	RouterErr error

	now, downUntil game.Millis
	dice           game.Rand
	listeners      map[int]*listener
	ends           []*end
	leases         map[*lease]bool
}

// New returns a network whose jitter follows a seed.
func New(seed uint64) *Net {
	return &Net{dice: game.NewRand(seed, 0), listeners: map[int]*listener{}, leases: map[*lease]bool{}}
}

// Pass lets time pass.
func (n *Net) Pass(d game.Millis) { n.now += d }

// Stall holds everything back for a time, and loses nothing.
func (n *Net) Stall(d game.Millis) { n.downUntil = n.now + d }

// Cut breaks every connection and loses what was on its way. For a time, no new one gets through.
func (n *Net) Cut(d game.Millis) {
	n.Stall(d)
	for _, e := range n.ends {
		e.inbox, e.err = nil, io.ErrUnexpectedEOF
	}
}

// Open returns how many ports, leases and connections have not been closed.
func (n *Net) Open() int {
	open := len(n.listeners) + len(n.leases)
	for _, e := range n.ends {
		if !e.closed {
			open++
		}
	}
	return open
}

// Addresses returns that of a computer on a home network.
func (*Net) Addresses() []netip.Addr { return []netip.Addr{netip.AddrFrom4([4]byte{192, 168, 1, 20})} }

type lease struct{ net *Net }

// Forward asks the router.
func (n *Net) Forward(int) netplay.Lease {
	l := &lease{n}
	n.leases[l] = true
	return l
}

func (l *lease) State() (netip.AddrPort, error) { return l.net.Outside, l.net.RouterErr }

func (l *lease) Close() { delete(l.net.leases, l) }

type listener struct {
	net     *Net
	port    int
	callers []*end
}

// Listen opens a port.
func (n *Net) Listen(port int) (netplay.Listener, error) {
	const anyPort = 50_000
	if port == 0 {
		port = anyPort + len(n.listeners)
	}
	if n.listeners[port] != nil {
		return nil, netplay.ErrPortInUse
	}
	n.listeners[port] = &listener{net: n, port: port}
	return n.listeners[port], nil
}

func (l *listener) Accept() (netplay.Pipe, netip.Addr) {
	if len(l.callers) == 0 || l.net.now < l.net.downUntil {
		return nil, netip.Addr{}
	}
	caller := l.callers[0]
	l.callers = l.callers[1:]
	return caller, netip.AddrFrom4([4]byte{192, 168, 1, 21})
}

func (l *listener) Port() int { return l.port }

func (l *listener) Close() {
	delete(l.net.listeners, l.port)
	for _, caller := range l.callers {
		caller.Close()
	}
}

// Dial connects to a port, whatever the address.
func (n *Net) Dial(address string) netplay.Pipe {
	port, _ := strconv.Atoi(address[strings.LastIndex(address, ":")+1:])
	near := &end{net: n}
	n.ends = append(n.ends, near)
	l := n.listeners[port]
	if l == nil {
		near.err = netplay.ErrRefused
		return near
	}
	near.binding = []byte(strconv.Itoa(len(n.ends)))
	near.far = &end{net: n, far: near, binding: near.binding}
	n.ends, l.callers = append(n.ends, near.far), append(l.callers, near.far)
	return near
}

type end struct {
	net     *Net
	far     *end
	binding []byte
	inbox   []packet
	err     error
	closed  bool
}

// packet is some bytes or, with none, the other end's closing.
type packet struct {
	due  game.Millis
	data []byte
}

func (e *end) Binding() []byte { return e.binding }

func (e *end) Send(data []byte) {
	if n := e.net; e.err == nil && !e.closed && !e.far.closed {
		e.far.inbox = append(e.far.inbox, packet{n.now + n.Delay + game.Millis(n.dice.Below(int(n.Jitter)+1)), data})
	}
}

func (e *end) Receive() ([]byte, error) {
	if len(e.inbox) == 0 || e.net.now < max(e.inbox[0].due, e.net.downUntil) {
		return nil, e.err
	}
	data := e.inbox[0].data
	e.inbox = e.inbox[1:]
	if data == nil {
		e.err = io.EOF
		return nil, e.err
	}
	return data, nil
}

func (e *end) Close() {
	e.Send(nil)
	e.closed, e.inbox = true, nil
}
