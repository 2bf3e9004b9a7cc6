package journey_test

import (
	"slices"
	"testing"
	"time"

	"blockfall/internal/base/must"
	"blockfall/internal/learn/journey"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/replay"
)

func fallingLevels() []*journey.Level {
	all := slices.Clone(journey.Levels(journey.Falling))
	for _, chapter := range lesson.Chapters() {
		all = append(all, journey.Trial(chapter))
	}
	return all
}

// The stars are those that verify would give: from a file, with nothing else known.
func TestEveryFallingAnswerEarnsThreeStarsInItsReplay(t *testing.T) {
	t.Parallel()
	for _, l := range fallingLevels() {
		recorder, c, err := referee.Solve(*l.Challenge())
		if err != nil {
			t.Fatalf("%s: %v", l.ID, err)
		}
		read, err := replay.Decode(must.Get(recorder.Replay(replay.TryLabel(c, time.Now())).Encode()))
		if err != nil {
			t.Fatalf("%s: %v", l.ID, err)
		}
		timeline, err := read.Open()
		if err != nil {
			t.Fatalf("%s: %v", l.ID, err)
		}
		if try := referee.Judge(timeline); try.Stars(challenge.Unaided) != challenge.MostStars {
			t.Errorf("%s: won %v, and it lacks %v and %v", l.ID, try.Won, try.Lacks(0), try.Lacks(1))
		}
	}
}
