// Package arena runs a recorded match in which bots hold one seat or both.
package arena

import (
	"context"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/bot"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/versus"
)

// Pilots holds a side's pilot, or nil where a person plays.
type Pilots [versus.Sides]*bot.Pilot

// Ours returns a pilot for our own bot. Each side slips in its own places.
func Ours(skill bot.Skill, seed uint64, side versus.Side) *bot.Pilot {
	return bot.NewPilot(bot.NewMind(skill, mode.ForAttack, seed+uint64(side)), skill.Pace)
}

// Arena is a match and its pilots.
type Arena struct {
	*replay.MatchRecorder
	// Failure is why a bot forfeited, if one did.
	Failure error

	pilots Pilots
	round  int
}

// New seats pilots in a match, new or in progress.
func New(recorder *replay.MatchRecorder, pilots Pilots) *Arena {
	return &Arena{MatchRecorder: recorder, pilots: pilots, round: recorder.Match().Round()}
}

// Piloted reports whether a bot plays a side.
func (a *Arena) Piloted(s versus.Side) bool { return a.pilots[s] != nil }

// Run lets time pass, and the bots act in it.
func (a *Arena) Run(ctx context.Context, span game.Millis, late bot.Lateness, out *versus.Events) {
	for m := a.Match(); span > 0 && m.Phase() == game.Playing && !a.Full(); {
		step := span
		for s := range versus.Sides {
			if a.Piloted(s) {
				step = min(step, a.act(ctx, s, late, &out[s]))
			}
		}
		if step == 0 {
			return
		}
		a.Advance(step, out)
		span -= step
		if m.Round() != a.round {
			a.round = m.Round()
			a.resetPilots()
		}
	}
}

func (a *Arena) resetPilots() {
	for _, p := range a.pilots {
		if p != nil {
			p.Reset()
		}
	}
}

// act returns how long the side can be left alone: not at all if time must stand.
func (a *Arena) act(ctx context.Context, s versus.Side, late bot.Lateness, out *fall.Events) game.Millis {
	if !a.Match().Live(s) {
		return 1
	}
	seat := a.Seat(s)
	ready, err := a.pilots[s].Act(ctx, seat.Game(), func(c fall.Command) { seat.Apply(c, out) }, late)
	if err != nil && ctx.Err() == nil {
		a.Failure = err
		a.Forfeit(s)
	}
	if !ready {
		return 0
	}
	return a.pilots[s].Until(seat.Game())
}

// longestBout makes a draw of a match between bots that neither can win.
const longestBout = 10 * game.Minute

// Finish plays a match between two bots without waiting for the clock, until it
// ends, is a draw, or goOn says to stop.
func (a *Arena) Finish(ctx context.Context, goOn func() bool) {
	var events versus.Events
	for m := a.Match(); m.Phase() == game.Playing && m.Game(versus.First).Stats().Time < longestBout && !a.Full() && ctx.Err() == nil && goOn(); {
		events[versus.First], events[versus.Second] = events[versus.First][:0], events[versus.Second][:0]
		a.Run(ctx, finishStride, bot.Wait, &events)
	}
}

// finishStride is shorter than any bot takes over a piece.
const finishStride game.Millis = 90
