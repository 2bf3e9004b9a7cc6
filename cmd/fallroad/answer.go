package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"blockfall/game/fall"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/learn/planner"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
)

// search is what fit and answer share.
type search struct {
	Files []string `arg:"" type:"existingfile" help:"Challenge files. Each needs an answer, which may be any moves."`
	Width int      `default:"120" help:"How many plans the search keeps."`
	Drops bool     `help:"Use plain drops alone, with no tuck or spin."`
}

func (s *search) planner(depth int) *planner.Planner {
	return &planner.Planner{Depth: depth, Width: max(s.Width, 1), ForStars: true, NoTucks: s.Drops, NoSpins: s.Drops}
}

// readDraft reads a level, whose answer need not win yet.
func readDraft(path string) (*challenge.Challenge, []byte, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	doc, err := tomldoc.Parse(text)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	c, err := challenge.Read(tomldoc.File{Name: strings.TrimSuffix(filepath.Base(path), ".toml"), Doc: doc})
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	if !c.IsLevel() {
		return nil, nil, fmt.Errorf("%s is no falling level", path)
	}
	return c, text, nil
}

type fitCommand struct{ search }

func (f *fitCommand) Run(out io.Writer) error {
	const longest = 40
	for _, path := range f.Files {
		c, _, err := readDraft(path)
		if err != nil {
			return err
		}
		p, try, g := f.planner(longest), referee.Begin(c), fall.New(c.Setup(fall.Handling{}))
		p.AnyPiece = true
		queue := ""
		for _, move := range p.Plan(&try, &g) {
			queue += move.Kind.String()
		}
		_, _ = fmt.Fprintln(out, c.ID, queue)
	}
	return nil
}

type answerCommand struct {
	search
	Depth int `default:"12" help:"How many pieces the search plans."`
}

var answerList = regexp.MustCompile(`(?m)^answer = \[[^]]*]`)

func (a *answerCommand) Run(out io.Writer) error {
	const stride, movesALine = 3, 5
	for _, path := range a.Files {
		c, text, err := readDraft(path)
		if err != nil {
			return err
		}
		answer, try := a.planner(a.Depth).Answer(c, stride)
		_, _ = fmt.Fprintln(out, c.ID, len(answer), "pieces,", try.Stars(challenge.Unaided), "stars", try.Counts(), try.Lacks(0), try.Lacks(1), try.Miss.Fault)
		if !try.Won {
			continue
		}
		var quoted []string
		for _, move := range answer {
			quoted = append(quoted, strconv.Quote(challenge.Spell(move)))
		}
		list := "answer = [\n"
		for line := range slices.Chunk(quoted, movesALine) {
			list += "  " + strings.Join(line, ", ") + ",\n"
		}
		if err := os.WriteFile(path, answerList.ReplaceAllLiteral(text, []byte(list+"]")), 0o644); err != nil {
			return err
		}
	}
	return nil
}
