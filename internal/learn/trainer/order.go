package trainer

import (
	"cmp"
	"context"
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
)

// orderFinder builds the first filling of each of a shape's stages, with whichever piece suits it next.
type orderFinder struct {
	generator *moves.Generator
	shape     *tiling.Shape
	// byBags allows only an order that bags can deal, to a player who starts with held.
	byBags bool
	held   game.Kind
	dice   *game.Rand // if it is set, the order is random

	reached  int // the furthest stage
	deadEnds map[moves.Board]bool
}

func (f *orderFinder) find(ctx context.Context) (plan []moves.Placement, found bool) {
	f.deadEnds = map[moves.Board]bool{}
	return f.from(ctx, f.shape.Start, supply{held: f.held})
}

func (f *orderFinder) from(ctx context.Context, filled moves.Board, pieces supply) (plan []moves.Placement, found bool) {
	const mostDeadEnds = 20_000
	at := f.shape.StageAt(filled)
	if at == len(f.shape.Stages) {
		return nil, true
	}
	if f.deadEnds[filled] || len(f.deadEnds) > mostDeadEnds || ctx.Err() != nil {
		return nil, false
	}
	f.reached = max(f.reached, at)
	for _, move := range f.ways(&f.shape.Stages[at], filled, &pieces) {
		rest, dealt := pieces.after(move.Kind)
		if f.byBags && !dealt {
			continue
		}
		plan, found = f.from(ctx, filled.With(tiling.CellsOf(move, filled)), rest)
		if found {
			return slices.Insert(plan, 0, move), true
		}
	}
	f.deadEnds[filled] = true
	return nil, false
}

// ways returns the placements in a stage's first filling, the most promising first.
func (f *orderFinder) ways(stage *tiling.Stage, filled moves.Board, pieces *supply) (ways []moves.Placement) {
	for kind := game.I; kind <= game.L; kind++ {
		ways = waysInto(ways, f.generator, stage, stage.Fillings[0][kind], kind, filled)
	}
	if f.dice != nil {
		return game.Shuffle(ways, f.dice)
	}
	// From the floor up, hardly anything is ever in the way. A bag is used up before the next is begun.
	slices.SortStableFunc(ways, func(a, b moves.Placement) int {
		if f.byBags {
			return cmp.Or(pieces.played[a.Kind]-pieces.played[b.Kind], int(a.Y)-int(b.Y))
		}
		return int(a.Y) - int(b.Y)
	})
	return ways
}

// waysInto adds to a list the placements of a kind that lie in some cells of a stage, and do not spoil its slot.
func waysInto(list []moves.Placement, g *moves.Generator, stage *tiling.Stage, cells moves.Board, kind game.Kind, filled moves.Board) []moves.Placement {
	if filled.Has(cells) {
		return list
	}
	for _, move := range g.Append(nil, new(tiling.Cleared(filled)), g.Spawn(kind)) {
		if cells.Has(tiling.CellsOf(move, filled)) && !stage.Spoils(move, filled) {
			list = append(list, move)
		}
	}
	return list
}

// supply is bags that come in whatever order the player wishes. A piece is held only when it has to be.
type supply struct {
	held   game.Kind
	drawn  []game.Kind
	played [game.L + 1]int
}

// left returns the pieces that the present bag still has.
func (s *supply) left() (pieces []game.Kind) {
	bag := s.drawn[len(s.drawn)-len(s.drawn)%game.PieceKinds:]
	for kind := game.I; kind <= game.L; kind++ {
		if !slices.Contains(bag, kind) {
			pieces = append(pieces, kind)
		}
	}
	return pieces
}

// after returns what playing a kind of piece leaves. It reports false if no order of the bags gives that one now.
func (s supply) after(kind game.Kind) (supply, bool) {
	s.played[kind]++
	switch left := s.left(); {
	case s.held == kind:
		s.held = game.Empty
	case slices.Contains(left, kind):
		s.drawn = append(slices.Clip(s.drawn), kind)
	case s.held == game.Empty && len(left) == 1:
		s.held, s.drawn = left[0], append(slices.Clip(s.drawn), left[0], kind)
	default:
		return s, false
	}
	return s, true
}

// queueFor returns whole bags that deal a plan which a supply allows.
func queueFor(plan []moves.Placement, held game.Kind, dice *game.Rand) []game.Kind {
	pieces := supply{held: held}
	for _, move := range plan {
		pieces, _ = pieces.after(move.Kind)
	}
	if len(pieces.drawn)%game.PieceKinds == 0 {
		return pieces.drawn
	}
	return append(pieces.drawn, game.Shuffle(pieces.left(), dice)...)
}
