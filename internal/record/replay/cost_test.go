package replay

import (
	"fmt"
	"runtime"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
)

// practised returns a Practice game of so many pieces, each placed, undone and placed again, and all its marks.
func practised(pieces int) (rec *Recorder, marks []Mark) {
	rec = Record(mode.Practice.Default().Setup(1, fall.DefaultHandling(), fall.SRS))
	place := func() {
		rec.Advance(400, nil)
		for _, b := range [...]fall.Button{fall.Left, fall.TurnCW, fall.HardDrop} {
			rec.Apply(fall.Press(b), nil)
			rec.Apply(fall.Release(b), nil)
		}
	}
	marks = make([]Mark, 0, pieces)
	for range pieces {
		marks = append(marks, rec.Mark())
		place()
		rec.Rewind(marks[len(marks)-1])
		place()
	}
	return rec, marks
}

func heapBytes() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// BenchmarkCost measures what a long Practice costs. Saving is what the frame does and then
// the store's encoding, without the disk. Opening is decoding and playing through.
func BenchmarkCost(b *testing.B) {
	label := labelFor(mode.Practice.Default())
	for _, pieces := range []int{1000, 10_000} {
		before := heapBytes()
		rec, marks := practised(pieces)
		undoBytes := heapBytes() - before
		runtime.KeepAlive(marks)
		data := encoded(b, rec.Replay(label))
		b.Run(fmt.Sprint("frame/", pieces), func(b *testing.B) {
			for b.Loop() {
				rec.Replay(label)
			}
			b.ReportMetric(float64(undoBytes)/(1<<20), "undo-MiB")
		})
		b.Run(fmt.Sprint("save/", pieces), func(b *testing.B) {
			for b.Loop() {
				encoded(b, rec.Replay(label))
			}
		})
		b.Run(fmt.Sprint("open/", pieces), func(b *testing.B) { benchmarkOpening(b, data) })
	}
	idle, _ := practised(10)
	idle.Advance(maxTime, nil)
	b.Run("open/24h-idle", func(b *testing.B) { benchmarkOpening(b, encoded(b, idle.Replay(label))) })
}

func benchmarkOpening(b *testing.B, data []byte) {
	b.Helper()
	for b.Loop() {
		if _, err := open(data); err != nil {
			b.Fatal(err)
		}
	}
}

func TestUndoAndSavesCopyNoTape(t *testing.T) {
	t.Parallel()
	rec, marks := practised(500)
	rec.Replay(labelFor(mode.Practice.Default()))
	held := 0
	for _, m := range append(marks, rec.Mark()) {
		held += len(m.tape.last)
	}
	if size := rec.Mark().tape.size(); held > size {
		t.Errorf("the marks hold %d bytes of a tape of %d", held, size)
	}
}

func TestADayOfIdlingKeepsNoCopiesOfTheGame(t *testing.T) {
	t.Parallel()
	rec, _ := practised(3)
	for range 24 * 60 {
		rec.Advance(game.Minute, nil)
	}
	timeline := throughAFile(t, rec.Replay(labelFor(mode.Practice.Default())))
	if len(timeline.snapshots) > 2 || *timeline.Resume(maxTime).Game() != *rec.Game() || len(timeline.History(maxTime)) != 4 {
		t.Errorf("%d copies, and %d positions to undo to", len(timeline.snapshots), len(timeline.History(maxTime)))
	}
}

func TestAReplayContainsItsEarlierStatesAndNoOtherPlay(t *testing.T) {
	t.Parallel()
	label := labelFor(mode.Marathon.Default())
	rec := Record(label.Spec.Setup(1, fall.DefaultHandling(), fall.SRS))
	rec.Apply(fall.Press(fall.HardDrop), nil)
	rec.Advance(50, nil)
	early := rec.Replay(label)
	goOn := func(wait game.Millis, buttons ...fall.Button) *Replay {
		resumed := throughAFile(t, early).Resume(early.Time)
		resumed.Advance(wait, nil)
		for _, b := range buttons {
			resumed.Apply(fall.Press(b), nil)
		}
		resumed.Advance(game.Second, nil)
		return resumed.Replay(label)
	}
	left, right, idle := goOn(0, fall.Left), goOn(0, fall.Right), goOn(0)
	got := fmt.Sprint(left.Contains(early), left.Same(goOn(0, fall.Left)), early.Contains(left), left.Contains(right), left.Contains(idle), left.Same(early))
	if got != "true true false false false false" {
		t.Errorf("got %s", got)
	}
}
