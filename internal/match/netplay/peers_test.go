package netplay_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net/netip"
	"runtime"
	"slices"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/internal/match/netplay"
	"blockfall/internal/testkit/simnet"
)

const ticket = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// standIn is a peer that sends whatever it is told to.
type standIn struct {
	netplay.Pipe
	sent int
}

func (s *standIn) say(fields string) { s.Send([]byte(`{"blockfall":3,` + fields + "}\n")) }

func (s *standIn) play(time game.Millis, keys string) {
	s.sent++
	s.say(fmt.Sprintf(`"n":%d,"play":{"time":%d,"keys":[%s]}`, s.sent, time, keys))
}

// heard returns all that has come in.
func (s *standIn) heard() (text string) {
	for data, _ := s.Receive(); data != nil; data, _ = s.Receive() {
		text += string(data)
	}
	return text
}

// proofOf is what docs/network.md says that a side sends.
func proofOf(side string, secret *netplay.Secret, pipe netplay.Pipe) string {
	mac := hmac.New(sha256.New, secret[:])
	mac.Write(append([]byte(side), pipe.Binding()...))
	return fmt.Sprintf(`"proof":"%x"`, mac.Sum(nil))
}

// knocking returns a guest who has the code.
func knocking(net *simnet.Net, to netplay.Invitation, name string) *standIn {
	s := &standIn{Pipe: net.Dial(address)}
	s.say(proofOf("guest", to.Secret, s))
	s.say(fmt.Sprintf(`"hello":{"name":"%s","ticket":"%s"}`, name, ticket))
	return s
}

// knockedAt returns a host, and a guest whom it has chosen.
func knockedAt(tb testing.TB, net *simnet.Net) (*netplay.Host, *standIn) {
	tb.Helper()
	h := hosting(tb, net)
	s := knocking(net, codeOf(h), "Eve")
	lobby(net, h, 2*frame)
	h.Choose(0)
	return h, s
}

// answering returns a guest, and a host that has proved the code to it.
func answering(net *simnet.Net) (*netplay.Guest, *standIn) {
	listener, _ := net.Listen(netplay.DefaultPort)
	to := netplay.Invitation{Addresses: []string{address}, Secret: new(netplay.Secret)}
	g := netplay.Join(net, to, "Bob")
	pipe, _ := listener.Accept()
	s := &standIn{Pipe: pipe}
	s.say(proofOf("host", to.Secret, s))
	return g, s
}

func heapInUse() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestEachKindOfBadGuestGetsItsMessageWithinSeconds(t *testing.T) {
	const press = `{"at":%d,"button":4},`
	for name, tt := range map[string]struct {
		act  func(s *standIn, now game.Millis)
		want error
	}{
		"silent":       {func(*standIn, game.Millis) {}, netplay.ErrLost},
		"stalling":     {func(s *standIn, _ game.Millis) { s.say(`"got":0`) }, netplay.ErrStalls},
		"flooding":     {func(s *standIn, _ game.Millis) { s.say(`"padding":"` + strings.Repeat("x", 4000) + `"`) }, netplay.ErrFlood},
		"endless line": {func(s *standIn, _ game.Millis) { s.Send(make([]byte, 1000)) }, netplay.ErrGarbled},
		"garbled":      {func(s *standIn, _ game.Millis) { s.Send([]byte("GET / HTTP/1.1\r\n")) }, netplay.ErrGarbled},
		"too fast":     {func(s *standIn, now game.Millis) { s.play(2*now, "") }, netplay.ErrTooFast},
		"backwards":    {func(s *standIn, now game.Millis) { s.play(now%500, "") }, netplay.ErrGarbled},
		"newer":        {func(s *standIn, _ game.Millis) { s.Send([]byte(`{"blockfall":4,"play":[]}` + "\n")) }, netplay.ErrNewer},
		"painting":     {func(s *standIn, now game.Millis) { s.play(now, fmt.Sprintf(`{"at":%d,"op":5}`, now)) }, netplay.ErrGarbled},
		"no button":    {func(s *standIn, now game.Millis) { s.play(now, fmt.Sprintf(`{"at":%d,"button":99}`, now)) }, netplay.ErrGarbled},
		"no emote":     {func(s *standIn, _ game.Millis) { s.say(`"emote":5`) }, netplay.ErrGarbled},
		"a start":      {func(s *standIn, _ game.Millis) { s.say(`"n":1,"start":{"wins":1}`) }, netplay.ErrGarbled},
		"key spam": {func(s *standIn, now game.Millis) {
			s.play(now, strings.TrimSuffix(strings.Repeat(fmt.Sprintf(press, now), 10), ","))
		}, netplay.ErrFlood},
	} {
		net := simnet.New(1)
		h, s := knockedAt(t, net)
		host, before := &computer{Friend: h.Accept(termsFor(2, 1))}, heapInUse()
		var waited game.Millis
		for ; host.Err == nil && waited < game.Minute; waited += frame {
			net.Pass(frame)
			s.heard()
			tt.act(s, max(waited-1500, 0))
			host.frame(frame)
		}
		grown := heapInUse() - before
		if !errors.Is(host.Err, tt.want) || waited > 13*game.Second || grown > 1<<20 || !strings.Contains(s.heard(), `"bye"`) {
			t.Errorf("%s: got %v after %d ms, with %d more bytes in use", name, host.Err, waited, grown)
		}
	}
}

func TestAGuestWhoSlowsItsClockIsCutOffAndOneWhoIgnoresGarbageGetsItAnyway(t *testing.T) {
	net := simnet.New(1)
	table := seated(t, net, termsFor(2, 9))
	for table.host.Err == nil {
		net.Pass(frame)
		table.host.frame(frame)
		table.guest.frame(frame / 2)
	}
	if !errors.Is(table.host.Err, netplay.ErrStalls) {
		t.Errorf("got %v", table.host.Err)
	}

	net = simnet.New(1)
	h, s := knockedAt(t, net)
	host := &computer{Friend: h.Accept(termsFor(2, 1)), pace: 150, careless: 1000, dice: game.NewRand(1, 1)}
	host.handling = host.Match.Game().Handling()
	for agreed, got := host.Match.Agreed.Match(), 0; agreed.Game(1).Incoming() == 0; {
		shown := host.Match.Shown()
		got += strings.Count(s.heard(), `"n":`)
		s.say(fmt.Sprintf(`"got":%d`, got))
		s.play(shown.Now(), "")
		net.Pass(frame)
		host.frame(frame)
		if host.Err != nil || host.Match.IsOver() {
			t.Fatalf("%d rows were sent and none arrived: %v", host.sent, host.Err)
		}
	}
}

func TestAGuestIsToldWhyItCannotJoin(t *testing.T) {
	for want, answer := range map[error]string{
		fmt.Errorf("%w ", netplay.ErrGarbled): `{"blockfall":3,"n":1,"start":{"wins":1,"handicap":[100,0]}}`,
		netplay.ErrNewer:                      `{"blockfall":4}`,
		netplay.ErrOlder:                      `{"blockfall":2,"bye":"left"}`,
		netplay.ErrDeclined:                   `{"blockfall":3,"bye":"declined"}`,
		netplay.ErrBusy:                       `{"blockfall":3,"bye":"busy"}`,
		netplay.ErrGarbled:                    "SSH-2.0-OpenSSH",
		fmt.Errorf("%w", netplay.ErrGarbled):  `{"blockfall":3,"n":1,"start":{"wins":1,"ruleset":{"name":"x","rules":{"previews":99}}}}`,
	} {
		net := simnet.New(1)
		g, host := answering(net)
		host.Send([]byte(answer + "\n"))
		lobby(net, nil, 7*game.Second, g)
		if g.Err == nil || !errors.Is(want, g.Err) && !errors.Is(g.Err, errors.Unwrap(want)) {
			t.Errorf("%s: got %v", answer, g.Err)
		}
	}
	net := simnet.New(1)
	g := netplay.Join(net, typed(), "Bob")
	lobby(net, nil, frame, g)
	if !errors.Is(g.Err, netplay.ErrRefused) || net.Open() != 0 {
		t.Errorf("with no host: got %v, and %d sockets", g.Err, net.Open())
	}
	_, _ = net.Listen(netplay.DefaultPort)
	g = netplay.Join(net, netplay.Invitation{Addresses: []string{"[2001:db8::1]:1", address}, Secret: new(netplay.Secret)}, "Bob")
	lobby(net, nil, 7*game.Second, g)
	if !errors.Is(g.Err, netplay.ErrRefused) {
		t.Errorf("with one address refused and one silent: got %v", g.Err)
	}
	g = netplay.Join(net, typed(), "Bob")
	lobby(net, nil, 7*game.Second, g)
	if !errors.Is(g.Err, netplay.ErrNoAnswer) {
		t.Errorf("with a silent host: got %v", g.Err)
	}
}

func TestANetworkThatIsSwitchedOffSaysSo(t *testing.T) {
	_, err := netplay.Open(netplay.Offline{}, 0)
	g := netplay.Join(netplay.Offline{}, typed(), "Bob")
	g.Update(frame)
	if !errors.Is(err, netplay.ErrSwitchedOff) || !errors.Is(g.Err, netplay.ErrSwitchedOff) {
		t.Errorf("the host has %v, and the guest %v", err, g.Err)
	}
}

func TestAHostsOwnLongFrameTurnsNobodyAway(t *testing.T) {
	net := simnet.New(1)
	h, s := hosting(t, net), &standIn{Pipe: net.Dial(address)}
	net.Pass(frame)
	h.Update(9*game.Second, "Ann")
	s.say(proofOf("guest", codeOf(h).Secret, s))
	s.say(`"hello":{"name":"Bob","ticket":"` + ticket + `"}`)
	lobby(net, h, 4*frame)
	if len(h.Knocks()) != 1 {
		t.Errorf("the guest heard %q", s.heard())
	}
}

func TestStrangersCannotKeepAFriendOutTakeTheSeatOrEndTheMatch(t *testing.T) {
	net := simnet.New(1)
	h := hosting(t, net)
	pester := func() {
		for range 5 {
			net.Dial(address)
		}
		net.Dial(address).Send([]byte("nonsense\n"))
		net.Dial(address).Send([]byte(`{"blockfall":4}` + "\n"))
		net.Dial(address).Send([]byte(`{"blockfall":3,"bye":"left"}` + "\n"))
	}
	to := codeOf(h)
	for range 100 {
		pester()
		knocking(net, to, `Bob\u001b[31m\u202e`)
		lobby(net, h, frame, netplay.Join(net, typed(), "Eve"))
	}
	lobby(net, h, frame)
	g := netplay.Join(net, to, "Bob")
	lobby(net, h, 4*frame, g)
	knocks := h.Knocks()
	if len(knocks) != netplay.MostKnocks || knocks[len(knocks)-1].Name != "Bob" || g.Host != "Ann" || knocks[0].Name != "Bob[31m" || h.OtherVersion() == nil {
		t.Fatalf("got %+v, and %+v", knocks, g)
	}
	h.Choose(len(knocks) - 1)
	for range 10 {
		knocking(net, to, "Bob")
		lobby(net, h, frame, g)
	}
	table := &table{Net: net, host: &computer{Friend: h.Accept(termsFor(2, 1))}}
	table.guest = &computer{Friend: lobby(net, nil, game.Second, g)}
	for i, c := range []*computer{table.host, table.guest} {
		c.dice, c.pace, c.careless, c.handling = game.NewRand(1, uint64(i)), 100, 3, c.Match.Game().Handling()
	}
	for i := 0; !table.isOver(); i++ {
		pester()
		stranger := knocking(net, to, "Bob")
		table.step()
		table.step()
		if i == 50 && !strings.Contains(stranger.heard(), "busy") {
			t.Error("a stranger is not told that the host is busy")
		}
	}
	table.checkAgreement(t)
}

// FuzzHost gives a host that is in a match whatever a guest might send.
func FuzzHost(f *testing.F) {
	f.Add([]byte(`{"blockfall":3,"n":1,"play":{"time":400,"lead":3,"keys":[{"at":3,"button":7},{"at":9,"op":4,"amount":2},{"at":9,"op":3,"handling":{"das":1,"soft_drop":2}}]}}` + "\n"))
	f.Add([]byte(`{"blockfall":3,"got":1,"n":1,"again":true}` + "\n" + `{"blockfall":3,"bye":"lost"}` + "\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		net := simnet.New(1)
		h, s := knockedAt(t, net)
		host := &computer{Friend: h.Accept(termsFor(uint64(len(data)), 1))}
		s.Send(data)
		for range 10 {
			host.frame(250)
		}
		host.file(t)
	})
}

// FuzzGuest gives a guest whatever a host might send.
func FuzzGuest(f *testing.F) {
	f.Add([]byte(`{"blockfall":3,"waiting":{"name":"Ann"}}` + "\n" +
		`{"blockfall":3,"n":1,"start":{"host":"Ann","kicks":1,"wins":1,"seed":5,"ruleset":{"name":"x","rules":{"previews":1,"scoring":1,"garbage":{"dig":3}},"goal":{"lines":1}}}}` + "\n" +
		`{"blockfall":3,"n":2,"play":{"time":900,"keys":[{"at":3,"button":7}]}}` + "\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		net := simnet.New(1)
		g, host := answering(net)
		host.Send(data)
		if guest := (&computer{Friend: g.Update(frame)}); guest.Friend != nil {
			for range 10 {
				guest.frame(250)
			}
			guest.file(t)
		}
	})
}

// FuzzDoor gives a host whatever a stranger might send. None of that makes it say its name, or show a guest with one.
func FuzzDoor(f *testing.F) {
	f.Add([]byte(`{"blockfall":3,"commitment":"ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb"}` + "\n" + `{"blockfall":3,"nonce":"a"}` + "\n"))
	f.Add([]byte(`{"blockfall":3,"hello":{"name":"Eve","ticket":"` + ticket + `"}}` + "\n"))
	f.Add([]byte(`{"blockfall":3,"proof":"00","secret":[0]}` + "\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		net := simnet.New(1)
		h, s := hosting(t, net), &standIn{Pipe: net.Dial(address)}
		s.Send(append(data, '\n'))
		lobby(net, h, game.Second)
		heard, isNamed := s.heard(), slices.ContainsFunc(h.Knocks(), func(k netplay.Knock) bool { return k.Number == "" })
		if strings.Contains(heard, "name") || strings.Contains(heard, "secret") || isNamed {
			t.Errorf("it heard %s, and the host has %+v", heard, h.Knocks())
		}
	})
}

func TestAProofCountsOnlyOnItsOwnConnectionAndFromItsOwnSide(t *testing.T) {
	net := simnet.New(1)
	h := hosting(t, net)
	secret, other := codeOf(h).Secret, net.Dial(address)
	for name, proof := range map[string]func(*standIn) string{
		"replayed":  func(*standIn) string { return proofOf("guest", secret, other) },
		"reflected": func(s *standIn) string { return proofOf("host", secret, s) },
	} {
		s := &standIn{Pipe: net.Dial(address)}
		s.say(proof(s))
		lobby(net, h, 2*frame)
		if heard := s.heard(); heard != `{"blockfall":3,"bye":"wrong_code"}`+"\n" {
			t.Errorf("%s: it heard %s", name, heard)
		}
	}
}

func TestAGuestGivesNoNameToAHostThatSendsItsProofBack(t *testing.T) {
	net := simnet.New(1)
	listener, _ := net.Listen(netplay.DefaultPort)
	g := netplay.Join(net, netplay.Invitation{Addresses: []string{address}, Secret: new(netplay.Secret)}, "Bob")
	pipe, _ := listener.Accept()
	host := &standIn{Pipe: pipe}
	lobby(net, nil, frame, g)
	host.Send([]byte(host.heard()))
	lobby(net, nil, frame, g)
	if heard := host.heard(); !errors.Is(g.Err, netplay.ErrWrongCode) || heard != "" {
		t.Errorf("the guest has %v, and has said %s", g.Err, heard)
	}
}

func TestNobodyCanChooseTheNumberOrTryForItOften(t *testing.T) {
	net := simnet.New(1)
	h := hosting(t, net)
	s := &standIn{Pipe: net.Dial(address)}
	s.say(fmt.Sprintf(`"commitment":"%x"`, sha256.Sum256([]byte("first"))))
	s.say(`"nonce":"second"`)
	lobby(net, h, 3*frame)
	if len(h.Knocks()) > 0 {
		t.Error("a guest may change its nonce once it has heard the host's")
	}
	numbers, refused := 0, 0
	for range 600 {
		g := netplay.Join(net, typed(), "Eve")
		lobby(net, h, 100, g)
		if g.Number() != "" {
			numbers++
		} else if errors.Is(g.Err, netplay.ErrCodeOnly) {
			refused++
		}
		g.Close()
	}
	if numbers < 10 || numbers > 22 || numbers+refused != 600 {
		t.Errorf("a minute of calls got %d numbers and %d refusals", numbers, refused)
	}
	lobby(net, h, 5*game.Second)
	g := netplay.Join(net, typed(), "Bob")
	lobby(net, h, 100, g)
	net.Cut(0)
	lobby(net, h, game.Second, g)
	if g.Number() == "" || !errors.Is(g.Err, netplay.ErrLost) {
		t.Errorf("a guest with the number %q, whose connection is cut, has %v", g.Number(), g.Err)
	}
}

func TestTheNumberComesFromANonceThatTheHostHearsOnlyAfterItHasAnswered(t *testing.T) {
	net := simnet.New(1)
	listener, _ := net.Listen(netplay.DefaultPort)
	g := netplay.Join(net, typed(), "Bob")
	pipe, _ := listener.Accept()
	host := &standIn{Pipe: pipe}
	lobby(net, nil, game.Second, g)
	before := host.heard()
	host.say(`"nonce":"ours"`)
	lobby(net, nil, frame, g)
	var after struct{ Nonce string }
	if err := json.NewDecoder(strings.NewReader(host.heard())).Decode(&after); err != nil || strings.Contains(before, after.Nonce) {
		t.Fatalf("the host heard %s, and then %+v: %v", before, after, err)
	}
	mac := hmac.New(sha256.New, pipe.Binding())
	_, _ = fmt.Fprintf(mac, "%x%s", sha256.Sum256([]byte("ours")), after.Nonce)
	want := fmt.Sprintf("%06d", binary.BigEndian.Uint64(mac.Sum(nil))%1_000_000)
	if got := strings.ReplaceAll(string(g.Number()), " ", ""); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheRouterIsAskedOnlyOnRequestAndItsPortIsKeptUntilTheMatchEnds(t *testing.T) {
	net := simnet.New(1)
	h := hosting(t, net)
	if net.Open() != 1 || h.Internet().IsWanted {
		t.Fatalf("%d are open at first", net.Open())
	}
	h.SetInternet(true)
	isPending := h.Internet().IsPending()
	net.Outside = netip.MustParseAddrPort("203.0.113.5:50123")
	to := codeOf(h)
	if !isPending || !slices.Equal(to.Addresses, []string{"203.0.113.5:50123", address}) {
		t.Fatalf("got %v", to.Addresses)
	}
	// The first address is refused, as from inside a network whose router does not turn calls back.
	g := netplay.Join(net, to, "Bob")
	lobby(net, h, game.Second, g)
	h.Choose(0)
	host := h.Accept(termsFor(2, 1))
	h.Close()
	guest := lobby(net, nil, game.Second, g)
	// A port, a lease, and a connection's two ends.
	during := net.Open()
	host.Close()
	guest.Close()
	if during != 4 || net.Open() != 0 {
		t.Errorf("%d are open during the match, and %d after it", during, net.Open())
	}
}
