package screen

import (
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/problem"
)

// Teach returns the way to the lesson that mends a habit or, once that is finished, to its problems. It has no route if there is neither.
func (e *Env) Teach(h coach.Habit) Choice {
	l, problems := e.Profile.LessonFor(h), e.ProblemsOf(problem.For(h))
	if l == nil || problems.Route != nil && e.Profile.Stars(l) > 0 {
		return problems
	}
	return Choice{Label: e.Words.Learn.Lesson, Route: Lesson{Lesson: l}}
}

// ProblemsOf returns the way to the problems of a theme, or no route if that is none.
func (e *Env) ProblemsOf(theme problem.Theme) Choice {
	if theme == problem.AnyTheme {
		return Choice{}
	}
	return Choice{Label: e.Words.Problems.Train, Route: Solve{Theme: theme}}
}
