// Package trainer deals the rounds of the trainers, and follows the player through them:
// openers, perfect clears, and any diagram that is to be built. It has no clock and no screen.
package trainer

import (
	"context"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
)

// Exercise is something to train.
type Exercise interface {
	// Deal returns a round that can be finished, with its plan. It is too slow for a frame.
	Deal(seed uint64) Round
}

// goal is what a round asks for. It keeps what has been done towards that, and is never changed in place.
type goal interface {
	// after takes a placement, and returns Done, a loss that shows at once, or else Unsure.
	after(move moves.Placement) (goal, Standing)
	// replan fills in a round's plan and standing. It may deal other pieces, in place of those still to come.
	replan(ctx context.Context, r Round) Round
	// guide returns the cells that some of a plan fills, for the board as it is.
	guide(plan []moves.Placement) tiling.Filling
	progress() Progress
}

// Progress is how far a round has got.
type Progress struct {
	Stage, Stages int // from 0. In a four-wide they are the clears of a lap
	Laps          int // how often the exercise has been finished in it
	Mirrored      bool
}

// Round is one try at an exercise, as it stands. It is a value, so keeping an earlier one gives undo.
type Round struct {
	Start    game.Grid
	Hand     tiling.Hand
	Standing Standing
	// Plan is a way to finish, while the round is open.
	Plan []moves.Placement
	// AlsoBuilds is the other openers that the first bag allows.
	AlsoBuilds []Fit

	goal     goal
	fourWide bool
	seed     uint64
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

// Setup returns the game that a round which has just been dealt is played in.
func (r *Round) Setup(handling fall.Handling) fall.Setup {
	setup := fall.Setup{Rules: Rules(), Handling: handling, Seed: r.seed, Board: r.Start, Held: r.Hand.Held}
	setup.Rules.Garbage.FourWide = r.fourWide
	copy(setup.Queue[:], r.Hand.Queue)
	return setup
}

// Hold returns the round after the player has used hold.
func (r Round) Hold() Round {
	h := r.Hand
	if len(h.Queue) == 0 {
		return r
	}
	r.Hand = tiling.Hand{Queue: h.Queue[1:], Held: h.Queue[0], HoldSpent: true}
	if h.Held != game.Empty {
		r.Hand.Queue = append([]game.Kind{h.Held}, h.Queue[1:]...)
	}
	follows := len(r.Plan) > 0 && len(r.Hand.Queue) > 0 && r.Plan[0].Kind == r.Hand.Queue[0]
	if r.Standing == Open && !follows {
		r.Standing = Unsure
	}
	return r
}

// Place returns the round after the falling piece has locked. It is quick, and so it may be Unsure.
func (r Round) Place(move moves.Placement) Round {
	r.Hand = tiling.Hand{Queue: r.Hand.Queue[min(len(r.Hand.Queue), 1):], Held: r.Hand.Held}
	follows := r.Standing == Open && r.Plan[0].Cells() == move.Cells()
	r.goal, r.Standing = r.goal.after(move)
	if follows && r.Standing == Unsure {
		r.Plan, r.Standing = r.Plan[1:], Open
	}
	return r
}

// Replan settles a round that is Unsure. It is too slow for a frame.
func (r Round) Replan(ctx context.Context) Round { return r.goal.replan(ctx, r) }

// Progress returns how far the round has got.
func (r *Round) Progress() Progress { return r.goal.progress() }

// Guide returns the outline to fill, and the placement that comes next in it. There is none unless the round is open.
func (r *Round) Guide() (whole tiling.Filling, next moves.Placement) {
	if r.Standing != Open {
		return whole, next
	}
	return r.goal.guide(r.Plan), r.Plan[0]
}
