package place

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// MostWanted is the highest figure that a term may have.
const MostWanted = 99_999

// Flaw is why a level cannot be played.
type Flaw struct {
	Key   string // of the part that is wrong, as files name it
	Row   int    // from 1 at the top, if the part is a picture and the flaw is in one row
	Cause string
}

func (f *Flaw) Error() string { return f.Key + ": " + f.Cause }

func flawIn(key string, row int, format string, values ...any) *Flaw {
	return &Flaw{key, row, fmt.Sprintf(format, values...)}
}

// Check returns the first flaw of a level, or nil.
func (l *Level) Check() *Flaw {
	if flaw := cmp.Or(l.checkBoard(), l.checkPieces()); flaw != nil {
		return flaw
	}
	if flaw := cmp.Or(l.checkWaves(), l.checkGoals()); flaw != nil {
		return flaw
	}
	g := l.Start()
	for p := range g.blocks().all() {
		if g.idle.rows.Has(p.Y) {
			return flawIn("board", len(l.Board)-p.Y, "this row is full, and would have cleared")
		}
	}
	for p := range g.blocks().all() {
		if g.idle.columns.Has(p.X) {
			return flawIn("board", 0, "column %c is full, and would have cleared", 'a'+p.X)
		}
	}
	if g.stuck() {
		return flawIn("board", 0, "none of the first pieces fits on it")
	}
	return nil
}

func (l *Level) checkBoard() *Flaw {
	const leastSide = 3
	if len(l.Board) < leastSide || len(l.Board) > Size {
		return flawIn("board", 0, "it has %d rows, and needs %d to %d", len(l.Board), leastSide, Size)
	}
	for i, row := range l.Board {
		switch {
		case strings.Trim(row, fillingLetters+".-") != "":
			return flawIn("board", i+1, "%.30q is no row. Each cell is a dot, a dash or one of %s", row, fillingLetters)
		case len(row) < leastSide || len(row) > Size:
			return flawIn("board", i+1, "this row has %d cells, and needs %d to %d", len(row), leastSide, Size)
		case len(row) != len(l.Board[0]):
			return flawIn("board", i+1, "this row has %d cells, and the first has %d", len(row), len(l.Board[0]))
		}
	}
	return nil
}

func (l *Level) checkPieces() *Flaw {
	for _, name := range l.Shapes {
		if !slices.Contains(Families(), name) {
			return flawIn("shapes", 0, "%.20q is no shape. Allowed: %s", name, strings.Trim(fmt.Sprint(Families()), "[]"))
		}
	}
	switch {
	case len(l.Pieces)+len(l.Shapes) == 0:
		return flawIn("pieces", 0, `there are none. Add a line such as pieces = "XXX XX/XX X" before the first [section]`)
	case len(l.Pieces) > MostMoves:
		return flawIn("pieces", 0, "there are more than %d", MostMoves)
	case len(l.Shapes) > MostMoves:
		return flawIn("shapes", 0, "there are more than %d", MostMoves)
	case l.Moves < 0 || l.Moves > MostMoves || l.Moves == 0 && !l.IsFixed():
		return flawIn("moves", 0, "shapes come without end, so it needs a limit from 1 to %d", MostMoves)
	case !l.IsFixed() && len(l.Pieces)%Slots != 0:
		return flawIn("pieces", 0, "before shapes are dealt, they have to make whole sets of %d", Slots)
	case l.IsFixed() && l.Seed != 0:
		return flawIn("seed", 0, "it has no effect without shapes")
	case l.GemEvery < 0 || l.IsFixed() && l.GemEvery > 0:
		return flawIn("gem_every", 0, "it has no effect without shapes. Draw a G in a piece")
	default:
		return nil
	}
}

func (l *Level) checkWaves() *Flaw {
	switch {
	case l.FloodEvery < 0:
		return flawIn("flood_every", 0, "it is below zero")
	case len(l.Waves) == 0 && l.WaveOf == "" && l.WaveEvery == 0:
		return nil
	case len(l.Waves) != len(l.Board):
		return flawIn("waves", 0, "it has %d rows, and the board has %d", len(l.Waves), len(l.Board))
	case len(l.WaveOf) != 1 || !strings.Contains(fillingLetters, l.WaveOf):
		return flawIn("wave_of", 0, "waves need it to be one of %s", fillingLetters)
	case l.WaveEvery < 1 || l.WaveEvery > MostMoves:
		return flawIn("wave_every", 0, "waves need it to be from 1 to %d", MostMoves)
	}
	for i, row := range l.Waves {
		if len(row) != len(l.Board[0]) || strings.Trim(row, ".-123456789") != "" {
			return flawIn("waves", i+1, "this row needs %d cells, each a dot or a digit from 1", len(l.Board[0]))
		}
	}
	return nil
}

func (l *Level) checkGoals() *Flaw {
	if len(l.Goal) == 0 {
		return flawIn("goal", 0, "there is none. Add [goal], and a line such as lines = 2")
	}
	if l.Goal[Spare] != 0 {
		return flawIn("goal.spare", 0, "only a star can ask for moves to spare")
	}
	for star, goal := range [...]Goal{l.Goal, l.Stars[0], l.Stars[1]} {
		for t := range TermCount {
			figure, asked := goal[t]
			key := GoalSections()[star] + "." + t.String()
			switch {
			case !asked:
			case figure < 1 || figure > MostWanted:
				return flawIn(key, 0, "it has to be from 1 to %d", MostWanted)
			case t == Picture && cellsWith(l.Board, pictureLetters).empty():
				return flawIn(key, 0, "the board has no coloured block")
			}
		}
	}
	return nil
}

// GoalSections names the goal and the further stars, as files do.
func GoalSections() [MostStars]string { return [...]string{"goal", "second_star", "third_star"} }
