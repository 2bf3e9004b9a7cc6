package netplay

import (
	"errors"
	"net/netip"
	"slices"

	"blockfall/game"
)

const (
	// mostCallers is how many connections may be yet to say hello, and helloWithin how long each may take.
	mostCallers             = 32
	helloWithin game.Millis = 3000
)

// caller is a connection that has come in.
type caller struct {
	wire
	from  netip.Addr
	hello hello
	age   game.Millis
}

// door is a host's port. It lets through only those who say hello in our version, and no caller can keep it shut.
type door struct {
	Listener
	callers []*caller
	// otherVersion is why the latest caller with one was turned away.
	otherVersion error
}

// update returns the callers who have just said hello.
func (d *door) update(elapsed game.Millis) (greeted []*caller) {
	for range mostCallers {
		pipe, from := d.Accept()
		if pipe == nil {
			break
		}
		d.callers = append(d.callers, &caller{wire: wire{Pipe: pipe}, from: from})
	}
	d.callers = slices.DeleteFunc(d.callers, func(c *caller) bool {
		// A long frame is our own delay, and not the caller's.
		c.age += min(elapsed, longestStep)
		first, err := c.receiveUpTo(1, elapsed)
		switch {
		case len(first) > 0 && first[0].Hello != nil:
			c.hello, c.age = *first[0].Hello, 0
			greeted = append(greeted, c)
		case len(first) > 0 || err != nil || c.broken != nil || c.age > helloWithin:
			if errors.Is(err, ErrNewer) || errors.Is(err, ErrOlder) {
				d.otherVersion = err
			}
			// The line has our version, which is all that a game of another can read.
			c.hangUp(byeLeft)
		default:
			return false
		}
		return true
	})
	for len(d.callers) > mostCallers {
		d.callers = dropCrowding(d.callers, nil)
	}
	return greeted
}

// dropCrowding closes the oldest connection from the address that has most, but never a spared one.
func dropCrowding(callers []*caller, spared *caller) []*caller {
	counts, worst := map[netip.Addr]int{}, -1
	for _, c := range callers {
		counts[c.from]++
	}
	for i, c := range callers {
		if c != spared && (worst < 0 || counts[c.from] > counts[callers[worst].from]) {
			worst = i
		}
	}
	callers[worst].Close()
	return slices.Delete(callers, worst, worst+1)
}

func (d *door) close() {
	d.Close()
	for _, c := range d.callers {
		c.Close()
	}
	d.callers = nil
}
