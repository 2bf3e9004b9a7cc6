package coach

import "blockfall/internal/ai/moves"

// longestLine holds the falling piece, the held one and six previews.
const longestLine = 8

// Line is placements in the order of play. It ends at the first that has no piece.
type Line [longestLine]moves.Placement

func lineOf(placements []moves.Placement) (l Line) {
	copy(l[:], placements)
	return l
}

// Step is a placement in a line of play, and the position that it is made in.
type Step struct {
	Scene
	Placement moves.Placement
}

// Steps returns the better line, up to its pay-off.
func (v *Verdict) Steps(s *Scene) []Step {
	steps := []Step{{*s, v.Better}}
	for _, p := range v.Line[1:] {
		if p == (moves.Placement{}) {
			break
		}
		last := &steps[len(steps)-1]
		steps = append(steps, Step{last.after(last.Placement).ready(), p})
	}
	return steps
}
