package bot

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/perfectclear"
)

// link is a move of the search, and the link of the move before it. Link 0 is the start.
type link struct {
	move   moves.Placement
	before uint32
}

// trace notes the move that made a node, if lines are wanted.
func (s *Searcher) trace(n *node, move moves.Placement) {
	if s.KeepsLines {
		s.links = append(s.links, link{move, n.link})
		n.link = uint32(len(s.links))
	}
}

// Line returns the placements that gave an option of the latest search its score. It needs KeepsLines.
func (s *Searcher) Line(o Option) (line []moves.Placement) {
	for at := o.link; at > 0; at = s.links[at-1].before {
		line = append(line, s.links[at-1].move)
	}
	slices.Reverse(line)
	return line
}

// RankAlong searches from the first placement of a line. However the rest of that line scores on the way,
// it is weighed to its end, and so is each way to leave it.
func (s *Searcher) RankAlong(p *Position, line []moves.Placement, e Effort) Option {
	s.guide = line
	defer func() { s.guide = nil }()
	return s.RankAmong(p, line[:1], e)[0]
}

// followGuide takes a node one move along the guiding line, and makes it a parent of the next layer.
func (s *Searcher) followGuide(n *node, layer int) {
	if layer >= len(s.guide) {
		return
	}
	*n = s.consider(n, s.guide[layer], layer)
	s.guided = append(s.guided[:0], *n)
}

// PerfectClear returns the shortest one that the pieces in view allow, or nil. There is none while
// garbage waits, since that would rise into it.
func (s *Searcher) PerfectClear(p *Position) []moves.Placement {
	if p.Incoming > 0 || p.DigToCome > 0 || p.Rules.Garbage.FourWide || p.Board.Top() > perfectclear.MostRows || len(p.Queue) == 0 {
		return nil
	}
	inView := len(p.Queue) + 1
	if p.Board.Top()*game.Width-p.Board.Cells() > 4*inView {
		return nil
	}
	problem := perfectclear.Problem{Board: p.Board, Hand: p.Hand}
	if p.fallsAtOnce() {
		return perfectclear.NewInstant(p.Rules).Shortest(problem)
	}
	return perfectclear.New(p.Rules).Shortest(problem)
}

// leastPoints is what a perfect clear must score for each of its pieces, at level 1. Ordinary play scores
// about 300, and most perfect clears also end a back-to-back.
const leastPoints = 500

// PerfectClearFor is PerfectClear for an aim. Attack always gains by one, and score only by one that pays well.
func (s *Searcher) PerfectClearFor(p *Position, aim fall.Aim) []moves.Placement {
	if aim != fall.ForAttack && aim != fall.ForScore {
		return nil
	}
	// League pays half as much for one, which a network weighs like any other clear.
	if s.net != nil && (p.Rules.Attack == fall.LeagueAttack || s.Arrivals != [LongestLine]uint8{}) {
		return nil
	}
	line := s.PerfectClear(p)
	if aim == fall.ForScore && pointsOf(*p, line) < leastPoints*len(line) {
		return nil
	}
	return line
}

// pointsOf returns what a line scores at level 1.
func pointsOf(p Position, line []moves.Placement) (points int) {
	for _, move := range line {
		c := fall.Clear{Rows: game.Lines(p.Board.Lock(move)), Spin: move.Spin}
		c.Perfect = p.Board.Top() == 0
		p.Rules.Score(&p.Chains, &c)
		points += c.Points
	}
	return points
}

// seesPerfectClears is the depth of search from which the bot looks for them.
const seesPerfectClears = 6

// Choose returns every placement, in the order in which the bot would try them: by their
// scores, except that the way to a perfect clear comes first.
func (s *Searcher) Choose(p *Position, aim fall.Aim, e Effort) (list []moves.Placement) {
	if e.Depth >= seesPerfectClears {
		if line := s.PerfectClearFor(p, aim); line != nil {
			all := s.Placements(p)
			// Gravity may have put it out of reach already.
			if i := slices.Index(all, line[0]); i >= 0 {
				all[0], all[i] = all[i], all[0]
				return all
			}
		}
	}
	for _, o := range s.Rank(p, e) {
		list = append(list, o.Placement)
	}
	return list
}
