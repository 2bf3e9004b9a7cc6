package coach

import "blockfall/internal/ai/worth"

// Grade is how good a placement was.
type Grade uint8

// The grades, best first.
const (
	Best Grade = iota
	Good
	Inaccuracy
	Mistake
	Blunder
	GradeCount
)

// String returns the grade's name in JSON and in the message catalogue.
func (g Grade) String() string {
	return [...]string{"best", "good", "inaccuracy", "mistake", "blunder"}[g]
}

// IsSlip reports whether a placement with this grade is worth another look.
func (g Grade) IsSlip() bool { return g >= Inaccuracy }

// mostLoss is the loss of a placement that throws the game away.
const mostLoss = 1000

// doubtfulLoss is that from which both placements are searched again, and further.
const doubtfulLoss = 70

// thresholds returns how much of a scale's figure it takes to lose for an inaccuracy, a mistake and a blunder.
func thresholds(s worth.Scale) [3]worth.Worth {
	const point = worth.Certain / 100
	switch s {
	case worth.Match, worth.LeagueMatch:
		return [...]worth.Worth{7 * point, 10 * point, 15 * point}
	case worth.Attack, worth.LeagueAttack:
		return [...]worth.Worth{1800, 4000, 7000}
	case worth.Score:
		return [...]worth.Worth{400, 900, 1600}
	case worth.Classic:
		return [...]worth.Worth{200, 450, 900}
	case worth.Lines:
		return [...]worth.Worth{250, 500, 1000}
	case worth.Dig:
		return [...]worth.Worth{1500, 3000, 6000}
	default:
		return [...]worth.Worth{800, 2000, 3000}
	}
}

// loss returns the difference between two worths, on the scale that all games share. It rises evenly from one threshold to the next.
func (s *Scene) loss(best, played worth.Worth) int {
	lost, at := max(best-played, 0), thresholds(s.Scale())
	from, fromLoss, grade := worth.Worth(0), 0, Inaccuracy
	for ; grade < Blunder && lost >= at[grade-Inaccuracy]; grade++ {
		from, fromLoss = at[grade-Inaccuracy], grade.from()
	}
	return min(fromLoss+(grade.from()-fromLoss)*int(lost-from)/int(at[grade-Inaccuracy]-from), mostLoss)
}

// from returns the loss at which a grade starts.
func (g Grade) from() int { return [GradeCount]int{0, 10, 100, 200, 400}[g] }

func gradeOf(loss int) Grade {
	g := Blunder
	for loss < g.from() {
		g--
	}
	return g
}

// Method numbers the way in which grades and accuracy are worked out. It is stored with each
// review, since figures from two methods cannot be compared. The first release stored none.
const Method = 4
