// Clearbook makes the game's book of perfect-clear set-ups from a table of those in Marfung37/PC-Database:
//
//	go run ./cmd/clearbook < pc-setups.tsv > internal/learn/clearrun/book.txt
//
// The table has a heading, and the columns clear, leftover, build, setup (a fumen), pieces and solved (as 514/840).
package main

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"blockfall/game"
	"blockfall/internal/learn/clearrun"
	"blockfall/internal/record/fumen"
)

const heading = `# Set-ups for perfect clears, made by cmd/clearbook. Each line has the clear of a run, what is left of the bag, and the rows.
# The game adds the mirror images, and works out each chance itself. The likeliest come first.
# The shapes are from https://github.com/Marfung37/PC-Database (MIT licence, © 2023 Marfung37).
`

func main() {
	if err := convert(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "clearbook:", err)
		os.Exit(1)
	}
}

// listed is a set-up, and the share of queues that finish it in millionths.
type listed struct {
	clearrun.SetUp
	share int
}

func convert(in io.Reader, out io.Writer) error {
	table := csv.NewReader(in)
	table.Comma, table.FieldsPerRecord = '\t', 6
	rows, err := table.ReadAll()
	if err != nil {
		return err
	}
	var all []listed
	for i := 1; i < len(rows); i++ {
		pages, err := read(rows[i])
		if err != nil {
			return fmt.Errorf("line %d: %w", i+1, err)
		}
		all = append(all, pages...)
	}
	slices.SortStableFunc(all, func(a, b listed) int { return cmp.Or(a.Number-b.Number, b.share-a.share) })
	lines, seen := []string{heading}, map[clearrun.SetUp]bool{}
	for _, l := range all {
		if !seen[l.SetUp] {
			seen[l.SetUp], seen[l.Mirrored()] = true, true
			lines = append(lines, l.String()+"\n")
		}
	}
	_, err = io.WriteString(out, strings.Join(lines, ""))
	return err
}

// read returns a set-up for each page of a row's fumen that shows one.
func read(row []string) (all []listed, err error) {
	var number, solved, queues int
	if _, err := fmt.Sscanf(row[0]+" "+row[5], "%d %d/%d", &number, &solved, &queues); err != nil || queues < 1 {
		return nil, fmt.Errorf("%q and %q are not a clear's number and a count such as 514/840", row[0], row[5])
	}
	leftover, ok := game.ParsePieces(row[1])
	if !ok {
		return nil, fmt.Errorf("%q is not pieces", row[1])
	}
	share := 1_000_000 * solved / queues
	// Such a count is of chosen queues alone, and says nothing of the others.
	if strings.ContainsAny(row[4], "{:") {
		share = 0
	}
	pages, err := fumen.Decode(row[3])
	for _, page := range pages {
		if setUp, isOne := clearrun.SetUpOf(number, leftover, &page.Board); isOne {
			all = append(all, listed{setUp, share})
		}
	}
	return all, err
}
