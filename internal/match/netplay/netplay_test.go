package netplay_test

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/base/must"
	"blockfall/internal/match/netplay"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/testkit/rounds"
	"blockfall/internal/testkit/simnet"
	"blockfall/internal/testkit/stacker"
)

const (
	frame   game.Millis = 16
	address             = "192.168.1.20:48151"
)

// computer plays one side, a frame at a time, as the screen does.
type computer struct {
	*netplay.Friend
	dice     game.Rand
	handling fall.Handling
	pace     game.Millis // for a piece; 0 presses nothing
	careless int         // one piece in so many is dropped as it comes
	due      game.Millis
	events   versus.Events
	locks    []fall.Event // of its own, as it saw them
	sent     int
}

func (c *computer) frame(elapsed game.Millis) {
	c.Receive(elapsed)
	m, own := c.Match, &c.events[versus.First]
	if c.Err == nil {
		if m.Game().Handling() != c.handling {
			m.Apply(fall.SetHandling(c.handling), own)
		}
		m.Advance(elapsed, &c.events)
		c.due -= elapsed
		if m.IsLive() && c.pace > 0 && c.due <= 0 {
			c.place(own)
		}
	}
	c.Send()
	for _, e := range *own {
		if e.Kind == fall.Locked {
			c.locks, c.sent = append(c.locks, e), c.sent+e.Clear.Sent
		}
	}
	c.events = versus.Events{}
}

func (c *computer) place(out *fall.Events) {
	c.due = c.pace/2 + game.Millis(c.dice.Below(int(c.pace)))
	buttons := []fall.Button{fall.HardDrop}
	if c.dice.Below(c.careless) > 0 {
		buttons = stacker.Plan(*c.Match.Game())
	}
	for _, b := range buttons {
		c.Match.Apply(fall.Press(b), out)
		c.Match.Apply(fall.Release(b), out)
	}
}

// table is a host and a guest on a simulated network.
type table struct {
	*simnet.Net
	host, guest *computer
}

func termsFor(seed uint64, wins int) netplay.Terms {
	spec := mode.Remote().With(mode.WinsOption, wins)
	if seed%2 == 1 {
		spec = spec.Under(mode.League())
	}
	terms := netplay.TermsOf(spec, fall.SRS, seed)
	if seed%5 == 4 {
		terms.Handicap = versus.Handicap{}.Stepped(int(seed%7) - 3)
	}
	return terms
}

// lobby runs a host and some guests for a time, or until one of them has been accepted.
func lobby(net *simnet.Net, h *netplay.Host, span game.Millis, guests ...*netplay.Guest) *netplay.Friend {
	for ; span > 0; span -= frame {
		net.Pass(frame)
		if h != nil {
			h.Update(frame, "Ann")
		}
		for _, g := range guests {
			if f := g.Update(frame); f != nil {
				return f
			}
		}
	}
	return nil
}

func hosting(tb testing.TB, net netplay.Network) *netplay.Host {
	tb.Helper()
	h, err := netplay.Open(net, netplay.DefaultPort)
	if err != nil {
		tb.Fatal(err)
	}
	return h
}

// codeOf returns a host's invitation.
func codeOf(h *netplay.Host) netplay.Invitation { return must.Get(netplay.ParseInvitation(h.Code())) }

// typed is the invitation of a guest who has only the address.
func typed() netplay.Invitation { return netplay.Invitation{Addresses: []string{address}} }

func seated(tb testing.TB, net *simnet.Net, terms netplay.Terms) *table {
	tb.Helper()
	h := hosting(tb, net)
	to := codeOf(h)
	if terms.Seed%4 == 3 {
		to = typed()
	}
	g := netplay.Join(net, to, "Bob")
	lobby(net, h, 2*game.Second, g)
	h.Choose(0)
	t := &table{Net: net, host: &computer{Friend: h.Accept(terms)}, guest: &computer{}}
	for t.host.Friend == nil && g.Err == nil {
		lobby(net, nil, frame, g)
		t.host.Friend = h.Update(frame, "Ann")
	}
	for t.guest.Friend == nil {
		if g.Err != nil {
			tb.Fatal(g.Err)
		}
		t.guest.Friend = lobby(net, nil, frame, g)
		t.host.frame(frame)
	}
	for i, c := range []*computer{t.host, t.guest} {
		c.dice = game.NewRand(terms.Seed, uint64(i))
		c.handling = fall.Handling{DAS: game.Millis(60 + 70*i), ARR: game.Millis(20 * i), SoftDrop: 20, NoDASCancel: i == 1, SoftDropFirst: i == 0}
		c.pace, c.careless = game.Millis(150+c.dice.Below(150)), 6+c.dice.Below(20)
	}
	return t
}

// step runs a frame of uneven length on each computer.
func (t *table) step() {
	elapsed := game.Millis(4 + t.host.dice.Below(30))
	t.Pass(elapsed)
	t.host.frame(elapsed)
	t.guest.frame(elapsed)
}

func (t *table) isOver() bool {
	return (t.host.Match.IsOver() || t.host.Err != nil) && (t.guest.Match.IsOver() || t.guest.Err != nil)
}

// file returns a computer's replay, as the next run reads it and has verified it.
func (c *computer) file(tb testing.TB) (*replay.Timeline, []byte) {
	tb.Helper()
	label := replay.Label{ID: "1", Spec: c.Match.Spec, Began: time.Unix(0, 0)}
	data, err := c.Match.Agreed.Replay(label).Encode()
	if err != nil {
		tb.Fatal(err)
	}
	r, err := replay.Decode(data)
	if err != nil {
		tb.Fatal(err)
	}
	t, err := r.Open()
	if err != nil {
		tb.Fatal(err)
	}
	filed, err := r.AsFiled().Encode()
	if err != nil {
		tb.Fatal(err)
	}
	return t, filed
}

// checkAgreement checks that both replays are one match, and that each has every piece where its player saw it go.
func (t *table) checkAgreement(tb testing.TB) {
	tb.Helper()
	if err := errors.Join(t.host.Err, t.guest.Err); err != nil {
		tb.Fatal(err)
	}
	hosts, hostsFile := t.host.file(tb)
	guests, guestsFile := t.guest.file(tb)
	if !bytes.Equal(hostsFile, guestsFile) || hosts.Ending == guests.Ending || !reflect.DeepEqual(hosts.Locks, guests.RivalLocks) {
		tb.Fatalf("the host has %+v, and the guest %+v", hosts.Result, guests.Result)
	}
	for c, timeline := range map[*computer]*replay.Timeline{t.host: hosts, t.guest: guests} {
		// A winner's last pieces, from before the news came, are not in the replay.
		seen := c.locks
		for _, lock := range timeline.Locks {
			for len(seen) > 0 && seen[0].Time < lock.Time {
				seen = seen[1:]
			}
			if len(seen) == 0 || seen[0].Piece != lock.Piece || seen[0].Clear != lock.Clear {
				tb.Fatalf("%+v is not what its player saw", lock)
			}
			seen = seen[1:]
		}
	}
}

func TestTwoHundredMatchesOverABadLinkEndTheSameOnBothComputers(t *testing.T) {
	const parts = 4
	matches := rounds.Of(200)
	for part := range uint64(parts) {
		t.Run(fmt.Sprint(part), func(t *testing.T) {
			t.Parallel()
			var breaks, sent int
			for seed := part; seed < matches; seed += parts {
				dice, net := game.NewRand(seed, 7), simnet.New(seed)
				net.Delay, net.Jitter = game.Millis(dice.Below(301)), game.Millis(dice.Below(80))
				table := seated(t, net, termsFor(seed, 1+int(seed%3/2)))
				for left := 2; !table.isOver(); table.step() {
					if left > 0 && dice.Below(600) == 0 {
						left--
						breaks++
						[]func(game.Millis){net.Stall, net.Cut}[dice.Below(2)](game.Millis(dice.Below(3500)))
					}
				}
				table.checkAgreement(t)
				sent += table.host.sent + table.guest.sent
			}
			if breaks < int(matches/8) || sent < int(matches/2) {
				t.Errorf("there were only %d breaks and %d rows sent", breaks, sent)
			}
		})
	}
}

func TestARematchTakesBothAndHasOtherPieces(t *testing.T) {
	net := simnet.New(1)
	net.Delay = 120
	table := seated(t, net, termsFor(2, 1))
	for !table.isOver() {
		table.step()
	}
	first := table.guest.Match
	table.guest.AskRematch(0, versus.Handicap{75, 0})
	// The host reads its review for a long time.
	for range 5000 {
		net.Pass(frame)
		table.guest.frame(frame)
	}
	table.step()
	if !table.host.OffersRematch || table.guest.Match != first || table.guest.Err != nil {
		t.Fatalf("got %+v and %+v", table.host.Friend, table.guest.Friend)
	}
	table.host.AskRematch(99, versus.Handicap{25, 0})
	table.host.locks, table.guest.locks = nil, nil
	for table.guest.Match == first || !table.isOver() {
		table.step()
	}
	table.checkAgreement(t)
	if got, _ := table.guest.file(t); new(got.Falling(0).Match).Handicap() != (versus.Handicap{0, 25}) {
		t.Error("the guest's replay lacks the host's handicap")
	}
	table.host.Close()
	for range 50 {
		table.step()
	}
	if table.guest.Match.Agreed.Seed() != 99 || !errors.Is(table.guest.Err, netplay.ErrLeft) || net.Open() != 0 {
		t.Errorf("got %v, with %d sockets open", table.guest.Err, net.Open())
	}
}

func TestALongBreakEndsTheMatchAndItsReplayIsKept(t *testing.T) {
	for _, cut := range []bool{false, true} {
		net := simnet.New(1)
		table := seated(t, net, termsFor(2, 9))
		for range 300 {
			table.step()
		}
		map[bool]func(game.Millis){false: net.Stall, true: net.Cut}[cut](game.Minute)
		for !table.isOver() {
			table.step()
		}
		for _, c := range []*computer{table.host, table.guest} {
			if kept, _ := c.file(t); !errors.Is(c.Err, netplay.ErrLost) || kept.Ending != replay.Unfinished || kept.Pieces < 10 {
				t.Errorf("got %v, and %+v", c.Err, kept.Result)
			}
		}
	}
}

func TestTheDelayIsMeasuredAndClocksThatDriftApartAreEvened(t *testing.T) {
	net := simnet.New(1)
	net.Delay = 100
	table := seated(t, net, termsFor(2, 9))
	table.host.pace, table.guest.pace = 0, 0
	held := 0
	for i := range 3000 {
		net.Pass(frame)
		table.host.frame(frame)
		// The guest's computer loses a frame in a hundred.
		table.guest.frame(frame * game.Millis(min(i%100, 1)))
		held += int(table.host.Match.HeldFor)
	}
	hosts, guests := table.host.Match.Shown(), table.guest.Match.Shown()
	if trip, ahead := table.host.Match.RoundTrip(), hosts.Now()-guests.Now(); trip < 190 || trip > 260 || ahead > 100 || held > 0 {
		t.Errorf("the round trip is %d, the host is %d ahead, and was held for %d", trip, ahead, held)
	}
}

func TestATakeOverOfEitherSidesReplayVerifies(t *testing.T) {
	table := seated(t, simnet.New(1), termsFor(3, 1))
	for !table.isOver() {
		table.step()
	}
	for _, c := range []*computer{table.host, table.guest} {
		timeline, _ := c.file(t)
		recorder := timeline.ResumeMatch(timeline.Time / 2)
		recorder.Seat(versus.First).Apply(fall.Press(fall.HardDrop), nil)
		recorder.Advance(20*game.Second, nil)
		data, _ := recorder.Replay(replay.Label{ID: "1", Spec: timeline.Spec, Unranked: replay.TakenOver}).Encode()
		r, err := replay.Decode(data)
		if err == nil {
			_, err = r.AsFiled().Open()
		}
		if err != nil || recorder.Match().IsRemote() {
			t.Error(err)
		}
	}
}

// lateKeys presses a key in each frame, over a link with some delay. It returns how many did not show in that frame.
func lateKeys(tb testing.TB, delay game.Millis) (late int) {
	tb.Helper()
	net := simnet.New(1)
	net.Delay = delay
	table := seated(tb, net, termsFor(2, 1))
	table.host.pace, table.guest.pace = 0, 0
	for i := range 400 {
		table.step()
		m := table.guest.Match
		if m.Countdown > 0 {
			continue
		}
		before := m.Shown()
		from, _ := before.Game(versus.First).Piece()
		button := fall.Left + fall.Button(i%2)
		if m.IsLive() {
			m.Apply(fall.Press(button), new(fall.Events))
			m.Apply(fall.Release(button), new(fall.Events))
		}
		shown := m.Shown()
		if to, _ := shown.Game(versus.First).Piece(); to.At.X == from.At.X {
			late++
		}
	}
	return late
}

func TestAKeyActsInItsOwnFrameWhateverTheDelay(t *testing.T) {
	for _, delay := range []game.Millis{0, 200, 300} {
		if late := lateKeys(t, delay); late > 0 {
			t.Errorf("at %d ms, %d keys had no effect in their frame", delay, late)
		}
	}
}

func TestAnEmoteShowsOnBothComputersAndCannotBeSpammed(t *testing.T) {
	table := seated(t, simnet.New(1), termsFor(2, 9))
	table.guest.Say(netplay.NiceOne)
	table.step()
	table.guest.Say(netplay.Oops)
	table.step()
	if table.host.Says(versus.Second) != netplay.NiceOne || table.guest.Says(versus.First) != netplay.NiceOne || table.host.Says(versus.First) != netplay.NoEmote {
		t.Errorf("got %+v and %+v", table.host.Friend, table.guest.Friend)
	}
	for range 300 {
		table.step()
	}
	if got := table.host.Says(versus.Second); got != netplay.NoEmote {
		t.Errorf("%d still shows", got)
	}
}
