package coach

import (
	"os"
	"strings"
	"testing"

	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

func reviewOfSample(t *testing.T, name string) *Review {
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

func TestAnOverhangIsNoSlipIfThePlayerSpinsUnderIt(t *testing.T) {
	t.Parallel()
	scene, hole := drawn(t, mode.Zen, "..OO...... ..OO...... XXX.XXX... XXXXXXXX.X", "OSZSZO")
	var j Judge
	plain, planned := j.grade(&scene, hole, &sequel{}), j.grade(&scene, hole, &sequel{spun: true})
	if plain.Reason.Slip != CoversHole || planned.Grade.IsSlip() {
		t.Errorf("got %+v and %+v", plain, planned)
	}
}

func TestASpinIsFollowedThroughRisingGarbage(t *testing.T) {
	t.Parallel()
	before, roof := drawn(t, mode.Zen, "OO........ OO........ X...XXXXXX XX.XXXXXXX", "OT")
	after, _ := drawn(t, mode.Zen, "XX........ XX........ XTTTXXXXXX XXTXXXXXXX XXXXXXXX.X XXXXXXXX.X", "TO")
	spin := moves.Placement{Kind: after.Queue[0], Rotation: 2, X: 1, Y: 2, Spin: fall.FullSpin}
	h := history{moveOf(before, roof), moveOf(after, spin)}
	if next := h.sequels()[0]; !next.spun || len(next.line) != 1 || next.line[0].Y != 0 {
		t.Errorf("got %+v", next)
	}
}
