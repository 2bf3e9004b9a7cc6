package shell

import (
	"fmt"
	"slices"
	"testing"

	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/learn/problem"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/trying"
	"blockfall/internal/ui/words"
)

// problem returns the one that is on the board.
func (r *rig) problem() *problem.Problem {
	return problem.Find(problem.ID(current[*trying.Screen](r).Try.ID))
}

func (r *rig) placeAll(c *challenge.Challenge, placements []moves.Placement) *rig {
	g := fall.New(c.Setup(r.settings().Handling[0]))
	for _, move := range placements {
		r.placeByKeys(&g, move)
	}
	return r
}

func (r *rig) solveProblem() *rig {
	c := r.problem().Challenge()
	return r.placeAll(c, c.Answer)
}

// missProblem makes the first move of the answer and then a wrong one, and waits for the board to go back to that.
func (r *rig) missProblem() *rig {
	c, s := r.problem().Challenge(), problem.NewSearch()
	second, _ := s.After(new(s.Begin(c)), c.Answer[0])
	winners := s.Winners(&second)
	wrong := slices.DeleteFunc(s.Moves(&second), func(move moves.Placement) bool { return slices.Contains(winners, move) })
	r.placeAll(c, []moves.Placement{c.Answer[0], wrong[0]}).failBoard()
	return r.until("300ms", func() bool { return r.has("|" + r.env.Words.Review.Yours + "|") })
}

// hardestOf returns a theme's hardest problem.
func hardestOf(theme problem.Theme) *problem.Problem {
	for _, p := range slices.Backward(problem.All()) {
		if p.Theme == theme {
			return p
		}
	}
	return nil
}

func (r *rig) problemRating() int { return r.env.Profile.Problems().Overall.Points() }

func TestProblemsAreSolvedByTheKeysAndTheRatingIsKept(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.Go(screen.Problems{})
	r.shows("A first guess", "Not tried").do("Enter").shows("Only the first try counts")
	for range 12 {
		p, before := r.problem(), r.problemRating()
		theme := r.env.Words.Problems.Themes[string(p.Theme)].Title
		r.hides(theme+", rated").solveProblem().shows("Solved", theme+", rated "+words.Number(p.Rating), fmt.Sprint("+", r.problemRating()-before))
		want(t, "the rating rose", r.problemRating() > before, true)
		r.do("Enter")
	}
	waiting := r.problem()
	r.do("Escape").shows("12 of 12 solved", "Like rank").do("Enter")
	want(t, "the problem after leaving", r.problem(), waiting)
	want(t, "the rating in the next run", r.reopened().settle().problemRating(), r.problemRating())
}

func TestAMissShowsWhereItWentWrongAndThenTheAnswerWhichEarnsNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.Go(screen.Solve{First: hardestOf(problem.TSpin)})
	r.missProblem().shows("That was no T-spin", "It went wrong at piece 2")
	after := r.problemRating()
	r.do("Enter").shows("Watch").until("500ms", func() bool { return r.has("Now play it yourself") })
	r.solveProblem().shows("It will come back later")
	want(t, "the rating", r.problemRating(), after)
	want(t, "misses that wait", len(r.env.Profile.Problems().Missed), 1)
}

func TestEveryWayOutOfABegunProblemIsAMiss(t *testing.T) {
	t.Parallel()
	for script, tries := range map[string]int{"H": 1, "Tab": 1, "Space R": 1, "Space Escape": 1, "H H Tab": 1, "C R": 0, "Left Escape": 0} {
		r := newRig(t)
		r.Go(screen.Solve{First: hardestOf(problem.Donation)})
		skill := r.do(script).env.Profile.Problems().Overall
		want(t, "tries after "+script, skill.Tries, tries)
		want(t, "solved after "+script, skill.Solved, 0)
	}
}

func TestARushRunsFromTheFirstKeyLosesTenSecondsToAMissAndIsRanked(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.Go(screen.Race{Race: problem.Rush})
	r.do("5000ms").shows("3:00").do("Tab").shows("10 seconds off").do("1100ms").shows("2:50")
	for range 5 {
		r.solveProblem().do("450ms")
	}
	r.until("5000ms", func() bool { return r.has("A new best") }).shows("0:00", "Silver at 12")
	want(t, "the best", r.env.Profile.Scores(problem.Rush)[0].Solved, 5)
	want(t, "rated tries", r.env.Profile.Problems().Overall.Tries, 0)
	r.do("Enter").shows("3:00").solveProblem().do("450ms Escape").shows("Number 2 in your ranks")
	want(t, "scores", len(r.do("Escape").env.Profile.Scores(problem.Rush)), 2)
}

func TestAStreakEndsAtItsFirstMissAndKeepsItsScoreIfTheWindowCloses(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.Go(screen.Race{Race: problem.Streak})
	r.solveProblem().do("450ms").solveProblem().do("450ms 300000ms").hides("A new best").do("Tab").shows("A new best").do("H").shows("Watch")
	r.do("R 0ms").solveProblem()
	r.Close()
	want(t, "scores", len(r.reopened().settle().env.Profile.Scores(problem.Streak)), 2)
}

func TestAHabitLeadsToItsLessonAndThenToItsTheme(t *testing.T) {
	t.Parallel()
	r, habit := newRig(t), coach.Habit(coach.MissesDig)
	want(t, "the way at first", r.env.Teach(habit).Route, screen.Route(screen.Lesson{Lesson: lesson.For(habit)}))
	r.env.Profile.FinishLesson(lesson.For(habit), 1)
	r.Go(r.env.Teach(habit).Route)
	want(t, "the theme", r.problem().Theme, problem.Dig)
}

func TestInsightsAndTheReviewOpenTheThemeOfAHole(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.dropFiles(folderOfMatches(t, 8)).click("ada").onInsights().shows("Leave no holes").click("Problems")
	want(t, "the theme from Insights", r.problem().Theme, problem.Stacking)
	r.do("Escape").shows("WORK ON THIS FIRST").friendsMatch()
	r.do("V 0ms").until("0ms", func() bool { return r.has("makes a hole") }).click("Problems")
	want(t, "the theme from the review", r.problem().Theme, problem.Stacking)
	r.do("Escape").shows("makes a hole")
}

func tourProblems(r *rig, see func(string)) {
	r.Go(screen.Problems{})
	see("")
	for _, theme := range problem.Themes() {
		r.Go(screen.Solve{First: hardestOf(theme)})
		see("")
		r.missProblem()
		see("")
		see("Enter")
		see("Left R")
		r.solveProblem()
		see("")
		r.do("Escape")
	}
	for _, race := range problem.Races() {
		r.Go(screen.Race{Race: race})
		see("")
		for range 6 {
			r.solveProblem().do("450ms")
		}
		see("Tab")
		see("Escape")
		r.Go(screen.Problems{})
	}
	see("")
	r.Go(screen.Home{})
}
