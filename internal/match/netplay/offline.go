package netplay

import (
	"errors"
	"net/netip"
)

// Offline is a network on which nothing can be opened.
type Offline struct{}

// Listen fails.
func (Offline) Listen(int) (Listener, error) { return nil, errors.ErrUnsupported }

// Dial returns a connection that fails.
func (Offline) Dial(string) Pipe { return deadPipe{} }

// Addresses returns none.
func (Offline) Addresses() []netip.Addr { return nil }

type deadPipe struct{}

func (deadPipe) Send([]byte) {}

func (deadPipe) Receive() ([]byte, error) { return nil, ErrNoAnswer }

func (deadPipe) Close() {}
