package clip

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/internal/base/playername"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/highlight"
	"blockfall/internal/learn/journey"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/imports"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/words"
)

const samples = "../../record/replay/testdata/"

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func opened(tb testing.TB, path string) *replay.Timeline {
	tb.Helper()
	recorded, err := store.ReadReplay(path)
	check(tb, err)
	timeline, err := recorded.Open()
	check(tb, err)
	return timeline
}

func usualStyle(tb testing.TB) Style {
	tb.Helper()
	data := store.Open(tb.TempDir())
	defer data.Close()
	return Style{Words: *words.English.Words(), Settings: *settings.Load(data)}
}

// played returns the last picture of a GIF, and for how long each frame shows.
func played(t *testing.T, file []byte) (last *image.RGBA, times []game.Millis) {
	t.Helper()
	all, err := gif.DecodeAll(bytes.NewReader(file))
	check(t, err)
	last = image.NewRGBA(all.Image[0].Rect)
	for i, frame := range all.Image {
		draw.Draw(last, frame.Rect, frame, frame.Rect.Min, draw.Over)
		times = append(times, game.Millis(10*all.Delay[i]))
	}
	return last, times
}

func sum(times []game.Millis) (total game.Millis) {
	for _, each := range times {
		total += each
	}
	return total
}

func TestEverySampleGivesAGIFAtTrueSpeedWithItsCellsExact(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob(samples + "v*/*.bfr")
	if len(paths) == 0 {
		t.Fatal("there are no samples")
	}
	style := usualStyle(t)
	for _, path := range paths {
		timeline := opened(t, path)
		at := min(highlight.Best(timeline, highlight.Whole(timeline)).At+150, timeline.Time-1)
		span := highlight.Span{From: max(at-300, 0), To: at}
		file, err := GIF(timeline, span, style)
		check(t, err)
		last, times := played(t, file)
		// Browsers slow down a frame of less than 20 ms.
		if off := span.Length() + hold - sum(times); off < 0 || off >= tick || slices.Min(times) < 20 || times[len(times)-1] < hold {
			t.Errorf("%s: %d ms became %v", path, span.Length(), times)
		}
		s := newSet(timeline, span, style, 1)
		cells, found := s.cellColors(), 0
		for shown := span.From; shown+2*tick <= span.To; shown += frameTime {
			s.draw(shown, 0)
		}
		s.draw(span.To, 0)
		want := s.canvas.Image()
		for i := 0; i < s.size.X*s.size.Y; i += 7 {
			x, y := i%s.size.X, i/s.size.X
			if c := want.RGBAAt(x, y); slices.Contains(cells, c) && last.RGBAAt(x, y) != c {
				t.Fatalf("%s: %v at %d, %d became %v", path, c, x, y, last.RGBAAt(x, y))
			} else if slices.Contains(s.canvas.Theme.Blocks[game.I:], c) {
				found++
			}
		}
		if found == 0 {
			t.Errorf("%s shows no cell", path)
		}
	}
}

func textOf(t *testing.T, timeline *replay.Timeline, at game.Millis, style Style) string {
	t.Helper()
	s := newSet(timeline, highlight.Whole(timeline), style, 1)
	s.draw(at, 0)
	var texts []string
	for line := range s.canvas.Lines() {
		texts = append(texts, line.Text)
	}
	return strings.Join(texts, "|")
}

func TestWithoutNamesAClipIsTheSameWhoeverPlayed(t *testing.T) {
	t.Parallel()
	for _, sample := range []string{"v2/imported-match", "v2/imported-sprint", "v3/guest", "v3/host"} {
		var files [][]byte
		for _, names := range [][versus.Sides]string{{"Ada", "Bo"}, {"Cyrus", "Dee"}} {
			timeline, style := opened(t, samples+sample+".bfr"), usualStyle(t)
			timeline.Spec.Origin.Names, style.Settings.Name = names, playername.Name(names[0])
			if text := textOf(t, timeline, 0, style); !strings.Contains(text, names[0]) {
				t.Errorf("%s does not name its player: %s", sample, text)
			}
			style.Settings.ClipNames = false
			moving, err := GIF(timeline, highlight.Span{From: timeline.Time - 60, To: timeline.Time}, style)
			check(t, err)
			still, err := PNG(timeline, timeline.Time/2, style)
			check(t, err)
			files = append(files, slices.Concat(moving, still))
		}
		if !bytes.Equal(files[0], files[1]) {
			t.Errorf("%s depends on a name", sample)
		}
	}
}

func TestAClipIsForOthersAndCelebratesTheEnd(t *testing.T) {
	t.Parallel()
	style := usualStyle(t)
	match := opened(t, samples+"v1/versus.bfr")
	match.Unranked = ""
	if text := textOf(t, match, 0, style); strings.Contains(text, "You") || !strings.Contains(text, "Player 1") {
		t.Errorf("a match shows %s", text)
	}
	race := opened(t, samples+"v1/sprint.bfr")
	text := textOf(t, race, race.Time+game.Second, style)
	if !strings.Contains(text, style.Words.Play.Finished) || !strings.Contains(text, "The finish") || strings.Contains(text, "PRESSED") {
		t.Errorf("a race shows %s", text)
	}
	for _, kind := range highlight.Kinds() {
		if Caption(highlight.Highlight{Kind: kind}, &style.Words) == "" {
			t.Errorf("%s has no words", kind)
		}
	}
}

func TestAWonLevelEndsOnItsFinishInItsOwnPlace(t *testing.T) {
	t.Parallel()
	for road := range journey.RoadCount {
		level, style := journey.In(road, mode.Glacier)[0], usualStyle(t)
		style.Place = new(mode.Caves)
		answer, err := referee.AnswerReplay(level.Challenge(), time.Now())
		check(t, err)
		timeline, err := answer.Open()
		check(t, err)
		s := newSet(timeline, highlight.Whole(timeline), style, 1)
		s.draw(timeline.Time, 0)
		if scene, placed := s.painter.Scene(); s.best.Kind != highlight.Finish || scene.Place != level.Place || !placed {
			t.Errorf("%s: %+v in %v", level.ID, s.best, scene.Place)
		}
	}
}

func TestAClipThatWouldBeTooLargeKeepsItsSpeedWithFewerFrames(t *testing.T) {
	t.Parallel()
	match, span, style := opened(t, samples+"v2/league-match.bfr"), highlight.Span{From: 20_000, To: 22_000}, usualStyle(t)
	full, err := GIF(match, span, style)
	check(t, err)
	allowed := len(full) * 3 / 4
	small, err := filmWithin(match, span, style, allowed)
	check(t, err)
	if _, times := played(t, small); len(small) > allowed || sum(times) != span.Length()+hold || len(times) < 10 {
		t.Errorf("%d bytes of %d, in frames of %v", len(small), allowed, times)
	}
}

func TestALongerStretchThanTheLimitIsRefused(t *testing.T) {
	t.Parallel()
	if _, err := GIF(opened(t, samples+"v1/sprint.bfr"), highlight.Span{To: Longest + 1}, usualStyle(t)); !errors.Is(err, ErrTooLong) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkTenSeconds draws the ten seconds with the most pieces of each file that BLOCKFALL_CLIPS matches, or else of two samples.
func BenchmarkTenSeconds(b *testing.B) {
	const mostBytes = 3_000_000
	paths, _ := filepath.Glob(os.Getenv("BLOCKFALL_CLIPS"))
	if len(paths) == 0 {
		paths = []string{samples + "v2/league-match.bfr", samples + "v1/sprint.bfr"}
	}
	for _, path := range paths {
		b.Run(filepath.Base(path), func(b *testing.B) {
			timeline, style := anyReplay(b, path), usualStyle(b)
			span, pieces := busiest(timeline)
			var file []byte
			for b.Loop() {
				var err error
				file, err = GIF(timeline, span, style)
				check(b, err)
			}
			all, err := gif.DecodeAll(bytes.NewReader(file))
			check(b, err)
			b.ReportMetric(float64(len(file))/1e6, "MB")
			b.ReportMetric(float64(len(all.Image)), "frames")
			b.ReportMetric(float64(pieces), "pieces")
			if len(file) > mostBytes {
				b.Errorf("it takes %d bytes", len(file))
			}
		})
	}
}

func anyReplay(b *testing.B, path string) *replay.Timeline {
	b.Helper()
	if filepath.Ext(path) == replay.Extension {
		return opened(b, path)
	}
	file, err := store.ReadFile(path, imports.Read)
	if err == nil {
		err = file.Check()
	}
	if err != nil {
		b.Skip(err)
	}
	timeline, err := file.Timeline(versus.First, time.Now())
	check(b, err)
	return timeline
}

func busiest(t *replay.Timeline) (span highlight.Span, pieces int) {
	for i, from := range t.Placed {
		if placed := t.PlacedBy(from+usualLength) - i; placed > pieces {
			span, pieces = highlight.Span{From: from, To: from + usualLength}.Within(highlight.Whole(t)), placed
		}
	}
	return span, pieces
}
