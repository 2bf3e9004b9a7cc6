package main

import (
	"fmt"
	"io"
	"os"
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/base/task"
	"blockfall/internal/learn/problem"
	"blockfall/internal/record/challenge"
)

type mineCommand struct {
	Out    string `help:"The file to write." default:"internal/learn/problem/problems.tsv"`
	Seed   uint64 `help:"That of the first round."`
	Rounds int    `help:"The most rounds to play." default:"3000"`
}

const (
	// batch is how many rounds are searched for the same kinds, so that the result does not depend on the number of cores.
	batch = 16
	// apart is the fewest pieces between two problems from one side of a round.
	apart = 8
	// patience is the steps of search that each kind gets in one side of a round, so that the slow ones hold no other up.
	patience = 40_000
	// A round is played for this long, or only for its opening once nothing but perfect clears is wanted.
	wholeRound, opening = 2 * game.Minute, 9 * game.Second
)

// collection is the problems so far, and those that are still wanted.
type collection struct {
	problems []*problem.Problem
	boards   map[moves.Board]bool
	wanted   []quota
}

// add takes those that are new. More than are wanted do no harm, if they are spare ones that players may have met.
func (c *collection) add(found []find, takesSpares bool) {
	for _, f := range found {
		i := slices.IndexFunc(c.wanted, func(q quota) bool { return q.kind == f.kind && q.count > 0 })
		if c.boards[f.board] || i < 0 && !takesSpares {
			continue
		}
		c.boards[f.board], c.boards[mirrored(f.board)] = true, true
		c.problems = append(c.problems, f.Problem)
		if i >= 0 {
			c.wanted[i].count--
		}
	}
	c.wanted = slices.DeleteFunc(c.wanted, func(q quota) bool { return q.count == 0 })
}

// Run keeps the game's problems that still hold, with the ratings that they get now, and finds the rest.
func (m *mineCommand) Run(out io.Writer) error {
	c, known := collection{boards: map[moves.Board]bool{}, wanted: quotas()}, problem.All()
	c.add(slices.Concat(task.EachWith(len(known), newJudge, func(j *judge, i int) []find {
		if f, err := j.appraise(known[i].Written(), known[i].Theme); err == nil {
			return []find{f}
		}
		return nil
	})...), true)
	_, _ = fmt.Fprintln(out, len(c.problems), "of", len(known), "problems are kept")
	for first := 0; first < m.Rounds && len(c.wanted) > 0; first += batch {
		c.add(slices.Concat(task.EachWith(batch, newJudge, func(j *judge, i int) []find { return j.mineRound(m.Seed+uint64(first+i), c.wanted) })...), false)
		_, _ = fmt.Fprintln(out, first+batch, "rounds,", len(c.problems), "problems, to find:", c.wanted)
	}
	return os.WriteFile(m.Out, []byte(problem.File(c.problems)), 0o644)
}

func mirrored(b moves.Board) moves.Board {
	slices.Reverse(b[:])
	return b
}

// mineRound returns the problems of a round, at most one of each kind, so that all come from many games.
func (j *judge) mineRound(seed uint64, wanted []quota) (found []find) {
	longest := opening
	if slices.ContainsFunc(wanted, func(q quota) bool { return q.theme != problem.PerfectClear }) {
		longest = wholeRound
	}
	dice := game.NewRand(seed, 1)
	for _, moments := range momentsOf(seed, longest) {
		var taken []int
		for _, q := range wanted {
			first := dice.Below(len(moments))
			j.steps = 0
			for n := 0; n < len(moments) && j.steps < patience; n++ {
				i := (first + n) % len(moments)
				isNear := slices.ContainsFunc(taken, func(other int) bool { return max(i-other, other-i) < apart })
				if isNear || !moments[i].isSensible() {
					continue
				}
				if f, isFound := j.problemAt(&moments[i], q.kind, &dice); isFound {
					found, taken = append(found, f), append(taken, i)
					break
				}
			}
		}
	}
	return found
}

// problemAt looks for a problem of a kind on a moment's board.
func (j *judge) problemAt(m *moment, k kind, dice *game.Rand) (_ find, isFound bool) {
	for range k.deals() {
		c := j.mostFor(m, m.deal(dice), k, dice)
		if c == nil {
			continue
		}
		// Rating takes longest, so it comes last.
		if isObvious, err := j.examine(c, k.theme); err != nil || isObvious != (k.level == easy) {
			continue
		}
		if f, err := j.appraise(c, k.theme); err == nil && f.kind == k {
			return f, true
		}
	}
	return find{}, false
}

// mostFor returns the challenge of reaching the most that a hand can, or nil if it reaches nothing.
func (j *judge) mostFor(m *moment, hand moves.Hand, k kind, dice *game.Rand) (most *challenge.Challenge) {
	for _, goal := range k.goals(m, dice) {
		c := m.asking(goal, hand, k.pieces)
		if !j.canWin(c) {
			break
		}
		most = c
	}
	return most
}
