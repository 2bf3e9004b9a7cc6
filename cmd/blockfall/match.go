package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"blockfall/internal/ai/rival"
	"blockfall/internal/match/arena"
	"blockfall/internal/record/mode"
)

type botMatchCommand struct {
	Rank        rival.Number `type:"rank" help:"The first rival's rank, from D to X." required:"" placeholder:"R"`
	AgainstRank rival.Number `type:"rank" help:"The second rival's." required:"" placeholder:"R"`
	Rules       rulesFlag    `help:"${rules} Default: league." placeholder:"NAME|FILE"`
	Wins        int          `type:"wins" help:"Rounds that win the match. Default: 2." placeholder:"N"`
	Seed        *uint64      `type:"seed" help:"The same seed gives the same match." placeholder:"N"`
	Out         flagText     `help:"Save the replay here." placeholder:"FILE"`
	JSON        bool         `help:"Print one JSON object." name:"json"`
}

// rank returns the rival of the rank that a flag names.
func (f flagText) rank() (rival.Number, error) {
	if r, ok := rival.OfRank(string(f)); ok {
		return r.Number, nil
	}
	var ranks []string
	for _, r := range rival.Ranked() {
		ranks = append(ranks, r.Rank)
	}
	return 0, fmt.Errorf("must be one of %s, not %.40q", strings.Join(ranks, ", "), f)
}

func (c *botMatchCommand) Run(dir dataDir, out io.Writer) error {
	rules := rulesFlag{cmp.Or(c.Rules.flagText, mode.LeagueName)}
	spec, err := rules.apply(mode.Versus.Default().Against(mode.Bot, int(c.AgainstRank)), dir)
	if err != nil {
		return err
	}
	spec.Wins = cmp.Or(c.Wins, spec.Wins)
	if err := c.Out.checkWritable(); err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	a := arena.Between(spec, seedOrRandom(c.Seed), rival.Of(c.Rank).Player, rival.Of(c.AgainstRank).Player)
	a.Finish(ctx, func() bool { return true })
	if ctx.Err() != nil {
		return errors.New("the match was interrupted")
	}
	return saveAndVerify(out, a.Replay(botLabel(spec, c.Rank)), c.Out, c.JSON)
}
