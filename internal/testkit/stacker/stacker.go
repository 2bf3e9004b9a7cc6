// Package stacker is a plain one-piece player for tests and benchmarks. It
// uses Dellacherie's six features, and neither holds, tucks nor spins.
package stacker

import (
	"math"
	"math/bits"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
)

// Plan returns the taps that place the falling piece, hard drop included.
func Plan(g fall.Game) []fall.Button {
	var best []fall.Button
	bestValue := math.MinInt
	for _, turns := range [][]fall.Button{{}, {fall.TurnCW}, {fall.TurnCCW}, {fall.TurnCW, fall.TurnCW}} {
		for _, side := range []fall.Button{fall.Left, fall.Right} {
			tried := g
			Tap(&tried, nil, turns...)
			for steps := range game.Width/2 + 1 {
				if v := value(&tried); v > bestValue {
					best, bestValue = slices.Concat(turns, slices.Repeat([]fall.Button{side}, steps)), v
				}
				Tap(&tried, nil, side)
			}
		}
	}
	return append(best, fall.HardDrop)
}

// Tap presses and releases each button in turn, with no time between.
func Tap(g *fall.Game, out *fall.Events, buttons ...fall.Button) {
	for _, b := range buttons {
		g.Apply(fall.Press(b), out)
		g.Apply(fall.Release(b), out)
	}
}

// value judges a hard drop from where the piece is.
func value(g *fall.Game) int {
	landed, ok := g.Ghost()
	if !ok {
		return math.MinInt
	}
	board := g.Board()
	board.Place(landed.Shape(), landed.At, landed.Kind)
	full := board.FullRows()
	board.Collapse(full)

	eroded := 0
	for c := range landed.Shape().Cells() {
		if full.Has(landed.At.Y + c.Y) {
			eroded += full.Count()
		}
	}
	corner, size := landed.Shape().Bounds()
	twiceHeight := 2*(landed.At.Y+corner.Y) + size.Y
	return 2*(eroded-roughness(&board)) - twiceHeight
}

// roughness sums row and column transitions, well depths, and holes four times.
func roughness(board *game.Grid) int {
	const full, walls = 1<<game.Width - 1, 1 | 1<<(game.Width+1)
	const rows = fall.VisibleRows + 4
	top := min(board.Top(), rows)
	var (
		sum            = 2 * (rows - top) // an empty row meets both walls
		above, covered uint
		wellDepth      [game.Width]int
	)
	for y := top - 1; y >= 0; y-- {
		row := uint(board.Row(y))
		walled := row<<1 | walls
		sum += bits.OnesCount((walled^walled>>1)&(full<<1|1)) + bits.OnesCount(row^above) + 4*bits.OnesCount(covered&^row)
		for x := range game.Width {
			if walled>>x&0b111 == 0b101 {
				wellDepth[x]++
			} else {
				wellDepth[x] = 0
			}
			sum += wellDepth[x]
		}
		above = row
		covered |= row
	}
	return sum + bits.OnesCount(above^full)
}
