package worth

import (
	"math"
	"slices"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

func viewOf(aim fall.Aim, rules fall.Rules, rows, queue string) View {
	grid, _ := game.ParseGrid(rows)
	pieces, _ := game.ParsePieces(queue)
	return View{Position: bot.Position{Rules: rules, Board: moves.BoardOf(&grid), Hand: moves.Hand{Queue: pieces}}, Aim: aim}
}

func TestAChanceIsTheLogisticOfItsOdds(t *testing.T) {
	t.Parallel()
	for odds := -12_000; odds <= 12_000; odds += 37 {
		want := float64(Certain) / (1 + math.Exp(-float64(odds)/float64(Whole)))
		if got := chanceOf(odds); math.Abs(float64(got)-want) > 5 || got+chanceOf(-odds) != Certain {
			t.Fatalf("odds of %d: got %d, want %.0f", odds, got, want)
		}
	}
}

func TestOnEveryScaleHolesCost(t *testing.T) {
	t.Parallel()
	const floor = " XXXXXXXXX. XXXXXXXXX."
	seen := map[Scale]bool{}
	for _, aim := range []fall.Aim{fall.ForAttack, fall.ForScore, fall.ForClassic, fall.ForLines, fall.ForDig} {
		for _, rules := range []fall.Rules{fall.Modern(), fall.League()} {
			for _, inMatch := range []bool{false, true} {
				clean, holed := viewOf(aim, rules, "XXXXXXXX.. XXXXXXXX.."+floor, "O"), viewOf(aim, rules, "X.......X. XXXXXXXX.. X.XXX.XX.."+floor, "O")
				clean.Opponent.InMatch, holed.Opponent.InMatch, seen[ScaleOf(aim, &rules, inMatch)] = inMatch, inMatch, true
				if a := new(Appraiser); a.AsItStands(&holed) >= a.AsItStands(&clean) {
					t.Errorf("%s: %d with holes, and %d without", clean.Scale(), a.AsItStands(&holed), a.AsItStands(&clean))
				}
			}
		}
	}
	if len(seen) != len(Scales())-1 || seen[Combo] {
		t.Errorf("only %v are tested", seen)
	}
}

func TestBothSidesChancesMakeOneAndAnAttackNeverHelpsItsTarget(t *testing.T) {
	t.Parallel()
	own, other := viewOf(fall.ForAttack, fall.League(), "XXXX..XXX.", "O"), viewOf(fall.ForAttack, fall.League(), strings.Repeat(" XXX.XXXX.X X.XXXX.XXX", 7), "O")
	own.Opponent, other.Opponent = OpponentAt(&other.Position), OpponentAt(&own.Position)
	var a Appraiser
	if ours, theirs := a.AsItStands(&own), a.AsItStands(&other); ours+theirs != Certain || ours <= theirs {
		t.Errorf("got %d and %d", ours, theirs)
	}
	a.Searcher(&own)
	if worths := a.opponent[:]; !slices.IsSortedFunc(worths, func(x, y int32) int { return int(y - x) }) || worths[0]-worths[mostSent] < int32(Whole) {
		t.Errorf("got %v", worths)
	}
}

func TestALongLineCountsForLessAndLessStillUnderPressure(t *testing.T) {
	t.Parallel()
	gain := func(queue string) Worth {
		v := viewOf(fall.ForAttack, fall.Modern(), strings.Repeat(" XXXXXXXXX.", 4)+" XXXXXXXX.X", queue)
		v.Rules.Hold = false
		var a Appraiser
		line := a.Follow(&v, moves.Placement{Kind: game.O, Y: 5}, Usual)
		return line.Worth
	}
	if soon, late := gain("OIOOOO"), gain("OOOOOI"); soon <= late {
		t.Errorf("a four is worth %d next, and %d after four more pieces", soon, late)
	}
	calm := viewOf(fall.ForAttack, fall.League(), "", "O")
	pressed := calm
	pressed.Incoming = 20
	if followsOn(&pressed) >= followsOn(&calm) {
		t.Errorf("got %d and %d", followsOn(&pressed), followsOn(&calm))
	}
}

func TestAnOpenerIsKnownOnlyIfThePiecesInViewCanBuildIt(t *testing.T) {
	t.Parallel()
	roof := moves.Placement{Kind: game.Z, X: 3, Y: 1}
	for queue, want := range map[string]bool{"ZSOLJT": true, "ZZZZZZ": false} {
		v := viewOf(fall.ForAttack, fall.Modern(), "...IIII...", queue)
		if _, known := new(Appraiser).ByHeart(&v, roof); known != want {
			t.Errorf("%s: got %t", queue, known)
		}
	}
}
