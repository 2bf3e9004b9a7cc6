package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"blockfall/internal/record/mode"
)

func sample(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "v1", name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func contentsOf(tb testing.TB, file []byte) []byte {
	tb.Helper()
	contents, err := unframed(file)
	if err != nil {
		tb.Fatal(err)
	}
	return contents
}

// The samples are a promise. If one fails, mend the code: never record it again.
func TestASampleOfEachModeStillPlays(t *testing.T) {
	t.Parallel()
	var results map[string]Result
	if err := json.Unmarshal(sample(t, "results.json"), &results); err != nil {
		t.Fatal(err)
	}
	if len(results) != 9 {
		t.Fatalf("there are samples of %d modes", len(results))
	}
	for name := range results {
		timeline, err := open(sample(t, name+Extension))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if timeline.Result != results[name] || timeline.Spec.Mode.Name() != name {
			t.Errorf("%s: got %+v, want %+v", name, timeline.Result, results[name])
		}
	}
}

// These are a promise too.
func TestEachSampleOfTheSecondFormatStillPlays(t *testing.T) { checkSamples(t, 2, 5) }

func TestEachSampleOfTheThirdFormatStillPlays(t *testing.T) { checkSamples(t, 3, 3) }

func TestEachSampleOfTheFourthFormatStillPlays(t *testing.T) { checkSamples(t, 4, 4) }

func checkSamples(t *testing.T, version byte, least int) {
	t.Helper()
	folder := "../v" + string('0'+version) + "/"
	var samples map[string]struct {
		Key    string
		Result Result
	}
	if err := json.Unmarshal(sample(t, folder+"results.json"), &samples); err != nil || len(samples) < least {
		t.Fatalf("there are %d samples: %v", len(samples), err)
	}
	for name, wanted := range samples {
		data := sample(t, folder+name+Extension)
		timeline, err := open(data)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if timeline.Result != wanted.Result || timeline.Spec.Key() != wanted.Key || data[len(magic)] != version {
			t.Errorf("%s: got %s, %+v, want %+v", name, timeline.Spec.Key(), timeline.Result, wanted)
		}
	}
}

// The sample clears four lines twice, with code 26 in between. With a combo and back-to-back it would score 2,122.
func TestASampleThatEndsChainsStillPlays(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile(filepath.Join("testdata", "practice-ends-chains.bfr"))
	if err != nil {
		t.Fatal(err)
	}
	timeline, err := open(data)
	if err != nil {
		t.Fatal(err)
	}
	want := Result{Ending: Unfinished, Time: 4800, Score: 1672, Lines: 8, Pieces: 2, Attack: 8}
	if timeline.Result != want {
		t.Errorf("got %+v, want %+v", timeline.Result, want)
	}
}

func TestEveryCutAndEveryChangedByteIsNoticed(t *testing.T) {
	t.Parallel()
	whole := sample(t, "sprint.bfr")
	for i := range whole {
		if _, err := open(whole[:i]); !errors.Is(err, ErrCutShort) {
			t.Fatalf("cut at %d: got %v", i, err)
		}
		changed := slices.Clone(whole)
		changed[i] ^= 0x10
		want := ErrAltered
		if i < len(magic) {
			want = ErrForeign
		} else if i == len(magic) {
			want = ErrNewer
		}
		if _, err := open(changed); !errors.Is(err, want) {
			t.Fatalf("changed at %d: got %v, want %v", i, err, want)
		}
	}
}

// These files have a true checksum, as if someone had edited them with care.
func TestForgeriesAndLimits(t *testing.T) {
	t.Parallel()
	header, tape, _ := bytes.Cut(contentsOf(t, sample(t, "sprint.bfr")), []byte("\n"))
	for _, tt := range []struct {
		old, new string
		steps    []byte
		want     error
		cause    string
	}{
		{old: `"score":`, new: `"score":9`, want: ErrAltered, cause: "result"},
		{old: `"seed":"`, new: `"seed":"9`, want: ErrAltered, cause: "position"},
		{old: `"id":"`, new: `"id":"../`, want: ErrAltered},
		{old: `"mode":"sprint","variant":"40"`, new: `"mode":"puzzle","variant":"fair"`, want: ErrAltered},
		{old: `"variant":"40"`, new: `"variant":"100"`, want: ErrAltered, cause: "its mode"},
		{old: `"sandbox":false`, new: `"sandbox":true`, want: ErrAltered, cause: "its mode"},
		{old: `"seed"`, new: `"unranked":"later","seed"`, want: ErrNewer, cause: "later"},
		{old: `"mode":"sprint"`, new: `"mode":"later"`, want: ErrNewer, cause: "later"},
		{old: `"bag"`, new: `"all_spins":true,"bag"`, want: ErrNewer, cause: "all_spins"},
		{old: `"time_ms":`, new: `"time_ms":99999`, want: ErrTooLarge, cause: "24 hours"},
		{old: `"pieces":`, new: `"pieces":99999`, want: ErrTooLarge, cause: "pieces"},
		{old: `"previews":5`, new: `"previews":900`, want: ErrTooLarge, cause: "previews is 900"},
		{old: `"entry_delay":0`, new: `"entry_delay":-1`, want: ErrTooLarge, cause: "entry delay"},
		{old: `"dig":0`, new: `"dig":1000000000`, want: ErrTooLarge, cause: "garbage rows"},
		{old: `"soft_drop":20`, new: `"soft_drop":1`, want: ErrTooLarge, cause: "soft drop"},
		{old: `"rules"`, new: `"queue":"` + strings.Repeat("I", 257) + `","rules"`, want: ErrTooLarge, cause: "queue"},
		{steps: appendStep(nil, 0, codePaint, 10, 0, 1), want: ErrTooLarge, cause: "x is 10"},
		{steps: appendStep(nil, 0, codeDeal, 0, 1<<30), want: ErrAltered},
		{steps: appendStep(nil, 0, codeMove, 0, 0, 0), want: ErrAltered, cause: "another game"},
		{steps: appendStep(nil, 0, codeForfeit), want: ErrAltered, cause: "another game"},
		{steps: appendStep(nil, 5, codePress), want: ErrAltered, cause: "after its end"},
		{steps: appendStep(nil, 0, 31), want: ErrNewer},
		{steps: make([]byte, MaxFileBytes), want: ErrTooLarge, cause: "16 MB"},
		{steps: make([]byte, maxSteps), want: ErrTooLarge, cause: "commands"},
	} {
		file, _ := framed(slices.Concat(bytes.Replace(header, []byte(tt.old), []byte(tt.new), 1), []byte("\n"), tape, tt.steps))
		_, err := Decode(file)
		if err == nil && errors.Is(tt.want, ErrAltered) {
			_, err = open(file)
		}
		if !errors.Is(err, tt.want) || !strings.Contains(err.Error(), tt.cause) {
			t.Errorf("%.40s %.9v: got %v, want %v about %q", tt.new, tt.steps[:min(len(tt.steps), 9)], err, tt.want, tt.cause)
		}
	}
}

func TestReadRefusesAHugeFileAndAFolder(t *testing.T) {
	t.Parallel()
	files := fstest.MapFS{
		"huge":      {Data: append(sample(t, "zen.bfr"), make([]byte, MaxFileBytes)...)},
		"film":      {Data: make([]byte, MaxFileBytes+1)},
		"folder/in": {},
	}
	for name, want := range map[string]error{"huge": ErrTooLarge, "film": ErrForeign, "folder": ErrForeign} {
		file, _ := files.Open(name)
		if _, err := Read(file); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", name, err, want)
		}
	}
}

// FuzzOpen gives each body a true frame as well, or none would get past the
// checksum. What plays must seek, resume and be written back.
func FuzzOpen(f *testing.F) {
	for _, spec := range mode.All() {
		if spec == spec.Mode.Default() && spec.Kind != mode.PuzzleKind && spec.Kind != mode.MatchKind {
			f.Add(contentsOf(f, encoded(f, recordFalling(spec, 1, 12, 70, nil).Replay(labelFor(spec)))))
		}
	}
	f.Add(contentsOf(f, sample(f, "puzzle.bfr")))
	f.Add(contentsOf(f, encoded(f, recordMatch(1, 40, nil).Replay(labelFor(mode.Versus.Default())))))
	f.Add(sample(f, "puzzle.bfr"))
	for _, name := range []string{"v2/imported-match", "v2/taken-over", "v2/everything", "v3/guest"} {
		f.Add(contentsOf(f, sample(f, "../"+name+Extension)))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		if _, err := Decode(body); err == nil && !bytes.HasPrefix(body, []byte(magic)) {
			t.Fatal("a file with no magic was read")
		}
		file, _ := framed(body)
		r, err := Decode(file)
		// An hour is allowed, but would spend the fuzzer's time on one input.
		if err != nil || r.Time > 100_000 {
			return
		}
		timeline, err := r.Open()
		if err != nil {
			return
		}
		half := timeline.Time / 2
		switch {
		case timeline.IsPuzzle():
			throughAFile(t, timeline.ResumePuzzle(half).Replay(timeline.Label))
		case timeline.IsMatch():
			throughAFile(t, timeline.ResumeMatch(half).Replay(timeline.Label))
		default:
			throughAFile(t, timeline.Resume(half).Replay(timeline.Label))
		}
		if n := len(timeline.Placements()); n != max(timeline.Pieces, 1) {
			t.Fatalf("%d placements of %d pieces", n, timeline.Pieces)
		}
	})
}
