package netplay

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"blockfall/internal/match/router"
)

const (
	// callersHeld is how many connections may wait for the next frame to accept them.
	callersHeld = 32
	// acceptAgainAfter is the wait after a connection could not be accepted.
	acceptAgainAfter = 300 * time.Millisecond
)

// Windows has numbers of its own for these errors.
const (
	windowsPortInUse syscall.Errno = 10048
	windowsRefused   syscall.Errno = 10061
	windowsNoNetwork syscall.Errno = 10051
	windowsNoHost    syscall.Errno = 10065
)

// TCP is the real network, on which all traffic is TLS.
type TCP struct {
	// Interface is the address to listen on. Empty is all of them.
	Interface string

	writers sync.WaitGroup
	sockets atomic.Int32
	leases  []*router.Lease // the latest alone, if there is one
}

// InUse reports whether a port or a connection is open.
func (t *TCP) InUse() bool { return t.sockets.Load() > 0 }

// countUntil counts a socket as open until its context ends.
func (t *TCP) countUntil(ctx context.Context) {
	t.sockets.Add(1)
	context.AfterFunc(ctx, func() { t.sockets.Add(-1) })
}

// Wait returns once every connection that has been closed has sent its last words, and every lease is given back.
func (t *TCP) Wait() { t.writers.Wait() }

// Addresses asks the system, and sends nothing.
func (*TCP) Addresses() (own []netip.Addr) {
	// With no list, the player can still give an address that they know.
	all, _ := net.InterfaceAddrs()
	for _, a := range all {
		if prefix, err := netip.ParsePrefix(a.String()); err == nil {
			own = append(own, prefix.Addr())
		}
	}
	return own
}

// Forward asks the default gateway, in the background. It ends any earlier lease.
func (t *TCP) Forward(port int) Lease {
	lease := router.Open(port, t.leases...)
	t.leases = []*router.Lease{lease}
	t.writers.Go(func() { <-lease.Done() })
	return lease
}

// Listen opens a port.
func (t *TCP) Listen(port int) (Listener, error) {
	config, err := hostConfig()
	if err != nil {
		return nil, err
	}
	socket, err := new(net.ListenConfig).Listen(context.Background(), "tcp", net.JoinHostPort(t.Interface, strconv.Itoa(port)))
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsPortInUse) {
		return nil, fmt.Errorf("%w: %d", ErrPortInUse, port)
	}
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	l := &tcpListener{network: t, socket: socket, config: config, callers: make(chan net.Conn, callersHeld), stop: stop}
	t.countUntil(ctx)
	go l.accept(ctx)
	return l, nil
}

type tcpListener struct {
	network *TCP
	socket  net.Listener
	config  *tls.Config
	callers chan net.Conn
	stop    context.CancelFunc
}

func (l *tcpListener) accept(ctx context.Context) {
	for ctx.Err() == nil {
		conn, err := l.socket.Accept()
		if err != nil {
			// Too many open files, say, which passes.
			time.Sleep(acceptAgainAfter)
			continue
		}
		select {
		case l.callers <- conn:
		case <-ctx.Done():
			_ = conn.Close()
		}
	}
	close(l.callers)
	for conn := range l.callers {
		_ = conn.Close()
	}
}

func (l *tcpListener) Accept() (Pipe, netip.Addr) {
	select {
	case conn, open := <-l.callers:
		if open {
			pipe := l.network.pipeOver(func(context.Context) (*tls.Conn, error) { return tls.Server(conn, l.config), nil })
			return pipe, addressOf(conn.RemoteAddr()).Addr().Unmap()
		}
	default:
	}
	return nil, netip.Addr{}
}

func (l *tcpListener) Port() int { return int(addressOf(l.socket.Addr()).Port()) }

func (l *tcpListener) Close() {
	l.stop()
	_ = l.socket.Close()
}

func addressOf(a net.Addr) netip.AddrPort { return a.(*net.TCPAddr).AddrPort() }

// Dial connects in the background.
func (t *TCP) Dial(address string) Pipe {
	return t.pipeOver(func(ctx context.Context) (*tls.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, "tcp", address)
		if err != nil {
			return nil, dialFailure(err)
		}
		return tls.Client(conn, guestConfig()), nil
	})
}

// dialFailure names why a connection could not be made.
func dialFailure(err error) error {
	if _, unnamed := errors.AsType[*net.DNSError](err); unnamed {
		return ErrNoSuchHost
	}
	number, _ := errors.AsType[syscall.Errno](err)
	switch number {
	case syscall.ECONNREFUSED, windowsRefused:
		return ErrRefused
	case syscall.EHOSTUNREACH, syscall.ENETUNREACH, windowsNoHost, windowsNoNetwork:
		// macOS also says this to a program that it keeps off the local network.
		return ErrNoRoute
	default:
		return fmt.Errorf("%w: %w", ErrNoAnswer, err)
	}
}
