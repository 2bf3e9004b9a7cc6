// Coachfit learns the coach's value of a position from the rivals' games, and checks the coach against people's.
// docs/coach.md has the method.
//
// After a change to the rivals or the bot's weights, train again and raise coach.Method. That takes about eight minutes on
// two cores, and uses floats, so another kind of processor gives slightly different tables. After a change to the coach
// or the rivals, count the peers again:
//
//	go run ./cmd/coachfit train
//	go run ./cmd/coachfit peers > peers.tsv && mv peers.tsv internal/learn/insight/
package main

import (
	"io"
	"os"

	"github.com/alecthomas/kong"
)

type commands struct {
	Train  trainCommand  `cmd:"" help:"Learn the tables."`
	People peopleCommand `cmd:"" help:"Review the matches in a folder, and print the checks that rest on them."`
	Rivals rivalsCommand `cmd:"" help:"Review the rivals' games, and print the checks that rest on them."`
	PlayOn playOnCommand `cmd:"" help:"Have rivals play on from people's mistakes, and from the better moves."`
	Peers  peersCommand  `cmd:"" help:"Count the habits of the rival of each rank, which Insights compares a player with."`
	Blind  blindCommand  `cmd:"" help:"Write slips and unflagged moves, shuffled, for a reader to judge."`
}

func main() {
	ctx := kong.Parse(&commands{}, kong.BindTo(os.Stdout, (*io.Writer)(nil)))
	ctx.FatalIfErrorf(ctx.Run())
}
