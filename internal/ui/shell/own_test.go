package shell

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
	"blockfall/internal/base/must"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/referee"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/record/fumen"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
	trainerscreen "blockfall/internal/ui/screen/trainer"
	"blockfall/internal/ui/trying"
)

// lopsided is an opener that nobody plays, and that the coach would frown on.
const lopsided = "I......... I......... I......... I......... OO........ OO........ J......... JJJ......."

func fumenOf(comment string, pictures ...string) string {
	var pages []fumen.Page
	for _, picture := range pictures {
		pages = append(pages, fumen.Page{Board: must.Get(game.ParseGrid(picture)), Comment: comment})
	}
	return must.Get(fumen.Encode(pages))
}

func cannonFumen() string { return must.Get(fumen.Encode(trainer.PagesOf(opener.ByID("dt_cannon")))) }

// inOpeners opens the list, and waits for its shares.
func (r *rig) inOpeners() *rig {
	r.Go(screen.Home{})
	r.Go(screen.Openers{})
	return r.awaitTrainer()
}

func (r *rig) ownNames() string {
	var names []string
	for _, o := range r.env.Profile.Openers().Own {
		names = append(names, o.Name)
	}
	return strings.Join(names, "|")
}

func TestAPastedOpenerIsNamedTrainedRenamedCopiedAndDeleted(t *testing.T) {
	t.Parallel()
	r := newRig(t).withNewSeeds().inOpeners().pasteText(cannonFumen()).shows("DT cannon", "3 bags.", "93.3% of first bags")
	r.write("A name of more than twelve").do("Enter").awaitTrainer().shows("BAG 1 OF 3").followScreen().shows("Well done")
	r.do("Escape").awaitTrainer().shows("YOUR OPENER", "93.3%", "1 of 1 won")
	r.chord("R").write("Cannon").do("Enter").chord("C").settle().shows("on the clipboard")
	r.pasteText(r.systemClipboard().text).shows("You have that opener already, as Cannon.")
	r.Go(screen.Home{})
	r.shows("Cannon|one more?")

	r = r.reopened().inOpeners().do("Tab Down").shows("1 of 1 won").do("Space")
	want(t, "after a key that is held", r.do("+Delete 900ms 900ms -Delete").shows("Delete Cannon for good?").ownNames(), "Cannon")
	want(t, "after a look elsewhere", r.do("Up Down Delete").ownNames(), "Cannon")
	want(t, "left", fmt.Sprint(r.do("Delete").reopened().env.Profile.Openers()), "{[] []}")
}

func TestAMissedFirstPieceLeavesTheOutlineAndTheSideAsTheyWere(t *testing.T) {
	t.Parallel()
	r := newRig(t).inOpeners().pasteText(cannonFumen()).do("Enter").awaitTrainer()
	s, inOtherSide := current[*trying.Screen](r), 0
	outline, mirrored, side := s.Bench.Outline, r.has("MIRRORED"), s.Try.Built.Side
	generator := moves.NewGenerator(trainer.Rules())
	for _, move := range generator.Append(nil, &moves.Board{}, generator.Spawn(s.Try.Hand.Queue[0])) {
		r.placeByKeys(new(*s.Loop.Game()), move)
		r.awaitTrainer()
		if s.Try.IsLost() {
			want(t, fmt.Sprint("the outline stays after ", move), s.Bench.Outline == outline, true)
			want(t, fmt.Sprint("mirrored after ", move), r.has("MIRRORED"), mirrored)
		}
		if s.Try.Miss.Fault == referee.Stuck && s.Try.Built.Side != side {
			inOtherSide++
		}
		r.do("U").awaitTrainer()
	}
	want(t, "some misses lie within the other side", inOtherSide > 0, true)
}

func TestOnATallPageTheBannerKeepsOffATrysWell(t *testing.T) {
	t.Parallel()
	r := newRig(t).train(trainer.Opener{Opener: opener.All()[0]})
	r.Resize(image.Pt(540, 960))
	r.do("0ms").picture()
	well := current[*trying.Screen](r).Field().Frame
	want(t, "clear of it", r.bannerArea().Bottom() <= well.Y || r.bannerArea().Y >= well.Bottom(), true)
}

func TestAFumenThatIsNoOpenerIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	r := newRig(t).inOpeners().pasteText(fumenOf("", "XXXXIIII..")).shows("That makes no opener. It starts on grey cells")
	r.pasteText(fumenOf("", lopsided, "XX.IIII...")).shows("Page 2 makes no opener. It does not go on")
	current[*trainerscreen.Picker](r)
	r.pasteText(fumenOf("", lopsided, "OOOOOOOO.. OOOOOOOO..")).shows("cannot be built: 2.", "My opener")
}

func TestAnOpenerIsMadeOfWhatWasPlayedInPractice(t *testing.T) {
	t.Parallel()
	c := trainer.Opener{Opener: opener.ByID("albatross")}.Deal(1)
	r := playing(t, mode.Practice).do("0ms Space U E").write(game.Letters(c.Start.Queue.Pieces()...)).do("Enter")
	g := fall.New(c.Setup(r.settings().Handling[0]))
	for _, move := range c.Answer {
		r.placeByKeys(&g, move)
		r.do("700ms")
	}
	r.chord("O").until("0ms", func() bool { return r.has("Cancel") }).shows("2 bags.").do("Enter").awaitTrainer().followScreen().shows("Well done")
	var lines []int
	for _, stage := range r.env.Profile.Openers().All()[0].Shapes[0].Stages {
		lines = append(lines, stage.Lines)
	}
	want(t, "its spins", fmt.Sprint(lines), "[2 3]")
}

func TestAnOpenerThatWasEditedIntoNonsenseSaysSo(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	file := `{"version": 1, "contents": {"own": [{"id": "a", "name": "Afloat", "routes": [[{"fillings": ["IIII...... .........."]}]]}, {"id": "b"}], "repertoire": ["a", "b", "gone"]}}`
	if err := os.WriteFile(filepath.Join(dir, profile.OpenersFile), []byte(file), 0o644); err != nil {
		t.Fatal(err)
	}
	r := rigIn(t, dir).inOpeners().do("Tab Enter").awaitTrainer().do("Y").shows("Well done").do("Escape")
	for range 2 {
		current[*trainerscreen.Picker](r.do("Down Enter").awaitTrainer().shows("No bags can build").chord("R").do("Escape").chord("C").settle())
	}
}

// dealtBags has the repertoire's rounds take the seeds of bags that so many of its openers fit.
func (r *rig) dealtBags(fits int) *rig {
	repertoire, seed := r.env.Profile.Openers().Repertoire(), uint64(0)
	for c := repertoire.Deal(seed); len(repertoire.Fits(c.Start.Queue[:game.PieceKinds])) != fits || fits == 0 && c.Answer != nil; c = repertoire.Deal(seed) {
		seed++
		if seed > 100 {
			r.t.Fatalf("no bag fits %d", fits)
		}
	}
	r.env.Sessions.Seed = func() uint64 { return seed }
	return r.train(repertoire)
}

func TestARepertoireCoversBagsAndTellsWhatWouldHaveWorked(t *testing.T) {
	t.Parallel()
	r := newRig(t).inOpeners().shows("repertoire: 0 of 6").do("Space").shows("now covers 66.7%", "repertoire: 1 of 6").pasteText(fumenOf("Lopsided", lopsided)).do("Enter Escape").awaitTrainer()
	r.do("padStart Up").shows("TKI 3 (flat top) · Lopsided", "It covers 6")
	recent := func() string { return fmt.Sprint(r.env.Profile.Tally(profile.RepertoireKey).Recent) }

	_, framed := r.dealtBags(1).readWell()
	want(t, "cells given away", framed.Cells(), 0)
	r.do("Y").shows("This bag does build").do("Enter").awaitTrainer().followScreen().shows("Well done", "no slip")
	r.do("Enter").awaitTrainer().loseTraining().shows("That leads to none of them.", "builds TKI 3 (flat top).")
	want(t, "of a bag that fits", recent(), "[false false]")

	r.dealtBags(0).do("C U Y").shows("Well done", "builds none").do("Enter").awaitTrainer().do("Space").awaitTrainer().shows("builds none of your")
	want(t, "of one that does not", recent(), "[false false true false]")
	want(t, "the best time", r.env.Profile.Tally(profile.RepertoireKey).Best, 0)
}

func TestTheCoachKnowsYourOpener(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	verdicts := func() (said string) {
		r.start(mode.Practice.Default()).do("0ms E").write("JOI").do("Enter Left Left Left Space Left Left Left Left Space Z Left Left Left Left Space")
		job := r.env.Sessions.StartReview(r.session().Replay())
		r.env.Tasks.Wait()
		for _, m := range job.Report().Moves {
			said += fmt.Sprint(m.Opener, m.Grade.IsSlip(), " ")
		}
		return said
	}
	if before := verdicts(); !strings.Contains(before, "true") || strings.Contains(before, "Lopsided") {
		t.Errorf("before it is added: %s", before)
	}
	r.inOpeners().pasteText(fumenOf("Lopsided", lopsided)).do("Enter")
	want(t, "after", verdicts(), strings.Repeat("Lopsidedfalse ", 3))
}

// tourOwn visits a player's own openers, their repertoire and their library, with the longest names.
func tourOwn(r *rig, see func(string)) {
	const long = "Mountainous stacking 3 b"
	r.inOpeners()
	for _, script := range []string{"", "Tab", "Down"} {
		see(script)
	}
	r.env.Profile.SetInRepertoire("tki", true)
	r.dealtBags(0)
	see("Y")
	r.do("Enter").awaitTrainer().loseTraining()
	see("")
	r.inOpeners().pasteText(must.Get(fumen.Encode(append(trainer.PagesOf(opener.ByID("dt_cannon")), trainer.PagesOf(opener.ByID("hachispin"))...))))
	see("9000ms")
	r.write(long).do("Enter").awaitTrainer()
	see("9000ms")
	r.do("Escape").awaitTrainer()
	see("Space Delete")
	see("Tab 9000ms")
	for _, id := range []opener.ID{"grace", "tki_castle", "tki_fonzie", "mko"} {
		r.env.Profile.SetInRepertoire(id, true)
	}
	see("Tab Up")
	r.dealtBags(3)
	see("")
	see("Y")
	r.do("Enter").awaitTrainer().loseTraining()
	see("")

	r.start(mode.Practice.Default()).pasteText(cannonFumen()).inLibrary()
	see("9000ms")
	r.chord("S").write(long).do("Enter")
	see("9000ms")
	r.chord("S")
	see("")
	r.start(mode.Practice.Default()).do("0ms C Space Space").start(mode.Practice.Default()).inLibrary()
	see("Down")
	see("padDown")
	r.write("zz")
	see("")
}
