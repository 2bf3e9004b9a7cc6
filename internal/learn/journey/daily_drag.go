package journey

import (
	"slices"
	"strings"
	"time"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
)

// dealDragging deals a day's game on the drag road. It draws boards until one has been won, so the game has an answer.
func dealDragging(d Date) *challenge.Challenge {
	dice := new(game.NewRand(mode.DailySeed(d.Time), uint64(Dragging)))
	for {
		var drag *challenge.Drag
		if d.Weekday() == time.Sunday {
			drag = dealJigsaw(dice)
		} else {
			drag = withLimits(dragDays[d.Weekday()](dice), dice)
		}
		if drag != nil {
			return drag.Challenge()
		}
	}
}

var (
	gentleShapes = []place.Family{"dot", "two", "three", "three", "four", "square", "corner", "corner", "l"}
	plainShapes  = []place.Family{"dot", "two", "three", "four", "square", "corner", "l", "t", "slab"}

	// harvestBoards are left halves.
	harvestBoards = [...]string{
		"---. --.. -... .... .... -... --.. ---.", // a diamond
		"-..- .... .... .... -... --.. ---.",      // a heart
		"--.. --.. .... .... .... .... --.. --..", // a cross
		".... .... -... --.. --.. -... .... ....", // an hourglass
		"---. --.. -... .... -... .... --.. --..", // a tree
		"-... .... .... ...- ...- .... .... -...", // a ring
		"..-- ..-- .... .... .... .... -... --..", // a cup
	}
)

// dragDays draws the board of each day but Sunday.
var dragDays = [...]func(*game.Rand) place.Level{
	time.Monday: func(dice *game.Rand) place.Level {
		quarter := blank(4, 4).scatter(dice, "GG"+colors(dice, 2)+colors(dice, 2))
		return place.Level{Board: quarter.mirrored().flipped().rows(), Shapes: gentleShapes, Goal: place.Goal{place.Gems: 8}}
	},
	time.Tuesday: func(dice *game.Rand) place.Level {
		body := colors(dice, 1)
		half := sketchOf(strings.ReplaceAll(".... .??. .??# .#X# ??## .??# .??. ....", "#", body)).toss(dice, body)
		return place.Level{Board: half.mirrored().rows(), Shapes: gentleShapes, Goal: place.Goal{place.Picture: 1}}
	},
	time.Wednesday: func(dice *game.Rand) place.Level {
		half := sketchOf(harvestBoards[dice.Below(len(harvestBoards))]).scatter(dice, "GG"+colors(dice, 3))
		return place.Level{Board: half.mirrored().rows(), Shapes: plainShapes, GemEvery: 3, Goal: place.Goal{place.Gems: 8}}
	},
	time.Thursday: func(dice *game.Rand) place.Level {
		heap := slices.Concat(blank(8, 3), blank(8, 2).scatter(dice, "RXXXXL"), blank(8, 3).scatter(dice, "RRRXXXXXXXXXXLLL"))
		return place.Level{Board: heap.rows(), Shapes: plainShapes, Goal: place.Goal{place.Rows: 8}}
	},
	time.Friday: func(dice *game.Rand) place.Level {
		quarter := sketchOf("-... .... .... ....").scatter(dice, "FCIII")
		return place.Level{Board: quarter.mirrored().flipped().rows(), Shapes: plainShapes, Goal: place.Goal{place.Ice: 8}}
	},
	time.Saturday: func(dice *game.Rand) place.Level {
		quarter := blank(4, 4).scatter(dice, colors(dice, 2)+colors(dice, 2)+colors(dice, 3))
		return place.Level{Board: quarter.mirrored().flipped().rows(), Shapes: plainShapes, Goal: place.Goal{place.Score: 500}}
	},
}

// withLimits lets the middling player try a level three times. The best try is the answer and sets the third star, the
// next sets the second, and the limit leaves some moves more. It returns nil if the level is too short, too long or too risky.
func withLimits(l place.Level, dice *game.Rand) *challenge.Drag {
	const tries, shortest, longest, slack = 3, 10, 22, 4
	l.Seed, l.Moves = uint64(dice.Below(1<<30)), longest
	if l.Check() != nil {
		return nil
	}
	start := l.Start()
	var wins [][]place.Move
	for range tries {
		g := start
		moves := MiddlingDragger.Player().Finish(&g, dice, longest)
		if g.Stars() == 0 || len(moves) < shortest {
			return nil
		}
		wins = append(wins, moves)
	}
	slices.SortStableFunc(wins, func(a, b []place.Move) int { return len(a) - len(b) })
	best, fair := len(wins[0]), len(wins[1])+2
	l.Moves = max(fair+slack, len(wins[tries-1])+2)
	l.Stars = [2]place.Goal{{place.Spare: l.Moves - fair}, {place.Spare: l.Moves - best}}
	return &challenge.Drag{Level: l, Answer: wins[0]}
}
