package render

import (
	"image"

	"blockfall/game"
)

// Lattice draws on a grid of square cells, each a whole number of pixels.
// Row 0 is the lowest.
type Lattice struct {
	canvas *Canvas
	origin image.Point // the lower left corner
	size   game.Point
	cell   int
}

// Lattice returns a grid of the given size in cells, centred on (x, y).
func (c *Canvas) Lattice(x, y, cellUnits float64, size game.Point) Lattice {
	cell := c.view.thickness(cellUnits)
	origin := c.view.point(x, y).Add(image.Pt(-size.X*cell/2, size.Y*cell/2))
	return Lattice{canvas: c, origin: origin, size: size, cell: cell}
}

// Taller returns the grid with more rows on top.
func (l Lattice) Taller(rows int) Lattice {
	l.size.Y += rows
	return l
}

// gap returns the space between two cells.
func (l Lattice) gap() int {
	if l.canvas.Theme.Flat {
		return 1
	}
	return max(l.cell/30, 1)
}

// span returns the pixels of a box of cells, less the gap round it.
func (l Lattice) span(at, size game.Point) image.Rectangle {
	left, bottom := l.origin.X+at.X*l.cell, l.origin.Y-at.Y*l.cell
	before := l.gap() / 2
	after := l.gap() - before
	return image.Rect(left+before, bottom-size.Y*l.cell+before, left+size.X*l.cell-after, bottom-after)
}

func (l Lattice) square(at game.Point) image.Rectangle { return l.span(at, game.Point{X: 1, Y: 1}) }

// surround returns the pixels of the whole grid, with a gap on every side.
func (l Lattice) surround() image.Rectangle { return l.span(game.Point{}, l.size).Inset(-l.gap()) }

func (l Lattice) rim(color Color) {
	thickness := l.canvas.view.thickness(2)
	l.canvas.outline(l.surround().Inset(-thickness), thickness, color)
}

// Rim draws a lit frame round the grid, which glows. A flat theme's is a plain line.
func (l Lattice) Rim(color Color) {
	c := l.canvas
	if c.Theme.Flat {
		l.rim(color)
		return
	}
	step, edge := c.view.thickness(4), c.view.thickness(1.5)
	frame := l.surround().Inset(-step)
	for i, opacity := range [...]float64{0.2, 0.1, 0.05} {
		c.outline(frame.Inset(-edge-step*(i+1)), step, Fade(color, opacity))
	}
	c.outline(frame, step, darker(color, 0.22))
	c.outline(frame.Inset(-edge), edge, lighter(color, 0.35))
}

// Well draws the empty board and its rim, with a grid if ruled.
func (l Lattice) Well(ruled bool) {
	c := l.canvas
	inside := l.surround()
	l.rim(c.Theme.Line)
	if !ruled {
		c.fill(inside, c.Theme.Well)
		return
	}
	cells, lines := c.Theme.Well, Mix(c.Theme.Well, c.Theme.Line, 0.42)
	if c.Theme.Flat {
		cells, lines = Mix(c.Theme.Well, c.Theme.Line, 0.2), c.Theme.Well
	}
	c.fill(inside, cells)
	for x := inside.Min.X; x < inside.Max.X; x += l.cell {
		c.fill(image.Rect(x, inside.Min.Y, x+l.gap(), inside.Max.Y), lines)
	}
	for y := inside.Min.Y; y < inside.Max.Y; y += l.cell {
		c.fill(image.Rect(inside.Min.X, y, inside.Max.X, y+l.gap()), lines)
	}
}

// Block draws one filled cell.
func (l Lattice) Block(at game.Point, p Paint) {
	c := l.canvas
	r := l.square(at)
	c.fill(r, p.Color)
	if !c.Theme.Flat && !r.Empty() && p.Color.A == 0xff && l.cell >= 5 {
		m := &c.marks[len(c.marks)-1]
		m.bevel = max((l.cell+2)/9, 1)
		// A piece's pattern needs a plain cell, and so does a number.
		if c.Skin != nil && l.cell >= len(c.Skin.Rows) && !c.Patterns && p.Kind != game.Empty {
			m.skin = c.Skin
		}
	}
	if c.Patterns {
		c.pattern(r, p)
	}
}

// Shape draws a shape's cells as blocks.
func (l Lattice) Shape(s game.Shape, at game.Point, p Paint) {
	for cell := range s.Cells() {
		l.Block(at.Add(cell), p)
	}
}

// Ghost draws where a shape would land.
func (l Lattice) Ghost(s game.Shape, at game.Point, color Color) {
	c := l.canvas
	for cell := range s.Cells() {
		r := l.square(at.Add(cell))
		c.fill(r, Mix(c.Theme.Well, color, 0.25))
		c.outline(r, max(l.cell/15, 1), Mix(c.Theme.Well, Mix(color, c.Theme.Text, 0.3), 0.8))
	}
}

// Outline draws a line round the inside of each of a shape's cells.
func (l Lattice) Outline(s game.Shape, at game.Point, color Color) {
	for cell := range s.Cells() {
		l.canvas.outline(l.square(at.Add(cell)), max(l.cell/13, 1), color)
	}
}

// Frame draws a bold line inside each of a shape's cells, over a faint fill.
func (l Lattice) Frame(s game.Shape, at game.Point, color Color) {
	for cell := range s.Cells() {
		r := l.square(at.Add(cell))
		l.canvas.fill(r, Fade(color, 0.2))
		l.canvas.outline(r, max(l.cell/8, 1), color)
	}
}

// Tint lays a colour over a box of cells.
func (l Lattice) Tint(at, size game.Point, color Color) { l.canvas.fill(l.span(at, size), color) }

// Patch lays a colour over an area that is measured in cells, from the lower left.
func (l Lattice) Patch(r Rect, color Color) {
	pixels := func(cells float64) int { return round(cells * float64(l.cell)) }
	if r.W > 0 && r.H > 0 {
		l.canvas.fill(image.Rect(pixels(r.X), -pixels(r.Bottom()), pixels(r.Right()), -pixels(r.Y)).Add(l.origin), color)
	}
}

// Shrunk draws a flat square in a cell, at a share of its size.
func (l Lattice) Shrunk(at game.Point, share float64, color Color) {
	l.canvas.fill(l.square(at).Inset(round(float64(l.cell)*(1-share)/2)), color)
}

// Row draws row y of a board at the given height. While the board has a picture, its other cells are faint.
func (l Lattice) Row(board *game.Grid, y, height int, dim float64) {
	const faint = 0.58
	theme := &l.canvas.Theme
	_, pictured := board.Marks(game.AllRows)
	for x := range game.Width {
		switch from, at := (game.Point{X: x, Y: y}), (game.Point{X: x, Y: height}); {
		case board.At(from) == game.Empty:
		case board.IsGem(from):
			l.gemCell(at, dim)
		case pictured != 0 && !board.IsMarked(from):
			l.Block(at, theme.Paint(board.At(from)).Toward(theme.Well, dim+faint*(1-dim)))
		default:
			l.Block(at, theme.Paint(board.At(from)).Toward(theme.Well, dim))
		}
	}
}

// Rows fills the grid with a board's rows, from the lowest one given.
func (l Lattice) Rows(board *game.Grid, lowest int, dim float64) {
	for height := range min(l.size.Y, board.Top()-lowest) {
		l.Row(board, lowest+height, height, dim)
	}
}

// Excerpt draws a well with the rows of a board that lie under a height, and returns the lowest of them.
func (l Lattice) Excerpt(board *game.Grid, under int, dim float64) (lowest int) {
	lowest = min(max(under, l.size.Y), game.Height) - l.size.Y
	l.Well(false)
	l.Rows(board, lowest, dim)
	return lowest
}

// Loose draws a shape by itself, centred on (x, y).
func (c *Canvas) Loose(s game.Shape, x, y, cellUnits float64, p Paint) {
	_, size := s.Bounds()
	c.Lattice(x, y, cellUnits, size).Shape(s.Trimmed(), game.Point{}, p)
}
