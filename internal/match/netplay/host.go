package netplay

import (
	"net/netip"
	"slices"

	"blockfall/game"
	"blockfall/internal/base/playername"
)

const (
	// MostKnocks is how many guests can wait at once.
	MostKnocks = 4
	// beatEvery is how often a side with nothing to say shows that it is there.
	beatEvery game.Millis = 250
	// Patience is how long a break may last.
	Patience = 10 * game.Second
)

// Host waits for guests, until one is accepted.
type Host struct {
	network Network
	own     []netip.AddrPort
	name    string
	door    *door // nil once it is closed, or a match has it

	waiting []*caller
	chosen  *caller // counts only while they wait
	beat    game.Millis

	// A guest without the code gives their name only once they are accepted, on these terms.
	welcomed *caller
	terms    Terms
}

// Knock is a guest who waits to be accepted. One with the code has a name, and any other a number.
type Knock struct {
	Name   string
	Number Number
	From   netip.Addr
}

// Open starts to listen, with a new secret.
func Open(network Network, port int) (*Host, error) {
	listener, err := network.Listen(port)
	if err != nil {
		return nil, err
	}
	h := &Host{network: network, door: &door{Listener: listener, secret: newSecret()}}
	for _, a := range reachable(network.Addresses()) {
		h.own = append(h.own, netip.AddrPortFrom(a, uint16(listener.Port())))
	}
	return h, nil
}

// SetInternet asks the router to forward a port, or gives that back.
func (h *Host) SetInternet(on bool) {
	h.door.giveBack()
	if on {
		h.door.lease = h.network.Forward(h.door.Port())
	}
}

// Reach is how the way in from the internet stands. With neither an address nor an error, the router has yet to answer.
type Reach struct {
	IsWanted bool
	Address  netip.AddrPort
	Err      error
}

// IsPending reports whether the router has been asked, and has not answered.
func (r Reach) IsPending() bool { return r.IsWanted && !r.Address.IsValid() && r.Err == nil }

// Internet returns how the way in from there stands.
func (h *Host) Internet() (r Reach) {
	if h.door != nil && h.door.lease != nil {
		r.IsWanted = true
		r.Address, r.Err = h.door.lease.State()
	}
	return r
}

// OwnAddress returns the likeliest on the host's own network.
func (h *Host) OwnAddress() netip.AddrPort { return h.own[0] }

// Addresses returns where the host may be reached, the likeliest first.
func (h *Host) Addresses() []netip.AddrPort {
	if outside := h.Internet().Address; outside.IsValid() && !slices.Contains(h.own, outside) {
		return slices.Concat([]netip.AddrPort{outside}, h.own)
	}
	return h.own
}

// Code returns the secret and the addresses as one word. An earlier code still works where its addresses do.
func (h *Host) Code() string {
	if h.door == nil {
		return ""
	}
	addresses := h.Addresses()
	return codeFor(h.door.secret, addresses[:min(len(addresses), MostAddresses)])
}

// Update lets a frame's time pass, under the name that guests with the code are to see. It returns a guest whom Accept had to wait for.
func (h *Host) Update(elapsed game.Millis, name string) *Friend {
	h.name = name
	h.waiting = slices.DeleteFunc(h.waiting, func(c *caller) bool { return !h.keeps(c, elapsed) })
	if slices.Contains(h.waiting, h.welcomed) && h.welcomed.hello.Ticket != "" {
		return h.seat(h.welcomed)
	}
	for _, c := range h.door.update(elapsed) {
		h.admit(c)
	}
	h.beat += elapsed
	for _, c := range h.waiting {
		if h.beat >= beatEvery {
			h.greet(c)
		}
	}
	h.beat %= beatEvery
	return nil
}

// keeps reads what a waiting guest has sent, and reports whether they are still there and in order.
func (h *Host) keeps(c *caller, elapsed game.Millis) bool {
	messages, err := c.receive(elapsed)
	c.age += elapsed
	for _, m := range messages {
		c.age = 0
		if c == h.welcomed && m.Hello.isWhole() {
			c.hello = *m.Hello
		} else if m != (message{Version: Version}) {
			err = ErrGarbled
		}
	}
	if err != nil || c.broken != nil || c.age > Patience {
		c.Close()
		return false
	}
	return true
}

func (h *Host) admit(c *caller) {
	h.greet(c)
	h.waiting = append(h.waiting, c)
	if len(h.waiting) > MostKnocks {
		h.waiting = dropCrowding(h.waiting, h.chosen)
	}
}

// greet shows a guest that we are there. Only one with the code learns who we are.
func (h *Host) greet(c *caller) {
	var m message
	if c.hasCode {
		m.Waiting = &hello{Name: h.name}
	}
	c.Send(m.line())
}

func cleanName(name string) string { return string(playername.Name("").With(name).Trimmed()) }

// Knocks returns the guests who wait, the first to come first.
func (h *Host) Knocks() (knocks []Knock) {
	for _, c := range h.waiting {
		knocks = append(knocks, Knock{Name: cleanName(c.hello.Name), Number: c.number, From: c.from})
	}
	return knocks
}

// Choose picks one of the Knocks. The choice stays with that guest, whoever else comes or goes.
func (h *Host) Choose(index int) { h.chosen = h.waiting[index] }

// Chosen returns the place of the chosen guest among the Knocks, or -1 if there is none.
func (h *Host) Chosen() int { return slices.Index(h.waiting, h.chosen) }

// OtherVersion returns ErrNewer or ErrOlder if someone has tried to join with another version.
func (h *Host) OtherVersion() error { return h.door.otherVersion }

// Decline sends the chosen guest away.
func (h *Host) Decline() {
	h.chosen.hangUp(byeDeclined)
	h.waiting = slices.DeleteFunc(h.waiting, func(c *caller) bool { return c == h.chosen })
}

// Accept starts a match with the chosen guest. One without the code is first given the secret, with which to come back
// after a break, and has to answer. Accept then returns nil, and a later Update the friend.
func (h *Host) Accept(terms Terms) *Friend {
	h.terms = terms
	if h.chosen.hasCode {
		return h.seat(h.chosen)
	}
	if h.welcomed != h.chosen {
		h.welcomed = h.chosen
		h.welcomed.Send(message{Secret: &h.door.secret}.line())
	}
	return nil
}

// seat sends the other guests away. The port stays open for this one to come back after a break.
func (h *Host) seat(guest *caller) *Friend {
	for _, c := range h.waiting {
		if c != guest {
			c.hangUp(byeBusy)
		}
	}
	h.terms.Host, h.door.isTaken = h.name, true
	f := &Friend{Name: cleanName(guest.hello.Name), terms: h.terms, link: &link{wire: &guest.wire, door: h.door, hello: guest.hello}}
	h.waiting, h.chosen, h.door = nil, nil, nil
	f.start()
	return f
}

// Close closes the port, unless a match has taken it over.
func (h *Host) Close() {
	for _, c := range h.waiting {
		c.hangUp(byeLeft)
	}
	if h.door != nil {
		h.door.close()
	}
	h.waiting, h.chosen, h.door = nil, nil, nil
}
