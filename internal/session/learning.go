package session

import (
	"slices"

	"blockfall/internal/course"
	"blockfall/internal/opener"
	"blockfall/internal/review"
)

// MostStars is what a lesson gives when it needed no hint.
const MostStars = 3

type learning struct {
	Stars    map[course.ID]int    `json:"stars,omitempty"`
	Trainers map[TrainerKey]Tally `json:"trainers,omitempty"`
}

// Stars returns the most that a lesson has given, or 0 if it has not been finished.
func (m *Manager) Stars(l *course.Lesson) int {
	return min(max(m.learning.Get().Stars[l.ID], 0), MostStars)
}

// FinishLesson keeps a lesson's stars, unless it has given more before.
func (m *Manager) FinishLesson(l *course.Lesson, stars int) {
	m.noteStep(Step{Lesson: l.ID})
	m.learning.Change(func(all learning) learning {
		all.Stars = with(all.Stars, l.ID, max(all.Stars[l.ID], stars))
		return all
	})
}

// NextLesson returns the first that has no star, or nil once all have one.
func (m *Manager) NextLesson() *course.Lesson {
	if i := slices.IndexFunc(course.Lessons(), func(l *course.Lesson) bool { return m.Stars(l) == 0 }); i >= 0 {
		return course.Lessons()[i]
	}
	return nil
}

// LessonForToday returns the lesson for the habit that cost most in the latest reviews, unless that has a star, and else the next.
func (m *Manager) LessonForToday() *course.Lesson {
	all, costs := m.reviews.Get(), review.Costs{}
	keys := all.oldestFirst()
	for _, key := range keys[max(len(keys)-recentGames, 0):] {
		for habit, cost := range all[key].Habits {
			costs.Add(habit, cost)
		}
	}
	if ranked := costs.Ranked(); len(ranked) > 0 {
		if l := course.LessonFor(ranked[0]); l != nil && m.Stars(l) == 0 {
			return l
		}
	}
	return m.NextLesson()
}

// NextOpener returns the first that is not learnt, or nil once all are.
func (m *Manager) NextOpener() *opener.Opener {
	if i := slices.IndexFunc(opener.All(), func(o *opener.Opener) bool { return !m.Tally(OpenerKey(o)).Learnt }); i >= 0 {
		return opener.All()[i]
	}
	return nil
}

// IsNewcomer reports whether no lesson has been finished, and the player has yet to play well or often.
// Whoever loses their first game at once still needs the first lesson.
func (m *Manager) IsNewcomer() bool {
	const firstGames, fairAccuracy = 3, 50
	if len(m.learning.Get().Stars) > 0 || m.ReviewCount() >= firstGames {
		return false
	}
	for _, r := range m.reviews.Get() {
		if r.Accuracy >= fairAccuracy {
			return false
		}
	}
	return true
}
