package router

import (
	"context"
	"errors"
	"net/netip"
	"strings"
	"time"

	"github.com/huin/goupnp/soap"
)

// label names the mapping in the router's list.
const label = "Blockfall"

// The faults of UPnP that are told apart.
const (
	faultNoEntry       = 714
	faultConflict      = 718
	faultOnlyPermanent = 725
)

// upnp asks by UPnP. Many routers let anyone replace or delete any mapping, so it looks before it does either.
type upnp struct {
	gateway netip.Addr
	places  []netip.AddrPort // to search
	inside  uint16

	own     netip.Addr
	service service

	held      uint16    // the outside port that the router may be forwarding, or 0
	sureUntil time.Time // when the lease ends that the router granted for it
}

// entry is a mapping in the router's list.
type entry struct {
	toUs     bool
	label    string
	lifetime time.Duration
}

func newUPnP(gateway netip.Addr, places []netip.AddrPort, inside uint16) *upnp {
	return &upnp{gateway: gateway, places: places, inside: inside}
}

func (u *upnp) outside(ctx context.Context) (netip.Addr, error) {
	if u.service != nil {
		address, err := outsideOf(ctx, u.service)
		if !errors.Is(err, ErrNoRouter) {
			return address, err
		}
		// A router that has restarted may listen on another port.
	}
	return u.find(ctx)
}

// find picks the first service with a public address. A router may also list lines that are not in use.
func (u *upnp) find(ctx context.Context) (netip.Addr, error) {
	own, err := ownAddress(u.places[0])
	if err != nil {
		return netip.Addr{}, ErrNoRouter
	}
	failure := ErrNoRouter
	for location := range search(ctx, own, u.gateway, u.places) {
		for _, s := range describe(ctx, location, u.gateway) {
			address, err := outsideOf(ctx, s)
			if err == nil {
				u.own, u.service = own, s
				return address, nil
			}
			failure = moreTelling(failure, err)
		}
	}
	return netip.Addr{}, failure
}

func outsideOf(ctx context.Context, s service) (netip.Addr, error) {
	text, err := s.GetExternalIPAddressCtx(ctx)
	if err != nil {
		return netip.Addr{}, upnpError(err)
	}
	text = strings.TrimSpace(text)
	if text == "" {
		// This is what miniupnpd says in place of a private address.
		return netip.Addr{}, ErrCarrier
	}
	address, err := netip.ParseAddr(text)
	if err != nil {
		return netip.Addr{}, ErrRefused
	}
	return address, checkPublic(address)
}

func (u *upnp) forward(ctx context.Context, port uint16, lifetime time.Duration) (grant, error) {
	if port != u.held {
		u.giveBack(ctx)
	}
	before, err := u.lookUp(ctx, port)
	listed := err == nil
	if !listed && fault(err) == 0 {
		return grant{}, ErrNoRouter
	}
	// One that leads here under another label is the player's own, and stays as it is.
	if ours := before.toUs && (port == u.held || before.label == label); listed && !ours {
		return grant{}, ErrRefused
	}

	err = u.add(ctx, port, lifetime)
	if listed && fault(err) == faultConflict {
		// Some routers do not renew, and take our own mapping for a conflict.
		u.held = port
		u.giveBack(ctx)
		err = u.add(ctx, port, lifetime)
	}
	if err != nil {
		return grant{}, upnpError(err)
	}
	return u.confirm(ctx, grant{port, lifetime})
}

func (u *upnp) add(ctx context.Context, port uint16, lifetime time.Duration) error {
	// This goes by the wall clock, which runs on while the computer sleeps.
	end := time.Now().Round(0).Add(lifetime)
	err := u.service.AddPortMappingCtx(ctx, "", port, "TCP", u.inside, u.own.String(), true, label, uint32(lifetime/time.Second))
	switch {
	case err == nil:
		u.held, u.sureUntil = port, end
	case fault(err) == 0:
		u.held = port // Only the answer may be lost.
	case fault(err) == faultConflict:
		u.sureUntil = time.Time{}
	}
	return err
}

// confirm reads a mapping back, since a router may say yes and then do something else.
func (u *upnp) confirm(ctx context.Context, asked grant) (grant, error) {
	after, err := u.lookUp(ctx, asked.port)
	switch {
	case fault(err) == faultNoEntry:
		return grant{}, ErrRefused
	case fault(err) != 0:
		return asked, nil // It does not show its list, so its yes must do.
	case err != nil:
		return grant{}, ErrNoRouter
	case !after.toUs:
		return grant{}, ErrRefused
	case after.lifetime == 0:
		return grant{}, ErrOnlyForever
	}
	return grant{asked.port, after.lifetime}, nil
}

func (u *upnp) giveBack(ctx context.Context) {
	if u.held == 0 {
		return
	}
	// If the list cannot be read, a lease that has not run out shows whose the port is.
	if now, _ := u.lookUp(ctx, u.held); now.toUs || time.Now().Before(u.sureUntil) {
		_ = u.service.DeletePortMappingCtx(ctx, "", u.held, "TCP") // If this fails, the lease runs out.
	}
	if ctx.Err() == nil {
		u.held, u.sureUntil = 0, time.Time{}
	}
}

// lookUp reads a port's entry, and takes note if the port that we held is no longer ours.
func (u *upnp) lookUp(ctx context.Context, port uint16) (entry, error) {
	inside, client, _, label, seconds, err := u.service.GetSpecificPortMappingEntryCtx(ctx, "", port, "TCP")
	if err != nil && fault(err) != faultNoEntry {
		return entry{}, err
	}
	toUs := inside == u.inside && strings.TrimSpace(client) == u.own.String()
	if port == u.held && !toUs {
		u.sureUntil = time.Time{}
	}
	return entry{toUs: toUs, label: label, lifetime: time.Duration(seconds) * time.Second}, err
}

// fault returns the code with which the router said no, or 0 if it gave none.
func fault(err error) int {
	if f, ok := errors.AsType[*soap.SOAPFaultError](err); ok {
		return f.Detail.UPnPError.Errorcode
	}
	return 0
}

func upnpError(err error) error {
	switch fault(err) {
	case 0:
		return ErrNoRouter
	case faultOnlyPermanent:
		return ErrOnlyForever
	}
	return ErrRefused
}
