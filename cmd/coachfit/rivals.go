package main

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/rival"
	"blockfall/internal/ai/rival/human"
	"blockfall/internal/base/task"
	"blockfall/internal/learn/coach"
	"blockfall/internal/match/arena"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

type rivalsCommand struct {
	Pieces int `default:"1000" help:"For each rank."`
}

func (c *rivalsCommand) Run(out io.Writer) error {
	var text strings.Builder
	var good []coach.Move
	for _, rank := range []string{"D", "C", "B", "A", "S", "U", "X"} {
		r, _ := rival.OfRank(rank)
		played, err := c.rounds(r.Player)
		if err != nil {
			return err
		}
		fmt.Fprintf(&text, "Rank %-2s %s\n", rank, summary(played))
		good = played
	}
	fmt.Fprintf(&text, "Misdrops in rank X's matches: %s\n", misdropChecks(good))
	for _, id := range []mode.ID{mode.Sprint, mode.Ultra, mode.Zen, mode.Dig, mode.Classic} {
		for _, n := range []rival.Number{1, 15, 9, rival.Machine} {
			played, err := alone(rival.Of(n).Player, id.Default())
			if err != nil {
				return err
			}
			fmt.Fprintf(&text, "%-8s rival %2d: %s\n", id.Name(), n, summary(played))
			if n == 9 {
				fmt.Fprintf(&text, "  misdrops: %s\n", misdropChecks(played))
			}
		}
	}
	_, err := io.WriteString(out, text.String())
	return err
}

// rounds reviews a player's rounds against an equal.
func (c *rivalsCommand) rounds(p rival.Player) (played []coach.Move, err error) {
	for seed := uint64(1); len(played) < c.Pieces && err == nil; seed++ {
		played, err = appendReview(played, roundOf(p, seed))
	}
	return played, err
}

// roundOf plays a round of a player against an equal.
func roundOf(p rival.Player, seed uint64) *replay.Replay {
	a := arena.Between(arena.LeagueRound(), seed, p, p)
	a.Finish(context.Background(), func() bool { return true })
	return a.Replay(replay.NewLabel(arena.LeagueRound().Against(mode.Bot, 1), time.Time{}, replay.ByBot))
}

// alone reviews the start of a few of a player's games.
func alone(p rival.Player, spec mode.Spec) (played []coach.Move, err error) {
	const games, pieces = 2, 80
	for seed := uint64(1); seed <= games && err == nil; seed++ {
		r, pilot := replay.Record(spec.Setup(seed, bot.Handling(), fall.SRS)), p.Pilot(spec.Aim, seed)
		for r.Game().Phase() == game.Playing && r.Game().Stats().Pieces < pieces {
			pilot.Place(r.Game(), r, nil)
		}
		played, err = appendReview(played, r.Replay(replay.Label{Spec: spec}))
	}
	return played, err
}

func appendReview(played []coach.Move, r *replay.Replay) ([]coach.Move, error) {
	t, err := r.Open()
	if err != nil {
		return nil, err
	}
	report, err := coach.Of(context.Background(), t, runtime.NumCPU())
	if err != nil {
		return nil, err
	}
	return append(played, report.Moves...), nil
}

// misdropChecks puts a misdrop in the place of sound moves, wherever that leaves a lasting hole.
func misdropChecks(played []coach.Move) string {
	const most = 300
	var flagged, named share
	for _, v := range task.Each(min(len(played), most), func(i int) coach.Verdict { return gradeMisdrop(&played[i], i) }) {
		if v.IsGraded() {
			flagged.add(v.Grade.IsSlip())
		}
		if v.Grade.IsSlip() {
			named.add(v.Misdrop)
		}
	}
	return fmt.Sprintf("%v are flagged, and %v called misdrops", flagged, named)
}

func gradeMisdrop(m *coach.Move, luck int) coach.Verdict {
	misdrop, found := lastingMisdrop(m, luck)
	if !found || m.Grade.IsSlip() {
		return coach.Verdict{}
	}
	return new(coach.Judge).Grade(&m.Scene, misdrop)
}

// lastingMisdrop picks one of a move's misdrops, and reports whether it leaves a lasting hole.
func lastingMisdrop(m *coach.Move, luck int) (misdrop moves.Placement, lasts bool) {
	searcher := bot.Searcher{Weights: bot.Table(string(fall.ForLines)), KeepsLines: true}
	var all []moves.Placement
	for _, kind := range human.Misdrops() {
		all = append(all, kind.Outcomes(&m.Position, m.Played, searcher.Placements(&m.Position))...)
	}
	if all == nil {
		return misdrop, false
	}
	// A hole lasts if the bot, playing to be tidy, still has it after the next three pieces.
	holesLeft := func(move moves.Placement) []int {
		p, holes := m.Position, []int{}
		for _, next := range searcher.Line(searcher.RankAmong(&p, []moves.Placement{move}, bot.Effort{Nodes: 3000, Depth: 4})[0]) {
			p, _ = p.After(next)
			holes = append(holes, p.Board.AllHoles())
		}
		return holes
	}
	misdrop = all[luck%len(all)]
	return misdrop, slices.Min(holesLeft(misdrop)) > slices.Max(append(holesLeft(m.Played), m.Board.AllHoles()))
}
