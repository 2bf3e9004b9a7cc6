package place

import "blockfall/game"

const (
	// ComboMoves is within how many moves a line has to clear, for a combo of the 8×8 puzzle to live.
	ComboMoves = 3

	linePoints      = 5
	eightLinePoints = 10
	emptyPoints     = 200
)

// position is a game without its colours, which is small enough for a search to copy.
type position struct {
	field
	rules Rules
	stage *stage // nil unless it is a level
	rand  game.Rand
	tray  [Slots]Piece
	stats Stats

	comboLeft int
	run       int              // the latest moves in a row that cleared
	counts    [TermCount]int32 // of the terms that stats has no figure for
}

// Outcome is what a move clears and scores.
type Outcome struct {
	Rows, Columns game.Lines
	Points, Gems  int
	Emptied       bool // no block is left on the board

	gone, arrived, drowned cells
}

// Lines returns how many rows and columns clear.
func (o Outcome) Lines() int { return o.Rows.Count() + o.Columns.Count() }

// Clears reports whether a cell is in one of those lines.
func (o Outcome) Clears(p game.Point) bool { return o.Rows.Has(p.Y) || o.Columns.Has(p.X) }

// Removes reports whether the clear empties a cell, which it does not if that is stone or whole ice.
func (o Outcome) Removes(p game.Point) bool { return o.gone.has(p) }

// Strikes reports whether a wave or the water takes a cell after the move.
func (o Outcome) Strikes(p game.Point) bool { return o.arrived.or(o.drowned).has(p) }

// IsStruck reports whether they take any.
func (o Outcome) IsStruck() bool { return !o.arrived.or(o.drowned).empty() }

func (p *position) placesFor(slot int) cells {
	if p.tray[slot].Shape == 0 {
		return cells{}
	}
	return p.taken.places(p.tray[slot].Shape)
}

func (p *position) fits(m Move) bool {
	return m.Slot >= 0 && m.Slot < Slots && p.placesFor(m.Slot).has(m.At)
}

func (p *position) stuck() bool {
	for slot := range p.tray {
		if !p.placesFor(slot).empty() {
			return false
		}
	}
	return true
}

// play makes a move that fits, and leaves its slot empty.
func (p *position) play(m Move) (o Outcome) {
	piece := p.tray[m.Slot]
	p.tray[m.Slot] = Piece{}
	p.taken = p.taken.or(cellsOf(piece.Shape).movedTo(m.At))
	p.gems = p.gems.or(cellsOf(piece.Gems).movedTo(m.At))
	p.stats.Moves++

	full := p.completed(cells{})
	floodedRow, floods := p.stage.floodAfter(p.stats.Moves)
	if floods {
		// The water may close the last gap of a column.
		o.drowned = firstRow.movedTo(game.Point{Y: floodedRow}).and(p.stage.floor)
		full.columns = p.completed(o.drowned).columns
	}
	o.Rows, o.Columns, o.Points = full.rows, full.columns, piece.Shape.Count()
	if full == (lines{}) {
		p.miss()
	} else {
		p.collect(&o)
	}
	p.stats.Score += o.Points

	if floods {
		p.flood(floodedRow)
	}
	if wave := p.stage.waveAfter(p.stats.Moves); !wave.empty() && !p.isWon() {
		o.arrived = p.receive(wave, p.stage.WaveOf[0])
	}
	return o
}

// miss counts a move that cleared nothing.
func (p *position) miss() {
	p.run, p.comboLeft = 0, max(p.comboLeft-1, 0)
	if p.comboLeft == 0 {
		p.stats.Streak = 0
	}
}

// collect clears an outcome's lines, and counts what they held.
func (p *position) collect(o *Outcome) {
	before, n := p.field, o.Lines()
	o.gone = p.clear(lines{o.Rows, o.Columns})
	o.Gems, o.Emptied = o.gone.and(before.gems).count(), p.blocks().empty()
	p.run++
	p.stats.Streak++
	p.stats.Lines += n
	if p.rules.Eight {
		p.comboLeft = ComboMoves
		o.Points += (eightLinePoints*n*n + emptyPoints*oneIf(o.Emptied)) * p.stats.Streak
	} else {
		o.Points += linePoints * n * (n + 1) * p.stats.Streak
	}

	add := func(t Term, more int) { p.counts[t] += int32(more) }
	keepBest := func(t Term, figure int) { p.counts[t] = max(p.counts[t], int32(figure)) }
	add(Rows, o.Rows.Count())
	add(Columns, o.Columns.Count())
	add(Gems, o.Gems)
	add(Ice, o.gone.and(before.ice.or(before.cracked)).count())
	add(Picture, o.gone.and(before.picture).count())
	add(Doubles, oneIf(n > 1))
	add(Crosses, oneIf(o.Rows != 0 && o.Columns != 0))
	add(Empty, oneIf(o.Emptied))
	keepBest(AtOnce, n)
	keepBest(Streak, p.run)
	keepBest(Combo, p.stats.Streak)
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
