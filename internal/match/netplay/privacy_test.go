package netplay_test

import (
	"bufio"
	"bytes"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"strings"
	"sync"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/internal/base/must"
	"blockfall/internal/match/netplay"
)

// These tests use real sockets, on loopback alone.

const hostsName, guestsName = "Annabelle", "Bartholomew"

// wired is a host and a guest. No time passes in their lobby, so a slow machine runs into no limit.
type wired struct {
	*testing.T
	network *netplay.TCP
	host    *netplay.Host
	guest   *netplay.Guest
	between func() // runs in each frame
}

func wiredHost(t *testing.T) *wired {
	t.Helper()
	w := &wired{T: t, network: &netplay.TCP{Interface: "127.0.0.1"}, between: func() {}}
	w.host = must.Get(netplay.Open(w.network, 0))
	t.Cleanup(w.host.Close)
	return w
}

func (w *wired) address() string { return fmt.Sprint("127.0.0.1:", w.host.OwnAddress().Port()) }

func (w *wired) join(address string, secret *netplay.Secret) {
	w.guest = netplay.Join(w.network, netplay.Invitation{Addresses: []string{address}, Secret: secret}, guestsName)
	w.Cleanup(w.guest.Close)
}

// await runs step until it reports true.
func await(t *testing.T, step func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !step(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("it never came about")
		}
	}
}

// meet runs the lobby until the guest has failed, or waits to be accepted.
func (w *wired) meet() {
	w.Helper()
	await(w.T, func() bool {
		w.between()
		w.host.Update(0, hostsName)
		w.guest.Update(0)
		return w.guest.Err != nil || len(w.host.Knocks()) > 0 && w.guest.Host+string(w.guest.Number()) != ""
	})
}

// relay passes bytes on between a guest and a host, and records them.
type relay struct {
	net.Listener
	lock   sync.Mutex
	record bytes.Buffer
	calls  int
	// changes says whether to change the last byte of a side's nth piece of data on a connection.
	changes func(fromGuest bool, n int) bool
}

func relayTo(t *testing.T, address string, changes func(fromGuest bool, n int) bool) *relay {
	t.Helper()
	r := &relay{Listener: must.Get(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")), changes: changes}
	t.Cleanup(func() { _ = r.Close() })
	go func() {
		for guest, err := r.Accept(); err == nil; guest, err = r.Accept() {
			if host, err := new(net.Dialer).DialContext(t.Context(), "tcp", address); err == nil {
				r.with(func() { r.calls++ })
				go r.pass(guest, host, true)
				go r.pass(host, guest, false)
			}
		}
	}()
	return r
}

func (r *relay) with(do func()) {
	r.lock.Lock()
	defer r.lock.Unlock()
	do()
}

func (r *relay) pass(from, to net.Conn, fromGuest bool) {
	defer func() { _ = to.Close() }()
	for n, data := 0, make([]byte, 1<<16); ; n++ {
		length, err := from.Read(data)
		if err != nil {
			return
		}
		r.with(func() {
			r.record.Write(data[:length])
			if r.changes(fromGuest, n) {
				data[length-1] ^= 1
			}
		})
		_, _ = to.Write(data[:length])
	}
}

// seat has the host accept the guest.
func (w *wired) seat() *table {
	w.host.Choose(0)
	t := &table{host: &computer{Friend: w.host.Accept(termsFor(2, 1))}, guest: &computer{}}
	await(w.T, func() bool {
		if t.host.Friend == nil {
			t.host.Friend = w.host.Update(0, hostsName)
		}
		t.guest.Friend = w.guest.Update(0)
		return t.guest.Friend != nil
	})
	for i, c := range []*computer{t.host, t.guest} {
		c.dice, c.pace, c.careless, c.handling = game.NewRand(1, uint64(i)), 150, 3, c.Match.Game().Handling()
		w.Cleanup(c.Close)
	}
	return t
}

func TestARecordingOfAMatchShowsNothingAndAChangedByteOnlyBreaksTheConnection(t *testing.T) {
	t.Parallel()
	for _, hasCode := range []bool{true, false} {
		w, changeOne := wiredHost(t), false
		r := relayTo(t, w.address(), func(fromGuest bool, _ int) (changes bool) {
			changes, changeOne = changeOne && fromGuest, changeOne && !fromGuest
			return changes
		})
		secret := codeOf(w.host).Secret
		w.join(r.Addr().String(), map[bool]*netplay.Secret{true: secret}[hasCode])
		w.meet()
		if k := w.host.Knocks()[0]; k.Number != w.guest.Number() || (k.Name == guestsName) != hasCode || (w.guest.Host == hostsName) != hasCode {
			t.Fatalf("the host has %+v, and the guest %+v", k, w.guest)
		}
		table, frames := w.seat(), 0
		await(t, func() bool {
			frames++
			r.with(func() { changeOne = changeOne || frames == 150 })
			// While a match is held, it waits for real sockets.
			elapsed := frame
			if table.host.Match.HeldFor+table.guest.Match.HeldFor > 0 {
				elapsed = 1
			}
			table.host.frame(elapsed)
			table.guest.frame(elapsed)
			return table.isOver()
		})
		table.checkAgreement(t)
		r.with(func() {
			if table.host.Name != guestsName || table.guest.Name != hostsName || r.calls < 2 || r.record.Len() < 10_000 {
				t.Errorf("%s met %s over %d connections, in %d bytes", table.guest.Name, table.host.Name, r.calls, r.record.Len())
			}
			for _, plain := range []string{hostsName, guestsName, "blockfall", `"keys"`, `"button"`, `"time"`, string(secret[:])} {
				if bytes.Contains(r.record.Bytes(), []byte(plain)) {
					t.Errorf("%q can be read", plain)
				}
			}
		})
	}
}

func TestAChangedByteOrAWrongCodeKeepsAGuestOut(t *testing.T) {
	t.Parallel()
	for _, ofGuest := range []bool{true, false} {
		for nth := range 2 {
			w := wiredHost(t)
			r := relayTo(t, w.address(), func(fromGuest bool, n int) bool { return fromGuest == ofGuest && n == nth })
			w.join(r.Addr().String(), codeOf(w.host).Secret)
			w.meet()
			if w.guest.Err == nil || len(w.host.Knocks()) > 0 {
				t.Errorf("with piece %d changed, the guest's %v: got %+v", nth, ofGuest, w.guest)
			}
		}
	}
	w := wiredHost(t)
	wrong := codeOf(w.host).Secret
	wrong[0] ^= 1
	w.join(w.address(), wrong)
	w.meet()
	if !errors.Is(w.guest.Err, netplay.ErrWrongCode) || len(w.host.Knocks()) > 0 {
		t.Errorf("with a wrong code: got %+v", w.guest)
	}
}

// inTheMiddle has the guest call a party that ends TLS on both sides, and passes every line on. It returns what that reads.
func (w *wired) inTheMiddle(secret *netplay.Secret) string {
	listener, read := must.Get(w.network.Listen(0)), ""
	ends := [...]netplay.Pipe{w.network.Dial(w.address()), nil}
	w.Cleanup(listener.Close)
	w.between = func() {
		if ends[1] == nil {
			ends[1], _ = listener.Accept()
			return
		}
		for i, end := range ends {
			if data, _ := end.Receive(); len(data) > 0 {
				read += string(data)
				ends[1-i].Send(data)
			}
		}
	}
	w.join(fmt.Sprint("127.0.0.1:", listener.Port()), secret)
	w.meet()
	for _, end := range ends {
		w.Cleanup(end.Close)
	}
	return read
}

func TestAPartyInTheMiddleFailsTheCodeChangesTheNumberAndLearnsNoName(t *testing.T) {
	t.Parallel()
	w := wiredHost(t)
	read := w.inTheMiddle(codeOf(w.host).Secret)
	if !errors.Is(w.guest.Err, netplay.ErrWrongCode) || len(w.host.Knocks()) > 0 || !strings.Contains(read, "proof") || strings.Contains(read, "name") {
		t.Errorf("with the code, the guest has %v, and it read %s", w.guest.Err, read)
	}
	w = wiredHost(t)
	read = w.inTheMiddle(nil)
	if knocks := w.host.Knocks(); len(knocks) != 1 || knocks[0].Number == w.guest.Number() || !strings.Contains(read, "nonce") || strings.Contains(read, "name") {
		t.Errorf("by address, the host has %+v and the guest %q, and it read %s", knocks, w.guest.Number(), read)
	}
}

func TestOlderTLSIsRefused(t *testing.T) {
	t.Parallel()
	w, done := wiredHost(t), make(chan error, 1)
	go func() {
		_, err := (&tls.Dialer{Config: &tls.Config{MaxVersion: tls.VersionTLS12, InsecureSkipVerify: true}}).DialContext(t.Context(), "tcp", w.address())
		done <- err
	}()
	await(t, func() bool { return w.host.Update(0, hostsName) == nil && len(done) > 0 })
	if err := <-done; err == nil || !strings.Contains(err.Error(), "protocol version") {
		t.Errorf("got %v", err)
	}
}

func TestAReleasedGameAndThisOneTellEachOtherOfTheirVersions(t *testing.T) {
	t.Parallel()
	// These two spoke with no TLS.
	for _, version := range []int{1, 2} {
		meetReleased(t, version)
	}
}

func meetReleased(t *testing.T, version int) {
	t.Helper()
	w := wiredHost(t)
	old := must.Get(new(net.Dialer).DialContext(t.Context(), "tcp", w.address()))
	defer func() { _ = old.Close() }()
	_, _ = fmt.Fprintf(old, `{"blockfall":%d,"hello":{"name":"Bob","ticket":"%s"}}`+"\n", version, ticket)
	await(t, func() bool { return w.host.Update(0, hostsName) == nil && w.host.OtherVersion() != nil })
	if line, _ := bufio.NewReader(old).ReadString('\n'); line != `{"blockfall":3,"bye":"left"}`+"\n" || !errors.Is(w.host.OtherVersion(), netplay.ErrOlder) {
		t.Errorf("an older guest reads %q, and the host has %v", line, w.host.OtherVersion())
	}

	oldHost := must.Get(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))
	defer func() { _ = oldHost.Close() }()
	w.join(oldHost.Addr().String(), nil)
	call := must.Get(oldHost.Accept())
	defer func() { _ = call.Close() }()
	_, _ = fmt.Fprintf(call, `{"blockfall":%d,"bye":"left"}`+"\n", version)
	w.meet()
	if !errors.Is(w.guest.Err, netplay.ErrOlder) {
		t.Errorf("the guest of an older host has %v", w.guest.Err)
	}
}
