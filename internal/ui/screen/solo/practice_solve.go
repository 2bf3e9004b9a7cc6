package solo

import (
	"context"
	"fmt"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/perfectclear"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/ui/board"
	"blockfall/render"
)

// mostSolved is the most pieces that Solve looks through: a clear of four rows, and one to spare.
const mostSolved = 11

// solve looks for the shortest perfect clear with the pieces to come or, if one is on show, hides it.
func (p *Practice) solve() {
	if p.solution != nil {
		p.forgetSolution()
		return
	}
	seen, hand := bot.See(p.loop.Game()), moves.HandOf(p.loop.Game())
	hand.Queue = piecesAhead(*p.loop.Game(), mostSolved)
	problem := perfectclear.Problem{Board: seen.Board, Hand: hand}
	p.tool.Start(func(context.Context) func() {
		solution := perfectclear.New(seen.Rules).Shortest(problem)
		return func() { p.takeSolution(solution) }
	})
}

// piecesAhead returns so many pieces, from the falling one on. The copy of the game deals any that it has yet to.
func piecesAhead(g fall.Game, count int) []game.Kind {
	g.SetPaused(false)
	pieces := moves.HandOf(&g).Queue
	for len(pieces) < count {
		g.Apply(fall.Deal(game.Empty, nil), nil)
		pieces = append(pieces, moves.HandOf(&g).Queue...)
	}
	return pieces[:count]
}

func (p *Practice) takeSolution(solution []moves.Placement) {
	p.solution = solution
	if solution == nil {
		p.env.Say(fmt.Sprintf(p.env.Words.Practice.NoClear, mostSolved))
	}
}

func (p *Practice) forgetSolution() {
	p.tool.Cancel()
	p.solution = nil
}

// followSolution keeps the solution on show for as long as the player places its pieces.
func (p *Practice) followSolution(lock fall.Event) {
	rest := p.solution
	p.forgetSolution()
	if len(rest) > 1 && rest[0].Cells() == moves.Locked(lock).Cells() {
		p.solution = rest[1:]
	}
}

// drawSolution outlines what is left of a perfect clear, and frames its next piece.
func (p *Practice) drawSolution(c *render.Canvas) {
	if p.solution == nil {
		return
	}
	g, well := p.loop.Game(), p.field().Well
	grid, cell := g.Board(), render.WellCell(g, well)
	l := c.Lattice(well.MidX(), well.Bottom()-cell*fall.VisibleRows/2, cell, game.Point{X: game.Width, Y: fall.VisibleRows})
	board.DrawOutline(c, l, new(tiling.FillingBy(p.solution, moves.BoardOf(&grid))))
	board.DrawTarget(c, l, p.solution[0])
}
