package main

import (
	"math/rand/v2"
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/bot/value"
	"blockfall/internal/ai/moves"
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

	position bot.Position
	state    value.State // as the last placement left it
	attacks  []int       // the rows of each that waits
	plan     []moves.Placement
	turns    []turn

	samples []sample // of the games that have ended
	tally
}

// restart takes the samples of the game so far, and begins another.
func (p *player) restart() {
	p.samples = append(p.samples, p.gameSamples()...)
	p.position = bot.Position{Rules: p.position.Rules}
	p.attacks, p.plan, p.turns = nil, nil, nil
	p.deal()
}

// deal fills the previews.
func (p *player) deal() {
	at := &p.position
	for len(at.Queue) <= at.Rules.Previews {
		kind := game.I + game.Kind(p.rng.IntN(game.PieceKinds))
		if left, possible := at.Bag.After(kind); possible {
			at.Queue, at.Bag = append(at.Queue, kind), left
		}
	}
}

// place plays a piece, and returns the rows that it sends.
func (p *player) place() (sent int) {
	t := turn{state: p.state}
	move, hasRoom := p.choose(&t)
	if !hasRoom {
		t.expected, t.searched = topOut, true
		p.turns = append(p.turns, t)
		p.lost++
		p.restart()
		return 0
	}
	state, reward := p.searcher.Outcome(&p.position, move)
	t.reward = float32(reward - usualReward)
	p.turns = append(p.turns, t)
	p.state = state

	waited := p.position.Incoming
	after, cleared := p.position.After(move)
	p.position = after
	p.pieces++
	p.attack += cleared.Attack
	p.takeGarbage(waited-after.Incoming, false)
	p.takeGarbage(int(state.Risen), true)
	p.position.Incoming -= int(state.Risen)
	p.deal()
	return max(cleared.Attack-waited, 0)
}

// choose returns the next placement, and notes in the turn how it came to it.
func (p *player) choose(t *turn) (move moves.Placement, hasRoom bool) {
	if len(p.plan) > 0 && slices.Contains(p.searcher.Placements(&p.position), p.plan[0]) {
		move, p.plan = p.plan[0], p.plan[1:]
		t.detour = true
		return move, true
	}
	p.plan = nil
	if line := p.searcher.PerfectClear(&p.position); line != nil {
		return line[0], true
	}
	options := p.searcher.Rank(&p.position, p.effort)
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

func (p *player) receive(rows int) {
	if rows > 0 {
		p.attacks = append(p.attacks, rows)
		p.position.Incoming += rows
	}
}

// takeGarbage takes rows from the attacks that wait. They rise, or else they are cancelled.
func (p *player) takeGarbage(rows int, rise bool) {
	for rows > 0 {
		taken := min(rows, p.attacks[0])
		rows -= taken
		p.attacks[0] -= taken
		if p.attacks[0] == 0 {
			p.attacks = p.attacks[1:]
		}
		if rise {
			p.raise(taken)
		}
	}
}

func (p *player) raise(rows int) {
	hole := p.rng.IntN(game.Width)
	for x := range p.position.Board {
		p.position.Board[x] <<= rows
		if x != hole {
			p.position.Board[x] |= 1<<rows - 1
		}
	}
	p.position.DigRows += rows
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
