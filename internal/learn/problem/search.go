package problem

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/perfectclear"
	"blockfall/internal/record/challenge"
)

// MostPieces is the longest that a problem is.
const MostPieces = 7

// Position is a problem after some placements.
type Position struct {
	Board moves.Board
	moves.Hand
	Chains  fall.Chains
	Garbage uint32 // the rows that have any
	Left    int    // pieces
	Won     bool

	got     int    // of what the goal counts
	cleared uint32 // the rows of the start that have gone
}

// Search tries every placement that the keys can reach, half turns included. It judges as the referee does, but only
// a problem's goal: at most one thing to earn, with clean, well, flat and tidy. It is not for concurrent use.
type Search struct {
	// Steps counts the positions searched since Begin. From MostSteps on, if that is set, each counts as lost.
	Steps, MostSteps int

	rules     fall.Rules
	generator *moves.Generator
	solver    *perfectclear.Solver

	goal       *challenge.Goal
	want, well int
	start      moves.Board
	known      map[key]bool
	// Each depth has its own room, so that a search allocates nothing.
	lists [MostPieces + 1][]moves.Placement
	nexts [MostPieces + 1]Position
}

// key is a Position that can be compared.
type key struct {
	board                     moves.Board
	garbage, cleared          uint32
	held                      game.Kind
	left, got, clears, chains uint8
}

// NewSearch returns one that can be used for problem after problem.
func NewSearch() *Search {
	return &Search{rules: Rules(), generator: moves.NewGenerator(Rules()), solver: perfectclear.New(Rules())}
}

// Begin turns to a problem, and returns its start.
func (s *Search) Begin(c *challenge.Challenge) Position {
	p := Position{Board: moves.BoardOf(&c.Start.Board), Hand: c.Hand(), Chains: c.Start.Chains, Left: c.Limits.Pieces}
	for at := range p.Board.All() {
		if c.Start.Board.At(at) == game.Garbage {
			p.Garbage |= 1 << at.Y
		}
	}
	g := &c.Goal
	s.goal, s.want, s.Steps, s.known = g, max(g.Dig, g.Block, g.Combo, g.Spin, g.OtherSpin), 0, nil
	if g.Four || g.Perfect {
		s.want = 1
	}
	s.well, s.start = moves.LowestColumn(&p.Board), p.Board
	return p
}

// GaveUp reports whether the search has passed MostSteps, so that its answers cannot be trusted.
func (s *Search) GaveUp() bool { return s.MostSteps > 0 && s.Steps > s.MostSteps }

// Moves returns every placement of the falling piece and of the one from hold.
func (s *Search) Moves(p *Position) (list []moves.Placement) {
	for kind := range p.Choices() {
		list = s.generator.Append(list, &p.Board, s.generator.Spawn(kind))
	}
	return list
}

// Winners returns the placements after which the goal is reached, or still can be.
func (s *Search) Winners(p *Position) []moves.Placement {
	return slices.DeleteFunc(s.Moves(p), func(move moves.Placement) bool {
		next, hopeful := s.After(p, move)
		return !hopeful || !s.CanWin(&next)
	})
}

// After returns the position that a placement leads to. It reports false if that is plainly lost.
func (s *Search) After(p *Position, move moves.Placement) (next Position, hopeful bool) {
	next = *p
	next.Hand, hopeful = p.After(move.Kind)
	return next, hopeful && s.place(&next, move)
}

// CanWin reports whether any placements from a position reach the goal.
func (s *Search) CanWin(p *Position) bool {
	s.Steps++
	switch {
	case p.Won:
		return true
	case s.GaveUp() || p.Left == 0:
		return false
	case p.Left == 1:
		return s.hasWinner(p)
	case s.goal.Perfect:
		return s.solver.Shortest(perfectclear.Problem{Board: p.Board, Hand: p.Hand}) != nil
	}
	k := key{p.Board, p.Garbage, p.cleared, p.Held, uint8(p.Left), uint8(p.got), uint8(p.Chains.Clears), uint8(p.Chains.HardClears)}
	wins, isKnown := s.known[k]
	if !isKnown {
		wins = s.hasWinner(p)
		if s.known == nil {
			s.known = map[key]bool{}
		}
		s.known[k] = wins
	}
	return wins
}

func (s *Search) hasWinner(p *Position) bool {
	mustSpin := p.Left == 1 && p.got < max(s.goal.Spin, s.goal.OtherSpin)
	for kind, rest := range p.Choices() {
		list, next := s.generator.Append(s.lists[p.Left][:0], &p.Board, s.generator.Spawn(kind)), &s.nexts[p.Left]
		s.lists[p.Left] = list
		for _, move := range list {
			if mustSpin && move.Spin == fall.NoSpin {
				continue
			}
			*next = *p
			next.Hand = rest
			if s.place(next, move) && s.CanWin(next) {
				return true
			}
		}
	}
	return false
}

// place plays a piece that has been taken from the hand. It reports false if that plainly loses.
func (s *Search) place(p *Position, move moves.Placement) bool {
	goal, before := s.goal, p.Board
	rows := p.Board.Lock(move)
	c := fall.Clear{Rows: game.Lines(rows), Spin: move.Spin, Dug: game.Lines(rows & p.Garbage).Count(), Perfect: rows != 0 && p.Board.Top() == 0}
	p.Left--
	if c.Dug > 0 {
		p.Garbage = moves.Board{p.Garbage}.WithoutRows(rows)[0]
	}
	if goal.Block > 0 {
		s.rules.Score(&p.Chains, &c)
	}
	switch {
	case goal.Clean && hasNewHole(&before, rows, &p.Board),
		goal.Well && move.Footprint()[s.well] != 0 && c.Rows.Count() < 4,
		goal.Combo > 0 && rows == 0 && p.got > 0:
		return false
	}
	if rows != 0 {
		p.got, p.cleared = s.earned(p.got, move, &c), moves.WithCleared(p.cleared, rows)
	}
	p.Won = p.got >= s.want && (s.want > 0 || p.Left == 0) && s.endsWell(p)
	return p.Won || s.IsHopeful(p)
}

// earned returns what the goal counts, after a clear.
func (s *Search) earned(got int, move moves.Placement, c *fall.Clear) int {
	switch goal, lines := s.goal, c.Rows.Count(); {
	case goal.Dig > 0:
		return got + c.Dug
	case goal.Block > 0:
		return got + c.Attack
	case goal.Combo > 0, goal.Four && lines == 4, goal.Perfect && c.Perfect:
		return got + 1
	case goal.Spin > 0 && c.Spin == fall.FullSpin, goal.OtherSpin > 0 && c.Spin != fall.NoSpin && move.Kind != game.T:
		return max(got, lines)
	default:
		return got
	}
}

func (s *Search) endsWell(p *Position) bool {
	_, step := moves.HighestStep(&p.Board, s.goal.Well)
	return (!s.goal.Tidy || !hasNewHole(&s.start, p.cleared, &p.Board)) && (s.goal.Flat == 0 || step <= s.goal.Flat)
}

func hasNewHole(earlier *moves.Board, cleared uint32, now *moves.Board) bool {
	_, found := moves.NewHole(earlier, cleared, now)
	return found
}
