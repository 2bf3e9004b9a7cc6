package place

import "blockfall/game"

// Ways returns up to so many ways to win a level of fixed pieces. It tries every move, so the level has to be small.
// Ways that put the same shapes in the same places, in another order, count as one.
func (g *Game) Ways(most int) [][]Move {
	w := ways{most: most, seen: map[wayKey]bool{}, won: map[int]bool{}}
	w.walk(&g.position, 0)
	return w.found
}

type ways struct {
	most  int
	path  []Move
	seen  map[wayKey]bool
	won   map[int]bool
	found [][]Move
}

// wayKey is what lies on the board, and a sum of the placements that is the same in any order.
type wayKey struct {
	field
	placed int
}

func (w *ways) walk(p *position, placed int) {
	for slot, piece := range p.tray {
		for at := range p.placesFor(slot).all() {
			next, m := *p, Move{slot, at}
			next.play(m)
			if !next.isWon() && next.isOutOfMoves() || len(w.found) == w.most {
				continue
			}
			w.path = append(w.path, m)
			w.visit(&next, placed+new(game.NewRand(uint64(piece.Shape), uint64(at.Y*Size+at.X))).Below(1<<30))
			w.path = w.path[:len(w.path)-1]
		}
	}
}

func (w *ways) visit(p *position, placed int) {
	switch key := (wayKey{p.field, placed}); {
	case p.isWon() && !w.won[placed]:
		w.won[placed] = true
		w.found = append(w.found, append([]Move(nil), w.path...))
	case !p.isWon() && !w.seen[key]:
		w.seen[key] = true
		p.deal()
		w.walk(p, placed)
	}
}
