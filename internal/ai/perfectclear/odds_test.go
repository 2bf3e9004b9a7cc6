package perfectclear

import (
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/base/must"
)

// plainWins is what Odds works out, with nothing skipped or remembered.
func plainWins(s *Solver, v View) (wins int) {
	switch {
	case v.Unseen() == 0:
		return min(len(s.Solve(&v.Problem)), 1)
	case len(v.Queue) <= v.Previews:
		for i, kind := range v.Bag {
			next := v
			next.Queue, next.Bag = slices.Concat(v.Queue, []game.Kind{kind}), slices.Concat(v.Bag[:i], v.Bag[i+1:])
			wins += plainWins(s, next)
		}
		return wins
	}
	for kind, rest := range v.Choices() {
		for _, move := range s.generator.Append(nil, &v.Board, s.generator.Spawn(kind)) {
			next := v
			next.Hand = rest
			next.Rows -= game.Lines(next.Board.Lock(move)).Count()
			if next.Board.Top() <= next.Rows {
				wins = max(wins, plainWins(s, next))
			}
		}
	}
	return wins
}

func TestOddsAreThoseOfAPlainSearch(t *testing.T) {
	t.Parallel()
	grid := must.Get(game.ParseGrid("XXX....... XXXXX..... XXXXXX.... XXXXXX...."))
	s, uncertain := New(fall.Modern()), 0
	odds := New(fall.Modern()).Odds(t.Context())
	for seed := range uint64(30) {
		dice := game.NewRand(seed, 0)
		bag := dice.Bag(nil)
		v := View{Problem{moves.BoardOf(&grid), 4, moves.Hand{Queue: bag[:3]}}, 2, bag[3:]}
		if seed%3 > 0 {
			v.Held = dice.Piece()
		}
		move, best, found := odds.Best(&v, 0)
		if want := plainWins(s, v); best.Wins != want || found != (want > 0) {
			t.Fatalf("seed %d: %+v, want %d", seed, best, want)
		}
		if found && !best.IsCertain() {
			uncertain++
			if after, _ := odds.After(&v, []moves.Placement{move}, -1); after != best {
				t.Errorf("seed %d: the best placement has %+v, not %+v", seed, after, best)
			}
		}
	}
	if uncertain < 10 {
		t.Errorf("only %d cases hang on unseen pieces", uncertain)
	}
}

func TestOddsCountAClearOfFewerRows(t *testing.T) {
	t.Parallel()
	grid := must.Get(game.ParseGrid("XXXXXX.... XXXXXX...."))
	v := View{Problem{moves.BoardOf(&grid), 4, moves.Hand{Queue: []game.Kind{game.O, game.O, game.S, game.S, game.S, game.S}, Held: game.S}}, 5, nil}
	if _, best, _ := New(fall.Modern()).Odds(t.Context()).Best(&v, 0); best != (Chance{7, 7}) {
		t.Errorf("the chance is %+v", best)
	}
}
