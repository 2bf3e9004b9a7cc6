package settings

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/base/playername"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/notice"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/fields"
)

func keysAndDefaults(all []Setting) (lines []string) {
	for _, e := range entriesOf(all) {
		lines = append(lines, fmt.Sprint(e.Key, " = ", e.Value))
	}
	return lines
}

// An older reader would play a custom game without a new key, and take a new default for a choice.
func TestEachFileHasTheKeysAndDefaultsOfItsVersion(t *testing.T) {
	usual, game := Defaults(), usualChoices(mode.BaseOf(fall.Modern()))
	fields.Hold(t, "settings", tomldoc.SettingsVersion, keysAndDefaults(usual.declare(offers{})))
	fields.Hold(t, "custom", tomldoc.CustomVersion, keysAndDefaults(game.declare()))
}

func TestVsyncIsOnUnlessThePlayerChoseOtherwise(t *testing.T) {
	released, err := os.ReadFile("../../../testdata/release-2/data/settings.toml")
	same(t, nil, err)
	for text, on := range map[string]bool{
		"# nothing": true, string(released): true, "version = 1\n[display]\nvsync = false\n": false,
		strings.Replace(string(released), "version = 1", "version = 2", 1): false,
	} {
		s, _ := settingsIn(t, text)
		same(t, on, s.Vsync)
	}
}

func TestATimeIsInMillisecondsOrFramesAndNeverGuessed(t *testing.T) {
	const refused = -1
	for typed, want := range map[string]game.Millis{"100": 100, "116.7": 117, "100.0": 100, "5.5f": 92, `"6 frames"`: 100, "5.5 ms": 6, "5.5": refused} {
		s, notices := settingsIn(t, "[handling]\ndas = "+typed+"\n")
		got := s.Handling[0].DAS
		if len(notices) > 0 {
			got = refused
		}
		if got != want {
			t.Errorf("%s: got %d, want %d", typed, got, want)
		}
	}
}

func TestNoRuleOfACustomGameIsChangedWithoutAWord(t *testing.T) {
	for text, key := range map[string]string{
		"[goal]\namount = 40\n":                       "goal.amount",
		"[goal]\nkind = 'lines'\namount = 1.000\n":    "goal.amount",
		"[garbage]\nevery = 5.000\n":                  "garbage.every",
		"[garbage]\nevery = 2.5\n":                    "garbage.every",
		"[pieces]\npreviews = 2.5\n":                  "pieces.previews",
		"[garbage]\nrows = 3\n":                       "garbage.rows",
		"base = 'league'\n[attack]\ntable = 'none'\n": "attack.table",
		"[speed]\nstart_level = 0\n":                  "speed.start_level",
		"name = '" + strings.Repeat("a", 40) + "'\n":  "name",
	} {
		_, notices := customIn(t, text)
		if len(notices) != 1 || !strings.HasPrefix(Explain(notices[0]), key+" ") {
			t.Errorf("%q: got %+v", text, notices)
		}
	}
}

func TestGamesOfOneNameAreToldApart(t *testing.T) {
	var files []tomldoc.File
	long := strings.Repeat("x", playername.MaxCaption)
	for i, name := range []string{"Mine", "mine", "Mine 2", "League", "Survival", long, long} {
		doc, _ := tomldoc.Parse(fmt.Appendf(nil, "name = %q\n[pieces]\npreviews = %d\n", name, i))
		files = append(files, tomldoc.File{Name: fmt.Sprint(i), Path: fmt.Sprint(i), Doc: doc})
	}
	games, _ := ReadLibrary(files)
	for i, name := range []string{"Mine", "mine 3", "Mine 2", "League 2", "Survival 2", long, long[2:] + " 2"} {
		rules, _ := games.Ruleset(name)
		same(t, fmt.Sprint(name, i), fmt.Sprint(rules.Name, rules.Rules.Previews))
	}
}

func TestTheLimitOnFilesIsExplainedAsSuch(t *testing.T) {
	same(t, true, strings.HasPrefix(Explain(notice.Notice{Trouble: notice.TooManyFiles, Detail: "100"}), "only 100 files"))
}
