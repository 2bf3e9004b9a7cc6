package shell

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/base/playername"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/record/replay"
	"blockfall/internal/testkit/stacker"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/screen/home"
	"blockfall/internal/ui/words"
)

func (r *rig) game() *fall.Game {
	r.t.Helper()
	return r.session().Solo.Game()
}

func (r *rig) column() int {
	r.t.Helper()
	p, _ := r.game().Piece()
	return p.At.X
}

func (r *rig) lose() *rig {
	for r.game().Phase() != game.Over {
		r.do("100ms Space")
	}
	return r
}

// loseSloppily stacks well but for every eighth piece, so that it leaves slips which can be mended, and then loses.
func (r *rig) loseSloppily() *rig {
	for g := r.game(); g.Stats().Pieces < 50 && g.Phase() != game.Over; r.do("500ms") {
		plan := stacker.Plan(*g)
		if g.Stats().Pieces%8 == 7 {
			plan = []fall.Button{fall.HardDrop}
		}
		for _, b := range plan {
			r.do(keyNames()[b])
		}
	}
	return r.lose()
}

// askedForName loses a game that ranks, and opens its name field.
func (r *rig) askedForName() *rig { return r.lose().do("500ms Enter") }

func (r *rig) bestName() playername.Name {
	r.t.Helper()
	return r.reopened().store.Ranks(mode.Classic.Default())[0].Name
}

func TestOneKeyStartsAGame(t *testing.T) {
	t.Parallel()
	r := newRig(t).shows("Classic", "LEVEL").hides("YOUR BEST").do("Enter")
	want(t, "phase", r.game().Phase(), game.Playing)
	r.shows("NEXT", "SCORE", "LEVEL", "LINES", "1,000 to Bronze", "Space|hard drop")
	r.lose().do("500ms R").shows("YOUR BEST", "ASD", "to beat your best")
}

func TestTheStartLevelStaysInRangeAndIsRemembered(t *testing.T) {
	t.Parallel()
	r := newRig(t).do("Space Left").shows("›|0").do(strings.Repeat("Right ", 25)).shows("›|19").click("‹")
	want(t, "level", r.reopened().do("Enter").game().Level(), 18)
}

func TestTheMouseAloneGoesRound(t *testing.T) {
	t.Parallel()
	r := newRig(t).click("Play").do("P").click("Resume").lose().do("500ms").click("See result").click("Save").click("Play again")
	r.do("P").click("Save and leave").clickIn(quitIcon).click("Quit")
	want(t, "quit", r.Quit(), true)
}

func TestKeysOfOneFrameApplyAsTurnMoveDrop(t *testing.T) {
	t.Parallel()
	r := newRig(t).do("Enter")
	expected := *r.game()
	stacker.Tap(&expected, nil, fall.TurnCW, fall.Left, fall.SoftDrop, fall.HardDrop)
	r.do("Space&Down&Left&Up")
	want(t, "board", r.game().Board(), expected.Board())
	want(t, "score", r.game().Stats().Score, expected.Stats().Score)
}

func TestATapWithinAFrameMovesOneCell(t *testing.T) {
	t.Parallel()
	r := newRig(t).do("Enter")
	from := r.column()
	want(t, "column", r.do("Left 250ms").column(), from-1)
}

func TestHeldKeysPlayAlikeAtAnyFrameRate(t *testing.T) {
	t.Parallel()
	play := func(frame string, frames int) fall.Game {
		wait := strings.Repeat(frame+" ", frames)
		return *newRig(t).do("Enter +Left " + wait + "+Down " + wait + "+Space -Left +Right " + wait + "-Right " + wait).game()
	}
	want(t, "the same game", play("4ms", 60) == play("16ms", 15) && play("4ms", 60) == play("240ms", 1), true)
}

func TestNothingMovesWhilePaused(t *testing.T) {
	t.Parallel()
	for _, key := range []string{"P", "Escape"} {
		r := newRig(t).do("Enter 100ms")
		before := *r.game()
		r.do(key).shows("PAUSED", "Resume").do("Left Z Space 9000ms").do(key).hides("PAUSED")
		want(t, "unchanged", *r.game() == before, true)
	}
}

func TestGoingAwayPausesAndNoKeySticks(t *testing.T) {
	t.Parallel()
	r := newRig(t).do("Enter +Left")
	from := r.column()
	r.step(0, func(in *input.Frame) { in.Away = true }).shows("PAUSED")
	want(t, "column", r.do("-Left P 250ms 250ms").column(), from)
}

func TestRestartIsInstantUntilThereIsMuchToLose(t *testing.T) {
	t.Parallel()
	r := newRig(t).do("Enter")
	fresh := *r.game()
	want(t, "fresh after R", *r.do("Space 200ms Left R").game() == fresh, true)

	r.do("60000ms R").shows("Hold R to restart").do("1000ms +R 599ms")
	want(t, "time after a tap and a short hold", r.game().Stats().Time > game.Minute, true)
	want(t, "fresh after a hold", *r.do("1ms").game() == fresh, true)
}

func TestHammeringSpaceNeitherDismissesNorTypes(t *testing.T) {
	t.Parallel()
	r := newRig(t).do("Enter +Z").lose().do("Space Enter Escape R").write("x ").do("499ms Enter 1ms")
	for range 3 {
		r.do("-Z Z").write("z").do("Space").write(" ").do("100ms")
	}
	r.shows(gameOver).hides("YOUR NAME")
	r.do("Enter Space").write(" ").shows(gameOver, "RANK 1 · YOUR NAME|ASD").do("Enter")
	want(t, "name", r.bestName(), playername.DefaultName)
}

func TestRestartAtARankedGameOverTypesNoName(t *testing.T) {
	t.Parallel()
	r := newRig(t).do("Enter").lose().do("500ms")
	r.step(0, func(in *input.Frame) {
		r.setKeys(in, "R")
		in.Typed = "r"
	})
	want(t, "pieces of the next game", r.game().Stats().Pieces, 0)
	want(t, "name", r.bestName(), playername.DefaultName)
}

func TestAKeyHeldSincePlayDoesNotType(t *testing.T) {
	t.Parallel()
	newRig(t).do("Enter +Z").lose().do("600ms Enter 1ms").write("zz").shows("NAME|ASD").do("-Z").write("a").shows("NAME|a|")
}

func TestTypingReplacesTheNameAndFiresNoShortcut(t *testing.T) {
	t.Parallel()
	r := newRig(t).do("Enter").askedForName().do("P").write("p").do("R").write("r한x").do("Backspace")
	r.step(0, func(in *input.Frame) { in.Composing = "그" }).shows(gameOver, "pr한그")
	r.step(0, func(in *input.Frame) { in.Composing, in.Typed = "", "글" }).do("Enter").shows("Your first result").click("Details").shows("pr한글")
	want(t, "name", r.bestName(), "pr한글")
	r.reopened().shows("pr한글").do("Enter").lose().do("500ms Tab").shows("RANK 2 · YOUR NAME|pr한글")
}

func TestAnUndrawableNameIsStoredWhole(t *testing.T) {
	t.Parallel()
	want(t, "name", newRig(t).do("Enter").askedForName().write("山田👍🏽").do("Enter").bestName(), "山田👍🏽")
}

func TestLeavingKeepsTheScoreUnderTheOfferedName(t *testing.T) {
	t.Parallel()
	for _, leave := range []string{"", "Escape", "Backspace Enter"} {
		r := newRig(t).do("Enter").askedForName().write("B").do(leave)
		want(t, "name after "+leave, r.bestName(), playername.DefaultName)
		want(t, "ranks", len(r.store.Ranks(mode.Classic.Default())), 1)
	}
}

func TestASixthPlaceAsksForNoName(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	for _, id := range []replay.ID{"a", "b", "c", "d", "e"} {
		r.store.PutRank(mode.Classic.Default(), rank.Rank{ID: id, Name: "A", Score: 5000})
	}
	r.do("Enter").lose().shows(gameOver).do("500ms R").hides(gameOver)
	short := words.Number(5000 - r.lose().game().Stats().Score)
	r.do("500ms Enter").hides("YOUR NAME").shows(short + " short of your best").do("Escape")
	current[*home.Screen](r)
}

func TestTheResultAndTheRankHaveOneClock(t *testing.T) {
	t.Parallel()
	r := newRig(t).do("Enter 1237ms").lose()
	played := r.game().Stats().Time
	r.do("700ms Escape").click("Details").shows("TIME|" + words.Clock(played))
	want(t, "time", r.store.Ranks(mode.Classic.Default())[0].Time, played)
	want(t, "time of the next game", r.click("Play again").game().Stats().Time, 0)
}

func TestNoticesAreShownInTurn(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for name, text := range map[string]string{"ranks.json": "", "settings.toml": "[classic]\nlevel = 99\n"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	r := rigIn(t, dir).do("1ms").shows("classic.level cannot be “99”", "0 to 19")
	r.do("8000ms").shows("ranks.json was damaged and is kept as ranks.json.damaged").do("8000ms").hides("ranks.json")
}

func TestAGameSleepsUntilItsNextChange(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	want(t, "sleep in the menu, once the logo has landed", r.do("700ms").Needs().Sleep, screen.Still)
	want(t, "sleep before a fall", r.do("Enter 770ms").Needs().Sleep, 30)
	want(t, "sleep while paused", r.do("P").Needs().Sleep, screen.Still)
	want(t, "a stray paste while paused is refused", r.Needs().NoPaste, true)
}

func TestAKeyHeldFromPlayDoesNotMoveThePauseMenu(t *testing.T) {
	t.Parallel()
	r := newRig(t).do("Enter Space +Down 400ms P 80ms 80ms -Down Enter")
	want(t, "pieces after resuming", r.game().Stats().Pieces, 1)
}

func TestAHintAlongTheBottomCanBeClicked(t *testing.T) {
	t.Parallel()
	r := newRig(t).click("options").click("change").shows("›|1").click("play").do("P").click("resume").hides("PAUSED")
	want(t, "level", r.game().Level(), 1)
}

func TestAClickThatClosesTheBannerDoesNothingElse(t *testing.T) {
	t.Parallel()
	r := newRig(t).do("M").shows("Sound is off").clickIn(page.Hints()).hides("Sound is off")
	current[*home.Screen](r)

	// No screen has a button under the banner, so the frame itself is checked.
	r.do("M").shows("Sound is on").mouse(input.Pointer{X: 480, Y: page.Hints().MidY(), Pressed: true, Held: true})
	want(t, "the press goes on to the screen", r.frame.Pointer.Pressed, false)
}

func TestEnterPlaysEvenIfSpaceComesInTheSameFrame(t *testing.T) {
	t.Parallel()
	want(t, "phase", newRig(t).do("Enter&Space").game().Phase(), game.Playing)
}
