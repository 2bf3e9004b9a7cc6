// Package lesson holds the lessons, and judges a try at one of their boards. Their words are in the message catalogue.
package lesson

import (
	_ "embed" // for the lessons
	"fmt"
	"slices"
	"sync"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/coach"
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
	Goal    Goal
	Hold    bool
	// Habits is the coach's names for what the lesson mends.
	Habits []coach.Habit
	Demo   Board
	Boards []Board
}

// Board is a position, and an answer to it.
type Board struct {
	Lesson *Lesson
	Stack  game.Grid
	Queue  []game.Kind
	Held   game.Kind
	// Answer has as many placements as a try may make.
	Answer []moves.Placement
}

// Setup returns the game that a board is played in. A piece waits there until it is dropped.
func (b *Board) Setup(handling fall.Handling) fall.Setup {
	setup := fall.Setup{Rules: fall.Modern(), Handling: handling, Board: b.Stack, Held: b.Held}
	setup.Rules.Gravity, setup.Rules.Locking = fall.NoGravity, fall.LockNever
	setup.Rules.Hold = b.Lesson.Hold
	copy(setup.Queue[:], b.Queue)
	return setup
}

// Opening returns the commands that come before the first key.
func (b *Board) Opening() []fall.Command {
	if rows := b.Lesson.Goal.Cancel; rows > 0 {
		return []fall.Command{fall.Receive(rows)}
	}
	return nil
}

//go:embed lessons.toml
var lessonsFile []byte

// Chapters returns the course, which must not be changed. It panics only if the embedded file is wrong, which any test shows.
func Chapters() []*Chapter { return chapters() }

var chapters = sync.OnceValue(func() []*Chapter {
	all, err := parse(string(lessonsFile))
	if err != nil {
		panic(fmt.Errorf("lessons.toml: %w", err))
	}
	return all
})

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

// LessonFor returns the lesson that mends a habit, or nil if none does.
func LessonFor(habit coach.Habit) *Lesson {
	if i := slices.IndexFunc(Lessons(), func(l *Lesson) bool { return slices.Contains(l.Habits, habit) }); i >= 0 {
		return Lessons()[i]
	}
	return nil
}
