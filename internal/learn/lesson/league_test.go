package lesson

import (
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
)

// habit says whether a player would make a try's nth placement, which earns c.
type habit func(n int, before *moves.Board, move moves.Placement, c *fall.Clear) bool

// canWin plays every line that a habit allows.
func canWin(g fall.Game, try referee.Try, allows habit) bool {
	if try.IsOver() || g.ToppedOut() {
		return try.Won
	}
	grid, generator := g.Board(), moves.NewGenerator(g.Rules())
	board, hand := moves.BoardOf(&grid), moves.HandOf(&g)
	hand.HoldSpent = !g.Rules().Hold
	for kind := range hand.Choices() {
		for _, move := range generator.Append(nil, &board, generator.Spawn(kind)) {
			// Each of these goals ends in a clear.
			if after := board; try.Stats.Pieces == max(try.Limits.Pieces-1, 1) && after.Lock(move) == 0 {
				continue
			}
			next, events := g, fall.Events{}
			place(&next, move, &events)
			lock := events[slices.IndexFunc(events, fall.Event.IsLock)]
			if allows(try.Stats.Pieces, &board, move, &lock.Clear) && canWin(next, try.Place(&grid, lock, next.Stats()), allows) {
				return true
			}
		}
	}
	return false
}

func wins(b *challenge.Challenge, allows habit) bool {
	return canWin(fall.New(b.Setup(fall.DefaultHandling())), referee.Begin(b), allows)
}

func neverSpins(_ int, _ *moves.Board, move moves.Placement, _ *fall.Clear) bool {
	return move.Spin == fall.NoSpin || move.Kind == game.T
}

func clearsSmallFirst(n int, _ *moves.Board, _ moves.Placement, c *fall.Clear) bool {
	return n > 0 || c.Rows != 0 && !c.IsHard()
}

func strikesAtOnce(n int, _ *moves.Board, _ moves.Placement, c *fall.Clear) bool {
	return n > 0 || c.IsHard()
}

func waits(n int, _ *moves.Board, _ moves.Placement, c *fall.Clear) bool { return n > 0 || c.Rows == 0 }

func TestNoLeagueBoardCanBeWonWithTheHabitThatItMends(t *testing.T) {
	t.Parallel()
	habits := map[ID][]habit{
		"sz_spin": {neverSpins}, "jl_spin": {neverSpins}, "spin_chain": {neverSpins}, "surge": {clearsSmallFirst}, "surge_block": {waits},
		"spike": {strikesAtOnce}, "wait": {strikesAtOnce}, "take": {strikesAtOnce},
		"block_or_take": {waits, strikesAtOnce, strikesAtOnce, waits},
	}
	for _, l := range Chapters()[len(Chapters())-1].Lessons {
		t.Run(string(l.ID), func(t *testing.T) {
			t.Parallel()
			for i, b := range l.Boards {
				wrong, tried := habits[l.ID][i%len(habits[l.ID])], false
				won := wins(b, func(n int, before *moves.Board, move moves.Placement, c *fall.Clear) bool {
					allowed := wrong(n, before, move, c)
					tried = tried || allowed
					return allowed
				})
				if won || !tried || b.Start.Rules.Attack != fall.LeagueAttack {
					t.Errorf("%s: the habit is possible: %t, and wins: %t", b.ID, tried, won)
				}
			}
		})
	}
}

func TestOnlyTheSurgeLetsASmallClearBlock(t *testing.T) {
	t.Parallel()
	l, _, _ := Find("surge_block")
	for _, b := range l.Boards {
		uncharged := *b
		uncharged.Start.Chains = fall.Chains{}
		if wins(&uncharged, func(int, *moves.Board, moves.Placement, *fall.Clear) bool { return true }) {
			t.Errorf("%s is won with no chain", b.ID)
		}
	}
}

func TestAMissAtBlockingOrTakingNamesTheMistakeThatWasMade(t *testing.T) {
	t.Parallel()
	const drops, strikes = false, true
	for _, c := range []struct {
		lesson string
		board  int
		first  bool
		want   referee.Fault
	}{
		{"take", 0, drops, referee.LittleSent}, {"take", 0, strikes, referee.SpentOnBlock},
		{"block_or_take", 0, drops, referee.TookTooMuch}, {"block_or_take", 0, strikes, referee.SpentOnBlock},
		{"block_or_take", 1, drops, referee.LittleSent}, {"block_or_take", 1, strikes, referee.NeedlessBlock},
	} {
		l, _, _ := Find(c.lesson)
		b := l.Boards[c.board]
		try := attempt(b, func(g *fall.Game, n int, out *fall.Events) {
			if n == 0 && c.first == strikes {
				place(g, strikeIn(g), out)
				return
			}
			ghost, _ := g.Ghost()
			place(g, moves.Locked(fall.Event{Piece: ghost}), out)
		})
		if try.Miss.Fault != c.want {
			t.Errorf("%+v: got %s", c, try.Miss.Fault)
		}
	}
}

// strikeIn returns the placement that earns the most attack at once.
func strikeIn(g *fall.Game) (best moves.Placement) {
	grid, generator, most := g.Board(), moves.NewGenerator(g.Rules()), 0
	board := moves.BoardOf(&grid)
	for kind := range moves.HandOf(g).Choices() {
		for _, move := range generator.Append(nil, &board, generator.Spawn(kind)) {
			next := *g
			place(&next, move, new(fall.Events))
			if next.Stats().Attack > most {
				best, most = move, next.Stats().Attack
			}
		}
	}
	return best
}
