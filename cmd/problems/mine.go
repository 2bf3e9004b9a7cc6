package main

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"sync"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/problem"
	"blockfall/internal/record/challenge"
)

type mineCommand struct {
	Out     string `help:"The file to write." default:"internal/learn/problem/problems.tsv"`
	Rounds  int    `help:"The most rounds to play." default:"40000"`
	Percent int    `help:"The share of each quota to fill." default:"100"`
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

// find is a problem, and what is needed to tell it from the others.
type find struct {
	*problem.Problem
	kind  kind
	board moves.Board
}

func (m *mineCommand) Run(out io.Writer) error {
	wanted, boards := quotas(), map[moves.Board]bool{}
	for i := range wanted {
		wanted[i].count = wanted[i].count * m.Percent / 100
	}
	var problems []*problem.Problem
	for first := 0; first < m.Rounds; first += batch {
		wanted = slices.DeleteFunc(wanted, func(q quota) bool { return q.count == 0 })
		if len(wanted) == 0 {
			break
		}
		if first%(2*batch) == 0 {
			fmt.Fprintln(out, first, "rounds,", len(problems), "problems, to find:", wanted)
		}
		for _, f := range slices.Concat(inParallel(batch, func(j *judge, i int) []find { return j.mineRound(uint64(first+i), wanted) })...) {
			q := &wanted[slices.IndexFunc(wanted, func(q quota) bool { return q.kind == f.kind })]
			if q.count > 0 && !boards[f.board] {
				boards[f.board], boards[mirrored(f.board)] = true, true
				problems = append(problems, f.Problem)
				q.count--
			}
		}
	}
	fmt.Fprintln(out, len(problems), "problems; not found:", wanted)
	return os.WriteFile(m.Out, []byte(problem.File(problems)), 0o644)
}

func mirrored(b moves.Board) moves.Board {
	slices.Reverse(b[:])
	return b
}

// inParallel returns the results of so many jobs, in their order. Each core has a judge.
func inParallel[T any](jobs int, do func(j *judge, job int) T) []T {
	results, cores := make([]T, jobs), runtime.GOMAXPROCS(0)
	queue := make(chan int, jobs)
	for job := range jobs {
		queue <- job
	}
	close(queue)
	var working sync.WaitGroup
	for range cores {
		working.Go(func() {
			j := newJudge()
			for job := range queue {
				results[job] = do(j, job)
			}
		})
	}
	working.Wait()
	return results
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
				if p := j.problemAt(&moments[i], q.kind, &dice); p != nil {
					found, taken = append(found, find{p, q.kind, moments[i].board}), append(taken, i)
					break
				}
			}
		}
	}
	return found
}

// problemAt returns a problem of a kind on a moment's board, or nil.
func (j *judge) problemAt(m *moment, k kind, dice *game.Rand) *problem.Problem {
	for range k.deals() {
		c, isObvious := j.bestFor(m, m.deal(dice), k, dice)
		if c == nil || isObvious != k.easy {
			continue
		}
		if rating := j.rate(c); !j.search.GaveUp() && (!isObvious || rating <= easiest) {
			return problem.New(c, k.theme, rating)
		}
	}
	return nil
}

// bestFor returns the challenge of reaching the most that a hand can, or nil if that makes no good problem.
func (j *judge) bestFor(m *moment, hand moves.Hand, k kind, dice *game.Rand) (best *challenge.Challenge, isObvious bool) {
	for _, goal := range k.goals(m, dice) {
		c := m.asking(goal, hand, k.pieces)
		if !j.canWin(c) {
			break
		}
		best = c
	}
	if best == nil {
		return nil, false
	}
	isObvious, err := j.examine(best, k.theme)
	if err != nil {
		return nil, false
	}
	return best, isObvious
}
