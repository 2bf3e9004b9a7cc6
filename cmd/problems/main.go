// Problems mines the rated problems from the rivals' games, and proves what is claimed of them. docs/training.md has the claims.
//
// The proof fails once the rivals or the rules have changed. "go run ./cmd/problems mine" then keeps the problems that
// still hold, rates them again, finds any that are missing, and rewrites internal/learn/problem/problems.tsv.
package main

import (
	"io"
	"os"

	"github.com/alecthomas/kong"
)

type commands struct {
	Mine  mineCommand  `cmd:"" help:"Play games until there are enough problems of each kind, and write them."`
	Prove proveCommand `cmd:"" help:"Search each of the game's problems exhaustively, and rate it again."`
}

func main() {
	ctx := kong.Parse(&commands{}, kong.BindTo(os.Stdout, (*io.Writer)(nil)))
	ctx.FatalIfErrorf(ctx.Run())
}
