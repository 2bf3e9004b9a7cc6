package planner

import (
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
)

// Answer plays a level as an answer is played, and plans anew after so many moves, or when garbage has risen.
// It returns the moves, and the try as they leave it.
func (p *Planner) Answer(c *challenge.Challenge, stride int) ([]moves.Placement, referee.Try) {
	r := referee.Rehearse(c)
	var answer, plan []moves.Placement
	for !r.Try.IsOver() && len(answer) < challenge.MostPieces {
		g := r.Recorder.Game()
		if len(plan) == 0 || r.Try.Board != moves.BoardOf(new(g.Board())) || g.Incoming() > 0 {
			plan = p.Plan(&r.Try, g)
			plan = plan[:min(len(plan), stride)]
		}
		if len(plan) == 0 {
			break
		}
		made, why := r.Place(plan[0])
		if why != "" {
			break
		}
		answer, plan = append(answer, made), plan[1:]
	}
	return answer, r.Try
}
