// Package referee judges a try at a challenge, on the screen and in a replay alike. It has no clock and no screen.
package referee

import (
	"cmp"
	"context"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/challenge"
)

// Try is an attempt at a challenge, as it stands. It is a value, so keeping an earlier one gives undo.
type Try struct {
	*challenge.Challenge
	Won  bool
	Miss Miss
	// Verdict is the coach's, if the goal asks for one. Until Grade has given it, the try is Ungraded.
	Verdict  coach.Verdict
	Ungraded bool

	Stats fall.Stats  // at the latest placement
	Board moves.Board // as that left it
	Hand  moves.Hand
	Built Built
	// Plan is a way to win from here, if one is known. It starts as the answer.
	Plan []moves.Placement

	earned earnings
	strays bool // from the plan

	dragStars int // what a drag challenge has earned, before any help counts
}

type earnings struct {
	cleared                          uint32 // the rows of the start that have gone
	lines, spin, hard, combo, attack int
	otherSpin, dug, blocked          int
	sent, surge                      int
	chains                           fall.Chains
	four, perfect                    bool
	took                             bool // garbage that waited at the start has been let in
	lastT                            fall.Spin
	gems, pictured, spins, holes     int
	peak                             int // the highest that the stack has stood
}

func (e *earnings) add(move moves.Placement, c *fall.Clear) {
	lines := c.Rows.Count()
	e.lines += lines
	e.attack += c.Attack
	e.blocked += c.Attack - c.Sent
	e.sent += c.Sent
	e.dug += c.Dug
	e.cleared = moves.WithCleared(e.cleared, uint32(c.Rows))
	e.four = e.four || lines == 4
	e.perfect = e.perfect || c.Perfect
	if move.Kind == game.T {
		e.lastT = c.Spin
	} else if c.Spin != fall.NoSpin {
		e.otherSpin = max(e.otherSpin, lines)
	}
	if c.Spin == fall.FullSpin {
		e.spin = max(e.spin, lines)
		e.spins += min(lines, 1)
	}
	if c.IsHard() {
		e.hard++
	}
	if lines > 0 {
		e.combo = max(e.combo, c.Combo+1)
	}
}

// addChains follows back-to-back through a lock, and notes the surge if that ends it.
func (e *earnings) addChains(rules *fall.Rules, c fall.Clear) {
	charged := rules.Surge(e.chains)
	rules.Score(&e.chains, &c)
	if e.chains.HardClears == 0 {
		e.surge = max(e.surge, charged)
	}
}

// Begin returns a try in which nothing is placed yet.
func Begin(c *challenge.Challenge) Try {
	t := Try{Challenge: c, Board: moves.BoardOf(&c.Start.Board), Hand: c.Hand(), Built: Built{Sides: c.Goal.Build}}
	t.Built.Filled, t.earned.chains = t.Board, c.Start.Chains
	// The side to show is the one that the answer builds.
	ahead := t.Built
	for i := 0; i < len(c.Answer) && ahead.Sides != nil; i++ {
		ahead, _ = ahead.after(c.Answer[i])
	}
	return t.Following(c.Answer, ahead.Side)
}

// Following returns the try with another plan, for one of the shapes to build if it has any.
func (t Try) Following(plan []moves.Placement, side int) Try {
	t.Plan = plan
	if t.Built.Sides != nil {
		t.Built.Side, t.Built.Shown = side, tiling.FillingBy(plan, t.Built.Filled)
	}
	return t
}

// IsOver reports whether no more is to be placed.
func (t *Try) IsOver() bool { return t.Won || t.IsLost() || t.Ungraded }

// IsLost reports whether the try has been missed.
func (t *Try) IsLost() bool { return t.Miss.Fault != "" }

// Stars returns what the try earns with some help, which is none unless it is won.
func (t *Try) Stars(help challenge.Help) int {
	if !t.Won {
		return 0
	}
	if t.Drag != nil {
		return challenge.StarsAfter(help, t.dragStars)
	}
	return challenge.StarsAfter(help, t.unaidedStars())
}

// Guide returns the cells that the plan fills next, and the placement that comes first. It has nothing if there is no plan.
func (t *Try) Guide() (rest tiling.Filling, next moves.Placement) {
	if len(t.Plan) == 0 || t.IsOver() {
		return rest, next
	}
	length := len(t.Plan)
	switch {
	case t.Built.Sides != nil:
		length = t.Built.inStage(t.Plan)
	case t.Start.Rules.Garbage.FourWide || t.Goal.Send > 0 && t.Start.Waiting > 0:
		// Walls that grow back leave no room to draw more, and garbage that rises would move it.
		length = 1
	}
	// The outlines stand as if no row cleared, so those of a long plan would not fit in the well.
	for n := 1; n <= length; n++ {
		more := tiling.FillingBy(t.Plan[:n], t.Board)
		if n > 1 && new(more.Cells()).Top() > fall.VisibleRows {
			break
		}
		rest = more
	}
	return rest, t.Plan[0]
}

// Wrong returns the cells to mark for a miss: the holes or the top of the column that it names.
func (t *Try) Wrong() (cells moves.Board) {
	switch x := t.Miss.Column - 1; t.Miss.Fault {
	case MadeHole, HoleLeft, Piled, Untidy:
		cells[x] = t.Board.Holes(x)
	case FilledWell, Bumpy:
		cells[x] = 1 << t.Board.Height(x) >> 1
	default:
	}
	return cells
}

// Watch returns the try as a game stands between placements. Its time or its keys may have run out, or it may have topped out.
func (t Try) Watch(stats fall.Stats, toppedOut bool) Try {
	switch {
	case t.IsOver():
	case !(challenge.Limits{Seconds: t.Limits.Seconds}).Allow(stats):
		t.Miss = Miss{Fault: OutOfTime, Want: t.Limits.Seconds}
	case !(challenge.Limits{Keys: t.Limits.Keys}).Allow(stats):
		t.Miss = Miss{Fault: OutOfKeys, Want: t.Limits.Keys}
	case toppedOut:
		t.Miss = Miss{Fault: ToppedOut}
	case t.Goal.Survive > 0 && stats.Time >= t.survival():
		t.Stats.Time = stats.Time
		t.Won = t.Shortfall().Fault == ""
	}
	return t
}

// Place returns the try after a piece has locked on a board, with the game's totals just after that.
func (t Try) Place(on *game.Grid, lock fall.Event, stats fall.Stats) Try {
	t = t.Watch(stats, false)
	if t.IsOver() {
		return t
	}
	move, before, earlier := moves.Locked(lock), moves.BoardOf(on), t.earned
	t.Stats, t.Board = stats, before
	t.Board.Lock(move)
	t.Board = t.Board.With(bot.Walls(t.Start.Rules))
	t.earned.add(move, &lock.Clear)
	t.earned.took = t.earned.took || lock.Clear.Rows == 0 && t.Start.Waiting > t.earned.blocked
	t.earned.addChains(&t.Start.Rules, lock.Clear)
	t.earned.addBoard(on, &before, &t.Board, lock.Clear.Rows)
	t.strays = len(t.Plan) == 0 || move.Cells() != t.Plan[0].Cells()
	if t.strays {
		t.Plan = nil
	} else {
		t.Plan = t.Plan[1:]
	}
	t.Miss = cmp.Or(t.take(move), t.brokenRule(&before, &earlier, move, &lock.Clear))
	lastPiece := stats.Pieces == t.Limits.Pieces
	switch {
	case t.IsLost():
	case t.Goal.IsGraded():
		t.Ungraded, t.Verdict.Played = true, move
	case lastPiece || t.Goal.Earns():
		shortfall := t.Shortfall()
		t.Won = shortfall.Fault == ""
		if lastPiece || t.Goal.Spin > t.earned.spin && move.Kind == game.T && !t.hasT() {
			t.Miss = shortfall
		}
	}
	return t
}

// take moves a placed piece from the hand into what is being built.
func (t *Try) take(move moves.Placement) (miss Miss) {
	hand, isGiven := t.Hand.After(move.Kind)
	t.Hand = hand
	if t.Built.Sides != nil {
		t.Built, miss.Fault = t.Built.after(move)
	}
	// A sandbox may have been dealt other pieces since.
	if !isGiven && t.IsFinite() && !t.Start.Rules.Sandbox {
		miss.Fault = OtherPiece
	}
	return miss
}

// hasT reports whether a T may still come.
func (t *Try) hasT() bool {
	return !t.IsFinite() || t.Hand.Held == game.T || slices.Contains(t.Hand.Queue, game.T)
}

// Grade settles a try that is Ungraded. It is too slow for a frame.
func (t Try) Grade(context.Context) Try {
	scene := coach.SceneOf(t.Challenge)
	t.Verdict, t.Ungraded = new(coach.Judge).Grade(&scene, t.Verdict.Played), false
	t.Won = !t.Verdict.Grade.IsSlip()
	if !t.Won {
		t.Miss.Fault = Slip
	}
	return t
}

// Advise returns a try that the coach is to grade, with the coach's own placement as its plan. It is too slow for a frame.
func Advise(_ context.Context, t Try) Try {
	scene := coach.SceneOf(t.Challenge)
	if best, found := new(coach.Judge).Advise(&scene); found {
		t.Plan = []moves.Placement{best}
	}
	return t
}
