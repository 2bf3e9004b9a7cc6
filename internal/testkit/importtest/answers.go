package importtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/imports/script"
)

// Samples returns the paths of the real replays whose names match a pattern. They are other
// people's, so they are not in this repository, and without them the test is skipped.
func Samples(tb testing.TB, pattern string) []string {
	tb.Helper()
	_, here, _, _ := runtime.Caller(0)
	folder := cmp.Or(os.Getenv("BLOCKFALL_REPLAYS"), filepath.Join(filepath.Dir(here), "../../../../shared/data/replays"))
	paths, _ := filepath.Glob(filepath.Join(folder, pattern))
	if len(paths) == 0 {
		tb.Skip("BLOCKFALL_REPLAYS names no folder of replays")
	}
	return paths
}

// ReadFile returns a file's bytes, or fails the test.
func ReadFile(tb testing.TB, path string) []byte {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// Answer is how another program played a game. Round and Seat count from 0.
type Answer struct {
	Round, Seat          int
	Player, Ending       string
	Pieces, Lines, Score int
	PPS, APM             float64  // as the file states them
	GoalLines            int      `json:"goal_lines"`
	AllFiguresMatch      bool     `json:"all_figures_match"`
	FinalBoard           []string `json:"final_board"` // from the floor up
	StartGarbage         []int    `json:"start_garbage"`
	Placements           []Placement
}

// Placement is one lock, and the garbage that rose after it.
type Placement struct {
	Piece, Spin     string
	Cells           [][2]int
	Rotation, Lines int
	Hold            bool
	Garbage         []int
	Ms              game.Millis
	Attack          *int // nil where the other program counts none
}

// Answers returns the answers that lie beside a sample.
func Answers(t *testing.T, sample string) (answers []Answer) {
	t.Helper()
	path := strings.TrimSuffix(sample, filepath.Ext(sample)) + ".answers.jsonl"
	for line := range bytes.Lines(ReadFile(t, path)) {
		var a Answer
		if err := json.Unmarshal(line, &a); err != nil {
			t.Fatal(err)
		}
		answers = append(answers, a)
	}
	return answers
}

// Compare fails a test unless a game is the answer's, placement for placement.
func (a *Answer) Compare(t *testing.T, g *script.Game) {
	t.Helper()
	start, placements := Placements(g)
	board := g.Board.Rows()
	slices.Reverse(board)
	for i := range min(len(placements), len(a.Placements)) {
		got, want := placements[i], a.Placements[i]
		if want.Attack == nil {
			got.Attack = nil
		}
		if got.String() != want.String() {
			t.Errorf("round %d, seat %d, piece %d:\n got %v\nwant %v", a.Round, a.Seat, i, got, want)
			return
		}
	}
	if g.Totals.Pieces != a.Pieces || g.Totals.Lines != a.Lines || g.Goal.Lines != a.GoalLines ||
		!slices.Equal(start, a.StartGarbage) || !slices.Equal(board, a.FinalBoard) {
		t.Errorf("round %d, seat %d: got %+v, %+v, %v and %q", a.Round, a.Seat, g.Totals, g.Goal, start, board)
	}
}

// String returns the placement in a form that does not depend on the order of its cells.
func (p Placement) String() string {
	p.Cells = slices.SortedFunc(slices.Values(p.Cells), func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	p.Garbage = append([]int{}, p.Garbage...)
	text, _ := json.Marshal(p) // it has no field that can fail
	return string(text)
}

// Placements returns the holes of the rows that rose before a game's first lock, and its locks.
func Placements(g *script.Game) (start []int, placements []Placement) {
	spins := [...]string{fall.NoSpin: "none", fall.MiniSpin: "mini", fall.FullSpin: "full"}
	held := false
	for _, step := range g.Steps {
		switch {
		case step.Kind == script.Held:
			held = true
		case step.Kind == script.Rose && len(placements) == 0:
			start = append(start, step.Number)
		case step.Kind == script.Rose:
			last := &placements[len(placements)-1]
			last.Garbage = append(last.Garbage, step.Number)
		case step.Kind == script.Locked:
			p := Placement{
				Piece: step.Piece.Kind.String(), Rotation: int(step.Piece.Rotation), Hold: held, Ms: step.At,
				Spin: spins[step.Clear.Spin], Lines: step.Clear.Rows.Count(), Attack: &step.Clear.Attack,
			}
			for cell := range step.Piece.Shape().Cells() {
				at := step.Piece.At.Add(cell)
				p.Cells = append(p.Cells, [2]int{at.X, at.Y})
			}
			placements = append(placements, p)
			held = false
		}
	}
	return start, placements
}
