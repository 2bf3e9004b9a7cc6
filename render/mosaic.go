package render

import "image"

// Mosaic is a small picture that is shown enlarged, each of its pixels as a square block.
type Mosaic struct {
	canvas *Canvas
	clip   image.Rectangle
	origin image.Point
	block  int
}

// Pixels returns the size of an area in the window's pixels.
func (c *Canvas) Pixels(area Rect) image.Point { return c.view.ToPixels(area).Size() }

// Mosaic shows an opaque picture with blocks of so many pixels. It stands on the middle of the area's
// lower edge, and what reaches past the area is cut off. Pictures are told apart by their address,
// so one that has been shown must not change.
func (c *Canvas) Mosaic(area Rect, picture *image.RGBA, block int) Mosaic {
	room := c.view.ToPixels(area)
	size := picture.Rect.Size().Mul(block)
	origin := image.Pt(room.Min.X+(room.Dx()-size.X)/2, room.Max.Y-size.Y)
	clip := room.Intersect(image.Rectangle{Min: origin, Max: origin.Add(size)})
	if !clip.Empty() {
		c.marks = append(c.marks, mark{bounds: clip, color: Hex(0), picture: picture, pen: origin, block: block})
	}
	return Mosaic{canvas: c, clip: clip, origin: origin, block: block}
}

// Fill draws a rectangle of blocks over the picture, counted from its top left corner.
func (m Mosaic) Fill(blocks image.Rectangle, color Color) {
	r := image.Rectangle{Min: blocks.Min.Mul(m.block), Max: blocks.Max.Mul(m.block)}
	m.canvas.fill(r.Add(m.origin).Intersect(m.clip), color)
}

// colorAt returns the colour that a rectangle or a mosaic gives to a pixel within it.
func (m *mark) colorAt(p image.Point) Color {
	if m.picture == nil {
		return m.color
	}
	at := p.Sub(m.pen).Div(m.block).Add(m.picture.Rect.Min)
	return m.picture.RGBAAt(at.X, at.Y)
}
