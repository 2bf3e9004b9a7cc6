package bot

import (
	"blockfall/game/fall"
	"blockfall/internal/ai/bot/value"
	"blockfall/internal/ai/moves"
)

// networkTable is the table of weights.toml that goes with a network.
const networkTable = "network"

// UseNet has the searcher judge positions with a network. The weights for attack give it
// a first guess. Their opinions of a move are left out, since the network has learnt what a move leads to.
func (s *Searcher) UseNet(net *value.Net, rules *fall.Rules) {
	s.net = net
	s.Weights = WeightsFor(fall.ForAttack, rules)
	s.Weights.OfMove = Table(networkTable).OfMove
}

// foresee returns what the network makes of a node, given the weights' guess.
func (s *Searcher) foresee(n *node, guess int32, layer int) int32 {
	// No game goes on from a blocked stack, so the network cannot know one.
	if guess < blockedSpawn*3/4 {
		return guess
	}
	state := s.stateOf(n, guess, layer)
	return s.Weights.delayed(s.net.Worth(&state), layer+1)
}

func (s *Searcher) stateOf(n *node, guess int32, layer int) value.State {
	return value.State{
		Board: n.board, Guess: guess, Held: n.held, Bag: s.bags[layer],
		Clears: n.clears, HardClears: n.hardClears, Incoming: n.incoming, Risen: n.risen,
	}
}

// countBags works out what is left in the bag after each piece of the queue. The last piece of a bag
// is as good as a preview, so it joins the queue.
func (s *Searcher) countBags(bag value.Bag) {
	if kind, certain := bag.Last(); certain {
		s.longQueue = append(append(s.longQueue[:0], s.queue...), kind)
		s.queue, bag = s.longQueue, value.NewBag
	}
	s.bags = append(s.bags[:0], make([]value.Bag, len(s.queue))...)
	for layer := len(s.queue) - 1; layer >= 0; layer-- {
		s.bags[layer] = bag
		bag = bag.Before(s.queue[layer])
	}
}

// Outcome returns the state that a placement leads to, and its reward. It is for training.
func (s *Searcher) Outcome(p *Position, move moves.Placement) (state value.State, reward int32) {
	n := s.prepare(p)
	s.take(&n, move, 0)
	return s.stateOf(&n, s.evaluate(&n, false), 0), n.reward
}

// SteadyScore returns the score of a line of so many placements that each have the same reward.
func (s *Searcher) SteadyScore(reward int32, placements int) (score int) {
	for layer := range placements {
		score += int(s.Weights.delayed(reward, layer))
	}
	return score
}
