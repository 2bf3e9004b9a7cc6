// Package importtest holds the checks that the tests of every reader share.
package importtest

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/imports/script"
)

// CheckRead fails a test unless what a reader returned keeps the promises of package script.
func CheckRead(t *testing.T, file *script.File, err error) {
	t.Helper()
	if err != nil {
		checkError(t, err, script.ErrUnknown, script.ErrDamaged, script.ErrTooLarge)
		return
	}
	if len(file.Games)+len(file.Refused) == 0 {
		t.Error("no game came in, and none was refused")
	}
	for _, r := range file.Refused {
		checkError(t, r.Reason, script.ErrDamaged, script.ErrUnsupported, script.ErrDiffers)
	}
	for i := range file.Games {
		g := &file.Games[i]
		if g.Player < 1 || g.Player > len(file.Players) {
			t.Errorf("there is a player %d among %q", g.Player, file.Players)
		}
		CheckGame(t, g)
	}
}

// CheckGame fails a test unless a game's steps can be followed, and lead to its board and totals.
func CheckGame(t *testing.T, g *script.Game) {
	t.Helper()
	if err := follow(g); err != nil {
		t.Errorf("round %d, player %d: %v", g.Round, g.Player, err)
	}
}

func checkError(t *testing.T, err error, kinds ...error) {
	t.Helper()
	const longest = 1000
	if !slices.ContainsFunc(kinds, func(kind error) bool { return errors.Is(err, kind) }) || len(err.Error()) > longest {
		t.Errorf("the error is too long or of the wrong kind: %.1000v", err)
	}
}

// follower builds a game again from its steps alone.
type follower struct {
	pieces       []game.Kind // those not dealt yet
	inPlay, held game.Kind
	shown        fall.Piece
	board        game.Grid
	totals       script.Totals
	waiting      int
	last         script.Step
}

func follow(g *script.Game) error {
	f := follower{pieces: g.Pieces}
	f.deal()
	for i, step := range g.Steps {
		if err := f.take(step); err != nil {
			return fmt.Errorf("step %d, %+v: %w", i, step, err)
		}
		f.last = step
	}
	// Drops after the last lock are in no step's points.
	dropped := g.Totals.Score - f.totals.Score
	f.totals.Score += max(dropped, 0)
	switch {
	case f.totals != g.Totals:
		return fmt.Errorf("the steps give %+v, not %+v", f.totals, g.Totals)
	case f.board != g.Board:
		return fmt.Errorf("the steps give\n%snot\n%s", &f.board, &g.Board)
	case g.Time < f.last.At:
		return fmt.Errorf("it ends at %d, before its last step", g.Time)
	case len(g.Pieces)%game.PieceKinds != 0 || len(f.pieces) < 13: // a last lock may deal none
		return fmt.Errorf("it has %d pieces, with %d to come", len(g.Pieces), len(f.pieces))
	default:
		return nil
	}
}

func (f *follower) deal() {
	f.inPlay, f.pieces = f.pieces[0], f.pieces[1:]
}

func (f *follower) take(step script.Step) error {
	if step.At < f.last.At {
		return errors.New("time runs backwards")
	}
	hasPiece := step.Kind == script.Moved || step.Kind == script.Locked
	if hasPiece && (step.Piece.Kind != f.inPlay || !step.Piece.Fits(&f.board)) {
		return fmt.Errorf("it is not %v, or does not fit on\n%s", f.inPlay, &f.board)
	}
	switch step.Kind {
	case script.Moved:
		if step.Piece == f.shown || f.last.Kind == script.Moved && f.last.At == step.At {
			return errors.New("the move is needless")
		}
		f.shown = step.Piece
	case script.Held:
		f.shown = fall.Piece{}
		f.inPlay, f.held = f.held, f.inPlay
		if f.inPlay == game.Empty {
			f.deal()
		}
	case script.Locked:
		return f.lock(step)
	case script.Rose:
		f.board.Raise(step.Number)
	case script.Waiting:
		if step.Number == f.waiting || step.Number < 0 {
			return errors.New("the rows that wait are as before, or fewer than none")
		}
		f.waiting = step.Number
	case script.Pressed:
	}
	return nil
}

func (f *follower) lock(step script.Step) error {
	if step.Piece.Moved(0, -1).Fits(&f.board) {
		return errors.New("it locks in the air")
	}
	if c := step.Piece.Lock(&f.board); c.Rows != step.Clear.Rows {
		return fmt.Errorf("it clears rows %b", c.Rows)
	}
	f.totals.Pieces++
	f.totals.Lines += step.Clear.Rows.Count()
	f.totals.Score += step.Clear.Points
	f.totals.Attack += step.Clear.Attack
	f.shown = fall.Piece{}
	f.deal()
	return nil
}
