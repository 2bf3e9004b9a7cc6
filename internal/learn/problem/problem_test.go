package problem

import (
	"slices"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/rival"
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/referee"
)

func TestEveryAnswerWinsByTheKeysWithItsLastPiece(t *testing.T) {
	t.Parallel()
	for _, p := range All() {
		c := p.Challenge()
		g, try := fall.New(c.Setup(fall.DefaultHandling())), referee.Begin(c)
		for _, move := range c.Answer {
			before, events := g.Board(), fall.Events{}
			moves.Place(&g, move, &events)
			try = try.Place(&before, events[slices.IndexFunc(events, fall.Event.IsLock)], g.Stats())
		}
		if !try.Won {
			t.Fatalf("%s: %+v", p.ID, try.Miss)
		}
		if pieces := c.Limits.Pieces; pieces < 2 || pieces > MostPieces || len(c.Answer) != pieces {
			t.Errorf("%s has %d pieces, and %d moves", p.ID, pieces, len(c.Answer))
		}
		if again := New(c, p.Theme, p.Rating); *again != *p {
			t.Fatalf("%s is written again as %+v", p.ID, again)
		}
	}
}

func TestThereAreEnoughOfEachThemeAndLevelAndNoTwoShareABoard(t *testing.T) {
	t.Parallel()
	const band = 250
	themes, bands, boards, ids := map[Theme]int{}, map[int]int{}, map[moves.Board]ID{}, map[ID]bool{}
	for _, p := range All() {
		themes[p.Theme]++
		bands[p.Rating/band]++
		board := moves.BoardOf(&p.Written().Start.Board)
		if other, met := boards[board]; met || ids[p.ID] {
			t.Errorf("%s repeats %s", p.ID, other)
		}
		ids[p.ID], boards[board] = true, p.ID
		slices.Reverse(board[:])
		boards[board] = p.ID
	}
	for _, theme := range Themes() {
		if themes[theme] < 200 {
			t.Errorf("%s has %d", theme, themes[theme])
		}
	}
	best, _ := rival.OfRank("X")
	for i := range best.Rating/band + 2 {
		if bands[i] < 30 {
			t.Errorf("%d are rated from %d", bands[i], i*band)
		}
	}
	if len(All()) < 3000 || len(file) > 1_000_000 {
		t.Errorf("%d problems take %d bytes", len(All()), len(file))
	}
}

// byReferee plays on from a try with every placement, and with no short cut.
type byReferee struct {
	try     referee.Try
	grid    game.Grid
	chains  fall.Chains
	waiting int
}

func (b byReferee) after(move moves.Placement) byReferee {
	before, lock := b.grid, fall.Event{Kind: fall.Locked, Piece: move.Piece()}
	lock.Clear = lock.Piece.Lock(&b.grid)
	lock.Clear.Spin = move.Spin
	b.try.Start.Rules.Score(&b.chains, &lock.Clear)
	lock.Clear.Sent = max(lock.Clear.Attack-b.waiting, 0)
	b.waiting = max(b.waiting-lock.Clear.Attack, 0)
	b.try = b.try.Place(&before, lock, fall.Stats{Pieces: b.try.Stats.Pieces + 1})
	return b
}

func (b byReferee) winners(g *moves.Generator) (found []moves.Placement) {
	for kind := range b.try.Hand.Choices() {
		for _, move := range g.Append(nil, &b.try.Board, g.Spawn(kind)) {
			if next := b.after(move); next.try.Won || !next.try.IsOver() && next.winners(g) != nil {
				found = append(found, move)
			}
		}
	}
	return found
}

// Each is also tried with its pieces in another order, where the short cuts have more to rule out.
func TestTheSearchFindsJustTheFirstMovesThatTheRefereeLetsWin(t *testing.T) {
	t.Parallel()
	s, g, dice := NewSearch(), moves.NewGenerator(Rules()), game.NewRand(1, 0)
	left := map[Theme][4]int{}
	for _, theme := range Themes() {
		left[theme] = [...]int{2: 12, 3: 2}
	}
	for _, p := range game.Shuffle(slices.Clone(All()), &dice) {
		c, wanted := p.Written(), left[p.Theme]
		if c.Limits.Pieces >= len(wanted) || wanted[c.Limits.Pieces] == 0 {
			continue
		}
		wanted[c.Limits.Pieces]--
		left[p.Theme] = wanted
		for range 2 {
			start := s.Begin(c)
			want := byReferee{referee.Begin(c), c.Start.Board, c.Start.Chains, c.Start.Waiting}.winners(g)
			if got := s.Winners(&start); !slices.Equal(got, want) {
				t.Errorf("%s with %v: got %v, want %v", p.ID, c.Hand(), got, want)
			}
			c.Start.Queue[0] = dice.Piece()
		}
	}
}

func TestTheTurningPointIsTheFirstPlacementThatLeavesNoWay(t *testing.T) {
	t.Parallel()
	s := NewSearch()
	for p := range slices.Chunk(All(), 150) {
		c := p[0].Challenge()
		if at, found := TurningPoint(c, c.Answer); found {
			t.Errorf("%s: its answer goes wrong at %d", c.ID, at)
		}
		start := s.Begin(c)
		second, _ := s.After(&start, c.Answer[0])
		winners := s.Winners(&second)
		wrong := slices.DeleteFunc(s.Moves(&second), func(move moves.Placement) bool { return slices.Contains(winners, move) })
		if len(wrong) == 0 {
			continue
		}
		if at, found := TurningPoint(c, []moves.Placement{c.Answer[0], wrong[0]}); !found || at != 1 {
			t.Errorf("%s: got %d, %v", c.ID, at, found)
		}
	}
}

func TestEverySlipWithAReasonHasATheme(t *testing.T) {
	t.Parallel()
	for _, slip := range coach.Slips() {
		if theme := For(coach.Habit(slip)); (theme == AnyTheme) != (slip == coach.NoReason) {
			t.Errorf("%s leads to %q", slip, theme)
		}
	}
}

func FuzzTheFile(f *testing.F) {
	f.Add(File(All()[:2]))
	f.Add("p-1\tdig\t5\tdig=x\tXX\t\tT\t0\tT a1")
	f.Fuzz(func(t *testing.T, text string) {
		problems, _ := parse(text)
		for _, p := range problems {
			if c, err := p.read(); err == nil && (c.Limits.Pieces > MostPieces || !strings.Contains(text, c.ID)) {
				t.Errorf("got %+v", c)
			}
		}
	})
}

func BenchmarkTurningPoint(b *testing.B) {
	s, i := NewSearch(), 0
	var tries []func()
	for p := range slices.Chunk(All(), 20) {
		c := p[0].Challenge()
		start := s.Begin(c)
		first := s.Moves(&start)[:1]
		tries = append(tries, func() { TurningPoint(c, first) })
	}
	for b.Loop() {
		tries[i%len(tries)]()
		i++
	}
}
