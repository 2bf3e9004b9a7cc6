package shell

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"blockfall/internal/data/profile"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/stacker"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/screen/home"
	replayscreen "blockfall/internal/ui/screen/replay"
	settingsscreen "blockfall/internal/ui/screen/settings"
	"blockfall/internal/ui/words"
)

// nextDay moves the clock on, and opens the menu.
func (r *rig) nextDay() *rig {
	tomorrow := r.env.Sessions.Now().AddDate(0, 0, 1)
	r.env.Sessions.Now = func() time.Time { return tomorrow }
	r.Go(screen.Home{})
	return r
}

func TestTabGoesThroughTheSectionsAndThenToTheSettings(t *testing.T) {
	t.Parallel()
	r := newRig(t).shows("Classic", "Today")
	r.do("Tab").shows("HARBOUR 1", "Looks")
	r.do("Tab").shows("How to play", "Drills", "Practice")
	r.do("Tab").shows("A friend", "A program").shows("Pebble", "Sprout", "Sparring")
	r.do("Tab").shows("Medals", "0 of 56 earned")
	current[*settingsscreen.Screen](r.do("Tab"))
	r.do("Escape").shows("Classic", "Today")
}

func TestEscapeFromReplaysAndDrillsFindsTheSectionThatOpenedThem(t *testing.T) {
	t.Parallel()
	r := newRig(t).click("Progress").click("Replays").still().do("Escape").shows("0 of 56 earned")
	r.learn("Drills").shows("will appear").do("Escape").shows("First steps")

	r.start(mode.Classic.Default()).do("1500ms").loseSloppily().toResult()
	r.do("Escape")
	r.learn("Drills").shows("Skip").do("Escape").shows("First steps")
	r.do("Enter Tab Escape").shows("First steps")
}

func TestReplaysAreImportedFromTheirList(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.withDownloads(foreignFiles(t, "solo.ttr"))
	r.click("Progress").click("Replays").still().click("Import").still().click("Import this folder").imported()
	want(t, "replays", r.storedReplays(), 1)
}

func TestTheBotHasAButtonBesideASavedGame(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Marathon).do("Space P").click("Save and leave").shows("Continue", "New game")
	current[*replayscreen.Spectator](r.click("Watch bot"))
}

func TestEscapeOnTheMenuAsksBeforeQuitting(t *testing.T) {
	t.Parallel()
	r := newRig(t).do("Escape").shows("Quit?").hides("Classic")
	current[*home.Screen](r.do("Escape"))
	current[*home.Screen](r.do("Escape").click("Stay"))
	want(t, "quit after staying", r.Quit(), false)
	want(t, "quit", r.do("Escape Enter").Quit(), true)
}

func TestTodaysPuzzleIsCopiedAsAFewLinesOfText(t *testing.T) {
	t.Parallel()
	r := newRig(t).hides("Copy your daily result").click("The daily puzzle").losePuzzle()
	lost := r.position()
	stats := lost.Stats()
	expected := fmt.Sprintf("Blockfall daily puzzle, 2030-01-02\nScore %d · lines %d · moves %d\n□□□□", stats.Score, stats.Lines, stats.Moves)
	r.do("Escape").click("Copy result").settle().shows("Your result is on the clipboard")
	want(t, "from the result", r.systemClipboard().text, expected)

	r = r.reopened().shows("The daily puzzle|" + words.Number(stats.Score)).click("Copy your daily result").settle()
	want(t, "from the next run's menu", r.systemClipboard().text, expected)
	r.nextDay().hides("Copy your daily result")
	want(t, "with a medal", r.env.DailyText(20300102, 1234, 56, 78), "Blockfall daily puzzle, 2030-01-02\nScore 1,234 · lines 56 · moves 78\n■■□□ Silver")
}

func TestTheDailyLeavesASavedPuzzleOnItsCard(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Puzzle)
	r.drag(stacker.Clutter(new(r.position()))).do("P").click("Save and leave").shows("Continue")
	r.click("The daily puzzle").losePuzzle().do("Escape").do("Escape").shows("Standard", "Continue")
}

func TestTheFirstLessonIsStillOfferedAfterALostGame(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Classic).lose()
	r.toResult()
	r.do("Escape").shows("New here?").do("T").shows("Move and drop")
}

func TestADailyWithHelpIsNotOfferedForCopying(t *testing.T) {
	t.Parallel()
	r := newRig(t).click("The daily puzzle").do("H H").losePuzzle().do("Escape").hides("Copy result")
	r.do("Escape").shows("The daily puzzle").hides("Copy your daily result")
}

func TestTodayCountsDownItsDrillsAndStopsAfterFive(t *testing.T) {
	t.Parallel()
	r := newRig(t).shows("none due")
	for _, id := range []mode.ID{mode.Classic, mode.Marathon, mode.Dig, mode.Sprint, mode.Ultra, mode.Classic} {
		r.start(id.Default()).do("1500ms").loseSloppily().toResult()
	}
	due := r.env.Profile.DrillsDue()
	if due <= profile.DrillsADay {
		t.Fatalf("only %d drills are due, so this test cannot tell", due)
	}
	r.do("Escape").shows("0 of 5").click("Drills from your games")
	for done := range profile.DrillsADay {
		r.solveDrill(r.env.Profile.Drills()[0])
		r.shows("Solved", fmt.Sprintf("TODAY · %d OF 5", done+1)).click("Next drill")
	}
	current[*home.Screen](r.shows("5 of 5"))
	r.click("Train").shows(fmt.Sprintf("Drills|%d due", due-profile.DrillsADay))
}

func TestTheMenuCountsDaysInARowAndSaysNothingOfABrokenRun(t *testing.T) {
	t.Parallel()
	r := newRig(t).hides("so far").hides("in a row")
	play := func() *rig { return r.start(mode.Classic.Default()).do("Space P").click("Save and leave") }
	play().shows("1 day so far").nextDay().shows("1 day so far")
	play().shows("2 days in a row").nextDay().shows("2 days in a row")
	r.nextDay().shows("2 days in a row").nextDay().hides("in a row").hides("so far")
	play().shows("1 day so far")
}

func TestANoticeCoversNothingButTheHints(t *testing.T) {
	t.Parallel()
	for _, script := range []string{"", "Enter", "Enter P", "Right Enter", "F1", "B Space"} {
		r := newRig(t).do(script + " 700ms")
		var above []string
		for line := range r.picture().Lines() {
			if float64(line.Box.Max.Y) <= page.Hints().Y {
				above = append(above, line.Text)
			}
		}
		want(t, "the texts", strings.Join(r.do("M").texts(), "|"), strings.Join(above, "|")+"|Sound is off. M turns it on.")
	}
}
