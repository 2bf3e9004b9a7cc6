package shell

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/screen/progress"
	"blockfall/internal/ui/screen/review"
	settingsscreen "blockfall/internal/ui/screen/settings"
	"blockfall/internal/ui/trying"
)

// matchOn returns the sample match as played so many days before it was, against someone in place of ben.
func matchOn(tb testing.TB, daysBefore int, opponent string) *fstest.MapFile {
	tb.Helper()
	date := time.Date(2026, 1, 2-daysBefore, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
	data := bytes.Replace(foreignFiles(tb, "match.ttrm")["match.ttrm"].Data, []byte("2026-01-02"), []byte(date), 1)
	return &fstest.MapFile{Data: bytes.ReplaceAll(data, []byte(`"ben"`), []byte(`"`+opponent+`"`))}
}

func folderOfMatches(tb testing.TB, count int) fstest.MapFS {
	tb.Helper()
	files := fstest.MapFS{}
	for i := range count {
		files[fmt.Sprintf("all/%04d.ttrm", i)] = matchOn(tb, i, []string{"ben", "=cy"}[i%2])
	}
	return files
}

// withDownloads gives the player a folder of downloads, and returns where it is.
func (r *rig) withDownloads(files fstest.MapFS) (folder string) {
	r.t.Helper()
	folder = r.t.TempDir()
	home, err := filepath.Abs("/ada")
	if err := errors.Join(err, os.CopyFS(folder, files)); err != nil {
		r.t.Fatal(err)
	}
	r.env.Disk = screen.Disk{Home: home, Open: func(path string) fs.FS {
		// Random input must not find the way out.
		below, inside := strings.CutPrefix(path, filepath.Join(home, "Downloads"))
		if !inside {
			return fstest.MapFS{}
		}
		return os.DirFS(folder + below)
	}}
	return folder
}

// imported waits for an intake to end.
func (r *rig) imported() *rig {
	return r.until("0ms", func() bool { return r.intake == nil }).settle()
}

// still waits until the screen has nothing more to fetch.
func (r *rig) still() *rig {
	return r.until("20ms", func() bool { return r.top().Needs().Sleep > screen.Waiting })
}

// onInsights opens that screen once all reviews are done.
func (r *rig) onInsights() *rig {
	r.env.Tasks.Wait()
	r.Go(screen.Insights{})
	return r.still()
}

// stalledImport drops a folder, and holds its reading up at the page that shows how far that is.
func (r *rig) stalledImport() *rig {
	files := folderOfMatches(r.t, readAtOnce+1)
	release := make(chan struct{})
	r.t.Cleanup(func() { close(release) })
	r.openDropped(stallingFS{files, fmt.Sprintf("all/%04d.ttrm", readAtOnce), release})
	r.awaitOpening()
	if r.has("ada") {
		r.do("Enter")
	}
	return r
}

// stallingFS opens one of its files only once it is released.
type stallingFS struct {
	fs.FS
	name    string
	release chan struct{}
}

func (s stallingFS) Open(name string) (fs.File, error) {
	if name == s.name {
		<-s.release
	}
	return s.FS.Open(name)
}

func (r *rig) refusedImport() {
	r.dropFiles(fstest.MapFS{"a.ttr": {Data: []byte("{")}, "a font of the system.ttc": {Data: []byte("ttcf")}})
}

// tourInsights visits the picker, the pages of an import, and Insights with its lists.
func tourInsights(r *rig, see func(string)) {
	r.withDownloads(fstest.MapFS{"old/a.ttr": {}, "6571f0c2a94d3b7e8c15d2a0.ttrm": {}})
	r.onInsights()
	for range 4 {
		see("Tab")
	}
	r.Go(screen.Pick{})
	r.still()
	see("")
	r.refusedImport()
	see("Down")
	r.stalledImport()
	see("")
	r.do("Escape").onInsights()
	for _, script := range []string{"", "Tab", "Tab", "Enter", "Escape Tab", "Tab Up Up Up Enter", "Escape Escape"} {
		see(script)
	}
}

func TestAFolderComesInWithOneQuestionAndOpensInsights(t *testing.T) {
	t.Parallel()
	files := folderOfMatches(t, 2*readAtOnce+2)
	files["all/strangers.ttrm"] = &fstest.MapFile{Data: bytes.ReplaceAll(matchOn(t, 99, "dan").Data, []byte(`"ada"`), []byte(`"eve"`))}
	r := newRig(t).dropFiles(files).click("ada").imported().shows("1 of the 19 files", "whether you are eve or dan")
	current[*progress.Insights](r.do("Enter").still().shows("Rounds: 36 · 50 % won"))
	want(t, "replays", r.storedReplays(), 18)

	r.dropFiles(files).imported().shows("Games imported: 0. Already here: 18.", "1 of the 19 files")
	want(t, "replays after a second drop", r.storedReplays(), 18)
}

func TestAStoppedImportKeepsWhatCameIn(t *testing.T) {
	t.Parallel()
	r := newRig(t).stalledImport().shows("8 of 9 files")
	r.dropFiles(foreignFiles(t, "solo.ttr")).shows("Wait for this import")
	r.click("Stop").still().shows("Rounds: 16")
	want(t, "replays", r.storedReplays(), readAtOnce)
}

func TestInsightsAreFilteredExportedAndOpenTheirMoments(t *testing.T) {
	t.Parallel()
	files := folderOfMatches(t, 3)
	files["all/solo.ttr"] = foreignFiles(t, "solo.ttr")["solo.ttr"]
	strangers := bytes.ReplaceAll(files["all/solo.ttr"].Data, []byte(`"ada"`), []byte(`"eve"`))
	files["all/strangers.ttr"] = &fstest.MapFile{Data: bytes.Replace(strangers, []byte("2026-"), []byte("2025-"), 1)}
	r := newRig(t).dropFiles(files).click("ada").onInsights().shows("Rounds: 6", "Not enough yet")
	want(t, "replays, with a stranger's that is not counted", r.storedReplays(), 5)
	r.click("Anyone ↓").click("=cy").shows("Rounds: 2").click("Save CSV").settle().shows("rounds-20300102-030405.csv")
	text, err := os.ReadFile(filepath.Join(r.dir, "exports", "rounds-20300102-030405.csv"))
	want(t, "rows against that opponent", strings.Count(string(text), ",'=cy,"), 2)
	want(t, "error", err, nil)

	r.click("Pieces a second").shows("2026-01-01 · =cy · Round 2").do("Enter")
	current[*review.Review](r)
	r.onInsights().click("Any date ↓").click("Last year").shows("No game passes")
	r.onInsights().click("Matches ↓").do("Down Enter").shows("Games: 1", "Only matches have ranks")
}

func TestTheWorstHabitIsOneKeyFromItsTraining(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.dropFiles(folderOfMatches(t, 8)).click("ada").onInsights().shows("WORK ON THIS FIRST", "would be usual")
	current[*trying.Screen](r.do("Enter"))
	current[*progress.Insights](r.do("Escape"))
}

func TestGamesFromBeforeInsightsAreReviewedWhenAsked(t *testing.T) {
	t.Parallel()
	r := newRig(t).dropFiles(foreignFiles(t, "match.ttrm")).click("ada").onInsights().hides("Review 1 more").settle()
	want(t, "error", os.Remove(filepath.Join(r.dir, "findings.json")), nil)
	r = r.reopened().onInsights().shows("No lost round is reviewed").click("Review 1 more")
	r.onInsights().hides("No lost round is reviewed").hides("Review 1 more")
	want(t, "reviews", r.env.Profile.ReviewCount(), 1)
}

func TestAWatchedFolderGivesEachNewFileOnceAndNeverDuringPlay(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	folder := r.withDownloads(fstest.MapFS{"first.ttrm": matchOn(t, 0, "ben"), "kept.ttrm": matchOn(t, 9, "ben"), "notes.txt": {Data: []byte("Buy milk.")}})
	download := func(name string, data []byte) {
		want(t, "error", os.WriteFile(filepath.Join(folder, name), data, 0o600), nil)
	}
	r.onInsights().click("Import").still().click("Watch this folder").click("ada").imported()
	r.env.Sessions.Delete(r.store.ReadGames()[0])
	whole := matchOn(t, 1, "cy").Data
	download("second.ttrm", whole[:len(whole)/2])
	r.onInsights().do("15000ms").imported()
	want(t, "replays after a deletion and half a download", r.storedReplays(), 1)

	download("second.ttrm", whole)
	r.do("15000ms").imported().still().shows("from your watched folder: 1", "Rounds: 4")

	download("third.ttrm", matchOn(t, 2, "cy").Data)
	r.start(mode.Zen.Default()).do("3000ms 15000ms")
	want(t, "an intake during play", r.intake != nil, false)
	r.do("P 0ms").imported()
	want(t, "replays after a pause", r.storedReplays(), 3)

	r.onInsights().click("Import").still().click("Stop watching")
	download("fourth.ttrm", matchOn(t, 3, "cy").Data)
	want(t, "replays once it is not watched", r.do("15000ms").imported().storedReplays(), 3)
}

func TestSettingsComeInByDropAndByThePicker(t *testing.T) {
	t.Parallel()
	files := fstest.MapFS{"mine.ttc": {Data: []byte(plainTTC)}}
	r := newRig(t).dropFiles(fstest.MapFS{"font.ttc": {Data: []byte("ttcf")}}).shows("font.ttc is not a settings file")
	current[*settingsscreen.Import](r.dropFiles(files))
	r.withDownloads(fstest.MapFS{"mine.ttc": files["mine.ttc"], "game.ttr": {}})
	r.Go(screen.Home{})
	r.Go(screen.Pick{Kind: screen.PickSettings})
	r.still().hides("game.ttr").click("mine.ttc").click("Apply").hides("mine.ttc")
	want(t, "DAS", r.settings().Handling[0].DAS, 100)
}

func TestTheWeakestSkillLeadsToItsTraining(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.dropFiles(folderOfMatches(t, 8)).click("ada").onInsights().shows("Your attack holds you back")
	// The button stands on the line of those words.
	title := r.areaOf("Your attack holds you back")
	for line := range r.picture().Lines() {
		if middle := float64(line.Box.Min.Y+line.Box.Max.Y) / 2; line.Text == "Problems" && math.Abs(middle-title.MidY()) < title.H {
			title.X, title.W = float64(line.Box.Min.X), float64(line.Box.Dx())
		}
	}
	r.clickIn(title).still().shows("T-SPIN")
}
