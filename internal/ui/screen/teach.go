package screen

import (
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/trainer"
)

// Teach returns the way to the lesson that mends a habit, or no route if there is none.
// Once the lesson on perfect clears is finished, their trainer takes its place.
func (e *Env) Teach(h coach.Habit) Choice {
	const pieces = 4
	switch l := e.Profile.LessonFor(h); {
	case l == nil:
		return Choice{}
	case h == coach.Habit(coach.MissesPerfectClear) && e.Profile.Stars(l) > 0:
		return Choice{Label: e.Words.Learn.Train, Route: Train{Exercise: trainer.Clear{Pieces: pieces}}}
	default:
		return Choice{Label: e.Words.Learn.Lesson, Route: Lesson{Lesson: l}}
	}
}
