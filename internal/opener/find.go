package opener

import "blockfall/internal/bot/moves"

// mostStrays is how many pieces may go elsewhere while a stage is built, as those of the next bag do.
const mostStrays = 3

// Move is one placement of a game. Both boards leave out any garbage, so that they stand on the floor.
type Move struct {
	Stack, Cells moves.Board
	Clears       bool
}

// Find returns, for each move, the opener that it helps to build, if the player went on to finish a stage of one.
func Find(played []Move) []Name {
	names := make([]Name, len(played))
	for from := 0; from < len(played); from++ {
		var (
			best []int
			name Name
		)
		for _, o := range known() {
			if played[from].Stack != o.stages[0].before {
				continue
			}
			if parts := o.partsOf(played, from); len(parts) > len(best) {
				best, name = parts, o.name
			}
		}
		for _, i := range best {
			names[i], from = name, i
		}
	}
	return names
}

// partsOf returns the moves that build an opener from some move on, as far as its stages are finished.
func (o *opener) partsOf(played []Move, from int) (parts []int) {
	for _, s := range o.stages {
		built := s.partsOf(played, from)
		if built == nil {
			break
		}
		parts = append(parts, built...)
		from = built[len(built)-1] + 1
	}
	return parts
}

// partsOf returns the moves that fill a stage's outline, or nil if it is not filled. The spin may be left out.
func (s *stage) partsOf(played []Move, from int) (parts []int) {
	if from >= len(played) || !holds(&played[from].Stack, &s.before) {
		return nil
	}
	missing := without(without(s.outline, s.spin), played[from].Stack)
	filled := func() bool { return missing == moves.Board{} }
	strays := 0
	for i := from; i < len(played) && strays <= mostStrays; i++ {
		m := &played[i]
		switch {
		case m.Cells == s.spin && m.Clears:
			// A last piece that the spin does not need may come after it.
			if len(parts) == 0 && !filled() || missing.Cells() > pieceCells {
				return nil
			}
			return append(parts, i)
		case holds(&missing, &m.Cells) && m.Cells.Cells() == pieceCells:
			missing = without(missing, m.Cells)
			parts = append(parts, i)
		default:
			strays++
		}
		if m.Clears || filled() && s.spin == (moves.Board{}) {
			break
		}
	}
	if !filled() {
		return nil
	}
	return parts
}

const pieceCells = 4

func holds(whole, part *moves.Board) bool { return without(*part, *whole) == moves.Board{} }

func without(b, cells moves.Board) moves.Board {
	for x := range b {
		b[x] &^= cells[x]
	}
	return b
}
