package trainer

import (
	"cmp"
	"math/bits"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
)

// step is what a fumen's page adds to the steps before it. Its cells stand as if no row were ever cleared.
type step struct {
	parent  *step // nil for the empty board
	page    int
	pieces  tiling.Filling
	all     tiling.Filling // with those of the steps before it
	built   moves.Board
	goesOn  bool // another step follows it
	implied bool // it is a T-spin at the end that no page draws
}

func (s *step) then(pieces tiling.Filling, page int) *step {
	all := s.all.With(pieces)
	return &step{parent: s, page: page, pieces: pieces, all: all, built: all.Cells()}
}

// isPerfect reports whether it ends in a perfect clear. No opener goes on from there.
func (s *step) isPerfect() bool { return s.parent != nil && tiling.Cleared(s.built) == moves.Board{} }

// path returns the steps that lead to it, and itself.
func (s *step) path() []*step {
	if s.parent == nil {
		return nil
	}
	return append(s.parent.path(), s)
}

// gain returns the whole pieces that a picture adds, if it shows all that is built, in grey or in its own colours.
// The picture may still have the rows that the latest steps filled.
func (s *step) gain(picture *game.Grid) (pieces tiling.Filling, fits bool) {
	const mostRows = 30
	coloured, grey := tiling.FillingOf(picture)
	for earlier := s; earlier != nil; earlier = earlier.parent {
		gone := earlier.built.FullRows()
		built := s.built.WithoutRows(gone)
		fits = built.Has(grey) && coloured.Cells().With(grey).Has(built) && picture.Top()+bits.OnesCount32(gone) <= mostRows
		for kind := game.I; kind <= game.L && fits; kind++ {
			fresh := coloured[kind].Without(built)
			fits = s.all[kind].WithoutRows(gone).Has(coloured[kind].Without(fresh)) && fresh.Cells()%tiling.PieceCells == 0
			pieces[kind] = fresh.WithEmptyRows(gone)
		}
		if fits {
			return pieces, !s.isPerfect() || pieces == tiling.Filling{}
		}
	}
	return pieces, false
}

// spin is a T-spin that clears rows.
type spin struct {
	slot  moves.Board
	lines int
}

// spinsOn returns those that some filled cells allow, the largest first.
func spinsOn(g *moves.Generator, filled moves.Board) (spins []spin) {
	for _, move := range g.Append(nil, new(tiling.Cleared(filled)), g.Spawn(game.T)) {
		slot := tiling.CellsOf(move, filled)
		lines := bits.OnesCount32(filled.With(slot).FullRows() &^ filled.FullRows())
		if move.Spin == fall.FullSpin && lines > 0 {
			spins = append(spins, spin{slot, lines})
		}
	}
	slices.SortStableFunc(spins, func(a, b spin) int { return b.lines - a.lines })
	return spins
}

// mostUndrawn is how many T-spins in a row a fumen may leave to the reader, as a DT cannon's two.
const mostUndrawn = 2

// tree is the steps of a fumen. A page goes on from an earlier one, or is another way to go on from where one did.
type tree struct {
	generator *moves.Generator
	steps     []*step
	at        *step // that the latest picture shows
}

func newTree() *tree {
	empty := &step{}
	return &tree{generator: moves.NewGenerator(Rules()), steps: []*step{empty}, at: empty}
}

// take adds a picture to the step that it goes on from: the latest if it can, or else the furthest. It reports false if there is none.
func (t *tree) take(picture *game.Grid, page int) bool {
	furthest := slices.Clone(t.steps)
	slices.Reverse(furthest)
	slices.SortStableFunc(furthest, func(a, b *step) int { return cmp.Compare(b.built.Cells(), a.built.Cells()) })
	for _, from := range slices.Insert(furthest, 0, t.at) {
		if last := t.reach(from, picture, page, mostUndrawn); last != nil {
			t.at = last
			for s := last; s != from; s = s.parent {
				s.parent.goesOn = true
				t.steps = append(t.steps, s)
			}
			return true
		}
	}
	return false
}

// reach returns the step that a picture shows, after at most so many T-spins that are not drawn, or nil.
func (t *tree) reach(from *step, picture *game.Grid, page, undrawn int) *step {
	switch pieces, fits := from.gain(picture); {
	case fits && pieces == tiling.Filling{}:
		return from
	case fits:
		return t.withSpinFirst(from, pieces, page)
	case undrawn == 0:
		return nil
	}
	for _, s := range spinsOn(t.generator, from.built) {
		if last := t.reach(from.then(tiling.Filling{game.T: s.slot}, from.page), picture, page, undrawn-1); last != nil {
			return last
		}
	}
	return nil
}

// withSpinFirst returns the step of some pieces. A T among them that could spin in already does so
// first, unless the others make that spin a larger one.
func (t *tree) withSpinFirst(from *step, pieces tiling.Filling, page int) *step {
	last := spinOf(t.generator, from.built, &pieces)
	for _, s := range spinsOn(t.generator, from.built) {
		if pieces[game.T].Has(s.slot) && pieces.Cells() != s.slot && (s.slot != last.slot || s.lines == last.lines) {
			pieces[game.T] = pieces[game.T].Without(s.slot)
			return from.then(tiling.Filling{game.T: s.slot}, page).then(pieces, page)
		}
	}
	return from.then(pieces, page)
}

// ends returns the last step of each route, with the T-spins that its board is ready for.
func (t *tree) ends() (ends []*step) {
	for _, s := range t.steps[1:] {
		if !s.goesOn {
			ends = append(ends, t.spunIn(s))
		}
	}
	return ends
}

// spunIn adds the T-spins that a step is ready for. A single may be chance, so it counts only if the bag's T is still to come.
func (t *tree) spunIn(s *step) *step {
	for range mostUndrawn {
		spins := spinsOn(t.generator, s.built)
		lacksT := slices.ContainsFunc(s.all[:], func(cells moves.Board) bool { return cells.Cells() > s.all[game.T].Cells() })
		if len(spins) == 0 || spins[0].lines == 1 && !lacksT {
			break
		}
		s = s.then(tiling.Filling{game.T: spins[0].slot}, s.page)
		s.implied = true
	}
	return s
}
