package perfectclear

import (
	"math/bits"
	"slices"
	"sync"

	"blockfall/game"
	"blockfall/game/fall"
)

// tile is the cells that one piece can end up filling. Its rows may lie apart, since
// the rows between them can be cleared before it is placed.
type tile struct {
	cells gap
	kind  game.Kind
}

// needs is the cells of a window, with a bit above them for each kind of piece. One test
// of it tells whether a tile has room and is in stock.
type needs uint64

func needsKind(kind game.Kind) needs { return 1 << (windowBits + kind) }

// tileSet lists, for each cell, the tiles that start there.
type tileSet [game.Width * MostRows]struct {
	tiles []tile
	needs []needs
}

// tileSets has a set for each number of rows, made when it is first needed.
var tileSets = func() (sets [MostRows + 1]func() *tileSet) {
	for rows := range sets {
		sets[rows] = sync.OnceValue(func() *tileSet { return tilesWithin(rows) })
	}
	return sets
}()

func tilesWithin(rows int) *tileSet {
	var set tileSet
	for kind := game.I; kind <= game.L; kind++ {
		var seen []game.Shape
		for turn := range fall.Rotation(4) {
			shape := fall.Piece{Kind: kind, Rotation: turn}.Shape().Trimmed()
			if !slices.Contains(seen, shape) {
				seen = append(seen, shape)
				set.addShape(kind, shape, rows)
			}
		}
	}
	return &set
}

// addShape adds a shape in every column, over every choice of rows.
func (set *tileSet) addShape(kind game.Kind, shape game.Shape, rows int) {
	_, size := shape.Bounds()
	for chosen := range uint(1) << rows {
		if bits.OnesCount(chosen) != size.Y {
			continue
		}
		var rowOf []int
		for rest := chosen; rest != 0; rest &= rest - 1 {
			rowOf = append(rowOf, bits.TrailingZeros(rest))
		}
		for x := range game.Width + 1 - size.X {
			t := tile{kind: kind}
			for c := range shape.Cells() {
				t.cells = t.cells.with(cellAt(x+c.X, rowOf[c.Y]))
			}
			start := &set[t.cells.first()]
			start.tiles = append(start.tiles, t)
			start.needs = append(start.needs, needs(t.cells.window(x))|needsKind(kind))
		}
	}
}

// tiler finds out whether pieces can fill a gap at all, whatever their order and however they would get there.
// Most boards fail that, and it costs far less than playing them out.
type tiler struct {
	tiles   *tileSet
	known   memo
	columns *columnCheck // nil until the search has proved long
}

// Sizes of a gap, in cells.
const (
	fewCells  = 8  // up to here, pieces are quicker to try than to look up
	manyCells = 16 // past here, it pays to look at the columns first
)

// longSearch is how many tilings make a column check worth its start.
const longSearch = 4096

func (t *tiler) fills(g gap, s stock) bool {
	if t.columns == nil && t.known.added > longSearch {
		t.columns = newColumnCheck()
	}
	// Tiles are laid from the left. The fuller side has fewer choices, and fails sooner.
	if g.size() > manyCells && g.profile().leansLeft() {
		g, s = g.mirrored(), s.mirrored()
	}
	return t.fillsWith(g, s, s.kinds())
}

func (t *tiler) fillsWith(g gap, s stock, kinds needs) bool {
	size := g.size()
	if size <= fewCells {
		return size == 0 || t.tries(g, s, kinds)
	}
	if size > manyCells && t.columns != nil && !t.columns.addsUp(g.profile(), s) {
		return false
	}
	fills, known := t.known.get(g, uint64(s))
	if !known {
		fills = t.tries(g, s, kinds)
		t.known.add(g, uint64(s), fills)
	}
	return fills
}

// tries puts each tile that has room on the first cell.
func (t *tiler) tries(g gap, s stock, kinds needs) bool {
	first := g.first()
	start := &t.tiles[first]
	lacking := ^(needs(g.window(first/MostRows)) | kinds)
	for i, n := range start.needs {
		if n&lacking != 0 {
			continue
		}
		next := &start.tiles[i]
		left := kinds
		if s.count(next.kind) == 1 {
			left &^= needsKind(next.kind)
		}
		if t.fillsWith(g.without(next.cells), s-stockOf(next.kind), left) {
			return true
		}
	}
	return false
}
