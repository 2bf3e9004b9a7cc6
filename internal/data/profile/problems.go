package profile

import (
	"slices"
	"time"

	"blockfall/internal/data/store"
	"blockfall/internal/learn/problem"
	"blockfall/internal/record/rank"
)

// mostScores is how many of each race are kept.
const mostScores = 10

// solving is the problems' file.
type solving struct {
	problem.Standing
	Scores map[problem.Race][]Score `json:"scores,omitempty"` // the best first
}

// Score is how a race went.
type Score struct {
	Solved int       `json:"solved"`
	Missed int       `json:"missed"`
	Ended  time.Time `json:"ended"`
}

// Problems returns how the player has done at them.
func (p *Profile) Problems() problem.Standing { return p.solving.Get().From(p.firstGuess()) }

// firstGuess returns the rating that problems start from: the one on the ladder, or else a beginner's.
func (p *Profile) firstGuess() int {
	const beginners = 500
	return max(p.Standing().Points(), beginners)
}

// AnswerProblem takes in the first answer to a problem that was served.
func (p *Profile) AnswerProblem(answered *problem.Problem, solved bool) {
	guess := p.firstGuess()
	p.changeSolving(func(s *solving) { s.Standing = s.From(guess).Answered(answered, solved) })
}

// MeetProblem takes in the answer to a problem of a race.
func (p *Profile) MeetProblem(met *problem.Problem, solved bool) {
	p.changeSolving(func(s *solving) { s.Standing = s.Meeting(met, solved) })
}

func (p *Profile) changeSolving(change func(*solving)) {
	p.NotePlay()
	p.solving.Change(func(s solving) solving {
		change(&s)
		return s
	})
}

// Scores returns a race's best, which must not be changed.
func (p *Profile) Scores(r problem.Race) []Score { return p.solving.Get().Scores[r] }

// NoteRace keeps a race's score, and returns its rank from 1. That is 0 if it is not among the best, or has nothing solved.
func (p *Profile) NoteRace(r problem.Race, solved, missed int) (place int) {
	if solved == 0 {
		return 0
	}
	score := Score{solved, missed, p.now().UTC().Truncate(time.Second)}
	placeIn := func(scores []Score) int {
		isWorse := func(other Score) bool {
			return other.Solved < solved || other.Solved == solved && other.Missed > missed
		}
		return slices.IndexFunc(append(slices.Clip(scores), Score{}), isWorse)
	}
	place = placeIn(p.Scores(r))
	if place >= mostScores {
		return 0
	}
	p.changeSolving(func(s *solving) {
		scores := slices.Insert(slices.Clone(s.Scores[r]), placeIn(s.Scores[r]), score)
		s.Scores = store.With(s.Scores, r, scores[:min(len(scores), mostScores)])
	})
	return place + 1
}

// MedalIn returns the medal that so many solved problems earn in a race.
func MedalIn(r problem.Race, solved int) (medal rank.Medal) {
	for _, needed := range r.Medals() {
		if solved >= needed {
			medal++
		}
	}
	return medal
}
