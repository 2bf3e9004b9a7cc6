package fall

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"blockfall/game"
)

func floating() Rules {
	r := Modern()
	r.Gravity, r.Locking = NoGravity, LockNever
	return r
}

func TestReferenceMoves(t *testing.T) {
	data, err := os.ReadFile(cmp.Or(os.Getenv("BLOCKFALL_MOVES"), "testdata/moves.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	cases := 0
	for line := range bytes.Lines(bytes.TrimSpace(data)) {
		cases++
		var c struct {
			Board, Actions []string
			Piece, Spin    string
			Cells          [][2]int
			Lines          int
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatalf("line %d: %v", cases, err)
		}
		lock := start(t, floating(), strings.Join(c.Board, " "), c.Piece).play(strings.Join(c.Actions, " ")).lastLock()
		var cells [][2]int
		for cell := range lock.Piece.Shape().Cells() {
			cells = append(cells, [2]int{lock.Piece.At.X + cell.X, lock.Piece.At.Y + cell.Y})
		}
		slices.SortFunc(cells, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
		spin := [...]string{NoSpin: "none", MiniSpin: "mini", FullSpin: "full"}[lock.Clear.Spin]
		if !slices.Equal(cells, c.Cells) || lock.Clear.Rows.Count() != c.Lines || spin != c.Spin {
			t.Errorf("line %d: got %v, %d lines, spin %s; want %s", cases, cells, lock.Clear.Rows.Count(), spin, line)
		}
	}
	t.Logf("%d cases", cases)
	if cases == 0 {
		t.Error("there are no cases")
	}
}

func TestFewestPressesOnAnEmptyBoard(t *testing.T) {
	for _, tt := range []struct {
		pieces    string
		rotations []Rotation
		byColumn  string
	}{
		{"O", []Rotation{0, 1, 2, 3}, "122101221"},
		{"I", []Rotation{0, 2}, "1210121"},
		{"I", []Rotation{1, 3}, "2222112222"},
		{"SZ", []Rotation{0, 2}, "12101221"},
		{"SZ", []Rotation{1, 3}, "222112322"},
		{"TJL", []Rotation{0}, "12101221"},
		{"TJL", []Rotation{1}, "223212332"},
		{"TJL", []Rotation{2}, "34323443"},
		{"TJL", []Rotation{3}, "232123322"},
	} {
		for _, letter := range tt.pieces {
			for _, rotation := range tt.rotations {
				for _, kicks := range []Kicks{SRS, SRSPlus} {
					rules := Modern()
					got := ""
					rules.Kicks, rules.HalfTurn = kicks, false
					p := Piece{Kind: game.Kind(strings.IndexRune(".IOTSZJL", letter)), Rotation: rotation}
					var empty game.Grid
					p.At = p.At.Sub(p.Corner())
					for ; p.Fits(&empty); p = p.Moved(1, 0) {
						presses, _ := fewestPresses(&empty, &rules, p)
						got += string(rune('0' + presses))
					}
					want(t, string(letter)+" in rotation "+string('0'+rune(rotation)), got, tt.byColumn)
				}
			}
		}
	}
}

func TestFinesseFaults(t *testing.T) {
	for keys, tt := range map[string]struct {
		board          string
		judged, faults int
	}{
		"+left 400 -left drop":      {judged: 1},
		"left left left drop":       {judged: 1, faults: 1},
		"cw cw drop":                {judged: 1, faults: 1},
		"half drop":                 {judged: 1},
		"cw cw cw down drop":        {judged: 1, faults: 1},
		"left right hold drop":      {judged: 1},
		"sonic left left left drop": {board: "XX........ .........."},
	} {
		s := start(t, Modern(), tt.board, "LT").play(keys).Stats()
		want(t, keys, [2]int{s.Judged, s.Faults}, [2]int{tt.judged, tt.faults})
	}
}

func TestAHalfTurnIsTheShorterWayOnlyWhereTheRulesHaveOne(t *testing.T) {
	t.Parallel()
	for allowed, byColumn := range map[bool]string{true: "23212332", false: "34323443"} {
		rules := Modern()
		rules.HalfTurn = allowed
		for _, kind := range []game.Kind{game.T, game.J, game.L} {
			var empty game.Grid
			got := ""
			p := Piece{Kind: kind, Rotation: HalfTurn}
			for p.At = p.At.Sub(p.Corner()); p.Fits(&empty); p = p.Moved(1, 0) {
				presses, _ := fewestPresses(&empty, &rules, p)
				got += string(rune('0' + presses))
			}
			want(t, kind.String()+" upside down", got, byColumn)
		}
		want(t, "two quarter turns are a fault", start(t, rules, "", "T").play("cw cw drop").lastLock().Clear.Fault, allowed)
	}
}

// The reference cases have neither SRS+ nor half turns. Each test of these is
// forced in turn, on a board that is solid but for the place it tries.
func TestKicksBeyondTheGuideline(t *testing.T) {
	for _, tt := range []struct {
		kind     game.Kind
		from, to Rotation
		tests    [][2]int
	}{
		{game.T, 0, 2, [][2]int{{0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}},
		{game.T, 2, 0, [][2]int{{0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}}},
		{game.J, 1, 3, [][2]int{{1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}},
		{game.J, 3, 1, [][2]int{{-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}},
		{game.I, 0, 2, [][2]int{{0, 1}}}, {game.I, 2, 0, [][2]int{{0, -1}}},
		{game.I, 1, 3, [][2]int{{1, 0}}}, {game.I, 3, 1, [][2]int{{-1, 0}}},
		{game.I, 0, 1, [][2]int{{1, 0}, {-2, 0}, {-2, -1}, {1, 2}}}, {game.I, 0, 3, [][2]int{{-1, 0}, {2, 0}, {2, -1}, {-1, 2}}},
		{game.I, 1, 0, [][2]int{{-1, 0}, {2, 0}, {-1, -2}, {2, 1}}}, {game.I, 3, 0, [][2]int{{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
		{game.I, 1, 2, [][2]int{{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}}, {game.I, 3, 2, [][2]int{{1, 0}, {-2, 0}, {1, 2}, {-2, -1}}},
		{game.I, 2, 1, [][2]int{{-2, 0}, {1, 0}, {-2, 1}, {1, -2}}}, {game.I, 2, 3, [][2]int{{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
	} {
		from := Piece{Kind: tt.kind, Rotation: tt.from, At: game.Point{X: 3, Y: 5}}
		for i, offset := range tt.tests {
			board := grid(t, rows("XXXXXXXXXX", 15))
			to := Piece{Kind: tt.kind, Rotation: tt.to, At: from.At}.Moved(offset[0], offset[1])
			board.Place(to.Shape(), to.At, game.Empty)
			if got, test := from.turned(&board, (tt.to-tt.from)%rotations, SRSPlus); got != to || test != i+2 {
				t.Errorf("%v from %d to %d: test %d gave %+v as test %d", tt.kind, tt.from, tt.to, i+2, got, test)
			}
		}
	}
}
