package fall

import (
	"fmt"
	"testing"

	"blockfall/game"
)

func withGarbage(g Garbage) func(*Setup) { return func(s *Setup) { s.Rules.Garbage = g } }

func TestWavesComeSoonerAndSooner(t *testing.T) {
	g := start(t, floating(), "", "", withGarbage(Garbage{Every: 1000, Rows: 2, Quicken: 50}))
	var arrivals []game.Millis
	for before := 0; len(arrivals) < 5; before = g.Incoming() {
		if g.play("1").Incoming() == before+2 {
			arrivals = append(arrivals, g.Stats().Time)
		}
	}
	want(t, "waves", fmt.Sprint(arrivals), "[1000 1500 1750 2000 2250]")
	atOnce := start(t, floating(), "", "", withGarbage(Garbage{Every: 1000, Rows: 2, Quicken: 50})).play("2250")
	want(t, "the same in one span", atOnce.Game, g.Game)
}

func TestBackfireReturnsAShareAndKeepsTheRest(t *testing.T) {
	g := start(t, Modern(), plainWell, "II", withGarbage(Garbage{Backfire: 40}))
	want(t, "of four rows", g.play(fourAtTheWall).Incoming(), 1)
	// The next four earns five, and cancels that one. 1.6 and 0.6 rows make two.
	want(t, "of the next four", g.play(fourAtTheWall).Incoming(), 2)
}

func holes(g *testGame, rows int) (columns map[game.Lines]bool) {
	columns = map[game.Lines]bool{}
	for y := range rows {
		columns[g.board.Row(y)] = true
	}
	return columns
}

func TestMessDelayAndCap(t *testing.T) {
	for mess, clean := range map[int]bool{0: true, 100: false} {
		g := start(t, floating(), "", "OO", withGarbage(Garbage{Mess: mess, Delay: 50, Cap: 3}))
		g.apply(Receive(5))
		want(t, "too soon", g.play("49 drop").Incoming(), 5)
		want(t, "left", g.play("1 drop").Incoming(), 2)
		want(t, "one hole in an attack", len(holes(g, 3)) == 1, clean)
		dig := start(t, floating(), "", "", withGarbage(Garbage{Mess: mess, Dig: 4}))
		want(t, "rows to dig", dig.board.Top(), 4)
		want(t, "one hole in those", len(holes(dig, 4)) == 1, clean)
	}
}

func TestAFourWidesWallsNeverRunOut(t *testing.T) {
	g := start(t, Modern(), "", "O", withGarbage(Garbage{FourWide: true}))
	g.wantBoard(rows("XXX....XXX", 18) + "XXXXX..XXX XXXX...XXX")
	lock := g.play("right drop").lastLock().Clear
	want(t, "lines and garbage", [2]int{lock.Rows.Count(), lock.Dug}, [2]int{1, 0})
	g.wantBoard(rows("XXX....XXX", 19) + "XXXX.OOXXX")
}

func TestGoalsInAttackAndGarbage(t *testing.T) {
	for goal, phase := range map[Goal]game.Phase{{Attack: 4}: game.Over, {Attack: 5}: game.Playing, {Dug: 4}: game.Over, {Dug: 5}: game.Playing} {
		g := start(t, Modern(), rows("XXXXXXXXX.", 5), "I", func(s *Setup) { s.Goal = goal })
		want(t, fmt.Sprint(goal), g.play(fourAtTheWall).Phase(), phase)
		want(t, "topped out", g.ToppedOut(), false)
	}
}

func TestDelaysShrinkToAQuarter(t *testing.T) {
	rules := Modern()
	rules.StartLevel, rules.LinesPerLevel = 20, 1
	rules.LockDelay, rules.EntryDelay, rules.Shrink = 400, 200, 10
	for lines, share := range map[int]game.Millis{0: 100, 3: 70, 50: 25} {
		g := start(t, rules, "", "OO")
		g.stats.Lines = lines
		g.play(fmt.Sprint(4*share - 1)).wantLocks(0).play("1").wantLocks(1)
		want(t, "the wait", g.entryWait, 2*share)
	}
}

func TestClassicScoringCanHaveAttack(t *testing.T) {
	rules := Classic()
	rules.Attack = GuidelineAttack
	lock := start(t, rules, plainWell, "I").play("800 " + fourAtTheWall).lastLock().Clear
	want(t, "points and attack", [2]int{lock.Points, lock.Attack}, [2]int{800, 4})
}

func TestDASCutHoldsADirectionBackAfterAPieceAppearsOrTurns(t *testing.T) {
	cut := handled(func(h *Handling) { h.ARR, h.DASCut = 0, 40 })
	start(t, floating(), "", "OO", handled(noARR)).play("+left 200 drop").wantAt(0, 20)
	start(t, floating(), "", "OO", cut).play("+left 200 drop 39").wantAt(4, 20).play("1").wantAt(0, 20)
	start(t, floating(), "", "T", cut).play("+left 200 cw 39").wantAt(1, 19).play("1").wantAt(0, 19)
}

func TestEarlyTurnAndHold(t *testing.T) {
	waits := floating()
	waits.EntryDelay = 100
	early := waits
	early.EarlyKeys = true
	for name, tt := range map[string]struct {
		rules    Rules
		handling func(*Handling)
		want     string
	}{
		"both":        {early, func(*Handling) {}, "J3"},
		"not allowed": {waits, func(*Handling) {}, "T0"},
		"no turn":     {early, func(h *Handling) { h.NoEarlyTurn = true }, "J0"},
		"no hold":     {early, func(h *Handling) { h.NoEarlyHold = true }, "T3"},
	} {
		g := start(t, tt.rules, "", "OTJS", handled(tt.handling)).play("drop hold half cw 100")
		piece, _ := g.Piece()
		want(t, name, fmt.Sprint(piece.Kind.String(), piece.Rotation), tt.want)
		piece, _ = g.play("drop 100").Piece()
		want(t, name+": the piece after", piece.Rotation, 0)
	}
}
