package bot

import (
	"slices"

	"blockfall/game/fall"
	"blockfall/internal/ai/bot/value"
	"blockfall/internal/ai/moves"
)

// NetworkTable is the table of weights.toml that goes with a network.
const NetworkTable = "network"

const (
	// savedChain is the back-to-back up to which a surge counts as sent already, so that there is no hurry to
	// fire it. Later steps count only once it is fired, or else it never would be.
	savedChain = 20
	// longestForeseen is the most of a back-to-back that a network's search starts with.
	longestForeseen = 60
)

// foresight is what a search needs to judge by a network.
type foresight struct {
	// Arrivals is the rows of garbage that come just before each piece. In play, only the first is known.
	Arrivals [LongestLine]uint8
	// Grace says that garbage takes longer to rise than a piece takes, so that it outlasts the piece that it comes before.
	Grace bool

	net      *value.Net // nil judges by the weights alone
	pressure value.Pressure
	bag      value.Bag     // what is left after the queue
	judges   []value.Judge // for the states after each layer's piece
	sieve    sieve
}

// UseNet has the searcher judge positions with a network, which expects some pressure.
func (s *Searcher) UseNet(net *value.Net, pressure value.Pressure) {
	s.net, s.pressure = net, pressure
	s.Weights = Table(NetworkTable)
}

// arrive gives a node the garbage that comes before a layer's piece. It returns the rows that cannot rise after that piece.
func (s *Searcher) arrive(n *node, layer int) (unripe uint8) {
	if s.net == nil || layer >= len(s.Arrivals) {
		return 0
	}
	n.incoming += s.Arrivals[layer]
	if s.Grace {
		return s.Arrivals[layer]
	}
	return 0
}

// foresee scores a node by the network.
func (s *Searcher) foresee(n *node, layer int) {
	// No game goes on from a blocked stack, so the network cannot know one.
	if s.isBlocked(n) {
		n.reward += blockedSpawn
		n.score = n.reward
		return
	}
	state := stateOf(n)
	n.score = n.reward + s.Weights.delayed(s.judges[layer].Worth(&state)+s.saved(n), layer+1)
}

// saved returns the worth of a node's surge, as far as it counts before it is fired.
func (s *Searcher) saved(n *node) int32 {
	return s.Weights.Attack * int32(s.rules.Surge(fall.Chains{HardClears: int(min(n.hardClears, savedChain))}))
}

func stateOf(n *node) value.State {
	// A long chain's worth is in its surge, so the network needs only its rough length.
	const exact, step = 5, 5
	chain := min(n.hardClears, savedChain)
	return value.State{
		Board: n.board, Held: n.held, Clears: n.clears, HardClears: min(chain, exact-1+chain/step),
		Incoming: n.incoming, Risen: n.risen, DigRows: n.digRows,
	}
}

// countBag notes what is left in the bag after the queue. The last piece of a bag is as good as a preview, so it joins the queue.
func (s *Searcher) countBag(bag value.Bag) {
	s.bag = bag
	if kind, certain := bag.Last(); certain {
		s.longQueue = append(append(s.longQueue[:0], s.queue...), kind)
		s.queue, s.bag = s.longQueue, value.NewBag
	}
}

// prospectAfter returns what is known of the future once so many pieces are placed.
func (s *Searcher) prospectAfter(placed int) value.Prospect {
	p := value.Prospect{Bag: s.bag, Pressure: s.pressure}
	known := copy(p.Next[:], s.queue[placed:])
	p.Known = uint8(known)
	for _, kind := range slices.Backward(s.queue[placed+known:]) {
		p.Bag = p.Bag.Before(kind)
	}
	return p
}

// expect readies the judges of the layers from one up to another.
func (s *Searcher) expect(from, to int) {
	for len(s.judges) < to {
		s.judges = append(s.judges, value.Judge{})
	}
	for layer := from; layer < to; layer++ {
		s.judges[layer].Expect(s.net, s.prospectAfter(layer+1))
	}
}

// Outcome is where a line leads, as a network sees it.
type Outcome struct {
	State    value.State
	Prospect value.Prospect
	Reward   int32 // with what the line adds to the surge
	Lost     bool
}

// OutcomeOf returns that of a line, which may be empty. It is for training.
func (s *Searcher) OutcomeOf(p *Position, line []moves.Placement) Outcome {
	n := s.prepare(p)
	before := s.saved(&n)
	lost := false
	for layer, move := range line {
		s.exchange(&n, move, layer)
		s.apply(&n, move, layer)
		lost = lost || s.isBlocked(&n) || n.reward < toppedOut/2
	}
	reward := n.reward + s.Weights.delayed(s.saved(&n), len(line)) - before
	return Outcome{State: stateOf(&n), Prospect: s.prospectAfter(len(line)), Reward: reward, Lost: lost}
}
