package bot

import (
	"cmp"
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/moves"
)

// Scores that outweigh any stack.
const (
	worst        = -1 << 30
	toppedOut    = -1_000_000
	blockedSpawn = -20_000
	finished     = 100_000
)

// fewPreviews is how many it takes, with hold, for a look past them not to be worth its nodes.
const fewPreviews = 3

// longestAtRoot is the most of a back-to-back that a search starts with, so that its worth cannot hide a top-out.
const longestAtRoot = 25

// MostLinesLeft is the most of a race that a search counts.
const MostLinesLeft = 1000

// Effort bounds a search.
type Effort struct {
	Nodes int // about how many positions it judges
	Depth int // the most pieces that it places; past the previews, one more of any kind
	// Futures is how many more it judges with pieces that may come after the previews. It needs a network.
	Futures int
}

// Option is a placement, and the worth of the best line that starts with it.
type Option struct {
	moves.Placement
	Score  int
	Depth  int // of that line; scores compare only at the same depth
	link   uint32
	scores [LongestLine]int32 // the best at each depth
}

// Finishes reports whether the line reaches the goal of a race.
func (o Option) Finishes() bool { return o.Score > finished/2 }

// Doomed reports whether the line tops out, or is about to.
func (o Option) Doomed() bool { return o.Score < blockedSpawn*3/4 }

// node is a position in the search. Hold is never empty in one: with no piece in
// hold, the falling one stands in for it, which leaves the same choices.
type node struct {
	board              moves.Board
	reward, score      int32
	link               uint32 // of the move that made it
	root               uint16 // the option that it came from
	linesLeft          uint16
	attackLeft         uint16
	digLeft, digRows   uint8
	held               game.Kind
	clears, hardClears uint8
	incoming, risen    uint8
	rivalLoad, sent    uint8
	spentT             bool  // a T went without a spin
	gaps               uint8 // placements that left a gap, and that no spin has made use of; counted only for Appraise
}

// Searcher is a beam search and its memory. It is not for concurrent use.
type Searcher struct {
	Weights Weights
	// KeepsLines has it remember how each score came about, for Line.
	KeepsLines bool
	// Stack, if it is set, judges a stack's shape and holes in place of the weights.
	Stack func(moves.Board) int32
	// Appraise, if it is set, says what a position is worth. The weights then give only its rewards and its Guess.
	Appraise func(*Leaf) int32

	terms
	foresight
	leaf      Leaf        // room for Appraise
	longQueue []game.Kind // room for a queue with the bag's last piece

	sink    int
	refills bool // rows that are dug come back from below
	ways    map[well]uint8
	queue   []game.Kind // a piece for each layer
	options []Option
	list    []moves.Placement
	parents []node
	beam    beam
	links   []link
	guide   []moves.Placement // a line that the beam never drops
	guided  []node            // where that has got to, until it is a parent
}

// prepare sets the searcher up for a position, and returns that as a node.
func (s *Searcher) prepare(p *Position) (root node) {
	if s.generator == nil || s.rules != p.Rules {
		s.terms = termsOf(p.Rules)
		s.ways = nil
	}
	s.generator.Instant = p.fallsAtOnce()
	s.sink = p.Sink
	s.refills = p.DigToCome > 0
	s.queue = p.Queue
	if p.Rules.Hold {
		root.held = p.Held
	}
	if p.Rules.Hold && p.Held == game.Empty && len(p.Queue) > 1 {
		s.queue = p.Queue[1:]
		root.held = p.Queue[0]
	}
	longest := longestAtRoot
	if s.net != nil {
		s.countBag(p.Bag)
		s.expect(0, 1)
		longest = longestForeseen
	}
	root.board = p.Board
	root.linesLeft = uint16(min(p.LinesLeft, MostLinesLeft))
	root.attackLeft = uint16(min(p.AttackLeft, 1000))
	root.digLeft = uint8(min(p.DigLeft, 100))
	root.digRows = uint8(p.DigRows)
	root.clears = uint8(min(p.Chains.Clears, 100))
	root.hardClears = uint8(min(p.Chains.HardClears, s.longestChain, longest))
	root.incoming = uint8(min(p.Incoming, game.Height))
	root.rivalLoad = uint8(min(p.RivalLoad, fatalLoad))
	return root
}

// start returns where a new piece is once it can be steered.
func (s *Searcher) start(n *node, kind game.Kind) moves.Placement {
	b := &n.board
	p := s.generator.Spawn(kind)
	if s.rules.Headroom && n.clears > 0 {
		p = s.generator.Lifted(b, kind)
	}
	if s.sink > 0 && !s.generator.Instant {
		ground := max(b.Height(3), b.Height(4), b.Height(5), b.Height(6))
		p.Y = int8(min(max(int(p.Y)-s.sink, ground), int(p.Y)))
	}
	return p
}

// Placements returns all that the falling piece, or the one from hold, can reach.
func (s *Searcher) Placements(p *Position) []moves.Placement {
	root := s.prepare(p)
	from := p.From
	if from.Kind == game.Empty {
		from = s.start(&root, p.Queue[0])
	}
	list := s.generator.Append(nil, &p.Board, from)
	for _, other := range [...]game.Kind{root.held, s.queue[0]} {
		if p.Rules.Hold && !p.HoldSpent && other != game.Empty && other != from.Kind {
			list = s.generator.Append(list, &p.Board, s.start(&root, other))
		}
	}
	return list
}

// Rank returns every placement, best first.
func (s *Searcher) Rank(p *Position, e Effort) []Option { return s.RankAmong(p, s.Placements(p), e) }

// Glance returns what each placement scores by itself, with no look ahead.
func (s *Searcher) Glance(p *Position, placements []moves.Placement) []int {
	root := s.prepare(p)
	scores := make([]int, len(placements))
	for i, move := range placements {
		n := root
		s.take(&n, move, 0)
		scores[i] = int(n.score)
	}
	return scores
}

// RankAmong searches from the given placements alone.
func (s *Searcher) RankAmong(p *Position, placements []moves.Placement, e Effort) []Option {
	root := s.prepare(p)
	depth := min(len(s.queue), e.Depth)
	// A node has about 25 children for each piece that it may place.
	branches := 25
	if p.Rules.Hold {
		branches = 50
	}
	if s.net != nil {
		branches = judgedForEach
		s.expect(1, depth)
	}
	pastPreviews := e.Depth > depth && (!p.Rules.Hold || p.Rules.Previews < fewPreviews || p.Rules.Garbage.FourWide)
	if p.Rules.Garbage.FourWide {
		e.Nodes = min(e.Nodes, mostWellNodes)
	}
	layers := depth - 1
	if pastPreviews {
		layers += game.PieceKinds
	}
	width := max(e.Nodes/(branches*max(layers, 1)), 1)

	s.options = make([]Option, len(placements))
	s.beam.reset(width)
	s.links = s.links[:0]
	for i, move := range placements {
		s.options[i] = Option{Placement: move}
		root.root = uint16(i)
		s.consider(&root, move, 0)
	}
	s.followGuide(&root, 0)
	goesOn := s.advance(width)
	for layer := 1; goesOn && layer < depth; layer++ {
		s.expand(layer, width)
		s.followGuide(&root, layer)
		goesOn = s.advance(width)
	}
	if pastPreviews && goesOn {
		s.searchPastPreviews(depth)
	}
	if e.Futures > 0 && goesOn && depth == len(s.queue) {
		s.searchFutures(e.Futures)
	}
	slices.SortStableFunc(s.options, byMerit)
	return s.options
}

// byMerit puts the better of two options first.
func byMerit(a, b Option) int {
	return cmp.Or(cmp.Compare(b.Depth, a.Depth), cmp.Compare(b.Score, a.Score))
}

// advance makes the beam the parents of a new layer. It reports false if a line has
// reached the goal, or none goes on.
func (s *Searcher) advance(width int) bool {
	s.beam.trim()
	s.parents = append(s.parents[:0], s.beam.nodes...)
	s.parents, s.guided = append(s.parents, s.guided...), s.guided[:0]
	s.beam.reset(width)
	return len(s.parents) > 0 && s.parents[0].score < finished/2
}

// expand considers the children of a layer's parents, for a beam of some width.
func (s *Searcher) expand(layer, width int) {
	if s.net != nil {
		s.sift(layer, width*judgedForEach)
		return
	}
	for i := range s.parents {
		s.listMoves(&s.parents[i], layer)
		for _, move := range s.list {
			s.consider(&s.parents[i], move, layer)
		}
	}
}

// listMoves lists the placements of a layer's piece, and of the held one.
func (s *Searcher) listMoves(parent *node, layer int) {
	s.list = s.generator.Append(s.list[:0], &parent.board, s.start(parent, s.queue[layer]))
	if parent.held != game.Empty && parent.held != s.queue[layer] && len(s.list) > 0 {
		s.list = s.generator.Append(s.list, &parent.board, s.start(parent, parent.held))
	}
}

// take makes a move with the layer's piece, or with the held one in exchange for it.
func (s *Searcher) take(n *node, move moves.Placement, layer int) {
	s.exchange(n, move, layer)
	s.place(n, move, layer)
}

// exchange holds the layer's piece, if a move is not made with it.
func (s *Searcher) exchange(n *node, move moves.Placement, layer int) {
	if move.Kind != s.queue[layer] {
		n.held = s.queue[layer]
	}
}

// consider scores a move, credits the option that it came from, and offers it to the beam.
func (s *Searcher) consider(parent *node, move moves.Placement, layer int) node {
	n := *parent
	s.take(&n, move, layer)
	o := &s.options[n.root]
	isBest := o.Depth <= layer || int(n.score) > o.Score
	isKept := n.score > s.beam.floor && n.score > toppedOut/2
	if isBest || isKept || s.guide != nil {
		s.trace(&n, move)
	}
	if isBest {
		o.Depth, o.Score, o.link = layer+1, int(n.score), n.link
		o.scores[min(layer, LongestLine-1)] = n.score
	}
	if isKept {
		s.beam.offer(&n)
	}
	return n
}

// searchPastPreviews goes one piece past the previews, and takes the mean over all seven.
func (s *Searcher) searchPastPreviews(layer int) {
	for i := range s.parents {
		parent := &s.parents[i]
		var best [game.L + 1]int32
		best[game.Empty] = worst
		for kind := game.I; kind <= game.L; kind++ {
			best[kind] = s.bestScore(parent, kind, layer)
		}
		// Whichever piece comes, the held one can go instead.
		sum := 0
		for _, score := range best[game.I:] {
			sum += int(max(score, best[parent.held]))
		}
		mean := sum / game.PieceKinds
		if o := &s.options[parent.root]; o.Depth <= layer || mean > o.Score {
			o.Depth, o.Score, o.link = layer+1, mean, parent.link
		}
	}
}

// bestScore returns what the best placement of a piece scores.
func (s *Searcher) bestScore(parent *node, kind game.Kind, layer int) int32 {
	best := parent.score + blockedSpawn
	s.list = s.generator.Append(s.list[:0], &parent.board, s.start(parent, kind))
	for _, move := range s.list {
		n := *parent
		s.place(&n, move, layer)
		best = max(best, n.score)
	}
	return best
}
