package netplay

import (
	"crypto/rand"
	"encoding/binary"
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
	// A ticket is as long as crypto/rand.Text makes it, or a little longer.
	leastTicket, mostTicket = 26, 64
	// Tags have four digits.
	leastTag, tags = 1000, 9000
)

// Host waits for guests, until one is accepted.
type Host struct {
	// Addresses is where it may be reached, the likeliest first.
	Addresses []netip.AddrPort

	name    string
	door    *door
	waiting []*caller
	chosen  *caller // counts only while they wait
	beat    game.Millis
}

// Knock is a guest who waits to be accepted.
type Knock struct {
	Name string
	From netip.Addr
	Tag  int
}

// Open starts to listen.
func Open(network Network, port int) (*Host, error) {
	listener, err := network.Listen(port)
	if err != nil {
		return nil, err
	}
	h := &Host{door: &door{Listener: listener}}
	for _, a := range reachable(network.Addresses()) {
		h.Addresses = append(h.Addresses, netip.AddrPortFrom(a, uint16(listener.Port())))
	}
	return h, nil
}

// Update lets a frame's time pass, under the name that guests are to see.
func (h *Host) Update(elapsed game.Millis, name string) {
	h.name = name
	h.waiting = slices.DeleteFunc(h.waiting, func(c *caller) bool { return !h.keeps(c, elapsed) })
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
}

// keeps reads what a waiting guest has sent, and reports whether they are still there and in order.
func (h *Host) keeps(c *caller, elapsed game.Millis) bool {
	messages, err := c.receive(elapsed)
	c.age += elapsed
	if len(messages) > 0 {
		c.age = 0
	}
	saysMore := slices.ContainsFunc(messages, func(m message) bool { return m != message{Version: Version} })
	if err != nil || c.broken != nil || saysMore || c.age > Patience {
		c.Close()
		return false
	}
	return true
}

func (h *Host) admit(c *caller) {
	if len(c.hello.Ticket) < leastTicket || len(c.hello.Ticket) > mostTicket {
		c.Close()
		return
	}
	var random [2]byte
	// It never fails.
	_, _ = rand.Read(random[:])
	c.hello.Name, c.hello.Tag = cleanName(c.hello.Name), leastTag+int(binary.BigEndian.Uint16(random[:]))%tags
	h.greet(c)
	h.waiting = append(h.waiting, c)
	if len(h.waiting) > MostKnocks {
		h.waiting = dropCrowding(h.waiting, h.chosen)
	}
}

func (h *Host) greet(c *caller) {
	c.Send(message{Waiting: &hello{Name: h.name, Tag: c.hello.Tag}}.line())
}

func cleanName(name string) string { return string(playername.Name("").With(name).Trimmed()) }

// Knocks returns the guests who wait, the first to come first.
func (h *Host) Knocks() (knocks []Knock) {
	for _, c := range h.waiting {
		knocks = append(knocks, Knock{Name: c.hello.Name, From: c.from, Tag: c.hello.Tag})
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

// Accept starts a match with the chosen guest, and sends the others away. The port stays open for that guest to come back after a break.
func (h *Host) Accept(terms Terms) *Friend {
	for _, c := range h.waiting {
		if c != h.chosen {
			c.hangUp(byeBusy)
		}
	}
	terms.Host = h.name
	f := &Friend{Name: h.chosen.hello.Name, terms: terms, link: &link{wire: &h.chosen.wire, door: h.door, hello: h.chosen.hello}}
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
