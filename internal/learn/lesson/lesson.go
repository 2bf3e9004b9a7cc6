// Package lesson holds the lessons. Each is a few challenges, and their words are in the message catalogue.
package lesson

import (
	_ "embed" // for the lessons
	"slices"
	"strings"
	"sync"

	"blockfall/game"
	"blockfall/internal/base/must"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/challenge"
)

// ID is the key of a lesson or a chapter, in the message catalogue and in stored progress.
type ID string

// Chapter is lessons on one subject.
type Chapter struct {
	ID      ID
	Hue     game.Kind
	Lessons []*Lesson
}

// Lesson is one idea, and boards to use it on.
type Lesson struct {
	ID      ID
	Chapter *Chapter
	Number  int // in its chapter, from 1
	// Habits is the coach's names for what the lesson mends.
	Habits []coach.Habit
	Demo   *challenge.Challenge
	Boards []*challenge.Challenge
}

//go:embed lessons.toml
var lessonsFile []byte

// Chapters returns the course, which must not be changed. It panics only if the embedded file is wrong, which any test shows.
func Chapters() []*Chapter { return chapters() }

var chapters = sync.OnceValue(func() []*Chapter { return must.Get(parse(string(lessonsFile))) })

// Lessons returns every lesson, in order.
func Lessons() []*Lesson { return lessons() }

var lessons = sync.OnceValue(func() (all []*Lesson) {
	for _, c := range Chapters() {
		all = append(all, c.Lessons...)
	}
	return all
})

// Next returns the lesson after one, or nil after the last.
func (l *Lesson) Next() *Lesson {
	if next := slices.Index(Lessons(), l) + 1; next < len(Lessons()) {
		return Lessons()[next]
	}
	return nil
}

// For returns the first lesson that mends a habit, or nil if none does.
func For(habit coach.Habit) *Lesson {
	if all := AllFor(habit); len(all) > 0 {
		return all[0]
	}
	return nil
}

// AllFor returns the lessons that mend a habit, in order.
func AllFor(habit coach.Habit) []*Lesson {
	return slices.DeleteFunc(slices.Clone(Lessons()), func(l *Lesson) bool { return !slices.Contains(l.Habits, habit) })
}

// Find returns the lesson and the place in it of a board's ID. A lesson's own ID stands for its first board.
func Find(id string) (l *Lesson, board int, found bool) {
	for _, l := range Lessons() {
		i := slices.IndexFunc(l.Boards, func(c *challenge.Challenge) bool { return strings.EqualFold(c.ID, id) })
		if i >= 0 || strings.EqualFold(string(l.ID), id) {
			return l, max(i, 0), true
		}
	}
	return nil, 0, false
}
