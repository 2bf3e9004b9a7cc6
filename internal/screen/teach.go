package screen

import (
	"blockfall/internal/course"
	"blockfall/internal/review"
	"blockfall/internal/training"
)

// Teach returns the way to the lesson that mends a habit, or no route if there is none.
// Once the lesson on perfect clears is finished, their trainer takes its place.
func (e *Env) Teach(h review.Habit) Choice {
	const pieces = 4
	switch l := course.LessonFor(h); {
	case l == nil:
		return Choice{}
	case h == review.Habit(review.MissesPerfectClear) && e.Sessions.Stars(l) > 0:
		return Choice{Label: e.Words.Learn.Train, Route: Train{Exercise: training.Clear{Pieces: pieces}}}
	default:
		return Choice{Label: e.Words.Learn.Lesson, Route: Lesson{Lesson: l}}
	}
}
