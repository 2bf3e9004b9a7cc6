package router

import (
	"context"
	"errors"
	"net/netip"
	"strings"
	"time"

	natpmp "github.com/jackpal/go-nat-pmp"

	"blockfall/internal/base/task"
)

// pmpTime is how long a request waits. The library sends it at 0, 250 and 750 ms, which is within graceTime.
const pmpTime = 1700 * time.Millisecond

// pmp asks by NAT-PMP. A request can only name the sender's own port, so it cannot touch another computer's.
type pmp struct {
	work   *task.Group
	client *natpmp.Client
	inside uint16
	held   bool // the router may be forwarding a port
}

func newPMP(work *task.Group, gateway netip.Addr, inside uint16) *pmp {
	return &pmp{work: work, client: natpmp.NewClientWithTimeout(gateway.AsSlice(), pmpTime), inside: inside}
}

func (p *pmp) outside(ctx context.Context) (netip.Addr, error) {
	answer, err := await(ctx, p.work, p.client.GetExternalAddress)
	if err != nil {
		return netip.Addr{}, pmpError(err)
	}
	address := netip.AddrFrom4(answer.ExternalIPAddress)
	return address, checkPublic(address)
}

func (p *pmp) forward(ctx context.Context, port uint16, lifetime time.Duration) (grant, error) {
	answer, err := p.request(ctx, port, lifetime)
	if err == nil || errors.Is(err, ErrNoRouter) {
		p.held = true
	}
	if err != nil {
		return grant{}, err
	}
	if answer.InternalPort != p.inside {
		return grant{}, ErrRefused
	}
	return grant{answer.MappedExternalPort, time.Duration(answer.PortMappingLifetimeInSeconds) * time.Second}, nil
}

func (p *pmp) giveBack(ctx context.Context) {
	if p.held {
		_, _ = p.request(ctx, 0, 0) // If this fails, the lease runs out.
	}
	p.held = false
}

func (p *pmp) request(ctx context.Context, port uint16, lifetime time.Duration) (*natpmp.AddPortMappingResult, error) {
	answer, err := await(ctx, p.work, func() (*natpmp.AddPortMappingResult, error) {
		return p.client.AddPortMappingWithDuration("tcp", int(p.inside), int(port), lifetime)
	})
	if err != nil {
		return nil, pmpError(err)
	}
	return answer, nil
}

// pmpError sorts the library's errors, which give the router's result code only as text.
func pmpError(err error) error {
	code, answered := strings.CutPrefix(err.Error(), "Non-zero result code ")
	switch {
	case !answered:
		return ErrNoRouter
	case strings.HasPrefix(code, "3 "):
		// "Network failure" is what miniupnpd says in place of a private address.
		return ErrCarrier
	}
	return ErrRefused
}
