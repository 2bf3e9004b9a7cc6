package render

import (
	"image"
	"iter"
)

// Canvas records a picture as a list of marks. It needs no window, and
// comparing two lists tells what has to be redrawn.
type Canvas struct {
	Theme Theme

	view  View
	fonts *fonts
	marks []mark
}

// mark is a filled rectangle or, if it has a run, a line of text.
type mark struct {
	bounds image.Rectangle // holds every pixel that it touches
	color  Color
	run    run
	pen    image.Point // the start of the text's baseline
}

// NewCanvas returns an empty canvas with the default theme.
func NewCanvas() (*Canvas, error) {
	f, err := loadFonts()
	if err != nil {
		return nil, err
	}
	return &Canvas{Theme: DefaultTheme(), fonts: f}, nil
}

// Begin starts a new picture, filled with the backdrop.
func (c *Canvas) Begin(v View) {
	c.view, c.marks = v, c.marks[:0]
	c.fill(image.Rectangle{Max: v.size}, c.Theme.Backdrop)
}

// Reduced runs draw with the layout made smaller, against the middle of its top
// edge. Cells stay a whole number of pixels.
func (c *Canvas) Reduced(share float64, draw func()) {
	whole := c.view
	cell := round(whole.scale * CellUnits)
	smaller := max(int(float64(cell)*share), 1)
	c.view.origin.X += (cell - smaller) * Width / CellUnits / 2
	c.view.scale = float64(smaller) / CellUnits
	draw()
	c.view = whole
}

// Fill draws a rectangle.
func (c *Canvas) Fill(r Rect, color Color) { c.fill(c.view.ToPixels(r), color) }

// Outline draws a line of the given thickness along the inside of a rectangle.
func (c *Canvas) Outline(r Rect, thickness float64, color Color) {
	c.outline(c.view.ToPixels(r), c.view.thickness(thickness), color)
}

// Texts yields each line of text in the picture, and the pixels from the start
// to the end of its capitals.
func (c *Canvas) Texts() iter.Seq2[string, image.Rectangle] {
	return func(yield func(string, image.Rectangle) bool) {
		for _, m := range c.marks {
			box := image.Rect(0, -round(m.run.size*capHeight), round(m.run.width), 0).Add(m.pen)
			if m.run.text != "" && !yield(m.run.text, box) {
				return
			}
		}
	}
}

func (c *Canvas) fill(r image.Rectangle, color Color) {
	if !r.Empty() && color.A > 0 {
		c.marks = append(c.marks, mark{bounds: r, color: color})
	}
}

func (c *Canvas) outline(r image.Rectangle, thickness int, color Color) {
	in := r.Inset(thickness)
	c.fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, in.Min.Y), color)
	c.fill(image.Rect(r.Min.X, in.Max.Y, r.Max.X, r.Max.Y), color)
	c.fill(image.Rect(r.Min.X, in.Min.Y, in.Min.X, in.Max.Y), color)
	c.fill(image.Rect(in.Max.X, in.Min.Y, r.Max.X, in.Max.Y), color)
}
