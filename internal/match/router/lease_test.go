package router

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	igd "github.com/huin/goupnp/dcps/internetgateway2"
)

func firstState(t *testing.T, lease *Lease) (address netip.AddrPort, err error) {
	t.Helper()
	eventually(t, "an answer", func() bool {
		address, err = lease.State()
		return address.IsValid() || err != nil
	})
	return address, err
}

func finish(t *testing.T, lease *Lease) {
	t.Helper()
	lease.Close()
	select {
	case <-lease.Done():
	case <-time.After(20 * time.Second):
		t.Error("the lease never ends")
	}
}

func (s *standIn) expectList(t *testing.T, want map[uint16]mapping) {
	t.Helper()
	if got := s.list(); !maps.Equal(got, want) {
		t.Errorf("the router forwards %v, want %v", got, want)
	}
}

func fixed(seconds uint32) func(uint32) uint32 { return func(uint32) uint32 { return seconds } }

func byEachProtocol() map[string]quirks {
	return map[string]quirks{"UPnP": {}, "NAT-PMP": {pmp: true, noUPnP: true}}
}

// describing makes a stand-in give a description with a base and control URLs.
func describing(base string, controls ...string) quirks {
	return quirks{description: func(_ *standIn, w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprint(w, descriptionOf(base, "", controls...))
	}}
}

func TestAPortIsBorrowedAndGivenBack(t *testing.T) {
	t.Parallel()
	together(t, map[string]quirks{
		"IP 1":                      {},
		"IP 2":                      {serviceType: igd.URN_WANIPConnection_2},
		"PPP":                       {serviceType: igd.URN_WANPPPConnection_1},
		"NAT-PMP":                   {pmp: true, noUPnP: true},
		"both":                      {pmp: true},
		"no list":                   {noList: true},
		"slow by NAT-PMP":           {pmp: true, noUPnP: true, addDelay: 900 * time.Millisecond},
		"a line that is not in use": describing("", "/unused", "\n control \n"),
		"a base elsewhere":          describing(bystander(t), "/control"),
		"one service elsewhere":     describing("", bystander(t), "/control"),
		"NAT-PMP talks nonsense":    {pmp: true, pmpAnswer: func([]byte) []byte { return []byte(taunt) }},
	}, func(t *testing.T, q quirks) { //nolint:thelper // It is the test.
		s := newStandIn(t, q)
		lease := s.open(t, leaseTime)
		address, err := firstState(t, lease)
		if err != nil || address != netip.AddrPortFrom(netip.MustParseAddr(publicIP), gamePort) {
			t.Fatal("got", address, err)
		}
		all := s.list()
		if m := all[gamePort]; len(all) != 1 || m.inside != gamePort || m.seconds != 120 || m.client != "127.0.0.1" {
			t.Errorf("the router forwards %v", all)
		}
		finish(t, lease)
		s.expectList(t, nil)
	})
}

func TestABadRouterGivesOurOwnErrorAndNothingStaysMapped(t *testing.T) {
	t.Parallel()
	type failure struct {
		quirks
		want error
	}
	elsewhere := bystander(t)
	type handler = func(*standIn, http.ResponseWriter, *http.Request)
	redirect := func(to string) handler {
		return func(_ *standIn, w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, to, http.StatusFound)
		}
	}
	stall := func(_ *standIn, w http.ResponseWriter, r *http.Request) {
		w.(http.Flusher).Flush()
		sleep(r.Context(), time.Minute)
	}
	padded := func(_ *standIn, w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprint(w, descriptionOf(strings.Repeat(" ", longestAnswer), "", "/control"))
	}
	longHeader := func(s *standIn, w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Server", strings.Repeat("x", longestAnswer))
		s.serveAction(w, r)
	}
	nonsense := func(_ *standIn, w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, taunt) }
	byPMP := func(q quirks) quirks {
		q.pmp, q.noUPnP = true, true
		return q
	}
	zeroed := func(at int) quirks {
		return byPMP(quirks{pmpAnswer: func(good []byte) []byte {
			clear(good[at : at+2])
			return good
		}})
	}
	together(t, map[string]failure{
		"silence":                       {quirks{noUPnP: true}, ErrNoRouter},
		"another computer answers":      {quirks{answerFrom: listenUDP(t, spareLoopback(), 0)}, ErrNoRouter},
		"a location elsewhere":          {quirks{location: func(*standIn) string { return elsewhere }}, ErrNoRouter},
		"a location with a user":        {quirks{location: func(s *standIn) string { return s.url + "@" + elsewhere[7:] }}, ErrNoRouter},
		"a control URL elsewhere":       {describing("", elsewhere), ErrNoRouter},
		"a redirect elsewhere":          {quirks{description: redirect(elsewhere)}, ErrNoRouter},
		"a redirect to itself":          {quirks{description: redirect("/moved.xml")}, ErrNoRouter},
		"a redirected action":           {quirks{control: redirect(elsewhere)}, ErrNoRouter},
		"a description that stalls":     {quirks{description: stall}, ErrNoRouter},
		"an action that stalls":         {quirks{control: stall}, ErrNoRouter},
		"a description too long":        {quirks{description: padded}, ErrNoRouter},
		"a header too long":             {quirks{control: longHeader}, ErrNoRouter},
		"nonsense as a description":     {quirks{description: nonsense}, ErrNoRouter},
		"nonsense as an action":         {quirks{control: nonsense}, ErrNoRouter},
		"a yes that comes too late":     {quirks{addDelay: time.Minute}, ErrNoRouter},
		"no":                            {quirks{addFault: 606}, ErrRefused},
		"every port is taken":           {quirks{addFault: faultConflict}, ErrRefused},
		"a yes that is not true":        {quirks{forgets: true}, ErrRefused},
		"text as an address":            {quirks{outside: taunt}, ErrRefused},
		"a private address":             {quirks{outside: "192.168.0.2"}, ErrCarrier},
		"no address":                    {quirks{outside: " "}, ErrCarrier},
		"only permanent leases":         {quirks{addFault: faultOnlyPermanent}, ErrOnlyForever},
		"a lease made permanent":        {quirks{lifetime: fixed(0)}, ErrOnlyForever},
		"a lease made long":             {quirks{lifetime: fixed(86400)}, ErrOnlyForever},
		"NAT-PMP: no":                   {byPMP(quirks{addFault: 2}), ErrRefused},
		"NAT-PMP: network failure":      {byPMP(quirks{addFault: 3}), ErrCarrier},
		"NAT-PMP: a carrier's address":  {byPMP(quirks{outside: "100.64.0.9"}), ErrCarrier},
		"NAT-PMP: a loopback address":   {byPMP(quirks{outside: "127.0.0.1"}), ErrRefused},
		"NAT-PMP: no lifetime":          {byPMP(quirks{lifetime: fixed(0)}), ErrRefused},
		"NAT-PMP: the longest lifetime": {byPMP(quirks{lifetime: fixed(1<<32 - 1)}), ErrOnlyForever},
		"NAT-PMP: another inside port":  {zeroed(8), ErrRefused},
		"NAT-PMP: port 0":               {zeroed(10), ErrRefused},
		"NAT-PMP: a yes too late":       {byPMP(quirks{addDelay: time.Minute}), ErrNoRouter},
	}, func(t *testing.T, c failure) { //nolint:thelper // It is the test.
		s := newStandIn(t, c.quirks)
		lease := s.open(t, leaseTime)
		address, err := firstState(t, lease)
		if address.IsValid() || !errors.Is(err, c.want) || err.Error() != c.want.Error() {
			t.Errorf("got %v and %v, want %v", address, err, c.want)
		}
		eventually(t, "the port to be given back with no Close", func() bool { return len(s.list()) == 0 })
	})
}

func TestNoGatewayOrNoPortIsAnError(t *testing.T) {
	t.Parallel()
	none := network{gateway: func() (netip.Addr, error) { return netip.Addr{}, errors.New(taunt) }}
	if _, err := firstState(t, open(gamePort, none, leaseTime)); !errors.Is(err, ErrNoRouter) {
		t.Error("with no gateway, got", err)
	}
	// To NAT-PMP, port 0 means all of this computer's mappings.
	for _, port := range []int{-1, 0, 1 << 16} {
		if _, err := firstState(t, open(port, none, leaseTime)); !errors.Is(err, ErrRefused) {
			t.Errorf("for port %d, got %v", port, err)
		}
	}
}

func TestASearchGoesOnToTheNextPlace(t *testing.T) {
	t.Parallel()
	s := newStandIn(t, quirks{})
	deaf := listenUDP(t, s.address, 0)
	where := s.network()
	where.search = func(netip.Addr) []netip.AddrPort {
		return []netip.AddrPort{netip.MustParseAddrPort(deaf.LocalAddr().String()), s.ssdp}
	}
	lease := open(gamePort, where, leaseTime)
	defer finish(t, lease)
	_, err := firstState(t, lease)
	must(t, err)
}

func TestAMappingThatIsNotOursIsLeftAlone(t *testing.T) {
	t.Parallel()
	type taken struct {
		quirks
		by mapping
	}
	neighbour := mapping{"127.0.0.9", gamePort, label, 120}
	together(t, map[string]taken{
		"another computer's":  {quirks{}, neighbour},
		"on a hidden list":    {quirks{noList: true, noReplacing: true}, neighbour},
		"by NAT-PMP":          {quirks{pmp: true, noUPnP: true}, neighbour},
		"another program's":   {quirks{}, mapping{"127.0.0.1", 5000, label, 120}},
		"the player's choice": {quirks{}, mapping{"127.0.0.1", gamePort, "my game", 0}},
	}, func(t *testing.T, c taken) { //nolint:thelper // It is the test.
		s := newStandIn(t, c.quirks)
		s.change(func() { s.mappings[gamePort] = c.by })
		lease := s.open(t, leaseTime)
		address, err := firstState(t, lease)
		if err != nil || address.Port() == gamePort || s.list()[address.Port()].inside != gamePort {
			t.Errorf("got %v and %v, and the router forwards %v", address, err, s.list())
		}
		finish(t, lease)
		s.expectList(t, map[uint16]mapping{gamePort: c.by})
	})
}

func TestAPortThatWentToAnotherComputerIsLeftToIt(t *testing.T) {
	t.Parallel()
	type loss struct {
		quirks
		renews bool
	}
	neighbour := mapping{"127.0.0.9", gamePort, label, 120}
	together(t, map[string]loss{
		"before Close":     {quirks{}, false},
		"before a renewal": {quirks{}, true},
		"on a hidden list": {quirks{noList: true, noReplacing: true}, true},
		"by NAT-PMP":       {quirks{pmp: true, noUPnP: true}, true},
	}, func(t *testing.T, c loss) { //nolint:thelper // It is the test.
		s := newStandIn(t, c.quirks)
		lease := s.open(t, 2*time.Second)
		_, err := firstState(t, lease)
		must(t, err)
		s.change(func() { s.mappings[gamePort] = neighbour })
		eventually(t, "another port", func() bool {
			address, err := lease.State()
			must(t, err)
			return !c.renews || address.Port() != gamePort
		})
		finish(t, lease)
		s.expectList(t, map[uint16]mapping{gamePort: neighbour})
	})
}

func TestWhatACrashLeftIsUsedAgain(t *testing.T) {
	t.Parallel()
	s := newStandIn(t, quirks{noReplacing: true})
	s.change(func() { s.mappings[gamePort] = mapping{"127.0.0.1", gamePort, label, 7} })
	_, err := firstState(t, s.open(t, leaseTime))
	must(t, err)
	s.expectList(t, map[uint16]mapping{gamePort: {"127.0.0.1", gamePort, label, 120}})
}

func TestARenewalGoesByTheGrantedTimeAndSeesANewAddress(t *testing.T) {
	t.Parallel()
	cases := byEachProtocol()
	cases["no replacing"] = quirks{noReplacing: true}
	together(t, cases, func(t *testing.T, q quirks) { //nolint:thelper // It is the test.
		q.lifetime = fixed(2)
		s := newStandIn(t, q)
		lease := s.open(t, leaseTime)
		_, err := firstState(t, lease)
		must(t, err)
		s.change(func() { s.outside = "11.22.33.55" })
		eventually(t, "the new address", func() bool {
			address, err := lease.State()
			must(t, err)
			return address.String() == "11.22.33.55:48151"
		})
		if s.addCount() < 2 || len(s.list()) != 1 {
			t.Errorf("after %d requests, the router forwards %v", s.addCount(), s.list())
		}
	})
}

func TestARouterThatRestartsIsFoundAgain(t *testing.T) {
	t.Parallel()
	s := newStandIn(t, quirks{})
	lease := s.open(t, 2*time.Second)
	_, err := firstState(t, lease)
	must(t, err)
	old := s.web
	_, url := serveWeb(t, s.address, s.serveHTTP)
	s.change(func() {
		s.url = url
		clear(s.mappings)
	})
	must(t, old.Close())
	eventually(t, "the mapping", func() bool { return len(s.list()) == 1 })
	_, err = lease.State()
	must(t, err)
}

func TestALeaseThatIsLostBecomesAnError(t *testing.T) {
	t.Parallel()
	losses := map[error]func(*standIn){
		ErrNoRouter: func(s *standIn) { s.silent = true },
		ErrRefused:  func(s *standIn) { s.addFault = 2 },
		ErrCarrier:  func(s *standIn) { s.outside = "10.0.0.2" },
	}
	type loss struct {
		quirks
		want error
	}
	cases := map[string]loss{}
	for name, q := range byEachProtocol() {
		for want := range losses {
			cases[name+": "+want.Error()] = loss{q, want}
		}
	}
	together(t, cases, func(t *testing.T, c loss) { //nolint:thelper // It is the test.
		s := newStandIn(t, c.quirks)
		lease := s.open(t, 2*time.Second)
		address, err := firstState(t, lease)
		must(t, err)
		s.change(func() { losses[c.want](s) })
		eventually(t, "an error", func() bool {
			address, err = lease.State()
			return err != nil
		})
		if address.IsValid() || !errors.Is(err, c.want) {
			t.Errorf("got %v and %v", address, err)
		}
		finish(t, lease)
		if !errors.Is(c.want, ErrNoRouter) {
			s.expectList(t, nil)
		}
	})
}

func TestCloseGivesBackAPortWhoseAnswerIsOnItsWay(t *testing.T) {
	t.Parallel()
	together(t, map[string]quirks{
		"UPnP, late":          {addDelay: 300 * time.Millisecond},
		"UPnP, late, no list": {addDelay: 300 * time.Millisecond, noList: true},
		"UPnP, never":         {addDelay: time.Minute},
		"NAT-PMP, late":       {pmp: true, noUPnP: true, addDelay: 300 * time.Millisecond},
		"NAT-PMP, never":      {pmp: true, noUPnP: true, addDelay: time.Minute},
	}, func(t *testing.T, q quirks) { //nolint:thelper // It is the test.
		s := newStandIn(t, q)
		lease := s.open(t, leaseTime)
		eventually(t, "the request", func() bool { return s.addCount() > 0 })
		if address, err := lease.State(); q.addDelay == time.Minute && (address.IsValid() || err != nil) {
			t.Error("while it asks, the state is", address, err)
		}
		finish(t, lease)
		time.Sleep(graceTime) // No request may follow.
		s.expectList(t, nil)
	})
}

func TestALeaseIsNotUndoneByTheEndOfTheOneBeforeIt(t *testing.T) {
	t.Parallel()
	together(t, byEachProtocol(), func(t *testing.T, q quirks) { //nolint:thelper // It is the test.
		s := newStandIn(t, q)
		first := s.open(t, leaseTime)
		_, err := firstState(t, first)
		must(t, err)
		second := open(gamePort, s.network(), leaseTime, first)
		defer finish(t, second)
		_, err = firstState(t, second)
		must(t, err)
		finish(t, first)
		if all := s.list(); len(all) != 1 {
			t.Errorf("the router forwards %v", all)
		}
	})
}

func TestCloseEndsThoughTheRouterHasGone(t *testing.T) {
	t.Parallel()
	together(t, byEachProtocol(), func(t *testing.T, q quirks) { //nolint:thelper // It is the test.
		s := newStandIn(t, q)
		lease := s.open(t, leaseTime)
		_, err := firstState(t, lease)
		must(t, err)
		s.change(func() { s.silent = true })
		finish(t, lease)
	})
}
