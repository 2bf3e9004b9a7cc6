package result

import (
	"fmt"
	"slices"

	"blockfall/game"
	"blockfall/internal/learn/coach"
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
