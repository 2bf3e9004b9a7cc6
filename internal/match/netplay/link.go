package netplay

import (
	"crypto/subtle"
	"fmt"

	"blockfall/game"
)

const (
	// redialAfter is the wait after a connection that failed, and redialIfSilent how long one may say nothing.
	redialAfter    game.Millis = 400
	redialIfSilent game.Millis = 3000
	// mostUnconfirmed is far more messages than a break leaves, since the match holds.
	mostUnconfirmed = 900
)

// link carries numbered messages between two games, once each and in order, over as many connections as it takes.
type link struct {
	wire  *wire // nil during a break
	hello hello // the guest's

	door *door // of a host

	// A guest has these. Its approach is nil while it has a wire.
	network  Network
	to       Invitation
	approach *approach
	hasMet   bool
	number   Number

	// keepsAlive says that both sides are running, so that silence is a break.
	keepsAlive bool
	closed     bool

	unconfirmed []message
	sent, got   int

	silence    game.Millis // since anything came in
	sinceDial  game.Millis
	sinceWrite game.Millis
}

func (l *link) dial() {
	l.drop()
	l.sinceDial, l.approach = 0, approachTo(l.network, l.to)
}

// introduce has a guest say who it is, to a host who has the secret.
func (l *link) introduce() {
	l.wire.Send(message{Hello: &l.hello}.line())
	l.resend()
}

func (l *link) drop() {
	if l.wire != nil {
		l.wire.Close()
	}
	if l.approach != nil {
		l.approach.close()
	}
	l.wire, l.approach = nil, nil
}

func (l *link) resend() {
	l.write(message{})
	for _, m := range l.unconfirmed {
		l.write(m)
	}
}

func (l *link) write(m message) {
	m.Got, l.sinceWrite = l.got, 0
	if l.wire != nil {
		l.wire.Send(m.line())
	}
}

// send numbers a message, and keeps it until the other side has it.
func (l *link) send(m message) {
	l.sent++
	m.Number = l.sent
	l.unconfirmed = append(l.unconfirmed, m)
	l.write(m)
}

// update returns what has come in, without repeats. An error ends the link, after those messages.
func (l *link) update(elapsed game.Millis) (fresh []message, err error) {
	l.sinceDial += elapsed
	l.sinceWrite += elapsed
	if l.keepsAlive || l.wire == nil {
		l.silence += elapsed
	}
	l.reconnect(elapsed)
	if l.wire != nil {
		fresh, err = l.read(elapsed)
	}
	if l.keepsAlive && l.sinceWrite >= beatEvery {
		l.write(message{})
	}
	switch {
	case err != nil:
		return fresh, err
	case l.silence > Patience:
		return fresh, ErrLost
	case len(l.unconfirmed) > mostUnconfirmed:
		return fresh, fmt.Errorf("%w: it confirms nothing", ErrGarbled)
	default:
		return fresh, nil
	}
}

// reconnect has a guest dial again, and a host let in the one caller who has the ticket.
func (l *link) reconnect(elapsed game.Millis) {
	if l.door == nil {
		l.redial(elapsed)
		return
	}
	for _, c := range l.door.update(elapsed) {
		if subtle.ConstantTimeCompare([]byte(c.hello.Ticket), []byte(l.hello.Ticket)) == 0 {
			c.hangUp(byeBusy)
			continue
		}
		l.drop()
		l.wire = &c.wire
		l.resend()
	}
}

// redial follows a guest's approach. Once it has met the host and has the secret, it makes another whenever that is needed.
func (l *link) redial(elapsed game.Millis) {
	failed := l.wire == nil && (l.approach == nil || l.approach.hasFailed()) && l.sinceDial >= redialAfter
	if l.hasMet && l.to.Secret != nil && (failed || min(l.silence, l.sinceDial) >= redialIfSilent) {
		l.dial()
	}
	if l.approach == nil {
		return
	}
	l.wire, l.number = l.approach.update(elapsed)
	if l.wire == nil {
		return
	}
	l.approach, l.hasMet, l.sinceDial = nil, true, 0
	if l.to.Secret != nil {
		l.introduce()
	}
}

func (l *link) read(elapsed game.Millis) (fresh []message, err error) {
	messages, err := l.wire.receive(elapsed)
	for _, m := range messages {
		l.silence = 0
		switch {
		case m.Bye != "":
			return fresh, m.Bye.err()
		case m.Got > l.sent || m.Number > l.got+1 || min(m.Got, m.Number) < 0:
			return fresh, fmt.Errorf("%w: its messages are out of order", ErrGarbled)
		case m.Number == l.got+1:
			l.got++
			fresh = append(fresh, m)
		case m.Waiting != nil || m.Emote != NoEmote:
			fresh = append(fresh, message{Waiting: m.Waiting, Emote: m.Emote})
		case m.Secret != nil && l.door == nil && l.to.Secret == nil:
			l.to.Secret = m.Secret
			l.introduce()
		}
		l.unconfirmed = l.unconfirmed[max(len(l.unconfirmed)-(l.sent-m.Got), 0):]
	}
	if l.wire.broken != nil {
		l.drop()
	}
	return fresh, err
}

// close hangs up, and closes the host's port.
func (l *link) close(why byeReason) {
	if l.closed {
		return
	}
	l.closed = true
	if l.wire != nil {
		l.wire.hangUp(why)
	}
	if l.approach != nil {
		l.approach.close()
	}
	if l.door != nil {
		l.door.close()
	}
}
