package result

import (
	"fmt"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/mode"
	"blockfall/internal/review"
	"blockfall/internal/screen"
	"blockfall/internal/session"
	"blockfall/internal/words"
)

// advice returns the one thing that is most worth working on: the commonest kind of slip, or in a race the keys.
func advice(r *review.Review, s *session.Session, all *words.Words) card {
	w := &all.Advice
	counts := r.SlipCounts()
	// A top-out is where other slips lead, and no habit.
	habits := slices.DeleteFunc(review.Slips(), func(slip review.Slip) bool { return slip == review.NoReason || slip == review.TopsOut })
	commonest := slices.MaxFunc(habits, func(a, b review.Slip) int { return counts[a] - counts[b] })
	if counts[commonest] == 0 {
		commonest = review.NoReason
	}
	faults := 0
	for _, lock := range r.Locks {
		if lock.Clear.Fault {
			faults++
		}
	}
	if s.Label.Spec.Ranking == mode.ByTime && faults > 3*counts[commonest] {
		m := &r.Moves[slices.IndexFunc(r.Locks, func(e fall.Event) bool { return e.Clear.Fault })]
		train := screen.Play{Start: session.Start{Spec: mode.Trainer()}}
		return card{title: w.Keys.Title, text: fmt.Sprintf(w.Keys.About, faults, len(r.Moves)), picture: pictureOf(m, m.Played), action: screen.Choice{Label: all.Result.Practise, Route: train}}
	}
	m := clearestOf(r, commonest)
	if m == nil {
		return nothingToMend(r, all)
	}
	text := fmt.Sprintf(w.Once, m.Number)
	if counts[commonest] > 1 {
		text = fmt.Sprintf(w.Often, counts[commonest], m.Number)
	}
	try := screen.Choice{Label: all.Review.TryAgain, Route: screen.Try{Review: r, Move: m}}
	return card{title: all.Habits[string(commonest)], text: text, picture: pictureOf(m, m.Played, holesOf(m)...), action: try}
}

// holesOf returns the empty cells that a slip is about: those that the piece shut in, or those that it was piled over.
func holesOf(m *review.Move) (holes []game.Point) {
	piled := m.Reason.Slip == review.PilesOnHole
	if !piled && m.Reason.Slip != review.CoversHole {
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

// clearestOf returns the costliest slip of a kind, or of any kind for NoReason. It prefers a low stack, where there is something to learn.
func clearestOf(r *review.Review, kind review.Slip) (clearest *review.Move) {
	const high = 12
	worth := func(m *review.Move) int { return m.Loss / (1 + 9*min(m.Board.Top()/high, 1)) }
	for i := range r.Moves {
		m := &r.Moves[i]
		if m.Grade.IsSlip() && (kind == review.NoReason || m.Reason.Slip == kind) && (clearest == nil || worth(m) > worth(clearest)) {
			clearest = m
		}
	}
	return clearest
}

func nothingToMend(r *review.Review, all *words.Words) card {
	k := card{title: all.Advice.None.Title, text: all.Advice.None.About, picture: emptyPicture}
	if len(r.Moves) > 0 {
		last := &r.Moves[len(r.Moves)-1]
		k.picture = pictureOf(last, last.Played)
	}
	return k
}
