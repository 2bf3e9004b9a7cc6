package trainer

import (
	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
)

// RepertoireKey names the exercise in stored progress, and its challenges.
const RepertoireKey = "repertoire"

// Repertoire is the exercise of choosing which of some openers a first bag builds, and of building that bag.
type Repertoire []*opener.Opener

// Deal returns a challenge with any first bag. It has no answer if that builds none of the openers.
func (r Repertoire) Deal(seed uint64) *challenge.Challenge {
	dice := game.NewRand(seed, 0)
	hand := moves.Hand{Queue: dice.Bag(nil)}
	fits := game.Shuffle(r.Fits(hand.Queue), &dice)
	hand.Queue = append(hand.Queue, dice.Bag(nil)...)
	var shapes []tiling.Shape
	for _, o := range r {
		for _, shape := range o.Shapes {
			shapes = append(shapes, tiling.Shape{Stages: shape.Stages[:1]})
		}
	}
	var plan []moves.Placement
	if len(fits) > 0 {
		plan, _ = listedPlan(tiling.NewPlanner(rulesFor(fits[0].Opener)), tiling.Task{Shape: &fits[0].Shapes[fits[0].shape], Stages: 1, Hand: hand})
	}
	// A filling that is not listed wins too.
	planner := tiling.NewPlanner(Rules())
	for i := 0; i < len(shapes) && plan == nil; i++ {
		plan, _ = planner.Plan(tiling.Task{Shape: &shapes[i], Stages: 1, Hand: hand})
	}
	return building(RepertoireKey, shapes, game.Grid{}, hand, plan, seed)
}

// Fits returns the openers that a first bag builds by a listed filling. It is too slow for a frame.
func (r Repertoire) Fits(bag []game.Kind) (fits []Fit) {
	plain := tiling.NewPlanner(dealingRules())
	for _, o := range r {
		planner := plain
		if o.HalfTurn {
			planner = tiling.NewPlanner(rulesFor(o))
		}
		if shape, builds := shapeFor(planner, o.Shapes, bag); builds {
			fits = append(fits, Fit{o, opener.SideOf(shape), shape})
		}
	}
	return fits
}

// Building returns the opener that a try at one of its challenges follows.
func (r Repertoire) Building(b *referee.Built) Fit {
	shape := b.Side
	for _, o := range r {
		if shape < len(o.Shapes) {
			return Fit{o, opener.SideOf(shape), shape}
		}
		shape -= len(o.Shapes)
	}
	return Fit{}
}

// Suits reports whether all the pieces of a try lie within one of the openers, by its place in the repertoire.
func (r Repertoire) Suits(b *referee.Built, index int) bool {
	first := 0
	for _, o := range r[:index] {
		first += len(o.Shapes)
	}
	for _, shape := range b.Sides[first:][:len(r[index].Shapes)] {
		if shape.Stages != nil {
			return true
		}
	}
	return false
}

// IsChosen reports whether the pieces of a try have left one opener.
func (r Repertoire) IsChosen(b *referee.Built) bool {
	left := 0
	for i := range r {
		if r.Suits(b, i) {
			left++
		}
	}
	return left == 1 && b.Filled != moves.Board{}
}
