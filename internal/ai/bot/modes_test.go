package bot_test

import (
	"context"
	"runtime"
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/record/mode"
)

func modest() bot.Skill { return bot.Skill{Effort: bot.Effort{Nodes: 3500, Depth: 4}, Pace: 590} }

func TestEveryPlannedMoveLandsWherePlanned(t *testing.T) {
	t.Parallel()
	specs := append(mode.All(), mode.Classic.Default().With(mode.LevelOption, 19), mode.Classic.Default().With(mode.LevelOption, 29))
	for _, level := range []int{10, 13, 16, 19, 20} {
		specs = append(specs, mode.Marathon.Default().With(mode.LevelOption, level))
	}
	spins := 0
	for i, spec := range slices.DeleteFunc(specs, func(c mode.Spec) bool { return c.Kind == mode.PuzzleKind }) {
		for _, skill := range []bot.Skill{{Effort: bot.Effort{Nodes: 150, Depth: 2}, Pace: 1400}, modest()} {
			seed := uint64(i)
			g := fall.New(spec.Setup(seed, bot.Handling(), fall.SRS+fall.Kicks(i%2)))
			rng := game.NewRand(seed, 0)
			pilot := bot.NewPilot(bot.NewMind(skill, spec.Aim), skill.Pace)
			for g.Phase() == game.Playing && g.Stats().Pieces < 80 {
				var events fall.Events
				pilot.Place(&g, &g, &events)
				if rng.Below(8) == 0 && g.Rules().Bag {
					g.Apply(fall.Receive(1), nil)
				}
				if i := slices.IndexFunc(events, fall.Event.IsLock); i >= 0 && moves.Locked(events[i]) != pilot.Target() && !g.ToppedOut() {
					t.Fatalf("%s at level %d, %+v: planned %+v, locked %+v",
						spec.Key(), spec.Rules.StartLevel, skill, pilot.Target(), moves.Locked(events[i]))
				}
			}
			spins += g.Stats().Spins
			if g.Stats().Pieces < 15 {
				t.Errorf("%s, %+v: only %d pieces", spec.Key(), skill, g.Stats().Pieces)
			}
		}
	}
	if spins < 30 {
		t.Errorf("only %d spins were tried", spins)
	}
}

func TestNeitherFrameLengthsNorALateBrainChangeTheGame(t *testing.T) {
	t.Parallel()
	spec := mode.Marathon.Default()
	skill := modest()
	want := solo(spec, skill, 3, 40, nil)
	g := fall.New(spec.Setup(3, bot.Handling(), fall.SRS))
	pilot := bot.NewPilot(bot.NewMind(skill, fall.ForScore), skill.Pace)
	rng := game.NewRand(1, 0)
	for g.Stats().Pieces < 40 {
		pilot.Fly(context.Background(), &g, &g, game.Millis(rng.Below(200)), bot.Stand, nil)
		runtime.Gosched()
	}
	if g != want {
		t.Errorf("got %+v, want %+v", g.Stats(), want.Stats())
	}
}

func TestItSeesNothingPastThePreviews(t *testing.T) {
	t.Parallel()
	setup := mode.Zen.Default().Setup(1, bot.Handling(), fall.SRS)
	pieces, _ := game.ParsePieces("TIOSZJ")
	copy(setup.Queue[:], pieces)
	setup.Queue[len(pieces)] = game.L
	one := fall.New(setup)
	setup.Queue[len(pieces)] = game.T
	other := fall.New(setup)
	if a, b := bot.See(&one), bot.See(&other); one.Queue() == other.Queue() || !slices.Equal(a.Queue, pieces) || !slices.Equal(b.Queue, pieces) {
		t.Errorf("it sees %v and %v", a.Queue, b.Queue)
	}
}

func TestItPlaysToEachGoal(t *testing.T) {
	t.Parallel()
	skill := modest()
	play := func(id mode.ID) fall.Stats {
		g := solo(id.Default(), skill, 2, 250, nil)
		if g.ToppedOut() {
			t.Errorf("%s: it topped out", id.Name())
		}
		return g.Stats()
	}
	if s := play(mode.Sprint); s.Lines < 40 || s.Pieces > 104 {
		t.Errorf("Sprint: %+v", s)
	}
	if s := play(mode.Dig); s.Dug < 18 || s.Pieces > 60 {
		t.Errorf("Dig: %+v", s)
	}
	if s := play(mode.Zen); s.Attack < 150 || s.Spins < 15 {
		t.Errorf("Zen: %+v", s)
	}
	if s := play(mode.Classic); s.Fours < 10 {
		t.Errorf("Classic: %+v", s)
	}
	play(mode.Ultra)
}
