// Package bot plays falling blocks. It sees what a player sees, searches through
// hold and the previews, and presses buttons. It counts in whole numbers and
// measures its effort in nodes, so it plays the same game on any machine.
package bot

import (
	"cmp"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot/value"
	"blockfall/internal/ai/moves"
)

// Position is what a player can see as a piece falls.
type Position struct {
	Rules      fall.Rules
	Board      moves.Board
	moves.Hand                 // its queue is the falling piece, and then the previews
	From       moves.Placement // where the falling piece is; zero for where it appears
	Bag        value.Bag       // what is left in the bag after the previews; a pilot counts it, and See does not
	Chains     fall.Chains
	Incoming   int // rows of garbage that wait
	RivalLoad  int // the opponent's stack and waiting garbage, in rows; 0 with no opponent

	// What is left of a goal; 0 if there is none of that kind.
	LinesLeft, AttackLeft, DigLeft int

	DigRows   int // rows of garbage at the bottom of the board
	DigToCome int // rows that the game has yet to supply

	// Sink is how many rows a piece falls before it can be steered.
	Sink int
}

// instantSink is the Sink from which a piece counts as falling at once.
const instantSink = 14

// See returns the position of a game that has a falling piece. That of a scripted
// game is the same position in a game that can be played.
func See(g *fall.Game) Position {
	piece, _ := g.Piece()
	grid := g.Board()
	goal := g.Goal()
	stats := g.Stats()
	p := Position{
		Rules: g.Rules(), Board: moves.BoardOf(&grid), Hand: moves.HandOf(g), From: moves.Of(piece),
		Chains: g.Chains(), Incoming: g.Incoming(),
		LinesLeft: max(goal.Lines-stats.Lines, 0), AttackLeft: max(goal.Attack-stats.Attack, 0),
		DigLeft: max(cmp.Or(goal.Dig, goal.Dug)-stats.Dug, 0), Sink: sinkOf(g),
	}
	p.Rules.Scripted = false
	// A script may run out of pieces before the previews do.
	p.Queue = p.Queue[:min(len(p.Queue), 1+p.Rules.Previews)]
	p.DigRows = GarbageRows(&grid, &p.Rules)
	p.DigToCome = max(max(goal.Dig, p.Rules.Garbage.Dig)-stats.Dug-p.DigRows, 0)
	return p
}

// bagOf returns what is left in the bag after the previews. A player can count that, though not its order.
func bagOf(g *fall.Game) value.Bag {
	pieces := g.Queue().Pieces()
	return value.BagOf(pieces[min(g.Rules().Previews, len(pieces)):]...)
}

// GarbageRows counts the rows of garbage at the bottom of a grid. A four-wide's walls are none.
func GarbageRows(grid *game.Grid, rules *fall.Rules) (rows int) {
	for !rules.Garbage.FourWide && rows < game.Height && hasGarbage(grid, rows) {
		rows++
	}
	return rows
}

// hasGarbage reports whether row y is garbage. Two cells tell, since such a row has one hole.
func hasGarbage(grid *game.Grid, y int) bool {
	return grid.At(game.Point{Y: y}) == game.Garbage || grid.At(game.Point{X: 1, Y: y}) == game.Garbage
}

// sinkOf returns how many rows a piece falls in an empty well before the bot can react.
func sinkOf(g *fall.Game) int {
	if g.Rules().Scripted {
		return 0
	}
	return min(g.RowsFallenIn(minThinkTime+2*oneFrame), instantSink)
}

// fallsAtOnce reports whether a piece lands after every key.
func (p *Position) fallsAtOnce() bool {
	return p.Sink >= instantSink && p.Rules.Locking != fall.LockOnGravity
}

// GoalLeft returns what is left of every goal together, which is 0 where there is none.
func (p *Position) GoalLeft() int { return p.LinesLeft + p.AttackLeft + p.DigLeft }

// Holds reports whether a placement needs hold first.
func (p *Position) Holds(move moves.Placement) bool { return move.Kind != p.Queue[0] }

// After returns the position that a placement leads to, with no new preview and
// no garbage risen, and what the placement cleared.
func (p Position) After(move moves.Placement) (Position, fall.Clear) {
	if p.Holds(move) {
		p.Hand = p.Swapped()
	}
	// Hold may have given a piece that no preview showed.
	p.Queue = p.Queue[min(1, len(p.Queue)):]
	p.From = moves.Placement{}
	p.HoldSpent = false
	c := fall.Clear{Rows: game.Lines(p.Board.Lock(move)), Spin: move.Spin}
	if c.Rows != 0 {
		p.Board = p.Board.With(Walls(p.Rules))
	}
	c.Perfect = c.Rows != 0 && p.Board.Top() == 0
	c.Dug = (c.Rows & (1<<p.DigRows - 1)).Count()
	p.Rules.Score(&p.Chains, &c)
	p.Incoming = incomingAfter(&p.Rules, p.Incoming, c.Attack)
	p.AttackLeft = max(p.AttackLeft-c.Attack, 0)
	p.LinesLeft = max(p.LinesLeft-c.Rows.Count(), 0)
	p.DigLeft = max(p.DigLeft-c.Dug, 0)
	p.DigRows -= c.Dug
	return p, c
}

// GarbageFloor returns how many rows of garbage the stack stands on. A board that was painted grey has none.
func (p *Position) GarbageFloor() (rows int) {
	for ; rows < p.DigRows; rows++ {
		cells := 0
		for _, column := range &p.Board {
			cells += int(column >> rows & 1)
		}
		if cells != game.Width-1 {
			break
		}
	}
	return rows
}
