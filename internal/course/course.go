// Package course holds the lessons, and judges a try at one of their boards. Their words are in the message catalogue.
package course

import (
	_ "embed" // for the lessons
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/bot/moves"
	"blockfall/internal/mirror"
	"blockfall/internal/outline"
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
	Habits []string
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

// For returns the lesson that mends a habit, or nil if none does.
func For(habit string) *Lesson {
	if i := slices.IndexFunc(Lessons(), func(l *Lesson) bool { return slices.Contains(l.Habits, habit) }); i >= 0 {
		return Lessons()[i]
	}
	return nil
}

type listedLesson struct {
	ID     ID
	Goal   Goal
	Hold   bool
	Habits []string
	Boards []listedBoard
}

type listedBoard struct{ Queue, Held, Rows string }

func parse(text string) (all []*Chapter, err error) {
	var file struct {
		Chapter []struct {
			ID     ID
			Hue    string
			Lesson []listedLesson
		}
	}
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&file); err != nil {
		return nil, err
	}
	for _, listed := range file.Chapter {
		c := &Chapter{ID: listed.ID, Hue: pieceOf(listed.Hue)}
		for i, l := range listed.Lesson {
			lesson := &Lesson{ID: l.ID, Chapter: c, Number: i + 1, Goal: l.Goal, Hold: l.Hold, Habits: l.Habits}
			if err := lesson.read(l.Boards); err != nil {
				return nil, fmt.Errorf("%s: %w", l.ID, err)
			}
			c.Lessons = append(c.Lessons, lesson)
		}
		all = append(all, c)
	}
	return all, nil
}

// read adds a lesson's boards. Its demonstration is the first of them in a mirror, so that the player still has to think.
func (l *Lesson) read(listed []listedBoard) error {
	planner := outline.NewPlanner(plainRules())
	for i, b := range listed {
		picture, err := game.ParseGrid(b.Rows)
		if err != nil {
			return err
		}
		queue, _ := game.ParsePieces(b.Queue)
		board := l.boardOf(planner, &picture, queue, pieceOf(b.Held))
		if i == 0 {
			l.Demo = l.boardOf(planner, new(mirror.Grid(&picture)), mirror.Pieces(queue), mirror.Kind(board.Held))
		}
		if board.Answer == nil || l.Demo.Answer == nil {
			return fmt.Errorf("the answer to board %d cannot be built", i+1)
		}
		l.Boards = append(l.Boards, board)
	}
	return nil
}

// boardOf takes a picture in which the stack is grey, and the answer has the colours of its pieces.
func (l *Lesson) boardOf(planner *outline.Planner, picture *game.Grid, queue []game.Kind, held game.Kind) Board {
	var shape outline.Shape
	shape.Add(l.Goal.Spin > 0, *picture)
	b := Board{Lesson: l, Queue: queue, Held: held}
	shape.Start.Paint(&b.Stack, game.Garbage)
	task := outline.Task{Shape: &shape, Stages: 1, Filled: shape.Start, Hand: outline.Hand{Queue: queue, Held: held}, Only: shape.Stages[0].Fillings[0]}
	b.Answer, _ = planner.Plan(task)
	return b
}

// plainRules are those of an answer, which needs no half turn.
func plainRules() fall.Rules {
	rules := fall.Modern()
	rules.HalfTurn = false
	return rules
}

func pieceOf(letter string) game.Kind {
	if pieces, _ := game.ParsePieces(letter); len(pieces) == 1 {
		return pieces[0]
	}
	return game.Empty
}
