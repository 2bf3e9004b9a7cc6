package journey

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"blockfall/game/place"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

// dragAnswerStars returns what an answer earns once its replay has been through a file.
func dragAnswerStars(t *testing.T, c *challenge.Challenge) int {
	t.Helper()
	played, err := referee.AnswerReplay(c, time.Unix(1e9, 0))
	var file []byte
	if err == nil {
		file, err = played.Encode()
	}
	if err == nil {
		played, err = replay.Decode(file)
	}
	var timeline *replay.Timeline
	if err == nil {
		timeline, err = played.Open()
	}
	if err != nil {
		t.Fatalf("%s: %v", c.ID, err)
	}
	return new(referee.Judge(timeline)).Stars(challenge.Unaided)
}

func TestEveryDragLevelsAnswerEarnsThreeStars(t *testing.T) {
	t.Parallel()
	for _, l := range Levels(Dragging) {
		if stars := dragAnswerStars(t, l.Challenge()); stars != challenge.MostStars {
			t.Errorf("%s earns %d", l.ID, stars)
		}
	}
}

// dragIdeas returns what a level needs its player to know, each with the place that brings it in.
func dragIdeas(l *place.Level) map[string]mode.Place {
	ideas, board := map[string]mode.Place{}, strings.Join(l.Board, "")
	note := func(name string, from mode.Place, used bool) {
		if used {
			ideas[name] = from
		}
	}
	note("gems", mode.Harbour, l.Goal[place.Gems] > 0)
	note("pictures", mode.Harbour, l.Goal[place.Picture] > 0)
	note("shapes", mode.Orchard, strings.Contains(board, "-"))
	note("gems in pieces", mode.Orchard, l.GemEvery > 0)
	note("waves", mode.Orchard, l.WaveEvery > 0)
	note("stones", mode.Caves, strings.Contains(board, "R"))
	note("water", mode.Caves, l.FloodEvery > 0)
	note("ice", mode.Glacier, strings.ContainsAny(board, "FC"))
	note("gems in ice", mode.Glacier, strings.Contains(board, "D"))
	note("combos", mode.Foundry, l.Goal[place.Combo]+l.Goal[place.Score] > 0)
	note("streaks", mode.Foundry, l.Goal[place.Streak] > 0)
	note("several lines", mode.Foundry, l.Goal[place.Doubles]+l.Goal[place.AtOnce] > 0)
	note("crosses", mode.Foundry, l.Goal[place.Crosses] > 0)
	note("fixed pieces", mode.Observatory, l.IsFixed())
	return ideas
}

func TestTheDragRoadBringsInOneIdeaAtATime(t *testing.T) {
	t.Parallel()
	known := map[string]bool{}
	for _, level := range Levels(Dragging) {
		var fresh []string
		for idea, from := range dragIdeas(&level.Challenge().Drag.Level) {
			if !known[idea] {
				fresh, known[idea] = append(fresh, idea), true
				if from != level.Place {
					t.Errorf("%s brings in %s, which is for the %s", level.ID, idea, from.Name())
				}
			}
		}
		if len(fresh) > 1 {
			t.Errorf("%s brings in %q", level.ID, fresh)
		}
	}
}

func TestDragLevelsDifferFromEachOther(t *testing.T) {
	t.Parallel()
	for p := range mode.PlaceCount {
		if n := len(In(Dragging, p)); n != 8 {
			t.Errorf("the %s has %d levels", p.Name(), n)
		}
	}
	boards, before := map[string]ID{}, place.Goal{}
	for _, level := range Levels(Dragging) {
		d := level.Challenge().Drag
		// Another colour does not make another board.
		board := strings.NewReplacer("I", "X", "O", "X", "T", "X", "S", "X", "Z", "X", "J", "X", "L", "X").Replace(fmt.Sprint(d.Rows()))
		if other, taken := boards[board]; taken {
			t.Errorf("%s has the board of %s", level.ID, other)
		}
		for term := range d.Goal {
			if before[term] > 0 {
				t.Errorf("%s asks for %s, as the level before it does", level.ID, term)
			}
		}
		if len(d.Stars[0]) == 0 || len(d.Stars[1]) == 0 || d.Limit() > 30 {
			t.Errorf("%s has the stars %v, and %d moves", level.ID, d.Stars, d.Limit())
		}
		boards[board], before = level.ID, d.Goal
	}
}

func TestFixedPiecesHaveOneSolution(t *testing.T) {
	t.Parallel()
	fixed := 0
	for _, l := range In(Dragging, mode.Observatory) {
		if d := l.Challenge().Drag; d.IsFixed() {
			fixed++
			if ways := new(d.Start()).Ways(2); len(ways) != 1 {
				t.Errorf("%s is won by %v", l.ID, ways)
			}
		}
	}
	if fixed < 4 {
		t.Errorf("only %d levels have fixed pieces", fixed)
	}
}

func TestTheDragRoadsCurve(t *testing.T) {
	t.Parallel()
	const tries, randomTries, fewTries = 100, 200, 20
	var weakBefore, placeBefore, middlingThrees, expertThrees int
	for p := range mode.PlaceCount {
		inPlace := 0
		for _, level := range In(Dragging, p) {
			l := &level.Challenge().Drag.Level
			weak, middling := WeakDragger.Measure(l, tries)[0], MiddlingDragger.Measure(l, fewTries)
			switch {
			case p == mode.Harbour && weak < tries*4/5:
				t.Errorf("the weak player wins %s %d times", level.ID, weak)
			case p != mode.Harbour && level.Number == 1 && weak <= weakBefore:
				t.Errorf("%s is won %d times, and the finale before it %d", level.ID, weak, weakBefore)
			case middling[0] < fewTries/4:
				t.Errorf("the middling player wins %s %d times", level.ID, middling[0])
			case (p != mode.Harbour || level.Number > 3) && RandomDragger.Measure(l, randomTries)[0] > 0:
				t.Errorf("random play wins %s", level.ID)
			}
			if p == mode.Observatory {
				middlingThrees += middling[2]
				expertThrees += ExpertDragger.Measure(l, fewTries)[2]
			}
			weakBefore = weak
			inPlace += weak
		}
		if fall := (placeBefore - inPlace) / 8; p != mode.Harbour && (fall < 5 || fall > 25) {
			t.Errorf("the weak player's rate falls by %d points in the %s", fall, p.Name())
		}
		placeBefore = inPlace
	}
	if all := 8 * fewTries; middlingThrees > all/8 || expertThrees < all/2 {
		t.Errorf("of %d tries in the observatory, the middling player has three stars in %d and the expert in %d", all, middlingThrees, expertThrees)
	}
}

var firstDragDay = DateOf(time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC))

func TestThreeYearsOfDragDaysCanBeWonWithThreeStars(t *testing.T) {
	t.Parallel()
	days := 3*365 + 1
	if testing.Short() {
		days = 28
	}
	var yesterday *challenge.Drag
	for n := range days {
		c := Daily(Dragging, firstDragDay.Plus(n)).Challenge()
		recording, err := referee.SolveDrag(c.Drag)
		if err != nil || c.Drag.Check() != nil || new(recording.Game()).Stars() != challenge.MostStars {
			t.Fatalf("%s: %v, %v\n%s", c.ID, err, c.Drag.Check(), c.File())
		}
		if n < 7 && dragAnswerStars(t, c) != challenge.MostStars {
			t.Errorf("the replay of %s loses stars", c.ID)
		}
		for term := range c.Drag.Goal {
			if n > 0 && yesterday.Goal[term] > 0 {
				t.Errorf("%s asks for %s, as the day before does", c.ID, term)
			}
		}
		yesterday = c.Drag
	}
}

// Players compare a day's game, and go back to it for its stars.
func TestADateAlwaysDealsTheSameDragGame(t *testing.T) {
	t.Parallel()
	var got []string
	for n := range 7 {
		d := dealDragging(firstDragDay.Plus(n)).Drag
		got = append(got, fmt.Sprint(d.Board[3], " ", d.Limit(), " ", d.Seed))
	}
	if want := []string{"...II... 25 993980617", "..O..O.. 21 800846431", "........ 6 0", "S.ISSI.S 19 1043236408", ".SXSSXS. 18 1043841644", "........ 17 1023265678", "L.X...RX 24 635437787"}; !slices.Equal(got, want) {
		t.Errorf("got %#v", got)
	}
}

func BenchmarkDealingADragDay(b *testing.B) {
	var slowest time.Duration
	for n := 0; b.Loop(); n++ {
		began := time.Now()
		dealDragging(firstDragDay.Plus(n))
		slowest = max(slowest, time.Since(began))
	}
	b.ReportMetric(float64(slowest.Microseconds())/1000, "slowest-ms")
}
