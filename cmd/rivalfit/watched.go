package main

import (
	"context"
	"slices"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/rival"
	"blockfall/internal/match/arena"
	"blockfall/internal/record/imports/script"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

// watched is a rival's seat that writes down its steps, as an import has them.
type watched struct {
	arena.Bot
	steps []script.Step
	noted int // of the events
}

func (w *watched) Act(ctx context.Context, side replay.Seat, out *fall.Events) (game.Millis, error) {
	w.note(*out)
	w.Face(side.Rival())
	_, err := w.Pilot.Act(ctx, side.Game(), func(c fall.Command) {
		if c.Op == fall.OpPress {
			w.steps = append(w.steps, script.Step{At: side.Game().Stats().Time, Kind: script.Pressed, Button: c.Button})
		}
		side.Apply(c, out)
		w.note(*out)
	}, bot.Wait)
	return w.Until(side.Game()), err
}

func (w *watched) note(events fall.Events) {
	for _, e := range events[w.noted:] {
		step := script.Step{At: e.Time, Piece: e.Piece}
		switch e.Kind {
		case fall.Spawned, fall.Shifted, fall.Turned:
			step.Kind = script.Moved
		case fall.Swapped:
			step.Kind = script.Held
		case fall.Locked:
			step.Kind = script.Locked
		case fall.GarbageRose:
			step.Kind = script.Rose
		default:
			continue
		}
		w.steps = append(w.steps, slices.Repeat([]script.Step{step}, max(e.Rows, 1))...)
	}
	w.noted = len(events)
}

// boutOf plays one round of a player against an equal.
func boutOf(p rival.Player, seed uint64) (bout, error) {
	spec := arena.LeagueRound()
	seat := &watched{Bot: arena.Ours(p, seed, versus.First)}
	a := arena.New(arena.Record(spec, seed), arena.Seats{seat, arena.Ours(p, seed, versus.Second)})
	a.Run(context.Background(), 10*game.Minute, &versus.Events{})
	t, err := a.Replay(replay.NewLabel(spec.Against(mode.Bot, 1), time.Now(), replay.ByBot)).Open()
	if err != nil {
		return nil, err
	}
	return stepsOf(seat.steps).see(t.InRound(0)), nil
}
