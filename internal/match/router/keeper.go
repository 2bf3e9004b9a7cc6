package router

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/netip"
	"time"

	"blockfall/internal/base/task"
)

// protocol is one way to ask a router. Its errors are this package's four.
type protocol interface {
	// outside finds the router, and returns its public address.
	outside(ctx context.Context) (netip.Addr, error)
	// forward asks for an outside port, or renews it. The router may grant another.
	forward(ctx context.Context, port uint16, lifetime time.Duration) (grant, error)
	// giveBack undoes the last forward, even one that got no answer.
	giveBack(ctx context.Context)
}

// grant is what a router says that it has given.
type grant struct {
	port     uint16
	lifetime time.Duration
}

// Outside ports to try when the first choice is taken.
const (
	portTries  = 6
	firstSpare = 49152
	spares     = 16384
)

// keeper gets a port, renews it and gives it back.
type keeper struct {
	work     *task.Group
	report   func(netip.AddrPort, error)
	port     uint16        // on this computer
	lifetime time.Duration // to ask for

	graceOver, closeOver context.Context // end graceTime and closeTime after Close

	via     protocol // the one that may hold a port
	address netip.AddrPort
	granted time.Duration
	expires time.Time
}

// run holds a port until ctx ends or the port is lost.
func (k *keeper) run(ctx context.Context, where network) {
	k.graceOver = outlast(ctx, graceTime)
	k.closeOver = outlast(ctx, closeTime)
	defer k.giveBack(closeTime)

	err := k.acquire(ctx, where)
	for err == nil && ctx.Err() == nil {
		k.report(k.address, nil)
		err = k.renew(ctx)
	}
	if ctx.Err() == nil {
		k.report(netip.AddrPort{}, err)
	}
}

// acquire looks for the router by both protocols at once, but asks for a port by one at a time.
func (k *keeper) acquire(ctx context.Context, where network) error {
	ctx, cancel := context.WithTimeout(ctx, answerTime)
	defer cancel()
	gateway, err := await(ctx, k.work, where.gateway)
	if err != nil {
		return ErrNoRouter
	}
	protocols := []protocol{newPMP(k.work, gateway, k.port), newUPnP(gateway, where.search(gateway), k.port)}

	type answer struct {
		via     protocol
		outside netip.Addr
		err     error
	}
	answers := make(chan answer, len(protocols))
	for _, via := range protocols {
		k.work.Go(func(context.Context) {
			outside, err := via.outside(ctx)
			answers <- answer{via, outside, err}
		})
	}

	failure := ErrNoRouter
	for range protocols {
		var a answer
		select {
		case a = <-answers:
		case <-ctx.Done():
			return failure
		}
		if a.err == nil {
			k.giveBack(closeTime - graceTime)
			k.via = a.via
			a.err = k.forward(ctx, a.outside, k.port)
		}
		if a.err == nil {
			return nil
		}
		failure = moreTelling(failure, a.err)
	}
	return failure
}

// forward asks for a port, and for others while the router says no.
func (k *keeper) forward(ctx context.Context, outside netip.Addr, port uint16) error {
	deadline, _ := ctx.Deadline()
	request, cancel := context.WithDeadline(k.graceOver, deadline)
	defer cancel()
	for try := 0; try < portTries && ctx.Err() == nil; try++ {
		asked := time.Now()
		got, err := k.via.forward(request, port, k.lifetime)
		switch {
		case errors.Is(err, ErrRefused):
			port = firstSpare + rand.N[uint16](spares)
			continue
		case err != nil:
			return err
		case got.port == 0 || got.lifetime == 0:
			return ErrRefused
		case got.lifetime > longestLease:
			return ErrOnlyForever
		}
		k.address = netip.AddrPortFrom(outside, got.port)
		k.granted = min(got.lifetime, k.lifetime)
		k.expires = asked.Add(k.granted)
		return nil
	}
	if ctx.Err() != nil {
		return ErrNoRouter
	}
	return ErrRefused
}

// renew waits for half of the lease, and asks again. A silent router is asked until the lease ends.
func (k *keeper) renew(ctx context.Context) error {
	ctx, cancel := context.WithDeadline(ctx, k.expires)
	defer cancel()
	for wait := time.Until(k.expires) / 2; sleep(ctx, wait); wait = k.granted / 20 {
		if err := k.askAgain(ctx); !errors.Is(err, ErrNoRouter) {
			return err
		}
	}
	return ErrNoRouter
}

func (k *keeper) askAgain(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, answerTime)
	defer cancel()
	outside, err := k.via.outside(ctx)
	if err != nil {
		return err
	}
	return k.forward(ctx, outside, k.address.Port())
}

func (k *keeper) giveBack(limit time.Duration) {
	if k.via == nil {
		return
	}
	ctx, cancel := context.WithTimeout(k.closeOver, limit)
	defer cancel()
	k.via.giveBack(ctx)
	k.via = nil
}

// moreTelling returns the error that helps a player more.
func moreTelling(a, b error) error {
	for _, err := range []error{ErrCarrier, ErrOnlyForever, ErrRefused} {
		if errors.Is(a, err) || errors.Is(b, err) {
			return err
		}
	}
	return ErrNoRouter
}
