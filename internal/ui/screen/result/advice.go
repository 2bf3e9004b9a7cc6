package result

import (
	"fmt"
	"slices"

	"blockfall/game"
	"blockfall/internal/data/session"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/words"
)

// advice returns the one thing that is most worth working on: the habit that cost most.
func advice(r *coach.Report, all *words.Words) card {
	w, costs := &all.Advice, r.Costs()
	habit, cost := coach.Habit(coach.NoReason), coach.Cost{}
	if ranked := costs.Ranked(); len(ranked) > 0 {
		habit, cost = ranked[0], costs[ranked[0]]
	} else if worst := r.Worst(1); len(worst) > 0 {
		cost.Piece = worst[0].Number
	} else {
		return nothingToMend(r.Review, all)
	}
	if habit.LosesTime() {
		return timeAdvice(r, habit, cost, all)
	}
	m := &r.Moves[cost.Piece-1]
	text := fmt.Sprintf(w.Once, m.Number)
	if cost.Count > 1 {
		text = fmt.Sprintf(w.Often, cost.Count, m.Number)
	}
	try := screen.Choice{Label: all.Review.TryAgain, Route: screen.Try{Review: r.Review, Move: m}}
	return card{title: all.HabitTitle(habit), text: text, picture: pictureOf(m, holesOf(m)...), action: try, habit: habit}
}

// holesOf returns the empty cells that a slip is about: those that the piece shut in, or those that it was piled over.
func holesOf(m *coach.Move) (holes []game.Point) {
	piled := m.Reason.Slip == coach.PilesOnHole
	if !piled && m.Reason.Slip != coach.CoversHole {
		return nil
	}
	piece, after := m.Played.Piece(), m.Grid
	after.Place(piece.Shape(), piece.At, piece.Kind)
	cleared := after.FullRows()
	for cell := range piece.Shape().Cells() {
		top := piece.At.Add(cell)
		if cleared.Has(top.Y) || piled && top.X != m.Reason.Column {
			continue
		}
		for at := (game.Point{X: top.X, Y: top.Y - 1}); at.Y >= 0; at.Y-- {
			if !piled && m.Grid.At(at) != game.Empty {
				break
			}
			if after.At(at) == game.Empty && !slices.Contains(holes, at) {
				holes = append(holes, at)
			}
		}
	}
	return holes
}

func nothingToMend(r *coach.Review, all *words.Words) card {
	k := card{title: all.Advice.None.Title, text: all.Advice.None.About, picture: emptyPicture}
	if len(r.Moves) > 0 {
		last := &r.Moves[len(r.Moves)-1]
		k.picture = pictureOf(last)
	}
	return k
}

// timeAdvice says what a way of losing time cost in a race.
func timeAdvice(r *coach.Report, habit coach.Habit, cost coach.Cost, all *words.Words) card {
	w, m := &all.Advice, &r.Moves[cost.Piece-1]
	seconds, count := words.Seconds(cost.Time), words.Number(cost.Count)
	k := card{title: all.HabitTitle(habit), picture: pictureOf(m), habit: habit}
	k.action = screen.Choice{Label: all.Result.Practise, Route: screen.Play{Start: session.Start{Spec: mode.Trainer()}}}
	switch {
	case habit == coach.Hesitation:
		k.text = fmt.Sprintf(w.Hesitation, seconds, words.Number(m.Number))
		k.action = screen.Choice{Label: all.Result.WatchIt, Route: screen.Watch{Game: r.Replay, At: max(m.At-leadIn, 0)}}
	case cost.Time == 0:
		k.text = fmt.Sprintf(w.FreeKeys, cost.Count, len(r.Moves))
	case r.Timing.SlowRepeat:
		k.text = fmt.Sprintf(w.SlowRepeat, seconds, count)
	default:
		k.text = fmt.Sprintf(w.Keys, seconds, count)
	}
	if habit == coach.ExtraKeys && 2*wallTime(&r.Timing) > cost.Time {
		k.title = w.HoldToWall
	}
	return k
}

// wallTime returns what was lost by tapping towards a wall.
func wallTime(t *coach.Timing) (lost game.Millis) {
	for i := range t.Pieces {
		if p := &t.Pieces[i]; p.TapsToWall() {
			lost += p.FaultTime
		}
	}
	return lost
}
