package trainer

import (
	"context"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
)

const (
	// lapClears is how long a combo counts as one success.
	lapClears = 2 * game.PieceKinds
	// mostLaps is as many as a queue has room for, with a bag to spare.
	mostLaps = fall.MaxQueue/lapClears - 1
	// stepBackEvery is how many bags may leave no way on, before the one before them is dealt again.
	stepBackEvery = 8
)

// comboGoal is to clear a row with every piece, in a four-wide.
type comboGoal struct {
	board, walls moves.Board
	clears       int
}

func dealFourWide(seed uint64, dice *game.Rand) Round {
	r := Round{fourWide: true, seed: seed}
	setup := r.Setup(fall.DefaultHandling())
	fresh := fall.New(setup)
	grid := fresh.Board()
	g := comboGoal{board: moves.BoardOf(&grid), walls: bot.Walls(setup.Rules)}
	r.goal = g
	for !g.extend(newComboSearch(dealingRules(), g.walls), &r, 0, dice) {
		r.Hand.Queue = nil
	}
	return r
}

// extend deals bags after the first pieces of a round's queue, until the combo can reach its end. It fills in the plan.
func (g comboGoal) extend(search *comboSearch, r *Round, fixed int, dice *game.Rand) bool {
	hand, clears := r.Hand, mostLaps*lapClears-g.clears
	for tries := 0; len(hand.Queue) <= clears; tries++ {
		if tries > bagTries+clears {
			return false
		}
		longer := hand
		longer.Queue = slices.Concat(hand.Queue, newBag(dice))
		// Two pieces stay in hand, so that the next bag has a choice to start with.
		if _, found := search.plan(g.board, longer, len(longer.Queue)-2); found {
			hand = longer
		} else if tries%stepBackEvery == 0 && len(hand.Queue)-game.PieceKinds >= fixed {
			hand.Queue = hand.Queue[:len(hand.Queue)-game.PieceKinds]
		}
	}
	plan, found := search.plan(g.board, hand, clears)
	if found {
		r.Hand, r.Plan, r.Standing = hand, plan, Open
	}
	return found
}

func (g comboGoal) after(move moves.Placement) (goal, Standing) {
	cleared := g.board.Lock(move)
	g.board = g.board.With(g.walls)
	if cleared == 0 {
		return g, ComboEnds
	}
	g.clears++
	if g.clears == mostLaps*lapClears {
		return g, Done
	}
	return g, Unsure
}

// replan blames the player only for what they could see. If a later piece would end the combo, other bags are dealt.
func (g comboGoal) replan(ctx context.Context, r Round) Round {
	search, left := newComboSearch(Rules(), g.walls), mostLaps*lapClears-g.clears
	if plan, found := search.plan(g.board, r.Hand, left); found {
		r.Plan, r.Standing = plan, Open
		return r
	}
	dice := game.NewRand(r.seed, uint64(g.clears)+1)
	// The queue ends with a whole bag, so this ends with one too.
	seen := min(inView+(len(r.Hand.Queue)-inView)%game.PieceKinds, len(r.Hand.Queue))
	_, goesOn := search.plan(g.board, r.Hand, min(inView-1, left))
	for try := 0; goesOn && try < game.PieceKinds && ctx.Err() == nil; try++ {
		other := r
		other.Hand.Queue = reshuffled(r.Hand.Queue[:seen], 1, inView, &dice)
		if g.extend(search, &other, seen, &dice) {
			return other
		}
	}
	r.Plan, r.Standing = nil, Stuck
	return r
}

func (g comboGoal) guide(plan []moves.Placement) tiling.Filling {
	return tiling.FillingBy(plan[:1], moves.Board{})
}

func (g comboGoal) progress() Progress {
	return Progress{Stage: g.clears % lapClears, Stages: lapClears, Laps: g.clears / lapClears}
}
