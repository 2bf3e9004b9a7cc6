package training

import (
	"context"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/bot"
	"blockfall/internal/bot/moves"
	"blockfall/internal/outline"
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

func (g comboGoal) guide(plan []moves.Placement) outline.Filling {
	return outline.FillingBy(plan[:1], moves.Board{})
}

func (g comboGoal) progress() Progress {
	return Progress{Stage: g.clears % lapClears, Stages: lapClears, Laps: g.clears / lapClears}
}

// comboSearch finds runs of clears. A four-wide has few boards, so it remembers the ways on from each.
type comboSearch struct {
	generator *moves.Generator
	walls     moves.Board
	ways      map[comboWay][]moves.Placement
	deadEnds  map[comboState]bool
}

type comboWay struct {
	board moves.Board
	kind  game.Kind
}

type comboState struct {
	comboWay // with the held piece
	left     int
}

func newComboSearch(rules fall.Rules, walls moves.Board) *comboSearch {
	return &comboSearch{generator: moves.NewGenerator(rules), walls: walls, ways: map[comboWay][]moves.Placement{}, deadEnds: map[comboState]bool{}}
}

func (s *comboSearch) plan(board moves.Board, hand outline.Hand, clears int) (plan []moves.Placement, found bool) {
	clear(s.deadEnds)
	plan, found = s.backwardsFrom(board, hand, clears)
	slices.Reverse(plan)
	return plan, found
}

func (s *comboSearch) backwardsFrom(board moves.Board, hand outline.Hand, clears int) (plan []moves.Placement, found bool) {
	key := comboState{comboWay{board, hand.Held}, len(hand.Queue)}
	if clears == 0 || s.deadEnds[key] {
		return nil, clears == 0
	}
	for kind, rest := range hand.Choices() {
		for _, move := range s.waysOn(comboWay{board, kind}) {
			after := board
			after.Lock(move)
			plan, found = s.backwardsFrom(after.With(s.walls), rest, clears-1)
			if found {
				return append(plan, move), true
			}
		}
	}
	s.deadEnds[key] = true
	return nil, false
}

// waysOn returns the placements that clear a row.
func (s *comboSearch) waysOn(from comboWay) []moves.Placement {
	ways, known := s.ways[from]
	if !known {
		ways = slices.DeleteFunc(s.generator.Append(nil, &from.board, s.generator.Spawn(from.kind)), func(move moves.Placement) bool {
			return from.board.With(move.Footprint()).FullRows() == 0
		})
		s.ways[from] = ways
	}
	return ways
}
