package coach

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ai/moves"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

func openedReplay(t *testing.T, played *replay.Replay) *replay.Timeline {
	t.Helper()
	timeline, err := played.Open()
	if err != nil {
		t.Fatal(err)
	}
	return timeline
}

// typedSprint plays O pieces by a script: a number lets time pass, a letter taps a key, and + or - presses or releases it.
func typedSprint(t *testing.T, handling fall.Handling, entryDelay game.Millis, script string) *Report {
	t.Helper()
	buttons := map[byte]fall.Button{'l': fall.Left, 'r': fall.Right, 'c': fall.TurnCW, 'h': fall.Hold, 's': fall.SoftDrop, 'd': fall.HardDrop}
	spec := mode.Sprint.Default()
	setup := spec.Setup(1, handling, fall.SRS)
	setup.Rules.EntryDelay, setup.Rules.ClearDelay = entryDelay, entryDelay
	for i := range 14 {
		setup.Queue[i] = game.O
	}
	recorder := replay.Record(setup)
	for word := range strings.FieldsSeq(script) {
		if wait, err := strconv.Atoi(word); err == nil {
			recorder.Advance(game.Millis(wait), nil)
			continue
		}
		button := buttons[word[len(word)-1]]
		if word[0] != '-' {
			recorder.Apply(fall.Press(button), nil)
		}
		if word[0] != '+' {
			recorder.Apply(fall.Release(button), nil)
		}
	}
	return reviewed(t, openedReplay(t, recorder.Replay(replay.NewLabel(spec, time.Unix(0, 0), ""))))
}

func TestAFaultCostsItsQuickestExtraPressesLessTheTimeToHoldAKey(t *testing.T) {
	t.Parallel()
	standard, slow, quick := fall.DefaultHandling(), fall.DefaultHandling(), fall.DefaultHandling()
	slow.DAS = 400
	quick.DAS, quick.ARR = 100, 0
	const taps = "l 150 l 150 l 150 l 300 d"
	for _, tt := range []struct {
		handling     fall.Handling
		script, want string
	}{
		{standard, taps, "[left ×4] [left, held] 184 false"},
		{quick, taps, "[left ×4] [left, held] 350 false"},
		{slow, taps, "[left ×4] [left, held] 184 true"},
		{standard, "l 50 l 50 l 50 l 50 d", "[left ×4] [left, held] 0 false"},
		{standard, "l 100 r 5000 d", "[left right] [only the drop] 500 false"},
		{standard, "c 90 c 90 h 50 +r 400 -r c 60 d", "[right, held turn] [right, held] 60 false"},
		{standard, "l 100 r +s 3000", "[left right] [only the drop] 0 false"},
	} {
		timing := typedSprint(t, tt.handling, 0, tt.script).Timing
		p := timing.Pieces[0]
		if got := fmt.Sprint(English.KeyNames(p.Pressed), English.KeyNames(p.Shorter), p.FaultTime, timing.SlowRepeat); got != tt.want {
			t.Errorf("%s: got %s, want %s", tt.script, got, tt.want)
		}
	}
}

func TestOnlyThePlayersOwnStillnessIsHesitation(t *testing.T) {
	t.Parallel()
	const five = "+l 300 -l d l l 300 d 300 d r r 300 d +r 300 -r d "
	for _, tt := range []struct {
		name, script string
		want         game.Millis
	}{
		{"a long look", five + five + "2000 d", 1700},
		{"a little longer", five + five + "700 d", 0},
		{"the first piece", "2000 " + five + five, 0},
		{"too few pieces", five + "2000 d", 0},
		{"a soft drop and the lock delay", five + five + "+s 1600", 0},
		{"the fall", five + five + "21000", 0},
	} {
		if got := typedSprint(t, fall.DefaultHandling(), 0, tt.script).Timing.PauseTime; got != tt.want {
			t.Errorf("%s: got %d ms, want %d", tt.name, got, tt.want)
		}
	}
	waited := typedSprint(t, fall.DefaultHandling(), 2000, strings.ReplaceAll(five+five, "d", "d 2000")+"300 d")
	if timing := waited.Timing; timing.Usual != 300 || timing.Pauses != 0 {
		t.Errorf("the wait between pieces counts: %+v", timing)
	}
}

func TestInARaceLostTimeIsAHabitAndAStop(t *testing.T) {
	t.Parallel()
	const five = "l 200 l 200 l 200 l 200 d l l 300 d 300 d r r 300 d +r 300 -r d "
	r := typedSprint(t, fall.DefaultHandling(), 0, five+five+"3000 d")
	costs := r.Costs()
	keys, pauses := costs[ExtraKeys], costs[Hesitation]
	got := fmt.Sprint(costs.Ranked()[0], " ", keys.Count, keys.Time, pauses.Time, pauses.Piece, r.Stops()[0])
	if want := "hesitation 2 668 2700 11 0"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// towerMatch has the second player stack in the middle until they lose a round. Rows of garbage reach them after their second piece.
func towerMatch(t *testing.T, garbage int) *replay.Timeline {
	t.Helper()
	spec := mode.Versus.Default().Against(mode.Friend, 0)
	handling := fall.DefaultHandling()
	recorder := replay.RecordMatch(spec.MatchSetup(1, [...]fall.Handling{handling, handling}, fall.SRS))
	drop := func(side versus.Side) {
		recorder.Seat(side).Apply(fall.Press(fall.HardDrop), nil)
		recorder.Seat(side).Apply(fall.Release(fall.HardDrop), nil)
		recorder.Advance(200, nil)
	}
	drop(versus.First)
	for piece := 0; recorder.Match().Wait() == 0; piece++ {
		if piece == 2 && garbage > 0 {
			recorder.Seat(versus.Second).Apply(fall.Receive(garbage), nil)
		}
		drop(versus.Second)
	}
	recorder.Advance(versus.Aftermath+versus.Countdown+100, nil)
	drop(versus.Second)
	return openedReplay(t, recorder.Replay(replay.NewLabel(spec, time.Unix(0, 0), "")))
}

func TestALostRoundTurnsAtTheLastSafePiece(t *testing.T) {
	t.Parallel()
	stacked := towerMatch(t, 0)
	if won := reviewed(t, stacked).Bouts; len(won) != 1 || !won[0].Won || won[0].Turn() != nil {
		t.Errorf("the winner has %+v", won)
	}
	r := reviewed(t, stacked.FromSecond())
	if len(r.Bouts) != 2 || r.Bouts[1].Lost || len(r.Bouts[1].Moves) != 1 || r.Timing.Pauses != 0 {
		t.Fatalf("the loser has %+v, and %d pauses", r.Bouts, r.Timing.Pauses)
	}
	turn := r.Bouts[0].Turn()
	if before, after := turn.Move.Grid.Top(), r.Moves[turn.Move.Number].Grid.Top(); before > SafeRows || after <= SafeRows || turn.Attack != 0 || turn.Slip == nil {
		t.Errorf("it turned from %d rows to %d: %+v", before, after, turn)
	}
	if alone := reviewed(t, stacked.FromSecond().InRound(1)).Bouts; len(alone) != 1 || alone[0].Number != 2 {
		t.Errorf("the second round alone is %+v", alone)
	}
	if turn := reviewed(t, towerMatch(t, 10).FromSecond()).Bouts[0].Turn(); turn.Move.Number != 3 || turn.Attack != 10 {
		t.Errorf("an attack of 10 at piece 3 is one of %d at piece %d", turn.Attack, turn.Move.Number)
	}
}

func TestOnlyASlipWithAClearReasonThatABetterMoveMendsGivesADrill(t *testing.T) {
	t.Parallel()
	const wreck = "XXXXXXXXX. X.X.X.X.X. X.X.X.X.X. "
	onStep, onFloor := moves.Placement{Kind: game.O, X: 0, Y: 1}, moves.Placement{Kind: game.O, X: 4}
	for name, tt := range map[string]struct {
		board    string
		incoming int
		slip     Slip
		better   moves.Placement
		drills   int
	}{
		"a hole":           {"X.........", 0, CoversHole, onFloor, 1},
		"no reason":        {"X.........", 0, NoReason, onFloor, 0},
		"the same fault":   {"X.........", 0, CoversHole, onStep, 0},
		"buried anyway":    {"X.........", 18, CoversHole, onFloor, 0},
		"past any mending": {strings.ReplaceAll(wreck, "X", "T"), 0, BlocksWell, onFloor, 0},
	} {
		setup := fall.Setup{Rules: fall.Modern(), Queue: fall.Queue{game.O}}
		setup.Board, _ = game.ParseGrid(tt.board)
		m := Move{Scene: sceneOf(new(fall.New(setup)), fall.ForAttack, game.O), Number: 1}
		m.Incoming, m.Verdict = tt.incoming, Verdict{Played: onStep, Better: tt.better, Grade: Mistake, Loss: 300, Reason: Reason{Slip: tt.slip}}
		r := &Review{Timeline: &replay.Timeline{Replay: &replay.Replay{}}, Moves: []Move{m}}
		if got := len(r.Drillable()); got != tt.drills {
			t.Errorf("%s: got %d drills", name, got)
		}
	}
}
