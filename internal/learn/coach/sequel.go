package coach

import (
	"math/bits"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
)

const (
	// payOffWithin is how many pieces a set-up may take to be spun into.
	payOffWithin = 9
	// perfectWithin is how many pieces a perfect clear of four rows takes. Players
	// start on one by its odds, before all of those are in view.
	perfectWithin = 10
	// longCombo is how many clears in a row make a plan, and not just luck.
	longCombo = 4
	// wideCombo is how many make a four-wide.
	wideCombo = 6
)

// sequel is what the player went on to do after a placement. It shows what they were after.
type sequel struct {
	line    []moves.Placement // the next placements, as far as their pieces were in view
	opener  opener.Name
	combo   int  // clears in the run that the placement is in
	ends    bool // it is the last of them
	perfect bool // a perfect clear came soon
	spun    bool // a piece soon spun to a clear right beside it
	placedT bool // a T soon went right beside it, with a spin or without

	// Of the placement and the bag of pieces that follows.
	goesOn    bool // there is a next piece
	attack    int
	hardClear bool // one of them made a four, or a spin that cleared
	// openedBy is how many pieces it took until the hole under it in each column was open or gone, or 0 if that was not seen.
	openedBy [game.Width]int
}

func (s *sequel) opensWithin(column, pieces int) bool {
	return s.openedBy[column] > 0 && s.openedBy[column] <= pieces
}

// sequels returns one for each move.
func (h history) sequels() []sequel {
	all := make([]sequel, len(h))
	played := make([]opener.Move, len(h))
	for i := range h {
		m := &h[i]
		played[i] = opener.Move{Stack: lowered(m.Board, m.garbageFloor()), Cells: lowered(m.Played.Footprint(), m.garbageFloor()), Clears: h[i].earned.Rows != 0}
		all[i] = sequel{line: h.lineAfter(i), perfect: h.clearsAllSoon(i), openedBy: h.openings(i)}
		h.noteNeighbours(i, &all[i])
		h.noteAttack(i, &all[i])
	}
	for i, name := range opener.Find(played) {
		all[i].opener = name
	}
	h.noteCombos(all)
	return all
}

// lineAfter returns the next placements as they would be with no garbage risen.
func (h history) lineAfter(i int) (line []moves.Placement) {
	scene, raised := h[i].after(h[i].Played), 0
	for next := i + 1; len(scene.Queue) > 0; next++ {
		risen, ok := h.follows(next)
		if !ok {
			break
		}
		raised += risen
		p := h[next].Played
		p.Y -= int8(raised)
		inView := p.Kind == scene.Queue[0] || scene.Rules.Hold && p.Kind == scene.fromHold()
		if !inView || p.Y < 0 {
			break
		}
		line = append(line, p)
		scene = scene.after(p)
	}
	return line
}

func (h history) clearsAllSoon(i int) bool {
	for next := i; next < i+perfectWithin; next++ {
		if h[next].earned.Perfect {
			return true
		}
		if _, ok := h.follows(next + 1); !ok {
			break
		}
	}
	return false
}

// noteNeighbours looks for a spin, or a T, that a placement's cells were there for.
func (h history) noteNeighbours(i int, s *sequel) {
	for next, cells := range h.track(i, h[i].Played.Footprint()) {
		if played := h[next].Played; touches(&cells, played) {
			s.spun = s.spun || h[next].earned.Spin != fall.NoSpin && h[next].earned.Rows != 0
			s.placedT = s.placedT || played.Kind == game.T
		}
	}
}

func (h history) noteAttack(i int, s *sequel) {
	_, s.goesOn = h.follows(i + 1)
	for next := i; next <= i+game.PieceKinds && next < len(h); next++ {
		s.attack += h[next].earned.Attack
		s.hardClear = s.hardClear || h[next].earned.IsHard()
	}
}

// openings follows the highest empty cell under each of a placement's columns, until nothing covers it.
func (h history) openings(i int) (pieces [game.Width]int) {
	var under moves.Board
	for x, column := range h[i].Played.Footprint() {
		if empty := ^h[i].Board[x] & (column&-column - 1); column != 0 && empty != 0 {
			under[x] = 1 << (bits.Len32(empty) - 1)
		}
	}
	for next, cells := range h.track(i, under) {
		for x := range cells {
			if pieces[x] == 0 && cells[x]&h[next].Board.Holes(x) == 0 {
				// The placement itself may have cleared its cover.
				pieces[x] = max(next-i-1, 1)
			}
		}
	}
	return pieces
}

// touches reports whether any cell is next to a placement, corners too, or in the roof two rows over it.
func touches(cells *moves.Board, p moves.Placement) bool {
	for x, column := range p.Footprint() {
		near := column | column>>1 | column<<1 | column<<2
		if slices.ContainsFunc(cells[max(x-1, 0):min(x+2, game.Width)], func(c uint32) bool { return c&near != 0 }) {
			return true
		}
	}
	return false
}

// noteCombos gives each clear the length of its run, and names a long run in a wide well.
func (h history) noteCombos(all []sequel) {
	for last := len(all) - 1; last >= 0; last-- {
		if h[last].earned.Rows == 0 {
			continue
		}
		length := min(h[last].earned.Combo, last) + 1
		first := last - length + 1
		_, wide := moves.WideWell(&h[first].Board, wellWidth)
		all[last].ends = true
		for i := first; i <= last; i++ {
			all[i].combo = length
			if wide && length >= wideCombo {
				all[i].opener = opener.FourWide
			}
		}
		last = first
	}
}

// bearsOut reports whether the game went on to show the harm that a reason names.
func (s *sequel) bearsOut(r Reason) bool {
	switch r.Slip {
	case PilesOnHole:
		return s.goesOn && !s.opensWithin(r.Column, game.PieceKinds)
	case MissesSetup, MissesAttack:
		return s.goesOn && !s.hardClear
	default:
		return false
	}
}
