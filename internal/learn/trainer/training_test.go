package trainer

import (
	"errors"
	"maps"
	"slices"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/record/challenge"
	"blockfall/internal/testkit/rounds"

	"blockfall/internal/ai/opener"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/learn/referee"
)

// player plays a round in the engine.
type player struct {
	referee.Try
	t       testing.TB
	game    fall.Game
	clears  []fall.Clear
	played  []moves.Placement
	slowest time.Duration // that it took to know where a placement leaves the round
}

func playing(tb testing.TB, c *challenge.Challenge) *player {
	tb.Helper()
	return &player{Try: referee.Begin(c), t: tb, game: fall.New(c.Setup(fall.Handling{DAS: 1, SoftDrop: fall.MaxSoftDrop}))}
}

// place presses the keys for a placement, and tells the round what the engine says happened.
func (p *player) place(move moves.Placement) {
	p.t.Helper()
	var events fall.Events
	board := p.game.Board()
	moves.Place(&p.game, move, &events)
	for _, e := range events {
		if e.Kind == fall.Swapped {
			p.Hand = p.Hand.Swapped()
		}
		if e.Kind == fall.Locked {
			p.Try = p.Place(&board, e, p.game.Stats())
			p.clears, p.played = append(slices.Clip(p.clears), e.Clear), append(slices.Clip(p.played), moves.Locked(e))
		}
	}
	if !p.IsOver() && len(p.Plan) == 0 {
		before, began := p.Hand.Queue, time.Now()
		p.Try = Replan(p.t.Context(), p.Try)
		p.slowest = max(p.slowest, time.Since(began))
		if !slices.Equal(before, p.Hand.Queue) {
			p.game.Apply(fall.Deal(p.Hand.Held, p.Hand.Queue), nil)
		}
	}
}

// follow does what the guide shows, until the exercise has been finished once.
func (p *player) follow() {
	p.t.Helper()
	for !p.Won {
		whole, next := p.Guide()
		if p.IsLost() || !whole[next.Kind].Has(next.Footprint()) {
			board := p.game.Board()
			p.t.Fatalf("it has %+v, with %+v next on\n%s", p.Miss, next, board.String())
		}
		p.place(next)
	}
}

// payOffs returns the lines of each full T-spin, and whether the last piece cleared the board.
func (p *player) payOffs() (spins []int, perfect bool) {
	for _, c := range p.clears {
		if c.Spin == fall.FullSpin && c.Rows != 0 {
			spins = append(spins, c.Rows.Count())
		}
	}
	return spins, p.clears[len(p.clears)-1].Perfect
}

func (p *player) checkPayOff(o *opener.Opener) {
	p.t.Helper()
	spins, perfect := p.payOffs()
	for _, stage := range o.Shapes[opener.Plain].Stages {
		if stage.Lines > 0 && !slices.Contains(spins, stage.Lines) || stage.Perfect && !perfect {
			p.t.Fatalf("%s gave the spins %v, and a perfect clear: %t", o.ID, spins, perfect)
		}
	}
	if o.Name == opener.FourWide && p.game.Chains().Clears != lapClears {
		p.t.Fatalf("the combo is %d", p.game.Chains().Clears)
	}
}

func TestTheGuideFinishesEachOpenerFromTwoHundredBags(t *testing.T) {
	t.Parallel()
	for _, o := range opener.All() {
		t.Run(string(o.ID), func(t *testing.T) {
			t.Parallel()
			bags := map[string]bool{}
			for seed := range rounds.Of(200) {
				p := playing(t, Opener{Opener: o}.Deal(seed))
				bags[game.Letters(p.Hand.Queue...)] = true
				p.follow()
				p.checkPayOff(o)
			}
			if !o.Pattern && uint64(len(bags)) < rounds.Of(200) {
				t.Errorf("there were only %d queues", len(bags))
			}
		})
	}
}

// wander makes random placements that keep the round open, and finds that any other is known to lose it.
func (p *player) wander(dice *game.Rand) {
	p.t.Helper()
	generator := moves.NewGenerator(Rules())
	for !p.Won {
		grid := p.game.Board()
		board := moves.BoardOf(&grid)
		var ways []moves.Placement
		for kind := range p.Hand.Choices() {
			ways = generator.Append(ways, &board, generator.Spawn(kind))
		}
		for {
			if len(ways) == 0 {
				p.t.Fatalf("an open round has no way on:\n%s", grid.String())
			}
			i, tried := dice.Below(len(ways)), *p
			tried.place(ways[i])
			p.slowest = tried.slowest
			if !tried.IsLost() {
				*p = tried
				break
			}
			ways = slices.Delete(ways, i, i+1)
		}
	}
}

func TestAnyOrderAndFillingThatIsAcceptedReachesThePayOff(t *testing.T) {
	t.Parallel()
	for _, o := range opener.All() {
		t.Run(string(o.ID), func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(3) {
				p, dice := playing(t, Opener{Opener: o}.Deal(seed)), game.NewRand(seed, 1)
				p.wander(&dice)
				p.checkPayOff(o)
			}
		})
	}
}

func piecesOf(letters string) []game.Kind {
	pieces, _ := game.ParsePieces(letters)
	return pieces
}

// build places the pieces of a picture, in the order of the queue.
func (p *player) build(rows string) {
	p.t.Helper()
	picture, err := game.ParseGrid(rows)
	if err != nil {
		p.t.Fatal(err)
	}
	var shape tiling.Shape
	shape.Add(false, picture)
	plan, found := tiling.NewPlanner(Rules()).Plan(tiling.Task{Shape: &shape, Stages: 1, Filled: shape.Start, Hand: p.Hand, Only: shape.Stages[0].Fillings[0]})
	if !found {
		p.t.Fatalf("%s cannot be built", rows)
	}
	for _, move := range plan {
		if !p.IsLost() {
			p.place(move)
		}
	}
}

func TestAPlacementIsJudgedAtOnce(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		name, bag, rows string
		want            referee.Fault
	}{
		{"the other side", "IOLJSZT", "....LLL... ...ZLSS..J OOZZSSTTTJ OOZIIIITJJ", ""},
		{"outside", "IOLJSZT", "I......... I......... I......... I.........", referee.Outside},
		{"inside, but in the way", "OILJSZT", "....OO.... ....OO....", referee.Stuck},
		{"the T with no spin", "ILTOSZJ", "L......... LTTT...... LLTIIII...", referee.SpoiltSlot},
	} {
		p := playing(t, Opener{Opener: opener.ByID("tki"), Bag: piecesOf(tt.bag)}.Deal(1))
		p.build(tt.rows)
		if p.Miss.Fault != tt.want || !p.IsOver() {
			t.Errorf("%s: got %+v", tt.name, p.Miss)
		}
	}
}

func TestAFillingThatIsNotListedIsAccepted(t *testing.T) {
	t.Parallel()
	o, unlisted := opener.ByID("pco_placed"), 0
	for seed := range uint64(10) {
		p, dice := playing(t, Opener{Opener: o}.Deal(seed)), game.NewRand(seed, 1)
		p.wander(&dice)
		built := tiling.FillingBy(p.played[:game.PieceKinds], moves.Board{})
		isBuilt := func(s tiling.Shape) bool { return slices.Contains(s.Stages[0].Fillings, built) }
		if built.Cells() == o.Shapes[opener.Plain].Cells(1) && !slices.ContainsFunc(o.Shapes, isBuilt) {
			unlisted++
		}
	}
	if unlisted == 0 {
		t.Error("only listed ones were")
	}
}

func TestAHoldThatLosesTheRoundIsKnown(t *testing.T) {
	t.Parallel()
	// The L has to go in before the T, and hold is spent on it.
	r := Opener{Opener: opener.ByID("lst")}.Deal(1)
	for seed := uint64(2); r.Start.Queue[0] == game.T; seed++ {
		r = Opener{Opener: opener.ByID("lst")}.Deal(seed)
	}
	try := referee.Begin(r)
	try.Hand = try.Hand.Swapped()
	if got := Replan(t.Context(), try).Miss.Fault; got != referee.Stuck {
		t.Errorf("got %s", got)
	}
}

func TestAThousandProblemsAreAllSolvable(t *testing.T) {
	t.Parallel()
	kinds := Clears()
	for i, kind := range kinds {
		t.Run(kind.Key(), func(t *testing.T) {
			t.Parallel()
			for seed := i; uint64(seed) < rounds.Of(1000); seed += len(kinds) {
				p := playing(t, kind.Deal(uint64(seed)))
				p.follow()
				if _, perfect := p.payOffs(); !perfect || len(p.clears) > kind.Pieces {
					t.Fatalf("seed %d: %d pieces, and a perfect clear: %t", seed, len(p.clears), perfect)
				}
			}
		})
	}
}

func TestEachSolutionIsDifferentAndClearsTheBoard(t *testing.T) {
	t.Parallel()
	several := 0
	for seed := range uint64(10) {
		r := Clear{Pieces: 5}.Deal(seed)
		pictures := map[tiling.Filling]bool{}
		solutions := Solutions(t.Context(), referee.Begin(r))
		for _, solution := range solutions {
			p := playing(t, r)
			for _, move := range solution {
				p.place(move)
			}
			pictures[tiling.FillingBy(solution, moves.BoardOf(&r.Start.Board))] = true
			if _, perfect := p.payOffs(); !perfect || !p.Won {
				t.Errorf("seed %d: %v has %+v", seed, solution, p.Miss)
			}
		}
		if len(pictures) != len(solutions) || len(solutions) == 0 {
			t.Errorf("seed %d: %d solutions, %d different", seed, len(solutions), len(pictures))
		}
		several += min(len(solutions)-1, 1)
	}
	if several == 0 {
		t.Error("no problem has a second solution")
	}
}

func TestAQuestionHasOneAnswerAndItsBagBuildsThat(t *testing.T) {
	t.Parallel()
	planner := tiling.NewPlanner(Rules())
	for seed := range uint64(10) {
		q := Ask(seed)
		for i, o := range q.Choices {
			if buildsAtAll(planner, o, q.Bag) != (i == q.Answer) {
				t.Errorf("seed %d: %s", seed, o.ID)
			}
		}
		r := referee.Begin(Opener{Opener: q.Choices[q.Answer], Bag: q.Bag}.Deal(seed))
		if !slices.Equal(r.Hand.Queue[:len(q.Bag)], q.Bag) || opener.Side(r.Built.Side) != q.Side {
			t.Errorf("seed %d: the round has %s", seed, game.Letters(r.Hand.Queue...))
		}
	}
}

func TestADiagramIsBuiltOrRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	for rows, want := range map[string]error{
		"...JJJ.... L..ZZJS... LTTTZZSSOO LLTIIIISOO":                       nil,
		"XXXIJJSSXX XXXIJSSXXX XXXIJTXXXX XXXITTTXXX":                       nil,
		"OOOOOOOO.. OOOOOOOO.. IIIIIIII.. OOOOOOOOLL OOOOOOOO.L IIIIIIII.L": nil,
		"XXX.......": ErrNoPieces,
		"TTT.......": ErrPartPieces,
		"OO........ OO........ .......... X.........": ErrNoOrder,
		"II........ II........":                       ErrNoOrder,
	} {
		picture, _ := game.ParseGrid(rows)
		d, err := NewDiagram(&picture)
		if !errors.Is(err, want) {
			t.Errorf("%s: got %v", rows, err)
		}
		for seed := uint64(0); err == nil && seed < 3; seed++ {
			p := playing(t, d.Deal(seed))
			p.follow()
			built := p.game.Board()
			if moves.BoardOf(&built) != tiling.Cleared(moves.BoardOf(&picture)) {
				t.Errorf("%s: built\n%s", rows, built.String())
			}
		}
	}
}

// BenchmarkWaits reports the longest that a deal and a verdict take in the background, over ten rounds of
// each exercise in which every kind of placement is tried.
func BenchmarkWaits(b *testing.B) {
	exercises := map[string]Exercise{}
	for _, o := range opener.All() {
		exercises[Opener{Opener: o}.Key()] = Opener{Opener: o}
	}
	for _, c := range Clears() {
		exercises[c.Key()] = c
	}
	for _, name := range slices.Sorted(maps.Keys(exercises)) {
		b.Run(name, func(b *testing.B) {
			var deal, verdict time.Duration
			for b.Loop() {
				for seed := range uint64(10) {
					began := time.Now()
					p := playing(b, exercises[name].Deal(seed))
					deal = max(deal, time.Since(began))
					p.wander(new(game.NewRand(seed, 1)))
					verdict = max(verdict, p.slowest)
				}
			}
			b.ReportMetric(float64(deal.Milliseconds()), "ms-deal")
			b.ReportMetric(float64(verdict.Milliseconds()), "ms-verdict")
		})
	}
}
