package shell

import (
	"runtime"
	"testing"

	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
)

func liveHeap() int {
	var stats runtime.MemStats
	// The second collection empties the pools.
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// It measures the whole heap, so no other test may run beside it.
func TestClosedScreensAndGamesLeaveNothingInMemory(t *testing.T) {
	const visits, mostBytes = 10, 64 << 10
	r := newRig(t)
	heapAfter := func(visits int) int {
		for range visits {
			for id := range mode.Count {
				r.start(id.Default()).do("1500ms Left 400ms").picture()
			}
			for _, route := range []screen.Route{screen.Progress{}, screen.Home{}, screen.Settings{}, screen.Guide{}, screen.Home{}} {
				r.Go(route)
				r.settle().picture()
			}
		}
		r.env.Tasks.Wait()
		r.settle()
		return liveHeap()
	}
	warm := heapAfter(3)
	if grown := heapAfter(visits) - warm; grown > mostBytes {
		t.Errorf("%d visits to each screen left %d bytes", visits, grown)
	}
}
