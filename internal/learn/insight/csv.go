package insight

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"
	"time"

	"blockfall/game"
)

// formulaStart matches a sign that begins a formula, wherever a spreadsheet may take a cell to begin: some split at a semicolon.
var formulaStart = regexp.MustCompile(`(^|[;,"\t\r\n])([\s\pZ]*[-=+@－＝＋＠])`)

// asText keeps a name from being run as a formula.
func asText(name string) string { return formulaStart.ReplaceAllString(name, "$1'$2") }

// WriteCSV writes a heading, and a row for each round.
func WriteCSV(out io.Writer, games []*Game) error {
	rows := [][]string{{
		"date", "file", "source", "opponent", "round", "outcome", "seconds", "pieces", "attack", "dug", "pps", "apm", "vs", "opener", "cause",
	}}
	decimal := func(figure float64) string { return strconv.FormatFloat(figure, 'f', 3, 64) }
	for _, g := range games {
		for i := range g.Rounds {
			r := &g.Rounds[i]
			found, _ := g.finding(r)
			rows = append(rows, []string{
				g.Began.UTC().Format(time.RFC3339), asText(g.File), asText(g.Source), asText(g.Opponent), strconv.Itoa(r.Number), string(r.Outcome),
				decimal(float64(r.Time) / float64(game.Second)), strconv.Itoa(r.Pieces), strconv.Itoa(r.Attack), strconv.Itoa(r.Dug),
				decimal(r.PPS()), decimal(r.APM()), decimal(r.VS()), asText(string(found.Opener)), asText(string(found.Cause)),
			})
		}
	}
	return csv.NewWriter(out).WriteAll(rows)
}
