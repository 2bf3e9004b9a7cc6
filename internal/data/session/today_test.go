package session

import (
	"testing"
	"time"

	"blockfall/game"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/drill"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

func setClock(m *Manager, now time.Time) { m.Now = func() time.Time { return now } }

func noonOn(day int) time.Time { return time.Date(2030, time.January, day, 12, 0, 0, 0, time.UTC) }

func TestARunOfDaysForgivesOneMissedDayAWeek(t *testing.T) {
	t.Parallel()
	m := managerIn(t, t.TempDir())
	for _, tt := range []struct {
		day   int
		plays bool
		want  int
	}{
		{-1, false, 0}, {0, true, 1}, {1, false, 1}, {1, true, 2}, {1, true, 2}, {2, false, 2}, {3, false, 2}, {3, true, 3},
		{4, true, 4}, {5, true, 5}, {6, true, 6}, {7, true, 7}, {8, true, 8}, {10, true, 9},
		// A second day missed in one week ends the run at the first.
		{12, true, 2}, {15, false, 0},
	} {
		setClock(m, noonOn(tt.day))
		if tt.plays {
			zenGame(m, 1).Save()
		}
		if got := m.Profile.DaysInARow(); got != tt.want {
			t.Errorf("%+v: got %d", tt, got)
		}
	}
}

func TestWatchingTheBotIsNoDayOfPlay(t *testing.T) {
	t.Parallel()
	m := managerIn(t, t.TempDir())
	s := m.Begin(Start{Spec: mode.Zen.Default(), Origin: ByBot})
	drop(s, 1)
	s.Save()
	if m.Profile.Day(0).Played {
		t.Error("the day counts")
	}
}

func TestTodayAsksForFiveDrillsAtMost(t *testing.T) {
	t.Parallel()
	m := managerIn(t, copyOf(t, "../store/testdata/v1"))
	setClock(m, noonOn(1))
	check := func(wantDone, wantAll int) {
		t.Helper()
		if done, all := m.Profile.DrillsToday(); done != wantDone || all != wantAll {
			t.Errorf("got %d of %d, want %d of %d", done, all, wantDone, wantAll)
		}
	}
	check(0, 1)
	for kind := game.I; kind <= game.L; kind++ {
		d := m.Profile.Drills()[0]
		d.Challenge = new(*d.Challenge)
		d.Challenge.Start.Queue[0], d.Challenge.Start.Queue[1] = kind, kind
		m.Profile.AddDrills([]drill.Drill{d})
	}
	for answered := range 7 {
		check(min(answered, profile.DrillsADay), profile.DrillsADay)
		m.Profile.AnswerDrill(m.Profile.Drills()[0], true)
	}
	if !m.Profile.Day(0).Played {
		t.Error("drills are no play")
	}
	setClock(m, noonOn(1).Add(13*time.Hour))
	check(0, 1)
}

func TestTheBestDailyIsKeptUnderTheDateOfItsPieces(t *testing.T) {
	t.Parallel()
	m := managerIn(t, t.TempDir())
	// Here it is the 2nd already, and in UTC still the 1st.
	setClock(m, noonOn(1).In(time.FixedZone("east", 13*60*60)))
	daily := mode.Puzzle.Default()
	daily.Daily = true
	begun := m.Begin(Start{Spec: daily})
	try := func(score int) {
		played := *begun.Replay()
		played.Result = replay.Result{Score: score, Lines: 2, Pieces: 9}
		m.Profile.NoteDaily(&played)
	}
	try(80)
	try(50)
	if got := m.Profile.Day(0).Daily; got != (profile.Daily{Score: 80, Lines: 2, Moves: 9}) {
		t.Errorf("got %+v", got)
	}
	setClock(m, noonOn(3))
	try(90)
	if m.Profile.Day(0).Daily.Score != 0 || m.Profile.Day(1).Daily.Score != 90 {
		t.Errorf("past midnight: today %+v, yesterday %+v", m.Profile.Day(0).Daily, m.Profile.Day(1))
	}
}
