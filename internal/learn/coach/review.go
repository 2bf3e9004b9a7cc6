package coach

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"blockfall/game/fall"
	"blockfall/internal/base/task"
	"blockfall/internal/record/replay"
)

// errPuzzle is the one kind of replay that cannot be reviewed.
var errPuzzle = errors.New("it is a puzzle, and only falling blocks are reviewed")

// Move is one piece of a game, and its verdict.
type Move struct {
	Scene
	Verdict
	Number       int // from 1
	replay.Place     // where the piece appeared

	earned   fall.Clear // by its lock
	imported bool       // it was played in another game
}

// Review is a whole game, graded. In a match, that is the first player's.
type Review struct {
	*replay.Timeline
	Moves []Move
}

// Of reviews a game on so many cores, and counts the moves that are done as it
// goes. The result depends on the game alone.
func Of(ctx context.Context, t *replay.Timeline, workers int, done *atomic.Int64) (*Review, error) {
	return Resume(ctx, t, nil, workers, done)
}

// Resume is Of for a game whose first verdicts are known. If it is cancelled, it returns
// the moves that it has graded along with the error.
func Resume(ctx context.Context, t *replay.Timeline, known []Verdict, workers int, done *atomic.Int64) (*Review, error) {
	if t.IsPuzzle() {
		return nil, errPuzzle
	}
	played := historyOf(ctx, t)
	count := played.reuseVerdicts(known)
	if ctx.Err() != nil {
		return &Review{Timeline: t, Moves: played[:count]}, ctx.Err()
	}
	done.Add(int64(count))
	var next atomic.Int64
	next.Store(int64(count))
	sequels, group := played.sequels(), task.NewGroup()
	for range workers {
		group.Go(func(context.Context) { played.gradeFrom(ctx, sequels, &next, done) })
	}
	group.Wait()
	group.Poll()
	r := &Review{Timeline: t, Moves: played[:min(int(next.Load()), len(played))]}
	if len(r.Moves) < t.Pieces {
		return r, ctx.Err()
	}
	return r, nil
}

// gradeFrom grades the move that next counts to, again and again, until there are no more or it is cancelled.
func (h history) gradeFrom(ctx context.Context, sequels []sequel, next, done *atomic.Int64) {
	var judge Judge
	for ctx.Err() == nil {
		i := int(next.Add(1)) - 1
		if i >= len(h) {
			return
		}
		grade := judge.grade
		if h[i].imported {
			grade = judge.gradeImported
		}
		h[i].Verdict = grade(&h[i].Scene, h[i].Played, &sequels[i])
		done.Add(1)
	}
}

// Accuracy is from 0 to 100, rounded down. A game with no pieces has 0. It is the cube of the
// pieces' mean, since most pieces are easy for anybody, and the mean alone puts all players close together.
func (r *Review) Accuracy() int {
	sum := 0
	for i := range r.Moves {
		sum += accuracyOf(r.Moves[i].Loss)
	}
	const whole = 100 * 100
	mean := sum / max(len(r.Moves), 1)
	return mean * mean / whole * mean / whole / 100
}

// Counts returns how many moves have each grade.
func (r *Review) Counts() (counts [GradeCount]int) {
	for i := range r.Moves {
		counts[r.Moves[i].Grade]++
	}
	return counts
}

// Worst returns up to so many slips, worst first. One that closely follows a worse
// one is usually part of the same trouble, and is left out.
func (r *Review) Worst(most int) (worst []*Move) {
	var slips []*Move
	for i := range r.Moves {
		if r.Moves[i].Grade.IsSlip() {
			slips = append(slips, &r.Moves[i])
		}
	}
	slices.SortStableFunc(slips, func(a, b *Move) int { return cmp.Compare(b.Loss, a.Loss) })
	for _, m := range slips {
		adjacent := func(w *Move) bool { return max(m.Number-w.Number, w.Number-m.Number) == 1 }
		if len(worst) < most && !slices.ContainsFunc(worst, adjacent) {
			worst = append(worst, m)
		}
	}
	return worst
}
