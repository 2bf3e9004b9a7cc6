package screen

import (
	"blockfall/game"
	"blockfall/game/fall"
)

// progress returns how many lines or garbage rows of its goal a game has
// cleared, and the goal, which is 0 if there is none.
func progress(g *fall.Game) (done, goal int) {
	if dig := g.Goal().Dig; dig > 0 {
		return g.Stats().Dug, dig
	}
	return min(g.Stats().Lines, g.Goal().Lines), g.Goal().Lines
}

// race compares a game with the best one, line by line.
type race struct {
	splits, best []game.Millis // when each line was cleared
}

func (r *race) note(e fall.Event, goal fall.Goal) {
	cleared, all := e.Clear.Rows.Count(), goal.Lines
	if goal.Dig > 0 {
		cleared, all = e.Clear.Dug, goal.Dig
	}
	for range min(cleared, all-len(r.splits)) {
		r.splits = append(r.splits, e.Time)
	}
}

// gap returns how far behind the best the game is; ahead is below zero. It is
// measured at the last clear, and grows once not even a four could keep it.
func (r *race) gap(now game.Millis) (gap game.Millis, known bool) {
	if len(r.best) == 0 {
		return 0, false
	}
	done := len(r.splits)
	overdue := now - r.bestAt(done+4)
	if done == 0 {
		return overdue, overdue > 0
	}
	return max(r.splits[done-1]-r.bestAt(done), overdue), true
}

// bestAt returns when the best game had cleared so many lines. The time for a
// clear is shared among its lines, or singles would always seem ahead of fours.
func (r *race) bestAt(lines int) game.Millis {
	lines = min(lines, len(r.best))
	at, before, through := r.best[lines-1], lines-1, lines
	for before > 0 && r.best[before-1] == at {
		before--
	}
	for through < len(r.best) && r.best[through] == at {
		through++
	}
	from := game.Millis(0)
	if before > 0 {
		from = r.best[before-1]
	}
	return from + (at-from)*game.Millis(lines-before)/game.Millis(through-before)
}
