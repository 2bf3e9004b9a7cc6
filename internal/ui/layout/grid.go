package layout

import "blockfall/render"

// Places hands out equal areas, one after another, in rows.
type Places struct {
	first   render.Rect
	gap     float64
	columns int
	next    int
}

// Column places areas one under another, from the first one.
func Column(first render.Rect, gap float64) Places { return Places{first: first, gap: gap, columns: 1} }

// Row shares an area between so many, side by side.
func Row(area render.Rect, gap float64, count int) Places { return Grid(area, gap, count, count) }

// Grid shares an area between so many, in so many columns.
func Grid(area render.Rect, gap float64, columns, count int) Places {
	columns = max(columns, 1)
	area.W = (area.W+gap)/float64(columns) - gap
	area.H = (area.H+gap)/float64(max(Rows(count, columns), 1)) - gap
	return Places{first: area, gap: gap, columns: columns}
}

// Rows returns how many rows so many things take, in so many columns.
func Rows(count, columns int) int { return (count + columns - 1) / columns }

// Span returns the length of so many things of a size, with gaps between them.
func Span(count int, size, gap float64) float64 { return max(float64(count)*(size+gap)-gap, 0) }

// Next returns the next area.
func (p *Places) Next() render.Rect {
	p.next++
	return p.At(p.next - 1)
}

// At returns an area by its number, from 0.
func (p Places) At(i int) render.Rect {
	r := p.first
	r.X += (r.W + p.gap) * float64(i%p.columns)
	r.Y += (r.H + p.gap) * float64(i/p.columns)
	return r
}
