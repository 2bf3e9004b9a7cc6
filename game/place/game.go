// Package place is the placement puzzle: pieces go from a tray of three onto a
// square board, and full rows and columns clear.
//
// It is turn-based. The same seed and moves give the same game everywhere.
package place

import "blockfall/game"

const (
	// Size is the side of the board, which is the lowest rows of a game.Grid.
	Size = game.Width
	// Slots is the number of pieces in the tray.
	Slots = 3

	linePoints = 5
)

// Rules is how one puzzle differs from another.
type Rules struct {
	// Fair draws a new piece again until the three can all be placed in some
	// order, when any piece allows that.
	Fair bool `json:"fair"`
}

// Piece is a piece in the tray. Its shape is trimmed, and cannot be turned.
type Piece struct {
	Shape game.Shape
	Color game.Kind
}

// Move puts the piece of a slot on the board, the lower left corner of its
// square at At.
type Move struct {
	Slot int
	At   game.Point
}

// Outcome is what a move clears and scores.
type Outcome struct {
	Rows, Columns game.Lines
	Points        int
}

// Lines returns how many rows and columns clear.
func (o Outcome) Lines() int { return o.Rows.Count() + o.Columns.Count() }

// Clears reports whether a cell is in one of those lines.
func (o Outcome) Clears(p game.Point) bool { return o.Rows.Has(p.Y) || o.Columns.Has(p.X) }

// Stats are a game's running totals.
type Stats struct {
	Score, Lines, Moves int
	Streak              int // the latest moves in a row that cleared
}

// Game is a position. It holds no pointer, slice or map, so a copy is a
// snapshot, with the pieces to come.
type Game struct {
	rules Rules
	phase game.Phase
	stats Stats
	rand  game.Rand
	board game.Grid
	taken cells // mirrors board
	tray  [Slots]Piece
}

// New starts a game on an empty board.
func New(rules Rules, seed uint64) Game {
	g := Game{rules: rules, rand: game.NewRand(seed, 0)}
	// Any three pieces fit on an empty board, so these are fair.
	for slot := range g.tray {
		g.tray[slot] = drawPiece(&g.rand)
	}
	return g
}

// Phase returns where the game stands.
func (g *Game) Phase() game.Phase { return g.phase }

// SetPaused pauses or resumes. A paused game takes no move.
func (g *Game) SetPaused(paused bool) { g.phase = g.phase.WithPause(paused) }

// Stats returns the totals so far.
func (g *Game) Stats() Stats { return g.stats }

// Board returns the board.
func (g *Game) Board() game.Grid { return g.board }

// BoardWith returns the board with a move's piece on it, before any line clears.
func (g *Game) BoardWith(m Move) game.Grid {
	board := g.board
	board.Place(g.tray[m.Slot].Shape, m.At, g.tray[m.Slot].Color)
	return board
}

// Tray returns the pieces on offer.
func (g *Game) Tray() [Slots]Piece { return g.tray }

// HasRoom reports whether a slot's piece fits anywhere.
func (g *Game) HasRoom(slot int) bool { return !g.taken.places(g.tray[slot].Shape).empty() }

// Preview returns what a move would do, and whether its piece fits there.
func (g *Game) Preview(m Move) (o Outcome, fits bool) {
	if m.Slot < 0 || m.Slot >= Slots || !g.taken.places(g.tray[m.Slot].Shape).has(m.At) {
		return Outcome{}, false
	}
	shape := g.tray[m.Slot].Shape
	o.Rows, o.Columns = g.taken.or(cellsOf(shape).movedTo(m.At)).fullLines()
	n := o.Lines()
	o.Points = shape.Count() + linePoints*n*(n+1)*(g.stats.Streak+1)
	return o, true
}

// Play makes a move if it fits: place, clear, refill, and only then the test
// for game over.
func (g *Game) Play(m Move) (o Outcome, played bool) {
	o, fits := g.Preview(m)
	if !fits || g.phase != game.Playing {
		return Outcome{}, false
	}
	g.board = g.BoardWith(m)
	g.taken = g.taken.after(cellsOf(g.tray[m.Slot].Shape).movedTo(m.At))
	for p := range lineCells(o.Rows, o.Columns).all() {
		g.board.Set(p, game.Empty)
	}

	g.stats.Moves++
	g.stats.Score += o.Points
	g.stats.Lines += o.Lines()
	if o.Lines() > 0 {
		g.stats.Streak++
	} else {
		g.stats.Streak = 0
	}

	g.refill(m.Slot)
	if g.stuck() {
		g.phase = game.Over
	}
	return o, true
}

func (g *Game) stuck() bool {
	for slot := range g.tray {
		if g.HasRoom(slot) {
			return false
		}
	}
	return true
}
