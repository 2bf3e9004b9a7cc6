package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"blockfall/game"
	"blockfall/internal/replay"
	"blockfall/internal/store"
	"blockfall/internal/words"
)

type verifyCommand struct {
	File string `arg:"" help:"A replay file."`
	JSON bool   `help:"Print one JSON object." name:"json"`
}

// verdictJSON is a promise to scripts.
type verdictJSON struct {
	OK        bool        `json:"ok"`
	Error     string      `json:"error,omitempty"`
	Mode      string      `json:"mode"`
	Variant   string      `json:"variant"`
	Seed      uint64      `json:"seed"`
	Score     int         `json:"score"`
	Lines     int         `json:"lines"`
	Pieces    int         `json:"pieces"`
	Time      game.Millis `json:"time_ms"`
	Attack    int         `json:"attack"`
	ToppedOut bool        `json:"topped_out"`
	Finished  bool        `json:"finished"`
}

// openReplay reads a replay and plays it through.
func openReplay(path string) (t *replay.Timeline, err error) {
	r, err := store.ReadReplay(path)
	if err == nil {
		t, err = r.Open()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, withoutPath(err))
	}
	return t, nil
}

func withoutPath(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

func (v *verifyCommand) Run(out io.Writer) error {
	t, err := openReplay(v.File)
	if err != nil {
		if v.JSON {
			return errors.Join(err, json.NewEncoder(out).Encode(verdictJSON{Error: err.Error()}))
		}
		return err
	}
	return printVerdict(out, t.Replay, v.JSON)
}

func printVerdict(out io.Writer, t *replay.Replay, asJSON bool) error {
	verdict := verdictJSON{
		OK: true, Mode: t.Choice.ID.Mode().Name, Variant: t.Choice.Form().Name, Seed: t.Seed(),
		Score: t.Score, Lines: t.Lines, Pieces: t.Pieces, Time: t.Time, Attack: t.Attack,
		ToppedOut: t.Ending == replay.ToppedOut, Finished: t.Ending == replay.Finished,
	}
	if asJSON {
		return json.NewEncoder(out).Encode(verdict)
	}
	_, err := fmt.Fprintf(out, "OK: %s %s, %s\nSeed    %d\nScore   %s\nLines   %s\nPieces  %s\nTime    %s\nAttack  %s\n",
		verdict.Mode, verdict.Variant, strings.ReplaceAll(string(t.Ending), "_", " "), verdict.Seed,
		words.Number(t.Score), words.Number(t.Lines), words.Number(t.Pieces), words.Clock(t.Time), words.Number(t.Attack))
	return err
}
