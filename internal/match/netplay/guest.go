package netplay

import (
	"crypto/rand"
	"errors"

	"blockfall/game"
)

// answerWithin is how long a guest waits for a host's first word.
const answerWithin game.Millis = 6000

// Guest knocks at a host, until that accepts.
type Guest struct {
	// Host is its name and Tag the number that it shows, once it has answered.
	Host string
	Tag  int
	// Err is why joining failed.
	Err error

	link *link
}

// Join starts to connect to an address that ParseAddress gave.
func Join(network Network, address, name string) *Guest {
	l := &link{network: network, address: address, hello: hello{Name: name, Ticket: rand.Text()}, keepsAlive: true}
	l.dial()
	return &Guest{link: l}
}

// Update lets a frame's time pass. It returns the host once that has accepted, and then the guest is done.
func (g *Guest) Update(elapsed game.Millis) *Friend {
	if g.Err != nil {
		return nil
	}
	messages, err := g.link.update(elapsed)
	for i, m := range messages {
		if m.Waiting != nil {
			g.Host, g.Tag = cleanName(m.Waiting.Name), min(max(m.Waiting.Tag, leastTag), leastTag+tags-1)
		} else if m.Start != nil {
			return g.accepted(messages[i:], err)
		}
	}
	if g.Tag == 0 {
		err = g.unanswered(err)
	}
	if err != nil {
		g.Err = err
		g.link.close(reasonFor(err))
	}
	return nil
}

// unanswered returns a reason to stop waiting for a host that has not answered yet, or nil to wait on.
func (g *Guest) unanswered(err error) error {
	switch dialled := g.link.failure; {
	case err != nil:
		return err
	case errors.Is(dialled, ErrRefused) || errors.Is(dialled, ErrNoSuchHost) || errors.Is(dialled, ErrNoAnswer) || errors.Is(dialled, ErrNoRoute):
		return dialled
	case g.link.silence > answerWithin:
		return ErrNoAnswer
	default:
		return nil
	}
}

func (g *Guest) accepted(messages []message, err error) *Friend {
	f := &Friend{Name: cleanName(messages[0].Start.Host), link: g.link, WantsRematch: true}
	f.take(messages, err)
	if f.Match == nil {
		g.Err = f.Err
		return nil
	}
	g.link = nil
	return f
}

// Close hangs up, unless a match has taken the connection over.
func (g *Guest) Close() {
	if g.link != nil {
		g.link.close(byeLeft)
	}
}
