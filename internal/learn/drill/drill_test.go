package drill

import (
	"encoding/json"
	"maps"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/coach"
)

// released returns the drills of version 1, as both releases wrote them.
func released(tb testing.TB) (all []json.RawMessage) {
	tb.Helper()
	for _, release := range []string{"release-1", "release-2"} {
		var file struct{ Contents []json.RawMessage }
		data, _ := os.ReadFile("../../../testdata/" + release + "/data/drills.json")
		if err := json.Unmarshal(data, &file); err != nil || len(file.Contents) == 0 {
			tb.Fatalf("%s gave %d drills and %v", release, len(file.Contents), err)
		}
		all = append(all, file.Contents...)
	}
	return all
}

func parsed[T any](tb testing.TB, data []byte) (value T) {
	tb.Helper()
	if err := json.Unmarshal(data, &value); err != nil {
		tb.Fatalf("%v in %s", err, data)
	}
	return value
}

func TestAReleasedDrillKeepsEveryFieldAndSurvivesItsNewFile(t *testing.T) {
	t.Parallel()
	for _, old := range released(t) {
		d := parsed[Drill](t, old)
		written, _ := json.Marshal(d)
		if back := parsed[Drill](t, written); !reflect.DeepEqual(back, d) {
			t.Fatalf("got %+v, want %+v", back, d)
		}
		parts := parsed[struct {
			Challenge struct {
				Start map[string]any
				Goal  struct{ Sound map[string]any }
			}
		}](t, written).Challenge
		got := parsed[map[string]any](t, written)
		got["board"] = []any{} // an empty one is left out
		maps.Copy(got, parts.Start)
		maps.Copy(got, parts.Goal.Sound)
		got["dig_rows"] = float64(coach.SceneOf(d.Challenge).DigRows)
		for key, want := range parsed[map[string]any](t, old) {
			if !reflect.DeepEqual(got[key], want) {
				t.Errorf("%s is %v, and was %v", key, got[key], want)
			}
		}
	}
}

func TestADrillComesBackSoonerIfFailed(t *testing.T) {
	t.Parallel()
	d, now := Drill{}, time.Unix(0, 0)
	var waits []time.Duration
	for _, solved := range []bool{true, true, true, false, true} {
		d = d.Answered(solved, now)
		waits = append(waits, d.Due.Sub(now))
	}
	if day := 24 * time.Hour; !slices.Equal(waits, []time.Duration{day, 3 * day, 9 * day, 5 * time.Minute, day}) {
		t.Errorf("got %v", waits)
	}
}

// FuzzDrill checks that whatever is read can be played and graded.
func FuzzDrill(f *testing.F) {
	old := released(f)[0]
	today, _ := json.Marshal(parsed[Drill](f, old))
	f.Add([]byte(old))
	f.Add(today)
	f.Fuzz(func(t *testing.T, data []byte) {
		var d Drill
		if d.UnmarshalJSON(data) != nil {
			return
		}
		g, scene := fall.New(d.Challenge.Setup(fall.DefaultHandling())), coach.SceneOf(d.Challenge)
		landed, falling := g.Ghost()
		if v := new(coach.Judge).Grade(&scene, moves.Of(landed).Cells()); !falling || v.Loss < 0 {
			t.Fatalf("got %+v", v)
		}
	})
}
