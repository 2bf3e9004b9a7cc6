package layout

import (
	"image"
	"math"

	"blockfall/render"
)

// Page is the whole window in layout units. Every screen fits the smallest pages,
// which are 800×600, 720×720 and, if it is tall, 450×800.
type Page struct {
	render.Rect
	Tall bool // its parts are stacked
	View render.View

	scale float64
}

// PageFor returns the page of a window of so many device pixels. Large text is a page of fewer, larger units.
func PageFor(window image.Point, largeText bool) Page {
	width, height := float64(max(window.X, 1)), float64(max(window.Y, 1))
	scaleFor := func(w, h float64) float64 { return min(width/w, height/h) }
	p := Page{Tall: width < 0.9*height}
	usual, most := scaleFor(960, 720), max(scaleFor(800, 600), scaleFor(720, 720))
	if p.Tall {
		usual, most = scaleFor(540, 960), scaleFor(450, 800)
	}
	// A small window keeps its text at full size for as long as it can.
	p.scale = Clamp(1, usual, most)
	if largeText {
		p.scale = most
	}
	p.Rect = render.Rect{W: width / p.scale, H: height / p.scale}
	p.View = render.NewView(window, p.scale)
	return p
}

// Cell returns the largest size up to a limit that is a whole number of pixels, as a board's cells must be.
func (p Page) Cell(most float64) float64 { return max(math.Floor(most*p.scale+1e-9), 1) / p.scale }

// Narrow reports whether a row of hints or buttons takes two lines.
func (p Page) Narrow() bool { return p.W < 940 }

// Low reports whether the page has little height to spare.
func (p Page) Low() bool { return p.H < 680 || p.Tall && p.H < 900 }

// HintHeight is the height of a row of hints.
const HintHeight = 27

// Hints returns the strip along the bottom.
func (p Page) Hints() render.Rect {
	if p.Narrow() {
		return Bottom(p.Rect, 2*HintHeight+Hair)
	}
	return p.HintRow()
}

// HintRow returns the strip along the bottom for hints that fit one row.
func (p Page) HintRow() render.Rect { return Bottom(p.Rect, HintHeight+Tight) }

// Header returns the strip along the top.
func (p Page) Header() render.Rect {
	if p.Low() {
		return Top(p.Rect, 54)
	}
	return Top(p.Rect, 66)
}

// Within returns the part of a strip across the page that has content. On a very wide page, lines would be too long to read.
func (p Page) Within(strip render.Rect) render.Rect {
	const widest = 1500
	margin := Clamp((p.W-800)/15, Gap, 2*Pad)
	return Around(strip, min(p.W-2*margin, widest), strip.H)
}

// Body returns the room above the hints, on a page with no header.
func (p Page) Body() Room { return p.from(0) }

// UnderHeader returns the room between the header and the hints.
func (p Page) UnderHeader() Room { return p.from(p.Header().Bottom()) }

func (p Page) from(top float64) Room {
	gap := float64(Pad)
	if p.Low() || p.Narrow() {
		gap = Gap
	}
	return In(Inset(p.Within(render.Rect{Y: top, W: p.W, H: p.Hints().Y - top}), 0, gap), gap)
}

// Stage returns the room for a game: all but a thin margin and a row of hints.
func (p Page) Stage() Room {
	return In(render.Rect{X: Tight, Y: Tight, W: p.W - 2*Tight, H: p.HintRow().Y - Tight}, Tight)
}

// WholeStage is Stage for a game that has no hints in play. On a tall page it takes their row too.
func (p Page) WholeStage() Room {
	if p.Tall {
		return In(Inset(p.Rect, Tight, Tight), Tight)
	}
	return p.Stage()
}

// Corner returns the place of the button that pauses a game.
func (p Page) Corner() render.Rect {
	return Right(Top(Inset(p.Rect, Gap, Gap), 36), 44)
}

// BackButton returns the place of the way out, at the end of the header.
func (p Page) BackButton() render.Rect {
	row := p.Within(p.Header())
	return Right(Around(row, row.W, 38), 104)
}
