package scenery

import (
	"blockfall/game/fall"
	"blockfall/game/place"
)

// Tally counts play so far. A Stage answers when it rises, but not when it falls or jumps.
type Tally struct {
	Pieces, Lines, Dug, Attack int
	Perfect                    int // perfect clears
	Level                      int
	Combo                      int // the latest pieces in a row that cleared
	BackToBack                 int // the latest hard clears in a row, after the first
	Dragged                    bool
}

// linesALevel stands in for levels in a game that has none.
const linesALevel = 10

// TallyOf returns the tally of a falling game.
func TallyOf(g *fall.Game) Tally {
	stats, chains := g.Stats(), g.Chains()
	t := Tally{
		Pieces: stats.Pieces, Lines: stats.Lines, Dug: stats.Dug, Attack: stats.Attack, Perfect: stats.PerfectClears,
		Level: g.Level(), Combo: chains.Clears, BackToBack: max(chains.HardClears-1, 0),
	}
	if rules := g.Rules(); rules.LinesPerLevel == 0 && rules.LevelEvery == 0 {
		t.Level += stats.Lines / linesALevel
	}
	return t
}

// TallyOfPuzzle returns the tally of the drag puzzle.
func TallyOfPuzzle(g *place.Game) Tally {
	stats := g.Stats()
	t := Tally{Pieces: stats.Moves, Lines: stats.Lines, Level: 1 + stats.Lines/linesALevel, Combo: stats.Streak, Dragged: true}
	// The puzzle keeps no count of perfect clears, so this one lasts while the board is empty.
	if board := g.Board(); board.Top() == 0 && stats.Moves > 0 {
		t.Perfect = 1
	}
	return t
}

// follows reports whether one frame of play can lead to a tally. A new game, an undo or a seek does not.
func (t Tally) follows(before Tally) bool {
	const mostPieces, mostLines = 2, 8
	pieces, lines := t.Pieces-before.Pieces, t.Lines-before.Lines
	return pieces >= 0 && pieces <= mostPieces && lines >= 0 && lines <= mostLines*pieces
}

// isFeat reports whether a four, or two lines of the puzzle, were cleared at once.
func (t Tally) isFeat(before Tally) bool {
	lines := t.Lines - before.Lines
	return lines >= 4 || t.Dragged && lines >= 2
}
