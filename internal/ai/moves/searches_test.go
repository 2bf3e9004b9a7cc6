package moves

import (
	"fmt"
	"hash/crc32"
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
)

// variedStart returns rules of any sort, and a board that is rugged, crowded at the top, or piled up at random.
func variedStart(seed uint64) (fall.Rules, Board) {
	var start fall.Game
	switch seed % 4 {
	case 0:
		start = fall.New(ruggedSetup(seed))
	case 1:
		start = fall.New(leagueSetup(seed))
	case 2:
		start = crowdedGame(seed)
	default:
		rules := leagueSetup(seed).Rules
		return rules, piled(rules, seed)
	}
	grid := start.Board()
	return start.Rules(), BoardOf(&grid)
}

// piled places pieces at random, up to about the height at which one search gives way to another.
func piled(rules fall.Rules, seed uint64) (b Board) {
	g, dice := NewGenerator(rules), game.NewRand(seed, 3)
	for top := 8 + dice.Below(7); b.Top() < top; {
		list := g.Append(nil, &b, g.Spawn(dice.Piece()))
		b.Lock(list[dice.Below(len(list))])
	}
	return b
}

// Replays of the bot, the rivals and the coach hold only while each list keeps its order. The sum is that of the releases.
func TestEveryListIsAsItWasReleased(t *testing.T) {
	t.Parallel()
	sum := crc32.NewIEEE()
	for seed := range uint64(600) {
		rules, board := variedStart(seed)
		g, dice := NewGenerator(rules), game.NewRand(seed, 4)
		for kind := game.I; kind <= game.L; kind++ {
			anywhere := Placement{Kind: kind, Rotation: fall.Rotation(dice.Below(rotations)), X: int8(dice.Below(7)), Y: int8(dice.Below(24))}
			for _, from := range []Placement{g.Lifted(&board, kind), anywhere} {
				for _, g.Instant = range []bool{false, true} {
					for _, p := range g.Append(nil, &board, from) {
						sum.Write([]byte{byte(p.Kind), byte(p.Rotation), byte(p.X), byte(p.Y), byte(p.Spin)})
					}
				}
			}
		}
	}
	if got, want := fmt.Sprintf("%08x", sum.Sum32()), "8d197cfd"; got != want {
		t.Errorf("the lists sum to %s, want %s", got, want)
	}
}

// checkSearchesAgree compares each search that the processor has with the one that goes by columns.
func checkSearchesAgree(t *testing.T, seed uint64, rules fall.Rules, kicks Kicks, board *Board) {
	t.Helper()
	g := NewGeneratorWith(rules, kicks)
	byColumns := *g
	byColumns.kicksSuitStrips = false
	for kind := game.I; kind <= game.L; kind++ {
		from := g.Lifted(board, kind)
		want := byColumns.Append(nil, board, from)
		for _, g.vectors = range []bool{false, hasVectors()} {
			if got := g.Append(nil, board, from); !slices.Equal(got, want) || g.Count(board, from) != len(want) {
				t.Fatalf("seed %d, vectors %v: got %v, want %v on %b", seed, g.vectors, got, want, *board)
			}
		}
	}
}

func TestEverySearchGivesTheSameList(t *testing.T) {
	t.Parallel()
	highest := 0
	for seed := range uint64(2000) {
		rules, board := variedStart(seed)
		if board.Top() == highestLowStack {
			highest++
		}
		var kicks Kicks = rules.Kicks
		if seed%5 == 0 {
			kicks = JstrisKicks{}
		}
		checkSearchesAgree(t, seed, rules, kicks, &board)
	}
	if highest < 100 {
		t.Errorf("only %d stacks were as high as strips allow", highest)
	}
}

// farKicks tries one offset each way.
type farKicks game.Point

func (k farKicks) Tests(game.Kind, fall.Rotation, fall.Rotation) []game.Point {
	return []game.Point{{}, game.Point(k), {X: -k.X, Y: -k.Y}}
}

func TestKicksTooFarApartForStripsStillGiveTheWholeList(t *testing.T) {
	t.Parallel()
	for _, kicks := range []Kicks{fall.NoKicks, fall.SRS, fall.SRSPlus, JstrisKicks{}, farKicks{X: 2}, farKicks{Y: 2}} {
		if _, far := kicks.(farKicks); NewGeneratorWith(fall.Modern(), kicks).kicksSuitStrips == far {
			t.Errorf("%#v is given the wrong search", kicks)
		}
	}
	for seed := range uint64(100) {
		board := piled(fall.Modern(), seed)
		checkSearchesAgree(t, seed, fall.Modern(), farKicks{X: 2}, &board)
	}
}

func TestAppendKeepsWhatTheListHoldsAndNothingOfItsSpareRoom(t *testing.T) {
	t.Parallel()
	g, old := NewGenerator(fall.League()), Placement{Kind: game.I, Rotation: 3, X: 9, Y: 9, Spin: fall.FullSpin}
	for seed := range uint64(50) {
		board := piled(fall.League(), seed)
		want := append([]Placement{old}, g.Append(nil, &board, g.Spawn(game.T))...)
		for _, room := range []int{1, 20, 200} {
			list := slices.Repeat([]Placement{old}, room)[:1]
			if got := g.Append(list, &board, g.Spawn(game.T)); !slices.Equal(got, want) {
				t.Fatalf("seed %d, room for %d: got %v, want %v", seed, room, got, want)
			}
		}
	}
}
