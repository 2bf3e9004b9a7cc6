package rival

import (
	"math/bits"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
	"blockfall/internal/ai/rival/human"
	"blockfall/internal/ai/tiling"
)

// book is the openers that a player knows by heart.
type book struct {
	rules   fall.Rules
	planner *tiling.Planner
	shapes  []*tiling.Shape // from their favourite
}

// longestOpener is more pieces than any opener has.
const longestOpener = 3 * game.PieceKinds

// next returns the next placement of the first opener that the board is a part of, and that the pieces in view
// can go on with. It returns none if there is no such opener.
func (b *book) next(p *bot.Position, stats fall.Stats) moves.Placement {
	if stats.Pieces >= longestOpener || stats.Dug > 0 || !p.Rules.Hold || p.Rules.CountedSpins() == fall.NoSpins || human.IsPressed(p) {
		return moves.Placement{}
	}
	if b.planner == nil || b.rules != p.Rules {
		b.rules, b.planner = p.Rules, tiling.NewPlanner(p.Rules)
	}
	hand := p.Hand
	if last, certain := p.Bag.Last(); certain && p.Rules.Bag {
		hand.Queue = append(slices.Clone(hand.Queue), last)
	}
	for _, shape := range b.shapes {
		if plan := b.plan(shape, human.OverGarbage(p), stats.Lines, hand); len(plan) > 0 {
			plan[0].Y += int8(p.DigRows)
			return plan[0]
		}
	}
	return moves.Placement{}
}

// plan returns the rest of the stage that a stack has got to, after so many rows have gone.
func (b *book) plan(shape *tiling.Shape, stack moves.Board, lines int, hand moves.Hand) []moves.Placement {
	i, filled, fits := opener.StageOf(shape, stack)
	if !fits || shape.Stages[i].Perfect || bits.OnesCount32(filled.FullRows()) != lines {
		return nil
	}
	// People pick another opener before they tuck a piece into the first bag.
	task := tiling.Task{Shape: shape, Stages: i + 1, Filled: filled, Hand: hand, Plain: true}
	plan, found := b.planner.PlanAmong(task, shape.Stages[i].Fillings)
	if !found && i > 0 {
		task.Plain = false
		plan, _ = b.planner.PlanAmong(task, shape.Stages[i].Fillings)
	}
	return plan
}

// repertoire returns the openers that a player knows, both ways round, from their favourite.
func (p *Player) repertoire(seed uint64) (shapes []*tiling.Shape) {
	if p.Style == Opener {
		return everySpinOpener(seed)
	}
	for _, id := range p.Pets {
		o := opener.ByID(id)
		shapes = append(shapes, &o.Shapes[opener.Plain], &o.Shapes[opener.Mirrored])
	}
	return shapes
}

// everySpinOpener returns the openers that lead to a T-spin, both ways round, in an order that a seed decides.
func everySpinOpener(seed uint64) (shapes []*tiling.Shape) {
	for _, o := range opener.All() {
		spins := slices.ContainsFunc(o.Shapes[opener.Plain].Stages, func(s tiling.Stage) bool { return s.Lines >= 2 })
		if o.IsFirstBag() && spins {
			shapes = append(shapes, &o.Shapes[opener.Plain], &o.Shapes[opener.Mirrored])
		}
	}
	dice := game.NewRand(seed, 0)
	return game.Shuffle(shapes, &dice)
}
