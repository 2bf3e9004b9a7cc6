package main

import (
	"strings"
	"testing"
)

const perfectOpener = "XXX.....XX/XXX....XXX/XXX...XXXX/XXX....XXX"

func TestSolveCountsAPatternAndShowsALoneQueue(t *testing.T) {
	t.Parallel()
	if got := printed[solveJSON](t, 0, "solve", "--board", perfectOpener, "--queue", "I,*p4"); got != (solveJSON{Solved: 711, Total: 840}) {
		t.Errorf("got %+v", got)
	}
	one := printed[solveJSON](t, 0, "solve", "--board", perfectOpener, "--queue", "sjioi")
	pages, err := decodeFumen(one.Fumen)
	if err != nil || len(pages) != 4 || one.Solved != 1 {
		t.Fatalf("got %+v: %v", one, err)
	}
	last := pages[3]
	last.Board.Place(last.Piece.Shape(), last.Piece.At, last.Piece.Kind)
	if last.Board.FullRows().Count() != last.Board.Top() {
		t.Errorf("the last page leaves\n%s", &last.Board)
	}
	if again := printed[solveJSON](t, 0, "solve", one.Fumen, "--queue", "OLZJT"); again != (solveJSON{Total: 1}) {
		t.Errorf("from its fumen, with a queue that fails: %+v", again)
	}
	if empty := printed[solveJSON](t, 0, "solve", "--queue", "OOOOO", "--lines", "2"); empty.Solved != 1 {
		t.Errorf("on an empty board: %+v", empty)
	}
}

func TestSolveSaysWhenNoOrderCouldHelp(t *testing.T) {
	t.Parallel()
	for args, cause := range map[string]string{
		"--queue *p7 --board XXX.....XX/XXX....XXX": "no multiple of four",
		"--queue *p3 --board " + perfectOpener:      "takes 4 pieces, and the queue has only 3",
	} {
		got := headless(t, append([]string{"solve"}, strings.Fields(args)...)...)
		if got.status != 0 || !strings.Contains(got.out, cause) {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}

func TestSolveNamesWhatIsWrong(t *testing.T) {
	t.Parallel()
	for args, cause := range map[string]string{
		"--queue TX":           `"X" does not start`,
		"--queue [TQ]":         "may hold only the letters",
		"--queue T --board XX": "row 1 must be 10 characters",
		"--queue T --lines 2 --board " + perfectOpener: "4 rows high",
		"--queue T --lines 8":                          "takes 20 pieces",
	} {
		got := headless(t, append([]string{"solve"}, strings.Fields(args)...)...)
		if got.status != exitUsage || !strings.Contains(got.complaint, cause) {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}
