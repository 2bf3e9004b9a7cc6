package coach

import (
	"os"
	"slices"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

func reviewOfSample(t *testing.T, name string) *Report {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name + replay.Extension)
	if err != nil {
		t.Fatal(err)
	}
	recorded, err := replay.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	timeline, err := recorded.Open()
	if err != nil {
		t.Fatal(err)
	}
	return reviewed(t, timeline)
}

// What the coach should say of these is model-labelled.
func TestWellKnownTechniqueAndPlainErrors(t *testing.T) {
	t.Parallel()
	type verdict struct {
		least, most Grade
		says        string
	}
	sound := verdict{Best, Good, ""}
	named := func(name opener.Name) verdict { return verdict{Best, Best, string(name)} }
	for name, pieces := range map[string]map[int]verdict{
		"pco":                  {3: named("PCO"), 4: named("PCO"), 10: {Best, Best, "clears the whole board"}},
		"dt-cannon":            {2: named("DT cannon"), 3: named("DT cannon"), 7: named("DT cannon"), 13: sound},
		"four-wide":            {10: {Inaccuracy, Blunder, "a perfect clear in 6 pieces"}, 11: sound, 15: sound, 19: named(opener.FourWide)},
		"missed-perfect-clear": {1: {Mistake, Blunder, "a perfect clear in 3 pieces"}},
		"misdrops":             {1: {Mistake, Mistake, "makes a hole in column 3"}, 3: {Inaccuracy, Blunder, "a spike in column 5"}},
	} {
		r := reviewOfSample(t, name)
		for number, want := range pieces {
			m := &r.Moves[number-1]
			why, _ := English.Explain(&m.Verdict, &m.Scene)
			if m.Grade < want.least || m.Grade > want.most || !strings.Contains(why+string(m.Opener), want.says) {
				t.Errorf("%s, piece %d: got %s, %q", name, number, m.Grade, why)
			}
		}
		for i := range r.Moves {
			checkLine(t, &r.Moves[i])
		}
	}
}

// checkLine plays a verdict's line. One that is for a perfect clear must end in it.
func checkLine(t *testing.T, m *Move) {
	t.Helper()
	steps := m.Steps(&m.Scene)
	last := steps[len(steps)-1]
	_, end := last.After(last.Placement)
	promised := m.Reason.Slip == MissesPerfectClear || m.Feat == KeepsPerfect
	if promised && !end.Perfect || m.Grade.IsSlip() && m.Reason.Slip == NoReason {
		t.Errorf("piece %d: got %+v", m.Number, m.Verdict)
	}
}

func TestTheBestMomentsComeFinestFirst(t *testing.T) {
	t.Parallel()
	if finest := reviewOfSample(t, "four-wide").Finest(1); len(finest) != 1 || finest[0].Feat != LongCombo || finest[0].Reason.Count != 11 {
		t.Errorf("got %+v", finest)
	}
	if finest := reviewOfSample(t, "misdrops").Finest(3); len(finest) != 0 {
		t.Errorf("of plain errors: %+v", finest)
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

func TestAColumnOffIsAMisdropAndGivesNoDrill(t *testing.T) {
	t.Parallel()
	const floor = " XXXX..XXX. XXXX..XXX."
	scene, off := drawn(t, mode.Sprint, "...OO..... ...OO....."+floor, "OSSZZS")
	_, far := drawn(t, mode.Sprint, "........OO ........OO"+floor, "OSSZZS")
	var j Judge
	r := Review{Moves: []Move{{Scene: scene, Verdict: j.Grade(&scene, off), Number: 1}, {Scene: scene, Verdict: j.Grade(&scene, far), Number: 5}}}
	slipped, chosen := &r.Moves[0], &r.Moves[1]
	if slipped.Grade < Mistake || slipped.Habit() != Misdrops || chosen.Misdrop || !slices.Equal(r.Drillable(), []*Move{chosen}) {
		t.Errorf("got %+v and %+v", slipped.Verdict, chosen.Verdict)
	}
}

func TestAWeakGameShowsOneHabitAndAGoodOneEverySlip(t *testing.T) {
	t.Parallel()
	weak := reviewed(t, played(t, mode.Classic, 30, tapping(onlyDrop)))
	focus, isWeak := weak.Focus()
	other := slices.ContainsFunc(weak.Shown(), func(m *Move) bool { return m.Habit() != focus })
	if counts := weak.Counts(); !isWeak || other || len(weak.Stops()) > mostExamples || counts[Mistake]+counts[Blunder] <= mostExamples {
		t.Errorf("of %v, it shows %v for %q", counts, weak.Stops(), focus)
	}
	good := reviewOfSample(t, "four-wide")
	if _, isWeak := good.Focus(); isWeak || len(good.Shown()) != good.Counts()[Inaccuracy] || len(good.Shown()) == 0 {
		t.Errorf("of %v, it shows %v", good.Counts(), good.Stops())
	}
}
