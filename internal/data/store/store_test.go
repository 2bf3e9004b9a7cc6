package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/data/notice"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/settings"
)

func write(t *testing.T, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, dir, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// opened is a data folder as the game has it.
type opened struct {
	*Store
	chosen *settings.Current
}

func (o opened) change(alter func(*settings.Settings)) {
	alter(&o.chosen.Settings)
	o.chosen.Save()
}

func open(t *testing.T, dir string) opened {
	t.Helper()
	s := opened{Store: Open(dir)}
	s.chosen = settings.Load(s.Store)
	s.Load()
	t.Cleanup(s.Close)
	s.Flush()
	return s
}

// versionOne returns a copy of a data folder in the first format.
func versionOne(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	return dir
}

func noticesOf(s opened) (all []notice.Notice) {
	s.Flush()
	for n, ok := s.NextNotice(); ok; n, ok = s.NextNotice() {
		all = append(all, n)
	}
	return all
}

func scored(score int) rank.Rank {
	return rank.Rank{ID: replay.ID(fmt.Sprint("game", score)), Name: "A", Score: score}
}

func scoresOn(t *testing.T, dir string) (scores []int) {
	t.Helper()
	ranks, err := ReadRanks(dir, mode.Classic.Default())
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range ranks {
		scores = append(scores, r.Score)
	}
	return scores
}

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestVersionOneOpensWhole(t *testing.T) {
	t.Parallel()
	s := open(t, versionOne(t))
	same(t, nil, noticesOf(s))
	got := s.chosen.Settings
	same(t, "한글 Zoë", got.Name)
	same(t, settings.Window{Width: 800, Height: 600, Fullscreen: true}, got.Window)
	same(t, 9, got.Choices[mode.Classic].Rules.StartLevel)
	same(t, fall.Handling{DAS: 83, SoftDrop: 20, DropGuard: 130}, got.Handling[0])
	same(t, "[Space Z]", fmt.Sprint(got.Bindings.Controls(input.HardDrop, input.Keyboard)))
	best := s.Ranks(mode.Classic.Default())[0]
	same(t, "{20261224-181502-k3m2qa 한글 Zoë 48210 96 412345 2026-12-24 18:15:02 +0000 UTC [30 34 41]}",
		fmt.Sprintf("{%v %v %v %v %v %v %v}", best.ID, best.Name, best.Score, best.Lines, best.Time, best.Date, best.Pace))
}

func TestOnlyTheTopFiveAreKeptAndATieGoesToTheOlder(t *testing.T) {
	t.Parallel()
	dir, classic := t.TempDir(), mode.Classic.Default()
	s := open(t, dir)
	for _, score := range []int{30, 10, 60, 20, 50, 40} {
		same(t, true, s.PutRank(classic, scored(score)))
	}
	same(t, false, s.PutRank(classic, rank.Rank{ID: "tie", Name: "B", Score: 20}))
	renamed := scored(50)
	renamed.Name = `<"x">\`
	s.PutRank(classic, renamed)
	s.Flush()
	same(t, []int{60, 50, 40, 30, 20}, scoresOn(t, dir))
	same(t, renamed, open(t, dir).Ranks(classic)[1])
}

func TestCopiesRunningAtOnceLoseNothing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	copies := []opened{open(t, dir), open(t, dir), open(t, dir), open(t, dir), open(t, dir)}
	var wg sync.WaitGroup
	for i, s := range copies {
		wg.Go(func() { s.PutRank(mode.Classic.Default(), scored(i+1)); s.Flush() })
	}
	copies[0].change(func(s *settings.Settings) { s.Name = "One" })
	copies[1].change(func(s *settings.Settings) { s.Window.Width = 500 })
	wg.Wait()
	for _, s := range copies {
		s.Refresh()
		same(t, nil, noticesOf(s))
		same(t, 5, len(s.Ranks(mode.Classic.Default())))
	}
	same(t, []int{5, 4, 3, 2, 1}, scoresOn(t, dir))
	got := open(t, dir).chosen.Settings
	same(t, "One 500", fmt.Sprint(got.Name, " ", got.Window.Width))
}

func TestADamagedFileIsKeptAsideAndThePlayerTold(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"ranks.json", "settings.toml"} {
		whole := read(t, "testdata/v1", name)
		cut, _, _ := strings.Cut(whole, "Zoë")
		if name == "settings.toml" {
			// Whole lines still count, so cut it within the first that has a value.
			cut, _, _ = strings.Cut(whole, " 1\n")
		}
		for kind, text := range map[string]string{
			"empty": "", "only a byte-order mark": "\ufeff", "cut short": cut, "garbage": "\x8f\x01\x02 what?", "huge": whole + strings.Repeat(" ", maxFileBytes),
		} {
			t.Run(name+" "+kind, func(t *testing.T) {
				dir := t.TempDir()
				write(t, dir, name, text)
				write(t, dir, name+".damaged", "an earlier one")
				s := open(t, dir)
				if n := noticesOf(s); len(n) != 1 || n[0].Trouble != notice.SetAside || n[0].Detail != name+".damaged-2" {
					t.Fatalf("got %+v", n)
				}
				same(t, true, text == read(t, dir, name+".damaged-2"))
				same(t, "an earlier one", read(t, dir, name+".damaged"))
				same(t, true, s.chosen.Settings == settings.Defaults())
				same(t, nil, noticesOf(open(t, dir)))
			})
		}
	}
}

func TestANewerFileIsLeftAsItIs(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	files := map[string]string{
		"ranks.json":    `{"version": 2, "ranks": "another shape"}`,
		"settings.toml": "version = 3\nnew = 1\n[player]\nname = 'Ann'\n",
	}
	for name, text := range files {
		write(t, dir, name, text)
	}
	s := open(t, dir)
	same(t, "Ann", s.chosen.Name)
	s.PutRank(mode.Classic.Default(), scored(1))
	s.change(func(s *settings.Settings) { s.Name = "Bo" })
	same(t, []notice.Notice{{Trouble: notice.Newer, File: "settings.toml"}, {Trouble: notice.Newer, File: "ranks.json"}}, noticesOf(s))
	for name, text := range files {
		same(t, text, read(t, dir, name))
	}
}

func TestRanksOfAnUnknownModeSurvive(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "ranks.json", `{"version":1,"ranks":{"later/mode":[{"id":"x","name":"Ann","score":7}]}}`)
	s := open(t, dir)
	s.PutRank(mode.Classic.Default(), scored(1))
	s.Flush()
	same(t, true, strings.Contains(read(t, dir, "ranks.json"), `"later/mode":[{"id":"x","name":"Ann","score":7`))
}

// A dead link in the lock's place fails every write, as a read-only disk does, and
// does so for root too.
func TestAFolderThatCannotBeWrittenStillPlaysAndCatchesUp(t *testing.T) {
	t.Parallel()
	dir := versionOne(t)
	if err := os.Symlink(filepath.Join(dir, "no", "where"), filepath.Join(dir, lockName)); err != nil {
		t.Skip(err)
	}
	s := open(t, dir)
	s.PutRank(mode.Classic.Default(), scored(999))
	s.change(func(s *settings.Settings) { s.Name = "Bo" })
	if n := noticesOf(s); len(n) != 2 || n[0].Trouble != notice.Unsaved || n[0].Cause == "" {
		t.Errorf("got %+v", n)
	}
	same(t, 3, len(s.Ranks(mode.Classic.Default())))
	same(t, read(t, "testdata/v1", "ranks.json"), read(t, dir, "ranks.json"))

	if err := os.Remove(filepath.Join(dir, lockName)); err != nil {
		t.Fatal(err)
	}
	s.PutRank(mode.Classic.Default(), scored(1))
	s.change(func(s *settings.Settings) { s.Window.Width = 500 })
	s.Flush()
	same(t, []int{48210, 999, 232, 1}, scoresOn(t, dir))
	same(t, "Bo", open(t, dir).chosen.Name)
}

func TestAWrongSettingFallsBackAloneAndStaysInTheFile(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	const text = "version = 2\n# mine\n[window]\nwidth = 5 # oops\nheight = 500\nhue = 3\n"
	write(t, dir, "settings.toml", text)
	s := open(t, dir)
	same(t, settings.Window{Width: 1280, Height: 500}, s.chosen.Window)
	same(t, []notice.Notice{
		{Trouble: notice.WrongValue, File: "settings.toml", Key: "window.width", Detail: "5", Allowed: notice.Allowed{Kind: "range", From: "320", To: "16384 px"}},
		{Trouble: notice.UnknownKey, File: "settings.toml", Key: "window.hue"},
	}, noticesOf(s))
	s.change(func(s *settings.Settings) { s.Window.Height = 600 })
	s.Flush()
	same(t, strings.Replace(text, "500", "600", 1), read(t, dir, "settings.toml"))
}

func FuzzRanks(f *testing.F) {
	f.Add([]byte(`{"version":1,"ranks":{"classic/standard":[{"id":"x","name":"Ann","score":7,"pace":[1]}]}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		tables, err := decodeRanks(data)
		if err != nil {
			return
		}
		written, err := encodeJSON(storedRanks{ranksVersion, tables.with(ownRank{mode.Classic.Default(), scored(5)})})
		if err == nil {
			_, err = decodeRanks(written)
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}
