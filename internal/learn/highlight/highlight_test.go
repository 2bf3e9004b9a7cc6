package highlight

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/record/replay"
)

func opened(t *testing.T, path string) *replay.Timeline {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	recorded, err := replay.Read(file)
	if err != nil {
		t.Fatal(err)
	}
	timeline, err := recorded.Open()
	if err != nil {
		t.Fatal(err)
	}
	return timeline
}

const samples = "../../record/replay/testdata/"

func clearAt(second game.Millis, lines int, c fall.Clear) fall.Event {
	c.Rows = game.Lines(1)<<lines - 1
	return fall.Event{Kind: fall.Locked, Time: second * game.Second, Clear: c}
}

func TestTheBestMomentIsWhatAPlayerWouldPick(t *testing.T) {
	t.Parallel()
	single, four := func(at game.Millis) fall.Event { return clearAt(at, 1, fall.Clear{}) }, clearAt(20, 4, fall.Clear{Attack: 4})
	var combo fall.Events
	for i := range 7 {
		combo = append(combo, clearAt(game.Millis(40+i), 1, fall.Clear{Combo: i, Attack: i / 2}))
	}
	for name, c := range map[string]struct {
		locks fall.Events
		want  Highlight
	}{
		"nothing":                  {nil, Highlight{Span{95_000, 100_000}, 100_000, Plain, 0}},
		"a four, and no single":    {fall.Events{single(9), four, single(23), single(50)}, Highlight{Span{15_000, 21_700}, 20_000, Lines, 4}},
		"a four with no attack":    {fall.Events{clearAt(20, 4, fall.Clear{}), single(50), single(52), single(54)}, Highlight{Span{15_000, 21_700}, 20_000, Lines, 4}},
		"a combo from its start":   {append(fall.Events{four}, combo...), Highlight{Span{38_000, 47_700}, 46_000, Combo, 6}},
		"a spike":                  {fall.Events{four, clearAt(60, 2, fall.Clear{Attack: 5}), clearAt(62, 4, fall.Clear{Attack: 6})}, Highlight{Span{57_000, 63_700}, 62_000, Spike, 11}},
		"a perfect clear at first": {append(fall.Events{clearAt(3, 2, fall.Clear{Perfect: true})}, combo...), Highlight{Span{0, 4700}, 3000, Perfect, 0}},
	} {
		timeline := &replay.Timeline{Replay: &replay.Replay{Result: replay.Result{Time: 100 * game.Second}}, Locks: c.locks}
		if got := Best(timeline, Whole(timeline)); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestEverySampleHasABestMomentOfTenSecondsAtMost(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob(samples + "v*/*.bfr")
	seen := map[Kind]bool{}
	for _, path := range paths {
		timeline := opened(t, path)
		best := Best(timeline, Whole(timeline))
		seen[best.Kind] = true
		if !best.Holds(best.At) || best.Length() > 10*game.Second || best.Within(Whole(timeline)) != best.Span {
			t.Errorf("%s: %+v", path, best)
		}
		if best.Kind == Finish && best.At != timeline.Time {
			t.Errorf("%s does not finish at %d", path, best.At)
		}
	}
	if !seen[Finish] || !seen[Win] {
		t.Errorf("it saw only %v", seen)
	}
}

func TestARoundRunsFromItsFirstPieceUntilItsBoardsAreCleared(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"v1/versus", "v2/league-match", "v2/imported-match", "v3/guest"} {
		timeline := opened(t, samples+name+".bfr")
		for i := range timeline.Rounds {
			round := Round(timeline, i)
			first, last, after := timeline.Falling(round.From), timeline.Falling(round.To), timeline.Falling(round.To+1)
			begins := first.Match.Round() == i && first.Match.Wait() == 0 && first.Match.Game(versus.First).Stats().Time == 0
			ends := last.Match.Round() == i && (round.To == timeline.Time || after.Match.Round() == i+1)
			if best := Best(timeline, round); !begins || !ends || best.Within(round) != best.Span {
				t.Errorf("%s, round %d: %+v with %+v", name, i, round, best)
			}
		}
	}
}

func TestAWinningBlowShowsAnAttackByTheWinner(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob(samples + "v*/*.bfr")
	blows, gifts := 0, 0
	for _, path := range paths {
		timeline := opened(t, path)
		for i, round := range timeline.Rounds {
			side := timeline
			if round.Winner == versus.Second {
				side = timeline.FromSecond()
			}
			best := Best(side, Round(side, i))
			attacks := slices.ContainsFunc(side.Locks, func(e fall.Event) bool { return e.Clear.Sent > 0 && best.Holds(e.Time) })
			switch {
			case best.Kind == Win && !attacks:
				t.Errorf("%s, round %d: %+v", path, i, best)
			case best.Kind == Win:
				blows++
			case !attacks:
				gifts++
			}
		}
	}
	if blows == 0 || gifts == 0 {
		t.Errorf("the samples have %d rounds that a blow won, and %d with no attack", blows, gifts)
	}
}
