// Package bot plays falling blocks. It sees what a player sees, searches through
// hold and the previews, and presses buttons. It counts in whole numbers and
// measures its effort in nodes, so it plays the same game on any machine.
package bot

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/bot/moves"
)

// Position is what a player can see as a piece falls.
type Position struct {
	Rules     fall.Rules
	Board     moves.Board
	Queue     []game.Kind     // the falling piece, and then the previews
	From      moves.Placement // where the falling piece is; zero for where it appears
	Held      game.Kind
	HoldSpent bool
	Chains    fall.Chains
	Incoming  int // rows of garbage that wait

	LinesLeft int // of a race; 0 if there is none
	DigLeft   int // rows of garbage to the goal; 0 if there is none
	DigRows   int // those of them that are on the board

	// Sink is how many rows a piece falls before it can be steered.
	Sink int
}

// instantSink is the Sink from which a piece counts as falling at once.
const instantSink = 14

// See returns the position of a game that has a falling piece.
func See(g *fall.Game) Position {
	piece, _ := g.Piece()
	grid := g.Board()
	goal := g.Goal()
	stats := g.Stats()
	held, usable := g.Held()
	p := Position{
		Rules: g.Rules(), Board: moves.BoardOf(&grid), Queue: []game.Kind{piece.Kind}, From: moves.Of(piece),
		Held: held, HoldSpent: !usable, Chains: g.Chains(), Incoming: g.Incoming(),
		LinesLeft: max(goal.Lines-stats.Lines, 0), DigLeft: max(goal.Dig-stats.Dug, 0),
		Sink: sinkOf(g),
	}
	for i := range p.Rules.Previews {
		p.Queue = append(p.Queue, g.Next(i))
	}
	for p.DigRows < p.DigLeft && hasGarbage(&grid, p.DigRows) {
		p.DigRows++
	}
	return p
}

// hasGarbage reports whether row y is garbage. Two cells tell, since such a row has one hole.
func hasGarbage(grid *game.Grid, y int) bool {
	return grid.At(game.Point{Y: y}) == game.Garbage || grid.At(game.Point{X: 1, Y: y}) == game.Garbage
}

// sinkOf returns how many rows a piece falls in an empty well before the bot can react.
func sinkOf(g *fall.Game) int {
	setup := fall.Setup{Rules: g.Rules()}
	setup.Rules.StartLevel = g.Level()
	trial := fall.New(setup)
	trial.Advance(minThinkTime+2*oneFrame, nil)
	piece, falling := trial.Piece()
	if !falling {
		return instantSink
	}
	return min(setup.Rules.Spawn(piece.Kind).At.Y-piece.At.Y, instantSink)
}

// Holds reports whether a placement needs hold first.
func (p *Position) Holds(move moves.Placement) bool { return move.Kind != p.Queue[0] }

// After returns the position that a placement leads to, with no new preview and
// no garbage risen, and what the placement cleared.
func (p Position) After(move moves.Placement) (Position, fall.Clear) {
	if p.Holds(move) {
		wasEmpty := p.Held == game.Empty
		p.Held = p.Queue[0]
		if wasEmpty {
			p.Queue = p.Queue[1:]
		}
	}
	p.Queue = p.Queue[1:]
	p.From = moves.Placement{}
	p.HoldSpent = false
	c := fall.Clear{Rows: game.Lines(p.Board.Lock(move)), Spin: move.Spin}
	c.Perfect = c.Rows != 0 && p.Board.Top() == 0
	c.Dug = (c.Rows & (1<<p.DigRows - 1)).Count()
	p.Chains.Score(&c)
	p.Incoming = max(p.Incoming-c.Attack, 0)
	p.LinesLeft = max(p.LinesLeft-c.Rows.Count(), 0)
	p.DigLeft -= c.Dug
	p.DigRows -= c.Dug
	return p, c
}
