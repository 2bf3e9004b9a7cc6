package netplay

import (
	"net/netip"
)

// Offline is a network on which nothing can be opened.
type Offline struct{}

// Listen fails.
func (Offline) Listen(int) (Listener, error) { return nil, ErrSwitchedOff }

// Dial returns a connection that fails.
func (Offline) Dial(string) Pipe { return deadPipe{} }

// Addresses returns none.
func (Offline) Addresses() []netip.Addr { return nil }

// Forward returns a lease that has failed.
func (Offline) Forward(int) Lease { return deadLease{} }

type deadLease struct{}

func (deadLease) State() (netip.AddrPort, error) { return netip.AddrPort{}, ErrSwitchedOff }

func (deadLease) Close() {}

type deadPipe struct{}

func (deadPipe) Binding() []byte { return nil }

func (deadPipe) Send([]byte) {}

func (deadPipe) Receive() ([]byte, error) { return nil, ErrSwitchedOff }

func (deadPipe) Close() {}
