package fall

import (
	"fmt"
	"testing"

	"blockfall/game"
)

// lockOf returns a lock of so many lines.
func lockOf(lines int, spin Spin) Clear { return Clear{Rows: 1<<lines - 1, Spin: spin} }

func TestLeagueGravityMovesThePiece(t *testing.T) {
	t.Parallel()
	rules := League()
	rules.SpeedUpAfter, rules.Locking = 2*game.Minute, LockNever
	for at, rows := range map[game.Millis]int{0: 1, 150 * game.Second: 7, 3 * game.Minute: 13, 100 * game.Minute: 21} {
		g := New(Setup{Rules: rules, Queue: Queue{game.T, game.T}})
		g.Advance(at, nil)
		g.Apply(Press(Hold), nil)
		g.Advance(game.Second, nil)
		piece, _ := g.Piece()
		want(t, "rows fallen in a second", rules.Spawn(game.T).At.Y-piece.At.Y, rows)
	}
}

func TestLeagueAttack(t *testing.T) {
	perfect, digging := lockOf(2, NoSpin), lockOf(4, NoSpin)
	perfect.Perfect, digging.Dug = true, 1
	plainDig := lockOf(3, NoSpin)
	plainDig.Dug = 3
	for name, tt := range map[string]struct {
		before Chains
		lock   Clear
		want   volley
		chain  int
	}{
		"a mini double attacks as a double, and keeps the chain": {Chains{HardClears: 1}, lockOf(2, MiniSpin), volley{3: 2}, 2},
		"a mini triple":                             {Chains{}, lockOf(3, MiniSpin), volley{3: 2}, 1},
		"a back-to-back spin double at combo 3":     {Chains{Clears: 3, HardClears: 1}, lockOf(2, FullSpin), volley{3: 8}, 2},
		"a single at combo 1":                       {Chains{Clears: 1}, lockOf(1, NoSpin), volley{}, 0},
		"a single at combo 2":                       {Chains{Clears: 2}, lockOf(1, NoSpin), volley{3: 1}, 0},
		"a single at combo 5":                       {Chains{Clears: 5}, lockOf(1, NoSpin), volley{3: 1}, 0},
		"a single at combo 6":                       {Chains{Clears: 6}, lockOf(1, NoSpin), volley{3: 2}, 0},
		"a single at combo 15":                      {Chains{Clears: 15}, lockOf(1, NoSpin), volley{3: 2}, 0},
		"a single at combo 16":                      {Chains{Clears: 16}, lockOf(1, NoSpin), volley{3: 3}, 0},
		"a four through garbage":                    {Chains{}, digging, volley{3: 5}, 1},
		"a triple through garbage":                  {Chains{}, plainDig, volley{3: 2}, 0},
		"a perfect clear is a step of back-to-back": {Chains{HardClears: 6}, perfect, volley{3: 2, 4: 5}, 7},
		"a chain of four ends quietly":              {Chains{HardClears: 4}, lockOf(1, NoSpin), volley{}, 0},
		"a chain of five surges":                    {Chains{HardClears: 5}, lockOf(2, NoSpin), volley{1, 1, 2, 1}, 0},
		"a chain of nine surges":                    {Chains{HardClears: 9}, lockOf(1, NoSpin), volley{3, 3, 2}, 0},
		"no clear, no surge":                        {Chains{HardClears: 9}, lockOf(0, MiniSpin), volley{}, 9},
	} {
		rules := League()
		want(t, name, rules.volley(&tt.before, &tt.lock, 0), tt.want)
		want(t, name+": the chain", tt.before.HardClears, tt.chain)
	}
}

func TestLeagueAttackGrowsFromThreeMinutesOn(t *testing.T) {
	rules := League()
	rules.GrowAfter = 3 * game.Minute
	// A four is 4 rows, so it takes a quarter more, at 0.8 % a second, to earn a fifth.
	for at, rows := range map[game.Millis]int{0: 4, 180_000: 4, 211_249: 4, 211_250: 5, 305_000: 8} {
		four := lockOf(4, NoSpin)
		rules.volley(&Chains{}, &four, at)
		want(t, fmt.Sprint("a four at ", at), four.Attack, rows)
	}
	g := start(t, League(), rows("XXXXXXXXX.", 5), "I")
	g.stats.Time = 10 * game.Minute
	want(t, "outside a match", g.play(fourAtTheWall).lastLock().Clear.Attack, 5)
}

const fourAtTheWall = "cw right right right right drop"

// plainWell is rows for a four that are not garbage, over one that keeps it from being a perfect clear.
var plainWell = rows("OOOOOOOOO.", 8) + ".OOOOOOOOO"

func TestTheOpeningCancelsDoubleWhileAsManyRowsWaitAsWereSent(t *testing.T) {
	for name, tt := range map[string]struct{ placed, sentBefore, waiting, wantLeft, wantSent int }{
		"in the opening":      {0, 0, 10, 2, 0},
		"the 14th piece":      {13, 0, 10, 2, 0},
		"the 15th piece":      {14, 0, 10, 6, 0},
		"as many as sent":     {5, 10, 10, 2, 0},
		"fewer than sent":     {5, 11, 10, 6, 0},
		"a bonus is not sent": {0, 0, 1, 0, 3},
	} {
		g := start(t, League(), plainWell, "I")
		g.stats.Pieces, g.stats.Sent = tt.placed, tt.sentBefore
		g.apply(Receive(tt.waiting))
		want(t, name+": sent", g.play(fourAtTheWall).lastLock().Clear.Sent, tt.wantSent)
		want(t, name+": left", g.Incoming(), tt.wantLeft)
	}
}

func TestASurgeIsSentInParts(t *testing.T) {
	g := start(t, League(), "OOOOOOOO.. OOOOOOOO.. .OOOOOOOOO", "O")
	g.chains.HardClears = 9
	g.play("right right right right drop")
	var parts []int
	for sent := 0; g.NextAttack(sent) > 0; sent += parts[len(parts)-1] {
		parts = append(parts, g.NextAttack(sent))
	}
	want(t, "attacks", fmt.Sprint(parts), "[3 3 2 1]")
}

func TestLeagueGarbageWaitsAThirdOfASecondAndRisesEightAtATime(t *testing.T) {
	g := start(t, League(), "", "OOO")
	g.apply(Receive(10))
	want(t, "too soon", g.play("332 drop").Incoming(), 10)
	want(t, "due", g.play("1 drop").Incoming(), 2)
}

func TestAStuckPieceIsAMiniOnlyWhereAllSpinsCount(t *testing.T) {
	const slot, spin = "XXXX..XXXX XXX..XXXXX .XXXXXXXXX", "cw left sonic cw drop"
	for spins, wanted := range map[Spins]Spin{AllSpins: MiniSpin, TSpins: NoSpin, NoSpins: NoSpin} {
		rules := League()
		rules.Spins = spins
		lock := start(t, rules, slot, "S").play(spin).lastLock().Clear
		want(t, "lines", lock.Rows.Count(), 2)
		want(t, fmt.Sprint("the spin under ", spins), lock.Spin, wanted)
	}
	want(t, "a piece that can move", start(t, League(), "", "S").play("sonic cw drop").lastLock().Clear.Spin, NoSpin)
	for lines, points := range map[int]int{3: 800, 4: 1600} {
		rules, mini := League(), lockOf(lines, MiniSpin)
		rules.Score(&Chains{}, &mini)
		want(t, "a mini's points", mini.Points, points)
	}
}

func TestHeadroom(t *testing.T) {
	tower := rows("XXXXXXX...", 20)
	piece, _ := start(t, League(), "", "O").Piece()
	want(t, "the row in which it appears", piece.At.Y, 21)
	want(t, "a lock above the well", start(t, League(), tower, "OO").play("left left left drop").Phase(), game.Playing)
	want(t, "the same under Guideline", start(t, Modern(), tower, "OO").play("left left left drop").Phase(), game.Over)

	// The I clears a row, or with one more cell in the way does not. The O then finds its place taken.
	for floor, phase := range map[string]game.Phase{"XXXXXXXXX.": game.Playing, ".XXXXXXXX.": game.Over} {
		g := start(t, League(), floor, "IO").play("cw right right right right sonic")
		for y := 20; y < 24; y++ {
			g.board.Set(game.Point{X: 4, Y: y}, game.Garbage)
		}
		want(t, "a blocked piece over "+floor, g.play("drop").Phase(), phase)
	}
}
