package board

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
	"blockfall/render"
)

// DrawOutline draws the cells that are to be filled, each in its piece's colour.
func DrawOutline(c *render.Canvas, l render.Lattice, f *tiling.Filling) {
	for kind := game.I; kind <= game.L; kind++ {
		drawRegion(l, &f[kind], c.Theme.Blocks[kind])
	}
}

// DrawHintedColumns lights the columns of a placement, and leaves its height and its turn to the player.
func DrawHintedColumns(c *render.Canvas, l render.Lattice, p moves.Placement) {
	l.Tint(game.Point{X: int(p.X)}, game.Point{X: p.Width(), Y: fall.VisibleRows}, render.Fade(c.Theme.Good, 0.16))
}

// drawRegion tints some cells and draws a line round them all, so that a piece reads as one shape.
func drawRegion(l render.Lattice, cells *moves.Board, color render.Color) {
	for at := range cells.All() {
		l.Tint(at, game.Point{X: 1, Y: 1}, render.Fade(color, 0.22))
	}
	drawEdges(l, cells, color)
}

func drawEdges(l render.Lattice, cells *moves.Board, color render.Color) {
	const line = 0.12
	has := func(x, y int) bool { return x >= 0 && x < game.Width && y >= 0 && cells[x]>>y&1 != 0 }
	for at := range cells.All() {
		x, y := float64(at.X), float64(at.Y)
		for _, side := range [...]struct {
			dx, dy int
			edge   render.Rect
		}{
			{-1, 0, render.Rect{X: x, Y: y, W: line, H: 1}}, {1, 0, render.Rect{X: x + 1 - line, Y: y, W: line, H: 1}},
			{0, -1, render.Rect{X: x, Y: y, W: 1, H: line}}, {0, 1, render.Rect{X: x, Y: y + 1 - line, W: 1, H: line}},
		} {
			if !has(at.X+side.dx, at.Y+side.dy) {
				l.Patch(side.edge, color)
			}
		}
	}
}

// TargetColor returns the inside of the place to fill next.
func TargetColor(t *render.Theme) render.Color { return render.Mix(t.Well, t.Text, 0.22) }

// DrawTarget draws the place to fill next. It is hollow, white and under an arrow, so that it is never taken for the ghost.
func DrawTarget(c *render.Canvas, l render.Lattice, p moves.Placement) {
	cells := p.Footprint()
	for at := range cells.All() {
		l.Tint(at, game.Point{X: 1, Y: 1}, TargetColor(&c.Theme))
	}
	drawEdges(l, &cells, c.Theme.Text)
	const step = 0.12
	middle, tip := float64(p.X)+float64(p.Width())/2, float64(cells.Top())+0.3
	for row := 0.0; row < 4; row++ {
		half := step * (row + 0.5)
		l.Patch(render.Rect{X: middle - half, Y: tip + step*row, W: 2 * half, H: step}, c.Theme.Text)
	}
}
