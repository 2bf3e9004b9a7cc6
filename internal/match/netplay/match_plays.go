package netplay

import (
	"cmp"
	"fmt"
	"slices"

	"blockfall/game"
)

const (
	// sendEvery is how often the clock is sent while no key is pressed.
	sendEvery game.Millis = 15
	// A player may press or release so many keys a second, and save up so many. People manage about a third of that.
	keysASecond, mostKeys = 100, 300
	keysAMessage          = 24
)

// playsToSend returns what the friend has yet to be told.
func (m *Match) playsToSend() (plays []play) {
	now := m.clocks[own]
	if len(m.unsent) == 0 && (now == m.sentAt || now-m.sentAt < sendEvery && !m.IsOver() && m.HeldFor == 0) {
		return nil
	}
	lead := now - m.clocks[rival]
	for ; len(m.unsent) > keysAMessage; m.unsent = m.unsent[keysAMessage:] {
		plays = append(plays, play{Time: m.unsent[keysAMessage].At, Lead: lead, Keys: slices.Clone(m.unsent[:keysAMessage])})
	}
	plays = append(plays, play{Time: now, Lead: lead, Keys: m.unsent})
	m.unsent, m.sentAt = nil, now
	return plays
}

// receivePlay checks what the friend has done, and queues it for the agreed match.
func (m *Match) receivePlay(p *play) error {
	if m.IsOver() {
		return nil
	}
	earlier := m.clocks[rival]
	inOrder := slices.IsSortedFunc(p.Keys, func(a, b key) int { return cmp.Compare(a.At, b.At) })
	switch {
	case p.Time > m.sentAt+mostLead:
		return ErrTooFast
	case p.Time < earlier || !inOrder || len(p.Keys) > 0 && (p.Keys[0].At < earlier || p.Keys[len(p.Keys)-1].At > p.Time):
		return fmt.Errorf("%w: its times are out of order", ErrGarbled)
	case len(p.Keys) > 0 && len(m.queues[rival]) > 0 && p.Keys[0].At < m.queues[rival][len(m.queues[rival])-1].At:
		return fmt.Errorf("%w: its keys are out of order", ErrGarbled)
	}
	m.keysSpent = max(m.keysSpent-keysASecond*int(p.Time-earlier), 0) + int(game.Second)*len(p.Keys)
	if m.keysSpent > mostKeys*int(game.Second) {
		return ErrFlood
	}
	for i := range p.Keys {
		if err := p.Keys[i].check(); err != nil {
			return err
		}
	}
	m.queues[rival], m.clocks[rival] = append(m.queues[rival], p.Keys...), p.Time
	m.noteLead(min(max(p.Lead, -mostLead), mostLead))
	return nil
}

// noteLead follows the two leads smoothly. Their sum is the round trip, and half their difference is how far our clock is ahead.
func (m *Match) noteLead(theirs game.Millis) {
	const smoothing = 8
	ours := m.clocks[own] - m.clocks[rival]
	m.roundTrip += (max(ours+theirs, 0) - m.roundTrip) / smoothing
	m.skew += ((ours-theirs)/2 - m.skew) / smoothing
}
