package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/internal/data/store"
	"blockfall/internal/record/imports"
	"blockfall/internal/record/imports/script"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/words"
)

type importCommand struct {
	File string   `arg:"" help:"A replay from TETR.IO (.ttr or .ttrm) or from Jstris."`
	Out  flagText `help:"Save it in this folder, as a replay of ours." placeholder:"DIR"`
	JSON bool     `help:"Print one JSON object." name:"json"`
}

// importJSON is the output of import --json. Scripts rely on its form.
type importJSON struct {
	Games   []importedJSON `json:"games"`
	Refused []refusedJSON  `json:"refused"`
	File    string         `json:"file,omitempty"` // that --out wrote
}

// importedJSON is one player's game in one round. Player is their place in that round of the file.
type importedJSON struct {
	Round  int         `json:"round"`
	Player int         `json:"player"`
	Name   string      `json:"name"`
	Pieces int         `json:"pieces"`
	Lines  int         `json:"lines"`
	Score  int         `json:"score"`
	Attack int         `json:"attack"`
	Time   game.Millis `json:"time_ms"`
	Board  []string    `json:"board"`
}

// refusedJSON has no round or player if the whole file is refused.
type refusedJSON struct {
	Round  int    `json:"round,omitempty"`
	Player int    `json:"player,omitempty"`
	Reason string `json:"reason"`
}

func (c *importCommand) Run(out io.Writer) error {
	result := importJSON{Games: []importedJSON{}, Refused: []refusedJSON{}}
	f, err := store.ReadFile(c.File, imports.Read)
	if err != nil {
		err = withoutPath(err)
		result.Refused = append(result.Refused, refusedJSON{Reason: err.Error()})
	} else {
		result.add(f)
		err = c.save(f, &result)
	}
	err = inFile(c.File, err)
	if len(result.Games) == 0 && !c.JSON {
		return err
	}
	return errors.Join(err, report(out, c.JSON, result, result.text()))
}

func (j *importJSON) add(f imports.File) {
	for i := range f.Games {
		g := &f.Games[i]
		j.Games = append(j.Games, importedJSON{
			Round: g.Round, Player: g.Seat, Name: f.Players[g.Player-1], Time: g.Time,
			Pieces: g.Totals.Pieces, Lines: g.Totals.Lines, Score: g.Totals.Score, Attack: g.Totals.Attack,
			Board: g.Board.Rows(),
		})
	}
	slices.SortFunc(j.Games, func(a, b importedJSON) int { return cmp.Or(a.Round-b.Round, a.Player-b.Player) })
	for _, r := range f.Refused {
		j.Refused = append(j.Refused, refusedJSON{Round: r.Round, Player: r.Seat, Reason: r.Reason.Error()})
	}
}

// save writes the replay if that was asked for. It fails if no game came in.
func (c *importCommand) save(f imports.File, result *importJSON) error {
	if len(f.Games) == 0 {
		return f.Check()
	}
	if c.Out == "" {
		return nil
	}
	t, err := f.Timeline(versus.First, time.Now())
	if err != nil {
		return fmt.Errorf("it cannot be saved as a replay: %w", err)
	}
	path := filepath.Join(string(c.Out), string(t.ID)+replay.Extension)
	// If this fails, the write says why.
	_ = os.MkdirAll(string(c.Out), 0o750)
	if err := store.WriteReplay(path, t.Replay); err != nil {
		return cannotWrite(path, err)
	}
	result.File = path
	return nil
}

// text returns a table. The name comes last, where its width on a terminal does not matter.
func (j *importJSON) text() string {
	const row = "%5v %6v %7s %6s %10s %7s %11s  %s\n"
	var b strings.Builder
	fmt.Fprintf(&b, row, "Round", "Player", "Pieces", "Lines", "Score", "Attack", "Time", "Name")
	for _, g := range j.Games {
		fmt.Fprintf(&b, row, g.Round, g.Player,
			words.Number(g.Pieces), words.Number(g.Lines), words.Number(g.Score), words.Number(g.Attack), words.Clock(g.Time), g.Name)
	}
	for _, r := range j.Refused {
		fmt.Fprintf(&b, "Round %d of player %d is left out: %s\n", r.Round, r.Player, r.Reason)
	}
	if j.File != "" {
		fmt.Fprintf(&b, "Saved as %s\n", j.File)
	}
	return b.String()
}

// openAny opens a replay of ours or, if it is none, reads another game's. One of the two results is set.
func openAny(path string) (*replay.Timeline, imports.File, error) {
	t, notOurs := openReplay(path)
	if !errors.Is(notOurs, replay.ErrForeign) {
		return t, imports.File{}, notOurs
	}
	f, err := store.ReadFile(path, imports.Read)
	if errors.Is(err, script.ErrUnknown) {
		return nil, f, fmt.Errorf("%w, nor one from TETR.IO or Jstris", notOurs)
	}
	if err == nil {
		err = f.Check()
	}
	return nil, f, inFile(path, err)
}
