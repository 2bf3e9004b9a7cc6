package worth

import (
	"cmp"
	"slices"

	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

// followsOn returns the percent of a line's gain that counts for each further move that it takes, since a person may not
// find that. So a line of many exact moves is worth little, and less still under pressure.
func followsOn(p *View) int {
	const calm, pressed, calmRows, pressedRows = 95, 50, 14, 24
	rows := min(max(p.Board.Top()+p.Incoming+p.Sink, calmRows), pressedRows)
	return calm - (calm-pressed)*(rows-calmRows)/(pressedRows-calmRows)
}

// Effort is the nodes that follow one placement.
type Effort int

// The efforts.
const (
	Usual    Effort = 2_500
	Thorough Effort = 10_000
)

// Line is a placement, what it is worth, and the best way on from it.
type Line struct {
	Worth Worth
	Moves []moves.Placement // that placement first
}

// weigh returns what an option is worth: the position that it leaves, and the most that any of its lines adds to that.
func (a *Appraiser) weigh(o *bot.Option) Worth {
	const whole = 1 << 16
	first, share, gain := a.worthOf(o.ScoreAt(1)), whole, Worth(0)
	for n := 2; n <= o.Depth; n++ {
		share = share * followsOn(a.at) / 100
		next := (a.worthOf(o.ScoreAt(n)-(n-1)*int(a.learnt.Drift)) - first) * Worth(share) / whole
		if n == 2 || next > gain {
			gain = next
		}
	}
	return first + gain
}

// Follow returns the line of one placement. Any perfect clear that it leaves in view is among those that are weighed.
func (a *Appraiser) Follow(p *View, move moves.Placement, effort Effort) Line {
	s := a.Searcher(p)
	guide := []moves.Placement{move}
	if after, _ := p.After(move); a.clearsAll() {
		guide = append(guide, s.PerfectClear(&after)...)
	}
	depth := s.Depth(&p.Position)
	o := s.RankAlong(&p.Position, guide[:min(len(guide), depth)], bot.Effort{Nodes: int(effort), Depth: depth})
	return Line{a.weigh(&o), s.Line(o)}
}

// clearsAll reports whether a perfect clear pays on the scale in hand.
func (a *Appraiser) clearsAll() bool {
	return a.scale.Figure() == Chance || a.scale.Figure() == Rows || a.scale == Score
}

// Best returns the lines of the few placements that may be the best, from the best. It has none if no piece fits.
func (a *Appraiser) Best(p *View) (lines []Line) {
	for _, move := range a.candidates(p) {
		lines = append(lines, a.Follow(p, move, Usual))
	}
	slices.SortStableFunc(lines, func(a, b Line) int { return cmp.Compare(b.Worth, a.Worth) })
	return lines
}

// candidates returns the placements that look best two pieces ahead, those that do far ahead, and one that starts a perfect clear.
func (a *Appraiser) candidates(p *View) (list []moves.Placement) {
	const (
		near, far           = 3, 2
		nearNodes, farNodes = 1_500, 5_000
	)
	s := a.Searcher(p)
	add := func(move moves.Placement) {
		if !slices.Contains(list, move) {
			list = append(list, move)
		}
	}
	depth := s.Depth(&p.Position)
	options := s.Rank(&p.Position, bot.Effort{Nodes: nearNodes, Depth: min(depth, 2)})
	slices.SortStableFunc(options, func(x, y bot.Option) int { return cmp.Compare(a.weigh(&y), a.weigh(&x)) })
	for _, o := range options[:min(len(options), near)] {
		add(o.Placement)
	}
	options = s.Rank(&p.Position, bot.Effort{Nodes: farNodes, Depth: min(depth, 4)})
	for _, o := range options[:min(len(options), far)] {
		add(o.Placement)
	}
	if !a.clearsAll() {
		return list
	}
	if line := s.PerfectClear(&p.Position); line != nil && slices.Contains(s.Placements(&p.Position), line[0]) {
		add(line[0])
	}
	return list
}
