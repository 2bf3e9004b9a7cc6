package netplay

import (
	"blockfall/game/fall"
	"blockfall/game/versus"
)

// agree plays the agreed match as far as both sides' keys are known, and then takes what it has for our own game.
func (m *Match) agree(out *versus.Events) {
	agreed, until := m.Agreed.Match(), min(m.clocks[own], m.clocks[rival])
	for agreed.Now() < until && !m.IsOver() {
		m.agreeOnMillisecond()
		if !m.resting && agreed.Round() == m.round && (agreed.Wait() > versus.Countdown || m.IsOver()) {
			m.between, m.resting = *agreed, true
			m.between.Advance(m.clocks[own]-agreed.Now(), nil)
		}
	}
	m.stamp(m.agreedEvents[rival])
	out[rival] = append(out[rival], m.agreedEvents[rival]...)
	m.agreedEvents[own], m.agreedEvents[rival] = m.agreedEvents[own][:0], m.agreedEvents[rival][:0]
	m.takeAttacks(&out[own])
}

// agreeOnMillisecond takes the same steps on both computers, the host's keys first, so that both write the same tape.
func (m *Match) agreeOnMillisecond() {
	for _, side := range [...]versus.Side{m.host, m.host.Other()} {
		queue := m.queues[side]
		for ; len(queue) > 0 && queue[0].At == m.Agreed.Match().Now(); queue = queue[1:] {
			m.Agreed.Seat(side).Apply(queue[0].command(), &m.agreedEvents[side])
		}
		m.queues[side] = queue
	}
	m.Agreed.Advance(1, &m.agreedEvents)
}

// takeAttacks gives our game the friend's attacks that have become known. That is a command of ours, so both computers have its time.
func (m *Match) takeAttacks(out *fall.Events) {
	if agreed := m.Agreed.Match(); agreed.Round() == m.round {
		taken := 0
		for _, k := range m.queues[own] {
			if k.Op == fall.OpReceive {
				taken++
			}
		}
		for ; m.takesKeys() && agreed.Flying(own, taken) > 0; taken++ {
			m.Apply(fall.Receive(agreed.Flying(own, taken)), out)
		}
	}
}
