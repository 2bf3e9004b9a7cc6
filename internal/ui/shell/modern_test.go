package shell

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/stacker"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/words"
)

// keyNames returns the default key for each button that the stacker presses.
func keyNames() map[fall.Button]string {
	return map[fall.Button]string{fall.Left: "Left", fall.Right: "Right", fall.TurnCW: "Up", fall.TurnCCW: "Z", fall.HardDrop: "Space"}
}

// build places pieces well, one every so often, until the game ends or has so many lines.
func (r *rig) build(every string, lines int) *rig {
	for g := r.game(); g.Phase() == game.Playing && g.Stats().Lines < lines; {
		r.do(every)
		for _, b := range stacker.Plan(*g) {
			r.do(keyNames()[b])
		}
	}
	return r
}

func TestEveryModeAndVariantStartsAndShowsItsFigures(t *testing.T) {
	t.Parallel()
	for id := mode.Marathon; id <= mode.Zen; id++ {
		for variant := range id.VariantNames() {
			r := newRig(t).choose(id).do(strings.Repeat("Space Right Space ", variant)).shows().do("Enter")
			want(t, "goal", r.game().Goal(), id.Default().With(mode.VariantOption, variant).Goal)
			want(t, "counts down", r.game().Phase() == game.Paused, id == mode.Sprint || id == mode.Ultra || id == mode.Dig)
			r.do("1500ms Left Space 100ms").shows("HOLD", "NEXT", "TIME", "PIECES / S", "FINESSE|100%", "C|hold")
		}
	}
}

func TestTheCountdownIgnoresKeysButChargesADirection(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Sprint).shows("|3")
	from := r.column()
	r.do("Space C Up +Left 1000ms").shows("|1").do("499ms")
	want(t, "stats", r.game().Stats(), fall.Stats{})
	want(t, "column at the start", r.do("1ms").column(), from)
	want(t, "column a moment later", r.do("1ms").column(), from-1)
}

func TestATimedGameCountsDownAfterAPauseAndQuicklyAfterARestart(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Sprint)
	fresh := *r.do("100ms P").shows("PAUSED").do("5000ms P 1500ms").game()
	r.do("C Space 200ms P P 1499ms").hides("PAUSED")
	want(t, "time", r.game().Stats().Time, 200)
	want(t, "fresh within a second", *r.do("R 900ms").game() == fresh, true)
}

func TestKeysOfOneFrameApplyHoldFirst(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Marathon)
	expected := *r.game()
	stacker.Tap(&expected, nil, fall.Hold, fall.TurnHalf, fall.Right, fall.SoftDrop, fall.HardDrop)
	want(t, "board", r.do("Space&Down&Right&A&Shift").game().Board(), expected.Board())
}

func TestSprintsAreRankedByTimeAndRaceTheBest(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Sprint).shows("LINES LEFT|40", "Bronze at 6:00").hides("against your best").do("1500ms").build("200ms", 99)
	slow := r.game().Stats().Time
	r.shows("FINISHED", words.Clock(slow)).do("500ms Enter Enter 3000ms").shows(words.Clock(slow)+"|Your first result", "KEYS / PIECE", "FINESSE", "PACE")

	r.do("Enter 1500ms").build("100ms", 10).shows("|−2.900 against your best").build("100ms", 99)
	r.do("500ms Enter").shows("NEW BEST", words.Ratio(int(slow/2), 1000, 3)+" s faster").click("Details").shows("your best game")
	r.click("Play again").do("1500ms 9000ms").shows("|+7.500 against your best").lose().do("500ms Enter").hides("YOUR NAME").shows("NOT FINISHED|0 / 40")

	ranks := r.reopened().store.Ranks(mode.Sprint.Default())
	want(t, "times", fmt.Sprint(len(ranks), ranks[0].Time, ranks[1].Time, len(ranks[0].Splits)), fmt.Sprint(2, slow/2, slow, 40))
	r.do("Escape Space Right").shows("100 lines").hides("YOUR BEST")
}

func TestUltraEndsAtTwoMinutesAndZenWhenYouStop(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Ultra).shows("TIME LEFT|2:00.000").do("1500ms").build("777ms", 999).shows("FINISHED", "TIME LEFT|0:00.000")
	want(t, "time", r.store.Ranks(mode.Ultra.Default())[0].Time, 2*game.Minute)

	r = playing(t, mode.Zen).do(strings.Repeat("Space ", 60)).hides(gameOver).do("P").click("Finish")
	r.click("Details").shows("PIECES|60", "keeps no ranks")
	want(t, "ranks", len(r.store.Ranks(mode.Zen.Default())), 0)
}

func TestACalloutNamesAClearAndGoes(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Marathon).build("10ms", 1).shows("SINGLE").do("1000ms").hides("SINGLE")
	r.build("10ms", 2).shows("SINGLE").do("R").hides("SINGLE")
}

func TestAGamepadAloneGoesRound(t *testing.T) {
	t.Parallel()
	r := newRig(t).do("padRight padStickRight padStart padDown padRight padA").shows("LEVEL|2", "LB|hold", "Start|pause")
	r.do("padStart").shows("PAUSED").do("padStart padLB")
	for r.game().Phase() != game.Over {
		r.do("padUp")
	}
	r.do("500ms padA padLeft padUp padRight padDown").shows("letter").do("padA")
	want(t, "name", r.store.Ranks(mode.Marathon.Default())[0].Name, "AT.")

	r.do("padB padLeft padA padA padLeft padRB padA padRT padRT").shows("NOT RANKED", "RB|pick")
	g := r.position()
	want(t, "puzzle moves", g.Stats().Moves, 1)
	r.do("padLT padStart padUp padA padB padA")
	want(t, "quit", r.Quit(), true)
}

func TestUnpluggingOrLosingFocusInTheCountdownPauses(t *testing.T) {
	t.Parallel()
	playing(t, mode.Dig).step(0, func(in *input.Frame) { in.Away = true }).do("3000ms").shows("PAUSED")
}

func TestKicksApplyToModernGamesAlone(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.change(func(s *settings.Settings) { s.Kicks = fall.SRSPlus })
	want(t, "Classic", r.do("Enter").game().Rules().Kicks, fall.NoKicks)
	want(t, "Zen", r.reopened().click("Zen").do("Enter").game().Rules().Kicks, fall.SRSPlus)
}

func TestTheNewerDirectionWinsThroughACountdown(t *testing.T) {
	t.Parallel()
	for _, keys := range []string{"+Right 10ms +Left", "+Left 10ms +Right"} {
		r := playing(t, mode.Sprint)
		from := r.column()
		want(t, keys+" goes left", r.do(keys+" 1490ms 100ms").column() < from, strings.HasSuffix(keys, "Left"))
	}
}

func TestNewHandlingDoesNotActOnAKeyReleasedInThePause(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Zen).do("+Down P -Down")
	r.change(func(s *settings.Settings) { s.Handling[0].SoftDrop = fall.InstantDrop })
	want(t, "score", r.do("P").game().Stats().Score, 1)
}

func TestARestartLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Sprint).do("1500ms")
	fresh := *r.game()
	picture := fmt.Sprint(r.picture().Len(), r.texts())
	r.do("C").build("10ms", 5).session().Solo.Apply(fall.Receive(3), nil)
	want(t, "game", *r.do("R 900ms").game() == fresh, true)
	want(t, "picture", fmt.Sprint(r.picture().Len(), r.texts()), picture)
	want(t, "locks", len(r.session().Locks), 0)
}

func TestAMedalIsNewOnlyOnce(t *testing.T) {
	t.Parallel()
	r := newRig(t).choose(mode.Sprint).do("Space Left Enter")
	for _, isNew := range []bool{true, false} {
		r.do("1500ms").build("100ms", 99).do("500ms")
		want(t, "heard", slices.Contains(r.hears("Escape"), sound.Medal), isNew)
		want(t, "shown as new", r.shows("Diamond").has("NEW MEDAL"), isNew)
		r.do("Enter")
	}
}

func TestTheLastCalloutOfAFinishedRaceGoes(t *testing.T) {
	t.Parallel()
	r := newRig(t).choose(mode.Sprint).do("Space Left Enter 1500ms").build("100ms", 99).shows("FINISHED")
	named := func() bool { return r.has("SINGLE") || r.has("DOUBLE") || r.has("TRIPLE") || r.has("FOUR") }
	want(t, "named at the finish", named(), true)
	for r.Needs().Sleep < screen.Still {
		r.do("16ms")
	}
	want(t, "named once the picture rests", named(), false)
}
