package profile

import (
	"os"
	"testing"

	"blockfall/internal/learn/lesson"

	"blockfall/internal/learn/journey"
)

func TestThreeUnplayedLevelsAreOpenAndALossCountsAsPlayed(t *testing.T) {
	t.Parallel()
	p, road := newProfile(t), journey.Levels(journey.Falling)
	p.NoteTry(road[0], 1)
	p.NoteTry(road[2], 0)
	for i, open := range []bool{true, true, true, true, true, false} {
		if p.IsOpen(road[i]) != open {
			t.Errorf("level %d: want open = %v", i+1, open)
		}
	}
	if other := journey.Levels(journey.Dragging); !p.IsOpen(other[2]) || p.IsOpen(other[3]) {
		t.Error("the other road has not just its first three open")
	}
	if next := p.NextLevel(); next != road[2] {
		t.Errorf("the Journey goes on at %s", next.ID)
	}
}

func TestTheFirstFormsOfTheJourneyAndTheLadderOpenWholeAndKeepALevelThatIsGone(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	p, data := profileIn(t, dir)
	p.NoteTry(journey.Trial(lesson.Chapters()[0]), 2)
	data.Flush()
	p, _ = profileIn(t, dir)
	for id, want := range map[journey.ID]Result{"fall-sunrise": {Stars: 3}, "fall-fish": {Stars: 1, Losses: 2}, "daily-drag-2030-01-01": {Stars: 2}, "withdrawn": {Stars: 1}} {
		if got := p.Result(id); got != want {
			t.Errorf("%s: got %+v, want %+v", id, got, want)
		}
	}
	if got := p.JourneyStars(); got != 4 {
		t.Errorf("got %d stars, want 4", got)
	}
	if got := p.Standing().Points(); got != 1234 {
		t.Errorf("got a rating of %d", got)
	}
}
