package solo

import (
	"math"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// brush paints cells with the mouse.
type brush struct {
	kind game.Kind // chosen from the palette

	down    bool
	ink     game.Kind // of the stroke: the chosen kind, or Empty
	x, y    float64   // where the stroke has got to
	changed bool
}

// cellAt returns the well's cell under a point, if there is one.
func cellAt(g *fall.Game, well render.Rect, x, y float64) (game.Point, bool) {
	size := render.WellCell(g, well)
	p := game.Point{X: int(math.Floor((x-well.MidX())/size + game.Width/2)), Y: int(math.Floor((well.Bottom() - y) / size))}
	return p, min(p.X, p.Y) >= 0 && p.X < game.Width && p.Y < fall.VisibleRows
}

// update returns the frame's paint, and whether that ends a stroke which
// changed something.
func (b *brush) update(in *input.Frame, g *fall.Game, well render.Rect) (paint []fall.Command, done bool) {
	p := in.Pointer
	if !b.down && !p.Pressed {
		return nil, false
	}
	board := g.Board()
	if cell, onBoard := cellAt(g, well, p.X, p.Y); p.Pressed && onBoard {
		*b = brush{kind: b.kind, down: true, ink: b.kind, x: p.X, y: p.Y}
		if board.At(cell) == b.kind {
			b.ink = game.Empty
		}
	}
	// A quick stroke skips cells between two frames, so follow its line.
	steps := int(math.Hypot(p.X-b.x, p.Y-b.y)/8) + 1
	for i := 0; b.down && i <= steps; i++ {
		share := float64(i) / float64(steps)
		cell, onBoard := cellAt(g, well, b.x+(p.X-b.x)*share, b.y+(p.Y-b.y)*share)
		if onBoard && board.At(cell) != b.ink {
			board.Set(cell, b.ink)
			paint = append(paint, fall.Paint(cell, b.ink))
			b.changed = true
		}
	}
	done = b.down && !p.Held && b.changed
	b.x, b.y = p.X, p.Y
	b.down = b.down && p.Held
	return paint, done
}

func (b *brush) draw(c *render.Canvas, at *workbench, w *words.Words) {
	for kind := game.I; kind <= game.Garbage; kind++ {
		r := at.swatch(kind)
		l := c.Lattice(r.MidX(), r.MidY(), r.W, game.Point{X: 1, Y: 1})
		l.Block(game.Point{}, c.Theme.Paint(kind))
		if kind == b.kind {
			c.Outline(layout.Grown(r, 3), 2, c.Theme.Text)
		}
	}
	if at.help.H > 0 {
		widget.Beside(c, w.Practice.PaintHelp, at.help, widget.Quiet(c, widget.TinySize))
	}
}
