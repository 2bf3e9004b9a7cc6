package render

import "image"

// Page is a Presenter that paints in memory, for a computer with no graphics card.
type Page struct {
	painted painted
	printer printer
}

// Present brings the page up to date, and returns the areas that changed. They last until the next call.
func (p *Page) Present(c *Canvas) []image.Rectangle {
	if bounds := (image.Rectangle{Max: c.view.size}); p.printer.page == nil || p.printer.page.Rect != bounds {
		p.printer = printer{page: image.NewRGBA(bounds), fonts: c.fonts}
		p.painted.marks = p.painted.marks[:0]
	}
	return p.painted.update(c, p.printer.paint)
}

// Image returns the page's pixels.
func (p *Page) Image() *image.RGBA { return p.printer.page }
