package main

import (
	"fmt"
	"io"
	"math/rand/v2"

	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/quickplay"
	"blockfall/internal/base/task"
	"blockfall/internal/learn/coach"
)

type playOnCommand struct {
	folder
	Slips   int `default:"40"`
	Futures int `default:"100" help:"After each of a slip's two moves."`
}

func (c *playOnCommand) Run(out io.Writer) error {
	sides, err := c.reviews()
	if err != nil {
		return err
	}
	slips := shuffled(movesOf(sides, func(m *coach.Move) bool { return m.Grade >= coach.Mistake }), 1)
	var better share
	var said, found float64
	for _, m := range slips[:min(len(slips), c.Slips)] {
		gain := 0
		for _, g := range task.Each(c.Futures, func(i int) int {
			return wins(m, m.Better, uint64(i)) - wins(m, m.Played, uint64(i))
		}) {
			gain += g
		}
		better.add(gain > 0)
		said, found = said+float64((m.AtBest-m.AsPlayed).Percent()), found+100*float64(gain)/float64(c.Futures)
		_, _ = fmt.Fprintf(out, "%-8s %-20s said %2d points, found %3d\n", m.Grade, m.Reason.Slip, (m.AtBest - m.AsPlayed).Percent(), 100*gain/c.Futures)
	}
	_, err = fmt.Fprintf(out, "The better move wins more often in %v. It gains %.1f points on average, and the coach said %.1f.\n",
		better, found/float64(better.all), said/float64(better.all))
	return err
}

func shuffled[T any](list []T, seed uint64) []T {
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

// wins makes a placement in a move's position, and has a rival play both sides on. It returns 1 if that side wins.
// A seed gives the same rival, pieces and holes after any placement.
func wins(m *coach.Move, first moves.Placement, seed uint64) int {
	player := teachers()[seed%uint64(len(teachers()))].Player
	var seats [2]seat
	for i, scene := range [...]*coach.Scene{&m.Scene, m.Rival} {
		source := func(stream int) *rand.Rand { return rand.New(rand.NewPCG(seed, uint64(2*i+stream))) }
		start := scene.Position
		start.From, start.HoldSpent, start.Sink = moves.Placement{}, false, 0
		seats[i] = seat{Game: quickplay.From(start, source(0), source(1)), choose: player.Chooser(fall.ForAttack, 2*seed+uint64(i))}
		// The round is past its openers.
		seats[i].Stats.Pieces = roundPieces
	}
	_, sent := seats[0].Place(first)
	seats[1].Receive(sent)
	for turn := 1; turn < roundPieces; turn++ {
		mover, other := &seats[turn%2], &seats[1-turn%2]
		mover.Face(other.Game)
		list := mover.choose(mover.Position, mover.Stats)
		if len(list) == 0 {
			return turn % 2
		}
		_, sent := mover.Place(list[0])
		other.Receive(sent)
	}
	return 0
}
