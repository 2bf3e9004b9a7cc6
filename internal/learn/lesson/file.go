package lesson

import (
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/challenge"
)

type listedLesson struct {
	ID     ID
	Goal   challenge.Goal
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
			lesson := &Lesson{ID: l.ID, Chapter: c, Number: i + 1, Habits: l.Habits}
			if err := lesson.read(&l); err != nil {
				return nil, fmt.Errorf("%s: %w", l.ID, err)
			}
			c.Lessons = append(c.Lessons, lesson)
		}
		all = append(all, c)
	}
	return all, nil
}

// read adds a lesson's boards. Its demonstration is the first of them in a mirror, so that the player still has to think.
func (l *Lesson) read(listed *listedLesson) error {
	// An answer needs no half turn.
	rules := fall.Modern()
	rules.HalfTurn = false
	planner := tiling.NewPlanner(rules)
	for i, b := range listed.Boards {
		picture, err := game.ParseGrid(b.Rows)
		if err != nil {
			return err
		}
		queue, _ := game.ParsePieces(b.Queue)
		hand := moves.Hand{Queue: queue, Held: pieceOf(b.Held)}
		board := listed.boardOf(planner, picture, hand)
		board.ID = fmt.Sprint(l.ID, "-", i+1)
		if i == 0 {
			l.Demo = listed.boardOf(planner, picture.Mirrored(), hand.Mirrored())
		}
		if board.Answer == nil || l.Demo.Answer == nil {
			return fmt.Errorf("the answer to board %d cannot be built", i+1)
		}
		l.Boards = append(l.Boards, board)
	}
	return nil
}

// boardOf takes a picture in which the stack is grey, and the answer has the colours of its pieces.
func (l *listedLesson) boardOf(planner *tiling.Planner, picture game.Grid, hand moves.Hand) *challenge.Challenge {
	var shape tiling.Shape
	shape.Add(l.Goal.Spin > 0, picture)
	c := &challenge.Challenge{Goal: l.Goal, Start: fall.Setup{Rules: fall.Modern(), Board: shape.StartGrid(), Held: hand.Held, Waiting: l.Goal.Cancel}}
	c.Start.Rules.Hold = l.Hold
	copy(c.Start.Queue[:], hand.Queue)
	c.Answer, _ = planner.Plan(tiling.Task{Shape: &shape, Stages: 1, Filled: shape.Start, Hand: hand, Only: shape.Stages[0].Fillings[0]})
	c.Limits.Pieces = len(c.Answer)
	return c
}

func pieceOf(letter string) game.Kind {
	if pieces, _ := game.ParsePieces(letter); len(pieces) == 1 {
		return pieces[0]
	}
	return game.Empty
}
