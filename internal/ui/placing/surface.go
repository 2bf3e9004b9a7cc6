package placing

import (
	"iter"
	"math"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/render"
)

var (
	white = render.Hex(0xffffff)
	black = render.Hex(0)

	gemBed     = render.Hex(0x4a3478)
	gemColor   = render.Hex(0xff5fa8)
	iceColor   = render.Hex(0xa9dbff)
	crackColor = render.Hex(0x1f5f8c)
	stoneColor = render.Hex(0x7d7468)
	waterColor = render.Hex(0x1c5fb0)
)

// surface is a grid of cells that knows where on the page it lies.
type surface struct {
	render.Lattice
	c            *render.Canvas
	size         game.Point
	left, bottom float64
	cell         float64 // in layout units, and a whole number of pixels
	pixel        float64 // in cells
}

// surfaceAt returns a grid that is centred on a point.
func surfaceAt(c *render.Canvas, x, y, cell float64, size game.Point) surface {
	const far = 10_000
	scale := float64(c.Pixels(render.Rect{W: far, H: far}).X) / far
	pixels := max(math.Round(cell*scale), 1)
	cell = pixels / scale
	return surface{c.Lattice(x, y, cell, size), c, size, x - cell*float64(size.X)/2, y + cell*float64(size.Y)/2, cell, 1 / pixels}
}

func (p *Places) surface(c *render.Canvas, g *place.Game) surface {
	return surfaceAt(c, p.Board.MidX(), p.Board.MidY(), p.cell, g.Size())
}

func (s surface) points() iter.Seq[game.Point] {
	return func(yield func(game.Point) bool) {
		for i := range s.size.X * s.size.Y {
			if !yield(game.Point{X: i % s.size.X, Y: i / s.size.X}) {
				return
			}
		}
	}
}

func (s surface) middleOf(p game.Point) (x, y float64) {
	return s.left + (float64(p.X)+0.5)*s.cell, s.bottom - (float64(p.Y)+0.5)*s.cell
}

// part is a rectangle within a cell, in sixteenths from its lower left corner.
type part struct{ x, y, w, h float64 }

func (s surface) paint(p game.Point, color render.Color, parts ...part) {
	for _, r := range parts {
		s.Patch(render.Rect{X: float64(p.X) + r.x/16, Y: float64(p.Y) + r.y/16, W: r.w / 16, H: r.h / 16}, color)
	}
}

var oneCell = game.Point{X: 1, Y: 1}

// single is one cell, as the lattice takes shapes.
const single game.Shape = 1

// drawCell draws what lies in a cell. Each kind has a figure of its own, so that none is known only by its colour.
func (s surface) drawCell(p game.Point, cell place.Cell, dim float64) {
	theme := &s.c.Theme
	switch {
	case cell.Water:
		s.drawWater(p)
	case cell.Stone:
		s.drawStone(p)
	case cell.Ice:
		s.drawIce(p, cell)
	case cell.Gem && cell.Color == game.Garbage:
		s.Block(p, render.Paint{Color: gemBed})
		s.drawGem(p)
	case cell.Gem:
		s.Block(p, render.Paint{Color: theme.Blocks[cell.Color]})
		s.paint(p, gemBed, part{2, 2, 12, 12})
		s.drawGem(p)
	case cell.Color != game.Empty:
		s.Block(p, theme.Paint(cell.Color).Toward(theme.Well, dim))
		if cell.Picture {
			s.paint(p, render.Fade(black, 0.35*(1-dim)), part{5, 5, 6, 6})
			s.paint(p, render.Fade(white, 1-dim), part{6, 6, 4, 4})
		}
		return
	default:
		return
	}
	if dim > 0 {
		s.Tint(p, oneCell, render.Fade(theme.Well, dim))
	}
}

func (s surface) drawGem(p game.Point) {
	const leastPixels = 12
	if s.pixel > 1.0/leastPixels {
		s.paint(p, gemColor, part{2, 7, 12, 6}, part{5, 3, 6, 4})
		return
	}
	x, y := s.middleOf(p)
	s.c.Gem(x, y, s.cell/10.5)
}

func (s surface) drawIce(p game.Point, cell place.Cell) {
	s.Tint(p, oneCell, iceColor)
	if cell.Gem {
		s.drawGem(p)
		s.Tint(p, oneCell, render.Fade(iceColor, 0.3))
	}
	if cell.Cracked {
		s.paint(p, crackColor, part{8, 12, 1.5, 3.5}, part{6.5, 9.5, 2, 3}, part{8, 7, 2, 3}, part{9.5, 4.5, 2, 3}, part{8, 0.5, 2, 4.5},
			part{3.5, 9, 3, 1.2}, part{0.5, 8, 3.5, 1.2}, part{11, 5.5, 2.5, 1.2}, part{13, 6.5, 2.5, 1.2})
		return
	}
	s.Outline(single, p, white)
	s.paint(p, white, part{3, 9, 1.3, 1.3}, part{4.3, 10.3, 1.3, 1.3}, part{5.6, 11.6, 1.3, 1.3}, part{11, 3, 1.3, 1.3}, part{12.3, 4.3, 1.3, 1.3})
}

// drawStone draws a boulder, which is round where blocks are square.
func (s surface) drawStone(p game.Point) {
	s.paint(p, render.Mix(stoneColor, black, 0.45), part{2.5, 0.5, 11, 2}, part{0.5, 2, 15, 9})
	s.paint(p, stoneColor, part{0.5, 5, 12.5, 6}, part{2, 11, 12, 2.5}, part{4.5, 13.5, 7, 2}, part{3, 3, 8, 2})
	s.paint(p, render.Mix(stoneColor, white, 0.4), part{4.5, 12.5, 5, 2}, part{2.5, 9.5, 2.5, 3})
	s.paint(p, render.Mix(stoneColor, black, 0.55), part{8, 8, 3, 1.2}, part{7, 6, 1.5, 2.5})
}

func (s surface) drawWater(p game.Point) {
	s.paint(p, waterColor, part{0, 0, 16, 16})
	s.drawRipple(p, 10, render.Mix(waterColor, white, 0.5))
	s.drawRipple(p, 3, render.Mix(waterColor, white, 0.2))
}

func (s surface) drawRipple(p game.Point, height float64, color render.Color) {
	s.paint(p, color, part{0, height, 4, 1.3}, part{4, height + 1.3, 4, 1.3}, part{8, height, 4, 1.3}, part{12, height + 1.3, 4, 1.3})
}

// drawThreat marks a cell that the water takes next, or a free one that the next wave fills.
func (s surface) drawThreat(p game.Point, cell place.Cell) {
	switch {
	case cell.FloodsNext:
		s.paint(p, render.Fade(waterColor, 0.55), part{0, 0, 16, 6})
		s.drawRipple(p, 5, render.Mix(waterColor, white, 0.6))
	case cell.InNextWave && cell.Color == game.Empty:
		s.paint(p, render.Fade(s.c.Theme.Text, 0.45), part{7, 7, 2, 5}, part{4, 7, 8, 1.4}, part{5.4, 5.6, 5.2, 1.4}, part{6.8, 4.2, 2.4, 1.4})
	}
}

// drawCells draws all that lies on a board.
func (s surface) drawCells(g *place.Game, dim float64) {
	threatens := dim == 0 && g.ThreatIn() > 0
	for p := range s.points() {
		cell := g.Cell(p)
		s.drawCell(p, cell, dim)
		if threatens {
			s.drawThreat(p, cell)
		}
	}
}

// drawPiece draws a piece with its gems.
func (s surface) drawPiece(piece place.Piece, at game.Point, dim float64) {
	for p := range piece.Shape.Cells() {
		s.drawCell(at.Add(p), place.Cell{Color: piece.Color, Gem: piece.Gems.Has(p)}, dim)
	}
}

func (s surface) drawShape(shape place.Shape, at game.Point, paint render.Paint) {
	for p := range shape.Cells() {
		s.Block(at.Add(p), paint)
	}
}

func (s surface) drawOutline(shape place.Shape, at game.Point, color render.Color) {
	for p := range shape.Cells() {
		s.Outline(single, at.Add(p), color)
	}
}

// drawWell draws the empty board, and a rim that follows its shape. With no hue the rim is a plain line.
func (s surface) drawWell(g *place.Game, ruled bool, hue render.Color) {
	shaped := false
	for p := range s.points() {
		shaped = shaped || g.Cell(p).Outside
	}
	theme, isLit := &s.c.Theme, hue != render.Color{}
	if !shaped {
		s.Well(ruled)
		if isLit {
			s.Rim(hue)
		}
		return
	}
	if isLit && !theme.Flat {
		s.fillShape(g, 6/s.cell, render.Mix(hue, white, 0.35))
		s.fillShape(g, 4.5/s.cell, render.Mix(hue, black, 0.22))
	} else {
		s.fillShape(g, 2/s.cell, render.Mix(theme.Line, theme.Quiet, 0.5))
	}
	if !ruled {
		s.fillShape(g, 0, theme.Well)
		return
	}
	s.fillShape(g, 0, render.Mix(theme.Well, theme.Line, 0.42))
	for p := range s.points() {
		if !g.Cell(p).Outside {
			s.Tint(p, oneCell, theme.Well)
		}
	}
}

// fillShape fills the board's cells, and a margin round them that is measured in cells.
func (s surface) fillShape(g *place.Game, margin float64, color render.Color) {
	for p := range s.points() {
		if !g.Cell(p).Outside {
			s.Patch(render.Rect{X: float64(p.X) - margin, Y: float64(p.Y) - margin, W: 1 + 2*margin, H: 1 + 2*margin}, color)
		}
	}
}
