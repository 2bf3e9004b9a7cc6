// Package netplay is a match against a friend on another computer. docs/network.md has the protocol and its limits.
//
// Nothing here blocks, reads a clock or opens a socket by itself. A screen gives it each frame's time,
// and the Network is handed in, so a test can simulate one.
package netplay

import (
	"net/netip"
)

// DefaultPort is the TCP port that a host listens on.
const DefaultPort = 48151

// Network is the way to other computers.
type Network interface {
	// Listen takes connections on a port or, given 0, on any that is free.
	Listen(port int) (Listener, error)
	// Dial returns at once. If the connection cannot be made, Receive says so later.
	Dial(address string) Pipe
	// Addresses returns this computer's own.
	Addresses() []netip.Addr
	// Forward asks the router to pass a port of its own on to one of ours. It returns at once.
	Forward(port int) Lease
}

// Lease is a port of the router's.
type Lease interface {
	// State returns its address, or why there is none. Both are zero until the router has answered.
	State() (netip.AddrPort, error)
	// Close gives it back.
	Close()
}

// Listener is an open port.
type Listener interface {
	// Accept returns a connection that has come in and where from, or nil if none has.
	Accept() (Pipe, netip.Addr)
	Port() int
	Close()
}

// Pipe is a connection that nobody else can read or change. It does not say who is at its other end.
type Pipe interface {
	// Binding returns some secret bytes that only its two ends have, or nil until it is made.
	Binding() []byte
	Send(data []byte)
	// Receive returns some of what has come in, which may be nothing. It fails once the connection has.
	Receive() ([]byte, error)
	// Close sends what is left, if that takes no time to speak of.
	Close()
}
