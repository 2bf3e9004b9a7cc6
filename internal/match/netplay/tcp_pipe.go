package netplay

import (
	"context"
	"crypto/tls"
	"net"
	"sync/atomic"
	"time"
)

const (
	// A connection holds so many chunks each way. Past that, reading waits and writing fails.
	chunkBytes = 4 << 10
	chunksIn   = 16
	chunksOut  = 1024
	// farewell is how long a connection that is closed may take to send its last words.
	farewell = 300 * time.Millisecond
)

// tcpPipe has a goroutine for each direction, so that no call waits for the network.
type tcpPipe struct {
	in, out chan []byte
	err     error // why in was closed
	stop    context.CancelFunc
	binding atomic.Value // of bytes
}

func (t *TCP) pipeOver(connect func(context.Context) (*tls.Conn, error)) *tcpPipe {
	ctx, stop := context.WithCancel(context.Background())
	p := &tcpPipe{in: make(chan []byte, chunksIn), out: make(chan []byte, chunksOut), stop: stop}
	t.countUntil(ctx)
	t.writers.Go(func() {
		conn, err := connect(ctx)
		var binding []byte
		if err == nil {
			binding, err = shakeHands(ctx, conn)
		}
		if err != nil {
			p.err = err
			close(p.in)
			return
		}
		p.binding.Store(binding)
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

func (p *tcpPipe) write(ctx context.Context, conn *tls.Conn) {
	context.AfterFunc(ctx, func() { _ = conn.SetWriteDeadline(time.Now().Add(farewell)) })
	var err error
	for err == nil && (ctx.Err() == nil || len(p.out) > 0) {
		select {
		case data := <-p.out:
			_, err = conn.Write(data)
		case <-ctx.Done():
		}
	}
	// TLS's own farewell could wait for seconds, and ours has been said.
	_ = conn.NetConn().Close()
}

func (p *tcpPipe) Binding() []byte {
	binding, _ := p.binding.Load().([]byte)
	return binding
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
