package trainer

import (
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
	"blockfall/internal/ai/tiling"
)

// QuizChoices is how many openers a question offers.
const QuizChoices = 3

// Question is a first bag, and some openers of which it builds just one.
type Question struct {
	Bag     []game.Kind
	Choices [QuizChoices]*opener.Opener
	Answer  int
	Side    opener.Side // of the answer
}

// Ask deals a question. The wrong choices cannot be built on either side, by any filling.
func Ask(seed uint64) Question {
	dice := game.NewRand(seed, 0)
	dealer, checker := tiling.NewPlanner(dealingRules()), tiling.NewPlanner(Rules())
	for {
		q := Question{Bag: dice.Bag(nil), Answer: dice.Below(QuizChoices)}
		if q.choose(dealer, checker, &dice) {
			return q
		}
	}
}

// choose goes through the openers in a random order, until it has one that fits the bag and enough that do not.
func (q *Question) choose(dealer, checker *tiling.Planner, dice *game.Rand) bool {
	var (
		fit     *opener.Opener
		misfits []*opener.Opener
	)
	for _, o := range game.Shuffle(slices.Clone(opener.All()), dice) {
		if !o.IsFirstBag() {
			continue
		}
		shape, builds := shapeFor(dealer, o.Shapes, q.Bag)
		switch {
		case builds && fit == nil:
			fit, q.Side = o, opener.SideOf(shape)
		case !builds && len(misfits) < QuizChoices-1 && !buildsAtAll(checker, o, q.Bag):
			misfits = append(misfits, o)
		}
	}
	copy(q.Choices[:], slices.Insert(misfits, min(q.Answer, len(misfits)), fit))
	return fit != nil && len(misfits) == QuizChoices-1
}

func buildsAtAll(planner *tiling.Planner, o *opener.Opener, bag []game.Kind) bool {
	for side := range opener.Sides {
		if _, found := planner.Plan(tiling.Task{Shape: &o.Shapes[side], Stages: 1, Hand: moves.Hand{Queue: bag}}); found {
			return true
		}
	}
	return false
}
