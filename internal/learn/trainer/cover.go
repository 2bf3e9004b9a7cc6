package trainer

import (
	"context"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
	"blockfall/internal/ai/perfectclear"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/base/must"
)

// FirstBags is in how many orders a bag can come.
const FirstBags = 5040

// Cover says of each first bag whether it builds something.
type Cover [FirstBags]bool

// With returns the bags of either.
func (c Cover) With(other *Cover) Cover {
	for i, builds := range other {
		c[i] = c[i] || builds
	}
	return c
}

// Count returns how many bags it has.
func (c *Cover) Count() (bags int) {
	for _, builds := range c {
		if builds {
			bags++
		}
	}
	return bags
}

// CoverOf returns the bags that build an opener's first stage by a listed filling, on either side. It is too slow for a frame.
func CoverOf(ctx context.Context, o *opener.Opener) *Cover {
	cover, generator := &Cover{}, moves.NewGenerator(rulesFor(o))
	bags := must.Get(perfectclear.ParsePattern("*!"))
	done := map[tiling.Filling]bool{}
	for _, shape := range o.Shapes {
		if shape.Stages == nil {
			continue
		}
		for _, filling := range shape.Stages[0].Fillings {
			if done[filling] || ctx.Err() != nil {
				continue
			}
			done[filling] = true
			b := buildings{generator: generator, stage: &shape.Stages[0], filling: &filling, known: map[moves.Board]*partBuilt{}}
			start, i := b.at(shape.Start), 0
			for bag := range bags.Queues() {
				cover[i] = cover[i] || start.finishes(moves.Hand{Queue: bag, Held: o.Held})
				i++
			}
		}
	}
	return cover
}

// buildings is every order in which a filling can be built. With that, a bag takes no search for placements.
type buildings struct {
	generator *moves.Generator
	stage     *tiling.Stage
	filling   *tiling.Filling
	known     map[moves.Board]*partBuilt
}

// partBuilt is some of a filling, and what each kind of piece makes of it.
type partBuilt struct {
	whole bool
	next  [game.L + 1][]*partBuilt
}

func (b *buildings) at(filled moves.Board) *partBuilt {
	// A bag has few parts. Only a file that was edited has more.
	const mostParts = 4096
	if p := b.known[filled]; p != nil {
		return p
	}
	p := &partBuilt{whole: filled.Has(b.stage.Cells)}
	b.known[filled] = p
	for kind := game.I; kind <= game.L && len(b.known) < mostParts; kind++ {
		for _, move := range waysInto(nil, b.generator, b.stage, b.filling[kind], kind, filled) {
			p.next[kind] = append(p.next[kind], b.at(filled.With(tiling.CellsOf(move, filled))))
		}
	}
	return p
}

func (p *partBuilt) finishes(hand moves.Hand) bool {
	if p.whole {
		return true
	}
	for kind, rest := range hand.Choices() {
		for _, next := range p.next[kind] {
			if next.finishes(rest) {
				return true
			}
		}
	}
	return false
}
