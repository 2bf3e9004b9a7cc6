package review

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"blockfall/internal/bot/moves"
	"blockfall/internal/replay"
	"blockfall/internal/task"
)

// errPuzzle is the one kind of replay that cannot be reviewed.
var errPuzzle = errors.New("it is a puzzle, and only falling blocks are reviewed")

// Move is one piece of a game, and its verdict.
type Move struct {
	Scene
	Verdict
	Number       int // from 1
	replay.Place     // where the piece appeared

	retold bool // it was played in another game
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
	r := &Review{Timeline: t, Moves: make([]Move, t.Pieces)}
	todo := make(chan *Move)
	group := task.NewGroup()
	for range workers {
		group.Go(func(context.Context) { grade(todo, done) })
	}
	count := 0
	for turn := range t.Turns() {
		if ctx.Err() != nil {
			break
		}
		m := &r.Moves[count]
		count++
		*m = Move{
			Scene:   sceneOf(&turn.Game, t.Spec.Aim, turn.Lock.Piece.Kind),
			retold:  turn.Game.Rules().Scripted,
			Verdict: Verdict{Played: moves.Locked(turn.Lock)},
			Number:  count,
			Place:   turn.Place,
		}
		if count <= len(known) && known[count-1].Played == m.Played && known[count-1].Grade < GradeCount {
			m.Verdict = known[count-1]
			done.Add(1)
		} else {
			todo <- m
		}
	}
	close(todo)
	group.Wait()
	group.Poll()
	r.Moves = r.Moves[:count]
	if count < t.Pieces {
		return r, ctx.Err()
	}
	return r, nil
}

// grade grades moves until there are no more. After a panic it still takes them, so that their sender is not left waiting.
func grade(todo <-chan *Move, done *atomic.Int64) {
	defer func() {
		for m := range todo {
			m.Verdict = Verdict{}
		}
	}()
	var judge Judge
	for m := range todo {
		if m.retold {
			m.Verdict = judge.gradeRetold(&m.Scene, m.Played)
		} else {
			m.Verdict = judge.Grade(&m.Scene, m.Played)
		}
		done.Add(1)
	}
}

// Accuracy is from 0 to 100, rounded down. A game with no pieces has 0.
func (r *Review) Accuracy() int {
	sum := 0
	for i := range r.Moves {
		sum += accuracyOf(r.Moves[i].Loss)
	}
	return sum / max(len(r.Moves), 1) / 100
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
