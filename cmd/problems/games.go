package main

import (
	"context"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/rival"
	"blockfall/internal/base/must"
	"blockfall/internal/learn/problem"
	"blockfall/internal/match/arena"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/replay"
)

// moment is what a rival saw as a piece appeared.
type moment struct {
	grid  game.Grid
	board moves.Board
	hand  moves.Hand // with the rest of its bag, and no more

	backToBack, garbage int
}

// momentsOf plays a round between two neighbours on the ladder, for up to some time. It returns each side's moments.
func momentsOf(seed uint64, longest game.Millis) (sides [][]moment) {
	// The stacks of the lowest ranks teach nothing, and the bot's are no person's.
	const weakest, strongest = 6, rival.Count - 2
	ladder, at := rival.Ladder(), weakest+int(seed%(strongest-weakest))
	a := arena.Between(arena.LeagueRound(), seed, ladder[at].Player, ladder[at+1].Player)
	a.Finish(context.Background(), func() bool { return a.Match().Now() < longest })
	t := must.Get(a.Replay(replay.Label{Spec: arena.LeagueRound()}).Open())
	for _, side := range []*replay.Timeline{t, t.FromSecond()} {
		var moments []moment
		for turn := range side.Turns() {
			moments = append(moments, momentOf(&turn.Game))
		}
		sides = append(sides, moments)
	}
	return sides
}

func momentOf(g *fall.Game) moment {
	p, hand := bot.See(g), moves.HandOf(g)
	drawn := g.Stats().Pieces + len(game.Letters(hand.Held))
	hand.Queue = hand.Queue[:game.PieceKinds-drawn%game.PieceKinds]
	return moment{grid: g.Board(), board: p.Board, hand: hand, backToBack: p.Chains.HardClears, garbage: p.DigRows}
}

// deal returns an order in which the next pieces could have come.
func (m *moment) deal(dice *game.Rand) moves.Hand {
	hand := m.hand
	hand.Queue = slices.Concat(game.Shuffle(slices.Clone(hand.Queue), dice), dice.Bag(nil))
	return hand
}

// ownHoles counts the covered cells over the garbage.
func (m *moment) ownHoles() int {
	return new(m.board.WithoutRows(1<<m.garbage - 1)).AllHoles()
}

// isSensible reports whether a fair player could be in the position, and has room to play.
func (m *moment) isSensible() bool {
	const mostRows, mostHoles, longestPlainChain = 14, 3, 3
	return m.board.Top() > 0 && m.board.Top() <= mostRows && m.ownHoles() <= mostHoles &&
		stepOf(&m.board) <= highestStep && m.backToBack <= longestPlainChain && !m.hand.HoldSpent
}

// highestStep is the most by which neighbouring columns differ in a stack that looks cared for, its well aside.
const highestStep = 4

func stepOf(b *moves.Board) int {
	_, step := moves.HighestStep(b, true)
	return step
}

// asking returns the challenge of reaching a goal with the first pieces of a hand.
func (m *moment) asking(goal challenge.Goal, hand moves.Hand, pieces int) *challenge.Challenge {
	hand.Queue = hand.Queue[:pieces-len(game.Letters(hand.Held))]
	// Back-to-back changes nothing but attack.
	if goal.Block == 0 {
		return problem.Of(&m.grid, hand, 0, goal)
	}
	return problem.Of(&m.grid, hand, m.backToBack, goal)
}
