package rank

import "blockfall/game"

// A race has a split every ten lines. One that would have too many has them every twenty, or thirty, and so on.
const (
	splitLines = 10
	mostSplits = 10
)

// Split is when a game and the best one had cleared so many lines. A time is 0 if there is none.
type Split struct {
	Lines      int
	Time, Best game.Millis
}

// Gap returns how far behind the best the game was; ahead is below zero.
func (s Split) Gap() (gap game.Millis, known bool) { return s.Time - s.Best, s.Time > 0 && s.Best > 0 }

func linesPerSplit(goal int) int {
	return splitLines * (1 + max(goal-1, 0)/(splitLines*mostSplits))
}

// SplitCount returns how many splits a race has. The last is its finish.
func SplitCount(goal int) int { return (goal + linesPerSplit(goal) - 1) / linesPerSplit(goal) }

// Passed returns how many of its splits the game has reached.
func (r *Race) Passed(goal int) int {
	if len(r.Splits) >= goal {
		return SplitCount(goal)
	}
	return len(r.Splits) / linesPerSplit(goal)
}

// Split returns a split, counted from 0.
func (r *Race) Split(i, goal int) Split {
	s := Split{Lines: min((i+1)*linesPerSplit(goal), goal)}
	if s.Lines <= len(r.Splits) {
		s.Time = r.Splits[s.Lines-1]
	}
	if s.Lines <= len(r.Best) {
		s.Best = r.Best[s.Lines-1]
	}
	return s
}
