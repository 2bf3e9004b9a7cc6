package netplay

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"sync"
	"syscall"
	"time"
)

const (
	// A connection holds so many chunks each way. Past that, reading waits and writing fails.
	chunkBytes  = 4 << 10
	chunksIn    = 16
	chunksOut   = 1024
	callersHeld = 32
	// farewell is how long a connection that is closed may take to send its last words.
	farewell = 300 * time.Millisecond
)

// Windows has numbers of its own for these two errors.
const (
	windowsPortInUse syscall.Errno = 10048
	windowsRefused   syscall.Errno = 10061
)

// TCP is the real network.
type TCP struct {
	// Interface is the address to listen on. Empty is all of them.
	Interface string

	writers sync.WaitGroup
}

// Wait returns once every connection that has been closed has sent its last words.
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

// Listen opens a port.
func (t *TCP) Listen(port int) (Listener, error) {
	socket, err := new(net.ListenConfig).Listen(context.Background(), "tcp", net.JoinHostPort(t.Interface, strconv.Itoa(port)))
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsPortInUse) {
		return nil, fmt.Errorf("%w: %d", ErrPortInUse, port)
	}
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	l := &tcpListener{network: t, socket: socket, callers: make(chan net.Conn, callersHeld), stop: stop}
	go l.accept(ctx)
	return l, nil
}

type tcpListener struct {
	network *TCP
	socket  net.Listener
	callers chan net.Conn
	stop    context.CancelFunc
}

func (l *tcpListener) accept(ctx context.Context) {
	for ctx.Err() == nil {
		conn, err := l.socket.Accept()
		if err != nil {
			// Too many open files, say, which passes.
			time.Sleep(farewell)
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
			return l.network.pipeOver(func(context.Context) (net.Conn, error) { return conn, nil }), addressOf(conn.RemoteAddr()).Addr().Unmap()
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

func addressOf(a net.Addr) netip.AddrPort {
	// That of a TCP socket always parses.
	parsed, _ := netip.ParseAddrPort(a.String())
	return parsed
}

// Dial connects in the background.
func (t *TCP) Dial(address string) Pipe {
	return t.pipeOver(func(ctx context.Context) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, "tcp", address)
		_, unnamed := errors.AsType[*net.DNSError](err)
		switch {
		case err == nil:
			return conn, nil
		case unnamed:
			return nil, ErrNoSuchOne
		case errors.Is(err, syscall.ECONNREFUSED) || errors.Is(err, windowsRefused):
			return nil, ErrRefused
		default:
			return nil, fmt.Errorf("%w: %w", ErrNoAnswer, err)
		}
	})
}

// tcpPipe has a goroutine for each direction, so that no call waits for the network.
type tcpPipe struct {
	in, out chan []byte
	err     error // why in was closed
	stop    context.CancelFunc
}

func (t *TCP) pipeOver(connect func(context.Context) (net.Conn, error)) *tcpPipe {
	ctx, stop := context.WithCancel(context.Background())
	p := &tcpPipe{in: make(chan []byte, chunksIn), out: make(chan []byte, chunksOut), stop: stop}
	t.writers.Go(func() {
		conn, err := connect(ctx)
		if err != nil {
			p.err = err
			close(p.in)
			return
		}
		go p.read(ctx, conn)
		p.write(ctx, conn)
	})
	return p
}

func (p *tcpPipe) read(ctx context.Context, conn net.Conn) {
	defer close(p.in)
	buffer := make([]byte, chunkBytes)
	for p.err == nil {
		var n int
		n, p.err = conn.Read(buffer)
		select {
		case p.in <- append([]byte(nil), buffer[:n]...):
		case <-ctx.Done():
			// Closing a socket that has unread bytes would throw away the last words too, so they are read and dropped.
		}
	}
}

func (p *tcpPipe) write(ctx context.Context, conn net.Conn) {
	context.AfterFunc(ctx, func() { _ = conn.SetWriteDeadline(time.Now().Add(farewell)) })
	for err := error(nil); err == nil && (ctx.Err() == nil || len(p.out) > 0); {
		select {
		case data := <-p.out:
			_, err = conn.Write(data)
		case <-ctx.Done():
		}
	}
	_ = conn.Close()
}

// Send gives the connection up if the other side has stopped reading.
func (p *tcpPipe) Send(data []byte) {
	select {
	case p.out <- data:
	default:
		p.stop()
	}
}

func (p *tcpPipe) Receive() ([]byte, error) {
	select {
	case data, open := <-p.in:
		if !open {
			return nil, p.err
		}
		return data, nil
	default:
		return nil, nil
	}
}

func (p *tcpPipe) Close() { p.stop() }
