// Fallroad is the workshop of the Journey's falling levels: it finds a queue that suits a board, finds answers, and
// measures how hard each level is. docs/levels.md explains it.
package main

import (
	"io"
	"os"

	"github.com/alecthomas/kong"
)

type commands struct {
	Fit     fitCommand     `cmd:"" help:"Print a short queue that wins each level, whatever pieces its file has."`
	Answer  answerCommand  `cmd:"" help:"Find an answer for each level, and write it into its file."`
	Measure measureCommand `cmd:"" help:"Have simulated players try each level, and print how often they win."`
}

func main() {
	ctx := kong.Parse(&commands{}, kong.BindTo(os.Stdout, (*io.Writer)(nil)))
	ctx.FatalIfErrorf(ctx.Run())
}
