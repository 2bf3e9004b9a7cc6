package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"time"

	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/rival"
	"blockfall/internal/ai/tbp"
	"blockfall/internal/match/arena"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/words"
)

const maxDuelGames = 10_000

type duelCommand struct {
	Against  flagText  `help:"The other program and its arguments. No shell is run." required:"" placeholder:"COMMAND"`
	Rules    rulesFlag `help:"${rules}" placeholder:"NAME|FILE"`
	Games    int       `type:"games" help:"How many." default:"10" placeholder:"N"`
	Strength int       `type:"strength" help:"Ours, from 1 to 10. It sets the pace and the thinking time of both." default:"10" placeholder:"N"`
	Seed     *uint64   `type:"seed" help:"Of the first game; the others count on from it." placeholder:"N"`
	Out      flagText  `help:"Save each game's replay in this folder, after any that are there." placeholder:"DIR"`
	JSON     bool      `help:"Print one JSON object." name:"json"`
}

// duelJSON is the output of bot duel --json, counted for our bot. Scripts rely on its form.
type duelJSON struct {
	Wins     int    `json:"wins"`
	Losses   int    `json:"losses"`
	Draws    int    `json:"draws"`
	Forfeits int    `json:"forfeits"` // those of the wins that the other program gave up
	Opponent string `json:"opponent"`
}

// duel is a series in progress.
type duel struct {
	*duelCommand
	spec    mode.Spec
	player  rival.Player
	clock   stopwatch
	program *tbp.Program
	result  duelJSON
	folder  *gameFolder // nil if the games are not saved
}

// stopwatch times our bot, so that the other can be given as long.
type stopwatch struct {
	bot.Brain
	spent, moves *atomic.Int64
}

func (s stopwatch) Suggest(ctx context.Context, t *bot.Turn) ([]moves.Placement, error) {
	defer func(began time.Time) {
		s.spent.Add(int64(time.Since(began)))
		s.moves.Add(1)
	}(time.Now())
	return s.Brain.Suggest(ctx, t)
}

func (s stopwatch) mean() time.Duration {
	const atFirst = 50 * time.Millisecond
	if n := s.moves.Load(); n > 0 {
		return time.Duration(s.spent.Load() / n)
	}
	return atFirst
}

func (c *duelCommand) Run(dir dataDir, out io.Writer) error {
	spec, err := c.Rules.apply(mode.Versus.Default().Against(mode.Program, 0), dir)
	if err != nil {
		return err
	}
	spec.Wins = 1
	seed := seedOrRandom(c.Seed)
	folder, err := openGameFolder(string(c.Out))
	if err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	clock := stopwatch{spent: new(atomic.Int64), moves: new(atomic.Int64)}
	d := duel{duelCommand: c, spec: spec, player: rival.Of(rival.Number(c.Strength)).Player, clock: clock, folder: folder}
	for n := 1; n <= c.Games; n++ {
		if err := d.play(ctx, n, seed+uint64(n-1)); err != nil {
			return err
		}
	}
	r := d.result
	text := fmt.Sprintf("Blockfall against %s\nWins    %d (%d by forfeit)\nLosses  %d\nDraws   %d\n", r.Opponent, r.Wins, r.Forfeits, r.Losses, r.Draws)
	return report(out, c.JSON, r, text)
}

func (d *duel) play(ctx context.Context, n int, seed uint64) (err error) {
	// Each game has a new process, so that nothing of one game is left in the next.
	d.program, err = tbp.Start(d.spec.Rules, string(d.Against), tbp.Patience, d.clock.mean)
	if err != nil {
		return fmt.Errorf("--against %.80q: %w", d.Against, err)
	}
	defer d.program.Close()
	ours, timed := d.player.Pilot(fall.ForAttack, seed), d.clock
	timed.Brain = ours.Brain
	ours.Brain = timed
	a := arena.New(arena.Record(d.spec, seed), arena.Seats{
		arena.Bot{Pilot: ours}, arena.Bot{Pilot: bot.NewPilot(d.program, d.player.PieceTime())},
	})
	m := a.Match()
	lastReport := time.Now()
	tell := func(news string) {
		lastReport = time.Now()
		_, _ = fmt.Fprintf(terminal{out: os.Stderr}, "Game %d of %d, %s, attack %d to %d: %s\n",
			n, d.Games, words.RoughClock(m.Now()), m.Totals(versus.First).Attack, m.Totals(versus.Second).Attack, news)
	}
	a.Finish(ctx, func() bool {
		if time.Since(lastReport) > 5*time.Second {
			tell("playing")
		}
		// Stop after one round: one that nobody won would be played again.
		return m.Wait() == 0
	})
	if ctx.Err() != nil {
		return errors.New("the duel was interrupted")
	}
	d.result.Opponent = cmp.Or(d.program.Name(), d.result.Opponent, string(d.Against))
	news := d.tally(a)
	tell(news)
	if d.folder == nil {
		return nil
	}
	return d.folder.add(a.Replay(replay.NewLabel(d.spec, time.Now(), replay.ByBot)))
}

// tally adds a game to the result, and says how it ended.
func (d *duel) tally(a *arena.Arena) (news string) {
	r := &d.result
	switch {
	case a.Failure != nil:
		r.Wins++
		r.Forfeits++
		return fmt.Sprintf("%s forfeits, since %v", r.Opponent, a.Failure)
	case a.Match().Winner() == versus.First:
		r.Wins++
		return "Blockfall wins"
	case a.Match().Winner() == versus.Second:
		r.Losses++
		return r.Opponent + " (the other program) wins"
	default:
		r.Draws++
		return "a draw"
	}
}
