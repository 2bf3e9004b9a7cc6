package coach

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/worth"
	"blockfall/internal/base/task"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/stacker"
)

// drawn reads a board on which one piece is drawn in its letter.
func drawn(t *testing.T, id mode.ID, rows, queue string) (Scene, moves.Placement) {
	t.Helper()
	grid, err := game.ParseGrid(rows)
	if err != nil {
		t.Fatal(err)
	}
	setup := id.Default().Setup(1, bot.Handling(), fall.SRS)
	pieces, _ := game.ParsePieces(queue)
	copy(setup.Queue[:], pieces)
	setup.Board, _ = game.ParseGrid(strings.Map(func(r rune) rune {
		if _, isPiece := game.PieceOf(r); isPiece {
			return '.'
		}
		return r
	}, rows))
	setup.Goal.Dig = 0
	g := fall.New(setup)
	s := SceneNow(&g, id.Default().Aim)
	if id == mode.Dig {
		s.DigLeft, s.DigRows = 18, s.Grid.Top()
	}
	for _, p := range new(bot.Searcher).Placements(&s.Position) {
		with := s.Grid
		with.Place(p.Piece().Shape(), p.Piece().At, p.Kind)
		if with == grid {
			return s, p
		}
	}
	t.Fatalf("no piece can be placed so: %s", rows)
	return Scene{}, moves.Placement{}
}

// comparing follows two placements as the judge does.
func comparing(s *Scene, played, better moves.Placement) comparison {
	var a worth.Appraiser
	return compare(s, a.Follow(&s.View, played, worth.Thorough).Moves, a.Follow(&s.View, better, worth.Thorough).Moves)
}

func TestEachReasonIsFoundOnItsBoardAndNotWithTheMovesSwapped(t *testing.T) {
	t.Parallel()
	const floor = " .XXXXXXXXX"
	tower := strings.Repeat(" ...XXXX...", 19)
	cases := []struct {
		mode                  mode.ID
		queue, played, better string
		slip                  Slip
		sentence              string
	}{
		{mode.Sprint, "OO", "....OO.... ....OO...." + tower, strings.Repeat(" ...XXXX...", 17) + " OO.XXXX... OO.XXXX...", TopsOut, "This O tops out, and there was still room."},
		{mode.Zen, "OLJSZ", "OO........ OO........" + strings.Repeat(" XXXXXXXX..", 2) + floor, "XXXXXXXXOO XXXXXXXXOO" + floor, TakesAttack, "12 rows were waiting, and this O lets them rise. The O would clear a double, which holds them back. It also cancels 1."},
		{mode.Zen, "IO", "...I...... ...I...... ...I...... XXXI...XXX", "XXXIIIIXXX", DropsCombo, "This I ends a combo that could have reached 2 clears."},
		{mode.Ultra, "TO", "......T... XX...TTT.. X...XXXXXX XX.XXXXXXX", "XX........ XTTTXXXXXX XXTXXXXXXX", WastesT, "This wastes a T that could spin for a double."},
		{mode.Sprint, "OL", "........OO ........OO XXXXXXXXX. XXXXXXXXX.", "OO........ OO........ XXXXXXXXX. XXXXXXXXX.", BlocksWell, "This O blocks the well in column 10."},
		{mode.Ultra, "OLJSZI", "...OO..... XX.OO..... X...XXXXX. XX.XXXXXXX", "......OO.. XX....OO.. X...XXXXX. XX.XXXXXXX", SpoilsSlot, "This O spoils the T-spin that was set up."},
		{mode.Sprint, "OL", "..OO...... ..OO...... XXX.XXX...", ".......OO. XXX.XXXOO.", CoversHole, "This O makes a hole in column 4."},
		{mode.Dig, "OL", "OO........ OO........ XXXXXXXX.. XXXXXXX.XX", "........OO XXXXXXXXOO XXXXXXX.XX", MissesDig, "This clears no garbage, and the O would."},
		{mode.Classic, "IO", "IIII......" + strings.Repeat(" XXXXXXXXX.", 4), strings.Repeat(" XXXXXXXXXI", 4), MissesClear, "This misses a four that the I would clear."},
		{mode.Ultra, "OLJSZI", "........OO XXXXXXXXOO", "OO........ OO........ XXXXXXXX..", BreaksChain, "This small clear ends the back-to-back."},
		{mode.Sprint, "OL", "OO........ OO........ XXXX...... X.XXXXXXXX", ".....OO... XXXX.OO... X.XXXXXXXX", PilesOnHole, "This O piles more on the hole in column 2."},
		{mode.Classic, "IO", "..I....... ..I....... ..IX.X.X.X X.IX.X.X.X", ".....I.... .....I.... .....I.... .....I.... ...X.X.X.X X..X.X.X.X", NoPlace, "This leaves no clean place for the O that comes next."},
		{mode.Sprint, "IL", ".I........ .I......X. .I......X. .I......X.", "........X. ........X. IIII....X.", DigsPit, "This makes another deep gap, in column 1, that waits for an I."},
		{mode.Sprint, "IL", "....I..... ....I..... ....I..... ....I.....", "IIII......", LeavesSpike, "This I leaves a spike in column 5."},
		{mode.Ultra, "LTOOOO", "...L...... XLLLXXXXXX XX.XXXXXXX", ".....L.... ...LLL.... X...XXXXXX XX.XXXXXXX", MissesSetup, "This passes up a set-up in which the T could spin for a double."},
		{mode.Sprint, "OO", "OO........ OO........" + strings.Repeat(" XXXX..XXX.", 12), strings.Repeat(" XXXX..XXX.", 10) + " XXXXOOXXX. XXXXOOXXX.", StacksHigh, "This O leaves the stack and its garbage at 14 rows, and they could be lower."},
		{mode.Classic, "OO", "........OO XXXXXXXXOO", "OO........ OO........ XXXXXXXX..", BurnsRows, "This O clears a single for little. Those rows are worth more in a larger clear."},
		{mode.Zen, "IOOOOO", "IIII...... XXXXXXXX..", "OO........ OO........ XXXXXXXX..", WastesI, "This spends an I that is worth keeping in hold."},
		{mode.Sprint, "OOOOOO", "....OO.... ....OO....", "OO........ OO........", LeavesRough, "This O leaves higher steps in the stack, so the next pieces fit less well."},
		{mode.Classic, "OO", "........OO ........OO", "OO........ OO........", NoReason, "The O is better in columns 1 and 2."},
	}
	var seen []Slip
	for _, tt := range cases {
		scene, played := drawn(t, tt.mode, tt.played, tt.queue)
		_, better := drawn(t, tt.mode, tt.better, tt.queue)
		if tt.slip == TakesAttack {
			scene.Incoming = 12
		}
		if tt.slip == BurnsRows {
			scene.DigRows = 0
		}
		if tt.slip == BreaksChain {
			scene.Chains.HardClears = 2
		}
		if tt.slip == DropsCombo {
			scene.Chains.Clears, scene.Rules.Garbage.FourWide = 1, true
		}
		one, swapped := comparing(&scene, played, better), comparing(&scene, better, played)
		v := Verdict{Played: played, Better: better, Grade: Mistake, Reason: one.reason()}
		if got, _ := English.Explain(&v, &scene); v.Reason.Slip != tt.slip || got != tt.sentence {
			t.Errorf("%s: got %s, %q", tt.slip, v.Reason.Slip, got)
		}
		seen = append(seen, tt.slip)
		if tt.slip != NoReason && swapped.reason().Slip == tt.slip {
			t.Errorf("%s is said of the better move too", tt.slip)
		}
	}
	// Three come from whole lines, and are tested by themselves. No slip has the last.
	others := []Slip{MissesPerfectClear, MissesAttack, ForcesHole, ShouldHold}
	if !slices.Equal(seen, slices.DeleteFunc(Slips(), func(s Slip) bool { return slices.Contains(others, s) })) {
		t.Errorf("only %v are tested", seen)
	}
}

func TestALineThatAttacksFarMoreIsAReason(t *testing.T) {
	t.Parallel()
	rows := strings.Repeat(" XXXXXXXXX.", 4) + " .XXXXXXXXX"
	scene, flat := drawn(t, mode.Ultra, "IIII......"+rows, "IOOOOO")
	_, square := drawn(t, mode.Ultra, "....OO.... ....OO...."+rows, "IOOOOO")
	c := comparing(&scene, flat, square)
	if got := c.reason(); got.Slip != MissesAttack || got.Count < 4 {
		t.Errorf("got %+v", got)
	}
}

func TestAMoveThatUncoversAHoleDoesNotPileOnIt(t *testing.T) {
	t.Parallel()
	scene, played := drawn(t, mode.Sprint, "...LL..... XXXXLXXXXX .XXXLXXXXX XXXXXXXX.X .XXXXXXXXX", "LO")
	_, other := drawn(t, mode.Sprint, ".......L.. .....LLL.. XXXX.XXXXX .XXX.XXXXX XXXXXXXX.X .XXXXXXXXX", "LO")
	c := comparing(&scene, played, other)
	if r, found := c.pilesOnHole(); found {
		t.Errorf("got %+v", r)
	}
}

func TestGradesFollowTheModesGoal(t *testing.T) {
	t.Parallel()
	const flat, roof = "......T... XX...TTT.. X...XXXXXX XX.XXXXXXX", ".....L.... ...LLL.... X...XXXXXX XX.XXXXXXX"
	// With a row under it, the T cannot clear the whole board.
	const floor = " XXXXXXXX.X"
	for _, tt := range []struct {
		name        string
		mode        mode.ID
		rows, queue string
		least, most Grade
	}{
		{"a wasted T in Ultra", mode.Ultra, flat, "TOOSZI", Inaccuracy, Blunder},
		{"a plain T in Sprint", mode.Sprint, ".T........ TTT.......", "TLJOIS", Best, Good},
		{"a T-spin's roof in Ultra", mode.Ultra, roof + floor, "LTOSZI", Best, Good},
		{"a T-spin's roof in Sprint", mode.Sprint, roof, "LTOSZI", Best, Good},
		{"stacking for a four in Sprint", mode.Sprint, "OO........ OO........" + strings.Repeat(" XXXXXXXXX.", 4), "OLJITS", Best, Good},
		{"a flat L where only a long line mends the hole", mode.Sprint, ".........L .......LLL ......XXXX XXXXX.XXXX .XXXX.XXXX XXXXX.XXXX XXXXX.XXXX XXXXX.XXXX", "LZLOTI", Best, Inaccuracy},
		{"a shut hole in Classic", mode.Classic, "..OO...... ..OO...... XXX.XXX...", "OS", Mistake, Blunder},
	} {
		scene, played := drawn(t, tt.mode, tt.rows, tt.queue)
		if v := new(Judge).Grade(&scene, played); v.Grade < tt.least || v.Grade > tt.most {
			t.Errorf("%s: got %+v", tt.name, v)
		}
	}
}

func TestAPlacementThatLeavesNoCleanLineLeadsToHoles(t *testing.T) {
	t.Parallel()
	const floor = " XXXXXXXXX. XXXXXXXXX."
	scene, level := drawn(t, mode.Classic, "XXXXIIIIX."+floor, "IS")
	_, step := drawn(t, mode.Classic, "IIII...... XXXX....X."+floor, "IS")
	c, swapped := comparing(&scene, level, step), comparing(&scene, step, level)
	_, ofBetter := swapped.forcesHole()
	if r, found := c.forcesHole(); !found || r.Pieces != 2 || ofBetter {
		t.Errorf("got %+v", r)
	}
}

func TestTheSameGameGetsTheSameReviewOnAnyNumberOfCores(t *testing.T) {
	t.Parallel()
	timeline := played(t, mode.Dig, 15, botAt(1, mode.Dig, 1))
	one, _ := Of(context.Background(), timeline, 1)
	three, _ := Of(context.Background(), timeline, 3)
	if !reflect.DeepEqual(one.Moves, three.Moves) || !one.IsGraded() || one.Accuracy() == 100 {
		t.Errorf("got %d and %d", one.Accuracy(), three.Accuracy())
	}
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if _, err := Of(ctx, timeline, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestCleanStackingScoresHighAndOnlyDroppingLow(t *testing.T) {
	t.Parallel()
	clean := reviewed(t, played(t, mode.Sprint, 30, tapping(stacker.Plan)))
	dropped := reviewed(t, played(t, mode.Classic, 30, tapping(onlyDrop)))
	if clean.Accuracy() < 85 || dropped.Accuracy() >= 50 || len(dropped.Worst(3)) != 3 {
		t.Errorf("got %d and %d", clean.Accuracy(), dropped.Accuracy())
	}
}

func TestAccuracyIsTheShareOfTheStakesThatWasKept(t *testing.T) {
	t.Parallel()
	accuracy := func(losses ...int) int {
		var r Review
		for _, loss := range losses {
			r.Moves = append(r.Moves, Move{Verdict: Verdict{Loss: loss, Stake: 400}})
		}
		return r.Accuracy()
	}
	if got := [...]int{accuracy(), accuracy(0, 20), accuracy(0, 200), accuracy(400, 400)}; got != [...]int{0, 100, 75, 0} {
		t.Errorf("got %v", got)
	}
}

func TestAReviewGoesOnFromTheVerdictsThatAreKnown(t *testing.T) {
	t.Parallel()
	whole := reviewed(t, played(t, mode.Classic, 10, tapping(onlyDrop)))
	marked := whole.Moves[1].Verdict
	marked.Loss++
	g, _ := Begin(context.Background(), whole.Timeline, []Verdict{{}, marked})
	if before := g.Report(); g.Done() != 1 || before.Moves[0].IsGraded() || before.IsGraded() {
		t.Errorf("%d are graded at the start", g.Done())
	}
	err := g.Run(context.Background(), 1)
	if resumed := g.Report(); err != nil || resumed.Moves[1].Verdict != marked || resumed.Moves[0].Verdict != whole.Moves[0].Verdict {
		t.Errorf("got %+v, %v", resumed.Moves[:2], err)
	}
}

func TestAWorkersPanicReachesTheCaller(t *testing.T) {
	t.Parallel()
	timeline := played(t, mode.Classic, 10, tapping(onlyDrop))
	g, _ := Begin(context.Background(), timeline, nil)
	// With no pieces, the first move that is graded panics.
	g.draft.Moves[0].Queue = nil
	if caught := task.Catch(func() { _ = g.Run(context.Background(), 1) }); caught == nil {
		t.Error("the panic is lost")
	}
}
