package profile

import (
	"cmp"
	"slices"

	"blockfall/internal/data/store"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/mode"
)

const (
	// recentGames is how many reviewed games a habit is looked for in.
	recentGames = 20
	// MostExamples is how many games a habit is shown in.
	MostExamples = 3
	// A second habit is named if it weighs at least one part in so many of the first.
	secondsShare = 3
)

// Lesson is a habit that cost much in the recent games.
type Lesson struct {
	coach.Habit
	coach.Cost
	Games    int       // that had it
	Examples []Example // clearest first, each from another game
}

// Example is a piece that shows a habit.
type Example struct {
	store.Game
	coach.Cost
}

// Lessons takes games newest first. It returns the one or two habits that cost most in the
// last twenty that have a review, and how many such games there were.
func (p *Profile) Lessons(games []store.Game) (lessons []Lesson, reviewed int) {
	costs, examples := coach.Costs{}, map[coach.Habit][]Example{}
	for _, g := range games {
		r, _ := p.ReviewOf(g)
		if !r.IsCurrent() {
			continue
		}
		for habit, cost := range r.Habits {
			if habit.IsKnown() && cost.Piece >= 1 && cost.Piece <= g.Result.Pieces {
				costs.Add(habit, cost)
				examples[habit] = append(examples[habit], Example{g, cost})
			}
		}
		reviewed++
		if reviewed == recentGames {
			break
		}
	}
	ranked := costs.Ranked()
	for _, habit := range ranked[:min(len(ranked), 2)] {
		if secondsShare*costs[habit].Weight < costs[ranked[0]].Weight {
			break
		}
		found := examples[habit]
		slices.SortStableFunc(found, func(a, b Example) int { return cmp.Compare(b.Clarity, a.Clarity) })
		clearest := found[:min(len(found), MostExamples)]
		lessons = append(lessons, Lesson{Habit: habit, Cost: costs[habit], Games: len(found), Examples: clearest})
	}
	return lessons, reviewed
}

// GameFor returns a game in which to practise a habit.
func GameFor(h coach.Habit) mode.Spec {
	switch h {
	case coach.ExtraKeys, coach.Misdrops:
		return mode.Trainer()
	case coach.Hesitation:
		return mode.Sprint.Default()
	case coach.Habit(coach.MissesDig), coach.Habit(coach.PilesOnHole):
		return mode.Dig.Default()
	default:
		// Nothing hurries the player there, and the bot gives hints.
		return mode.Zen.Default()
	}
}

// ReviewCount returns how many reviews are stored, so that a screen can tell when one more has come.
func (p *Profile) ReviewCount() int { return len(p.reviews.Get()) }
