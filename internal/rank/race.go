package rank

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// Progress returns how many lines or garbage rows of its goal a game has
// cleared, and the goal, which is 0 if there is none.
func Progress(g *fall.Game) (done, goal int) {
	if dig := g.Goal().Dig; dig > 0 {
		return g.Stats().Dug, dig
	}
	return min(g.Stats().Lines, g.Goal().Lines), g.Goal().Lines
}

// Race compares a game with the best one, line by line.
type Race struct {
	Splits, Best []game.Millis // when each line was cleared
}

// Note takes in the lines that an event cleared.
func (r *Race) Note(e fall.Event, goal fall.Goal) {
	cleared, all := e.Clear.Rows.Count(), goal.Lines
	if goal.Dig > 0 {
		cleared, all = e.Clear.Dug, goal.Dig
	}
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
