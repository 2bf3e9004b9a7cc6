package trainer

import (
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/record/challenge"
)

// Opener is the exercise of building one, from random bags that can.
type Opener struct {
	*opener.Opener
	// Bag is the first one, if that is not to be random. It must build the opener.
	Bag []game.Kind
}

// Deal returns a challenge whose bags lead all the way to the opener's pay-off.
func (o Opener) Deal(seed uint64) *challenge.Challenge {
	dice := game.NewRand(seed, 0)
	if o.Name == opener.FourWide {
		return dealFourWide(o.Key(), seed, &dice)
	}
	planner := tiling.NewPlanner(dealingRules())
	for {
		if c := o.tryToDeal(planner, seed, &dice); c != nil {
			return c
		}
		// That bag leaves no way on.
		o.Bag = nil
	}
}

// tryToDeal picks a first bag and the side that it builds, and then each later bag in turn.
func (o Opener) tryToDeal(planner *tiling.Planner, seed uint64, dice *game.Rand) *challenge.Challenge {
	side := opener.Side(dice.Below(int(opener.Sides)))
	hand := moves.Hand{Held: o.Held}
	if o.IsFirstBag() {
		hand.Queue = o.Bag
		if o.Bag == nil {
			hand.Queue = dice.Bag(nil)
		}
		built, builds := sideFor(planner, o.Opener, hand.Queue)
		if !builds {
			return nil
		}
		side = built
	} else if side == opener.Mirrored {
		hand.Held = o.Held.Mirrored()
	}
	shape := &o.Shapes[side]
	var (
		plan  []moves.Placement
		known tiling.Filling
	)
	for stage := range shape.Stages {
		found := false
		for try := 0; try < bagTries && !found; try++ {
			longer := hand
			if stage > 0 || !o.IsFirstBag() {
				longer.Queue = slices.Concat(hand.Queue, o.bagFor(&shape.Stages[stage], dice))
			}
			plan, found = listedPlan(planner, tiling.Task{Shape: shape, Stages: stage + 1, Filled: shape.Start, Hand: longer, Only: known})
			if found {
				hand = longer
			}
		}
		if !found {
			return nil
		}
		known = tiling.FillingBy(plan, shape.Start)
	}
	hand.Queue = slices.Concat(hand.Queue, o.bagFor(&shape.Stages[0], dice))
	sides := o.Shapes[:]
	if o.Pattern {
		// Its side has a board of its own.
		sides = sides[side : side+1]
	}
	return building(o.Key(), sides, shape.StartGrid(), hand, plan, seed)
}

// bagFor returns a bag of seven or, for a pattern, the pieces of one stage.
func (o Opener) bagFor(stage *tiling.Stage, dice *game.Rand) []game.Kind {
	if o.Pattern {
		return game.Shuffle(stage.Fillings[0].Pieces(), dice)
	}
	return dice.Bag(nil)
}

// listedPlan plans a task whose last stage takes one of its listed fillings. A perfect clear takes any.
func listedPlan(planner *tiling.Planner, t tiling.Task) ([]moves.Placement, bool) {
	if stage := &t.Shape.Stages[t.Stages-1]; !stage.Perfect {
		return planner.PlanAmong(t, stage.Fillings)
	}
	return planner.Plan(t)
}

// sideFor returns the side of an opener whose first stage a bag builds by a listed filling: the plain one, if both.
func sideFor(planner *tiling.Planner, o *opener.Opener, bag []game.Kind) (side opener.Side, builds bool) {
	for side := range opener.Sides {
		if _, found := listedPlan(planner, tiling.Task{Shape: &o.Shapes[side], Stages: 1, Hand: moves.Hand{Queue: bag}}); found {
			return side, true
		}
	}
	return opener.Plain, false
}

// Fit is an opener that a first bag builds.
type Fit struct {
	*opener.Opener
	Side opener.Side
}

// AlsoBuilds returns the other openers that a challenge's first bag allows. It is too slow for a frame.
func (o Opener) AlsoBuilds(c *challenge.Challenge) (fits []Fit) {
	planner := tiling.NewPlanner(dealingRules())
	for _, other := range opener.All() {
		if !o.IsFirstBag() || !other.IsFirstBag() || other == o.Opener {
			continue
		}
		if side, builds := sideFor(planner, other, c.Start.Queue[:game.PieceKinds]); builds {
			fits = append(fits, Fit{other, side})
		}
	}
	return fits
}

// Key names the exercise in stored progress, and its challenges.
func (o Opener) Key() string { return "opener/" + string(o.ID) }
