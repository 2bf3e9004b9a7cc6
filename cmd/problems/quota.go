package main

import (
	"math/bits"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/problem"
	"blockfall/internal/record/challenge"
)

// level is how hard a problem is.
type level uint8

const (
	easy  level = iota // the obvious first move wins
	usual              // it does not
	hard               // and few rivals find the one that does
)

// The highest rating of an easy problem, and the lowest of a hard one.
const easiest, hardest = 1000, 2300

// levelOf reports false for a problem that the obvious move wins, and that is not among the easiest.
func levelOf(isObvious bool, rating int) (_ level, isAllowed bool) {
	switch {
	case isObvious:
		return easy, rating <= easiest
	case rating >= hardest:
		return hard, true
	default:
		return usual, true
	}
}

// kind is the problems of a theme that have so many pieces.
type kind struct {
	theme  problem.Theme
	pieces int
	level  level
}

// quota is how many problems of a kind are wanted.
type quota struct {
	kind
	count int
}

// quotas lists them from the rarest theme, which has the first pick of a game.
func quotas() (all []quota) {
	for _, t := range []struct {
		theme  problem.Theme
		counts [hard + 1][]int // for two pieces, for three, and so on
	}{
		{problem.Donation, [...][]int{{}, {0, 110, 110}, {0, 0, 20}}},
		{problem.PerfectClear, [...][]int{{25, 10}, {15, 40, 70, 90, 80, 30}, {0, 0, 0, 5, 25, 30}}},
		{problem.Block, [...][]int{{30}, {90, 230}, {}}},
		{problem.OtherSpin, [...][]int{{}, {160, 160}, {0, 25}}},
		{problem.TSpin, [...][]int{{20}, {70, 220, 130}, {0, 0, 15}}},
		{problem.Dig, [...][]int{{50, 40}, {90, 210, 40}, {}}},
		{problem.Stacking, [...][]int{{20, 50}, {30, 110, 110, 90, 60, 30}, {0, 0, 0, 0, 0, 20}}},
		{problem.Combo, [...][]int{{0, 30}, {0, 80, 120, 110, 80, 40}, {0, 0, 0, 0, 12, 6}}},
	} {
		for l, counts := range t.counts {
			for i, count := range counts {
				all = append(all, quota{kind{t.theme, i + 2, level(l)}, count})
			}
		}
	}
	return all
}

// goals returns those that a theme may ask of a moment, each harder than the one before.
func (k kind) goals(m *moment, dice *game.Rand) (goals []challenge.Goal) {
	const smallestSpike, largestSpike, lowestThreatened, shortestCombo = 4, 14, 7, 3
	switch k.theme {
	case problem.PerfectClear:
		return []challenge.Goal{{Perfect: true}}
	case problem.Donation:
		if mayDonate(&m.board, k.pieces-1) {
			goals = append(goals, challenge.Goal{Spin: 2, Tidy: true})
		}
	case problem.TSpin:
		return []challenge.Goal{{Spin: 2, Tidy: true}, {Spin: 3, Tidy: true}}
	case problem.OtherSpin:
		return []challenge.Goal{{OtherSpin: 2, Tidy: true}, {OtherSpin: 3, Tidy: true}}
	case problem.Block:
		for rows := smallestSpike; rows <= largestSpike && m.board.Top() >= lowestThreatened; rows++ {
			goals = append(goals, challenge.Goal{Block: rows})
		}
	case problem.Combo:
		for clears := max(k.pieces-1, shortestCombo); clears <= k.pieces; clears++ {
			goals = append(goals, challenge.Goal{Combo: clears})
		}
	case problem.Dig:
		for rows := min(k.pieces-1, 2); rows <= m.garbage; rows++ {
			goals = append(goals, challenge.Goal{Dig: rows})
		}
	default:
		return stackingGoals(m, dice)
	}
	return goals
}

// stackingGoals asks for a four, or else for a stack that stays clean beside its well. It needs a clean stack to start from.
func stackingGoals(m *moment, dice *game.Rand) []challenge.Goal {
	switch {
	case m.ownHoles() > 0:
		return nil
	case dice.Below(3) > 0:
		return []challenge.Goal{{Four: true, Clean: true}}
	case hasPlainWell(&m.board):
		return []challenge.Goal{{Clean: true, Well: true, Flat: 2}}
	default:
		return nil
	}
}

// hasPlainWell reports whether one column is so far below all others that nobody can doubt which is the well.
func hasPlainWell(b *moves.Board) bool {
	const depth = 2
	well := moves.LowestColumn(b)
	for x := range game.Width {
		if x != well && bits.Len32(b[x]) < b.Height(well)+depth {
			return false
		}
	}
	return true
}

// deals returns how many orders of the pieces are tried on each board. Rare kinds that are quick to rule out get more.
func (k kind) deals() int {
	switch {
	case k.theme == problem.PerfectClear:
		return 24
	case k.theme == problem.Donation && k.pieces < 4:
		return 12
	case k.pieces == 2:
		return 3
	default:
		return 1
	}
}
