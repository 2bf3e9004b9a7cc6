package referee

import (
	"slices"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/record/challenge"
)

// Count is how far a try has got with one term of a goal or of a star.
type Count struct {
	Term      string // its name
	Got, Want int
}

// Left returns how much is still to do.
func (c Count) Left() int { return max(c.Want-c.Got, 0) }

// addBoard notes what a lock on a grid did to it.
func (e *earnings) addBoard(on *game.Grid, before, after *moves.Board, cleared game.Lines) {
	gems, pictured := on.Marks(cleared)
	e.gems += gems
	e.pictured += pictured.Count()
	e.holes += max(after.AllHoles()-before.AllHoles(), 0)
	e.peak = max(e.peak, before.Top(), after.Top())
}

func (t *Try) survival() game.Millis { return game.Millis(t.Goal.Survive) * game.Second }

func one(on bool) int {
	if on {
		return 1
	}
	return 0
}

// Counts returns the terms of the goal that have to be earned, in the order in which they are read out.
func (t *Try) Counts() []Count {
	goal, e, start := &t.Goal, &t.earned, moves.BoardOf(&t.Start.Board)
	// A stack that starts as it should end still has one step to count.
	rows, holes := max(start.Top()-goal.Height, 1), max(start.AllHoles(), 1)
	all := append(t.levelCounts(),
		Count{"perfect", one(e.perfect), one(goal.Perfect)}, Count{"spin", e.spin, goal.Spin}, Count{"four", one(e.four), one(goal.Four)},
		Count{"other_spin", e.otherSpin, goal.OtherSpin}, Count{"dig", e.dug, goal.Dig},
		Count{"hard", e.hard, goal.Hard}, Count{"combo", e.combo, goal.Combo}, Count{"attack", e.attack, goal.Attack},
		Count{"cancel", e.attack, goal.Cancel}, Count{"lines", e.lines, goal.Lines},
		Count{"send", e.sent, goal.Send}, Count{"surge", e.surge, goal.Surge},
		Count{"open", holes - t.Board.AllHoles(), holes * one(goal.Open)},
		Count{"height", rows + goal.Height - t.Board.Top(), rows * one(goal.Height > 0)})
	return slices.DeleteFunc(all, func(c Count) bool { return c.Want == 0 })
}

// levelCounts has the terms that only a level can ask for.
func (t *Try) levelCounts() []Count {
	goal, e, s := &t.Goal, &t.earned, &t.Stats
	var pictured game.Lines
	if goal.Picture {
		picture := t.Start.Board
		picture.MarkPicture()
		_, pictured = picture.Marks(game.AllRows)
	}
	// Rivals are counted in the rows that it takes to beat them.
	rivals := Count{Term: "rivals", Got: s.Hits}
	for i, who := range t.Level.Rivals {
		rivals.Want += who.Endures * one(i < goal.Rivals)
	}
	return []Count{
		rivals, {"survive", int(s.Time / game.Second), goal.Survive},
		{"picture", e.pictured, pictured.Count()}, {"gems", e.gems, goal.Gems}, {"fours", s.Fours, goal.Fours},
		{"spins", e.spins, goal.Spins}, {"block", e.blocked, goal.Block},
	}
}

func (t *Try) levelShortfall() Miss {
	for _, c := range t.levelCounts() {
		if c.Left() > 0 {
			return Miss{Fault: Short, Got: c.Got, Want: c.Want}
		}
	}
	return Miss{}
}

// Lacks returns what keeps the try from its second star, at 0, or from its third, as it stands.
// For a limit, Got is above Want.
func (t *Try) Lacks(star int) []Count {
	f, limits, e, s := &t.Level.Feats[star], &t.StarLimits[star], &t.earned, &t.Stats
	lacks := slices.DeleteFunc([]Count{
		{"gems", e.gems, f.Gems}, {"lines", e.lines, f.Lines}, {"fours", s.Fours, f.Fours},
		{"spins", e.spins, f.Spins}, {"combo", e.combo, f.Combo}, {"perfect", one(e.perfect), one(f.Perfect)},
	}, func(c Count) bool { return c.Left() == 0 })
	most := func(isAsked bool, c Count) {
		if isAsked && c.Got > c.Want {
			lacks = append(lacks, c)
		}
	}
	most(limits.Pieces > 0, Count{"pieces", s.Pieces, limits.Pieces})
	most(limits.Seconds > 0, Count{"seconds", int((s.Time + game.Second - 1) / game.Second), limits.Seconds})
	most(limits.Keys > 0, Count{"keys", s.Presses, limits.Keys})
	most(f.Below > 0, Count{"below", e.peak, f.Below})
	most(f.NoHole, Count{"no_hole", e.holes, 0})
	most(f.NoHold, Count{"no_hold", s.Holds, 0})
	return lacks
}

func (t *Try) unaidedStars() int {
	for star := range t.Level.Feats {
		if len(t.Lacks(star)) > 0 {
			return star + 1
		}
	}
	return challenge.MostStars
}
