package solver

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

// tileSet lists, for each cell, the tiles that start there.
type tileSet [game.Width * MostRows][]tile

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
			set[t.cells.first()] = append(set[t.cells.first()], t)
		}
	}
}

// stock is how many of each piece there are, four bits for each.
type stock uint32

const mostInStock = 15

func (s stock) count(kind game.Kind) int { return int(s >> (4 * kind) & mostInStock) }

func one(kind game.Kind) stock { return 1 << (4 * kind) }

// tiling is a gap and the pieces that there are to fill it.
type tiling struct {
	gap
	stock
}

// tiler finds out whether pieces can fill a gap at all, whatever their order and however they would get there.
// Most boards fail that, and it costs far less than playing them out.
type tiler struct {
	tiles *tileSet
	known map[tiling]bool
}

func (t *tiler) fills(g gap, s stock) bool {
	if g == (gap{}) {
		return true
	}
	// The last pieces are quicker to try than to look up.
	const fewCells = 8
	remember := g.size() > fewCells
	if remember {
		if fills, known := t.known[tiling{g, s}]; known {
			return fills
		}
	}
	fills := false
	for _, next := range t.tiles[g.first()] {
		if g.has(next.cells) && s.count(next.kind) > 0 && t.fills(g.without(next.cells), s-one(next.kind)) {
			fills = true
			break
		}
	}
	if remember {
		t.known[tiling{g, s}] = fills
	}
	return fills
}
