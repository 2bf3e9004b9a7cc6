package shell

import (
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/record/challenge"

	"blockfall/internal/ui/words"

	"blockfall/input"
	"blockfall/internal/learn/journey"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/screen/home"
	journeyscreen "blockfall/internal/ui/screen/journey"
	"blockfall/internal/ui/screen/solo"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/theme"
)

func falling(i int) *journey.Level  { return journey.Levels(journey.Falling)[i] }
func dragging(i int) *journey.Level { return journey.Levels(journey.Dragging)[i] }

// playAnswer plays some of a level's answer by the keys. No clock may change its board.
func (r *rig) playAnswer(l *journey.Level, from, to int) *rig {
	c := l.Challenge()
	if c.Drag != nil {
		for _, m := range c.Drag.Answer[from:min(to, len(c.Drag.Answer))] {
			r.do(fmt.Sprint(m.Slot+1, strings.Repeat(" Left Down", 10), strings.Repeat(" Right", m.At.X), strings.Repeat(" Up", m.At.Y), " Enter"))
		}
		return r
	}
	g := fall.New(c.Setup(r.settings().Handling[0]))
	for _, move := range c.Answer[:from] {
		moves.Place(&g, move, nil)
	}
	for _, move := range c.Answer[from:min(to, len(c.Answer))] {
		r.placeByKeys(&g, move)
	}
	return r
}

// solveLevel plays the whole answer, and waits for the card.
func (r *rig) solveLevel(l *journey.Level) *rig {
	return r.playAnswer(l, 0, challenge.MostPieces).do("900ms 1000ms")
}

// failLevel puts each piece where it first appears, and waits for the card.
func (r *rig) failLevel(l *journey.Level) *rig {
	key := "Space 200ms"
	if l.Road == journey.Dragging {
		key = "Enter"
	}
	return r.until(key, func() bool { return r.Needs().Music.Hushed }).do("900ms")
}

// travelled gives so many of a road's first levels some stars each.
func (r *rig) travelled(road journey.Road, levels, stars int) *rig {
	for _, l := range journey.Levels(road)[:levels] {
		r.env.Profile.NoteTry(l, stars)
	}
	return r
}

func (r *rig) onLevel(l *journey.Level) *rig {
	r.Go(screen.Level{Level: l})
	return r
}

func (r *rig) stars(l *journey.Level) int { return r.env.Profile.Result(l.ID).Stars }

// dealt waits for the calendar's games.
func (r *rig) dealt() *rig {
	return r.until("0ms", func() bool { return r.top().Needs().Sleep != screen.Ticking })
}

func TestOnAFirstStartEnterPlaysTheFirstLevelAndEnterGoesOnFromItsWin(t *testing.T) {
	t.Parallel()
	r := traveller(t, t.TempDir()).shows("Harbour 1", "Played games like this before?").do("Enter")
	r.solveLevel(falling(0)).shows("CLEAR!", "Next level").do("Enter").shows("HARBOUR 2", "Start")
	r.store.Flush()
	next := traveller(t, r.dir).shows("Harbour 2", "Continue").hides("before?")
	want(t, "stars in the next run", next.stars(falling(0)), 3)
	want(t, "tries", fmt.Sprint(next.judgedTries()), fmt.Sprintf("[%s 3]", falling(0).ID))
}

func TestF1ListsTheKeysInTheFirstLevel(t *testing.T) {
	t.Parallel()
	r := traveller(t, t.TempDir()).do("Enter").hides("soft drop")
	r.do("F1").shows("soft drop").do("F1").hides("soft drop")
}

func TestClassicIsOneChoiceAwayAndHomeRemembersIt(t *testing.T) {
	t.Parallel()
	r := traveller(t, t.TempDir()).do("Right Enter")
	current[*solo.Screen](r)
	want(t, "mode", r.session().Label.Spec.Mode, mode.Classic)
	r.do("Space P").click("Save and leave").store.Flush()
	r = traveller(t, r.dir).do("Enter")
	want(t, "mode in the next run", r.session().Label.Spec.Mode, mode.Classic)

	r.Go(screen.Home{})
	r.onLevel(falling(1)).do("Escape").store.Flush()
	current[*journeyscreen.Level](traveller(t, r.dir).do("Enter"))
}

func TestAnExpertSkipsWithOneAnswerAndKeepsHandlingOfTheirOwn(t *testing.T) {
	t.Parallel()
	r := traveller(t, t.TempDir()).click("Yes, skip").hides("before?")
	want(t, "handling", r.settings().Handling[0], settings.QuickHandling())
	want(t, "mode", r.do("Enter").session().Label.Spec.Mode, mode.Marathon)

	r = traveller(t, t.TempDir())
	r.change(func(s *settings.Settings) { s.Handling[0].DAS = 90 })
	want(t, "their own delay", r.do("N").settings().Handling[0].DAS, 90)
}

func TestALossSaysHowNearItWasAndTwoBringAHintAndTheLesson(t *testing.T) {
	t.Parallel()
	for _, l := range []*journey.Level{falling(9), dragging(9)} {
		r := newRig(t).onLevel(l).do("Enter").hides("Hint").failLevel(l).shows("NOT YET", " / ").hides("With a hint")
		r.do("R").hides("NOT YET").failLevel(l).shows("With a hint")
		want(t, "a lesson is offered", r.has("|Lesson|"), l.Lesson != "")
		r.do("Enter").shows("Without a hint").Go(screen.Home{})
		r = r.reopened().onLevel(l).do("Enter").shows("Hint").do("H").solveLevel(l)
		want(t, "stars with a hint", r.stars(l), 2)
		want(t, "stars without", r.do("R").solveLevel(l).stars(l), 3)
		want(t, "stars after a loss", r.do("R").failLevel(l).stars(l), 3)
	}
}

func TestNoKeyOfPlayChoosesOnTheCardThatFollows(t *testing.T) {
	t.Parallel()
	l := dragging(9)
	r := newRig(t).onLevel(l).do("Enter")
	r.until("Enter", func() bool { return r.Needs().Music.Hushed }).do("Enter 300ms Enter 300ms Enter 300ms").shows("NOT YET")
}

func TestALevelPausesWhenTheWindowIsLeftAndGoesOnWhereItWas(t *testing.T) {
	t.Parallel()
	r := newRig(t).onLevel(falling(4)).do("Enter Space 200ms")
	before := r.texts()
	r.step(0, func(in *input.Frame) { in.Away = true }).shows("PAUSED").do("60000ms").click("The goal").click("Start")
	want(t, "the same", slices.Equal(r.texts(), before), true)
	r.do("P").click("Save and leave").shows("HARBOUR 5")
	want(t, "losses", r.env.Profile.Result(falling(4).ID).Losses, 0)
}

func TestTheMapOpensOnlyTheNextThreeByKeysGamepadAndMouse(t *testing.T) {
	t.Parallel()
	for name, script := range map[string][4]string{"keys": {"Tab", "Right", "Down", "Enter"}, "gamepad": {"padRB", "padRight", "padDown", "padA"}} {
		tab, right, down, enter := script[0]+" ", script[1]+" ", script[2]+" ", script[3]
		r := newRig(t).do(tab+right+right+right+enter).shows("HARBOUR 4", "Play the levels before it")
		current[*home.Screen](r)
		r.do(down + right + enter).do(enter).solveLevel(dragging(1))
		want(t, name, r.stars(dragging(1)), 3)
	}
	r := newRig(t).click("Journey").click("4").click("4")
	current[*home.Screen](r)
	current[*journeyscreen.Level](r.click("3").click("3"))
}

func TestEitherRoadAloneLeadsThroughEveryPlaceToTheEnding(t *testing.T) {
	t.Parallel()
	for road := range journey.RoadCount {
		r, levels := newRig(t), journey.Levels(road)
		for i, l := range levels {
			want(t, string(l.ID)+" is open", r.env.Profile.IsOpen(l), true)
			want(t, string(l.ID)+" is next", i == 0 || r.env.Profile.NextLevel() == l, true)
			want(t, string(l.ID)+"'s place is reached", r.env.Profile.HasReached(l.Place), true)
			want(t, "the next place is", l.Place+1 < mode.PlaceCount && r.env.Profile.HasReached(l.Place+1), false)
			r.env.Profile.NoteTry(l, 1)
		}
	}
	last := len(journey.Levels(journey.Dragging)) - 1
	r := newRig(t).travelled(journey.Dragging, last, 2).onLevel(dragging(last)).do("Enter").solveLevel(dragging(last)).do("Enter")
	for _, place := range r.env.Words.Journey.Places {
		r.shows(place).do("900ms 900ms")
	}
	r.shows("THE END", "Stars that are still out there: 191").click("Caves").shows("CAVES 1")
}

func TestStarsGiveSkinsAndOnlyWhatIsEarnedIsWorn(t *testing.T) {
	t.Parallel()
	first := theme.Skins()[0]
	r := newRig(t).travelled(journey.Falling, first.Stars-1, 1).onLevel(dragging(1)).do("Enter").solveLevel(dragging(1))
	want(t, "a skin is put on unasked", r.shows("A new skin: Wood").picture().Skin != nil, false)
	want(t, "once it is asked for", r.click("Use it").do("0ms").picture().Skin != nil, true)
	r.Go(screen.Looks{})
	want(t, "the skin after it", r.do("Right").settings().Skin, 0)
	r.change(func(s *settings.Settings) { s.Skin, s.Place = len(theme.Skins()), int(mode.Observatory)+1 })
	r.start(mode.Classic.Default()).do("0ms")
	want(t, "a skin that was typed into the settings is worn", r.picture().Skin != nil, false)
	want(t, "such a place", r.Needs().Scene.Place, mode.Classic.Look().Place)
	r.travelled(journey.Falling, 48, 3).travelled(journey.Dragging, 48, 3).do("0ms")
	want(t, "once it is earned", r.picture().Skin != nil && r.Needs().Scene.Place == mode.Observatory, true)
}

func TestTheCalendarOpensPastDaysButNoneToCome(t *testing.T) {
	t.Parallel()
	r := newRig(t).click("Today's game").dealt().shows("January 2030", "2030-01-02")
	r.do("Right Down PageDown").dealt().shows("2030-01-02")
	r.do("Up Tab").dealt().shows("December 2029", "2029-12-26").do("Enter Enter")
	day := r.env.Profile.Today().Plus(-7)
	r.solveLevel(journey.Daily(journey.Dragging, day)).click("Back")
	current[*journeyscreen.Calendar](r)
	want(t, "that day's stars", r.reopened().env.Profile.DailyStars(day), [journey.RoadCount]int{0, 3})
	want(t, "the Journey's", r.env.Profile.JourneyStars(), 0)
}

func TestAChaptersTrialIsOnTheCourse(t *testing.T) {
	t.Parallel()
	chapter := lesson.Chapters()[0]
	r := newRig(t).click("Train").do(strings.Repeat("Right ", len(chapter.Lessons))).do("Enter").shows("TRIAL").do("Enter")
	want(t, "stars", r.solveLevel(journey.Trial(chapter)).stars(journey.Trial(chapter)), 3)
}

// tourJourney visits the map in each place, a level of each kind in each phase, the calendar, the looks and the ending.
func tourJourney(r *rig, see func(string)) {
	r.travelled(journey.Falling, 2, 2).onLevel(falling(0))
	see("Enter")
	r.solveLevel(falling(0))
	see("")
	r.Go(screen.Home{})
	see("")
	r.travelled(journey.Dragging, 21, 3).travelled(journey.Falling, 11, 2).do("Tab")
	for range mode.PlaceCount {
		see("PageDown")
	}
	for _, l := range []*journey.Level{falling(9), dragging(9)} {
		r.onLevel(l)
		see("")
		see("Enter")
		see("P")
		r.do("P").failLevel(l).do("R").failLevel(l)
		see("")
		see("H")
		r.solveLevel(l)
		see("")
	}
	for _, l := range []*journey.Level{falling(15), falling(47), dragging(28), dragging(47)} {
		r.onLevel(l)
		see("")
		see("Enter")
	}
	r.Go(screen.Calendar{})
	r.dealt()
	see("")
	r.Go(screen.Looks{})
	see("Right")
	r.Go(screen.Ending{})
	see("1000ms")
	see("Enter")
	r.change(func(s *settings.Settings) { s.Skin, s.OnJourney = 0, false })
}

func TestEveryLevelsWordsFitOnItsCardAndBesideItsBoard(t *testing.T) {
	t.Parallel()
	for _, language := range words.BuiltIn() {
		r := newRig(t)
		r.change(func(s *settings.Settings) { s.Language, s.ReducedMotion = language, true })
		levels := journey.All()
		for day := range 7 {
			levels = append(levels, journey.Daily(journey.Falling, r.env.Profile.Today().Plus(-day)), journey.Daily(journey.Dragging, r.env.Profile.Today().Plus(-day)))
		}
		for _, l := range levels {
			r.env.Profile.NoteTry(l, 0)
			r.env.Profile.NoteTry(l, 0)
		}
		for onward, window := range map[string]image.Point{"Right": {800, 600}, "Down": {450, 800}} {
			r.Resize(window)
			look := func(l *journey.Level) {
				r.Draw()
				for _, flaw := range r.flaws() {
					t.Errorf("%s, %s at %v: %s", language, l.ID, window, flaw)
				}
			}
			for road := range journey.RoadCount {
				r.Go(screen.Map{Level: journey.Levels(road)[0]})
				for _, l := range journey.Levels(road) {
					look(l)
					label := strings.ToUpper(r.env.Words.LevelLabel(l))
					want(t, "the map names "+label, strings.Contains(strings.ToUpper(fmt.Sprint(r.texts())), label), true)
					r.do(onward)
				}
			}
			for _, l := range levels {
				r.Go(screen.Level{Level: l, InPlace: true})
				look(l)
				r.do("Enter H")
				look(l)
			}
		}
	}
}

func TestAPlayerOfTheLastReleaseStillOpensOnTheirMode(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../../testdata/release-2/data")); err != nil {
		t.Fatal(err)
	}
	want(t, "on the Journey", traveller(t, dir).hides("Harbour 1").settings().OnJourney, false)
}

func TestALevelThatBringsARuleInSaysSoBeforeItStarts(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	for id := range r.env.Words.Journey.Ideas {
		l, found := journey.Find(id)
		if !found {
			t.Fatalf("%s is no level", id)
		}
		r.onLevel(l).shows("|New|").do("Enter").hides("|New|")
	}
	r.onLevel(falling(8)).shows("C keeps a piece")
	for day := range 7 {
		daily := journey.Daily(journey.Dragging, r.env.Profile.Today().Plus(-day))
		r.onLevel(daily).shows("|New|").env.Profile.NoteTry(daily.Introduction(), 1)
		r.onLevel(daily).hides("|New|")
	}
}

func TestAFirstStartOffersTheDragRoadAndHomeThenKeepsToIt(t *testing.T) {
	t.Parallel()
	r := traveller(t, t.TempDir())
	r.clickIn(r.areaOf("Drag blocks")).solveLevel(dragging(0)).shows("CLEAR!").Go(screen.Home{})
	r.hides("Drag blocks").hides("New here?").do("Enter").shows(r.env.Words.LevelText(dragging(1)).Title)
}

func TestALevelThatIsLeftOrQuitGoesOnWhereItWasAndKeepsItsHint(t *testing.T) {
	t.Parallel()
	for _, l := range []*journey.Level{falling(9), dragging(9)} {
		r := newRig(t)
		r.env.Profile.NoteTry(l, 0)
		r.env.Profile.NoteTry(l, 0)
		r.onLevel(l).do("Enter H").playAnswer(l, 0, 2).do("P").click("Save and leave")
		r = r.reopened().onLevel(l).shows("PAUSED").do("P").playAnswer(l, 2, 4)
		r.CloseWindow()
		r = r.reopened().onLevel(l).do("P").playAnswer(l, 4, challenge.MostPieces).do("900ms 900ms").shows("CLEAR!")
		want(t, string(l.ID), r.stars(l), 2)
		want(t, "tries", fmt.Sprint(r.judgedTries()), fmt.Sprintf("[%s 2]", l.ID))

		r.reopened().onLevel(l).hides("PAUSED").do("Enter").playAnswer(l, 0, 1).do("P R").reopened().onLevel(l).hides("PAUSED")
	}
}

func TestAKillOrAPanicLosesAtMostThreeSecondsOfALevel(t *testing.T) {
	t.Parallel()
	for _, l := range []*journey.Level{falling(9), dragging(9)} {
		for _, panics := range []bool{false, true} {
			r := newRig(t).onLevel(l).do("Enter").playAnswer(l, 0, 2).do("1000ms 1000ms 1000ms")
			if panics {
				r.crash(func() { panic("a bug") })
			}
			left, found := r.reopened().env.Profile.LeftTry(l)
			if !found || left.Pieces != 2 {
				t.Errorf("%s, with a panic %v: the try is kept %v, as %+v", l.ID, panics, found, left)
			}
		}
	}
}

func TestSpaceStartsALevelAndGoesOnFromAWinOnceItsStarsAreIn(t *testing.T) {
	t.Parallel()
	r := traveller(t, t.TempDir()).do("Space").playAnswer(falling(0), 0, challenge.MostPieces).do("900ms Space").shows("CLEAR!")
	r.do("900ms 900ms Space").shows("HARBOUR 2").do("Escape Space").shows("Start").do("Escape Escape").shows("Today")
}
