package settings

import (
	"fmt"
	"testing"

	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/record/imports/ttc"
)

// imported applies a file, and returns its changes as the settings file has them, and its notes.
func imported(t *testing.T, s *Settings, text string) (changes, notes []string) {
	t.Helper()
	file, err := ttc.Decode([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	plan := s.PlanImport(file, englishWords(), input.Control.String)
	before := s.Entries()
	plan.ApplyTo(s)
	var listed, made []tomldoc.Entry
	for _, c := range plan.Changes {
		changes = append(changes, fmt.Sprint(c.Key, " = ", c.To.Literal))
		listed = append(listed, tomldoc.Entry{Key: c.Key, Value: c.To.Literal})
	}
	for i, entry := range s.Entries() {
		if entry != before[i] {
			made = append(made, entry)
		}
	}
	same(t, listed, made)
	reread, notices := settingsIn(t, string(s.template()))
	if reread != *s || len(notices) > 0 {
		t.Errorf("the settings do not read back: %v", notices)
	}
	return changes, plan.Notes
}

func customKeys(lists string) string {
	return `{"controls":{"style":"custom","custom":{` + lists + `}}}`
}

func TestAnImportTakesHandlingInFrames(t *testing.T) {
	t.Parallel()
	s := Defaults()
	_, notes := imported(t, &s, `{"handling":{"das":5.7,"arr":0.5,"dcd":2,"sdf":41,"cancel":false,"may20g":true,"safelock":true}}`)
	same(t, fall.Handling{DAS: 95, ARR: 8, DASCut: 33, SoftDrop: fall.InstantDrop, DropGuard: 130, NoDASCancel: true, SoftDropFirst: true}, s.Handling[0])
	same(t, nil, notes)
	changes, _ := imported(t, &s, `{"handling":{"safelock":false,"cancel":true,"sdf":40}}`)
	same(t, []string{"handling.soft_drop = 40", "handling.drop_guard = 0", "handling.das_cancel = true"}, changes)
	changes, _ = imported(t, &s, `{"handling":{"safelock":true}}`)
	same(t, []string{"handling.drop_guard = 117"}, changes)
}

func TestAnImportTakesTheNearestValueAndSaysSo(t *testing.T) {
	t.Parallel()
	changes, notes := imported(t, new(Defaults()), `{"handling":{"arr":-1,"dcd":20,"sdf":0}}`)
	same(t, []string{"handling.arr = 0", "handling.soft_drop = 2", "handling.das_cut = 300"}, changes)
	same(t, []string{
		"“Repeat interval (ARR)”: -17 ms is out of range, so the nearest value is used.",
		"“DAS cut”: 333 ms is out of range, so the nearest value is used.",
		"“Soft drop”: 0× is out of range, so the nearest value is used.",
	}, notes)
}

func TestAnImportLosesNoKeyInSilence(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		lists          string
		changes, notes []string
	}{
		{`"hardDrop":["SPACE"],"rotate180":[],"exit":["ESCAPE"]`, nil, nil},
		{`"moveLeft":["DIGIT1","NUMPAD4","OSLEFT"],"exit":["BACKSPACE"]`, []string{`keys.left = ["1", "Numpad4", "MetaLeft"]`, `keys.pause = ["Backspace"]`}, nil},
		{`"moveLeft":["KEYX","SHIFTLEFT","KEYP"]`, []string{`keys.left = ["X", "ShiftLeft", "P"]`, `keys.turn_cw = ["Up"]`, `keys.hold = ["C"]`, `keys.pause = []`}, nil},
		{`"moveLeft":["KEYH"]`, []string{`keys.left = ["H"]`, `keys.hint = []`}, []string{"“Hint” loses H and has no key left. Give it one under Controls."}},
		{`"hold":["LANG1","ESCAPE"]`, nil, []string{"“Hold”: LANG1 is not a key that can be bound, so it is left out.", "“Hold”: Escape always pauses, so it is left out."}},
		{`"hold":["KEYB","KEYB","KEYN","KEYV","KEYT"]`, []string{`keys.hold = ["B", "N", "V"]`}, []string{"“Hold”: T is left out, since an action has three keys at most."}},
		{
			`"hardDrop":["KEYV"],"hold":["KEYV","KEYB"]`, []string{`keys.hard_drop = ["V"]`, `keys.hold = ["B"]`},
			[]string{"“Hold”: V is left out, since the file also has it for another action."},
		},
	} {
		changes, notes := imported(t, new(Defaults()), customKeys(tt.lists))
		same(t, tt.changes, changes)
		same(t, tt.notes, notes)
	}
}

func TestTheGuidelineStyleBringsBackTheUsualKeysAndAnUnknownOneChangesNone(t *testing.T) {
	t.Parallel()
	s := Defaults()
	imported(t, &s, customKeys(`"moveLeft":["KEYZ"],"hold":["KEYV"]`))
	changes, notes := imported(t, &s, `{"controls":{"style":"other"}}`)
	same(t, nil, changes)
	same(t, []string{"Your keys stay, since the layout “other” is not known. Export custom keys."}, notes)
	changes, _ = imported(t, &s, `{"controls":{"style":"guideline"}}`)
	same(t, []string{`keys.left = ["Left"]`, `keys.turn_ccw = ["Z", "Q"]`, `keys.hold = ["C", "Shift"]`}, changes)
}
