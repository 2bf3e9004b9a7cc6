package store

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/review"
	"blockfall/internal/words"
	"blockfall/render"
)

func settingsIn(t *testing.T, text string) (Settings, []Notice) {
	t.Helper()
	dir := t.TempDir()
	write(t, dir, "settings.toml", text)
	s := open(t, dir)
	return s.Settings(), noticesOf(s)
}

func TestSettingsAsPeopleTypeThem(t *testing.T) {
	got, notices := settingsIn(t, "\ufeff[Handling]\r\nDAS = \"83\"\r\narr = 0 ms\r\nSoft-Drop = inf\r\nkicks = SRS+\r\n"+
		"[display]\r\nghost = False\r\n[sprint]\r\nvariant = 20\r\n"+
		"[keys]\r\nhold = \"left shift\"\r\nleft = j, K\r\npause = [\"esc\", \",\"]\r\n[pad]\r\nhint = []\r\n")
	same(t, nil, notices)
	same(t, fall.Handling{DAS: 83, SoftDrop: fall.InstantDrop, DropGuard: 130}, got.Handling)
	b := &got.Bindings
	same(t, "true false 20 [ShiftLeft] [J K] [Comma] []", fmt.Sprint(got.Kicks == fall.SRSPlus, got.Ghost, " "+got.Choices[3].Form().Name+" ",
		b.Controls(input.Hold, input.Keyboard), b.Controls(input.MoveLeft, input.Keyboard), b.Controls(input.Pause, input.Keyboard), b.Controls(input.Hint, input.Gamepad)))
}

func TestEachWrongValueNamesItsKeyAndWhatIsAllowed(t *testing.T) {
	for line, allowed := range map[string]string{
		"handling.das = 401": "0 to 400 ms", "handling.das = fast": "0 to 400 ms", "handling.arr = nan": "0 to 100 ms", "handling.arr =": "0 to 100 ms",
		"handling.soft_drop = 0": "2 to 40, instant", "handling.kicks = 'ars'": "srs, srs+", "display.grid = 2": "true, false",
		"player.name = ['a']": "1 to 12", `keys.hold = ["C", "Hyper"]`: "up to 3 keys", `keys.hold = ["Escape"]`: "not Escape", `pad.hold = ["LS", "RS", "Home"]`: "up to 2 buttons",
	} {
		got, notices := settingsIn(t, line+"\nhandling.drop_guard = 7\n")
		want := DefaultSettings()
		want.Handling.DropGuard = 7
		key, _, _ := strings.Cut(line, " ")
		if got != want || len(notices) != 1 || notices[0].Key != key || !strings.Contains(notices[0].Allowed.In(words.English.Words()), allowed) {
			t.Errorf("%s: got %+v", line, notices)
		}
	}
}

func TestAKeyBoundTwiceGoesToTheActionThatWasEdited(t *testing.T) {
	got, notices := settingsIn(t, "[keys]\nhold = ['Z']\n")
	same(t, "[Z] [Q]", fmt.Sprint(got.Bindings.Controls(input.Hold, input.Keyboard), got.Bindings.Controls(input.TurnCCW, input.Keyboard)))
	same(t, []Notice{{Trouble: Clash, File: "settings.toml", Detail: "Z", Winner: "keys.hold", Key: "keys.turn_ccw"}}, notices)
}

func TestTwoPlayersCannotShareAKey(t *testing.T) {
	got, notices := settingsIn(t, "[player2_keys]\nhold = 'W'\n")
	same(t, 0, len(got.Seats[0].Controls(input.HardDrop, input.Keyboard)))
	same(t, []Notice{{Trouble: Clash, File: "settings.toml", Detail: "W", Winner: "player2_keys.hold", Key: "player1_keys.hard_drop"}}, notices)
}

func TestTwoCopiesKeepEachOthersMatches(t *testing.T) {
	dir := t.TempDir()
	one, other := open(t, dir), open(t, dir)
	one.CountMatch(3, true)
	other.CountMatch(3, false)
	other.CountMatch(3, true)
	one.Flush()
	other.Flush()
	same(t, Record{Wins: 2, Losses: 1}, open(t, dir).Record(3))
}

func TestEverySettingIsDocumented(t *testing.T) {
	manual, err := os.ReadFile("../../docs/settings.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range fieldsOf(&Settings{}) {
		name := regexp.MustCompile(`^(player._)?(keys|pad)\.|^player2_`).ReplaceAllString(string(f.key), "")
		if !strings.Contains(string(manual), "`"+name+"`") {
			t.Errorf("%s is not in the manual", f.key)
		}
	}
}

// The samples are a promise. If one fails, mend the code.
func TestTheRecordReviewsDrillsAndAThemeOfVersionOneOpen(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	write(t, dir, "settings.toml", "display.theme = 'Moss'")
	s := open(t, dir)
	same(t, nil, noticesOf(s))
	same(t, Record{Wins: 2, Losses: 1}, s.Record(3))
	reviewed, _ := s.Reviewed("20261225-090000-abcdef")
	same(t, Reviewed{Accuracy: 71, Slips: map[review.Slip]int{review.CoversHole: 4, review.NoReason: 1}}, reviewed)
	drill := s.Drills()[0]
	same(t, "dig TSZIOL J 2 17 1 XXX.XXXXXX\n", fmt.Sprint(drill.Mode.Mode().Name, " ", game.Letters(drill.Queue...), " ", drill.Held, drill.Solved, drill.DigLeft, drill.DigRows, " ", &drill.Grid))
	same(t, render.Hex(0x102010), s.Look().Theme.Backdrop)
}

func TestAThemeThatCannotBeReadGetsAWarning(t *testing.T) {
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "themes"), 0o750); err != nil {
		t.Fatal(err)
	}
	write(t, dir, "themes/snow.toml", "colors.panel = '#fff'")
	same(t, []Notice{{Trouble: FaintTheme, File: "themes/snow.toml", Key: "colors.panel"}}, noticesOf(open(t, dir)))
}
