package referee

import (
	"bytes"
	"reflect"
	"strings"
	"testing"
	"time"

	"blockfall/internal/base/must"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/replay"
)

const dragFile = `kind = "place"
title = "The cellar"
board = """
-....-
......
RG..FL
LL..GR
"""
pieces = """
XX/XX  XX  XG
X
"""
answer = [
  "1 c1",
  "2 b2",
  "3 e3",
  "1 d2",
]

[goal]
gems = 2
pieces = 4

[second_star]
at_once = 2

[third_star]
empty = true
`

func readDrag(text string) (*challenge.Challenge, error) {
	doc, err := tomldoc.Parse([]byte(text))
	if err != nil {
		return nil, err
	}
	return Read(tomldoc.File{Name: "cellar", Doc: doc}, func(m Miss) string { return string(m.Fault) })
}

func TestAWrongDragFileGetsItsLineAndCause(t *testing.T) {
	t.Parallel()
	for _, tt := range [][3]string{
		{`"place"`, `"drag"`, `line 1: kind: it cannot be "drag". Allowed: fall, place`},
		{"RG..FL", "RG..F?", `line 6: board: "RG..F?" is no row`},
		{"RG..FL", "RG..F", "line 6: board: this row has 5 cells, and the first has 6"},
		{"LL..GR", "LLLLGR", "line 7: board: this row is full"},
		{"......\n", "X.....\n", "line 3: board: column a is full"},
		{"-....-\n......\n", "", "line 3: board: it has 2 rows"},
		{"\nX\n", "\nXXXXXX\n", `line 11: pieces: "XXXXXX" is no piece`},
		{"XX/XX", ".X/.X", "line 10: pieces: the piece \".X/.X\" has an empty row or column"},
		{`"2 b2"`, `"4 b2"`, `line 15: answer: "4 b2" is no move`},
		{`"2 b2"`, `"1 b2"`, "line 15: the answer does not win at move 2. Slot 1 is empty"},
		{`"2 b2"`, `"2 a2"`, "line 15: the answer does not win at move 2. The piece XX does not fit there"},
		{"gems = 2", "gems = 3", "line 17: the answer does not win at move 4. The goal needs gems to reach 3, and it reaches 2"},
		{"pieces = 4", "pieces = 2", "line 16: the answer does not win at move 3. The goal has been reached already"},
		{"gems = 2", "spare = 2", "line 21: goal.spare: only a star"},
		{"gems = 2", "gems = 0", "line 21: goal.gems: it cannot be"},
		{"gems = 2", "spin = 2", "line 21: goal.spin is not part of a challenge"},
		{"gems = 2\npieces = 4", "", "goal: there is none"},
		{"title", "shapes = \"two hexagon\"\ntitle", `line 2: shapes: "hexagon" is no shape`},
		{"title", "shapes = \"two\"\ntitle", "moves: shapes come without end"},
		{"title", "seed = 3\ntitle", "line 2: seed: it has no effect"},
		{"title", "wave_every = 3\ntitle", "waves: it has 0 rows"},
	} {
		if _, err := readDrag(strings.Replace(dragFile, tt[0], tt[1], 1)); err == nil || !strings.Contains(err.Error(), tt[2]) {
			t.Errorf("with %q: %v", tt[1], err)
		}
	}
}

func TestADragTrysReplayHoldsItsChallenge(t *testing.T) {
	t.Parallel()
	c := must.Get(readDrag(dragFile))
	file := must.Get(must.Get(AnswerReplay(c, time.Unix(1e9, 0))).Encode())
	timeline := must.Get(must.Get(replay.Decode(file)).Open())
	try := Judge(timeline)
	if !reflect.DeepEqual(try.Drag, c.Drag) || try.Title != "The cellar" || timeline.Ending != replay.Finished {
		t.Errorf("it holds %+v", try.Drag)
	}
	if got := [...]int{try.Stars(challenge.Unaided), try.Stars(challenge.Hinted), try.Stars(challenge.Answered)}; got != [...]int{2, 2, 1} {
		t.Errorf("its stars are %v", got)
	}
	if half := timeline.ResumePuzzle(timeline.Placed[1]).Replay(timeline.Label); Judge(must.Get(half.Open())).Won {
		t.Error("half of the answer wins")
	}
}

// Whatever is accepted can be written again, and played from a replay.
func FuzzDragFile(f *testing.F) {
	f.Add(dragFile)
	f.Add(`kind = "place"
board = "XX. ... D.."
shapes = "dot"
seed = 5
moves = 9
gem_every = 2
flood_every = 1
waves = "... .12 ..."
wave_of = "F"
wave_every = 1
answer = ["1 c3"]
[goal]
lines = 1`)
	f.Fuzz(func(t *testing.T, text string) {
		c, err := readDrag(text)
		if err != nil || c.Drag == nil {
			return
		}
		again, err := readDrag(string(c.File()))
		if err != nil || !bytes.Equal(again.File(), c.File()) {
			t.Fatalf("%v in\n%s", err, c.File())
		}
		file := must.Get(must.Get(AnswerReplay(c, time.Unix(1e9, 0))).Encode())
		if !Judge(must.Get(must.Get(replay.Decode(file)).Open())).Won {
			t.Error("its replay does not win")
		}
	})
}
