package shell

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/data/profile"
	"blockfall/internal/data/session"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
)

// topOut drops pieces until the game is over.
func (r *rig) topOut() *rig {
	for r.do("1500ms"); r.game().Phase() != game.Over; {
		r.do("Space 600ms")
	}
	return r
}

func (r *rig) customRanks() int { return len(r.store.Ranks(r.settings().Choices[mode.Custom])) }

func TestACustomGameIsMadeOnAScreenAndChangedRulesStartANewTable(t *testing.T) {
	t.Parallel()
	r := newRig(t).choose(mode.Custom).shows("Survival").do("Space Down Enter").shows("My game")
	r.do("Enter").write("Blind").do("Enter Tab Down 0").click("Play")
	want(t, "previews", r.game().Rules().Previews, 0)
	r.shows("Blind").hides("NEXT").topOut()

	r = r.reopened().shows("Blind", "Edit")
	want(t, "ranks", r.customRanks(), 1)
	text, _ := os.ReadFile(filepath.Join(r.dir, "custom", "blind.toml"))
	want(t, "the file", strings.Contains(string(text), "\npreviews = 0") && strings.Contains(string(text), "\n# hold = true"), true)
	r.click("Edit").do("Enter").write("Dark").do("Enter Escape").shows("Dark")
	want(t, "ranks under a new name", r.customRanks(), 1)
	r.click("Edit").do("Tab Down Right Escape")
	want(t, "ranks under new rules", r.customRanks(), 0)
	r.click("Edit").click("Delete").click("Again to delete").shows("Survival")
	want(t, "games", len(r.reopened().env.Settings.Games), len(settings.ReadyMade()))
}

func TestLookingAtAReadyMadeGameSavesNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t).choose(mode.Custom).click("Make your own").do("Tab Tab Escape")
	want(t, "games", len(r.reopened().env.Settings.Games), len(settings.ReadyMade()))
}

func TestASavedGameOutlivesItsFile(t *testing.T) {
	t.Parallel()
	r := newRig(t).dropFiles(fstest.MapFS{"From Jun.toml": {Data: []byte("base = league\n[pieces]\nhold = no")}})
	r.shows("From Jun").do("Enter 1500ms Space P")
	r.store.Flush()
	want(t, "removing it", os.RemoveAll(filepath.Join(r.dir, "custom")), nil)
	r = r.reopened().shows("Survival").do("Space Left").shows("From Jun", "Continue").do("Enter")
	want(t, "pieces", r.game().Stats().Pieces, 1)
	want(t, "hold", r.game().Rules().Hold, false)
}

func TestAWrongDroppedGameIsRefusedWithItsKey(t *testing.T) {
	t.Parallel()
	r := newRig(t).dropFiles(fstest.MapFS{"a.toml": {Data: []byte("[pieces]\npreviews = 9")}}).shows("pieces.previews")
	want(t, "games", len(r.env.Settings.Games), len(settings.ReadyMade()))
}

func TestLeagueIsChosenInTheMenuAndHasItsOwnSave(t *testing.T) {
	t.Parallel()
	r := newRig(t).choose(mode.Zen).do("Space Down Right").shows("League").do("Enter 1500ms Space P")
	want(t, "rules", r.game().Rules().Attack, fall.LeagueAttack)
	r.reopened().shows("League", "Continue").do("Space Down Left").shows("Guideline").hides("Continue")
}

func TestLeagueAndPacedMatchesStayOutOfTheUsualRecord(t *testing.T) {
	t.Parallel()
	plain := against(1).With(mode.WinsOption, 1)
	league := plain.Under(mode.League())
	r := newRig(t)
	for _, spec := range []mode.Spec{league, plain.With(mode.PaceOption, 4)} {
		r.start(spec).do("1500ms").loseRound("Space")
	}
	r = r.reopened()
	want(t, "the usual record", r.env.Profile.Record(plain), profile.Record{})
	want(t, "League's", r.env.Profile.Record(league), profile.Record{Losses: 1})
}

func TestTheBotKeepsThePaceThatIsSet(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.Go(screen.Play{Start: session.Start{Spec: against(2).With(mode.PaceOption, mode.FastestPace).With(mode.WinsOption, 9), Origin: session.ByBot}})
	r.until("100ms", func() bool { return r.match().Totals(versus.Second).Pieces >= 100 })
	// A rival's pieces are uneven, so its pace is a mean.
	if got := r.match().Totals(versus.Second).Time; got < 15*game.Second || got > 18*game.Second {
		t.Errorf("100 pieces at six a second took %d ms", got)
	}
}

func TestTheNewHandlingIsSetOnTheScreenAndKeptByAPreset(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.Go(screen.Settings{})
	r.click("Advanced").do("Down 2 5 Down Enter").click("Handling").do("Down Right")
	got := r.reopened().settings().Handling[0]
	want(t, "handling", got, fall.Handling{DAS: 125, ARR: 16, SoftDrop: 30, DropGuard: 100, DASCut: 25, NoEarlyTurn: true})
}
