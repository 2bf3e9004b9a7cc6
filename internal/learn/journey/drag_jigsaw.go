package journey

import (
	"bytes"
	"cmp"
	"slices"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/record/challenge"
)

const jigsawWidth, jigsawRows, jigsawPieces = 8, 6, 2 * place.Slots

var jigsawShapes = []place.Family{"three", "four", "square", "slab", "corner", "bend", "t", "l", "l", "s"}

// dealJigsaw cuts pieces out of full rows, so that putting them back empties the board. The stars are for the best
// order. It returns nil if a row stays whole, or the order makes no difference.
func dealJigsaw(dice *game.Rand) *challenge.Drag {
	wall := blank(jigsawWidth, jigsawRows)
	for i, color := range dice.Bag(nil)[:jigsawRows] {
		wall[i] = bytes.Repeat([]byte(color.String()), jigsawWidth)
	}
	l := place.Level{Goal: place.Goal{place.Empty: 1}}
	var moves []place.Move
	for tries := 0; len(moves) < jigsawPieces && tries < 400; tries++ {
		shapes := jigsawShapes[dice.Below(len(jigsawShapes))].Shapes()
		shape := shapes[dice.Below(len(shapes))]
		at := game.Point{X: dice.Below(jigsawWidth - shape.Size().X + 1), Y: dice.Below(jigsawRows - shape.Size().Y + 1)}
		if wall.cut(shape, at, len(moves) == 0) {
			l.Pieces, moves = append(l.Pieces, place.Piece{Shape: shape}), append(moves, place.Move{Slot: len(moves) % place.Slots, At: at})
		}
	}
	// The free row on top keeps every column from clearing.
	l.Board = slices.Concat(blank(jigsawWidth, 1), wall).rows()
	if len(moves) < jigsawPieces || l.Check() != nil {
		return nil
	}
	orders := everyOrder(l.Start(), nil, moves)
	best, worst := slices.MaxFunc(orders, jigsawOrder.compare), slices.MinFunc(orders, jigsawOrder.compare)
	if best.atOnce == worst.atOnce || best.streak < 3 {
		return nil
	}
	l.Stars = [2]place.Goal{{place.AtOnce: best.atOnce}, {place.Streak: best.streak}}
	return &challenge.Drag{Level: l, Answer: best.moves}
}

// cut empties a shape's cells if they are all filled and, unless it is the first, it lies along an earlier cut.
func (s sketch) cut(shape place.Shape, at game.Point, isFirst bool) bool {
	isFree := func(p game.Point) bool {
		return min(p.X, p.Y) >= 0 && p.X < len(s[0]) && p.Y < len(s) && s[len(s)-1-p.Y][p.X] == '.'
	}
	shared := 0
	for cell := range shape.Cells() {
		if isFree(at.Add(cell)) {
			return false
		}
		for _, side := range [...]game.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			if isFree(at.Add(cell).Add(side)) {
				shared++
			}
		}
	}
	if shared < 2 && !isFirst {
		return false
	}
	for cell := range shape.Cells() {
		s[len(s)-1-at.Y-cell.Y][at.X+cell.X] = '.'
	}
	return true
}

// jigsawOrder is a way to put the pieces back, and what it earns.
type jigsawOrder struct {
	moves          []place.Move
	atOnce, streak int
}

func (a jigsawOrder) compare(b jigsawOrder) int { return cmp.Or(a.atOnce-b.atOnce, a.streak-b.streak) }

// everyOrder plays the moves that are left in every order that their sets allow.
func everyOrder(g place.Game, made, left []place.Move) (all []jigsawOrder) {
	if len(left) == 0 {
		return []jigsawOrder{{made, g.Got(place.AtOnce), g.Got(place.Streak)}}
	}
	for i, m := range left[:place.Slots-len(made)%place.Slots] {
		next := g
		next.Play(m)
		all = append(all, everyOrder(next, append(slices.Clip(made), m), slices.Concat(left[:i], left[i+1:]))...)
	}
	return all
}
