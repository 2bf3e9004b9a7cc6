package tetrio

import (
	"cmp"
	"fmt"

	"blockfall/game"
	"blockfall/internal/record/imports/script"
)

// unexplainedPoints is how much higher some matches before version 19 store their score, with
// all else the same. The cause is not known.
const unexplainedPoints = 2

// state is a game at one moment, as a snapshot, an end event or a game's results have it.
type state struct {
	Reason script.Value `json:"gameoverreason"`
	Stats  *stats       `json:"stats"`
	Game   struct {
		Board *storedBoard `json:"board"`
	} `json:"game"`
}

type stats struct {
	Pieces script.Value `json:"piecesplaced"`
	Lines  script.Value `json:"lines"`
	Holds  script.Value `json:"holds"`
	Score  script.Value `json:"score"`
	Level  script.Value `json:"level"`
	Clears struct {
		Perfect script.Value `json:"allclear"`
	} `json:"clears"`
	Garbage struct {
		Attack  script.Value `json:"attack"`
		Sent    script.Value `json:"sent"`
		Cleared script.Value `json:"cleared"`
	} `json:"garbage"`
}

// storedBoard has the top row first. A cell is empty, a piece's letter, or a name for garbage.
type storedBoard [game.Height]*[game.Width]string

// outcome is what a file says of a game's end. Any part may be missing.
type outcome struct {
	ending script.Value
	stats  *stats
	board  *storedBoard
}

func readOutcome(rec *record, end event) outcome {
	type endJSON struct {
		state
		OldReason script.Value `json:"reason"`
		Export    state        `json:"export"`
	}
	e := decodePart[endJSON](end.Data)
	return outcome{
		ending: cmp.Or(rec.Results.Reason, e.OldReason, e.Reason, e.Export.Reason),
		stats:  cmp.Or(rec.Results.Stats, e.Stats, e.Export.Stats),
		board:  cmp.Or(e.Game.Board, e.Export.Game.Board),
	}
}

// figure is a total as it is stored and as it was played.
type figure struct {
	name   string
	stored script.Value
	played int
	gap    int // a difference that real files are known to have
}

// check compares the game that was played with what the file says of it.
func (p *player) check(stored outcome) error {
	if stored.stats == nil || stored.stats.Pieces == "" || stored.stats.Lines == "" {
		return fmt.Errorf("%w: the game has no totals", script.ErrDamaged)
	}
	for _, f := range p.figures(stored.stats) {
		if f.stored != "" && !isNumber(f.stored, float64(f.played), float64(f.played+f.gap)) {
			return fmt.Errorf("%w: %s: %d when played, %.40q in the file", script.ErrDiffers, f.name, f.played, f.stored)
		}
	}
	return p.checkBoard(stored.board, "the last board")
}

func (p *player) figures(s *stats) []figure {
	t := &p.totals
	holdsGap, scoreGap := 0, 0
	if t.holdToppedOut {
		holdsGap = -1
	}
	if p.match && p.version < 19 {
		scoreGap = unexplainedPoints
	}
	figures := []figure{
		{name: "pieces", stored: s.Pieces, played: t.pieces},
		{name: "lines", stored: s.Lines, played: t.lines},
		{name: "holds", stored: s.Holds, played: t.holds, gap: holdsGap},
		{name: "score", stored: s.Score, played: t.score, gap: scoreGap},
		{name: "level", stored: s.Level, played: t.level},
		{name: "perfect clears", stored: s.Clears.Perfect, played: t.perfects},
	}
	if !p.match {
		return figures
	}
	return append(figures,
		figure{name: "attack", stored: s.Garbage.Attack, played: t.attack},
		figure{name: "rows sent", stored: s.Garbage.Sent, played: t.sent},
		figure{name: "garbage cleared", stored: s.Garbage.Cleared, played: t.dug},
	)
}

func (p *player) checkSnapshot(e event) error {
	if p.frame == 0 {
		return nil
	}
	return p.checkBoard(decodePart[state](e.Data).Game.Board, fmt.Sprintf("the board at frame %d", p.frame))
}

func (p *player) checkBoard(stored *storedBoard, which string) error {
	if stored == nil {
		return nil
	}
	for i, row := range stored {
		if row == nil {
			continue
		}
		for x, cell := range row {
			at := game.Point{X: x, Y: game.Height - 1 - i}
			if played := p.board.At(at); played != kindOf(cell) {
				return fmt.Errorf("%w: %s, column %d of row %d: %q when played, %q in the file",
					script.ErrDiffers, which, at.X+1, at.Y+1, played, kindOf(cell))
			}
		}
	}
	return nil
}

func kindOf(cell string) game.Kind {
	if cell == "" {
		return game.Empty
	}
	if kind, isPiece := game.PieceOf(rune(cell[0])); isPiece && len(cell) == 1 {
		return kind
	}
	return game.Garbage
}
