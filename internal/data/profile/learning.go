package profile

import (
	"slices"

	"blockfall/internal/ai/opener"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/record/challenge"
)

type learning struct {
	Stars    map[lesson.ID]int    `json:"stars,omitempty"`
	Trainers map[TrainerKey]Tally `json:"trainers,omitempty"`
}

// Stars returns the most that a lesson has given, or 0 if it has not been finished.
func (p *Profile) Stars(l *lesson.Lesson) int {
	return min(max(p.learning.Get().Stars[l.ID], 0), challenge.MostStars)
}

// FinishLesson keeps a lesson's stars, unless it has given more before.
func (p *Profile) FinishLesson(l *lesson.Lesson, stars int) {
	p.noteStep(Step{Lesson: l.ID})
	p.learning.Change(func(all learning) learning {
		all.Stars = store.With(all.Stars, l.ID, max(all.Stars[l.ID], stars))
		return all
	})
}

// NextLesson returns the first that has no star, or nil once all have one.
func (p *Profile) NextLesson() *lesson.Lesson {
	if i := slices.IndexFunc(lesson.Lessons(), func(l *lesson.Lesson) bool { return p.Stars(l) == 0 }); i >= 0 {
		return lesson.Lessons()[i]
	}
	return nil
}

// LessonForToday returns the lesson for the habit that cost most in the latest reviews, unless that has a star, and else the next.
func (p *Profile) LessonForToday() *lesson.Lesson {
	const recentGames = 20
	all, costs := p.reviews.Get(), coach.Costs{}
	keys := all.oldestFirst()
	for _, key := range keys[max(len(keys)-recentGames, 0):] {
		for habit, cost := range all[key].Habits {
			costs.Add(habit, cost)
		}
	}
	if ranked := costs.Ranked(); len(ranked) > 0 {
		if l := p.LessonFor(ranked[0]); l != nil && p.Stars(l) == 0 {
			return l
		}
	}
	return p.NextLesson()
}

// LessonFor returns the first lesson for a habit that is not finished or, once all are, the first. It is nil if there is none.
func (p *Profile) LessonFor(habit coach.Habit) *lesson.Lesson {
	for _, l := range lesson.AllFor(habit) {
		if p.Stars(l) == 0 {
			return l
		}
	}
	return lesson.For(habit)
}

// NextOpener returns the first that is not learnt, or nil once all are.
func (p *Profile) NextOpener() *opener.Opener {
	if i := slices.IndexFunc(opener.All(), func(o *opener.Opener) bool { return !p.Tally(OpenerKey(o)).Learnt }); i >= 0 {
		return opener.All()[i]
	}
	return nil
}

// IsNewcomer reports whether no lesson has been finished, and the player has yet to play well or often.
// Whoever loses their first game at once still needs the first lesson.
func (p *Profile) IsNewcomer() bool {
	const firstGames, fairAccuracy = 3, 50
	if len(p.learning.Get().Stars) > 0 || p.ReviewCount() >= firstGames {
		return false
	}
	for _, r := range p.reviews.Get() {
		if r.Accuracy >= fairAccuracy {
			return false
		}
	}
	return true
}
