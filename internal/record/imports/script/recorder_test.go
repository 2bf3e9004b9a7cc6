package script

import (
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
)

func TestRecorderKeepsOnlyMovesThatShow(t *testing.T) {
	at := func(x int) fall.Piece { return PieceAt(game.T, 0, game.Point{X: x, Y: 10}) }
	var r Recorder
	r.Move(at(4))
	r.Rise(7) // the piece appears after it
	r.Move(at(4))
	r.Now = 1
	r.Move(at(4)) // no change
	r.Move(at(5))
	r.Move(at(4)) // and back again
	r.Now = 2
	r.Move(at(3))
	r.Move(at(2))
	r.Wait(0) // no change
	r.Hold()
	r.Move(at(2)) // another piece, in the same place
	want := []Step{
		{Kind: Rose, Number: 7},
		{Kind: Moved, Piece: at(4)},
		{At: 2, Kind: Moved, Piece: at(2)},
		{At: 2, Kind: Held},
		{At: 2, Kind: Moved, Piece: at(2)},
	}
	if !slices.Equal(r.Steps, want) {
		t.Errorf("got %+v", r.Steps)
	}
}
