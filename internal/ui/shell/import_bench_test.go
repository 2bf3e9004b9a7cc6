package shell

import (
	"bytes"
	"fmt"
	"io/fs"
	"regexp"
	"runtime"
	"strconv"
	"testing"
	"testing/fstest"
	"time"

	"blockfall/internal/testkit/importtest"
	"blockfall/internal/ui/screen/progress"
)

// redatingFS gives one match under many names, each with a date of its own, and holds no copy.
type redatingFS struct {
	names fstest.MapFS
	match []byte
}

var matchDate = regexp.MustCompile(`"ts": ?"[^"]*"`)

func (r redatingFS) Open(name string) (fs.File, error) {
	file, isFile := r.names[name]
	if !isFile {
		return r.names.Open(name)
	}
	date := `"ts":"` + file.ModTime.Format(time.RFC3339) + `"`
	return fstest.MapFS{name: {Data: bytes.Replace(r.match, matchDate.Find(r.match), []byte(date), 1)}}.Open(name)
}

// BenchmarkImportFolder goes from a drop of copies of a real match until Insights shows their figures. Reviews run meanwhile.
func BenchmarkImportFolder(b *testing.B) {
	match := importtest.ReadFile(b, importtest.Samples(b, "g031*.ttrm")[0])
	for _, count := range []int{100, 1000} {
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			folder := redatingFS{fstest.MapFS{}, match}
			for i := range count {
				folder.names[fmt.Sprintf("all/%04d.ttrm", i)] = &fstest.MapFile{ModTime: time.Date(2026, 1, 1, i, 0, 0, 0, time.UTC)}
			}
			for b.Loop() {
				r := rigIn(b, b.TempDir())
				r.openDropped(folder)
				r.awaitOpening().do("Enter")
				b.ReportMetric(r.peakHeapUntilInsights(), "peak-heap-MB")
				want(b, "replays", r.storedReplays(), count)
				r.env.Sessions.StopReviews()
			}
		})
	}
}

func (r *rig) peakHeapUntilInsights() (megabytes float64) {
	for {
		time.Sleep(16 * time.Millisecond)
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		megabytes = max(megabytes, float64(memory.HeapInuse+memory.StackInuse)/1e6)
		_, shown := r.do("16ms").top().Screen.(*progress.Insights)
		if shown && r.has("Overview") {
			return megabytes
		}
	}
}
