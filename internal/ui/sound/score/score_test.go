package score

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// A step is a quarter of a second.
const head = "metre 2/4\nstep 8\npart a piano\npart b harp pedal moving\npart d drums\nchord C C2 E4 G4\nchord G G2 D4 B4\n"

// listed gives each note as bar, start in milliseconds, pitch and length in steps.
func listed(t *testing.T, text string) (notes []string) {
	t.Helper()
	s, err := Parse(head + text)
	if err != nil {
		t.Fatal(err)
	}
	for i, bar := range s.Bars {
		for _, n := range bar {
			notes = append(notes, fmt.Sprintf("%d@%d:%d*%.0f", i, n.After.Milliseconds(), n.Pitch, float64(n.Length)/float64(s.stepTime())))
		}
	}
	return notes
}

func TestScoresAreWrittenOut(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"section A 1\na C4 r F#4:2":                                          "0@0:60*1 0@500:66*2",
		"section A 2\na r:3 Bb3 | -:2 r:2":                                   "0@750:58*3",
		"section A 2\na C4+E4:4.":                                            "0@0:60*2 0@5:64*2 1@0:60*2 1@5:64*2",
		"section A 2\na C4:4\na D4:4":                                        "0@0:60*4 1@0:62*4",
		"section A 2\nchords C | G\na 0':2 2,:2 | %":                         "0@0:48*2 0@500:55*2 1@0:55*2 1@500:59*2",
		"section A 1\nchords C:3 G:1\na r:3 *":                               "0@750:62*1 0@755:71*1",
		"section A 1\nchords C\nb 1 2 1 r":                                   "0@0:64*2 0@250:67*3 0@500:64*2",
		"swing 60\nsection A 1\nd Kh .s":                                     "0@0:0*1 0@300:0*1 0@800:0*1",
		"section A 1\na C4:4\nsection B like A\nsection C like A\na D4:4":    "0@0:60*4 1@0:60*4 2@0:62*4",
		"section A 1\na C4:4\nsection B like A\na off\n# Low.\nb = A.a -12 ": "0@0:60*4 1@0:48*4",
	} {
		if diff := cmp.Diff(strings.Fields(want), listed(t, text)); diff != "" {
			t.Errorf("%q: %s", text, diff)
		}
	}
}

func TestMarksChangeTheForce(t *testing.T) {
	t.Parallel()
	s, err := Parse(head + "section A 2\na C4:2? C4:2 | C4:2! p C4:2\nsection B 1\nloud 20 150\na C4:2 C4:2")
	if err != nil {
		t.Fatal(err)
	}
	soft, plain, hard, piano := s.Bars[0][0].Force, s.Bars[0][1].Force, s.Bars[1][0].Force, s.Bars[1][1].Force
	if soft >= plain || hard <= plain || piano >= plain || s.Bars[2][1].Force < 3*s.Bars[2][0].Force {
		t.Errorf("got %+v", s.Bars)
	}
}

func TestAFaultIsNamedWithItsLine(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"":                                      "there is no section",
		"tempo 900":                             `line 8: tempo must be a number from 40 to 240, not "900"`,
		"key H major":                           `line 8: "H major" is not a key`,
		"metre 7/16\nsection A 1":               "line 9: steps of 1/8 do not divide 7/16",
		"part e kazoo":                          `line 8: "kazoo" is not an instrument`,
		"part e piano pan=200":                  "line 8: pan must be",
		"part a piano":                          `line 8: the name "a" is taken`,
		"section A 2\na C4:4 | C4:3":            "line 9: bar 2 of a in section A: it has 3 steps, and a bar has 4",
		"section A 1\nd kkkkk":                  "line 9: bar 1 of d in section A: it has 5 steps",
		"section A 1\nchords C G C":             "line 9: bar 1 of chords in section A: it has 3 steps",
		"section A 3\na C4:4 | %":               "line 9: the 2 bars of a do not fit the 3 of section A",
		"section A 1\nd kqkk":                   "'q' is not a drum",
		"section A 1\na C:4":                    `"C" is not a note`,
		"section A 1\na r:2 -:2":                "there is no note for - to hold",
		"section A 1\na 1:4":                    `there is no chord under "1"`,
		"section A 1\nchords C\na 3:4":          "the chord has no voice 3",
		"section A 1\nchords F":                 `there is no chord "F"`,
		"section A 1\nc C4:4":                   `line 9: there is no part "c"`,
		"section A 1\na = B.a":                  `line 9: there is no "B.a" to copy`,
		"section A 200\nsection B like A":       "line 9: a score may have 256 bars at most",
		"section A 1\na C8:4\nb = A.a 12":       "falls outside A0 to C8",
		strings.Repeat("# long\n", mostBytes/7): "bytes at most",
	} {
		if _, err := Parse(head + text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(head + "key Bb dorian\nswing 66\necho 3\nsection A 2\nloud 80 120\nchords C:3 G:1 | %\na mp ~C4+E4:2! r *' | -:4\nb 0 1 2,? 1.\nd K.sh")
	f.Add(head + "section A 1\na C4:4\nsection B like A\na off\nb = A.a -12")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Parse(text)
		if err != nil {
			return
		}
		for _, bar := range s.Bars {
			for _, n := range bar {
				if n.Instrument == nil || n.After < 0 || n.After > s.BarTime()+time.Second/20 || n.Length < 0 || n.Force <= 0 {
					t.Fatalf("%+v cannot be played", n)
				}
			}
		}
	})
}
