package settings

import (
	"cmp"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/mode"
)

// ChoicesOf returns the choices that come to a ruleset.
func ChoicesOf(from mode.Ruleset) Choices {
	r, goal := from.Rules, from.Goal
	c := Choices{Name: from.Name, base: mode.BaseOf(r), rules: r, secondsPerLevel: int(r.LevelEvery / game.Second), amount: usualAmount}
	c.spellOutDefaults()
	for kind, amount := range [...]int{linesGoal: goal.Lines, timeGoal: int(goal.Time / game.Second), attackGoal: goal.Attack, dugGoal: goal.Dug} {
		if amount > 0 {
			c.goal, c.amount = goalKind(kind), amount
		}
	}
	return c
}

// Ruleset returns the rules that the choices come to. Choices that play alike give the same
// value, so they share their ranks.
func (c *Choices) Ruleset() mode.Ruleset {
	r, goal := c.rules, c.engineGoal()
	r.Bag = c.random == 0
	r.LevelEvery = game.Millis(c.secondsPerLevel) * game.Second
	r.LevelAfter = r.LevelEvery
	r.EarlyKeys = r.EntryDelay > 0 || r.ClearDelay > 0
	settleSpeed(&r)
	settleGarbage(&r.Garbage, goal)
	settleScoring(&r, goal)
	return mode.Ruleset{Name: c.Name, Rules: r, Goal: goal}
}

func (c *Choices) engineGoal() fall.Goal {
	switch {
	// A four-wide has no garbage to dig, so its lines count instead.
	case c.goal == linesGoal || c.goal == dugGoal && c.rules.Garbage.FourWide:
		return fall.Goal{Lines: c.amount}
	case c.goal == timeGoal:
		return fall.Goal{Time: game.Millis(c.amount) * game.Second}
	case c.goal == attackGoal:
		return fall.Goal{Attack: c.amount}
	case c.goal == dugGoal:
		return fall.Goal{Dug: c.amount}
	default:
		return fall.Goal{}
	}
}

// settleSpeed works out how pieces lock.
func settleSpeed(r *fall.Rules) {
	switch {
	case r.Gravity == fall.NoGravity:
		r.Locking, r.LockDelay = fall.LockNever, 0
	case r.LockDelay == 0:
		r.Locking = fall.LockOnGravity
	default:
		r.Locking = fall.LockAfterDelay
	}
	if r.LockDelay == fall.LockDelay {
		r.LockDelay = 0
	}
}

// settleGarbage leaves out what can have no effect, and makes sure that there is enough to dig.
func settleGarbage(g *fall.Garbage, goal fall.Goal) {
	var usual fall.Garbage
	if g.FourWide {
		g.Dig, g.Every, g.Backfire = 0, 0, 0
	}
	if g.Every == 0 {
		g.Rows, g.Quicken = 0, 0
	}
	if g.Every == 0 && g.Backfire == 0 {
		g.Dig = max(g.Dig, goal.Dug)
	}
	// To the engine, 0 is the usual delay.
	g.Delay = max(g.Delay, 1)
	if g.Delay == usual.Wait() {
		g.Delay = 0
	}
	if g.Cap == usual.RowsAtOnce() {
		g.Cap = 0
	}
}

// settleScoring gives a game the attack that its goal or its backfire needs.
func settleScoring(r *fall.Rules, goal fall.Goal) {
	usual := fall.Rules{Scoring: r.Scoring}
	if r.Spins == usual.CountedSpins() {
		r.Spins = fall.UsualSpins
	}
	if goal.Attack > 0 || r.Garbage.Backfire > 0 {
		r.Attack = cmp.Or(r.Attack, fall.GuidelineAttack)
	}
	if r.Scoring == fall.ClassicScoring {
		return
	}
	if r.Attack == fall.GuidelineAttack {
		r.Attack = fall.UsualAttack
	}
}
