// Package router borrows a TCP port from the home's router, by UPnP or NAT-PMP, so that a
// friend can connect from the internet. What the router says is untrusted input, and none
// of its text gets into an error.
package router

import (
	"context"
	"errors"
	"math"
	"net/netip"
	"sync/atomic"
	"time"

	"blockfall/internal/base/task"
)

// Why there is no port. State gives no other error.
var (
	// ErrNoRouter means that nothing answered, or nothing that could be understood.
	ErrNoRouter = errors.New("no router answered")
	// ErrRefused means that the router said no, or gave an answer that cannot be right.
	ErrRefused = errors.New("the router refused to forward a port")
	// ErrCarrier means that the router is itself behind a carrier's NAT or a second router.
	ErrCarrier = errors.New("the router has no public address")
	// ErrOnlyForever means that the router's leases are permanent, or too long to leave after a crash.
	ErrOnlyForever = errors.New("the router forwards ports only permanently")
)

const (
	leaseTime = 2 * time.Minute
	// longestLease is the most that is taken from a router which gives more than it was asked for.
	longestLease = 10 * time.Minute

	// searchTime is how long a router has to show itself, and answerTime how long to give a port.
	searchTime = 2 * time.Second
	answerTime = 3500 * time.Millisecond

	// After Close, a request for a port has graceTime to end, so that it cannot overtake the
	// request to give the port back. All is over by closeTime.
	graceTime = 800 * time.Millisecond
	closeTime = 1200 * time.Millisecond
)

// Lease is a port that the router forwards to this computer, until Close.
type Lease struct {
	work  *task.Group
	close context.CancelFunc
	done  chan struct{}
	state atomic.Pointer[state]
}

type state struct {
	address netip.AddrPort
	err     error
}

// Open starts, in the background, to ask the default gateway to forward a TCP port to this computer's port.
// Any earlier leases are given back first, since the router cannot tell them from this one, and their end would be its end too.
func Open(port int, earlier ...*Lease) *Lease {
	return open(port, homeNetwork(), leaseTime, earlier...)
}

func open(port int, where network, lifetime time.Duration, earlier ...*Lease) *Lease {
	l := &Lease{work: task.NewGroup(), done: make(chan struct{})}
	l.state.Store(&state{})
	l.close = l.work.Go(func(ctx context.Context) {
		defer close(l.done)
		for _, old := range earlier {
			old.Close()
			<-old.Done()
		}
		if port < 1 || port > math.MaxUint16 {
			l.report(netip.AddrPort{}, ErrRefused)
			return
		}
		k := keeper{work: l.work, report: l.report, port: uint16(port), lifetime: lifetime}
		k.run(ctx, where)
	})
	return l
}

func (l *Lease) report(address netip.AddrPort, err error) { l.state.Store(&state{address, err}) }

// State returns the address that reaches this computer from outside, or why there is none. It
// never blocks. Both results are zero while it is still asking. The address may change on a
// renewal, and a lease that is lost becomes an error. An error is final.
func (l *Lease) State() (netip.AddrPort, error) {
	l.work.Poll()
	s := l.state.Load()
	return s.address, s.err
}

// Close gives the port back in the background, also if the router's answer is still on its way.
// It never blocks, and may be called again.
func (l *Lease) Close() { l.close() }

// Done is closed once the port has been given back, within about a second of Close, or sooner after an error.
func (l *Lease) Done() <-chan struct{} { return l.done }
