package coach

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

// grading gives each grade the loss that it starts at, and the accuracy there.
var grading = [GradeCount + 1]struct{ loss, accuracy int }{{0, 100}, {10, 99}, {100, 80}, {200, 50}, {400, 15}, {mostLoss + 1, 0}}

func gradeOf(loss int) (g Grade) {
	for loss >= grading[g+1].loss {
		g++
	}
	return g
}

// accuracyOf returns hundredths of a point.
func accuracyOf(loss int) int {
	from, to := grading[gradeOf(loss)], grading[gradeOf(loss)+1]
	return 100*from.accuracy + 100*(to.accuracy-from.accuracy)*(loss-from.loss)/(to.loss-from.loss)
}

// Method numbers the way in which grades and accuracy are worked out. It is stored with each
// review, since figures from two methods cannot be compared. The first release stored none.
const Method = 3
