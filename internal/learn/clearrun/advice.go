package clearrun

import (
	"context"

	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/perfectclear"
	"blockfall/internal/ai/tiling"
)

// goodChance is, in thousandths, one that is not worth leaving a clear's own set-ups for.
const goodChance = 950

// Advice is a set-up that the pieces in view can build. Its zero value is none.
type Advice struct {
	SetUp *SetUp
	Plan  []moves.Placement // what is left to build of it
	// Chance is that of a clear for one who builds it, and then plays as well as can be.
	Chance perfectclear.Chance
}

// adviser has what the searches of one question share.
type adviser struct {
	solver  *perfectclear.Solver
	odds    *perfectclear.Odds
	planner *tiling.Planner
}

func newAdviser(ctx context.Context) *adviser {
	solver := perfectclear.New(Rules())
	return &adviser{solver: solver, odds: solver.Odds(ctx), planner: tiling.NewPlanner(Rules())}
}

// Advise returns the set-up with the best chance, of those that go on from what is built. It keeps to an earlier one,
// if given, for as long as that can be built. It is too slow for a frame.
func (p *Position) Advise(ctx context.Context, earlier *SetUp) Advice {
	a := newAdviser(ctx)
	if earlier != nil {
		if plan, found := a.plan(p, p.view(), earlier); found {
			chance, _ := a.odds.After(p.view(), plan, -1)
			return Advice{earlier, plan, chance}
		}
	}
	return a.best(p)
}

// best weighs the set-ups for the position's own clear and leftover and, unless one has a good chance, all others too.
func (a *adviser) best(p *Position) Advice {
	isOwn := func(s *SetUp) bool { return s.Number == p.Number && s.Leftover == p.Leftover }
	own := a.bestOf(p, isOwn, Advice{})
	if own.Chance.Thousandths() >= goodChance {
		return own
	}
	return a.bestOf(p, func(s *SetUp) bool { return !isOwn(s) }, own)
}

// bestOf returns the best of some advice and the set-ups that suit.
func (a *adviser) bestOf(p *Position, suits func(*SetUp) bool, best Advice) Advice {
	v, all, weighed := p.view(), book(), map[tiling.Filling]bool{}
	for i := 0; i < len(all) && !best.Chance.IsCertain(); i++ {
		s := &all[i]
		if !suits(s) || weighed[s.Filling] {
			continue
		}
		weighed[s.Filling] = true
		plan, found := a.plan(p, v, s)
		if !found || len(plan) == 0 {
			continue
		}
		if chance, beats := a.odds.After(v, plan, best.Chance.Wins); beats {
			best = Advice{s, plan, chance}
		}
	}
	return best
}

// plan returns the placements that finish a set-up with the pieces in view.
func (a *adviser) plan(p *Position, v *perfectclear.View, s *SetUp) (plan []moves.Placement, found bool) {
	shape := tiling.Shape{Stages: []tiling.Stage{{Cells: s.Filling.Cells()}}}
	return a.planner.Plan(tiling.Task{Shape: &shape, Stages: 1, Filled: p.filled, Hand: v.Hand, Only: s.Filling})
}

// mostUnseen is how many pieces may be unseen for every placement to be weighed. With more, that takes minutes.
const mostUnseen = 2

// BestPlay returns the best placement for what is in view or, once all is, a whole clear. It has nothing if there is no
// chance, or if too much is unseen. It is too slow for a frame.
func (p *Position) BestPlay(ctx context.Context) []moves.Placement {
	a, v := newAdviser(ctx), p.view()
	if plan, inView := finish(a.solver, v); inView || v.HoldSpent || v.Unseen() > mostUnseen {
		return plan
	}
	if move, _, found := a.odds.Best(v, 0); found {
		return []moves.Placement{move}
	}
	return nil
}
