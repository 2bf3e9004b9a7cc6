package result

import (
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/internal/bot/moves"
	"blockfall/internal/review"
)

func TestOnlyTheHolesThatASlipIsAboutAreMarked(t *testing.T) {
	for _, tt := range []struct {
		board string
		slip  review.Slip
		want  []game.Point
	}{
		{"X......... .X........", review.CoversHole, []game.Point{{X: 1, Y: 1}}},
		{"XX........ .X........", review.PilesOnHole, []game.Point{{}}},
		{"X......... .X........", review.BlocksWell, nil},
	} {
		grid, err := game.ParseGrid(tt.board)
		if err != nil {
			t.Fatal(err)
		}
		var m review.Move
		m.Grid, m.Reason.Slip = grid, tt.slip
		m.Played = moves.Placement{Kind: game.O, Y: 2}
		if got := holesOf(&m); !slices.Equal(got, tt.want) {
			t.Errorf("%s: got %v, want %v", tt.slip, got, tt.want)
		}
	}
}
