// Package quickplay plays games with no clock and no keys, for the programs that learn from many of them.
package quickplay

import (
	"math/rand/v2"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

// digRows is the most rows to dig that are on the board at once.
const digRows = 10

// Game is one player's position, and what is still to come. Garbage rises as soon as it may.
type Game struct {
	bot.Position
	Stats fall.Stats // only its pieces, lines, attack and rows dug

	pieces, holes *rand.Rand
	attacks       []int // the rows of each that waits
}

// From returns a game that goes on from a position, with sources for its pieces and its garbage.
func From(p bot.Position, pieces, holes *rand.Rand) *Game {
	g := &Game{Position: p, pieces: pieces, holes: holes}
	g.Queue = append([]game.Kind(nil), p.Queue...)
	g.Incoming = 0
	g.Receive(p.Incoming)
	g.refill()
	return g
}

// refill supplies the previews and the rows to dig.
func (g *Game) refill() {
	for len(g.Queue) <= g.Rules.Previews {
		kind := game.I + game.Kind(g.pieces.IntN(game.PieceKinds))
		if left, possible := g.Bag.After(kind); possible || !g.Rules.Bag {
			g.Queue = append(g.Queue, kind)
			g.Bag = left
		}
	}
	for ; g.DigToCome > 0 && g.DigRows < digRows; g.DigToCome-- {
		g.raise(1)
	}
}

// Place plays a piece, and returns the rows that it sends.
func (g *Game) Place(move moves.Placement) (cleared fall.Clear, sent int) {
	waited := g.Incoming
	g.Position, cleared = g.After(move)
	g.Stats.Pieces++
	g.Stats.Lines += cleared.Rows.Count()
	g.Stats.Attack += cleared.Attack
	g.Stats.Dug += cleared.Dug
	g.takeGarbage(waited-g.Incoming, false)
	if cleared.Rows == 0 {
		rises := min(g.Incoming, g.Rules.Garbage.RowsAtOnce())
		g.takeGarbage(rises, true)
		g.Incoming -= rises
	}
	g.refill()
	return cleared, max(cleared.Attack-waited, 0)
}

// Receive adds an attack to those that wait.
func (g *Game) Receive(rows int) {
	if rows > 0 {
		g.attacks = append(g.attacks, rows)
		g.Incoming += rows
	}
}

// Face tells the player how high an opponent stands.
func (g *Game) Face(opponent *Game) { g.RivalLoad = max(opponent.Board.Top()+opponent.Incoming, 1) }

// takeGarbage takes rows from the attacks that wait. They rise, or else they are cancelled.
func (g *Game) takeGarbage(rows int, rise bool) {
	for rows > 0 {
		taken := min(rows, g.attacks[0])
		rows -= taken
		g.attacks[0] -= taken
		if g.attacks[0] == 0 {
			g.attacks = g.attacks[1:]
		}
		if rise {
			g.raise(taken)
		}
	}
}

func (g *Game) raise(rows int) {
	hole := g.holes.IntN(game.Width)
	for x := range g.Board {
		g.Board[x] <<= rows
		if x != hole {
			g.Board[x] |= 1<<rows - 1
		}
	}
	g.DigRows += rows
}
