package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/fumen"
)

// pageWithO returns two rows that have room for two Os, with the first as the page's piece.
func pageWithO(t *testing.T, comment string, stays bool) string {
	t.Helper()
	pages, err := fumen.Decode("v115@RhF8DeF8NeTMJ")
	if err != nil {
		t.Fatal(err)
	}
	text, err := fumen.Encode([]fumen.Page{{Board: pages[0].Board, Piece: pages[0].Piece, Comment: comment, Stays: stays}})
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestSolveReadsBoardsAndQueuesAsSolutionFinderDoes(t *testing.T) {
	t.Parallel()
	const twoRows = "--lines 2 --board XXXXXX..../XXXXXX.... "
	for args, want := range map[string][2]int{
		"v115@RhF8DeF8NeTMJ --queue O --lines 2":                           {1, 1},
		"v115@9gE8EeF8DeG8CeF8NexHJ --queue *p3":                           {54, 210},
		"v115@9gC8GeB8GeC8GeB8GeB8JeRPYNA0no2ANI98AQf78A?RAAAA --queue *!": {4992, 5040},
		pageWithO(t, "", true) + " --queue O --lines 2":                    {0, 1},
		pageWithO(t, "#Q=[](O)SO", false) + " --lines 2":                   {1, 1},
		pageWithO(t, "#Q=[](O)S", false) + " --lines 2":                    {0, 1},
		pageWithO(t, "#Q=[](O)S", false) + " --lines 2 --queue O":          {1, 1},
		"--board XXXXXXXXXX/XXXXXXXXXX --lines 2 --queue T":                {1, 1},
		"--board XXXXXXXXXX --lines 1 --queue *p2":                         {42, 42},
		"--board XXXXXXXXXX --lines 3 --queue T":                           {0, 1},
		twoRows + "--queue O*;*O;II":                                       {2, 14},
		twoRows + "--queue #Q=[](O)SO":                                     {1, 1},
		twoRows + "--queue #Q=[O](S)O;then":                                {1, 1},
		twoRows + "--queue #Q=[](T)SZ":                                     {0, 1},
	} {
		got := printed[solveJSON](t, 0, append([]string{"solve"}, strings.Fields(args)...)...)
		if [2]int{got.Solved, got.Total} != want || (got.Fumen != "") != (want == [2]int{1, 1}) {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}

// The count with half turns is from Marfung37's PC-Database.
func TestSolveTurnsByHalfOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	args := []string{"solve", "v115@FhR4AeRpDeR4wwg0RpCeBtxwi0DeBtwwJeAgH", "--queue", "[^TJSZO]!,*p4"}
	without := printed[solveJSON](t, 0, args...)
	with := printed[solveJSON](t, 0, append(args, "--half-turns")...)
	if without.Solved != 1446 || with != (solveJSON{Solved: 1454, Total: 1680}) {
		t.Errorf("got %+v without, and %+v with", without, with)
	}
}

func TestSolveLetsThePagesPieceClearARow(t *testing.T) {
	t.Parallel()
	board, _ := game.ParseGrid("XXXXXX.... XXXXXX....")
	flat := fall.Piece{Kind: game.I}
	corner, _ := flat.Shape().Bounds()
	flat.At = game.Point{X: 6}.Sub(corner)
	text, _ := fumen.Encode([]fumen.Page{{Board: board, Piece: flat}})
	pages, err := fumen.Decode(printed[solveJSON](t, 0, "solve", text, "--queue", "I", "--lines", "2").Fumen)
	if err != nil || len(pages) != 1 {
		t.Fatalf("got %d pages and %v", len(pages), err)
	}
	if last := pages[0].Played().Board; last.Top() != 1 || last.FullRows().Count() != 1 {
		t.Errorf("the solution leaves\n%s", &last)
	}
}

func TestSolveNamesAMissingQueue(t *testing.T) {
	t.Parallel()
	for args, cause := range map[string]string{
		"--lines 2":                     "give --queue",
		pageWithO(t, "TIO", false):      "give --queue",
		"--queue #Q=[T]SZ":              "a quiz is written as",
		"--queue #Q=[]()":               "no piece",
		pageWithO(t, "#Q=[](O)", false): "give --queue",
	} {
		got := headless(t, append([]string{"solve"}, strings.Fields(args)...)...)
		if got.status != exitUsage || !strings.Contains(got.complaint, cause) {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}

func TestProgressKeepsOneLineAndWipesIt(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for work, want := range map[time.Duration]string{
			progressPace / 2:     "",
			progressPace * 5 / 2: "\rbusy in 0s\rbusy in 0s\r          \r",
		} {
			var shown strings.Builder
			stop := keepLine(&shown, func() string { return "busy" })
			time.Sleep(work)
			stop()
			if shown.String() != want {
				t.Errorf("after %s: got %q", work, shown.String())
			}
		}
	})
}

func TestProgressStaysOutOfAFile(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		file, err := os.Create(filepath.Join(t.TempDir(), "errors"))
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		stop := showProgress(file, func() string { return "busy" })
		time.Sleep(time.Minute)
		stop()
		if written, err := file.Seek(0, io.SeekCurrent); written != 0 || err != nil {
			t.Errorf("got %d bytes and %v", written, err)
		}
	})
}
