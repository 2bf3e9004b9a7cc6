package session

import (
	"fmt"
	"testing"

	"blockfall/internal/course"
	"blockfall/internal/opener"
)

func TestTheSampleOfWhatWasLearntOpens(t *testing.T) {
	m := managerIn(t, pausedSampleIn(t))
	got := fmt.Sprintln(m.Stars(course.Lessons()[1]), m.NextLesson().ID, m.NextOpener().ID, m.Tally(OpenerKey(opener.All()[0])), m.Tally(ClearKey("4")).Tries, m.Tally(QuizKey).Best)
	if want := "1 lines tki_castle {5 4 3 [true false true true true] 9800 1 0 true} 1 2000\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestHelpFadesByThreeWinsInARowAndOnlyAWinWithNoneIsLearnt(t *testing.T) {
	m, key := managerIn(t, t.TempDir()), OpenerKey(opener.All()[0])
	var levels []Help
	for _, result := range "wwlwwwwwwwwww" {
		before := m.Tally(key)
		if before.Learnt && before.Help != NoHelp {
			t.Fatalf("it is learnt with help: %+v", before)
		}
		levels = append(levels, before.Help)
		if result == 'w' {
			m.NoteSuccess(key, 1000, before.Help)
		} else {
			m.NoteFailure(key)
		}
	}
	if got := m.Tally(key); fmt.Sprint(levels) != "[0 0 0 0 0 0 1 1 1 2 2 2 2]" || !got.Learnt || len(got.Recent) != RecentTries {
		t.Errorf("got %v and %+v", levels, got)
	}
}
