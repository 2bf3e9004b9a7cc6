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
	var events fall.Events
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
	for queue := []fall.Game{start}; len(queue) > 0; queue = queue[1:] {
		p, _ := queue[0].Piece()
		landed := dropped(queue[0])
		if seen[state{p, landed.Spin}] {
			continue
		}
		seen[state{p, landed.Spin}] = true
		found[landed.Cells()] = max(found[landed.Cells()], landed.Spin)
		for b := fall.TurnCW; b <= fall.SoftDrop; b++ {
			next := queue[0]
			tap(&next, b, 0, nil)
			queue = append(queue, next)
		}
	}
	return found
}

func TestItFindsJustWhatTheEngineCanReachAndTheKeysGetThere(t *testing.T) {
	spins := map[fall.Spin]int{}
	for seed := range uint64(600) {
		setup := ruggedSetup(seed)
		start := fall.New(setup)
		g := NewGenerator(setup.Rules)
		board := BoardOf(&setup.Board)
		g.Instant = setup.Rules.StartLevel == 20
		piece, _ := start.Piece()
		list := g.Append(nil, &board, g.Spawn(piece.Kind))
		got := map[Placement]fall.Spin{}
		for _, p := range list {
			got[p.Cells()] = p.Spin
			spins[p.Spin]++
			keys, ok := g.Keys(&board, g.Spawn(piece.Kind), p)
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
				t.Fatalf("seed %d: %v do not lead to %+v on\n%s", seed, keys, p, &setup.Board)
			}
			after := board
			after.Lock(p)
			tap(&played, fall.HardDrop, 0, nil)
			if grid := played.Board(); BoardOf(&grid) != after {
				t.Fatalf("seed %d: %+v leaves another board", seed, p)
			}
		}
		if want := byTheEngine(start); !maps.Equal(got, want) || len(list) != len(want) || g.Count(&board, g.Spawn(piece.Kind)) != len(want) {
			t.Fatalf("seed %d: got %v, want %v on\n%s", seed, got, want, &setup.Board)
		}
	}
	if spins[fall.MiniSpin] < 50 || spins[fall.FullSpin] < 50 {
		t.Errorf("the boards gave too few spins: %v", spins)
	}
}

func TestRowsThatAreApartClearTogether(t *testing.T) {
	grid, _ := game.ParseGrid(".X........ .XXXXXXXXX .XX.XXXXXX .XXXXXXXXX .XXXXXXXXX")
	want, _ := game.ParseGrid(".X........ XXX.XXXXXX")
	b := BoardOf(&grid)
	if cleared := b.Lock(Placement{Kind: game.I, Rotation: 1}); cleared != 0b1011 || b != BoardOf(&want) {
		t.Errorf("cleared %b, leaving %v", cleared, b)
	}
}
