package replay

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
)

// Round is one round of a match, as it ended or as it stands.
type Round struct {
	Stats  [versus.Sides]fall.Stats
	Winner versus.Side // Nobody in a draw, or while it goes on
	Ends   game.Millis // on the match's clock: after its last piece, and before the next round's first
}

// Rounds is a match's rounds, in order.
type Rounds []Round

func roundOf(m *versus.Match) Round {
	r := Round{Winner: versus.Nobody, Ends: m.Now()}
	for s := range versus.Sides {
		r.Stats[s] = m.Game(s).Stats()
	}
	if m.Wait() > versus.Countdown || m.Phase() == game.Over {
		r.Winner = m.Winner()
	}
	return r
}

// strideFor notes a round that has just ended. It returns how much time may pass before it must
// look again, which is less than the boards stand after a round.
func (rs *Rounds) strideFor(m *versus.Match) game.Millis {
	if m.Wait() > versus.Countdown && len(*rs) == m.Round() {
		*rs = append(*rs, roundOf(m))
	}
	return versus.Aftermath / 2
}

// RoundNumber returns what a round is called, from 1. An import keeps the numbers of its own file.
func (r *Replay) RoundNumber(index int) int {
	if index < len(r.roundNumbers) {
		return r.roundNumbers[index]
	}
	return index + 1
}

// RoundNumbers returns what each round is called.
func (t *Timeline) RoundNumbers() (numbers []int) {
	for i := range t.Rounds {
		numbers = append(numbers, t.RoundNumber(i))
	}
	return numbers
}

// InRound returns one round of a match, for a review of its pieces alone.
func (t *Timeline) InRound(index int) *Timeline {
	from, until := game.Millis(-1), t.Rounds[index].Ends
	if index > 0 {
		from = t.Rounds[index-1].Ends
	}
	round := *t
	round.snapshots = []Moment{t.Falling(from)}
	if index == 0 {
		round.snapshots = t.snapshots[:1]
	}
	round.Locks = t.Locks[t.PlacedBy(from):t.PlacedBy(until)]
	round.Placed = timesOf(round.Locks)
	round.Rounds = t.Rounds[index : index+1]
	round.Replay = new(*t.Replay)
	round.roundNumbers = []int{t.RoundNumber(index)}
	round.Time, round.Pieces = until, len(round.Locks)
	return &round
}

// WithRoundNumbers returns the replay with the numbers that its rounds had in another game's file.
func (r *Replay) WithRoundNumbers(numbers []int) *Replay {
	numbered := *r
	numbered.roundNumbers = numbers
	return &numbered
}

// RoundTimes is how long each side played in a round of another game. Its two clocks differ by the network's delay,
// where ours end together.
type RoundTimes [versus.Sides]game.Millis

// WithRoundTimes returns the replay with the times that its rounds had in another game's file.
func (r *Replay) WithRoundTimes(times []RoundTimes) *Replay {
	timed := *r
	timed.roundTimes = times
	return &timed
}

// takeTimes gives each side its own time, so that its rates are those of the file.
func (rs *Rounds) takeTimes(times []RoundTimes) {
	for i := range min(len(*rs), len(times)) {
		for s, own := range times[i] {
			if stats := &(*rs)[i].Stats[s]; own > 0 && own < stats.Time {
				stats.Time = own
			}
		}
	}
}
