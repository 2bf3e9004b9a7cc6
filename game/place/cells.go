package place

import (
	"iter"
	"math/bits"

	"blockfall/game"
)

// cells is a set of the board's cells in 128 bits: (x, y) is bit y·stride+x.
// A spare column keeps a shifted row from running into the next.
type cells struct{ low, high uint64 }

const stride = Size + 1

var (
	firstRow    = cells{low: 1<<Size - 1}
	firstColumn = repeatedUp(cells{low: 1})
	wholeBoard  = repeatedUp(firstRow)
)

func repeatedUp(row cells) (c cells) {
	for y := range Size {
		c = c.or(row.movedTo(game.Point{Y: y}))
	}
	return c
}

func cellsOf(s Shape) cells { return cells{low: uint64(s)} }

func cellAt(p game.Point) cells { return cells{low: 1}.movedTo(p) }

// box returns the cells of a rectangle in the lower left corner.
func box(size game.Point) cells {
	return lineCells(1<<size.Y-1, 0).and(lineCells(0, 1<<size.X-1))
}

func (c cells) or(d cells) cells     { return cells{c.low | d.low, c.high | d.high} }
func (c cells) and(d cells) cells    { return cells{c.low & d.low, c.high & d.high} }
func (c cells) andNot(d cells) cells { return cells{c.low &^ d.low, c.high &^ d.high} }
func (c cells) empty() bool          { return c == cells{} }
func (c cells) count() int           { return bits.OnesCount64(c.low) + bits.OnesCount64(c.high) }

// movedTo moves the set so that what was at the origin is at p.
func (c cells) movedTo(p game.Point) cells {
	n := uint(p.Y*stride + p.X)
	if n >= 64 {
		return cells{0, c.low << (n - 64)}
	}
	return cells{c.low << n, c.high<<n | c.low>>(64-n)}
}

// down and up shift the set by fewer than 64 bits.
func (c cells) down(n uint) cells { return cells{c.low>>n | c.high<<(64-n), c.high >> n} }
func (c cells) up(n uint) cells   { return cells{c.low << n, c.high<<n | c.low>>(64-n)} }

func (c cells) has(p game.Point) bool {
	return min(p.X, p.Y) >= 0 && max(p.X, p.Y) < Size && !c.and(cellAt(p)).empty()
}

func (c cells) all() iter.Seq[game.Point] {
	return func(yield func(game.Point) bool) {
		for half, rest := range [...]uint64{c.low, c.high} {
			for ; rest != 0; rest &= rest - 1 {
				bit := 64*half + bits.TrailingZeros64(rest)
				if !yield(game.Point{X: bit % stride, Y: bit / stride}) {
					return
				}
			}
		}
	}
}

// places returns every point at which a shape fits, all tested at once.
func (c cells) places(s Shape) cells {
	free := wholeBoard.andNot(c)
	places := wholeBoard
	for rest := uint64(s); rest != 0; rest &= rest - 1 {
		places = places.and(free.down(uint(bits.TrailingZeros64(rest))))
	}
	return places
}

// lines is some rows and some columns.
type lines struct{ rows, columns game.Lines }

// fullLines finds the full rows and columns, by folding the set onto its first column and its first row.
func (c cells) fullLines() (full lines) {
	across, up := c, c
	// Runs of 2, 4, 8 and then 10 cells.
	for _, reach := range [...]uint{1, 2, 4, 2} {
		across = across.and(across.down(reach))
		up = up.and(up.down(reach * stride))
	}
	for p := range across.all() {
		full.rows |= 1 << p.Y
	}
	full.columns = game.Lines(up.low)
	return full
}

func lineCells(rows, columns game.Lines) (c cells) {
	for n := 0; (rows|columns)>>n != 0; n++ {
		if rows.Has(n) {
			c = c.or(firstRow.movedTo(game.Point{Y: n}))
		}
		if columns.Has(n) {
			c = c.or(firstColumn.movedTo(game.Point{X: n}))
		}
	}
	return c
}
