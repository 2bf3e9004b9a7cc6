// Package netplay is a match against a friend on another computer. docs/network.md has the protocol and its limits.
//
// Nothing here blocks, reads a clock or opens a socket by itself. A screen gives it each frame's time,
// and the Network is handed in, so a test can simulate one.
package netplay

import (
	"errors"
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
}

// Listener is an open port.
type Listener interface {
	// Accept returns a connection that has come in and where from, or nil if none has.
	Accept() (Pipe, netip.Addr)
	Port() int
	Close()
}

// Pipe is a connection.
type Pipe interface {
	Send(data []byte)
	// Receive returns some of what has come in, which may be nothing. It fails once the connection has.
	Receive() ([]byte, error)
	// Close sends what is left, if that takes no time to speak of.
	Close()
}

// Why hosting, joining or a match ended. The player is told each one, with what to try.
var (
	ErrPortInUse = errors.New("the port is in use")
	ErrRefused   = errors.New("the connection was refused")
	ErrNoAnswer  = errors.New("there was no answer")
	ErrNoSuchOne = errors.New("no computer has that name")
	ErrOlder     = errors.New("the other game is older")
	ErrNewer     = errors.New("the other game is newer")
	ErrDeclined  = errors.New("the host declined")
	ErrBusy      = errors.New("the host is in a match")
	ErrLeft      = errors.New("the other player left")
	ErrLost      = errors.New("the connection was lost")
	ErrGarbled   = errors.New("the other side sent nonsense")
	ErrFlood     = errors.New("the other side sent too much")
	ErrTooFast   = errors.New("the other side's clock ran ahead")
	ErrStalls    = errors.New("the other side held the match up for too long")
	ErrTooLong   = errors.New("the match is too long for a replay")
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

func (deadPipe) Send([]byte)              {}
func (deadPipe) Receive() ([]byte, error) { return nil, ErrNoAnswer }
func (deadPipe) Close()                   {}
