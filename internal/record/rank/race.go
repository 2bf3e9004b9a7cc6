package rank

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// Progress returns how many lines, garbage rows or rows of attack a game has
// of its goal, and the goal, which is 0 if there is none.
func Progress(g *fall.Game) (done, goal int) {
	s := g.Stats()
	done, goal = counted(g.Goal(), s.Lines, s.Dug, s.Attack)
	return min(done, goal), goal
}

// counted returns the one of three figures that a goal counts, and how much of it the goal wants.
func counted(goal fall.Goal, lines, dug, attack int) (figure, wanted int) {
	switch {
	case goal.Dig+goal.Dug > 0:
		return dug, goal.Dig + goal.Dug
	case goal.Attack > 0:
		return attack, goal.Attack
	default:
		return lines, goal.Lines
	}
}

// Race compares a game with the best one, line by line.
type Race struct {
	Splits, Best []game.Millis // when each line was cleared
}

// Note takes in the lines that an event cleared.
func (r *Race) Note(e fall.Event, goal fall.Goal) {
	cleared, all := counted(goal, e.Clear.Rows.Count(), e.Clear.Dug, e.Clear.Attack)
	for range min(cleared, all-len(r.Splits)) {
		r.Splits = append(r.Splits, e.Time)
	}
}

// Gap returns how far behind the best the game is; ahead is below zero. It is
// measured at the last clear, and grows once not even a four could keep it.
func (r *Race) Gap(now game.Millis) (gap game.Millis, known bool) {
	if len(r.Best) == 0 {
		return 0, false
	}
	done := len(r.Splits)
	overdue := now - r.bestAt(done+4)
	if done == 0 {
		return overdue, overdue > 0
	}
	return max(r.Splits[done-1]-r.bestAt(done), overdue), true
}

// bestAt returns when the best game had cleared so many lines. The time for a
// clear is shared among its lines, or singles would always seem ahead of fours.
func (r *Race) bestAt(lines int) game.Millis {
	lines = min(lines, len(r.Best))
	at := r.Best[lines-1]
	before, through := lines-1, lines
	for before > 0 && r.Best[before-1] == at {
		before--
	}
	for through < len(r.Best) && r.Best[through] == at {
		through++
	}
	from := game.Millis(0)
	if before > 0 {
		from = r.Best[before-1]
	}
	return from + (at-from)*game.Millis(lines-before)/game.Millis(through-before)
}
