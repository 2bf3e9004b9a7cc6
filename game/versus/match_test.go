package versus

import (
	"reflect"
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/testkit/stacker"
)

func newMatch(seed uint64, wins int) Match {
	rules := fall.Modern()
	rules.LevelAfter, rules.LevelEvery = 2*game.Minute, 20*game.Second
	return New(Setup{Rules: rules, Handling: [...]fall.Handling{fall.DefaultHandling(), fall.DefaultHandling()}, Seed: seed, Wins: wins})
}

func tap(m *Match, s Side, out *fall.Events, buttons ...fall.Button) {
	for _, b := range buttons {
		m.Apply(s, fall.Press(b), out)
		m.Apply(s, fall.Release(b), out)
	}
}

func TestTotalsHaveEveryFigureOfEveryRound(t *testing.T) {
	m := newMatch(1, 3)
	earlier := reflect.ValueOf(&m.earlier[First]).Elem()
	for i := range earlier.NumField() {
		earlier.Field(i).SetInt(int64(i + 1))
	}
	want := m.earlier[First]
	if got := m.Totals(First); got != want {
		t.Fatalf("got %+v, want %+v", got, want)
	}
	for m.Phase() != game.Over {
		for m.Live(First) {
			tap(&m, First, nil, fall.HardDrop)
		}
		round := m.Game(First).Stats()
		want.Pieces += round.Pieces
		want.Score += round.Score
		want.Presses += round.Presses
		want.Judged += round.Judged
		want.Time += round.Time
		m.Advance(1+Aftermath+Countdown, nil)
	}
	if got := m.Totals(First); got != want || m.Round() != 2 {
		t.Errorf("after round %d: got %+v, want %+v", m.Round(), got, want)
	}
}

// account is what one side's events add up to in a round.
type account struct {
	sent, cancelled, risen int
	pieces                 []game.Kind
}

func (a *account) add(events fall.Events) {
	for _, e := range events {
		a.sent += e.Clear.Sent
		a.cancelled += e.Clear.Attack - e.Clear.Sent
		if e.Kind == fall.GarbageRose {
			a.risen += e.Rows
		}
		if e.Kind == fall.Locked {
			a.pieces = append(a.pieces, e.Piece.Kind)
		}
	}
}

// checkAccounts checks that both sides got the same pieces, and that no row was lost.
func checkAccounts(t *testing.T, seed uint64, m *Match, accounts [Sides]account) {
	t.Helper()
	for s := range Sides {
		got, other := accounts[s], accounts[s.Other()]
		if shared := min(len(got.pieces), len(other.pieces)); !slices.Equal(got.pieces[:shared], other.pieces[:shared]) {
			t.Fatalf("seed %d: the pieces differ", seed)
		}
		if waiting := m.Game(s).Incoming(); other.sent != got.cancelled+waiting+got.risen {
			t.Fatalf("seed %d: %d rows sent, but %+v and %d waiting", seed, other.sent, got, waiting)
		}
	}
}

func TestEveryRowSentIsCancelledWaitingOrRisenAndBothGetTheSamePieces(t *testing.T) {
	var all account
	for seed := range uint64(25) {
		m := newMatch(seed, 2)
		rng := game.NewRand(seed, 7)
		round := 0
		var accounts [Sides]account
		for step := 0; step < 900 && m.Phase() == game.Playing; step++ {
			var events Events
			if s := Side(rng.Below(2)); m.Live(s) && rng.Below(12) == 0 {
				tap(&m, s, &events[s], fall.HardDrop)
			} else if m.Live(s) {
				tap(&m, s, &events[s], stacker.Plan(*m.Game(s))...)
			}
			m.Advance(game.Millis(1+rng.Below(300)), &events)
			if m.Round() != round {
				round = m.Round()
				accounts = [Sides]account{}
			}
			for s := range Sides {
				accounts[s].add(events[s])
				all.add(events[s])
			}
			if m.Live(First) && m.Live(Second) {
				checkAccounts(t, seed, &m, accounts)
			}
		}
	}
	if all.cancelled < 20 || all.risen < 200 {
		t.Errorf("too little happened: %d cancelled, %d risen", all.cancelled, all.risen)
	}
}

func topOut(m *Match, sides ...Side) {
	for _, s := range sides {
		for m.Live(s) {
			tap(m, s, nil, fall.HardDrop)
		}
	}
	m.Advance(1, nil)
}

func TestRoundsDrawsAndTheEnd(t *testing.T) {
	m := newMatch(1, 2)
	first := m.Game(First).Queue()
	topOut(&m, First, Second)
	if m.Winner() != Nobody || m.Wins() != [Sides]int{} {
		t.Fatalf("both topped out, and %v won", m.Winner())
	}
	m.Advance(Aftermath+Countdown-1, nil)
	if m.Live(First) || m.Game(First).Queue() == first || m.Game(First).Queue() != m.Game(Second).Queue() {
		t.Fatal("the next round must wait, with new pieces for both")
	}
	for range 2 {
		m.Advance(Aftermath+Countdown, nil)
		topOut(&m, First)
	}
	if m.Phase() != game.Over || m.Winner() != Second || m.Wins() != [Sides]int{0, 2} || m.Totals(First).Pieces <= m.Game(First).Stats().Pieces {
		t.Errorf("got %v with %v", m.Phase(), m.Wins())
	}
}

func TestTheLevelRisesByTheClock(t *testing.T) {
	m := newMatch(1, 1)
	var got []int
	for _, until := range []game.Millis{119_999, 120_000, 139_999, 140_000} {
		for m.Now() < until {
			m.Advance(min(until-m.Now(), 2000), nil)
			tap(&m, First, nil, stacker.Plan(*m.Game(First))...)
			tap(&m, Second, nil, stacker.Plan(*m.Game(Second))...)
		}
		got = append(got, m.Game(Second).Level())
	}
	if !slices.Equal(got, []int{1, 2, 2, 3}) {
		t.Errorf("got %v", got)
	}
}
