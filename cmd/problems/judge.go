package main

import (
	"cmp"
	"errors"
	"math/bits"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/rival/human"
	"blockfall/internal/learn/problem"
	"blockfall/internal/record/challenge"
)

const (
	// mostFirstMoves is how many of a problem's first moves may win.
	mostFirstMoves = 3
	// mostSteps keeps every search short enough to explain a miss while the player looks at it.
	mostSteps = 150_000
	// mostLines is how many ways to win a problem may have in all.
	mostLines = 200
)

// Why a challenge is no problem.
var (
	errNoWin      = errors.New("nothing wins")
	errTooLong    = errors.New("its search is too long")
	errShorter    = errors.New("fewer pieces win")
	errManyWins   = errors.New("too many first moves win")
	errUnnatural  = errors.New("no answer is one that a person would play")
	errOtherTheme = errors.New("it can be won without its theme")
	errObvious    = errors.New("the obvious move wins, and it is not among the easiest")
)

// judge says whether a challenge makes a good problem. It is not for concurrent use.
type judge struct {
	search *problem.Search
	plain  *moves.Generator // with no half turn
	eye    human.Eye
	steps  int // that canWin has taken
}

func newJudge() *judge {
	j := &judge{search: problem.NewSearch(), plain: moves.NewGenerator(human.Plainly(problem.Rules()))}
	j.search.MostSteps = mostSteps
	return j
}

// line is a way to win, and the board before each placement and after the last.
type line struct {
	moves  []moves.Placement
	boards []moves.Board
}

// find is a problem, and what is needed to tell it from the others.
type find struct {
	*problem.Problem
	kind  kind
	board moves.Board
}

// appraise returns a challenge as a rated problem, or why it makes none.
func (j *judge) appraise(c *challenge.Challenge, theme problem.Theme) (find, error) {
	isObvious, err := j.examine(c, theme)
	if err != nil {
		return find{}, err
	}
	rating := j.rate(c)
	l, isAllowed := levelOf(isObvious, rating)
	switch {
	case j.search.GaveUp():
		return find{}, errTooLong
	case !isAllowed:
		return find{}, errObvious
	default:
		return find{problem.New(c, theme, rating), kind{theme, c.Limits.Pieces, l}, moves.BoardOf(&c.Start.Board)}, nil
	}
}

// examine gives a challenge its answer, and reports whether the obvious first move wins.
func (j *judge) examine(c *challenge.Challenge, theme problem.Theme) (isObvious bool, err error) {
	s := j.search
	start := s.Begin(c)
	var winners []moves.Placement
	for _, move := range s.Moves(&start) {
		if next, hopeful := s.After(&start, move); hopeful && s.CanWin(&next) {
			winners = append(winners, move)
		}
		if len(winners) > mostFirstMoves {
			return false, errManyWins
		}
	}
	lines := j.linesFrom(&start, line{boards: []moves.Board{start.Board}}, nil)
	if s.GaveUp() || len(lines) > mostLines {
		return false, errTooLong
	}
	if len(lines) == 0 {
		return false, errNoWin
	}
	isObvious = slices.ContainsFunc(j.obviousMoves(&start), func(move moves.Placement) bool {
		_, wins := move.Among(winners)
		return wins
	})
	if slices.ContainsFunc(lines, func(l line) bool { return len(l.moves) < c.Limits.Pieces }) {
		return false, errShorter
	}
	if slices.ContainsFunc(lines, func(l line) bool { return c.Goal.Spin > 0 && l.isDonation() != (theme == problem.Donation) }) {
		return false, errOtherTheme
	}
	lines = slices.DeleteFunc(lines, func(l line) bool { return !j.isNatural(l) })
	if len(lines) == 0 {
		return false, errUnnatural
	}
	c.Answer = slices.MinFunc(lines, func(a, b line) int { return a.untidiness() - b.untidiness() }).moves
	return isObvious, nil
}

func (j *judge) canWin(c *challenge.Challenge) bool {
	start := j.search.Begin(c)
	wins := j.search.IsHopeful(&start) && j.search.CanWin(&start)
	j.steps += j.search.Steps
	return wins
}

// linesFrom adds the ways to win from a position, until there are too many.
func (j *judge) linesFrom(p *problem.Position, so line, lines []line) []line {
	if p.Won {
		return append(lines, so)
	}
	for _, move := range j.search.Winners(p) {
		if len(lines) <= mostLines {
			next, _ := j.search.After(p, move)
			lines = j.linesFrom(&next, line{append(slices.Clip(so.moves), move), append(slices.Clip(so.boards), next.Board)}, lines)
		}
	}
	return lines
}

// seen returns a position as a rival sees it.
func seen(p *problem.Position) bot.Position {
	hand := p.Hand
	if len(hand.Queue) == 0 {
		hand = moves.Hand{Queue: []game.Kind{hand.Held}}
	}
	return bot.Position{Rules: problem.Rules(), Board: p.Board, Hand: hand, Chains: p.Chains, DigRows: bits.Len32(p.Garbage)}
}

// obviousMoves returns the placement that people like best at a glance, and the greedy one: that with the most attack, and then the most rows.
func (j *judge) obviousMoves(start *problem.Position) []moves.Placement {
	p := seen(start)
	options := j.eye.Options(&p)
	scores := j.eye.Scores(human.Measured(), &p, options)
	score := func(move moves.Placement) int { return scores[slices.Index(options, move)] }
	byGlance := func(a, b moves.Placement) int { return score(a) - score(b) }
	byGreed := func(a, b moves.Placement) int {
		_, first := p.After(a)
		_, second := p.After(b)
		return cmp.Or(first.Attack-second.Attack, first.Rows.Count()-second.Rows.Count(), byGlance(a, b))
	}
	return []moves.Placement{slices.MaxFunc(options, byGlance), slices.MaxFunc(options, byGreed)}
}

// isNatural reports whether a line leaves a stack that is no worse to play on, and takes only keys that everybody knows.
func (j *judge) isNatural(l line) bool {
	start, end := &l.boards[0], &l.boards[len(l.moves)]
	if end.AllHoles() > start.AllHoles() || stepOf(end) > highestStep {
		return false
	}
	for i, move := range l.moves {
		if !j.isPlain(&l.boards[i], move) {
			return false
		}
	}
	return true
}

// isPlain reports whether a placement takes no half turn, and at most one soft drop, to the floor, with a few keys after it.
func (j *judge) isPlain(b *moves.Board, move moves.Placement) bool {
	const mostKeysBelow = 3
	keys, found := j.plain.Keys(b, j.plain.Spawn(move.Kind), move)
	isDrop := func(key moves.Key) bool { return key.Button == fall.SoftDrop }
	drop := slices.IndexFunc(keys, isDrop)
	return found && (drop < 0 || keys[drop].Far && len(keys[drop+1:]) <= mostKeysBelow && !slices.ContainsFunc(keys[drop+1:], isDrop))
}

// untidiness weighs the holes and the steps that a line leaves, and the pieces that it puts under others.
func (l line) untidiness() int {
	const hole, tuck = 10, 3
	end := &l.boards[len(l.moves)]
	sum := hole * end.AllHoles()
	for x := 1; x < game.Width; x++ {
		rise := end.Height(x) - end.Height(x-1)
		sum += min(max(rise, -rise), highestStep)
	}
	for i, move := range l.moves {
		if l.boards[i].IsOver(move) {
			sum += tuck
		}
	}
	return sum
}
