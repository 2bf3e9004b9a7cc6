package trainer

import (
	"context"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
)

const (
	// lapClears is how long a combo counts as one success.
	lapClears = 2 * game.PieceKinds
	// stepBackEvery is how many bags may leave no way on, before the one before them is dealt again.
	stepBackEvery = 8
)

// dealFourWide returns the challenge of clearing a row with every piece.
func dealFourWide(id string, seed uint64, dice *game.Rand) *challenge.Challenge {
	c := building(id, nil, game.Grid{}, moves.Hand{}, nil, seed)
	c.Goal.Combo, c.Limits.Pieces, c.Start.Rules.Garbage.FourWide = lapClears, lapClears, true
	c.Start.Board = new(fall.New(c.Start)).Board()
	search := newComboSearch(dealingRules(), bot.Walls(c.Start.Rules))
	for {
		if t, found := extend(search, referee.Begin(c), 0, dice); found {
			c.Answer = t.Plan
			copy(c.Start.Queue[:], t.Hand.Queue)
			return c
		}
	}
}

// extend deals bags after the first pieces of a try's queue, until the combo can reach its end with the previews still full.
func extend(search *comboSearch, t referee.Try, fixed int, dice *game.Rand) (_ referee.Try, found bool) {
	clears := lapClears - t.Stats.Pieces
	for tries := 0; len(t.Hand.Queue) < clears+inView; tries++ {
		if tries > bagTries+clears {
			return t, false
		}
		longer := t.Hand
		longer.Queue = slices.Concat(longer.Queue, dice.Bag(nil))
		// Two pieces stay in hand, so that the next bag has a choice to start with.
		if _, goesOn := search.plan(t.Board, longer, min(len(longer.Queue)-2, clears)); goesOn {
			t.Hand = longer
		} else if shorter := len(t.Hand.Queue) - game.PieceKinds; tries%stepBackEvery == 0 && shorter >= fixed {
			t.Hand.Queue = t.Hand.Queue[:shorter]
		}
	}
	t.Plan, found = search.plan(t.Board, t.Hand, clears)
	return t, found
}

// replanCombo blames the player only for what they could see. If a later piece would end the combo, other bags are dealt.
func replanCombo(ctx context.Context, t referee.Try) referee.Try {
	search, left := newComboSearch(Rules(), bot.Walls(t.Start.Rules)), lapClears-t.Stats.Pieces
	if plan, found := search.plan(t.Board, t.Hand, left); found {
		return t.Following(plan, 0)
	}
	dice := game.NewRand(t.Start.Seed, uint64(t.Stats.Pieces)+1)
	// The queue ends with a whole bag, so this ends with one too.
	seen := min(inView+(len(t.Hand.Queue)-inView)%game.PieceKinds, len(t.Hand.Queue))
	_, goesOn := search.plan(t.Board, t.Hand, min(inView-1, left))
	for try := 0; goesOn && try < game.PieceKinds && ctx.Err() == nil; try++ {
		other := t
		other.Hand.Queue = reshuffled(t.Hand.Queue[:seen], 1, inView, &dice)
		if dealt, found := extend(search, other, seen, &dice); found {
			return dealt
		}
	}
	t.Miss.Fault = referee.Stuck
	return t
}
