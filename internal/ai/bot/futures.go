package bot

import (
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/bot/value"
)

const (
	// futurePieces is how far a future goes past the previews.
	futurePieces = 3
	// leastFutures is how many are dealt, at least.
	leastFutures = 6
	// mostRegret is the most that one future counts against an option. One whose lines were all dropped gets that much.
	mostRegret = 150
)

// searchFutures goes on from the ends of the lines in view, with pieces that the bag may bring, and gives each option its
// mean score. Those pieces will be seen before most of a line is played, so an option with many good lines
// is worth more than one with a single line that is slightly better.
func (s *Searcher) searchFutures(nodes int) {
	depth := len(s.queue)
	futures := dealFutures(s.bag, uint64(s.parents[0].score))
	// Judging the ends again takes as many nodes as a piece does.
	width := max(nodes/(len(futures)*(futurePieces+1)*judgedForEach), 1)
	ends := slices.Clone(s.parents[:min(len(s.parents), width*judgedForEach)])
	if !slices.ContainsFunc(ends, func(n node) bool { return n.root != ends[0].root }) {
		return
	}
	inView, bag, options := s.queue, s.bag, s.options
	s.options = make([]Option, len(options))
	regrets := make([]int, len(options))
	for _, future := range futures {
		s.queue, s.bag = slices.Concat(inView, future), bag
		for _, kind := range future {
			s.bag, _ = s.bag.After(kind)
		}
		s.searchFuture(ends, depth, width)
		s.addRegrets(regrets)
	}
	s.options = options
	for _, end := range ends {
		o := &options[end.root]
		o.Depth, o.Score = depth+futurePieces, int(ends[0].score)-regrets[end.root]/len(futures)
	}
}

// searchFuture searches the rest of the queue, from some nodes that have placed so many pieces.
func (s *Searcher) searchFuture(ends []node, placed, width int) {
	clear(s.options)
	s.expect(placed-1, len(s.queue))
	s.beam.reset(width)
	for _, n := range ends {
		s.foresee(&n, placed-1)
		s.beam.offer(&n)
	}
	for layer := placed; layer < len(s.queue) && s.advance(width); layer++ {
		s.expand(layer, width)
	}
}

// addRegrets adds how far each option ended behind the best.
func (s *Searcher) addRegrets(regrets []int) {
	best := slices.MinFunc(s.options, byMerit)
	for i := range s.options {
		regret := mostRegret
		if o := &s.options[i]; o.Depth == best.Depth {
			regret = min(best.Score-o.Score, mostRegret)
		}
		regrets[i] += regret
	}
}

// dealFutures returns ways for a bag to go on. Each piece that is left in it comes first in as many of them.
func dealFutures(bag value.Bag, seed uint64) (futures [][]game.Kind) {
	dice := game.NewRand(seed, 0)
	for len(futures) < leastFutures {
		left := slices.DeleteFunc(dice.Bag(nil), func(kind game.Kind) bool { return bag != value.NewBag && !bag.Has(kind) })
		next := dice.Bag(nil)
		for first := range left {
			turn := len(futures) % len(next)
			futures = append(futures, slices.Concat(left[first:], left[:first], next[turn:], next[:turn])[:futurePieces])
		}
	}
	return futures
}
