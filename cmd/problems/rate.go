package main

import (
	"math"
	"slices"

	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/rival"
	"blockfall/internal/base/glicko"
	"blockfall/internal/learn/problem"
	"blockfall/internal/record/challenge"
)

// attempts is how often each rival tries a problem: in haste, with its usual patience, and with twice that.
const attempts = 3

// What a placement costs of a rival's patience, if it plainly loses and if it does not. The last piece costs nothing.
const glance, thought = 1, 3

// solver is a rival at a problem.
type solver struct {
	rival.Player
	rating int
}

// solversFor returns the ladder. In the bot's place is the best rival, who sees one piece further. A goal that names
// a spin tells anyone what to look for, so it takes only the technique that comes before it.
func solversFor(goal *challenge.Goal) (all []solver) {
	ladder := rival.Ladder()
	for _, r := range ladder {
		p := r.Player
		if r.Number == rival.Machine {
			p = ladder[rival.Count-2].Player
			p.Sight++
		}
		p.Misdrops, p.Knows = 0, slices.Clone(p.Knows)
		switch {
		case goal.Spin > 0 && slices.Contains(p.Knows, rival.Tucks):
			p.Knows = append(p.Knows, rival.TSpins)
		case goal.OtherSpin > 0 && slices.Contains(p.Knows, rival.TSpins):
			p.Knows = append(p.Knows, rival.AllSpins)
		}
		all = append(all, solver{p, r.Rating})
	}
	return all
}

// rate returns the rating at which the rivals would be expected to solve a problem as often as they do.
func (j *judge) rate(c *challenge.Challenge) int {
	const step, lowest, highest = 5, 100, 3000
	start, solvers, solved := j.search.Begin(c), solversFor(&c.Goal), 0.0
	for _, s := range solvers {
		for attempt := range attempts {
			if j.solves(&s, attempt, start) {
				solved++
			}
		}
	}
	for rating := lowest; rating < highest; rating += step {
		expected := 0.0
		for _, s := range solvers {
			expected += attempts * glicko.Rating{Value: float64(s.rating)}.Chance(glicko.Rating{Value: float64(rating)})
		}
		if expected <= math.Max(solved, 0.5) {
			return rating
		}
	}
	return highest
}

// solves reports whether a rival finds a way to win before its patience ends. It thinks through the placements in the order
// in which it likes them. Its usual patience is Choices to the power of Sight, in thoughts.
func (j *judge) solves(s *solver, attempt int, p problem.Position) bool {
	// It is long past any opener.
	const placed = 100
	choose, patience := s.Chooser(fall.ForAttack, uint64(attempt)), thought*int(math.Pow(float64(s.Choices), float64(s.Sight)))<<attempt/2
	for !p.Won {
		found, all := false, j.search.Moves(&p)
		for _, liked := range choose(seen(&p), fall.Stats{Pieces: placed}) {
			next, hopeful := j.follow(&p, liked, all)
			if !hopeful {
				patience -= glance * min(p.Left-1, 1)
				continue
			}
			found = j.search.CanWin(&next)
			if found {
				p, patience = next, patience-thought*min(next.Left, 1)
				break
			}
			patience = j.refute(&next, s.Choices, patience)
		}
		if !found || patience < 0 {
			return false
		}
	}
	return true
}

// refute returns the patience that is left after thinking through a lost position, so many placements of each piece.
func (j *judge) refute(p *problem.Position, choices, patience int) int {
	patience -= thought
	if patience < 0 || p.Left == 1 {
		return patience
	}
	tried := 0
	for _, move := range j.search.Moves(p) {
		if next, hopeful := j.search.After(p, move); hopeful && tried < choices {
			tried, patience = tried+1, j.refute(&next, choices, patience)
		}
	}
	return patience
}

// follow plays a rival's placement, if the problem has it.
func (j *judge) follow(p *problem.Position, liked moves.Placement, all []moves.Placement) (next problem.Position, hopeful bool) {
	if _, exists := liked.Among(all); !exists {
		return next, false
	}
	return j.search.After(p, liked)
}
