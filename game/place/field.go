package place

import "blockfall/game"

// field is what lies on a board, without its colours.
type field struct {
	taken cells // where no piece can go, which includes all that is off the board
	fixed cells // of those, what never clears: stones, water and what is off the board

	ice, cracked  cells // whole ice, and ice that one clear has hit
	gems, picture cells
	// idle is the lines that stand full, having only what is fixed or ice. A line clears when it becomes full.
	idle lines
}

// fieldOn returns an empty board of some cells.
func fieldOn(floor cells) field {
	outside := wholeBoard.andNot(floor)
	return field{taken: outside, fixed: outside, idle: outside.fullLines()}
}

// completed returns the lines that some more cells would fill.
func (f *field) completed(more cells) lines {
	full := f.taken.or(more).fullLines()
	return lines{full.rows &^ f.idle.rows, full.columns &^ f.idle.columns}
}

// clear empties some lines, and returns the cells that go. Whole ice only cracks, unless a row and a column both hit it.
func (f *field) clear(l lines) (gone cells) {
	across, up := lineCells(l.rows, 0), lineCells(0, l.columns)
	hit := across.or(up).and(f.taken).andNot(f.fixed)
	cracks := hit.and(f.ice).andNot(across.and(up))
	gone = hit.andNot(cracks)
	f.remove(gone)
	f.ice, f.cracked = f.ice.andNot(cracks), f.cracked.or(cracks)
	f.idle = f.taken.fullLines()
	return gone
}

func (f *field) remove(gone cells) {
	f.taken, f.gems, f.picture = f.taken.andNot(gone), f.gems.andNot(gone), f.picture.andNot(gone)
	f.ice, f.cracked = f.ice.andNot(gone), f.cracked.andNot(gone)
}

// after returns the field once a piece is on it and full lines have cleared.
func (f field) after(piece cells) field {
	f.taken = f.taken.or(piece)
	if full := f.completed(cells{}); full != (lines{}) {
		f.clear(full)
	}
	return f
}

// blocks returns the cells that a clear could take away.
func (f *field) blocks() cells { return f.taken.andNot(f.fixed) }

// put fills cells with what a letter of a board's picture stands for.
func (f *field) put(at cells, letter byte) {
	f.taken = f.taken.or(at)
	switch letter {
	case stoneLetter:
		f.fixed = f.fixed.or(at)
	case gemLetter:
		f.gems = f.gems.or(at)
	case iceLetter:
		f.ice = f.ice.or(at)
	case crackedLetter:
		f.cracked = f.cracked.or(at)
	case frozenGemLetter:
		f.ice, f.gems = f.ice.or(at), f.gems.or(at)
	}
}

// receive lets a wave fill its free cells, and returns those. It never takes the last free cell of a line.
func (f *field) receive(wave cells, letter byte) (arrived cells) {
	for p := range wave.andNot(f.taken).all() {
		if at := cellAt(p); f.completed(at) == (lines{}) {
			f.put(at, letter)
			arrived = arrived.or(at)
		}
	}
	return arrived
}

// flood takes a row off the board, with all that is in it.
func (f *field) flood(y int) {
	row := firstRow.movedTo(game.Point{Y: y})
	f.remove(row)
	f.put(row, stoneLetter)
	f.idle = f.taken.fullLines()
}
