package main

import (
	"fmt"
	"os"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/worth"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/words"
)

type blindCommand struct {
	folder
	Out string `arg:"" help:"A file for the moves."`
	Key string `arg:"" help:"A file for their grades."`
	Set uint64 `help:"Each number gives other moves."`
}

const blindLegend = `Each case is one move from a match between two people. The player's board is on the left, with the move in its piece's letter.
In the middle is the same board with another move that was possible, which may be better or worse. The opponent's board is on the right.
# is a block, and X is garbage. A clear holds waiting garbage back for that piece, and its attack cancels some. Up to 8 rows rise at once.
`

func (c *blindCommand) Run() error {
	const ofEach = 60
	sides, err := c.reviews()
	if err != nil {
		return err
	}
	slips := shuffled(movesOf(sides, func(m *coach.Move) bool { return m.Grade.IsSlip() }), c.Set)
	sound := shuffled(movesOf(sides, func(m *coach.Move) bool { return !m.Grade.IsSlip() }), c.Set)
	cases, key := blindLegend, ""
	for i, m := range shuffled(append(slips[:min(len(slips), ofEach)], sound[:min(len(sound), ofEach)]...), c.Set) {
		why, _ := words.English.Words().Explain(&m.Verdict, &m.Scene)
		cases += fmt.Sprintf("\nCase %d. %s", i+1, caseOf(m))
		key += fmt.Sprintf("%d %s %d→%d %s\n", i+1, m.Grade, m.AtBest.Percent(), m.AsPlayed.Percent(), why)
	}
	if err := os.WriteFile(c.Out, []byte(cases), 0o600); err != nil {
		return err
	}
	return os.WriteFile(c.Key, []byte(key), 0o600)
}

// caseOf shows a move beside the coach's best other one, so that having one tells nothing.
func caseOf(m *coach.Move) string {
	other := m.Better
	for _, line := range new(worth.Appraiser).Best(&m.View) {
		if other == m.Played {
			other = line.Moves[0]
		}
	}
	var text strings.Builder
	fmt.Fprintf(&text, "Falling and next: %s. Held: %s. Waiting: %d, and for the opponent %d. Combo %d, back-to-back %d. Spins of all pieces count: %t.\n",
		game.Letters(m.Queue...), m.Held, m.Incoming, m.Rival.Incoming, m.Chains.Clears, m.Chains.HardClears, m.Rules.CountedSpins() == fall.AllSpins)
	for y := min(max(m.Board.Top(), m.Rival.Board.Top(), new(m.Played.Footprint()).Top(), new(other.Footprint()).Top()), 32) - 1; y >= 0; y-- {
		fmt.Fprintf(&text, "%2d |%s|  |%s|    |%s|\n", y+1, row(&m.Grid, m.Played, y), row(&m.Grid, other, y), row(&m.Rival.Grid, moves.Placement{}, y))
	}
	for i, move := range [...]moves.Placement{m.Played, other} {
		_, c := m.After(move)
		fmt.Fprintf(&text, "%s clears %d and attacks with %d. ", [...]string{"The move", "The other"}[i], c.Rows.Count(), c.Attack)
	}
	return text.String() + "\n"
}

func row(grid *game.Grid, p moves.Placement, y int) (text string) {
	for x := range game.Width {
		switch cell := grid.At(game.Point{X: x, Y: y}); {
		case p.Kind != game.Empty && p.Footprint()[x]>>y&1 != 0:
			text += p.Kind.String()
		case cell == game.Empty || cell == game.Garbage:
			text += cell.String()
		default:
			text += "#"
		}
	}
	return text
}
