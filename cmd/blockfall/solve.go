package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/bot/moves"
	"blockfall/internal/fumen"
	"blockfall/internal/solver"
	"blockfall/internal/words"
)

type solveCommand struct {
	Fumen string   `arg:"" optional:"" help:"The board, as the first page of a fumen."`
	Board flagText `help:"Or as rows from the top to the floor, such as XXX.....XX/XXXX...XXX." placeholder:"ROWS"`
	Queue flagText `help:"The pieces, or a pattern such as T,*p4." required:"" placeholder:"PATTERN"`
	Lines flagText `help:"How many rows to clear, exactly." default:"4" placeholder:"N"`
	JSON  bool     `help:"Print one JSON object." name:"json"`
}

// solveJSON is the output of solve --json. Scripts rely on its form.
type solveJSON struct {
	Solved int    `json:"solved"`
	Total  int    `json:"total"`
	Fumen  string `json:"fumen,omitempty"`
}

func (c *solveCommand) Run(out io.Writer) error {
	pattern, err := solver.ParsePattern(string(c.Queue))
	if err != nil {
		return usagef("--queue: %w", err)
	}
	grid, problem, err := c.problem()
	if err != nil {
		return err
	}
	rules := fall.Modern()
	rules.HalfTurn = false
	s := solver.New(rules)
	var (
		result   solveJSON
		solution []moves.Placement
	)
	for problem.Queue = range pattern.Queues() {
		result.Total++
		solution = s.Solve(&problem)
		if solution != nil {
			result.Solved++
		}
	}
	if result.Total == 1 && solution != nil {
		result.Fumen, err = fumen.Encode(pagesOf(grid, solution))
		if err != nil {
			return err
		}
	}
	if c.JSON {
		return json.NewEncoder(out).Encode(result)
	}
	text := result.text()
	if result.Solved == 0 {
		text += whyNone(&problem)
	}
	_, err = io.WriteString(out, text)
	return err
}

// problem returns the board. Rows that are full already count among those to clear.
func (c *solveCommand) problem() (game.Grid, solver.Problem, error) {
	rows, err := c.Lines.number("--lines", 1, solver.MostRows)
	if err != nil {
		return game.Grid{}, solver.Problem{}, err
	}
	grid, err := c.grid()
	if err != nil {
		return grid, solver.Problem{}, err
	}
	if grid.Top() > rows {
		return grid, solver.Problem{}, usagef("the board is %d rows high, so --lines must be at least that, not %d", grid.Top(), rows)
	}
	full := grid.FullRows()
	grid.Collapse(full)
	problem := solver.Problem{Board: moves.BoardOf(&grid), Rows: rows - full.Count()}
	if problem.PiecesNeeded() > solver.MostPieces {
		return grid, problem, usagef("that clear takes %d pieces, and the limit is %d", problem.PiecesNeeded(), solver.MostPieces)
	}
	return grid, problem, nil
}

func (c *solveCommand) grid() (game.Grid, error) {
	switch {
	case c.Fumen != "" && c.Board != "":
		return game.Grid{}, usagef("give a fumen or --board, not both")
	case c.Fumen != "":
		pages, err := decodeFumen(c.Fumen)
		if err != nil {
			return game.Grid{}, err
		}
		return pages[0].Board, nil
	}
	// Solution-finder writes an empty cell as _, and our review a filled one as #.
	rows := strings.NewReplacer("/", " ", "_", ".", "#", "X").Replace(strings.ToUpper(string(c.Board)))
	grid, err := game.ParseGrid(rows)
	if err != nil {
		return grid, usagef("--board: %w", err)
	}
	return grid, nil
}

// pagesOf returns a page for each placement.
func pagesOf(grid game.Grid, solution []moves.Placement) (pages []fumen.Page) {
	for _, placement := range solution {
		piece := placement.Piece()
		pages = append(pages, fumen.Page{Board: grid, Piece: piece})
		grid.Place(piece.Shape(), piece.At, piece.Kind)
		grid.Collapse(grid.FullRows())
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
func whyNone(p *solver.Problem) string {
	needed := p.PiecesNeeded()
	switch {
	case needed == 0 && p.Rows > 0:
		return "The empty cells in those rows are no multiple of four, so pieces cannot fill them. Check the board and --lines.\n"
	case len(p.Queue) < needed:
		return fmt.Sprintf("The clear takes %d pieces, and the queue has only %d.\n", needed, len(p.Queue))
	default:
		return ""
	}
}
