package lesson

import (
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/learn/coach"
)

type listedLesson struct {
	ID     ID
	Goal   Goal
	Hold   bool
	Habits []coach.Habit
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
	planner := tiling.NewPlanner(plainRules())
	for i, b := range listed {
		picture, err := game.ParseGrid(b.Rows)
		if err != nil {
			return err
		}
		queue, _ := game.ParsePieces(b.Queue)
		board := l.boardOf(planner, &picture, queue, pieceOf(b.Held))
		if i == 0 {
			l.Demo = l.boardOf(planner, new(picture.Mirrored()), game.Mirrored(queue), board.Held.Mirrored())
		}
		if board.Answer == nil || l.Demo.Answer == nil {
			return fmt.Errorf("the answer to board %d cannot be built", i+1)
		}
		l.Boards = append(l.Boards, board)
	}
	return nil
}

// boardOf takes a picture in which the stack is grey, and the answer has the colours of its pieces.
func (l *Lesson) boardOf(planner *tiling.Planner, picture *game.Grid, queue []game.Kind, held game.Kind) Board {
	var shape tiling.Shape
	shape.Add(l.Goal.Spin > 0, *picture)
	b := Board{Lesson: l, Stack: shape.StartGrid(), Queue: queue, Held: held}
	task := tiling.Task{Shape: &shape, Stages: 1, Filled: shape.Start, Hand: tiling.Hand{Queue: queue, Held: held}, Only: shape.Stages[0].Fillings[0]}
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
