package settings

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/notice"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/words"
)

func customIn(tb testing.TB, text string) (Custom, []notice.Notice) {
	tb.Helper()
	doc, err := tomldoc.Parse([]byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return ReadCustom(tomldoc.File{Name: "mine", Doc: doc})
}

func keyOf(g Custom) string { return mode.Custom.Default().Under(g.Ruleset()).Key() }

// Ranks and saves are stored under these keys. If one changes, mend the code.
func TestTheReadyMadeGamesKeepTheirKeys(t *testing.T) {
	var got []string
	for _, g := range ReadyMade() {
		got = append(got, g.Name+" "+keyOf(g))
		same(t, true, words.Korean.Words().Rulesets[g.Name].About != "")
	}
	same(t, []string{
		"Survival custom/standard@d154ab0fdc", "Backfire custom/standard@9766b38601",
		"Master custom/standard@2daf21c6ce", "Combo custom/standard@564e4236f7",
	}, got)
	paths, _ := filepath.Glob("games/*.toml")
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		_, notices := customIn(t, string(text))
		same(t, nil, notices)
	}
}

func TestASampleOfTheFirstFormatReadsWhole(t *testing.T) {
	text, err := os.ReadFile("../../data/store/testdata/v2/custom/everything.toml")
	if err != nil {
		t.Fatal(err)
	}
	g, notices := customIn(t, string(text))
	same(t, nil, notices)
	same(t, mode.Ruleset{Name: "Everything", Goal: fall.Goal{Time: 90 * game.Second}, Rules: fall.Rules{
		Previews: 2, Kicks: fall.SRS, SpawnAbove: true, Headroom: true, Spins: fall.NoSpins, Scoring: fall.ModernScoring,
		Gravity: fall.ClassicGravity, Locking: fall.LockAfterDelay, LockDelay: 250, EntryDelay: 50, ClearDelay: 150, Shrink: 2, EarlyKeys: true,
		StartLevel: 3, LinesPerLevel: 5, LevelAfter: 30 * game.Second, LevelEvery: 30 * game.Second,
		Garbage: fall.Garbage{Delay: 700, Cap: 4, Mess: 30, Dig: 6, Every: 4000, Rows: 2, Quicken: 1, Backfire: 50},
	}}, g.Ruleset())
}

func TestABaseWithNothingChangedIsThoseRules(t *testing.T) {
	classic := fall.Classic()
	classic.EarlyKeys = true
	for name, rules := range map[string]fall.Rules{"guideline": fall.Modern(), "League": fall.League(), "classic": classic} {
		g, _ := customIn(t, "base = "+name)
		same(t, mode.Ruleset{Name: "mine", Rules: rules}, g.Ruleset())
	}
}

func TestOnlyRulesThatPlayDifferentlyGetANewKey(t *testing.T) {
	plain, _ := customIn(t, "goal.kind = lines")
	for text, differs := range map[string]bool{
		"name = Other": false, "pieces.previews = 5": false, "garbage.rows = 3\ngarbage.every = 0": false, "speed.lock_delay = 500 ms": false,
		"pieces.previews = 4": true, "goal.amount = 41": true, "garbage.delay = 0": true,
	} {
		g, notices := customIn(t, "goal.kind = lines\n"+text)
		if len(notices) > 0 || (keyOf(g) != keyOf(plain)) != differs {
			t.Errorf("%s: got %s, %v", text, keyOf(g), notices)
		}
	}
}

func TestAWrongRuleIsNamedWithWhatIsAllowed(t *testing.T) {
	for text, wanted := range map[string]string{
		"pieces.previews = 7":   "pieces.previews cannot be “7”. Allowed: 0 to 6",
		"base = 'arcade'":       "base cannot be “arcade”. Allowed: guideline, league, classic",
		"[garbage]\nevry = 100": "garbage.evry is not a rule",
		"name = 'a'\nhold: no":  "line 2 cannot be read",
	} {
		_, notices := customIn(t, text)
		if len(notices) != 1 || !strings.HasPrefix(Explain(notices[0]), wanted) {
			t.Errorf("%s: got %+v", text, notices)
		}
	}
}

func TestEveryGoalCanBeReached(t *testing.T) {
	dig, _ := customIn(t, "[goal]\nkind = dug\namount = 30\n[garbage]\ndig = 5")
	same(t, 30, dig.Ruleset().Rules.Garbage.Dig)
	attack, _ := customIn(t, "base = classic\ngoal.kind = attack")
	same(t, fall.GuidelineAttack, attack.Ruleset().Rules.Attack)
}

func TestAnyChoicesOnTheScreenAreWrittenAndReadBackAndCanBePlayed(t *testing.T) {
	r, korean := game.NewRand(1, 0), words.Korean.Words()
	for range 200 {
		c := usualChoices(mode.BaseOf(fall.Modern()))
		c.Name = `a "b" \ 한`
		for _, s := range slices.Concat(c.Page(GamePage), c.Page(PiecesPage), c.Page(SpeedPage), c.Page(GarbagePage)) {
			if r.Below(2) == 0 {
				s.Set(s.Least + r.Below(s.Most-s.Least+1))
			}
			same(t, true, s.Text(korean).About != "")
		}
		back, notices := customIn(t, string(c.template()))
		if len(notices) > 0 || back.Choices != c {
			t.Fatalf("%s\ngot %+v, %v", c.template(), back, notices)
		}
		checkPlayable(t, back)
		again := ChoicesOf(c.Ruleset())
		same(t, c.Ruleset(), again.Ruleset())
	}
}

func TestAnotherBaseLeavesTheRulesThatWereChanged(t *testing.T) {
	g, _ := customIn(t, "[pieces]\npreviews = 2\nhold = false\n[speed]\nlock_delay = 900")
	before := g.Choices
	g.declareBase().Set(int(mode.BaseOf(fall.League())))
	same(t, true, g.rules.Previews == 2 && g.rules.Spins == fall.AllSpins && g.rules.Headroom)
	g.declareBase().Set(0)
	same(t, true, g.Choices == before)
}

func TestTheFilesThatWeWriteAreStrictTOML(t *testing.T) {
	usual := Defaults()
	for _, text := range [][]byte{usual.template(), ReadyMade()[0].template()} {
		same(t, nil, toml.Unmarshal(text, new(map[string]any)))
	}
}

func checkPlayable(tb testing.TB, g Custom) {
	tb.Helper()
	for _, id := range []mode.ID{mode.Custom, mode.Zen, mode.Practice, mode.Versus} {
		setup := id.Default().Under(g.Ruleset()).Setup(1, fall.DefaultHandling(), fall.SRS)
		if err := setup.Check(); err != nil {
			tb.Fatal(err)
		}
		if started := fall.New(setup); started.Phase() != game.Playing {
			tb.Fatalf("%+v is over at once", setup.Rules)
		}
	}
}

func TestEditingAGameKeepsItsCommentsAndItsPlaceInTheMenu(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "custom", "Fast.toml")
	same(t, nil, os.MkdirAll(filepath.Dir(path), 0o750))
	same(t, nil, os.WriteFile(path, []byte("# for Mina\n[pieces]\npreviews = 2 # few\n"), 0o600))
	folder := store.Open(dir)
	c := Load(folder)
	g, _ := c.Games.Find("fast")
	c.ChooseCustom(g)
	g.Name, g.rules.Previews = "Survival", 3
	g = c.SaveCustom(g)
	copied := c.SaveCustom(Custom{Choices: g.Choices})
	c.Save()
	folder.Close()

	text, _ := os.ReadFile(path)
	same(t, true, strings.Contains(string(text), "# for Mina") && strings.Contains(string(text), "previews = 3 # few"))
	same(t, "Survival 2 2 in custom/survival-2-2.toml", copied.Name+" in "+copied.Path)
	folder = store.Open(dir)
	defer folder.Close()
	same(t, g.Ruleset(), Load(folder).Choices[mode.Custom].Ruleset)
}

func TestAWrongOrNewerGameInTheFolderIsToldOf(t *testing.T) {
	c, notices := loaded(t, "custom/a.toml", "pieces.hold = 3\npieces.previews = 1")
	g, _ := c.Games.Find("a")
	same(t, 1, g.Ruleset().Rules.Previews)
	same(t, "custom/a.toml pieces.hold", notices[0].File+" "+notices[0].Key)
	c, notices = loaded(t, "custom/a.toml", "version = 2\npieces.size = 5")
	same(t, len(ReadyMade()), len(c.Games))
	same(t, []notice.Notice{{Trouble: notice.NewerGame, File: "custom/a.toml"}}, notices)
}

func FuzzReadCustom(f *testing.F) {
	for _, g := range ReadyMade() {
		f.Add(g.template())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		doc, err := tomldoc.Parse(data)
		if err != nil {
			return
		}
		g, _ := ReadCustom(tomldoc.File{Name: "a", Doc: doc})
		checkPlayable(t, g)
	})
}
