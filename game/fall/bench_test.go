package fall_test

import (
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/testkit/stacker"
)

const pieceTime game.Millis = 400

// planned returns a Zen game and the taps for so long a stretch of it.
func planned(length game.Millis) (fall.Game, [][]fall.Button) {
	setup := fall.Setup{Rules: fall.Modern(), Handling: fall.DefaultHandling(), Seed: 1}
	setup.Rules.Forgiving = true
	g := fall.New(setup)
	var plans [][]fall.Button
	for g.Stats().Time < length {
		plans = append(plans, stacker.Plan(g))
		playPiece(&g, plans[len(plans)-1], nil)
	}
	return fall.New(setup), plans
}

// playPiece takes pieceTime, in frames of 16 ms with a tap in each of the first.
func playPiece(g *fall.Game, taps []fall.Button, events *fall.Events) {
	for frame := range int(pieceTime / 16) {
		if frame < len(taps) {
			stacker.Tap(g, events, taps[frame])
		}
		g.Advance(16, events)
	}
}

func playAll(g fall.Game, plans [][]fall.Button, events fall.Events) fall.Stats {
	for _, taps := range plans {
		events = events[:0]
		playPiece(&g, taps, &events)
	}
	return g.Stats()
}

func TestTheEngineAllocatesNothing(t *testing.T) {
	g, plans := planned(game.Minute)
	events := make(fall.Events, 0, 64)
	if n := testing.AllocsPerRun(3, func() { playAll(g, plans, events) }); n != 0 {
		t.Errorf("a minute of play allocates %v times", n)
	}
}

// BenchmarkAnHourOfPlay is 9,000 pieces, with their events.
func BenchmarkAnHourOfPlay(b *testing.B) {
	g, plans := planned(60 * game.Minute)
	events := make(fall.Events, 0, 64)
	b.ReportAllocs()
	for b.Loop() {
		b.ReportMetric(float64(playAll(g, plans, events).Lines), "lines")
	}
}
