package insight

import (
	"blockfall/internal/ai/opener"
	"blockfall/internal/learn/coach"
)

// Findings is what is kept of a game's review.
type Findings struct {
	Habits map[coach.Habit]Slips `json:"habits,omitempty"`
	Rounds []RoundFinding        `json:"rounds,omitempty"`
}

// Slips is the pieces of one game that show a habit.
type Slips struct {
	Weight  int   `json:"weight"`
	Pieces  []int `json:"pieces"`
	Example int   `json:"example"` // the clearest of them
	Clarity int   `json:"clarity"`
}

// RoundFinding is how a round of a match began, and why it was lost.
type RoundFinding struct {
	Number int         `json:"number"`
	Opener opener.Name `json:"opener,omitempty"`
	Cause  coach.Cause `json:"cause,omitempty"`
	Piece  int         `json:"piece,omitempty"` // that shows the cause
}

// FindingsOf sums up a finished review.
func FindingsOf(r *coach.Report) *Findings {
	f := &Findings{Habits: map[coach.Habit]Slips{}}
	pieces := map[coach.Habit][]int{}
	for habit, cost := range r.EachCost() {
		pieces[habit] = append(pieces[habit], cost.Piece)
	}
	for habit, cost := range r.Costs() {
		f.Habits[habit] = Slips{Weight: cost.Weight, Pieces: pieces[habit], Example: cost.Piece, Clarity: cost.Clarity}
	}
	for i := range r.Bouts {
		b := &r.Bouts[i]
		why := b.Why()
		round := RoundFinding{Number: b.Number, Opener: openerOf(b.Moves), Cause: why.Cause}
		if why.Move != nil {
			round.Piece = why.Move.Number
		}
		f.Rounds = append(f.Rounds, round)
	}
	return f
}

// openerOf returns the last set-up that the first bag was seen to build.
func openerOf(moves []coach.Move) (name opener.Name) {
	const bag = 7
	for i := range moves[:min(len(moves), bag)] {
		if moves[i].Opener != "" {
			name = moves[i].Opener
		}
	}
	return name
}

// finding returns what the review found in a round, if the game has had one.
func (g *Game) finding(r *Round) (RoundFinding, bool) {
	if g.Findings != nil {
		for _, f := range g.Findings.Rounds {
			if f.Number == r.Number {
				return f, true
			}
		}
	}
	return RoundFinding{}, false
}
