package main

import (
	"fmt"
	"io"
	"strings"
	"time"

	"blockfall/game"
	"blockfall/internal/base/playername"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/words"
)

type ranksCommand struct {
	Mode    flagText  `help:"Whose ranks: ${modes}. Default: classic." placeholder:"NAME"`
	Rules   rulesFlag `help:"${rules}" placeholder:"NAME|FILE"`
	Variant flagText  `help:"The variant, such as daily for the puzzle." placeholder:"NAME"`
	JSON    bool      `help:"Print one JSON array, best first." name:"json"`
}

// rankJSON is a rank in the output of ranks --json. Scripts rely on its form, however ranks are stored.
type rankJSON struct {
	Name  playername.Name `json:"name"`
	Score int             `json:"score"`
	Lines int             `json:"lines"`
	Time  game.Millis     `json:"time_ms"`
	Date  time.Time       `json:"date"`
}

func (r *ranksCommand) Run(dir dataDir, out io.Writer) error {
	spec, err := r.Rules.spec(r.Mode, r.Variant, "", dir)
	if err != nil {
		return err
	}
	path, err := dir.path()
	if err != nil {
		return err
	}
	ranks, err := store.ReadRanks(path, spec)
	if err != nil {
		return err
	}

	list := make([]rankJSON, len(ranks))
	for i, place := range ranks {
		list[i] = rankJSON{Name: place.Name, Score: place.Score, Lines: place.Lines, Time: place.Time, Date: place.Date}
	}
	return report(out, r.JSON, list, rankTable(ranks, spec.Ranking))
}

// rankTable returns the ranks as text. The name comes last, where its width on a terminal does not matter.
func rankTable(ranks rank.Table, by mode.Ranking) string {
	if by == mode.Unranked {
		return "This mode keeps no ranks.\n"
	}
	if len(ranks) == 0 {
		return "No ranks yet.\n"
	}
	const row = "%v %11s %6s %11s  %-10s  %s\n"
	var b strings.Builder
	fmt.Fprintf(&b, row, "#", "Score", "Lines", "Time", "Date", "Name")
	for i, r := range ranks {
		fmt.Fprintf(&b, row, i+1, words.Number(r.Score), words.Number(r.Lines), words.Clock(r.Time), r.Date.Local().Format(time.DateOnly), r.Name)
	}
	return b.String()
}
