// Package arena runs a recorded match between two seats.
package arena

import (
	"context"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/rival"
	"blockfall/internal/record/replay"
)

// Seat is whoever plays one side of a match.
type Seat interface {
	// Act gives the side the commands that are due. It returns how long the side can be
	// left alone, which is 0 if time must stand. An error forfeits the match.
	Act(ctx context.Context, side replay.Seat, out *fall.Events) (game.Millis, error)
	// Reset readies the seat for the next round.
	Reset()
}

// Seats holds each side's seat.
type Seats [versus.Sides]Seat

// Bot is the seat of a bot, ours or another.
type Bot struct {
	*bot.Pilot
	Late bot.Lateness
}

// Ours returns a seat for one of our own players. Each side has its own luck, whatever the seed.
func Ours(player rival.Player, seed uint64, side versus.Side) Bot {
	return Bot{Pilot: player.Pilot(fall.ForAttack, 2*seed+uint64(side))}
}

// Act presses the keys that are due.
func (b Bot) Act(ctx context.Context, side replay.Seat, out *fall.Events) (game.Millis, error) {
	b.Face(side.Rival())
	ready, err := b.Pilot.Act(ctx, side.Game(), func(c fall.Command) { side.Apply(c, out) }, b.Late)
	if !ready {
		return 0, err
	}
	return b.Until(side.Game()), err
}

// Arena is a match and who plays it.
type Arena struct {
	*replay.MatchRecorder
	// Failure is why a seat forfeited, if one did.
	Failure error

	seats Seats
	round int
}

// New seats two players in a match, new or in progress.
func New(recorder *replay.MatchRecorder, seats Seats) *Arena {
	return &Arena{MatchRecorder: recorder, seats: seats, round: recorder.Match().Round()}
}

// Run lets time pass, and the seats act in it.
func (a *Arena) Run(ctx context.Context, span game.Millis, out *versus.Events) {
	m := a.Match()
	for span > 0 && m.Phase() == game.Playing && !a.Full() {
		step := span
		for s := range versus.Sides {
			step = min(step, a.act(ctx, s, &out[s]))
		}
		if step == 0 {
			return
		}
		a.Advance(step, out)
		span -= step
		if m.Round() != a.round {
			a.round = m.Round()
			a.seats[versus.First].Reset()
			a.seats[versus.Second].Reset()
		}
	}
}

// act lets a side's seat play. It returns how long the side can be left alone: not at all if time must stand.
func (a *Arena) act(ctx context.Context, s versus.Side, out *fall.Events) game.Millis {
	if !a.Match().Live(s) {
		return 1
	}
	wait, err := a.seats[s].Act(ctx, a.Seat(s), out)
	if err != nil && ctx.Err() == nil {
		a.Failure = err
		a.Forfeit(s)
	}
	return wait
}

// longestRound is how long a round between bots may last. After that, the match is a draw.
const longestRound = 10 * game.Minute

// Finish plays a match between two bots without waiting for the clock, until it
// ends, is a draw, or goOn says to stop.
func (a *Arena) Finish(ctx context.Context, goOn func() bool) {
	var events versus.Events
	m := a.Match()
	for m.Phase() == game.Playing && !a.Full() && ctx.Err() == nil {
		drawn := m.Game(versus.First).Stats().Time >= longestRound
		if drawn || !goOn() {
			return
		}
		events[versus.First], events[versus.Second] = events[versus.First][:0], events[versus.Second][:0]
		a.Run(ctx, finishStride, &events)
	}
}

// finishStride is the time that Finish plays at once. It is shorter than the machine takes over a piece.
const finishStride game.Millis = 90
