package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync/atomic"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/perfectclear"
	"blockfall/internal/record/fumen"
	"blockfall/internal/ui/words"
)

type solveCommand struct {
	Fumen     string   `arg:"" optional:"" help:"The board, as the first page of a fumen, with its piece locked."`
	Board     flagText `help:"Or as rows from the top to the floor, such as XXX.....XX/XXXX...XXX." placeholder:"ROWS"`
	Queue     flagText `help:"The pieces, a pattern such as T,*p4, or a quiz. Default: the fumen's quiz." placeholder:"PATTERN"`
	Lines     int      `type:"rows" help:"How many rows to clear, exactly." default:"4" placeholder:"N"`
	HalfTurns bool     `help:"Also allow the half turn, with Jstris's kicks."`
	JSON      bool     `help:"Print one JSON object." name:"json"`
}

// solveJSON is the output of solve --json. Scripts rely on its form.
type solveJSON struct {
	Solved int    `json:"solved"`
	Total  int    `json:"total"`
	Fumen  string `json:"fumen,omitempty"`
}

func (c *solveCommand) Run(out io.Writer) error {
	page, err := c.page()
	if err != nil {
		return err
	}
	pattern, err := c.pattern(page.Comment)
	if err != nil {
		return err
	}
	problem, err := c.problem(page.Board)
	if err != nil {
		return err
	}
	result, solution := c.count(problem, pattern)
	if result.Total == 1 && result.Solved == 1 {
		result.Fumen, err = fumen.Encode(pagesOf(page.Board, solution))
		if err != nil {
			return err
		}
	}
	text := result.text()
	if result.Solved == 0 {
		text += whyNone(&problem, pattern)
	}
	return report(out, c.JSON, result, text)
}

// count tries every queue. If there is only one, it returns its solution too.
func (c *solveCommand) count(problem perfectclear.Problem, pattern perfectclear.Pattern) (result solveJSON, solution []moves.Placement) {
	rules := fall.Modern()
	rules.HalfTurn = c.HalfTurns
	s := perfectclear.NewWith(rules, moves.JstrisKicks{})
	result.Total = pattern.Size()
	var tried atomic.Int64
	stop := showProgress(os.Stderr, func() string {
		return fmt.Sprintf("Tried %s of %s queues", words.Number(int(tried.Load())), words.Number(result.Total))
	})
	defer stop()
	for queue, solved := range s.Each(problem, pattern) {
		tried.Add(1)
		if solved {
			result.Solved++
		}
		if solved && result.Total == 1 {
			problem.Queue = queue
			solution = s.Solve(&problem)
		}
	}
	return result, solution
}

// pattern returns the queues of --queue or, without that, of the quiz in a page's comment.
func (c *solveCommand) pattern(comment string) (perfectclear.Pattern, error) {
	text, source := string(c.Queue), "--queue"
	if text == "" {
		text, source = comment, "the fumen's quiz"
	}
	quiz, isQuiz := fumen.ParseQuiz(strings.TrimSpace(text))
	switch {
	case isQuiz:
		// A piece in hold gives the same choices as one at the front of the queue.
		text = game.Letters(quiz.Held) + game.Letters(quiz.Pieces...)
	case c.Queue == "":
		return perfectclear.Pattern{}, usagef("give --queue, or a fumen whose first page has a quiz")
	case strings.HasPrefix(text, "#"):
		return perfectclear.Pattern{}, usagef("--queue: a quiz is written as #Q=[held](falling)queue, not %.40q", text)
	}
	pattern, err := perfectclear.ParsePattern(text)
	if err != nil {
		return pattern, usagef("%s: %w", source, err)
	}
	return pattern, nil
}

// problem returns what is left to clear. Rows that are full already count among those of --lines.
func (c *solveCommand) problem(grid game.Grid) (perfectclear.Problem, error) {
	rows := c.Lines
	if grid.Top() > rows {
		return perfectclear.Problem{}, usagef("the board is %d rows high, so --lines must be at least that, not %d", grid.Top(), rows)
	}
	full := grid.FullRows()
	grid.Collapse(full)
	problem := perfectclear.Problem{Board: moves.BoardOf(&grid), Rows: rows - full.Count()}
	if problem.PiecesNeeded() > perfectclear.MostPieces {
		return problem, usagef("that clear takes %d pieces, and the limit is %d", problem.PiecesNeeded(), perfectclear.MostPieces)
	}
	return problem, nil
}

// page returns the board to start from. A fumen's own piece is locked first, as in solution-finder.
func (c *solveCommand) page() (fumen.Page, error) {
	switch {
	case c.Fumen != "" && c.Board != "":
		return fumen.Page{}, usagef("give a fumen or --board, not both")
	case c.Fumen != "":
		pages, err := decodeFumen(c.Fumen)
		if err != nil {
			return fumen.Page{}, err
		}
		return pages[0].Played(), nil
	}
	// Solution-finder writes an empty cell as _, and our review a filled one as #.
	rows := strings.NewReplacer("/", " ", "_", ".", "#", "X").Replace(strings.ToUpper(string(c.Board)))
	grid, err := game.ParseGrid(rows)
	if err != nil {
		return fumen.Page{}, usagef("--board: %w", err)
	}
	return fumen.Page{Board: grid}, nil
}

// pagesOf returns a page for each placement or, if the board needs none, the board.
func pagesOf(grid game.Grid, solution []moves.Placement) (pages []fumen.Page) {
	if len(solution) == 0 {
		return []fumen.Page{{Board: grid}}
	}
	grid.Collapse(grid.FullRows())
	for _, placement := range solution {
		piece := placement.Piece()
		pages = append(pages, fumen.Page{Board: grid, Piece: piece})
		piece.Lock(&grid)
	}
	return pages
}

func (j *solveJSON) text() string {
	switch {
	case j.Total > 1:
		share := words.Ratio(100*j.Solved, j.Total, 2)
		return fmt.Sprintf("%s of %s queues have a perfect clear (%s %%).\n", words.Number(j.Solved), words.Number(j.Total), share)
	case j.Solved == 1:
		return "There is a perfect clear:\n" + j.Fumen + "\n"
	default:
		return "There is no perfect clear.\n"
	}
}

// whyNone names a cause that no order of the pieces can mend, if there is one.
func whyNone(p *perfectclear.Problem, pattern perfectclear.Pattern) string {
	needed := p.PiecesNeeded()
	switch {
	case needed == 0:
		return "The empty cells in those rows are no multiple of four, so pieces cannot fill them. Check the board and --lines.\n"
	case pattern.Longest() < needed:
		return fmt.Sprintf("The clear takes %d pieces, and the queue has only %d.\n", needed, pattern.Longest())
	default:
		return ""
	}
}
