package main

import (
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/internal/base/must"
	"blockfall/internal/record/fumen"
)

func fumenOf(pictures ...string) string {
	var pages []fumen.Page
	for _, rows := range pictures {
		pages = append(pages, fumen.Page{Board: must.Get(game.ParseGrid(rows))})
	}
	return must.Get(fumen.Encode(pages))
}

func TestTheBookHasEachPageOnceAndConditionalCountsLast(t *testing.T) {
	t.Parallel()
	const left, right = "OOL....... OOLLLIIII.", ".......JOO .IIIIJJJOO"
	const other, third = "OO....J... OOIIIIJJJ.", "OO......J. OO.IIIIJJJ"
	table := "clear\tleftover\tbuild\tsetup\tpieces\tsolved\n" +
		"2\tIOLT\tIOL\t" + fumenOf(third) + "\t*p7{3:JZ=1}\t720/720\n" +
		"2\tIOLT\tIOL\t" + fumenOf(left, other, "XXXX......") + "\t*p7\t5000/5040\n" +
		"2\tTJOI\tIOJ\t" + fumenOf(right) + "\t*p7\t5000/5040\n"
	var out strings.Builder
	if err := convert(strings.NewReader(table), &out); err != nil {
		t.Fatal(err)
	}
	if want := heading + "2 IOTL " + left + "\n2 IOTL " + other + "\n2 IOTL " + third + "\n"; out.String() != want {
		t.Errorf("the book is\n%s", out.String())
	}
	if err := convert(strings.NewReader(strings.Replace(table, "720/720", "all", 1)), &out); err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("a wrong count gives %v", err)
	}
}
