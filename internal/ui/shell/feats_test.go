package shell

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/base/playername"
	"blockfall/internal/data/feats"
	"blockfall/internal/learn/journey"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/stacker"
	"blockfall/internal/ui/screen"
	journeyscreen "blockfall/internal/ui/screen/journey"
	"blockfall/internal/ui/screen/progress"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/words"
)

// withFeats runs frames until the stored games have been read.
func (r *rig) withFeats() *rig {
	r.t.Helper()
	return r.until("0ms", func() bool { return !r.env.Feats.IsBusy() })
}

// onProfile opens the Progress tab, in any language.
func (r *rig) onProfile() *rig {
	r.t.Helper()
	r.Go(screen.Home{})
	return r.withFeats().click(r.env.Words.Menu.Sections[4])
}

// tourProfile shows the profile page and its three shelves.
func tourProfile(r *rig, see func(script string)) {
	r.onProfile()
	see("")
	for _, shelf := range r.env.Words.Trophies.Shelves[1:] {
		r.click(shelf)
		see("")
	}
}

// veteran is a player of the first release, who has gone on to play much of this one.
func veteran(t *testing.T, language words.Language) *rig {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../../testdata/release-1/data")); err != nil {
		t.Fatal(err)
	}
	r := rigWith(t, dir, Sources{Language: language}).ratedAs(17)
	player, now := r.env.Profile, r.env.Sessions.Now
	for ago := range 12 {
		r.env.Sessions.Now = func() time.Time { return now().AddDate(0, 0, -ago) }
		player.NoteTry(journey.Daily(journey.Road(ago%2), player.Today()), ago%4)
	}
	r.env.Sessions.Now = now
	for i, l := range slices.Concat(journey.Levels(journey.Falling)[:37], journey.Levels(journey.Dragging)[:19]) {
		player.NoteTry(l, 3-i/9%2*(i%3))
	}
	for _, l := range lesson.Lessons() {
		player.FinishLesson(l, 3)
	}
	return r
}

// fitsAs checks the text of the screen in some showings.
func (r *rig) fitsAs(subject string, ways []showing) {
	r.t.Helper()
	for _, s := range ways {
		name := fmt.Sprintf("%s-%dx%d-%d-%s", subject, s.window.X, s.window.Y, s.text, s.theme)
		r.drawAs(s, func() {
			if *galleryDir != "" && regexp.MustCompile(*galleryMatch).MatchString(name) {
				writePicture(r.t, filepath.Join(*galleryDir, name+".png"), r.canvas.Image())
			}
			lines := slices.Collect(r.canvas.Lines())
			for n, line := range lines {
				if what := r.flaw(line, lines[:n]); what != "" {
					r.t.Errorf("%s: %q %s", name, line.Text, what)
				}
			}
		})
	}
}

func TestTheProfileFitsTheSmallestPagesInEachLanguage(t *testing.T) {
	t.Parallel()
	ways := []showing{{window, settings.NormalText, "default"}, {window, settings.NormalText, "light"}}
	for _, smallest := range []image.Point{{800, 600}, {720, 720}, {450, 800}} {
		ways = append(ways, showing{smallest, settings.LargeText, "default"})
	}
	for _, language := range words.BuiltIn() {
		newcomer := rigWith(t, t.TempDir(), Sources{Language: language})
		for who, r := range map[string]*rig{"new": newcomer, "veteran": veteran(t, language)} {
			r.change(func(s *settings.Settings) { s.ReducedMotion = true })
			count := 0
			tourProfile(r, func(script string) {
				count++
				r.do(script+" 130ms").fitsAs(fmt.Sprintf("%s-profile-%s-%d", language, who, count), ways)
			})
		}
		newcomer.change(func(s *settings.Settings) { s.Name = playername.Name("").With(strings.Repeat("W", 99)) })
		newcomer.onProfile().throughTheFeats(func(f *feats.Feat) { newcomer.fitsAs(fmt.Sprint(language, "-feat-", f.ID), ways[2:]) })
	}
}

// throughTheFeats takes the focus from the button over every badge, with the arrows.
func (r *rig) throughTheFeats(visit func(*feats.Feat)) {
	r.do("Up Right Up Up Up Up Up Up Down")
	for shelf := range slices.Chunk(feats.All(), 8) {
		for i, f := range shelf {
			visit(f)
			if i < len(shelf)-1 {
				r.do("Right")
			}
		}
		r.do(strings.Repeat("Left ", len(shelf)-1) + "Down")
	}
}

func TestTheArrowsReachEveryFeatAndEachSaysWhatItTakes(t *testing.T) {
	t.Parallel()
	r := newRig(t).onProfile().shows("0 of 40 earned", "0 of 56 earned", "No match yet", "First line")
	w := &r.env.Words.Trophies
	want(t, "feats with words", len(w.Feats), len(feats.All()))
	r.throughTheFeats(func(f *feats.Feat) {
		text := w.Feat(string(f.ID), f.Target)
		if text.Title == "" || f.Target > 1 && !strings.Contains(text.About, words.Number(f.Target)) {
			t.Errorf("%s has no name, or does not say its target: %+v", f.ID, text)
		}
		r.shows(text.Title, text.About[:15])
	})
}

func TestTheProfileShowsWhatAPlayerHasWon(t *testing.T) {
	t.Parallel()
	r := veteran(t, words.English).onProfile()
	r.shows("13 of 56 earned", "12 days in a row", "Rank A−", words.Number(r.rating()), fmt.Sprint(r.env.Profile.JourneyStars(), "|/ 288"))
	r.click("13 of 56 earned").shows("Classic|Silver at 10,000")
	r.click("Stars").shows("Harbour|Falling|24 / 24", "Observatory|Falling|0 / 24", "Trials|0 / 21")
}

func TestEachPartOfTheProfileLeadsOnByKeysGamepadAndMouse(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	onPad := strings.NewReplacer("Enter", "padA", "Up", "padUp", "Down", "padDown", "Left", "padLeft", "Right", "padRight")
	for _, way := range []struct {
		keys   string
		clicks []string
		check  func()
	}{
		{"Enter", []string{"Replays"}, func() { current[*progress.Screen](r) }},
		{"Up Enter", []string{"DAILY GAMES"}, func() { current[*journeyscreen.Calendar](r) }},
		{"Up Up Right Enter", []string{"No match yet"}, func() { r.shows("Pebble", "Sparring") }},
		{"Up Up Enter", []string{"0 of 56 earned"}, func() { r.shows("Classic|Bronze at 1,000") }},
		{"Up Up Enter Right Right Up Up Up Up Up Up Up Down Enter", []string{"Medals", "Classic"}, func() { r.shows("Today", "Marathon") }},
		{"Up Up Up Enter Right Down Down Down Down Enter", []string{"Stars", "The course"}, func() { r.shows("How to play", "Drills") }},
		{"Up Up Up Enter Right Up Up Up Up Down Down Enter", []string{"Stars", "Caves"}, func() { r.shows("CAVES", "Looks") }},
	} {
		for _, script := range []string{way.keys, onPad.Replace(way.keys)} {
			r.onProfile().do(script)
			way.check()
		}
		r.onProfile()
		for _, text := range way.clicks {
			r.click(text)
		}
		way.check()
	}
}

func TestTheMouseChoosesAFeatAndEnterStillOpensTheGames(t *testing.T) {
	t.Parallel()
	r := newRig(t).onProfile()
	tab := r.areaOf("Feats")
	r.mouse(input.Pointer{X: tab.MidX(), Y: tab.MidY() + 150}).shows("Well keeper", "0 / 10").hides("First line")
	current[*progress.Screen](r.do("Enter"))
}

func TestAFeatIsToldOnceAndOnlyAfterPlay(t *testing.T) {
	t.Parallel()
	r := newRig(t).withFeats().start(mode.Classic.Default())
	for s := r.session(); s.Solo.Game().Stats().Lines == 0; r.do("600ms") {
		for _, button := range stacker.Plan(*s.Solo.Game()) {
			s.Solo.Apply(fall.Press(button), nil)
			s.Solo.Apply(fall.Release(button), nil)
		}
		s.NoteMove()
	}
	r.Go(screen.Play{Start: r.session().Restart()})
	r.do("0ms").withFeats().do("1100ms 0ms").hides("New feat")
	want(t, "feats earned while the next game runs", r.env.Feats.Earned(), 1)
	r.Go(screen.Home{})
	r.do("0ms").withFeats().do("1100ms 0ms").shows("New feat: First line")
	r.do("9000ms 1100ms 1100ms").hides("New feat")
	r.reopened().withFeats().do("Right 1100ms 1100ms").hides("New feat").onProfile().shows("1 of 40 earned")
}

func TestALevelsFeatsShareOneBanner(t *testing.T) {
	t.Parallel()
	r := newRig(t).withFeats()
	r.env.Profile.NoteTry(journey.In(journey.Dragging, 0)[7], 1)
	r.do("Right 1100ms 0ms").shows("New feats: Set sail · Plant the flag")
}

func TestFeatsOfAnEarlierReleaseRaiseNoBanner(t *testing.T) {
	t.Parallel()
	r := firstRelease(t).withFeats().do("Right 1100ms")
	// The first banner says that sound is off.
	r.do("9000ms 0ms")
	want(t, "the banner", r.banner.text, "")
	if r.env.Feats.Earned() == 0 {
		t.Error("no feat was found")
	}
}
