package session

import (
	"fmt"
	"testing"

	"blockfall/internal/ai/opener"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/learn/trainer"
)

func TestTheSampleOfWhatWasLearntOpens(t *testing.T) {
	t.Parallel()
	m := managerIn(t, pausedSampleIn(t))
	got := fmt.Sprintln(m.Profile.Stars(lesson.Lessons()[1]), m.Profile.NextLesson().ID, m.Profile.NextOpener().ID, m.Profile.Tally(profile.OpenerKey(opener.All()[0])), m.Profile.Tally(profile.ClearKey(trainer.Clear{Pieces: 4})).Tries, m.Profile.Tally(profile.QuizKey).Best)
	if want := "1 lines tki_castle {5 4 3 [true false true true true] 9800 1 0 true} 1 2000\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
