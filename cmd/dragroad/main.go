// Dragroad is the tool of whoever draws levels for the drag road. It finds their answers, and measures how hard they are.
// docs/levels.md has its method.
package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/learn/journey"
	"blockfall/internal/record/challenge"
)

type commands struct {
	Measure measureCommand `cmd:"" help:"Print how often each simulated player wins each level."`
	Answer  answerCommand  `cmd:"" help:"Find an answer that earns three stars, and write it into each file."`
	Eight   eightCommand   `cmd:"" help:"Print the simulated players' scores in the 8×8 puzzle."`
}

func main() {
	parsed := kong.Parse(&commands{}, kong.BindTo(os.Stdout, (*io.Writer)(nil)))
	parsed.FatalIfErrorf(parsed.Run())
}

// readDraft reads a level whose answer may be wrong or missing.
func readDraft(path string) (*challenge.Drag, *tomldoc.Doc, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	doc, err := tomldoc.Parse(data)
	if err == nil {
		err = doc.Set(challenge.AnswerKey, tomldoc.List([]string{"1 a1"}))
	}
	var c *challenge.Challenge
	if err == nil {
		c, err = challenge.Read(tomldoc.File{Name: nameOf(path), Doc: doc})
	}
	switch {
	case err != nil:
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	case c.Drag == nil:
		return nil, nil, fmt.Errorf(`%s: its kind is not "place"`, path)
	default:
		return c.Drag, doc, nil
	}
}

func nameOf(path string) string { return strings.TrimSuffix(filepath.Base(path), ".toml") }

type answerCommand struct {
	Files []string `arg:"" help:"Challenge files."`
}

func (a *answerCommand) Run(out io.Writer) error {
	for _, path := range a.Files {
		d, doc, err := readDraft(path)
		if err != nil {
			return err
		}
		d.Answer = solve(&d.Level)
		if d.Answer == nil {
			return fmt.Errorf("%s: no answer with three stars was found", path)
		}
		err = doc.Set(challenge.AnswerKey, d.AnswerText())
		if err == nil {
			err = os.WriteFile(path, doc.Bytes(), 0o666)
		}
		if err == nil {
			_, err = fmt.Fprintf(out, "%s: %d of %d moves\n", nameOf(path), len(d.Answer), d.Limit())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// solve lets the expert try, since hints follow the answer and should make sense to someone who cannot see what will be
// dealt. If that fails, it widens a search that does see it.
func solve(l *place.Level) []place.Move {
	start := l.Start()
	for n := range 20 {
		g := start
		if moves := journey.ExpertDragger.Player().Finish(&g, new(game.NewRand(uint64(n), 0)), place.MostMoves); g.Stars() == place.MostStars {
			return moves
		}
	}
	for _, width := range []int{30, 300, 3000} {
		if moves, found := start.Solve(place.MostStars, width); found {
			return moves
		}
	}
	return nil
}
