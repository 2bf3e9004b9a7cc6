package bot

import (
	"blockfall/internal/ai/bot/value"
	"blockfall/internal/ai/moves"
)

// Leaf is a position that a line has reached, as Searcher.Appraise is told of it. It knows nothing of the bag.
type Leaf struct {
	value.State
	Placed, Sent int // pieces and rows, since the search began
	Gaps         int // placements that left one, less those that a spin has made use of
	LinesLeft    int
	SpentT       bool // one went without a spin
	Finished     bool
	Blocked      bool // the next piece has no room
}

// appraise returns what Appraise makes of a node, after so many pieces.
func (s *Searcher) appraise(n *node, placed int) int32 {
	guess := s.evaluate(n, false)
	s.leaf = Leaf{
		State: value.State{
			Board: n.board, Guess: guess, Held: n.held,
			Clears: n.clears, HardClears: n.hardClears, Incoming: n.incoming, Risen: n.risen,
		},
		Placed: placed, Gaps: int(n.gaps), SpentT: n.spentT, Sent: int(n.sent), LinesLeft: int(n.linesLeft), Finished: n.reward > finished/2, Blocked: s.isBlocked(n),
	}
	return s.Appraise(&s.leaf)
}

// isBlocked reports a stack that stands where pieces appear, with no clear to lift the next one over it.
func (s *Searcher) isBlocked(n *node) bool {
	middle := max(n.board.Height(3), n.board.Height(4), n.board.Height(5), n.board.Height(6))
	return int32(middle)+int32(n.risen) > s.spawnRow && s.blocked(n) == blockedSpawn
}

// AsItStands returns a position's score, with no piece placed. It needs Appraise.
func (s *Searcher) AsItStands(p *Position) int {
	n := s.prepare(p)
	n.held = p.Held
	return int(s.appraise(&n, 0))
}

// ScoreAt returns the best score of an option's lines of so many pieces, up to its Depth, without the bonus for reaching a goal.
func (o *Option) ScoreAt(pieces int) int {
	score := int(o.scores[pieces-1])
	if score > finished/2 {
		return score - finished
	}
	return score
}

// LongestLine is the most pieces that ScoreAt knows of: the falling one, the held one and six previews.
const LongestLine = 8

// Depth returns how many pieces a search places before it runs out of those in view.
func (s *Searcher) Depth(p *Position) int {
	s.prepare(p)
	return min(len(s.queue), LongestLine)
}

// LeafAfter returns the position that a placement leads to, and its reward. It is for training.
func (s *Searcher) LeafAfter(p *Position, move moves.Placement) (leaf Leaf, reward int32) {
	n := s.prepare(p)
	s.take(&n, move, 0)
	return s.leaf, n.reward
}

// LeafOf returns a position as it stands. It is for training.
func (s *Searcher) LeafOf(p *Position) Leaf {
	s.AsItStands(p)
	return s.leaf
}
