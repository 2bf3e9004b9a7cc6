package coach

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"blockfall/internal/ai/opener"
	"blockfall/internal/ai/worth"
	"blockfall/internal/base/task"
	"blockfall/internal/record/replay"
)

// errPuzzle is the one kind of replay that cannot be reviewed.
var errPuzzle = errors.New("it is a puzzle, and only falling blocks are reviewed")

// Grading is a review under way, which may be looked at meanwhile. Its result depends only on the game and the player's own openers.
type Grading struct {
	draft    *Report // with no grades
	own      []*opener.Opener
	verdicts []atomic.Pointer[Verdict]
	done     atomic.Int64

	lock    sync.Mutex
	waiting []int // the moves that may be still to grade, the next one last
	taken   []bool
}

// Begin reads a game, which is quick, and takes over any of its verdicts that are known.
// It knows some openers of the player's own, besides the well-known ones.
func Begin(ctx context.Context, t *replay.Timeline, known []Verdict, own ...*opener.Opener) (*Grading, error) {
	if t.IsPuzzle() {
		return nil, errPuzzle
	}
	played := historyOf(ctx, t)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	played.notePlans(own)
	r := &Review{Timeline: t, Moves: played}
	g := &Grading{draft: &Report{Review: r, Timing: r.timing(), Bouts: r.bouts()}, own: own}
	g.verdicts, g.taken = make([]atomic.Pointer[Verdict], len(played)), make([]bool, len(played))
	for i := range known[:min(len(known), len(played))] {
		if v := &known[i]; v.IsGraded() && v.Played == played[i].Played && v.Grade < GradeCount {
			g.verdicts[i].Store(v)
			g.taken[i] = true
			g.done.Add(1)
		}
	}
	g.waiting = g.draft.leastUrgentFirst()
	return g, nil
}

// leastUrgentFirst orders the moves so that those which decided a lost round come off the end first, and then the rest from the start.
func (r *Report) leastUrgentFirst() []int {
	order, deciding := make([]int, len(r.Moves)), make([]int, len(r.Moves))
	for i := range order {
		order[i] = len(order) - 1 - i
	}
	for _, b := range r.Bouts {
		for i := b.First + b.decidedFrom; b.Lost && i < b.First+len(b.Moves); i++ {
			deciding[i] = 1
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(deciding[a], deciding[b]) })
	return order
}

// Hurry has a move graded next.
func (g *Grading) Hurry(move int) {
	g.lock.Lock()
	defer g.lock.Unlock()
	if !g.taken[move] {
		g.waiting = append(g.waiting, move)
	}
}

// take returns the next move to grade, if there is one.
func (g *Grading) take() (move int, found bool) {
	g.lock.Lock()
	defer g.lock.Unlock()
	for len(g.waiting) > 0 && !found {
		last := len(g.waiting) - 1
		move, g.waiting = g.waiting[last], g.waiting[:last]
		found, g.taken[move] = !g.taken[move], true
	}
	return move, found
}

// Run grades the moves on so many cores, until all are done or it is cancelled.
func (g *Grading) Run(ctx context.Context, workers int) error {
	group := task.NewGroup()
	for range workers {
		group.Go(func(context.Context) { g.work(ctx) })
	}
	group.Wait()
	group.Poll()
	if g.Done() < len(g.verdicts) {
		return ctx.Err()
	}
	return nil
}

func (g *Grading) work(ctx context.Context) {
	judge := Judge{worth.Appraiser{Own: g.own}}
	for ctx.Err() == nil {
		i, found := g.take()
		if !found {
			return
		}
		m, grade := &g.draft.Moves[i], judge.Grade
		if m.imported {
			grade = judge.gradeImported
		}
		v := grade(&m.Scene, m.Played)
		v.name(m.plan)
		g.verdicts[i].Store(&v)
		g.done.Add(1)
	}
}

// Done counts the moves that are graded.
func (g *Grading) Done() int { return int(g.done.Load()) }

// Report returns the review as far as it has got. It is the caller's own.
func (g *Grading) Report() *Report {
	r := &Report{Review: &Review{Timeline: g.draft.Timeline, Moves: slices.Clone(g.draft.Moves)}, Timing: g.draft.Timing, Bouts: slices.Clone(g.draft.Bouts)}
	for i := range r.Bouts {
		b := &r.Bouts[i]
		b.Review = &Review{Timeline: r.Timeline, Moves: r.Moves[b.First:][:len(b.Moves)]}
	}
	g.Fill(r)
	return r
}

// Fill gives one of its reports the grades that have come since.
func (g *Grading) Fill(r *Report) {
	for i := range r.Moves {
		if v := g.verdicts[i].Load(); v != nil {
			r.Moves[i].Verdict = *v
		}
	}
}

// Of reviews a whole game on so many cores.
func Of(ctx context.Context, t *replay.Timeline, workers int, own ...*opener.Opener) (*Report, error) {
	g, err := Begin(ctx, t, nil, own...)
	if err != nil {
		return nil, err
	}
	if err := g.Run(ctx, workers); err != nil {
		return nil, err
	}
	return g.Report(), nil
}
