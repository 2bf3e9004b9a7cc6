package moves

import (
	"flag"
	"maps"
	"os"
	"strconv"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
)

var perftDepth = flag.Int("perft", 5, "the longest queue of testdata/perft.tsv to count")

// The counts are those of cobra-movegen and fast-reachability.
func TestPerftMatchesOtherGenerators(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("testdata/perft.tsv")
	if err != nil {
		t.Fatal(err)
	}
	fields := strings.Fields(string(data))[2:]
	counted := 0
	for ; len(fields) > 0; fields = fields[2:] {
		if queue, _ := game.ParsePieces(fields[0]); len(queue) <= *perftDepth {
			counted++
			if strconv.Itoa(Perft(queue)) != fields[1] {
				t.Errorf("%s: got %d, want %s", fields[0], Perft(queue), fields[1])
			}
		}
	}
	if counted < 50 {
		t.Errorf("only %d queues were counted", counted)
	}
}

func BenchmarkPerft(b *testing.B) {
	for _, letters := range []string{"IOLJSZ", "TIOLJS", "ZTIOLJ", "SZTIOL", "JSZTIO", "LJSZTI", "OLJSZT"} {
		b.Run(letters, func(b *testing.B) {
			queue, _ := game.ParsePieces(letters)
			nodes := 0
			for b.Loop() {
				nodes += Perft(queue)
			}
			b.ReportMetric(float64(nodes)/b.Elapsed().Seconds()/1e6, "million/s")
		})
	}
}

// ruggedSetup is a board full of caves, of any height, under any way to turn.
func ruggedSetup(seed uint64) fall.Setup {
	r := game.NewRand(seed, 0)
	s := fall.Setup{Rules: fall.Modern(), Handling: fall.Handling{SoftDrop: fall.MinSoftDrop}, Seed: seed}
	s.Rules.Kicks = fall.Kicks(r.Below(3))
	s.Rules.HalfTurn = r.Below(2) == 0
	s.Rules.SpawnAbove = r.Below(4) > 0
	s.Rules.Gravity, s.Rules.Locking = fall.NoGravity, fall.LockNever
	if r.Below(4) == 0 {
		s.Rules.Gravity = fall.ModernGravity
		s.Rules.StartLevel = 20
	}
	if r.Below(5) < 3 {
		s.Queue[0] = game.T
	}
	top := r.Below(23)
	density := 25 + r.Below(45)
	for y := range top {
		gap := r.Below(game.Width)
		for x := range game.Width {
			if x != gap && r.Below(100) < density && (y < 18 || x < 3 || x > 6) {
				s.Board.Set(game.Point{X: x, Y: y}, game.Garbage)
			}
		}
	}
	return s
}

func tap(g *fall.Game, b fall.Button, held game.Millis, out *fall.Events) {
	g.Apply(fall.Press(b), out)
	g.Advance(held, out)
	g.Apply(fall.Release(b), out)
}

func dropped(g fall.Game) Placement {
	events := make(fall.Events, 0, 4)
	tap(&g, fall.HardDrop, 0, &events)
	return Locked(events[1])
}

// byTheEngine tries every button in every state, and keeps each place's best spin.
func byTheEngine(start fall.Game) map[Placement]fall.Spin {
	type state struct {
		fall.Piece
		spin fall.Spin
	}
	found := map[Placement]fall.Spin{}
	seen := map[state]bool{}
	var visit func(fall.Game)
	visit = func(g fall.Game) {
		p, _ := g.Piece()
		landed := dropped(g)
		if seen[state{p, landed.Spin}] {
			return
		}
		seen[state{p, landed.Spin}] = true
		found[landed.Cells()] = max(found[landed.Cells()], landed.Spin)
		for b := fall.TurnCW; b <= fall.SoftDrop; b++ {
			next := g
			tap(&next, b, 0, nil)
			visit(next)
		}
	}
	visit(start)
	return found
}

// checkAgainstTheEngine compares the falling piece's placements with the engine's, and plays the keys for each.
func checkAgainstTheEngine(t *testing.T, seed uint64, start fall.Game, from Placement) []Placement {
	t.Helper()
	g := NewGenerator(start.Rules())
	g.Instant = start.Level() == 20
	grid := start.Board()
	board := BoardOf(&grid)
	list := g.Append(nil, &board, from)
	got := map[Placement]fall.Spin{}
	for _, p := range list {
		got[p.Cells()] = p.Spin
		keys, ok := g.Keys(&board, from, p)
		played := start
		for _, key := range keys {
			var held game.Millis
			if key.Far && key.Rows == 0 {
				held = 1
			}
			for range max(key.Rows, 1) {
				tap(&played, key.Button, held, nil)
			}
		}
		if !ok || dropped(played) != p {
			t.Fatalf("seed %d: %v do not lead to %+v on\n%s", seed, keys, p, &grid)
		}
		after := board
		after.Lock(p)
		tap(&played, fall.HardDrop, 0, nil)
		if grid := played.Board(); BoardOf(&grid) != after {
			t.Fatalf("seed %d: %+v leaves another board", seed, p)
		}
	}
	if want := byTheEngine(start); !maps.Equal(got, want) || len(list) != len(want) || g.Count(&board, from) != len(want) {
		t.Fatalf("seed %d: got %v, want %v on\n%s", seed, got, want, &grid)
	}
	return list
}

func TestItFindsJustWhatTheEngineCanReachAndTheKeysGetThere(t *testing.T) {
	t.Parallel()
	spins := map[fall.Spin]int{}
	for seed := range uint64(600) {
		setup := ruggedSetup(seed)
		start := fall.New(setup)
		piece, _ := start.Piece()
		for _, p := range checkAgainstTheEngine(t, seed, start, NewGenerator(setup.Rules).Spawn(piece.Kind)) {
			spins[p.Spin]++
		}
	}
	if spins[fall.MiniSpin] < 50 || spins[fall.FullSpin] < 50 {
		t.Errorf("the boards gave too few spins: %v", spins)
	}
}

// leagueSetup is a rugged board under League. One in four has other kicks, and one in four other spins or scoring.
func leagueSetup(seed uint64) fall.Setup {
	s := ruggedSetup(seed)
	rugged := s.Rules
	s.Rules = fall.League()
	s.Rules.Gravity, s.Rules.Locking, s.Rules.StartLevel = rugged.Gravity, rugged.Locking, rugged.StartLevel
	r := game.NewRand(seed, 1)
	s.Queue[0] = r.Piece()
	if r.Below(4) == 0 {
		s.Rules.Kicks, s.Rules.HalfTurn = rugged.Kicks, rugged.HalfTurn
	}
	if r.Below(4) == 0 {
		s.Rules.Spins, s.Rules.Scoring = fall.Spins(r.Below(4)), fall.Scoring(r.Below(2))
	}
	return s
}

func TestUnderLeagueItFindsEverySpinThatTheEngineCounts(t *testing.T) {
	t.Parallel()
	minis := map[game.Kind]int{}
	for seed := range uint64(300) {
		setup := leagueSetup(seed)
		start := fall.New(setup)
		for _, p := range checkAgainstTheEngine(t, seed, start, NewGenerator(setup.Rules).Spawn(setup.Queue[0])) {
			if p.Spin == fall.MiniSpin {
				minis[p.Kind]++
			}
		}
	}
	for _, kind := range []game.Kind{game.T, game.S, game.Z, game.J, game.L} {
		if minis[kind] < 10 || minis[game.I] == 0 {
			t.Fatalf("the boards gave too few minis: %v", minis)
		}
	}
}

// crowdedGame has just cleared a row, and has cells all round where its piece appears.
func crowdedGame(seed uint64) fall.Game {
	s := leagueSetup(seed)
	s.Queue[0], s.Queue[1] = game.I, s.Queue[0]
	s.Rules.ClearDelay = 0
	s.Board = game.Grid{}
	r := game.NewRand(seed, 2)
	first := Of(s.Rules.Spawn(game.I))
	for y := 17; y < 26; y++ {
		for x := range game.Width {
			taken := y == int(first.Y) && x >= int(first.X) && x < int(first.X)+first.Width()
			underOrBeside := y == int(first.Y) || y == int(first.Y)-1 && x == int(first.X)
			if !taken && (underOrBeside || x != y%3 && r.Below(100) < 45) {
				s.Board.Set(game.Point{X: x, Y: y}, game.Garbage)
			}
		}
	}
	g := fall.New(s)
	tap(&g, fall.HardDrop, 0, nil)
	return g
}

func TestAfterAClearAPieceStartsAsHighAsItMustAndMayStartStuck(t *testing.T) {
	t.Parallel()
	lifted, spunOs := 0, 0
	for seed := range uint64(400) {
		start := crowdedGame(seed)
		piece, _ := start.Piece()
		grid := start.Board()
		board := BoardOf(&grid)
		g := NewGenerator(start.Rules())
		from := g.Lifted(&board, piece.Kind)
		if from != g.Spawn(piece.Kind) {
			lifted++
		}
		list := checkAgainstTheEngine(t, seed, start, from)
		if piece.Kind == game.O && list[0].Spin == fall.MiniSpin {
			spunOs++
		}
	}
	if lifted < 100 || spunOs == 0 {
		t.Errorf("only %d pieces were lifted, and %d Os spun", lifted, spunOs)
	}
}

func TestRowsThatAreApartClearTogether(t *testing.T) {
	t.Parallel()
	grid, _ := game.ParseGrid(".X........ .XXXXXXXXX .XX.XXXXXX .XXXXXXXXX .XXXXXXXXX")
	want, _ := game.ParseGrid(".X........ XXX.XXXXXX")
	b := BoardOf(&grid)
	if cleared := b.Lock(Placement{Kind: game.I, Rotation: 1}); cleared != 0b1011 || b != BoardOf(&want) {
		t.Errorf("cleared %b, leaving %v", cleared, b)
	}
}
