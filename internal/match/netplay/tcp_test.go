package netplay

import (
	"errors"
	"fmt"
	"net"
	"os"
	"syscall"
	"testing"
	"time"
)

// deadEnd is a network on which every dial fails alike.
type deadEnd struct {
	Offline
	err error
}

func (d deadEnd) Dial(string) Pipe         { return d }
func (deadEnd) Send([]byte)                {}
func (d deadEnd) Receive() ([]byte, error) { return nil, d.err }
func (deadEnd) Close()                     {}

func TestAGuestIsToldAtOnceWhyADialFailed(t *testing.T) {
	t.Parallel()
	for number, want := range map[syscall.Errno]error{
		syscall.EHOSTUNREACH: ErrNoRoute, syscall.ENETUNREACH: ErrNoRoute, windowsNoHost: ErrNoRoute, windowsNoNetwork: ErrNoRoute,
		syscall.ECONNREFUSED: ErrRefused, windowsRefused: ErrRefused, syscall.ETIMEDOUT: ErrNoAnswer,
	} {
		failure := dialFailure(&net.OpError{Op: "dial", Err: os.NewSyscallError("connect", number)})
		g := Join(deadEnd{err: failure}, "127.0.0.1:1", "Bob")
		g.Update(16)
		if !errors.Is(g.Err, want) {
			t.Errorf("%v: got %v, want %v", number, g.Err, want)
		}
	}
}

func TestTheNetworkIsInUseUntilItsLastSocketIsClosed(t *testing.T) {
	t.Parallel()
	network := &TCP{Interface: "127.0.0.1"}
	if network.InUse() {
		t.Error("it is in use at first")
	}
	listener, err := network.Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	if !network.InUse() {
		t.Error("a port does not count")
	}
	pipe := network.Dial(fmt.Sprint("127.0.0.1:", listener.Port()))
	listener.Close()
	if !network.InUse() {
		t.Error("a connection does not count")
	}
	pipe.Close()
	for deadline := time.Now().Add(10 * time.Second); network.InUse(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("it stays in use")
		}
	}
}
