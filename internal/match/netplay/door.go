package netplay

import (
	"cmp"
	"errors"
	"net/netip"
	"slices"

	"blockfall/game"
)

const (
	// mostCallers is how many connections may be yet to show who they are, and showWithin how long each may take.
	mostCallers             = 32
	showWithin  game.Millis = 5000
	// A number is settled at most once in numberEvery, with so many saved up. Someone in the middle could
	// otherwise call until the host's number happens to be the one that the guest sees.
	numberEvery = 5 * game.Second
	mostNumbers = 8
)

// caller is a connection that has come in.
type caller struct {
	wire
	from netip.Addr
	age  game.Millis

	hasCode           bool
	commitment, nonce token // theirs and ours, without the code
	// One of these is set once they are through the door.
	hello  hello
	number Number
}

// door is a host's port. It tells a caller nothing until they have proved the secret, and no caller without that can keep it shut.
type door struct {
	Listener
	secret  Secret
	lease   Lease // nil unless the router has been asked
	isTaken bool  // by a match

	callers      []*caller
	numbersSpent game.Millis // less what time has paid back
	// otherVersion is why the latest caller with one was turned away.
	otherVersion error
}

// update returns the callers who have just come through.
func (d *door) update(elapsed game.Millis) (through []*caller) {
	d.numbersSpent = max(d.numbersSpent-elapsed, 0)
	for range mostCallers {
		pipe, from := d.Accept()
		if pipe == nil {
			break
		}
		d.callers = append(d.callers, &caller{wire: wire{Pipe: pipe}, from: from})
	}
	d.callers = slices.DeleteFunc(d.callers, func(c *caller) bool {
		refusal := d.listenTo(c, elapsed)
		isThrough := c.hello.Ticket != "" || c.number != ""
		switch {
		case refusal != "":
			// The line has our version, which is all that a game of another can read.
			c.hangUp(refusal)
		case isThrough:
			c.age, through = 0, append(through, c)
		}
		return refusal != "" || isThrough
	})
	for len(d.callers) > mostCallers {
		d.callers = dropCrowding(d.callers, nil)
	}
	return through
}

// listenTo takes a caller's next line, and returns any reason to hang up.
func (d *door) listenTo(c *caller, elapsed game.Millis) byeReason {
	// A long frame is our own delay, and not the caller's.
	c.age += min(elapsed, longestStep)
	lines, err := c.receiveUpTo(1, elapsed)
	if len(lines) > 0 {
		return d.answer(c, &lines[0])
	}
	err = cmp.Or(err, c.broken)
	if errors.Is(err, ErrNewer) || errors.Is(err, ErrOlder) {
		d.otherVersion = err
	}
	if err != nil || c.age > showWithin {
		return byeLeft
	}
	return ""
}

func (d *door) answer(c *caller, m *message) byeReason {
	switch binding := c.Binding(); {
	case c.hasCode && m.Hello.isWhole():
		c.hello = *m.Hello
	case c.commitment != "" && c.commitment.is(commitmentTo(m.Nonce)):
		c.number = numberOf(binding, m.Nonce, c.nonce)
	case c.hasCode || c.commitment != "" || m.Proof+m.Commitment == "":
		return byeLeft
	case m.Proof.is(d.secret.proof(asGuest, binding)):
		c.hasCode = true
		c.Send(message{Proof: d.secret.proof(asHost, binding)}.line())
	case m.Proof != "":
		return byeWrongCode
	case d.isTaken:
		return byeBusy
	case d.numbersSpent > (mostNumbers-1)*numberEvery:
		return byeCodeOnly
	default:
		d.numbersSpent += numberEvery
		c.commitment, c.nonce = m.Commitment, newNonce()
		c.Send(message{Nonce: c.nonce}.line())
	}
	return ""
}

// dropCrowding closes the oldest connection from the source that has most, but never a spared one. Those without the code go first.
func dropCrowding(callers []*caller, spared *caller) []*caller {
	counts := map[netip.Prefix]int{}
	for _, c := range callers {
		counts[sourceOf(c.from)]++
	}
	crowding := func(c *caller) int {
		switch {
		case c == spared:
			return 0
		case c.hasCode:
			return counts[sourceOf(c.from)]
		default:
			return counts[sourceOf(c.from)] + len(callers)
		}
	}
	worst := slices.MaxFunc(callers, func(a, b *caller) int { return crowding(a) - crowding(b) })
	worst.Close()
	return slices.DeleteFunc(callers, func(c *caller) bool { return c == worst })
}

// giveBack ends any lease.
func (d *door) giveBack() {
	if d.lease != nil {
		d.lease.Close()
	}
	d.lease = nil
}

func (d *door) close() {
	d.Close()
	d.giveBack()
	for _, c := range d.callers {
		c.Close()
	}
	d.callers = nil
}
