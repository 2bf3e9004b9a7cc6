package worth

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
	"blockfall/internal/ai/tiling"
)

// unknownChance is the percentage of bags that is taken to finish a player's own perfect clear.
const unknownChance = 50

// book plans openers under one set of rules.
type book struct {
	rules   fall.Rules
	planner *tiling.Planner
}

// ByHeart returns what a placement is worth to someone who builds a known opener or a four-wide with it. They need
// find no move, so all of that counts. It reports false if the pieces in view could go on with neither.
func (a *Appraiser) ByHeart(p *View, move moves.Placement) (worth Worth, known bool) {
	a.Searcher(p)
	if !a.clearsAll() || !p.Rules.Hold || p.Rules.CountedSpins() == fall.NoSpins {
		return 0, false
	}
	if a.book.planner == nil || a.book.rules != p.Rules {
		a.book = book{p.Rules, tiling.NewPlanner(p.Rules)}
	}
	if floor := p.GarbageFloor(); floor > 0 && p.Board.Top() == floor {
		// Nobody begins either on garbage.
		return 0, false
	}
	after, cleared := p.After(move)
	if score, builds := a.fourWide(after, cleared); builds {
		worth, known = a.worthOf(score), true
	}
	floor := after.GarbageFloor()
	stack := after.Board.WithoutRows(1<<floor - 1)
	for _, o := range slices.Concat(opener.All(), a.Own) {
		for side := range o.Shapes {
			shape := &o.Shapes[side]
			stage, filled, fits := opener.StageOf(shape, stack)
			if !fits || !o.IsFirstBag() || stack.Top() == 0 || !a.book.goesOn(shape, stage, filled, after.Hand) {
				continue
			}
			if score := a.worthOf(a.finish(after, cleared, o, shape, filled)); !known || score > worth {
				worth, known = score, true
			}
		}
	}
	return worth, known
}

// goesOn reports whether a stage can be built with the pieces in view, and perhaps the one after them.
func (b *book) goesOn(shape *tiling.Shape, stage int, filled moves.Board, hand moves.Hand) bool {
	if filled == shape.Cells(stage) || shape.Stages[stage].Perfect {
		// The last stage is just done, and the pieces for this one cannot be seen yet.
		return true
	}
	for unseen := game.I; unseen <= game.L; unseen++ {
		task := tiling.Task{Shape: shape, Stages: stage + 1, Filled: filled, Hand: hand}
		task.Queue = append(slices.Clone(hand.Queue), unseen)
		if _, found := b.planner.PlanAmong(task, shape.Stages[stage].Fillings); found {
			return true
		}
	}
	return false
}

// finish returns the score of going on from a position to the end of an opener.
func (a *Appraiser) finish(end bot.Position, first fall.Clear, o *opener.Opener, shape *tiling.Shape, filled moves.Board) int {
	floor, whole := end.GarbageFloor(), shape.Cells(len(shape.Stages))
	earned := first
	for _, stage := range shape.Stages[shape.StageAt(filled):] {
		c, share := fall.Clear{Rows: 1<<stage.Lines - 1, Spin: fall.FullSpin}, 100
		if stage.Perfect {
			c = fall.Clear{Rows: 1, Perfect: floor+end.Incoming == 0}
			share = unknownChance
			if o.Chance.Total > 0 {
				share = 100 * o.Chance.Solved / o.Chance.Total
			}
		}
		end.Chains.Clears = 0
		end.Rules.Score(&end.Chains, &c)
		earned.Attack, earned.Points = earned.Attack+c.Attack*share/100, earned.Points+c.Points*share/100
	}
	rest := tiling.Cleared(whole)
	for x := range end.Board {
		end.Board[x] = end.Board[x]&(1<<floor-1) | rest[x]<<floor
	}
	return a.scoreAfter(end, earned, (whole.Cells()-filled.Cells())/tiling.PieceCells)
}

// scoreAfter returns that of a position which so many pieces reach, with what they earn on the way, less what as many usually do.
func (a *Appraiser) scoreAfter(end bot.Position, earned fall.Clear, pieces int) int {
	end.Chains.Clears = 0
	w := &a.searcher.Weights
	score := a.searcher.AsItStands(&end) + int(a.opponent[0]-a.opponent[min(earned.Attack, mostSent)])
	return score + int(w.Attack)*earned.Attack + int(w.Points)*earned.Points/100 - pieces*int(a.learnt.Usual)
}
