package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/words"
)

type verifyCommand struct {
	File string `arg:"" help:"A replay file."`
	JSON bool   `help:"Print one JSON object." name:"json"`
}

// verdictJSON is the output of verify --json and bot play --json. Scripts rely on its form.
type verdictJSON struct {
	OK        bool        `json:"ok"`
	Error     string      `json:"error,omitempty"`
	Mode      string      `json:"mode"`
	Variant   string      `json:"variant"`
	Rules     string      `json:"rules,omitempty"` // if they are not the mode's own
	Seed      uint64      `json:"seed"`
	Score     int         `json:"score"`
	Lines     int         `json:"lines"`
	Pieces    int         `json:"pieces"`
	Time      game.Millis `json:"time_ms"`
	Attack    int         `json:"attack"`
	ToppedOut bool        `json:"topped_out"`
	Finished  bool        `json:"finished"`
	Match     *matchJSON  `json:"match,omitempty"`
	Challenge *tryJSON    `json:"challenge,omitempty"`
}

// tryJSON is the referee's word on a try at a challenge.
type tryJSON struct {
	ID    string `json:"id"`
	Won   bool   `json:"won"`
	Stars int    `json:"stars"`
}

// matchJSON is the rest of a match, whose first player the verdict describes.
type matchJSON struct {
	FirstTo   int               `json:"first_to"`
	Wins      [versus.Sides]int `json:"wins"`
	Winner    int               `json:"winner"` // 1 or 2; 0 if it is not finished
	Forfeited bool              `json:"forfeited"`
	Second    sideJSON          `json:"second"`
}

type sideJSON struct {
	Score  int `json:"score"`
	Lines  int `json:"lines"`
	Pieces int `json:"pieces"`
	Attack int `json:"attack"`
}

func matchOf(t *replay.Timeline) *matchJSON {
	end := t.Falling(t.Time)
	j := &matchJSON{FirstTo: end.Match.Goal(), Wins: t.Wins, Forfeited: end.Match.Forfeited()}
	if t.Ending != replay.Unfinished {
		j.Winner = int(end.Match.Winner()) + 1
	}
	s := end.Match.Totals(versus.Second)
	j.Second = sideJSON{Score: s.Score, Lines: s.Lines, Pieces: s.Pieces, Attack: s.Attack}
	return j
}

// openReplay reads a replay and plays it through.
func openReplay(path string) (*replay.Timeline, error) {
	r, err := store.ReadReplay(path)
	if err != nil {
		return nil, inFile(path, err)
	}
	t, err := r.Open()
	return t, inFile(path, err)
}

// inFile puts a file's name before an error, if there is one.
func inFile(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", path, withoutPath(err))
}

func cannotWrite(path string, err error) error {
	return fmt.Errorf("cannot write %w", inFile(path, err))
}

func withoutPath(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

func (v *verifyCommand) Run(out io.Writer) error {
	t, err := openReplay(v.File)
	// Both players' files of a network match give one verdict, which is the host's.
	if err == nil && t.AsFiled() != t.Replay {
		t, err = t.AsFiled().Open()
	}
	if err != nil {
		return errors.Join(err, report(out, v.JSON, verdictJSON{Error: err.Error()}, ""))
	}
	return printVerdict(out, t, v.JSON)
}

func printVerdict(out io.Writer, t *replay.Timeline, asJSON bool) error {
	verdict := verdictJSON{
		OK: true, Mode: t.Spec.Mode.Name(), Variant: t.Spec.Variant, Rules: t.Spec.Ruleset.Name, Seed: t.Seed(),
		Score: t.Score, Lines: t.Lines, Pieces: t.Pieces, Time: t.Time, Attack: t.Attack,
		ToppedOut: t.Ending == replay.ToppedOut, Finished: t.Ending == replay.Finished,
	}
	ending := strings.ReplaceAll(string(t.Ending), "_", " ")
	if t.IsMatch() {
		verdict.Match = matchOf(t)
		outcomes := [...]string{"unfinished at", "won", "lost"}
		ending = fmt.Sprintf("%s %d to %d", outcomes[verdict.Match.Winner], t.Wins[0], t.Wins[1])
		if verdict.Match.Forfeited {
			ending += " by forfeit"
		}
	}
	if t.Try.Challenge != nil {
		try := referee.Judge(t)
		verdict.Challenge = &tryJSON{ID: try.ID, Won: try.Won, Stars: try.Stars(t.Try.Help)}
		ending = fmt.Sprintf("%q is not won", try.ID)
		verdict.Finished = try.Won
		if try.Won {
			ending = fmt.Sprintf("%q is won, with %d of %d stars", try.ID, verdict.Challenge.Stars, challenge.MostStars)
		}
	}
	if t.Spec.IsRemote() {
		ending = fmt.Sprintf("the host, %q, against %q: %s", t.Spec.Origin.Names[versus.First], t.Spec.Origin.Names[versus.Second], ending)
	}
	if verdict.Rules != "" {
		ending = "under " + verdict.Rules + " rules, " + ending
	}
	text := fmt.Sprintf("OK: %s %s, %s\nSeed    %d\nScore   %s\nLines   %s\nPieces  %s\nTime    %s\nAttack  %s\n",
		verdict.Mode, verdict.Variant, ending, verdict.Seed,
		words.Number(t.Score), words.Number(t.Lines), words.Number(t.Pieces), words.Clock(t.Time), words.Number(t.Attack))
	return report(out, asJSON, verdict, text)
}
