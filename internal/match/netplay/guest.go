package netplay

import (
	"cmp"
	"crypto/rand"

	"blockfall/game"
)

// answerWithin is how long a guest waits for a host's first word.
const answerWithin game.Millis = 6000

// Guest knocks at a host, until that accepts.
type Guest struct {
	// Host is its name, once it has proved the code.
	Host string
	// Err is why joining failed.
	Err error

	link *link
}

// Join starts to connect.
func Join(network Network, to Invitation, name string) *Guest {
	l := &link{network: network, to: to, hello: hello{Name: name, Ticket: rand.Text()}, keepsAlive: true}
	l.dial()
	return &Guest{link: l}
}

// Number returns the one to compare with the host's, once a guest without the code has one.
func (g *Guest) Number() Number { return g.link.number }

// Update lets a frame's time pass. It returns the host once that has accepted, and then the guest is done.
func (g *Guest) Update(elapsed game.Millis) *Friend {
	if g.Err != nil {
		return nil
	}
	messages, err := g.link.update(elapsed)
	for i, m := range messages {
		if m.Waiting != nil && g.Number() == "" {
			g.Host = cleanName(m.Waiting.Name)
		} else if m.Start != nil && g.link.to.Secret != nil {
			return g.accepted(messages[i:], err)
		}
	}
	g.Err = cmp.Or(err, g.unanswered())
	if g.Err != nil {
		g.link.close(reasonFor(g.Err))
	}
	return nil
}

// unanswered returns a reason to stop waiting for a host, or nil to wait on.
func (g *Guest) unanswered() error {
	switch l := g.link; {
	case l.wire != nil:
		return nil
	case l.hasMet && l.to.Secret == nil:
		// Another connection would have another number.
		return ErrLost
	case !l.hasMet && (l.approach.hasFailed() || l.silence > answerWithin):
		return l.approach.failure()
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
