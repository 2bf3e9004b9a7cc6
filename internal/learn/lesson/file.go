package lesson

import (
	"cmp"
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

type listedBoard struct {
	Queue, Held, Rows string
	Order             string // in which the answer plays its pieces, if that is not as they come
	BackToBack        int    `toml:"back_to_back"`
	Incoming          int
	Coming            []uint8
}

func parse(text string) (all []*Chapter, err error) {
	var file struct {
		Chapter []struct {
			ID     ID
			Hue    string
			League bool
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
			if err := lesson.read(&l, rulesOf(listed.League)); err != nil {
				return nil, fmt.Errorf("%s: %w", l.ID, err)
			}
			c.Lessons = append(c.Lessons, lesson)
		}
		all = append(all, c)
	}
	return all, nil
}

func rulesOf(league bool) fall.Rules {
	if !league {
		return fall.Modern()
	}
	rules := fall.League()
	// A lesson is about the order of things, so no quick key gets in before garbage is due.
	rules.Garbage.Delay = 1
	return rules
}

// read adds a lesson's boards. Its demonstration is the first of them in a mirror, so that the player still has to think.
func (l *Lesson) read(listed *listedLesson, rules fall.Rules) error {
	// An answer needs no half turn.
	plain := rules
	plain.HalfTurn = false
	planner := tiling.NewPlanner(plain)
	rules.Hold = listed.Hold
	for i, b := range listed.Boards {
		d, err := b.drawing(rules)
		if err != nil {
			return err
		}
		board := listed.boardOf(planner, d)
		board.ID = fmt.Sprint(l.ID, "-", i+1)
		if i == 0 {
			l.Demo = listed.boardOf(planner, d.mirrored())
		}
		if board.Answer == nil || l.Demo.Answer == nil {
			return fmt.Errorf("the answer to board %d cannot be built", i+1)
		}
		l.Boards = append(l.Boards, board)
	}
	return nil
}

// drawing is a board as it starts, and its answer.
type drawing struct {
	start   fall.Setup
	picture game.Grid  // in which the stack is grey, and the answer has the colours of its pieces
	order   moves.Hand // that the answer is planned with
}

// without replaces some letters of a picture with another.
func without(rows, letters string, with rune) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(letters, r) {
			return with
		}
		return r
	}, rows)
}

func (b *listedBoard) drawing(rules fall.Rules) (d drawing, err error) {
	d.start = fall.Setup{Rules: rules, Held: pieceOf(b.Held), Chains: fall.Chains{HardClears: b.BackToBack}, Waiting: b.Incoming}
	queue, _ := game.ParsePieces(b.Queue)
	copy(d.start.Queue[:], queue)
	copy(d.start.Coming[:], b.Coming)
	d.order.Held = d.start.Held
	d.order.Queue, _ = game.ParsePieces(cmp.Or(b.Order, b.Queue))
	d.picture, err = game.ParseGrid(without(b.Rows, "iotszjl", 'X'))
	if err != nil {
		return d, err
	}
	d.start.Board, err = game.ParseGrid(strings.ToUpper(without(b.Rows, "IOTSZJL", '.')))
	return d, err
}

func (d drawing) mirrored() drawing {
	d.picture, d.order = d.picture.Mirrored(), d.order.Mirrored()
	d.start.Board, d.start.Held = d.start.Board.Mirrored(), d.start.Held.Mirrored()
	copy(d.start.Queue[:], game.Mirrored(d.start.Queue.Pieces()))
	return d
}

func (l *listedLesson) boardOf(planner *tiling.Planner, d drawing) *challenge.Challenge {
	var shape tiling.Shape
	shape.Add(l.Goal.Spin > 0, d.picture)
	c := &challenge.Challenge{Goal: l.Goal, Start: d.start}
	c.Start.Waiting = max(c.Start.Waiting, l.Goal.Cancel)
	c.Answer, _ = planner.Plan(tiling.Task{Shape: &shape, Stages: 1, Filled: shape.Start, Hand: d.order, Only: shape.Stages[0].Fillings[0]})
	c.Limits.Pieces = len(c.Answer)
	// If the first piece clears nothing, what waits rises under the rest.
	if board := shape.Start; len(c.Answer) > 0 && board.Lock(c.Answer[0]) == 0 {
		for i := 1; i < len(c.Answer); i++ {
			c.Answer[i].Y += int8(c.Start.Waiting)
		}
	}
	return c
}

func pieceOf(letter string) game.Kind {
	if pieces, _ := game.ParsePieces(letter); len(pieces) == 1 {
		return pieces[0]
	}
	return game.Empty
}
