package perfectclear

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// answer is a case as knewjade's solution-finder 1.43 computed it.
type answer struct {
	Board                 []string
	Queue, Pattern        string
	Height, Solved, Total int
	Solvable              bool
}

func answers(tb testing.TB, name string) (all []answer) {
	tb.Helper()
	file, err := os.Open("testdata/" + name + ".jsonl")
	if err != nil {
		tb.Fatal(err)
	}
	defer file.Close()
	for lines := json.NewDecoder(file); lines.More(); {
		all = append(all, answer{})
		if err := lines.Decode(&all[len(all)-1]); err != nil {
			tb.Fatal(err)
		}
	}
	return all
}

func plainSRS() fall.Rules {
	rules := fall.Modern()
	rules.HalfTurn = false
	return rules
}

func problemOf(tb testing.TB, board string, rows int, queue string) Problem {
	tb.Helper()
	grid, err := game.ParseGrid(board)
	if err != nil {
		tb.Fatal(err)
	}
	p := Problem{Board: moves.BoardOf(&grid), Rows: rows}
	p.Queue, _ = game.ParsePieces(queue)
	return p
}

func (a *answer) problem(tb testing.TB) Problem {
	tb.Helper()
	return problemOf(tb, strings.Join(a.Board, " "), a.Height, a.Queue)
}

// checkSolution plays a solution, with hold as a player has it.
func checkSolution(t *testing.T, p Problem, solution []moves.Placement) {
	t.Helper()
	generator, cleared := moves.NewGenerator(plainSRS()), 0
	queue := append(slices.Clone(p.Queue), game.Empty)
	for _, move := range solution {
		if move.Kind != queue[0] && p.Held == game.Empty {
			p.Held, queue = queue[0], queue[1:]
		} else if move.Kind != queue[0] {
			p.Held, queue[0] = queue[0], p.Held
		}
		if !slices.Contains(generator.Append(nil, &p.Board, generator.Spawn(queue[0])), move) {
			t.Fatalf("%+v cannot be played in %+v", move, solution)
		}
		queue = queue[1:]
		cleared += game.Lines(p.Board.Lock(move)).Count()
	}
	if p.Board.Top() != 0 || cleared != p.Rows {
		t.Errorf("%+v clears %d rows, and leaves %v", solution, cleared, p.Board)
	}
}

func TestItAgreesWithSolutionFinderOnEachQueue(t *testing.T) {
	for _, a := range answers(t, "pc-queue") {
		p := a.problem(t)
		solution := New(plainSRS()).Solve(&p)
		if (solution != nil) != a.Solvable {
			t.Errorf("%+v: got %v", a, solution)
		} else if a.Solvable {
			checkSolution(t, p, solution)
		}
	}
}

func count(s *Solver, p Problem, pattern Pattern) (solved, total int) {
	for _, clears := range s.Each(p, pattern) {
		total++
		if clears {
			solved++
		}
	}
	return solved, total
}

func checkPattern(tb testing.TB, a *answer) {
	tb.Helper()
	pattern, err := ParsePattern(a.Pattern)
	if err != nil {
		tb.Fatal(err)
	}
	solved, total := count(New(plainSRS()), a.problem(tb), pattern)
	if solved != a.Solved || total != a.Total {
		tb.Errorf("%+v: got %d of %d", *a, solved, total)
	}
}

func TestItAgreesWithSolutionFinderOnEachPattern(t *testing.T) {
	for _, a := range answers(t, "pc-percent") {
		checkPattern(t, &a)
	}
}

// Each settles most queues without a search, and must say what a search would.
func TestEachAgreesWithASearchOfEveryQueue(t *testing.T) {
	t.Parallel()
	for _, hold := range []bool{true, false} {
		rules := plainSRS()
		rules.Hold = hold
		for _, text := range []string{"*p2", "***", "*p4", "[TI]!,*p2", "[SZJ]p2,*,[^T]p3", "T*p3;*p3;*T**"} {
			pattern, err := ParsePattern(text)
			if err != nil {
				t.Fatal(err)
			}
			p, plain := problemOf(t, "XXXXXX.... XXXXXX.... XXXXXX....", 3, ""), New(rules)
			for queue, clears := range New(rules).Each(p, pattern) {
				p.Queue = queue
				if clears != (plain.Solve(&p) != nil) {
					t.Fatalf("hold %t, %s: got %t for %s", hold, text, clears, game.Letters(queue...))
				}
			}
		}
	}
}

// hardQueue has a first placement that takes many rounds to rule out.
const hardQueue = "SZSZOSZSZTSZSZLS"

func TestALongSearchFindsItsClear(t *testing.T) {
	t.Parallel()
	s, p := New(plainSRS()), problemOf(t, "", 6, hardQueue)
	checkSolution(t, p, s.Solve(&p))
}

func TestHoldAsItStandsInAGame(t *testing.T) {
	const board = "XXXXXX...."
	noHold := plainSRS()
	noHold.Hold = false
	for name, tt := range map[string]struct {
		rules     fall.Rules
		queue     string
		held      game.Kind
		holdSpent bool
		pieces    int
	}{
		"the falling piece":          {plainSRS(), "IO", game.Empty, false, 1},
		"the next, through hold":     {plainSRS(), "OI", game.Empty, false, 1},
		"the held piece":             {plainSRS(), "O", game.I, false, 1},
		"hold is spent":              {plainSRS(), "O", game.I, true, 0},
		"the held one is in the way": {plainSRS(), "OI", game.S, false, 0},
		"there is no hold":           {noHold, "OI", game.Empty, false, 0},
	} {
		p := problemOf(t, board, 0, tt.queue)
		p.Held, p.HoldSpent = tt.held, tt.holdSpent
		if got := New(tt.rules).Shortest(p); len(got) != tt.pieces {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestPatterns(t *testing.T) {
	for text, want := range map[string]int{
		"TIO": 1, "*": 7, "[SZ]": 2, "[^T]": 6, "*p4": 840, "[SZO]p2": 6, "*!": 5040, "[TIL]!": 6, "t, [s z] P2 *": 14, "**": 49,
		"T;I": 2, "T*;*T": 13, "*p2;**": 49, "**;*p2": 49, "T;TI;T;": 2,
	} {
		p, err := ParsePattern(text)
		distinct, yielded := map[string]bool{}, 0
		for queue := range p.Queues() {
			distinct[game.Letters(queue...)] = true
			yielded++
		}
		if err != nil || len(distinct) != want || yielded != want || p.Size() != want {
			t.Errorf("%q: got %d queues, %v", text, len(distinct), err)
		}
	}
	for text, cause := range map[string]string{
		"": "no piece", "TX": `"X" does not start`, "[SZ": "has no ]", "*p8": "from 1 to 7", "*p": "from 1 to 7", "[]": "is empty", "^T": "does not start",
		"*!*!": "more than 5000000 queues", strings.Repeat("T", 65): "longer than 64",
		";": "no piece", "T;X": `"X" does not start`, "*!*p4;*p4*!": "more than 5000000 queues", strings.Repeat("T;", 10_001): "more than 10000 patterns",
	} {
		if _, err := ParsePattern(text); !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestAQueueThatJoinedPatternsShareIsDealtNoMoreOften(t *testing.T) {
	t.Parallel()
	p, err := ParsePattern("T;[TIO];[TS]")
	if err != nil {
		t.Fatal(err)
	}
	dice, dealt := game.NewRand(1, 0), map[string]int{}
	for range 4000 {
		dealt[game.Letters(p.Random(&dice)...)]++
	}
	for _, queue := range []string{"T", "I", "O", "S"} {
		if dealt[queue] < 900 || dealt[queue] > 1100 {
			t.Errorf("got %v", dealt)
		}
	}
}

func FuzzParsePattern(f *testing.F) {
	f.Add("T,[^SZ]p2,*!")
	f.Add("T*;*T;")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := ParsePattern(text)
		if err != nil {
			return
		}
		for queue := range p.Queues() {
			if len(queue) == 0 || slices.Max(queue) > game.L || slices.Min(queue) < game.I {
				t.Errorf("got %v", queue)
			}
			break
		}
	})
}

// BenchmarkQueues solves all the single queues, each with a solver that has learnt nothing.
func BenchmarkQueues(b *testing.B) {
	all := answers(b, "pc-queue")
	for b.Loop() {
		for _, a := range all {
			p := a.problem(b)
			New(plainSRS()).Solve(&p)
		}
	}
}

func BenchmarkHardQueue(b *testing.B) {
	p := problemOf(b, "", 6, hardQueue)
	for b.Loop() {
		New(plainSRS()).Solve(&p)
	}
}

// BenchmarkLargePattern counts 100,800 queues on an empty board, and reports the memory that the solver keeps.
func BenchmarkLargePattern(b *testing.B) {
	pattern, err := ParsePattern("TI,[^TI]!,*p4")
	if err != nil {
		b.Fatal(err)
	}
	var memory runtime.MemStats
	for b.Loop() {
		s := New(plainSRS())
		count(s, Problem{Rows: 4}, pattern)
		runtime.GC()
		runtime.ReadMemStats(&memory)
		runtime.KeepAlive(s)
	}
	b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB-kept")
}

// BenchmarkWholeBags reports the slowest of the cases whose pattern is *p7.
func BenchmarkWholeBags(b *testing.B) {
	var slowest time.Duration
	for b.Loop() {
		for _, a := range answers(b, "pc-percent") {
			if began := time.Now(); a.Pattern == "*p7" {
				checkPattern(b, &a)
				slowest = max(slowest, time.Since(began))
			}
		}
	}
	b.ReportMetric(slowest.Seconds(), "s-slowest")
}
