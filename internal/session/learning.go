package session

import (
	"maps"
	"slices"

	"blockfall/game"
	"blockfall/internal/course"
	"blockfall/internal/opener"
	"blockfall/internal/review"
	"blockfall/internal/training"
)

const (
	// MostStars is what a lesson gives when it needed no hint.
	MostStars = 3
	// RecentTries is how many a trainer remembers one by one.
	RecentTries = 10
	// winsToFade is how many successes in a row take some help away.
	winsToFade = 3
)

// Help is how much of an opener's outline is shown.
type Help int

// The levels, from the most.
const (
	WholeOutline Help = iota
	NextPiece
	NoHelp
	HelpLevels
)

// TrainerKey names something that is trained, in the file.
type TrainerKey string

// QuizKey is that of the question which opener fits.
const QuizKey TrainerKey = "quiz"

// OpenerKey returns an opener's key.
func OpenerKey(o *opener.Opener) TrainerKey { return TrainerKey("opener/" + o.ID) }

// ClearKey returns the key of a kind of perfect clear.
func ClearKey(kind training.ClearID) TrainerKey { return TrainerKey("clear/" + kind) }

// Tally is how the player has done in a trainer.
type Tally struct {
	Tries  int         `json:"tries"`
	Wins   int         `json:"wins"`
	Run    int         `json:"run,omitempty"`    // wins in a row
	Recent []bool      `json:"recent,omitempty"` // the oldest first
	Best   game.Millis `json:"best_ms,omitempty"`
	Help   Help        `json:"help,omitempty"`
	Steady int         `json:"steady,omitempty"` // wins in a row with that help
	Learnt bool        `json:"learnt,omitempty"` // it has been won with none
}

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
	m.noteLesson()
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
	// A game's ID starts with its date and time.
	keys := slices.Sorted(maps.Keys(all))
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

// IsNewcomer reports whether no lesson has been finished and no game reviewed.
func (m *Manager) IsNewcomer() bool { return len(m.learning.Get().Stars) == 0 && m.ReviewCount() == 0 }

// Tally returns how the player has done in a trainer.
func (m *Manager) Tally(key TrainerKey) Tally {
	t := m.learning.Get().Trainers[key]
	t.Help = min(max(t.Help, WholeOutline), NoHelp)
	t.Recent = t.Recent[max(len(t.Recent)-RecentTries, 0):]
	return t
}

// NoteFailure counts a try that was lost.
func (m *Manager) NoteFailure(key TrainerKey) {
	m.notePlay()
	m.changeTally(key, func(t Tally) Tally {
		t.Run, t.Steady = 0, 0
		return t.tried(false)
	})
}

// NoteSuccess counts a try that was won in some time, with at most some help. A few in a row take help away.
func (m *Manager) NoteSuccess(key TrainerKey, took game.Millis, help Help) {
	m.noteLesson()
	m.changeTally(key, func(t Tally) Tally {
		t.Wins++
		t.Run++
		t.Steady++
		t.Learnt = t.Learnt || help == NoHelp
		if t.Best == 0 || took < t.Best {
			t.Best = took
		}
		if t.Steady >= winsToFade && t.Help < NoHelp {
			t.Help, t.Steady = t.Help+1, 0
		}
		return t.tried(true)
	})
}

// SetHelp changes how much a trainer shows.
func (m *Manager) SetHelp(key TrainerKey, help Help) {
	m.changeTally(key, func(t Tally) Tally {
		t.Help, t.Steady = help, 0
		return t
	})
}

func (t Tally) tried(won bool) Tally {
	t.Tries++
	t.Recent = append(slices.Clone(t.Recent[max(len(t.Recent)-RecentTries+1, 0):]), won)
	return t
}

func (m *Manager) changeTally(key TrainerKey, change func(Tally) Tally) {
	m.learning.Change(func(all learning) learning {
		all.Trainers = with(all.Trainers, key, change(all.Trainers[key]))
		return all
	})
}
