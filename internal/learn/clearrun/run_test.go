package clearrun

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/perfectclear"
	"blockfall/internal/base/must"
	"blockfall/internal/learn/referee"
)

// playWell builds the best set-up and goes on as well as can be, until the clear is made or has no chance.
func playWell(t *testing.T, p Position) (played []moves.Placement, end Position) {
	t.Helper()
	plan := p.Advise(t.Context(), nil).Plan
	for len(plan) > 0 {
		played, p, plan = append(played, plan[0]), p.after(plan[0]), plan[1:]
		if len(plan) == 0 && p.grid.Top() > 0 {
			plan = p.BestPlay(t.Context())
		}
	}
	return played, p
}

// playBlindly places the falling piece at random where it makes no hole, until the clear is lost or made.
func playBlindly(p Position, seed uint64) (played []moves.Placement) {
	dice, generator := game.NewRand(seed, 0), moves.NewGenerator(Rules())
	for {
		board := moves.BoardOf(&p.grid)
		all := generator.Append(nil, &board, generator.Spawn(p.hand.Queue[0]))
		if neat := slices.DeleteFunc(slices.Clone(all), board.Roofs); len(neat) > 0 {
			all = neat
		}
		move := all[dice.Below(len(all))]
		played, p = append(played, move), p.after(move)
		if plan, inView := p.Finish(); inView && plan == nil || p.grid.Top() > p.rows || p.grid.Top() == 0 {
			return played
		}
	}
}

func TestEachClearStartsWithItsLeftoverAndHasASetUp(t *testing.T) {
	t.Parallel()
	for i, left := range [Cycle]int{7, 4, 1, 5, 2, 6, 3} {
		for seed := range uint64(4) {
			p := Deal(seed, i+1)
			if advice := p.Advise(t.Context(), nil); p.Number != i+1 || len(p.Leftover) != left || advice.Chance.Thousandths() < 800 {
				t.Errorf("clear %d, seed %d, is number %d with %s and %+v", i+1, seed, p.Number, p.Leftover, advice.Chance)
			}
		}
	}
}

func TestARunIsDealtByWholeBagsAndTheRefereeAgreesWithEachClear(t *testing.T) {
	t.Parallel()
	p, placed := Deal(3, 1), map[game.Kind]int{}
	for i := range Cycle + 1 {
		played, end := playWell(t, p)
		c := p.Challenge()
		c.Answer = played
		if _, _, err := referee.Solve(*c); err != nil || p.Number != i%Cycle+1 {
			t.Fatalf("clear %d is number %d: %v", i+1, p.Number, err)
		}
		for _, move := range played {
			placed[move.Kind]++
		}
		p = end.Next()
		// With the leftover, all that has come is whole bags.
		for kind := game.I; kind <= game.L; kind++ {
			if got := placed[kind] + strings.Count(string(p.Leftover), kind.String()); got != (i+1)*clearPieces/game.PieceKinds+1 {
				t.Fatalf("after clear %d, %s has come %d times", i+1, kind, got)
			}
		}
	}
}

func TestAClearOfTwoRowsMovesTheCycleOnByFour(t *testing.T) {
	t.Parallel()
	p := Deal(1, 1)
	p.hand.Queue = p.hand.Queue[clearPieces/2:]
	if next := p.Next(); next.Number != 5 || len(next.Leftover) != 2 {
		t.Errorf("the next is number %d, with %s", next.Number, next.Leftover)
	}
}

func TestAdviceDoesNotDependOnUnseenPieces(t *testing.T) {
	t.Parallel()
	for number := 2; number <= Cycle; number++ {
		p := Deal(9, number)
		other := p
		other.hand.Queue = slices.Clone(p.hand.Queue)
		unseen := other.hand.Queue[len(p.view().Queue):]
		slices.Reverse(unseen)
		if len(unseen) < queueLength-previews-2 || !reflect.DeepEqual(p.Advise(t.Context(), nil), other.Advise(t.Context(), nil)) {
			t.Errorf("clear %d hides %d pieces, or its advice changes with them", number, len(unseen))
		}
	}
}

func TestASetUpThatIsBegunInAnotherOrderIsKept(t *testing.T) {
	t.Parallel()
	p := Deal(1, 4)
	first := p.Advise(t.Context(), nil)
	p = p.after(first.Plan[0])
	if again := p.Advise(t.Context(), first.SetUp); again.SetUp != first.SetUp || len(again.Plan) != len(first.Plan)-1 {
		t.Errorf("%+v follows %+v", again, first)
	}
}

func TestAMissAfterTheBestPlayIsLuck(t *testing.T) {
	t.Parallel()
	for seed := range uint64(400) {
		p := Deal(seed, 6)
		if played, end := playWell(t, p); end.grid.Top() > 0 {
			if v := Judge(t.Context(), p, played); v.Cause != UnluckySetUp || v.Chance.IsCertain() || v.Chance.Wins == 0 {
				t.Errorf("seed %d: %+v", seed, v)
			}
			return
		}
	}
	t.Error("no clear was missed")
}

func TestAClearInViewThatIsThrownAwayIsNamedAndShown(t *testing.T) {
	t.Parallel()
	const kept = 6
	start := Deal(1, 2)
	played, _ := playWell(t, start)
	p := start
	for _, move := range played[:kept] {
		p = p.after(move)
	}
	wrong := playBlindly(p, 1)
	v := Judge(t.Context(), start, slices.Concat(played[:kept], wrong))
	if v.Cause != Overlooked || v.Piece != kept+len(wrong) {
		t.Fatalf("%+v", v)
	}
	c := v.Better.From.Challenge()
	c.Answer = v.Better.Plan
	if _, _, err := referee.Solve(*c); err != nil {
		t.Error(err)
	}
}

func TestBlindPlayIsAChoiceAndTheBetterWayHasTheChanceThatIsClaimed(t *testing.T) {
	t.Parallel()
	met := map[Cause]bool{}
	for seed := range uint64(2 * Cycle) {
		p := Deal(seed, int(seed%Cycle)+1)
		played := playBlindly(p, seed)
		v := Judge(t.Context(), p, played)
		met[v.Cause] = true
		if !v.Cause.IsChoice() || v.Better.Chance.Thousandths() < v.Chance.Thousandths()+margin {
			t.Fatalf("seed %d: %+v", seed, v)
		}
		chance, _ := perfectclear.New(Rules()).Odds(t.Context()).After(v.Better.From.view(), v.Better.Plan, -1)
		if v.Cause != WorseStart && chance != v.Better.Chance {
			t.Errorf("seed %d: %+v is said to have %+v", seed, chance, v.Better.Chance)
		}
	}
	if !met[WorsePlace] || !met[WorseStart] {
		t.Errorf("the causes are %v", met)
	}
}

func TestTheBookHasEachSetUpWithItsMirrorImage(t *testing.T) {
	t.Parallel()
	has := map[SetUp]bool{}
	for _, s := range book() {
		has[s] = true
	}
	if len(has) < 3000 || len(has) != len(book()) || slices.ContainsFunc(book(), func(s SetUp) bool { return !has[s.Mirrored()] }) {
		t.Errorf("%d of %d set-ups differ, or one has no mirror image", len(has), len(book()))
	}
}

func FuzzBook(f *testing.F) {
	f.Add("2 IOJL OO........ OOL....... LLLIIII...\n")
	f.Fuzz(func(t *testing.T, text string) {
		all, _ := parseBook(text)
		for _, s := range all {
			if again := must.Get(parseBook(s.String())); again[0] != s {
				t.Errorf("%s is read as %s", s, again[0])
			}
		}
	})
}

func BenchmarkAdvise(b *testing.B) {
	for number := 1; number <= Cycle; number++ {
		b.Run(Key(number), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				new(Deal(seed, number)).Advise(b.Context(), nil)
			}
		})
	}
}

func BenchmarkJudge(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		p := Deal(seed, int(seed%Cycle)+1)
		played := playBlindly(p, seed)
		Judge(b.Context(), p, played)
	}
}
