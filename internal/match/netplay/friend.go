package netplay

import (
	"fmt"

	"blockfall/game"
	"blockfall/game/versus"
)

// Friend is the player on the other computer, and the match against them.
type Friend struct {
	Name string
	// Match is the latest. A rematch puts another in its place.
	Match *Match
	// WantsRematch is our wish for a rematch, and OffersRematch theirs.
	WantsRematch, OffersRematch bool
	// Err is why the connection has ended, if it has.
	Err error

	link    *link
	terms   Terms
	sayings [versus.Sides]saying
}

// IsHost reports whether we are, and so choose the terms.
func (f *Friend) IsHost() bool { return f.link.door != nil }

// start has a host begin a match on both computers.
func (f *Friend) start() {
	f.link.send(message{Start: new(f.terms)})
	f.fail(f.begin())
}

func (f *Friend) begin() error {
	spec, setup, err := f.terms.match(f.IsHost())
	if err == nil {
		f.Match = newMatch(spec, setup, f.IsHost())
		f.WantsRematch, f.OffersRematch = false, false
		f.link.keepsAlive, f.link.silence = true, 0
	}
	return err
}

// Receive takes in what the friend has sent. It comes first in a frame, and Send last.
func (f *Friend) Receive(elapsed game.Millis) {
	for i := range f.sayings {
		f.sayings[i].left = max(f.sayings[i].left-elapsed, 0)
	}
	if f.Err == nil {
		f.take(f.link.update(elapsed))
	}
}

func (f *Friend) take(messages []message, ending error) {
	for i := 0; i < len(messages) && f.Err == nil; i++ {
		f.fail(f.handle(&messages[i]))
	}
	f.fail(ending)
}

func (f *Friend) handle(m *message) error {
	switch {
	case m.Waiting != nil:
		return nil
	case m.Emote != NoEmote:
		return f.hear(m.Emote)
	case m.Start != nil && !f.IsHost() && f.WantsRematch:
		f.terms = *m.Start
		return f.begin()
	case m.Play != nil && f.Match != nil:
		return f.Match.receivePlay(m.Play)
	case m.Again && f.Match != nil:
		f.OffersRematch = true
		return nil
	default:
		return fmt.Errorf("%w: a message is out of place", ErrGarbled)
	}
}

// Send tells the friend what the player has done, and starts a rematch that both want.
func (f *Friend) Send() {
	if f.Err != nil {
		return
	}
	for _, p := range f.Match.playsToSend() {
		f.link.send(message{Play: &p})
	}
	// After a match either side may be on another screen, and silent.
	f.link.keepsAlive = !f.Match.IsOver()
	f.fail(f.Match.failure())
	if f.Err == nil && f.IsHost() && f.WantsRematch && f.OffersRematch {
		f.start()
	}
}

// AskRematch asks for a rematch, once the match is over. If we are the host, it has the given seed and handicap.
func (f *Friend) AskRematch(seed uint64, handicap versus.Handicap) {
	if f.Err == nil && f.Match.IsOver() && !f.WantsRematch {
		f.WantsRematch, f.terms.Seed, f.terms.Handicap = true, seed, handicap
		f.link.send(message{Again: true})
	}
}

func (f *Friend) fail(err error) {
	if err != nil && f.Err == nil {
		f.Err = err
		f.link.close(reasonFor(err))
	}
}

// Close leaves, and closes every socket.
func (f *Friend) Close() { f.link.close(byeLeft) }
