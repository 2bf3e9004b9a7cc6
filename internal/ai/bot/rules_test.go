package bot

import (
	"fmt"
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// careful is a quick search.
func careful() Skill { return Skill{Effort: Effort{Nodes: 3000, Depth: 7}, Pace: 400} }

// custom plays up to so many pieces, and fails unless each lands where it was planned.
func custom(t *testing.T, setup fall.Setup, aim fall.Aim, skill Skill, pieces int) fall.Game {
	t.Helper()
	setup.Handling = Handling()
	if err := setup.Check(); err != nil {
		t.Fatal(err)
	}
	g := fall.New(setup)
	pilot := NewPilot(NewMind(skill, aim), skill.Pace)
	for g.Phase() == game.Playing && g.Stats().Pieces < pieces {
		var events fall.Events
		pilot.Place(&g, &g, &events)
		if i := slices.IndexFunc(events, fall.Event.IsLock); i >= 0 && moves.Locked(events[i]) != pilot.script.target {
			t.Fatalf("piece %d: planned %+v, locked %+v", g.Stats().Pieces, pilot.script.target, moves.Locked(events[i]))
		}
	}
	if g.ToppedOut() {
		t.Fatalf("it topped out: %+v", g.Stats())
	}
	return g
}

func master(r *fall.Rules) {
	r.StartLevel, r.LinesPerLevel, r.Shrink = 20, 2, 10
	r.EntryDelay, r.ClearDelay, r.EarlyKeys = 200, 300, true
}

func TestItPlaysUnderEveryChangeOfTheRules(t *testing.T) {
	t.Parallel()
	type change struct {
		name        string
		apply       func(*fall.Rules)
		leastAttack int
	}
	changes := []change{
		{"no change", func(*fall.Rules) {}, 60},
		{"no hold", func(r *fall.Rules) { r.Hold = false }, 40},
		{"no hold or previews", func(r *fall.Rules) { r.Hold, r.Previews = false, 0 }, 10},
		{"no kicks", func(r *fall.Rules) { r.Kicks = fall.NoKicks }, 45},
		{"no spins", func(r *fall.Rules) { r.Spins = fall.NoSpins }, 30},
		{"random pieces", func(r *fall.Rules) { r.Bag = false }, 45},
		{"classic scoring", func(r *fall.Rules) {
			r.Scoring, r.Spins, r.Attack = fall.ClassicScoring, fall.AllSpins, fall.GuidelineAttack
		}, 50},
		{"master", master, 30},
		{"a very short lock delay", func(r *fall.Rules) { r.StartLevel, r.LockDelay = 20, 20 }, 30},
		{"no gravity", func(r *fall.Rules) { r.Gravity, r.Locking = fall.NoGravity, fall.LockNever }, 60},
		{"waves", func(r *fall.Rules) {
			r.Garbage.Every, r.Garbage.Rows, r.Garbage.Quicken, r.Garbage.Mess = 4000, 2, 2, 30
		}, 40},
		{"backfire", func(r *fall.Rules) { r.Garbage.Backfire, r.Garbage.Cap = 100, 4 }, 50},
	}
	for previews := range 7 {
		changes = append(changes, change{fmt.Sprint(previews, " previews"), func(r *fall.Rules) { r.Previews = previews }, 30})
	}
	for name, base := range map[string]fall.Rules{"guideline": fall.Modern(), "league": fall.League()} {
		for seed, c := range changes {
			t.Run(name+" with "+c.name, func(t *testing.T) {
				setup := fall.Setup{Rules: base, Seed: uint64(seed)}
				c.apply(&setup.Rules)
				if g := custom(t, setup, fall.ForAttack, careful(), 120); g.Stats().Attack < c.leastAttack {
					t.Errorf("got %+v", g.Stats())
				}
			})
		}
	}
}

func TestItSpinsUnderClassicRulesThatPayForIt(t *testing.T) {
	t.Parallel()
	setup := fall.Setup{Rules: fall.Classic(), Seed: 1}
	setup.Rules.Previews, setup.Rules.Spins, setup.Rules.Attack = 4, fall.TSpins, fall.LeagueAttack
	if g := custom(t, setup, fall.ForAttack, careful(), 120); g.Stats().Spins < 4 {
		t.Errorf("got %+v", g.Stats())
	}
}

func TestItReachesEachCustomGoal(t *testing.T) {
	t.Parallel()
	for name, tt := range map[string]struct {
		garbage fall.Garbage
		goal    fall.Goal
		aim     fall.Aim
		pieces  int
	}{
		"attack":         {fall.Garbage{}, fall.Goal{Attack: 40}, fall.ForAttack, 60},
		"rows to dig":    {fall.Garbage{Dig: 30, Mess: 50}, fall.Goal{Dug: 20}, fall.ForDig, 70},
		"waves to dig":   {fall.Garbage{Every: 2000, Rows: 2}, fall.Goal{Dug: 20}, fall.ForDig, 100},
		"its own to dig": {fall.Garbage{Backfire: 100}, fall.Goal{Dug: 15}, fall.ForDig, 120},
	} {
		t.Run(name, func(t *testing.T) {
			setup := fall.Setup{Rules: fall.League(), Goal: tt.goal, Seed: 2}
			setup.Rules.Garbage = tt.garbage
			if g := custom(t, setup, tt.aim, careful(), tt.pieces); g.Phase() != game.Over {
				t.Errorf("got %+v", g.Stats())
			}
		})
	}
}

func fourWide(rules fall.Rules, seed uint64) fall.Setup {
	rules.Garbage.FourWide = true
	return fall.Setup{Rules: rules, Handling: Handling(), Seed: seed}
}

func TestItKeepsLongCombosInAFourWide(t *testing.T) {
	t.Parallel()
	for seed, rules := range []fall.Rules{fall.Modern(), fall.League(), fall.Modern(), fall.League()} {
		if g := custom(t, fourWide(rules, uint64(seed)), fall.ForCombo, careful(), 150); g.Stats().LongestCombo < 40 {
			t.Errorf("seed %d: got %+v", seed, g.Stats())
		}
	}
	custom(t, fourWide(fall.Classic(), 1), fall.ForClassic, careful(), 100)
}

func TestAPositionFollowsTheEngineUnderEachRules(t *testing.T) {
	t.Parallel()
	garbage := fall.League()
	garbage.Garbage.Dig = 8
	for _, setup := range []fall.Setup{{Rules: fall.League()}, {Rules: garbage}, fourWide(fall.League(), 1)} {
		g := fall.New(setup)
		pilot := NewPilot(NewMind(careful(), fall.ForAttack), careful().Pace)
		for range 100 {
			var events fall.Events
			before := See(&g)
			pilot.Place(&g, &g, &events)
			lock := events[slices.IndexFunc(events, fall.Event.IsLock)]
			got, c := before.After(moves.Locked(lock))
			want := See(&g)
			if got.Board != want.Board || got.Chains != want.Chains || got.DigRows != want.DigRows || c.Attack != lock.Clear.Attack {
				t.Fatalf("got %+v and %+v, want %+v and %+v", got, c, want, lock.Clear)
			}
		}
	}
}

func TestItFiresASurgeToSaveItself(t *testing.T) {
	t.Parallel()
	grid, _ := game.ParseGrid("XXXXXXXX.. XXXXXXX.XX")
	queue, _ := game.ParsePieces("OOO")
	p := Position{Rules: fall.League(), Board: moves.BoardOf(&grid), Hand: moves.Hand{Queue: queue}, Incoming: 24, Chains: fall.Chains{HardClears: 20}}
	p.Rules.Garbage.Cap = 24
	s := Searcher{Weights: WeightsFor(fall.ForAttack, &p.Rules)}
	best := s.Rank(&p, careful().Effort)[0]
	if _, c := p.After(best.Placement); c.Attack != 19 || best.Doomed() {
		t.Errorf("got %+v, which earns %+v", best, c)
	}
}

func TestSinkDependsOnGravityAlone(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		change func(*fall.Rules)
		want   int
	}{
		{func(r *fall.Rules) { r.StartLevel, r.LockDelay, r.EntryDelay = 20, 10, 500 }, instantSink},
		{func(r *fall.Rules) { r.StartLevel, r.Garbage.Dig = 20, 10 }, instantSink},
		{func(r *fall.Rules) { r.StartLevel, r.Gravity = 20, fall.NoGravity }, 0},
		{func(r *fall.Rules) { r.StartLevel = 12 }, 4},
		{func(r *fall.Rules) { r.StartLevel, r.Scripted = 20, true }, 0},
	} {
		setup := fall.Setup{Rules: fall.League(), Queue: fall.Queue{game.T}}
		tt.change(&setup.Rules)
		g := fall.New(setup)
		if p := See(&g); p.Sink != tt.want || p.Rules.Scripted || slices.Contains(p.Queue, game.Empty) {
			t.Errorf("got %+v, want a sink of %d", p, tt.want)
		}
	}
}

func TestItKeepsAnyFastPace(t *testing.T) {
	t.Parallel()
	const pieces = 60
	for seed, rules := range []fall.Rules{fall.Modern(), fall.League(), fall.Modern(), fall.League()} {
		for _, pace := range []game.Millis{167, 200, 286} {
			skill := careful()
			skill.Pace = pace
			g := custom(t, fall.Setup{Rules: rules, Seed: uint64(seed)}, fall.ForAttack, skill, pieces)
			if g.Stats().Time != pieces*pace {
				t.Errorf("it took %d ms a piece, want %d", g.Stats().Time/pieces, pace)
			}
		}
	}
}
