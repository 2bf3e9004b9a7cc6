package learn

import (
	"fmt"

	"blockfall/internal/ai/moves"
	"blockfall/internal/base/task"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/ui/words"
)

// solutions is the ways to finish a perfect clear from the position on the board.
type solutions struct {
	search task.Task[[][]moves.Placement]
	wanted bool // and not yet found
	shown  bool // the round's plan is outlined
	index  int
}

// forget drops those of a position that is gone.
func (s *solutions) forget() {
	s.search.Cancel()
	s.wanted = false
}

func (s *solutions) label(w *words.Learn) string {
	if !s.search.Ready {
		return w.Solutions
	}
	return fmt.Sprintf(w.SolutionOf, s.index+1, len(s.search.Value))
}

// askSolution shows the next one. Looking gives the problem up, as far as the tally goes.
func (tr *Trainer) askSolution() {
	s := &tr.solutions
	tr.countFailure()
	if !s.search.Ready {
		s.wanted = true
		return
	}
	s.index = (s.index + 1) % len(s.search.Value)
	tr.round = tr.round.Following(s.search.Value[s.index])
	tr.syncBench()
}

// updateSolutions goes back to the last position that has any, and then finds them.
func (tr *Trainer) updateSolutions() {
	s := &tr.solutions
	switch {
	case !s.wanted:
	case tr.round.Standing.IsLost():
		tr.undo()
		s.wanted = true
	case tr.round.Standing == trainer.Open && s.search.Idle():
		s.search.Start(tr.round.Solutions)
	case s.search.Poll():
		s.wanted, s.shown, s.index = false, true, 0
	}
}
