package trainer

import (
	"context"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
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

// ownTries is how many bags are tried for a player's own opener, before it gets some that are made to fit.
const ownTries = 3 * bagTries

// Deal returns a challenge whose bags lead all the way to the opener's pay-off. It returns nil
// for one of the player's own that cannot be built, which takes a file that was edited.
func (o Opener) Deal(seed uint64) *challenge.Challenge {
	dice := game.NewRand(seed, 0)
	if o.Name == opener.FourWide && !o.Own {
		return dealFourWide(o.Key(), seed, &dice)
	}
	if o.Shapes == nil {
		return nil
	}
	d := dealer{Opener: o, planner: tiling.NewPlanner(rulesFor(o.Opener)), seed: seed, dice: &dice}
	for !o.Own || d.tries < ownTries {
		if c := d.tryToDeal(); c != nil {
			return c
		}
		// That bag leaves no way on.
		d.Bag = nil
	}
	return d.dealToFit()
}

// rulesFor returns those that an opener's bags are dealt by.
func rulesFor(o *opener.Opener) fall.Rules {
	if o.HalfTurn {
		return Rules()
	}
	return dealingRules()
}

// dealer deals one round of an opener.
type dealer struct {
	Opener
	planner *tiling.Planner
	seed    uint64
	dice    *game.Rand
	tries   int // bags so far
}

// dealToFit builds the first route in a random order, and makes the bags that deal that.
func (o *dealer) dealToFit() *challenge.Challenge {
	finder := orderFinder{generator: moves.NewGenerator(rulesFor(o.Opener.Opener)), shape: &o.Shapes[opener.Plain], byBags: true, held: o.Held, dice: o.dice}
	plan, found := finder.find(context.Background())
	if !found {
		return nil
	}
	return o.challenge(o.Shapes, moves.Hand{Held: o.Held, Queue: queueFor(plan, o.Held, o.dice)}, plan)
}

// challenge adds bags until there is one for each stage of the longest shape, and one more.
func (o *dealer) challenge(shapes []tiling.Shape, hand moves.Hand, plan []moves.Placement) *challenge.Challenge {
	for more := true; more; more = !o.Pattern && len(hand.Queue) <= mostStages(shapes)*game.PieceKinds {
		hand.Queue = slices.Concat(hand.Queue, o.bagFor(&shapes[0].Stages[0], o.dice))
	}
	return building(o.Key(), shapes, shapes[0].StartGrid(), hand, plan, o.seed)
}

func mostStages(shapes []tiling.Shape) (most int) {
	for i := range shapes {
		most = max(most, len(shapes[i].Stages))
	}
	return most
}

// tryToDeal picks a route, a first bag and the side that it builds, and then each later bag in turn.
func (o *dealer) tryToDeal() *challenge.Challenge {
	planner, dice, sides := o.planner, o.dice, o.Shapes
	if routes := len(sides) / int(opener.Sides); routes > 1 {
		sides = sides[dice.Below(routes)*int(opener.Sides):][:opener.Sides]
	}
	side := dice.Below(int(opener.Sides))
	hand := moves.Hand{Held: o.Held}
	o.tries++
	if o.IsFirstBag() {
		hand.Queue = o.Bag
		if o.Bag == nil {
			hand.Queue = dice.Bag(nil)
		}
		built, builds := shapeFor(planner, sides, hand.Queue)
		if !builds {
			return nil
		}
		side = built
	} else if opener.SideOf(side) == opener.Mirrored {
		hand.Held = o.Held.Mirrored()
	}
	shape := &sides[side]
	var (
		plan  []moves.Placement
		known tiling.Filling
	)
	for stage := range shape.Stages {
		found := false
		for try := 0; try < bagTries && !found; try++ {
			o.tries++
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
	if o.Pattern {
		// Its side has a board of its own.
		return o.challenge(sides[side:side+1], hand, plan)
	}
	return o.challenge(o.Shapes, hand, plan)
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

// shapeFor returns the first of some shapes whose first stage a bag builds by a listed filling.
func shapeFor(planner *tiling.Planner, shapes []tiling.Shape, bag []game.Kind) (shape int, builds bool) {
	for i := range shapes {
		if _, found := listedPlan(planner, tiling.Task{Shape: &shapes[i], Stages: 1, Hand: moves.Hand{Queue: bag}}); found {
			return i, true
		}
	}
	return 0, false
}

// Fit is an opener that a first bag builds.
type Fit struct {
	*opener.Opener
	Side  opener.Side
	shape int // of its own
}

// Picture returns the first bag of the route and the side that fit.
func (f Fit) Picture() game.Grid { return opener.PictureOf(&f.Shapes[f.shape], 0, 0) }

// AlsoBuilds returns the other openers that a challenge's first bag allows, with some of the player's own first. It is too slow for a frame.
func (o Opener) AlsoBuilds(c *challenge.Challenge, own ...*opener.Opener) []Fit {
	if !o.IsFirstBag() {
		return nil
	}
	others := slices.DeleteFunc(slices.Concat(own, opener.All()), func(other *opener.Opener) bool { return !other.IsFirstBag() || other.ID == o.ID })
	return Repertoire(others).Fits(c.Start.Queue[:game.PieceKinds])
}

// Key names the exercise in stored progress, and its challenges.
func (o Opener) Key() string { return "opener/" + string(o.ID) }
