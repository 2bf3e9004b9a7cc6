package journey_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/internal/base/must"
	"blockfall/internal/learn/journey"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/words"
)

func fallingLevels() []*journey.Level {
	all := slices.Clone(journey.Levels(journey.Falling))
	for _, chapter := range lesson.Chapters() {
		all = append(all, journey.Trial(chapter))
	}
	return all
}

func kindOfGoal(c *challenge.Challenge) string {
	terms := c.Goal.Terms()
	return terms[slices.IndexFunc(terms, challenge.Term.IsAsked)].Name
}

// verifyAnswer checks the stars that verify would give the answer: from its replay's bytes, with nothing else known.
func verifyAnswer(t *testing.T, c *challenge.Challenge) {
	t.Helper()
	recorder, solved, err := referee.Solve(*c)
	if err != nil {
		t.Fatalf("%s: %v", c.ID, err)
	}
	read, err := replay.Decode(must.Get(recorder.Replay(replay.TryLabel(solved, time.Now())).Encode()))
	if err != nil {
		t.Fatalf("%s: %v", c.ID, err)
	}
	if try := referee.Judge(must.Get(read.Open())); try.Stars(challenge.Unaided) != challenge.MostStars {
		t.Errorf("%s: won %v, and it lacks %v and %v", c.ID, try.Won, try.Lacks(0), try.Lacks(1))
	}
}

func TestEveryFallingAnswerEarnsThreeStarsInItsReplay(t *testing.T) {
	t.Parallel()
	for _, l := range fallingLevels() {
		verifyAnswer(t, l.Challenge())
	}
}

func TestEveryFallingLevelKeepsTheRulesOfTheDesign(t *testing.T) {
	t.Parallel()
	const fewestMoves, shortLevels = 10, 4
	boards := map[game.Grid]bool{}
	for i, l := range fallingLevels() {
		c := l.Challenge()
		asks := func(star int) bool {
			return c.StarLimits[star] != challenge.Limits{} || c.Level.Feats[star] != challenge.Feat{}
		}
		knownLesson := slices.ContainsFunc(lesson.Lessons(), func(known *lesson.Lesson) bool { return known.ID == l.Lesson })
		for fault, found := range map[string]bool{
			"is not for the level screen":            !c.IsLevel(),
			"has a board that is empty, or used":     c.Start.Board.Top() == 0 || boards[c.Start.Board] || boards[c.Start.Board.Mirrored()],
			"gives a star for nothing":               !asks(0) || !asks(1),
			"counts keys, which a mouse cannot save": c.Goal.Keys || c.Limits.Keys+c.StarLimits[0].Keys+c.StarLimits[1].Keys > 0,
			"is over too soon":                       i >= shortLevels && len(c.Answer) < fewestMoves,
			"has no lesson":                          !knownLesson,
			"is a trial with no gravity":             l.Number == 0 && c.Level.Speed == 0,
			"has hold before it is taught":           l.Number > 0 && l.Place == mode.Harbour && c.Start.Rules.Hold,
			"has the same goal as the next":          l.Next() != nil && kindOfGoal(c) == kindOfGoal(l.Next().Challenge()),
		} {
			if found {
				t.Errorf("%s %s", l.ID, fault)
			}
		}
		boards[c.Start.Board] = true
	}
}

func TestEachPlaceHasEightFallingLevelsAndItsFinale(t *testing.T) {
	t.Parallel()
	finales := [mode.PlaceCount]func(*challenge.Challenge) bool{
		mode.Harbour:     func(c *challenge.Challenge) bool { return c.Goal.Picture },
		mode.Orchard:     func(c *challenge.Challenge) bool { return c.Goal.Rivals == 1 },
		mode.Caves:       func(c *challenge.Challenge) bool { return c.Level.Waves.Water },
		mode.Glacier:     func(c *challenge.Challenge) bool { return c.Level.Waves.Rows > 1 },
		mode.Foundry:     func(c *challenge.Challenge) bool { return c.Goal.Rivals == 2 },
		mode.Observatory: func(c *challenge.Challenge) bool { return c.Goal.Picture && c.Goal.Gems > 0 && c.Goal.Rivals > 0 },
	}
	for place, isFinale := range finales {
		if levels := journey.In(journey.Falling, mode.Place(place)); len(levels) != 8 || !isFinale(levels[7].Challenge()) {
			t.Errorf("%s has %d levels, or ends wrongly", mode.Place(place).Name(), len(levels))
		}
	}
}

func TestEveryFallingLevelAndTermHasItsWords(t *testing.T) {
	t.Parallel()
	var ids []string
	for _, l := range fallingLevels() {
		ids = append(ids, string(l.ID))
	}
	for day := range time.Weekday(7) {
		ids = append(ids, "daily-"+strings.ToLower(day.String()))
	}
	// One goal asks for every term, so that each is counted.
	everything := *journey.In(journey.Falling, mode.Observatory)[7].Challenge()
	for _, term := range everything.Goal.Terms() {
		if term.On != nil {
			*term.On = true
		} else {
			*term.Count = 1
		}
	}
	for _, language := range words.BuiltIn() {
		w := language.Words()
		for _, id := range ids {
			if text := w.FallLevels[id]; text.Title == "" || text.About == "" || len(w.FallLevels) != len(ids) {
				t.Errorf("%s, %s: %+v, of %d", language, id, text, len(w.FallLevels))
			}
		}
		for _, count := range new(referee.Begin(&everything)).Counts() {
			if w.Goals[count.Term] == "" || w.Falling.Counters[count.Term] == "" || w.Falling.Near[count.Term] == "" {
				t.Errorf("%s lacks words for the goal %s", language, count.Term)
			}
		}
		for _, term := range new(challenge.Feat).Terms() {
			if w.Falling.Stars[term.Name] == "" || w.Falling.Missed[term.Name] == "" {
				t.Errorf("%s lacks words for the feat %s", language, term.Name)
			}
		}
	}
}
