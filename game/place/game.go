// Package place is the placement puzzle: pieces go from a tray of three onto a
// board, and full rows and columns clear. A game is endless, or a Level with a goal.
//
// It is turn-based. The same seed and moves give the same game everywhere.
package place

import "blockfall/game"

const (
	// Size is the side of the largest board, which is the lowest rows of a game.Grid.
	Size = game.Width
	// Slots is the number of pieces in the tray.
	Slots = 3

	eightSide = 8
)

// Rules is how one puzzle differs from another.
type Rules struct {
	// Fair draws a new piece again until the three can all be placed in some
	// order, when any piece allows that.
	Fair bool `json:"fair"`
	// Eight is the 8×8 puzzle: pieces come in sets, and a combo outlasts two moves that clear nothing. Levels play so too.
	Eight bool `json:"eight,omitzero"`
}

// Stats are a game's running totals.
type Stats struct {
	Score, Lines, Moves int
	Streak              int // the moves that cleared in the streak or the combo that is going
}

// Game is a position. A copy is a snapshot, with the pieces to come: all that it points to is its level, which never changes.
type Game struct {
	position
	phase game.Phase
	board game.Grid // the colours of what is taken
}

// New starts an endless game on an empty board.
func New(rules Rules, seed uint64) Game {
	g := Game{position: position{rules: rules, rand: game.NewRand(seed, 0)}}
	if rules.Eight {
		g.field = fieldOn(box(g.Size()))
		g.deal()
		return g
	}
	// Any three pieces fit on an empty board, so these are fair.
	for slot := range g.tray {
		g.tray[slot] = drawPiece(&g.rand)
	}
	return g
}

// Rules returns the rules that it is played by.
func (g *Game) Rules() Rules { return g.rules }

// Size returns the width and the height of the board.
func (g *Game) Size() game.Point {
	switch {
	case g.stage != nil:
		return g.stage.size
	case g.rules.Eight:
		return game.Point{X: eightSide, Y: eightSide}
	default:
		return game.Point{X: Size, Y: Size}
	}
}

// Phase returns where the game stands.
func (g *Game) Phase() game.Phase { return g.phase }

// SetPaused pauses or resumes. A paused game takes no move.
func (g *Game) SetPaused(paused bool) { g.phase = g.phase.WithPause(paused) }

// Stats returns the totals so far.
func (g *Game) Stats() Stats { return g.stats }

// ComboLeft returns within how many moves a line has to clear for the combo to go on, or 0 if there is none.
func (g *Game) ComboLeft() int { return g.comboLeft }

// Board returns the board. Stones, ice and the gems that it began with are garbage there.
func (g *Game) Board() game.Grid { return g.board }

// Blocks returns how many cells would have to clear for the board to be empty.
func (g *Game) Blocks() int { return g.blocks().count() }

// Cell is what is at a point of the board.
type Cell struct {
	Color                    game.Kind
	Outside, Water           bool
	Stone, Gem, Ice, Cracked bool
	Picture                  bool // it is part of a picture that is to be cleared
	InNextWave, FloodsNext   bool
}

// Cell returns what is at a point.
func (g *Game) Cell(p game.Point) Cell {
	c := Cell{Color: g.board.At(p), Gem: g.gems.has(p), Ice: g.ice.or(g.cracked).has(p), Cracked: g.cracked.has(p), Picture: g.picture.has(p)}
	switch s := g.stage; {
	case s == nil:
		c.Outside = g.fixed.has(p)
	case !s.floor.has(p):
		c.Outside = true
	case p.Y < s.flooded(g.stats.Moves):
		c.Water = true
	default:
		c.Stone, c.InNextWave = g.fixed.has(p), s.nextWave(g.stats.Moves).has(p)
		c.FloodsNext = s.FloodEvery > 0 && p.Y == s.flooded(g.stats.Moves)
	}
	return c
}

// With returns the game with a move's piece on the board, before any line clears. It is for looking at.
func (g *Game) With(m Move) Game {
	with, piece := *g, g.tray[m.Slot]
	with.gems = g.gems.or(cellsOf(piece.Gems).movedTo(m.At))
	with.paint(cellsOf(piece.Shape).movedTo(m.At), piece.Color)
	return with
}

func (g *Game) paint(some cells, color game.Kind) {
	for p := range some.all() {
		g.board.Set(p, color)
	}
}

// Tray returns the pieces on offer.
func (g *Game) Tray() [Slots]Piece { return g.tray }

// HasRoom reports whether a slot has a piece that fits anywhere.
func (g *Game) HasRoom(slot int) bool { return !g.placesFor(slot).empty() }

// Moves returns every move that fits.
func (g *Game) Moves() (all []Move) {
	for slot := range Slots {
		for at := range g.placesFor(slot).all() {
			all = append(all, Move{slot, at})
		}
	}
	return all
}

// Preview returns what a move would do, and whether its piece fits there.
func (g *Game) Preview(m Move) (o Outcome, fits bool) {
	if !g.fits(m) {
		return Outcome{}, false
	}
	next := g.position
	return next.play(m), true
}

// Play makes a move if it fits: place, clear, refill, and only then the test
// for game over.
func (g *Game) Play(m Move) (o Outcome, played bool) {
	if !g.fits(m) || g.phase != game.Playing {
		return Outcome{}, false
	}
	g.paint(cellsOf(g.tray[m.Slot].Shape).movedTo(m.At), g.tray[m.Slot].Color)
	o = g.play(m)
	g.paint(o.gone.or(o.drowned), game.Empty)
	if !o.arrived.empty() {
		g.paint(o.arrived, colorOf(g.stage.WaveOf[0]))
	}
	if g.rules.Eight {
		g.deal()
	} else {
		g.refill(m.Slot)
	}
	if g.isWon() || g.isOutOfMoves() || g.stuck() {
		g.phase = game.Over
	}
	return o, true
}
