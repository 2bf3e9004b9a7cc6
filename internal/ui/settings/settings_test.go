package settings

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/notice"
	"blockfall/internal/data/store"
	"blockfall/internal/ui/theme"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// loaded returns the settings of a data folder that holds one file, and what the player is told.
func loaded(t *testing.T, name, text string) (c *Current, notices []notice.Notice) {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{name: {Data: []byte(text)}}); err != nil {
		t.Fatal(err)
	}
	folder := store.Open(dir)
	c = Load(folder)
	folder.Close()
	for n, ok := folder.NextNotice(); ok; n, ok = folder.NextNotice() {
		notices = append(notices, n)
	}
	return c, notices
}

func settingsIn(t *testing.T, text string) (Settings, []notice.Notice) {
	t.Helper()
	c, notices := loaded(t, "settings.toml", text)
	return c.Settings, notices
}

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestSettingsAsPeopleTypeThem(t *testing.T) {
	got, notices := settingsIn(t, "\ufeff[Handling]\r\nDAS = \"83\"\r\narr = 0 ms\r\nSoft-Drop = inf\r\nkicks = SRS+\r\n"+
		"[display]\r\nghost = False\r\n[sprint]\r\nvariant = 20\r\n"+
		"[keys]\r\nhold = \"left shift\"\r\nleft = j, K\r\npause = [\"esc\", \",\"]\r\n[pad]\r\nhint = []\r\n")
	same(t, nil, notices)
	same(t, fall.Handling{DAS: 83, SoftDrop: fall.InstantDrop, DropGuard: 130}, got.Handling[0])
	b := &got.Bindings
	same(t, "true false 20 [ShiftLeft] [J K] [Comma] []", fmt.Sprint(got.Kicks == fall.SRSPlus, got.Ghost, " "+got.Choices[3].Variant+" ",
		b.Controls(input.Hold, input.Keyboard), b.Controls(input.MoveLeft, input.Keyboard), b.Controls(input.Pause, input.Keyboard), b.Controls(input.Hint, input.Gamepad)))
}

func TestEachWrongValueNamesItsKeyAndWhatIsAllowed(t *testing.T) {
	for line, allowed := range map[string]string{
		"handling.das = 401": "0 to 400 ms", "handling.das = fast": "0 to 400 ms", "handling.arr = nan": "0 to 100 ms", "handling.arr =": "0 to 100 ms",
		"handling.soft_drop = 0": "2 to 40, instant", "handling.kicks = 'ars'": "srs, srs+", "display.grid = 2": "true, false",
		"player.name = ['a']": "1 to 12", `keys.hold = ["C", "Hyper"]`: "up to 3 keys", `keys.hold = ["Escape"]`: "not Escape", `pad.hold = ["LS", "RS", "Home"]`: "up to 2 buttons",
	} {
		got, notices := settingsIn(t, line+"\nhandling.drop_guard = 7\n")
		want := Defaults()
		want.Handling[0].DropGuard = 7
		key, _, _ := strings.Cut(line, " ")
		if got != want || len(notices) != 1 || notices[0].Key != key || !strings.Contains(notices[0].Allowed.In(words.English.Words().Allowed), allowed) {
			t.Errorf("%s: got %+v", line, notices)
		}
	}
}

func TestLinesThatCannotBeReadAreNamedAndTheRestCounts(t *testing.T) {
	got, notices := settingsIn(t, "[handling]\narr: 0\ndas=90\nDAS=80\n; note\n[player2_handling\ndas = 70\n")
	want := Defaults()
	want.Handling[0].DAS = 80
	want.Handling[1].DAS = 70
	same(t, true, got == want)
	same(t, []notice.Notice{{Trouble: notice.SkippedLines, File: "settings.toml", Detail: "2, 5, 6"}}, notices)
}

func TestAWindowsPathKeepsItsBackslashes(t *testing.T) {
	for typed, want := range map[string]string{
		`"D:\bots\tbp.exe"`: `D:\bots\tbp.exe`, `"D:\\bots\\tbp.exe"`: `D:\bots\tbp.exe`, `'D:\bots\tbp.exe'`: `D:\bots\tbp.exe`,
		`D:\bots\tbp.exe`: `D:\bots\tbp.exe`, `"\\nas\x64\run.exe -f" # a`: `\\nas\x64\run.exe -f`, `"\"D:\new bot\" -f"`: `"D:\new bot" -f`,
	} {
		got, notices := settingsIn(t, "[versus]\nprogram = "+typed+"\n")
		same(t, nil, notices)
		same(t, want, got.Program)
	}
}

func TestAWrongLineOfAThemeCostsOnlyItself(t *testing.T) {
	c, notices := loaded(t, "themes/moss.toml", "version = 2\n[colors]\n"+strings.Repeat("a.", 30_000)+"a = 1\nhue = 1\ntext = 'red'\nbackdrop = '#102010'\n")
	c.Theme = "moss"
	want := theme.Default()
	want.Backdrop = render.Hex(0x102010)
	same(t, want, c.Look().Theme)
	same(t, []notice.Notice{
		{Trouble: notice.SkippedLines, File: "themes/moss.toml", Detail: "3"},
		{Trouble: notice.UnknownThemeKey, File: "themes/moss.toml", Key: "colors.hue", Detail: "1", Allowed: notice.Allowed{Kind: "color"}},
		{Trouble: notice.WrongTheme, File: "themes/moss.toml", Key: "colors.text", Detail: "red", Allowed: notice.Allowed{Kind: "color"}},
	}, notices)
}

func TestOnlyAHundredThemesAreRead(t *testing.T) {
	files := fstest.MapFS{}
	for i := range 102 {
		files[fmt.Sprintf("themes/%03d.toml", i)] = &fstest.MapFile{Data: []byte("flat = true")}
	}
	dir := t.TempDir()
	same(t, nil, os.CopyFS(dir, files))
	folder := store.Open(dir)
	defer folder.Close()
	same(t, 100, len(folder.ReadThemes()))
	told, _ := folder.NextNotice()
	same(t, notice.Notice{Trouble: notice.TooManyFiles, File: "themes/100.toml", Detail: "100"}, told)
}

func TestAKeyBoundTwiceGoesToTheActionThatWasEdited(t *testing.T) {
	got, notices := settingsIn(t, "[keys]\nhold = ['Z']\n")
	same(t, "[Z] [Q]", fmt.Sprint(got.Bindings.Controls(input.Hold, input.Keyboard), got.Bindings.Controls(input.TurnCCW, input.Keyboard)))
	same(t, []notice.Notice{{Trouble: notice.Clash, File: "settings.toml", Detail: "Z", Winner: "keys.hold", Key: "keys.turn_ccw"}}, notices)
}

func TestTwoPlayersCannotShareAKey(t *testing.T) {
	got, notices := settingsIn(t, "[player2_keys]\nhold = 'W'\n")
	same(t, 0, len(got.Seats[0].Controls(input.HardDrop, input.Keyboard)))
	same(t, []notice.Notice{{Trouble: notice.Clash, File: "settings.toml", Detail: "W", Winner: "player2_keys.hold", Key: "player1_keys.hard_drop"}}, notices)
}

func TestEverySettingIsDocumented(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/settings.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range new(Settings).declare(offers{}) {
		name := regexp.MustCompile(`^(player._)?(keys|pad)\.|^player2_`).ReplaceAllString(string(f.key), "")
		if !strings.Contains(string(manual), "`"+name+"`") {
			t.Errorf("%s is not in the manual", f.key)
		}
	}
}

func TestEverySettingOnAPageHasItsText(t *testing.T) {
	for _, s := range new(Settings).declare(offers{}) {
		if text := s.Text(words.English.Words()); s.Page != NoPage && (text.Title == "" || text.About == "") {
			t.Errorf("%s has no text", s.key)
		}
	}
}

func TestAThemeThatCannotBeReadGetsAWarning(t *testing.T) {
	_, notices := loaded(t, "themes/snow.toml", "colors.panel = '#fff'")
	same(t, []notice.Notice{{Trouble: notice.FaintTheme, File: "themes/snow.toml", Key: "colors.panel"}}, notices)
}

func FuzzSettings(f *testing.F) {
	defaults := Defaults()
	f.Add(defaults.template())
	f.Add([]byte("[Player]\nname = Bo # x\n[window]\nwidth = '500'"))
	f.Fuzz(func(t *testing.T, data []byte) {
		doc, _ := tomldoc.Parse(data)
		read, _ := Read(tomldoc.File{Doc: doc})
		written, err := tomldoc.Parse(read.template())
		if err != nil {
			t.Fatal(err)
		}
		if again, notices := Read(tomldoc.File{Doc: written}); again != read || notices != nil {
			t.Fatalf("%+v came back as %+v, with %+v", read, again, notices)
		}
	})
}
