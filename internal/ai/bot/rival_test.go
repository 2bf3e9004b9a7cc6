package bot

import "testing"

func TestOnlyRowsThatEndangerAnOpponentAreWorthMore(t *testing.T) {
	t.Parallel()
	s := Searcher{Weights: Weights{OfMove: OfMove{Lethal: 1}}}
	for _, tt := range []struct{ load, sent, want int }{
		{load: 0, sent: 30, want: 0},
		{load: 5, sent: 4, want: 0},
		{load: dangerousLoad - 1, sent: 4, want: 3},
		{load: dangerousLoad + 2, sent: 4, want: 4},
		{load: fatalLoad - 1, sent: 4, want: 1},
	} {
		if got := s.press(&node{rivalLoad: uint8(tt.load)}, tt.sent); int(got) != tt.want {
			t.Errorf("%+v: got %d", tt, got)
		}
	}
}

func TestStandingHighCostsOnlyAgainstAnOpponent(t *testing.T) {
	t.Parallel()
	s, n := Searcher{Weights: Weights{OfMove: OfMove{Exposed: -1}}}, node{}
	n.board[0] = 1 << (safeHeight + 2)
	alone := s.exposure(&n)
	n.rivalLoad = 12
	if faced := s.exposure(&n); alone != 0 || faced != -3 || n.rivalLoad != 11 {
		t.Errorf("got %d alone, and %d against a load that fell to %d", alone, faced, n.rivalLoad)
	}
}
