package main

import (
	"math/rand/v2"
	"slices"

	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/bot/value"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/quickplay"
)

const (
	// usualReward is taken off each placement's, so that a usual position is worth about nothing.
	usualReward = 100
	// topOut is the worth of a lost game.
	topOut = -6000
	// blockedGuess is below that of any stack with room for a piece. The search asks the network about no other.
	blockedGuess = -15_000
	// hindsight is the share of a state's worth that comes from what really followed, and not from the search.
	hindsight = 0.7
	// detours is how often in a hundred searches the player follows a line other than the best.
	// The search meets such positions all the time, so the network must know them.
	detours = 6
)

// turn is a state, what a search expected of it, and what the next placement brought.
type turn struct {
	state            value.State
	expected, reward float32
	searched, detour bool
}

// player plays one side of a game with no clock and no keys, and keeps its turns.
type player struct {
	searcher bot.Searcher
	effort   bot.Effort
	rng      *rand.Rand

	game  *quickplay.Game
	state value.State // as the last placement left it
	plan  []moves.Placement
	turns []turn

	samples []sample // of the games that have ended
	tally
}

// restart takes the samples of the game so far, and begins another.
func (p *player) restart(rules fall.Rules) {
	p.samples = append(p.samples, p.gameSamples()...)
	p.game = quickplay.From(bot.Position{Rules: rules}, p.rng, p.rng)
	p.plan, p.turns = nil, nil
}

// place plays a piece, and returns the rows that it sends.
func (p *player) place() (sent int) {
	t := turn{state: p.state}
	move, hasRoom := p.choose(&t)
	if !hasRoom {
		t.expected, t.searched = topOut, true
		p.turns = append(p.turns, t)
		p.lost++
		p.restart(p.game.Rules)
		return 0
	}
	state, reward := p.searcher.Outcome(&p.game.Position, move)
	t.reward = float32(reward - usualReward)
	p.turns = append(p.turns, t)
	p.state = state

	cleared, sent := p.game.Place(move)
	p.pieces++
	p.attack += cleared.Attack
	return sent
}

// choose returns the next placement, and notes in the turn how it came to it.
func (p *player) choose(t *turn) (move moves.Placement, hasRoom bool) {
	if len(p.plan) > 0 && slices.Contains(p.searcher.Placements(&p.game.Position), p.plan[0]) {
		move, p.plan = p.plan[0], p.plan[1:]
		t.detour = true
		return move, true
	}
	p.plan = nil
	if line := p.searcher.PerfectClear(&p.game.Position); line != nil {
		return line[0], true
	}
	options := p.searcher.Rank(&p.game.Position, p.effort)
	if len(options) == 0 {
		return move, false
	}
	best := options[0]
	t.expected = max(float32(best.Score-p.searcher.SteadyScore(usualReward, best.Depth)), topOut)
	t.searched = true
	if other := options[p.rng.IntN(min(len(options), 6))]; p.rng.IntN(100) < detours && !other.Doomed() {
		line := p.searcher.Line(other)
		p.plan = line[1 : 1+p.rng.IntN(len(line))]
		t.detour = true
		return line[0], true
	}
	return best.Placement, true
}

// gameSamples works out each turn's worth, from the last to the first. What follows a detour says nothing
// of the turn before it. The first turn has no state.
func (p *player) gameSamples() (list []sample) {
	kept := float32(p.searcher.SteadyScore(1000, 2)-1000) / 1000
	var next float32
	known := false
	for _, t := range slices.Backward(p.turns[min(1, len(p.turns)):]) {
		followed := known && !t.detour
		worth := t.reward + kept*next
		if t.searched && followed {
			worth = hindsight*worth + (1-hindsight)*t.expected
		} else if t.searched {
			worth = t.expected
		}
		next, known = worth, t.searched || followed
		if known && t.state.Guess > blockedGuess {
			list = append(list, sample{t.state, worth})
		}
	}
	return list
}
