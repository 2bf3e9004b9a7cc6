package rival_test

import (
	"context"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/rival"
	"blockfall/internal/record/mode"
)

// overheard is a brain that remembers its choices.
type overheard struct {
	bot.Brain
	choices sync.Map // by the number of the piece
}

func (o *overheard) Suggest(ctx context.Context, t *bot.Turn) ([]moves.Placement, error) {
	answer, err := o.Brain.Suggest(ctx, t)
	if len(answer) > 0 {
		o.choices.Store(t.Game.Stats().Pieces, answer[0])
	}
	return answer, err
}

// solo is a game that a player has played alone.
type solo struct {
	fall.Game
	times    []game.Millis
	asChosen int // pieces that went where the brain chose
}

func alone(p rival.Player, setup fall.Setup, aim fall.Aim, pieces int) solo {
	s := solo{Game: fall.New(setup)}
	pilot := p.Pilot(aim, setup.Seed)
	brain := &overheard{Brain: pilot.Brain}
	pilot.Brain = brain
	for s.Phase() == game.Playing && s.Stats().Pieces < pieces {
		var events fall.Events
		before := s.Stats()
		pilot.Place(&s.Game, &s.Game, &events)
		s.times = append(s.times, s.Stats().Time-before.Time)
		choice, _ := brain.choices.Load(before.Pieces)
		if i := slices.IndexFunc(events, fall.Event.IsLock); i >= 0 && choice == moves.Locked(events[i]) {
			s.asChosen++
		}
	}
	return s
}

func zen(seed uint64) fall.Setup {
	return mode.Zen.Default().Under(mode.League()).Setup(seed, bot.Handling(), fall.SRS)
}

func people() []rival.Rival {
	ladder := rival.Ladder()
	return ladder[:rival.Count-1]
}

func TestTheLadderRisesAndHasEachNumberOnce(t *testing.T) {
	t.Parallel()
	ladder, ranks := rival.Ladder(), 0
	for i, r := range ladder {
		if i > 0 && r.Rating <= ladder[i-1].Rating {
			t.Errorf("rival %d is rated %d, after %d", r.Number, r.Rating, ladder[i-1].Rating)
		}
		if got := rival.Of(rival.Number(i + 1)); got.Number != rival.Number(i+1) || got.Player.Style == "" {
			t.Errorf("number %d is %+v", i+1, got)
		}
		if found, ok := rival.OfRank(strings.ToLower(r.Rank)); ok && found.Number == r.Number {
			ranks++
		}
	}
	if _, ok := rival.OfRank(""); ok || ranks != 17 || ladder[rival.Count-1].Number != rival.Machine {
		t.Errorf("%d ranks are found", ranks)
	}
}

func TestEveryModeIsPlayedAndTheKeysDoWhatWasChosen(t *testing.T) {
	t.Parallel()
	specs := slices.DeleteFunc(mode.All(), func(s mode.Spec) bool { return s.Kind != mode.SoloKind })
	chosen, placed := 0, 0
	for i, spec := range specs {
		for _, r := range []rival.Rival{people()[i%len(people())], people()[(i+9)%len(people())]} {
			s := alone(r.Player, spec.Setup(uint64(i), bot.Handling(), fall.SRS), spec.Aim, 30)
			if s.ToppedOut() {
				t.Errorf("%s, rival %d: %+v", spec.Key(), r.Number, s.Stats())
			}
			chosen, placed = chosen+s.asChosen, placed+s.Stats().Pieces
		}
	}
	if 100*chosen < 98*placed {
		t.Errorf("%d of %d pieces went where they were meant to", chosen, placed)
	}
}

func TestEveryStylePlaysUnderEveryChangeOfTheRules(t *testing.T) {
	t.Parallel()
	for name, change := range map[string]func(*fall.Rules){
		"no hold or previews": func(r *fall.Rules) { r.Hold, r.Previews = false, 0 },
		"no previews":         func(r *fall.Rules) { r.Previews = 0 },
		"no kicks":            func(r *fall.Rules) { r.Kicks, r.HalfTurn = fall.NoKicks, false },
		"no spins":            func(r *fall.Rules) { r.Spins = fall.NoSpins },
		"random pieces":       func(r *fall.Rules) { r.Bag = false },
		"instant gravity":     func(r *fall.Rules) { r.StartLevel, r.EntryDelay, r.ClearDelay, r.EarlyKeys = 20, 200, 300, true },
		"no gravity":          func(r *fall.Rules) { r.Gravity, r.Locking = fall.NoGravity, fall.LockNever },
		"a four-wide":         func(r *fall.Rules) { r.Garbage.FourWide = true },
		"rows to dig":         func(r *fall.Rules) { r.Garbage.Dig = 5 },
	} {
		for _, n := range []rival.Number{4, 5, 6, 8, 15, 18} {
			setup := fall.Setup{Rules: fall.League(), Seed: uint64(n)}
			change(&setup.Rules)
			if s := alone(rival.Of(n).Player, setup, fall.ForAttack, 40); s.ToppedOut() || s.Stats().Lines < 2 {
				t.Errorf("%s, rival %d: %+v", name, n, s.Stats())
			}
		}
	}
}

func TestAFiniteQueueIsPlayedToItsEnd(t *testing.T) {
	t.Parallel()
	board, _ := game.ParseGrid("XXXXXXXXX. XXXXXXXXX. XXXXXXXXX. XXXXXXXXX.")
	for _, r := range people()[9:] {
		setup := fall.Setup{Rules: fall.League(), Board: board, Queue: fall.Queue{game.O, game.T, game.I}, Goal: fall.Goal{Lines: 4}}
		setup.Rules.Finite, setup.Rules.Gravity, setup.Rules.Locking = true, fall.NoGravity, fall.LockNever
		if s := alone(r.Player, setup, fall.ForLines, 3); s.Stats().Lines != 4 {
			t.Errorf("rival %d: %+v", r.Number, s.Stats())
		}
	}
}

func TestNeitherFrameLengthsNorALateBrainChangeTheGame(t *testing.T) {
	t.Parallel()
	p := rival.Of(7).Player
	want, g := alone(p, zen(3), fall.ForAttack, 40).Game, fall.New(zen(3))
	pilot, dice := p.Pilot(fall.ForAttack, 3), game.NewRand(1, 0)
	for g.Stats().Pieces < 40 {
		pilot.Fly(context.Background(), &g, &g, game.Millis(dice.Below(200)), bot.Stand, nil)
		runtime.Gosched()
	}
	if g != want {
		t.Errorf("got %+v, want %+v", g.Stats(), want.Stats())
	}
}

func TestANewPilotGoesOnFromAnyMomentWithTheSamePlacements(t *testing.T) {
	t.Parallel()
	for _, n := range []rival.Number{5, 18} {
		p := rival.Of(n).Player
		want, g := alone(p, zen(2), fall.ForAttack, 40), fall.New(zen(2))
		for g.Stats().Pieces < 40 {
			p.Pilot(fall.ForAttack, 2).Place(&g, &g, nil)
		}
		if g.Board() != want.Board() {
			t.Errorf("rival %d: got %+v, want %+v", n, g.Stats(), want.Stats())
		}
		// These stop in the middle of a piece, with keys down.
		for span := game.Millis(50); span < 1500; span += 50 {
			p.Pilot(fall.ForAttack, 2).Fly(context.Background(), &g, &g, span, bot.Wait, nil)
			before := g.Stats()
			p.Pilot(fall.ForAttack, 2).Place(&g, &g, nil)
			if after := g.Stats(); after.Pieces != before.Pieces+1 || after.Time > before.Time+10*p.PieceTime() {
				t.Fatalf("rival %d: from %+v to %+v", n, before, after)
			}
		}
	}
}

func TestAnyPaceIsKeptAndIsAsUnevenAsAPersons(t *testing.T) {
	t.Parallel()
	const pieces = 200
	for i, pace := range []int{30, 50, 100, 150, 300, 450, 600} {
		for _, p := range []rival.Player{people()[3*i].Player.AtPace(pace), rival.Sparring(rival.Figures{Pace: pace, Attack: 2 * pace})} {
			s := alone(p, zen(uint64(i)), fall.ForAttack, pieces)
			mean, squares := float64(s.Stats().Time)/pieces, 0.0
			for _, took := range s.times {
				squares += math.Pow(float64(took)-mean, 2)
			}
			// People's spread is from about 0.4 to 0.7 of their mean.
			ratio, spread := mean/float64(p.PieceTime()), math.Sqrt(squares/pieces)/mean
			if ratio < 0.85 || ratio > 1.15 || spread < 0.35 || spread > 0.75 {
				t.Errorf("%q at pace %d: %.2f of the time, with a spread of %.2f", p.Style, pace, ratio, spread)
			}
		}
	}
}

func TestASparringPartnerAttacksMoreAsMoreIsAsked(t *testing.T) {
	t.Parallel()
	last := -1
	for _, attack := range []int{0, 200, 450, 2000} {
		s := alone(rival.Sparring(rival.Figures{Pace: 150, Attack: attack}), zen(1), fall.ForAttack, 150)
		if s.Stats().Attack <= last {
			t.Errorf("asked for %d, it sends %d, after %d", attack, s.Stats().Attack, last)
		}
		last = s.Stats().Attack
	}
	if slowest, fastest := rival.Sparring(rival.Figures{}), rival.Sparring(rival.Figures{Pace: 9999}); slowest.Pace != 30 || fastest.Pace != 600 {
		t.Errorf("got %+v and %+v", slowest, fastest)
	}
}

// BenchmarkPiece is the time for one piece, with its thought, its keys and the engine.
func BenchmarkPiece(b *testing.B) {
	for _, n := range []rival.Number{11, 5, 9} {
		r := rival.Of(n)
		b.Run(r.Rank, func(b *testing.B) {
			g, pilot := fall.New(zen(1)), r.Player.Pilot(fall.ForAttack, 1)
			for b.Loop() {
				pilot.Place(&g, &g, nil)
			}
		})
	}
}
