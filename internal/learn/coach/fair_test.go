package coach

import (
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/record/mode"
)

func TestAHoleIsGradedByHowSoonThePlayerOpenedIt(t *testing.T) {
	t.Parallel()
	scene, hole := drawn(t, mode.Zen, "..OO...... ..OO...... XXX.XXX... XXXXXXXX.X", "OSZSZO")
	for pieces, want := range map[int]Grade{0: Mistake, skimmedWithin: Good, mendedWithin: Inaccuracy, mendedWithin + 1: Mistake} {
		var next sequel
		next.openedBy[3] = pieces
		if got := new(Judge).grade(&scene, hole, &next).Grade; min(got, Mistake) != want {
			t.Errorf("opened after %d pieces: got %s, want %s", pieces, got, want)
		}
	}
}

func TestAHoleIsFollowedUntilItsCoverIsCleared(t *testing.T) {
	t.Parallel()
	var h history
	for _, step := range [][2]string{
		{"OO........ OO..XXXXXX X.XXXXXXXX", "OOI"},
		{"XXOO...... XXOOXXXXXX X.XXXXXXXX", "OIO"},
		{"XXXXIIII.. X.XXXXXXXX", "IOO"},
		{"........OO XXXXXXXXOO X.XXXXXXXX", "OOO"},
		{"......OO.. ......OOXX X.XXXXXXXX", "OOO"},
	} {
		scene, played := drawn(t, mode.Zen, step[0], step[1])
		h = append(h, moveOf(scene, played))
	}
	if got := h.openings(0)[1]; got != 3 {
		t.Errorf("it is open after %d pieces", got)
	}
}

func TestASetUpThatWasPassedUpIsNoSlipIfThePlayerHadAPlan(t *testing.T) {
	t.Parallel()
	scene, flat := drawn(t, mode.Zen, "......T... .....TTT.. X...XXXXXX XX.XXXXXXX XXXXXXXX.X X.XXXXXXXX", "TOSZSZ")
	var j Judge
	idle, planned := j.grade(&scene, flat, &sequel{goesOn: true}), j.grade(&scene, flat, &sequel{goesOn: true, hardClear: true})
	if !idle.Grade.IsSlip() || planned.Grade.IsSlip() {
		t.Errorf("got %+v and %+v", idle, planned)
	}
}

func TestNothingIsASlipWhereWaitingGarbageEndsTheGameAnyway(t *testing.T) {
	t.Parallel()
	scene, onTop := drawn(t, mode.Zen, "....OO.... ....OO...."+strings.Repeat(" ...XXXX...", 19), "OO")
	scene.Rules.Forgiving = false
	var j Judge
	if v := j.Grade(&scene, onTop); v.Reason.Slip != TopsOut {
		t.Fatalf("with none waiting: %+v", v)
	}
	scene.Incoming = 4
	if v := j.Grade(&scene, onTop); v.Grade.IsSlip() {
		t.Errorf("got %+v", v)
	}
}

func TestAMissedAttackNamesItsRowsAndPieces(t *testing.T) {
	t.Parallel()
	scene, played := drawn(t, mode.Zen, "OO........ OO........", "OO")
	v := Verdict{Played: played, Better: moves.Placement{Kind: game.O, X: 8}, Grade: Inaccuracy}
	for pieces, want := range map[int]string{1: "5 rows of attack that the O would send at once", 3: "5 rows of attack in 3 pieces"} {
		v.Reason = Reason{Slip: MissesAttack, Count: 5, Pieces: pieces}
		if why, _ := English.Explain(&v, &scene); !strings.Contains(why, want) {
			t.Errorf("got %q", why)
		}
	}
}

func TestEveryPieceOfAPerfectClearCountsThoughItsEndWasNotInView(t *testing.T) {
	t.Parallel()
	var h history
	for _, step := range [][2]string{
		{"IIII......", "I"},
		{"XXXXIIII..", "I"},
		{"OO........ OO........ XXXXXXXX..", "O"},
		{"XXOO...... XXOO...... XXXXXXXX..", "O"},
		{"XXXXOO.... XXXXOO.... XXXXXXXX..", "O"},
		{"XXXXXXOO.. XXXXXXOO.. XXXXXXXX..", "O"},
		{"IIII...... XXXXXXXX.. XXXXXXXX.. XXXXXXXX..", "I"},
		{"XXXXIIII.. XXXXXXXX.. XXXXXXXX.. XXXXXXXX..", "I"},
		{"XXXXXXXXI. XXXXXXXXI. XXXXXXXXI. XXXXXXXXI.", "I"},
		{"XXXXXXXXXI XXXXXXXXXI XXXXXXXXXI XXXXXXXXXI", "I"},
	} {
		scene, played := drawn(t, mode.Zen, step[0], step[1])
		h = append(h, moveOf(scene, played))
	}
	for i := range h {
		if !h.clearsAllSoon(i) {
			t.Errorf("piece %d does not count", i+1)
		}
	}
	h = h[:9]
	if h.clearsAllSoon(0) {
		t.Error("it counts though it was never finished")
	}
}

func moveOf(scene Scene, played moves.Placement) Move {
	_, earned := scene.After(played)
	return Move{Scene: scene, Verdict: Verdict{Played: played}, earned: earned}
}
