package shell

import (
	"encoding/json"
	"errors"
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/base/playername"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/profile"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
	replayscreen "blockfall/internal/ui/screen/replay"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// stored is all that a data folder holds, in the form of a release's expected.json.
type stored struct {
	Settings map[tomldoc.Key]tomldoc.Literal
	Ranks    map[string][]storedGame
	Saves    map[store.Slot]storedGame
	Games    map[string]int
	Records  map[int]profile.Record
	Reviews  map[replay.ID]int
	Drills   []storedDrill
	More     *storedSinceRelease2 `json:",omitempty"`
}

// storedSinceRelease2 is what the first release did not store.
type storedSinceRelease2 struct {
	Customs       map[string]storedCustom // by path
	LeagueRecords map[int]profile.Record
	Stars         map[lesson.ID]int
	Trainers      map[profile.TrainerKey]profile.Tally
	Days          []profile.Day // back from the test's today
	KnowsKeys     bool
	Fumen         string // that the saved Practice has open
	DrillSlips    []coach.Slip
	Habits        map[replay.ID]coach.Costs
}

type storedCustom struct {
	Name, Key string
	Scores    []int
}

func (r *rig) readBackMore(release *storedSinceRelease2) *storedSinceRelease2 {
	player := r.env.Profile
	got := &storedSinceRelease2{
		Customs: map[string]storedCustom{}, LeagueRecords: map[int]profile.Record{}, Stars: map[lesson.ID]int{},
		Trainers: map[profile.TrainerKey]profile.Tally{}, Habits: map[replay.ID]coach.Costs{}, KnowsKeys: player.KnowsKeys(fall.Modern()),
	}
	for _, g := range r.env.Settings.Games[len(settings.ReadyMade()):] {
		spec := mode.Custom.Default().Under(g.Ruleset())
		custom := storedCustom{Name: g.Name, Key: spec.Key()}
		for _, ranked := range r.store.Ranks(spec) {
			custom.Scores = append(custom.Scores, ranked.Score)
		}
		got.Customs[g.Path] = custom
	}
	for strength := range release.LeagueRecords {
		got.LeagueRecords[strength] = player.Record(against(strength).Under(mode.League()))
	}
	for _, l := range lesson.Lessons() {
		if stars := player.Stars(l); stars > 0 {
			got.Stars[l.ID] = stars
		}
	}
	for key := range release.Trainers {
		got.Trainers[key] = player.Tally(key)
	}
	for ago := range release.Days {
		got.Days = append(got.Days, player.Day(ago))
	}
	for _, d := range player.Drills() {
		got.DrillSlips = append(got.DrillSlips, d.Slip)
	}
	for id := range release.Habits {
		reviewed, _ := player.Reviewed(id)
		got.Habits[id] = reviewed.Habits
	}
	practice, _ := r.store.Saved(store.SlotFor(mode.Practice.Default()))
	r.Go(screen.Resume{Save: practice})
	got.Fumen = r.settle().session().Fumen.Text
	return got
}

type storedGame struct {
	ID                   replay.ID
	Name                 playername.Name
	Score, Lines, Pieces int
	Time                 game.Millis `json:"time_ms"`
}

type storedDrill struct {
	Mode, Board, Queue string
	Due                time.Time
	Solved             int
}

// readBack returns what the game has of the things that a release stored. Later versions may have more settings.
func (r *rig) readBack(release stored) stored {
	got := stored{
		Settings: map[tomldoc.Key]tomldoc.Literal{}, Ranks: map[string][]storedGame{}, Saves: map[store.Slot]storedGame{},
		Games: map[string]int{}, Records: map[int]profile.Record{}, Reviews: map[replay.ID]int{},
	}
	for _, e := range r.env.Settings.Entries() {
		if _, known := release.Settings[e.Key]; known {
			got.Settings[e.Key] = e.Value
		}
	}
	for _, spec := range mode.All() {
		for _, g := range r.store.Ranks(spec) {
			got.Ranks[spec.Key()] = append(got.Ranks[spec.Key()], storedGame{ID: g.ID, Name: g.Name, Score: g.Score, Lines: g.Lines, Time: g.Time})
		}
	}
	for slot := range release.Saves {
		if g, ok := r.store.Saved(slot); ok {
			got.Saves[slot] = storedGame{ID: g.ID, Score: g.Score, Pieces: g.Pieces, Time: g.Time}
		}
	}
	r.Go(screen.Progress{})
	games, _ := r.settle().store.Games()
	for _, g := range games {
		got.Games[g.File] = g.Result.Pieces
	}
	for strength := range release.Records {
		got.Records[strength] = r.env.Profile.Record(against(strength))
	}
	for id := range release.Reviews {
		reviewed, _ := r.env.Profile.Reviewed(id)
		got.Reviews[id] = reviewed.Accuracy
	}
	for _, d := range r.env.Profile.Drills() {
		got.Drills = append(got.Drills, storedDrill{Mode: d.Mode, Board: d.Challenge.Start.Board.String(), Queue: game.Letters(d.Challenge.Hand().Queue...), Due: d.Due, Solved: d.Solved})
	}
	if release.More != nil {
		got.More = r.readBackMore(release.More)
	}
	return got
}

// These folders are a promise. If one fails, mend the code.
func TestTheDataFolderOfEachReleaseOpensWholeAndPlaysOn(t *testing.T) {
	t.Parallel()
	releases, _ := filepath.Glob("../../../testdata/release-*")
	if len(releases) == 0 {
		t.Fatal("there is no sample")
	}
	for _, release := range releases {
		var expected stored
		dir := t.TempDir()
		text, err := os.ReadFile(filepath.Join(release, "expected.json"))
		if err := errors.Join(err, json.Unmarshal(text, &expected), os.CopyFS(dir, os.DirFS(filepath.Join(release, "data")))); err != nil {
			t.Fatal(err)
		}
		// Vsync was off by default, and a value that nobody chose follows today's.
		if expected.Settings["display.vsync"] == "false" {
			expected.Settings["display.vsync"] = "true"
		}
		r := rigIn(t, dir)
		if n, troubled := r.store.NextNotice(); troubled {
			t.Errorf("%s: %+v", release, n)
		}
		if diff := cmp.Diff(expected, r.readBack(expected)); diff != "" {
			t.Errorf("%s: -want +got:\n%s", release, diff)
		}
		for slot, g := range expected.Saves {
			saved, _ := r.store.Saved(slot)
			r.Go(screen.Resume{Save: saved})
			want(t, "pieces of "+string(slot), r.settle().session().Replay().Pieces, g.Pieces)
		}
		for file := range expected.Games {
			r.Go(screen.Home{})
			r.Go(screen.WatchFile{Name: file})
			current[*replayscreen.Screen](r.settle())
		}
	}
}

// firstRelease opens a copy of the first release's data folder, in English.
func firstRelease(t *testing.T) *rig {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../../testdata/release-1/data")); err != nil {
		t.Fatal(err)
	}
	return rigWith(t, dir, Sources{Language: words.English})
}

func TestTheFirstReleasesRanksEarnTheirMedals(t *testing.T) {
	t.Parallel()
	r, got := firstRelease(t), map[string]rank.Medal{}
	for _, spec := range mode.All() {
		if medal := r.store.Ranks(spec).Medal(spec); medal > rank.NoMedal {
			got[spec.Key()] = medal
		}
	}
	expected := map[string]rank.Medal{
		"classic/standard": rank.Bronze, "ultra/standard": rank.Bronze, "dig/10": rank.Gold, "sprint/20": rank.Diamond, "sprint/40": rank.Diamond,
	}
	if diff := cmp.Diff(expected, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
	r.click("Progress").shows("13 of 56 earned").click("Medals").shows("Classic|Silver at 10,000")
}

func TestTheFirstReleasesThemeKeepsItsBackdropWithNoSky(t *testing.T) {
	t.Parallel()
	r := firstRelease(t)
	r.change(func(s *settings.Settings) { s.Theme = "forest" })
	r.start(mode.Classic.Default())
	want(t, "beside the well", r.do("200ms").picture().ColorAt(image.Pt(100, 400)), render.Hex(0x102010))
	want(t, "the panels", r.canvas.Theme.Panel, render.Hex(0x1d212c))
}
