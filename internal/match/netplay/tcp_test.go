package netplay

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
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
func (deadEnd) Binding() []byte            { return nil }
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
		g := Join(deadEnd{err: failure}, Invitation{Addresses: []string{"127.0.0.1:1"}}, "Bob")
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

// await reads a real connection until it has something to say.
func await(t *testing.T, p Pipe) (string, error) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if data, err := p.Receive(); len(data) > 0 || err != nil {
			return string(data), err
		}
	}
	t.Fatal("nothing came")
	return "", nil
}

func TestARealPortOnLoopbackCarriesLastWordsAndNamesItsFailures(t *testing.T) {
	network := &TCP{Interface: "127.0.0.1"}
	listener, err := network.Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := network.Listen(listener.Port()); !errors.Is(err, ErrPortInUse) {
		t.Errorf("a second host gets %v", err)
	}
	address := netip.AddrPortFrom(netip.MustParseAddr(network.Interface), uint16(listener.Port())).String()
	guest := network.Dial(address)
	guest.Send([]byte("hello"))
	var host Pipe
	for host == nil {
		host, _ = listener.Accept()
	}
	heard, _ := await(t, host)
	host.Send([]byte("bye"))
	host.Close()
	listener.Close()
	last, _ := await(t, guest)
	if _, err := await(t, guest); heard != "hello" || last != "bye" || err == nil {
		t.Errorf("got %q, %q and %v", heard, last, err)
	}
	guest.Close()
	if _, err := await(t, network.Dial(address)); !errors.Is(err, ErrRefused) {
		t.Errorf("once it is closed: %v", err)
	}
	network.Wait()
}
