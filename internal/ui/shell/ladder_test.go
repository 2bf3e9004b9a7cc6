package shell

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ai/rival"
	"blockfall/internal/data/profile"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/words"
)

// ratedAs gives the player a settled rating, from even matches against a rival and with its figures.
func (r *rig) ratedAs(n rival.Number) *rig {
	f := rival.Of(n).Figures
	for i := range 6 {
		play := profile.Play{Time: 10 * game.Minute, Pieces: 6 * f.Pace, Attack: f.Attack, Dug: f.Dug}
		r.env.Profile.NoteBout(profile.Bout{ID: replay.ID(strconv.Itoa(i)), Rival: n, Won: 1, Lost: 1, Play: play})
	}
	return r
}

func (r *rig) rating() int { return r.env.Profile.Standing().Points() }

// decide tops a side out, a round for each, and lets the next round begin.
func (r *rig) decide(losers ...versus.Side) *rig {
	for _, loser := range losers {
		for r.match().Live(loser) {
			r.session().Match.Seat(loser).Apply(fall.Press(fall.HardDrop), nil)
		}
		r.session().NoteMove()
		r.do("5ms")
		r.session().Match.Advance(versus.Aftermath+versus.Countdown, nil)
	}
	return r
}

func TestTheLadderShowsEveryRivalAndPutsThePlayerAmongThem(t *testing.T) {
	t.Parallel()
	r := versusMenu(t).shows("Play anyone, and you get a rating.")
	for _, who := range rival.Ladder() {
		name := r.env.RivalName(who.Number)
		r.shows(name, r.env.Words.Ladder.Styles[string(who.Player.Style)].Title)
		want(t, "the chosen rival after "+name, r.settings().Choices[mode.Versus].Strength, int(who.Number))
		r.do("Up")
	}
	r.ratedAs(5).do("T").shows("You play like rank A.", "estimate", "A fair match. You win about 50% of rounds against Ember.")
	you, above, below := r.areaOf(words.Number(r.rating())), r.areaOf("Marlin"), r.areaOf("Clover")
	want(t, "the player stands between the neighbours", above.Y < you.Y && you.Y < below.Y, true)
	want(t, "the rival after two clicks", r.click("Marlin").clickIn(above).session().Label.Spec.Strength, 18)
}

func TestAWinOffersAStrongerRivalAndTheBeatenOneSaysSo(t *testing.T) {
	t.Parallel()
	r := versusMenu(t).do("Space Left Enter 1500ms")
	for r.match().Live(versus.Second) {
		r.session().Match.Seat(versus.Second).Apply(fall.Press(fall.HardDrop), nil)
	}
	r.session().NoteMove()
	want(t, "the win is heard", slices.Contains(r.hears("5ms"), sound.Win), true)
	r.shows("YOU|WIN!", "That was fun!", "Your rating is").do("Enter").shows("Try Sprout")
	want(t, "lit while keys are ignored", r.isLit("Try Sprout"), false)
	want(t, "lit once they count", r.do("500ms").isLit("Try Sprout"), true)
	want(t, "the next rival", r.do("Enter").session().Label.Spec.Strength, 2)
}

func TestTheResultSuggestsAFairRivalThatAgreesWithIt(t *testing.T) {
	t.Parallel()
	const you, them = versus.First, versus.Second
	for _, tt := range []struct {
		played int
		losers []versus.Side
		advice string
	}{
		{1, []versus.Side{them, them}, "Try Ember next"},
		{9, []versus.Side{you, you}, "Try Ember next"},
		{9, []versus.Side{them, them}, "Stay with Tempest"},
		{1, []versus.Side{you, you}, "Stay with Pebble"},
	} {
		r := newRig(t).ratedAs(5).start(against(tt.played)).do("1500ms")
		r.decide(tt.losers...).do("600ms Escape").shows(tt.advice)
	}
}

func TestNoWayOfLeavingAMatchProtectsTheRating(t *testing.T) {
	t.Parallel()
	inPlay := func() *rig {
		r := newRig(t).ratedAs(5).start(against(5)).do("1500ms")
		for _, side := range []string{"Left Left Left Left", "Right Right Right Right", ""} {
			r.do(strings.Repeat(side+" Space 200ms ", 3))
		}
		return r
	}
	before := newRig(t).ratedAs(5).rating()
	for way, leave := range map[string]func(*rig){
		"a restart":      func(r *rig) { r.do("R") },
		"save and leave": func(r *rig) { r.do("P").shows("counts as lost").click("Save and leave") },
		"a new game":     func(r *rig) { r.start(against(1)) },
		"a kill":         func(r *rig) { r.do("900ms 900ms") },
	} {
		r := inPlay()
		leave(r)
		if after := r.reopened().rating(); after >= before {
			t.Errorf("after %s the rating is %d, and it was %d", way, after, before)
		}
	}

	r := inPlay().do("P").reopened().do("Enter P 1500ms").decide(versus.Second, versus.Second)
	want(t, "a match that is resumed and won raises it", r.rating() > before, true)
	want(t, "matches", r.env.Profile.Standing().Matches, 7)
	r = newRig(t).ratedAs(5).start(against(5)).do("1500ms Space R")
	want(t, "a restart after one piece", r.rating(), before)
}

func TestOnlyAMatchAgainstARivalAsItIsMovesTheRating(t *testing.T) {
	t.Parallel()
	for spec, rated := range map[mode.Spec]bool{
		against(5).Under(mode.League()):                     true,
		against(5).With(mode.PaceOption, 1):                 false,
		against(5).Under(settings.ReadyMade()[0].Ruleset()): false,
		against(5).Against(mode.Sparring, 0):                false,
	} {
		r := newRig(t).start(spec).do("1500ms").decide(versus.First, versus.First)
		want(t, spec.Key(), r.env.Profile.Standing().Matches > 0, rated)
	}
}

func TestASparringPartnerIsSetOrFittedAndASaveKeepsIt(t *testing.T) {
	t.Parallel()
	r := versusMenu(t).do("Left Left Space Down Down Right Right Down Left").shows("Sparring", "1.2", "19")
	r = r.do("Enter 1500ms Space P").reopened().do("Enter")
	want(t, "the partner of the saved match", r.session().Label.Spec.Sparring, mode.Partner{Pace: 120, Attack: 190})

	r = newRig(t)
	r.dropFiles(foreignFiles(t, "match.ttrm"))
	r.do("Enter Tab").shows("1.69", "7.5").click("Spar with ada")
	want(t, "the fitted partner", r.session().Label.Spec.Sparring, mode.Partner{Pace: 170, Attack: 80})
	want(t, "its rules", r.session().Label.Spec.Ruleset, mode.League())
}
