package fall

import "blockfall/game"

// judgeFinesse counts the falling piece, about to lock, and reports whether it
// took more presses than it needed. Spins and tucks are not judged, nor is a
// piece that falls instantly, which cannot be steered from above.
func (g *Game) judgeFinesse(spin Spin) (fault bool) {
	if spin != NoSpin || g.rowTime() == instantFall {
		return false
	}
	fewest, ok := fewestPresses(&g.board, &g.rules, g.falling.Piece)
	if !ok {
		return false
	}
	g.stats.Judged++
	fault = g.falling.presses > fewest
	if fault {
		g.stats.Faults++
	}
	return fault
}

// fewestPresses searches breadth first for the fewest taps, holds to the wall
// and turns after which a hard drop fills the cells of target.
func fewestPresses(board *game.Grid, rules *Rules, target Piece) (presses int, ok bool) {
	type step struct {
		Piece
		presses int
	}
	var (
		steps [rotations * (game.Width + squareMargin)]step
		seen  [rotations][game.Width + squareMargin]bool
		count int
	)
	visit := func(p Piece, presses int) {
		if p.Fits(board) && !seen[p.Rotation][p.At.X+squareMargin] {
			seen[p.Rotation][p.At.X+squareMargin] = true
			steps[count] = step{p, presses}
			count++
		}
	}
	turns := []Rotation{Clockwise, Anticlockwise, HalfTurn}
	if !rules.HalfTurn {
		turns = turns[:2]
	}
	cells := target.Shape().Trimmed()
	corner := target.Corner()

	visit(rules.Spawn(target.Kind), 0)
	for next := 0; next != count; next++ {
		s := steps[next]
		if s.Corner().X == corner.X && s.Shape().Trimmed() == cells && s.slid(board, 0, -1).Corner() == corner {
			return s.presses, true
		}
		for _, dx := range [...]int{-1, 1} {
			visit(s.Moved(dx, 0), s.presses+1)
			visit(s.slid(board, dx, 0), s.presses+1)
		}
		for _, by := range turns {
			turned, _ := s.turned(board, by, rules.Kicks)
			visit(turned, s.presses+1)
		}
	}
	return 0, false
}

// CountsForFinesse reports whether a button moves or turns the piece. Drops and hold are never a fault.
func (b Button) CountsForFinesse() bool { return b != Hold && b != SoftDrop && b != HardDrop }
