package bot

import (
	"blockfall/internal/ai/bot/value"
	"blockfall/internal/ai/moves"
)

const (
	// gaugeMemory is the number of pieces in which a threat fades to about a third.
	gaugeMemory = 32
	// rowThreat is that of one row of garbage. An attack's grows with the cube of its rows.
	rowThreat = 64
	// fireThreat is a little more than one attack of three rows brings. Single rows hardly reach it.
	fireThreat = 28 * rowThreat
)

// gauge judges from the garbage that has come how much is to be expected.
type gauge struct {
	board   moves.Board
	garbage int // the rows that waited or lay on that board
	threat  int
	came    int // the rows by which those grew with the last piece
}

// read takes the next position of a game, and returns the pressure in it.
func (g *gauge) read(p *Position) value.Pressure {
	if garbage := p.Incoming + p.DigRows; p.Board != g.board || garbage != g.garbage {
		g.came = max(garbage-g.garbage, 0)
		g.threat = g.threat*(gaugeMemory-1)/gaugeMemory + rowThreat*g.came*g.came*g.came
		g.board, g.garbage = p.Board, garbage
	}
	switch {
	case p.RivalLoad > 0 || g.threat >= fireThreat:
		return value.Fire
	case g.threat > 0:
		return value.Trickle
	default:
		return value.Calm
	}
}
