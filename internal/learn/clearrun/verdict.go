package clearrun

import (
	"context"

	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/perfectclear"
)

// In thousandths of a chance.
const (
	// margin is what a placement has to give away to be blamed.
	margin = 100
	// plainLoss is so much that no earlier placement need be looked at.
	plainLoss = 500
)

// Cause is why a clear was missed.
type Cause int

// The causes.
const (
	// Luck is a miss in which no placement gave much away.
	Luck Cause = iota
	// UnluckySetUp is a miss after the best set-up was built, whose pieces are not blamed.
	UnluckySetUp
	// Overlooked is a placement that lost a clear with all of its pieces in view.
	Overlooked
	// WorsePlace is a placement with a much worse chance than another.
	WorsePlace
	// WorseStart is first placements with a much worse chance than the best set-up.
	WorseStart
)

// IsChoice reports whether the player is to blame.
func (c Cause) IsChoice() bool { return c >= Overlooked }

// Verdict says whether a miss was luck or a choice.
type Verdict struct {
	Cause Cause
	// Piece is the placement to blame or, for Luck, the last that left a chance. It counts from 1, and 0 is none.
	Piece  int
	Chance perfectclear.Chance // that it left, or that the set-up had
	// Better is the way that would have gained the most, if one gains much. After UnluckySetUp, it leaves the set-up.
	Better *Better
}

// Better is another way to go on from a position.
type Better struct {
	From   Position
	Piece  int // that comes first, from 1
	Played moves.Placement
	Plan   []moves.Placement
	Chance perfectclear.Chance
}

// Judge weighs the placements of a missed clear, each by what was in view as its piece appeared. It is too slow for a frame.
func Judge(ctx context.Context, start Position, played []moves.Placement) Verdict {
	j := judge{adviser: newAdviser(ctx), played: played, before: []Position{start}}
	for i, move := range played {
		j.before = append(j.before, j.before[i].after(move))
	}
	j.setUp = j.best(&start)
	for i := len(played) - 1; i >= 0 && j.loss < plainLoss && ctx.Err() == nil; i-- {
		if j.before[i].view().Unseen() > mostUnseen {
			j.weighStart(i)
			break
		}
		j.weigh(i)
	}
	switch {
	case j.builtSetUp() && (j.worst.Better == nil || j.worst.Piece <= len(j.setUp.Plan)):
		return Verdict{Cause: UnluckySetUp, Chance: j.setUp.Chance, Better: j.worst.Better}
	case j.worst.Better != nil:
		return j.worst
	default:
		return j.lastHope
	}
}

// judge goes through the placements from the last to the first.
type judge struct {
	*adviser
	played []moves.Placement
	before []Position // each of them, and after the last
	setUp  Advice     // the best at the start

	worst, lastHope Verdict
	loss            int                 // by the worst
	reached         perfectclear.Chance // the best that the placement last weighed had to choose from
}

func (j *judge) builtSetUp() bool {
	pieces := len(j.setUp.Plan)
	return pieces > 0 && pieces < len(j.before) && j.before[pieces].filled == j.setUp.SetUp.Filling.Cells()
}

// chanceOf returns what a placement left.
func (j *judge) chanceOf(i int) perfectclear.Chance {
	chance, _ := j.odds.After(j.before[i].view(), j.played[i:i+1], -1)
	if j.lastHope.Piece == 0 && chance.Wins > 0 {
		j.lastHope = Verdict{Piece: i + 1, Chance: chance}
	}
	return chance
}

// blame keeps a verdict if its better way gains more than any so far. It reports whether that gains much at all.
func (j *judge) blame(v Verdict) (gains bool) {
	loss := v.Better.Chance.Thousandths() - v.Chance.Thousandths()
	if loss >= max(margin, j.loss) {
		j.worst, j.loss = v, loss
	}
	return loss >= margin
}

// weigh compares a placement with every other.
func (j *judge) weigh(i int) {
	v, chance := j.before[i].view(), j.chanceOf(i)
	j.reached = chance
	move, best, beats := j.odds.Best(v, chance.Wins)
	if !beats {
		return
	}
	j.reached = best
	verdict := Verdict{WorsePlace, i + 1, chance, &Better{j.before[i], i + 1, j.played[i], []moves.Placement{move}, best}}
	if plan, inView := finish(j.solver, v); inView {
		verdict.Cause, verdict.Better.Plan = Overlooked, plan
	}
	j.blame(verdict)
}

// weighStart compares the placements up to one with the book, since they have too many others to weigh them all.
// If they led to a good chance, they did not cause this miss.
func (j *judge) weighStart(i int) {
	if j.builtSetUp() || j.reached.Thousandths() > 1000-margin {
		return
	}
	here, chance := &j.before[i], j.chanceOf(i)
	other := j.best(here)
	if j.blame(Verdict{WorsePlace, i + 1, chance, &Better{*here, i + 1, j.played[i], other.Plan, other.Chance}}) || j.setUp.SetUp == nil {
		return
	}
	// The set-up is the one chosen at the start, but it has to face the same pieces.
	same, _ := j.odds.After(j.before[0].viewUpTo(here.firstUnseen()), j.setUp.Plan, -1)
	j.blame(Verdict{WorseStart, i + 1, chance, &Better{j.before[0], 1, j.played[0], j.setUp.Plan, same}})
}
