package moves

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// Stroke is a key going down, and how long it stays down.
type Stroke struct {
	Button fall.Button
	Held   game.Millis
}

// longestHold is more than any piece takes to cross the well, under any handling.
const longestHold = 30 * game.Second

// Strokes returns the fewest keys that make a placement, in a game with no gravity whose piece has just appeared.
func Strokes(g fall.Game, target Placement) (strokes []Stroke) {
	keys := Shortest(&g, target)
	for _, key := range keys {
		s := Stroke{Button: key.Button}
		start, _ := g.Piece()
		g.Apply(fall.Press(key.Button), nil)
		for ; s.Held < longestHold && !hasArrived(&g, key, start); s.Held++ {
			g.Advance(1, nil)
		}
		g.Apply(fall.Release(key.Button), nil)
		strokes = append(strokes, s)
	}
	return strokes
}

// hasArrived reports whether a key that is down has taken the piece as far as it is meant to.
func hasArrived(g *fall.Game, key Key, start fall.Piece) bool {
	piece, _ := g.Piece()
	board := g.Board()
	switch {
	case key.Button == fall.SoftDrop:
		return start.At.Y-piece.At.Y >= key.Rows
	case !key.Far:
		return true
	case key.Button == fall.Left:
		return !piece.Moved(-1, 0).Fits(&board)
	default:
		return !piece.Moved(1, 0).Fits(&board)
	}
}

// Place makes a placement at once, but for the time that keys are held.
func Place(g *fall.Game, target Placement, out *fall.Events) {
	for _, s := range Strokes(*g, target) {
		g.Apply(fall.Press(s.Button), out)
		g.Advance(s.Held, out)
		g.Apply(fall.Release(s.Button), out)
	}
}

// Shortest returns the fewest keys that make a placement, from hold to the hard drop.
func Shortest(g *fall.Game, target Placement) (keys []Key) {
	rules, grid := g.Rules(), g.Board()
	board := BoardOf(&grid)
	if piece, _ := g.Piece(); piece.Kind != target.Kind {
		keys = append(keys, Key{Button: fall.Hold})
	}
	generator := NewGenerator(rules)
	steps, _ := generator.Keys(&board, generator.Spawn(target.Kind), target)
	return append(append(keys, steps...), Key{Button: fall.HardDrop})
}
