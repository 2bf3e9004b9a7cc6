package result

import (
	"slices"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/words"
)

func TestOnlyTheHolesThatASlipIsAboutAreMarked(t *testing.T) {
	for _, tt := range []struct {
		board string
		slip  coach.Slip
		want  []game.Point
	}{
		{"X......... .X........", coach.CoversHole, []game.Point{{X: 1, Y: 1}}},
		{"XX........ .X........", coach.PilesOnHole, []game.Point{{}}},
		{"X......... .X........", coach.BlocksWell, nil},
	} {
		grid, err := game.ParseGrid(tt.board)
		if err != nil {
			t.Fatal(err)
		}
		var m coach.Move
		m.Grid, m.Reason.Slip = grid, tt.slip
		m.Played = moves.Placement{Kind: game.O, Y: 2}
		if got := holesOf(&m); !slices.Equal(got, tt.want) {
			t.Errorf("%s: got %v, want %v", tt.slip, got, tt.want)
		}
	}
}

func TestTheFinestMomentIsWhatIsPraised(t *testing.T) {
	played := &replay.Timeline{Replay: &replay.Replay{Result: replay.Result{Lines: 7, Pieces: 2}}, Placed: []game.Millis{100, 200}}
	r := &coach.Review{Timeline: played, Moves: []coach.Move{{Number: 1}, {Number: 2}}}
	r.Moves[0].Feat = coach.OnlyMove
	r.Moves[1].Feat, r.Moves[1].Reason.Count = coach.LongCombo, 7
	w := words.English.Words()
	if got := praise(r, 5, w); got.title != w.Feats[string(coach.LongCombo)].Title || !strings.Contains(got.text, "7") {
		t.Errorf("got %q: %q", got.title, got.text)
	}
}
