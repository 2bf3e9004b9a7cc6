package bot

import (
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot/value"
	"blockfall/internal/ai/moves"
)

func TestTheLastPieceOfABagCountsAsAPreview(t *testing.T) {
	t.Parallel()
	s := Searcher{queue: []game.Kind{game.I, game.O}}
	s.countBag(value.BagOf(game.T))
	want := value.Prospect{Next: [value.Sight]game.Kind{game.O, game.T}, Known: 2, Bag: value.NewBag}
	if got := s.prospectAfter(1); !slices.Equal(s.queue, []game.Kind{game.I, game.O, game.T}) || got != want {
		t.Errorf("got %v and %+v", s.queue, got)
	}
}

func TestFuturesFollowTheBagAndEachPieceLeadsAsMany(t *testing.T) {
	t.Parallel()
	for _, bag := range []value.Bag{value.NewBag, value.BagOf(game.S, game.T), value.BagOf(game.I, game.O, game.J, game.L)} {
		futures := dealFutures(bag, 1)
		leads := map[game.Kind]int{}
		for _, future := range futures {
			leads[future[0]]++
			left := bag
			for _, kind := range future {
				rest, possible := left.After(kind)
				left = rest
				if !possible {
					t.Errorf("bag %07b cannot bring %v", bag, future)
				}
			}
		}
		size := bag.Size()
		if bag == value.NewBag {
			size = game.PieceKinds
		}
		for kind, count := range leads {
			if count*size != len(futures) {
				t.Errorf("bag %07b: %v leads %d of %d futures", bag, kind, count, len(futures))
			}
		}
	}
}

func TestTheGaugeTellsATrickleFromFireAndForgetsBoth(t *testing.T) {
	t.Parallel()
	var g gauge
	var p Position
	// after has some rows come every few pieces, and be cancelled by the next.
	after := func(pieces, rows, every int) (last value.Pressure) {
		for i := range pieces {
			p.Board[0]++
			p.Incoming = 0
			if i%every == 0 {
				p.Incoming = rows
			}
			last = g.read(&p)
		}
		return last
	}
	got := []value.Pressure{after(10, 0, 1), after(300, 1, 3), after(30, 4, 5), after(300, 0, 1)}
	p.RivalLoad = 1
	got = append(got, g.read(&p))
	if want := []value.Pressure{value.Calm, value.Trickle, value.Fire, value.Calm, value.Fire}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestGarbageThatRoseDuringASearchSpoilsAPerfectClear(t *testing.T) {
	t.Parallel()
	grid, _ := game.ParseGrid("JJ........")
	queue, _ := game.ParsePieces("IIT")
	line := []moves.Placement{{Kind: game.I, X: 2}, {Kind: game.I, X: 6}}
	var s Searcher
	s.UseNet(guidelineNet(), value.Trickle)
	reward := func(incoming int) int32 {
		p := Position{Rules: fall.Modern(), Board: moves.BoardOf(&grid), Hand: moves.Hand{Queue: queue, Held: game.O}, Incoming: incoming}
		return s.OutcomeOf(&p, line).Reward
	}
	if clean, spoilt := reward(0), reward(1); clean < 900 || spoilt != 0 {
		t.Errorf("it earns %d, and %d over garbage", clean, spoilt)
	}
}

func TestANetworkRanksEveryPlacementWithAQueueOfAnyLength(t *testing.T) {
	t.Parallel()
	queue, _ := game.ParsePieces("TSZIOLJJLOIZST")
	for length := 1; length <= len(queue); length++ {
		for _, held := range []game.Kind{game.Empty, game.S} {
			p := Position{Rules: fall.League(), Hand: moves.Hand{Queue: queue[:length], Held: held}, Incoming: 30}
			m := NewMind(Skill{Effort: Effort{Depth: 7}, NetNodes: 1000}, fall.ForAttack)
			if got, want := len(m.Best(&p)), len(m.Placements(&p)); got != want || got == 0 {
				t.Errorf("%d pieces and %v held: it ranks %d of %d", length, held, got, want)
			}
		}
	}
}

func TestHeightCostsMostUnderFireFromAnUnseenOpponent(t *testing.T) {
	t.Parallel()
	queue, _ := game.ParsePieces("TSZIOL")
	price := func(rivalLoad int) int32 {
		m := NewMind(Skill{Effort: Effort{Depth: 2}, NetNodes: 100}, fall.ForAttack)
		m.Best(&Position{Rules: fall.Modern(), Hand: moves.Hand{Queue: queue}, Incoming: 4, RivalLoad: rivalLoad})
		return -m.Weights.Exposed
	}
	if unseen, seen := price(0), price(5); unseen <= seen {
		t.Errorf("a row costs %d, and %d with the opponent in sight", unseen, seen)
	}
}
