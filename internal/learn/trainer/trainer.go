// Package trainer deals challenges without end: openers, perfect clears, and any diagram that is to be built.
// It also tells whether a try at one can still be won, and how.
package trainer

import (
	"context"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
)

// Exercise is something to train.
type Exercise interface {
	// Deal returns a challenge with its answer. It is too slow for a frame.
	Deal(seed uint64) *challenge.Challenge
}

// Rules returns those of every trainer: Guideline, in which a piece waits until it is dropped.
func Rules() fall.Rules {
	rules := fall.Modern()
	rules.Gravity, rules.Locking = fall.NoGravity, fall.LockNever
	// Only a sandbox can be dealt other pieces.
	rules.Sandbox = true
	return rules
}

// dealingRules leave out the half turn, which not every player uses.
func dealingRules() fall.Rules {
	rules := Rules()
	rules.HalfTurn = false
	return rules
}

// building returns the challenge of filling one of some shapes, for a hand that has an answer.
func building(id string, sides []tiling.Shape, board game.Grid, hand moves.Hand, answer []moves.Placement, seed uint64) *challenge.Challenge {
	c := &challenge.Challenge{ID: id, Start: fall.Setup{Rules: Rules(), Seed: seed, Board: board, Held: hand.Held}, Goal: challenge.Goal{Build: sides}, Answer: answer}
	copy(c.Start.Queue[:], hand.Queue)
	return c
}

// Replan returns a try that has left its plan with another, or else as lost. It may deal other pieces in
// place of those still to come. It is too slow for a frame.
func Replan(ctx context.Context, t referee.Try) referee.Try {
	if t.Built.Sides == nil {
		return replanCombo(ctx, t)
	}
	return replanShape(ctx, t)
}
