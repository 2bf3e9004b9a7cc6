package referee

import (
	"slices"
	"time"

	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/replay"
)

// Offers returns the challenges that some moves from a position are the answer to, the most notable goal first.
func Offers(start fall.Setup, played []moves.Placement) (offers []*challenge.Challenge) {
	c := challenge.Challenge{Start: start, Goal: challenge.Goal{Outline: true}, Limits: challenge.Limits{Pieces: len(played)}, Answer: played}
	r, outline, err := Solve(c)
	if err != nil {
		return nil
	}
	t, _ := r.Replay(replay.TryLabel(outline, time.Time{})).Open()
	e := Judge(t).earned
	for _, goal := range []challenge.Goal{
		{Perfect: e.perfect}, {Spin: e.spin}, {Four: e.four}, {Combo: e.combo * min(e.combo/2, 1)}, {Attack: e.attack}, {Lines: e.lines},
		{Open: new(moves.BoardOf(&start.Board)).AllHoles() > 0}, {Clean: true},
	} {
		if !slices.ContainsFunc(goal.Terms(), challenge.Term.IsAsked) {
			continue
		}
		// The answer ends with the move that wins.
		for n := len(played); n > 0; n-- {
			c.Goal, c.Answer, c.Limits.Pieces = goal, played[:n], n
			_, offer, err := Solve(c)
			if err == nil {
				offers = append(offers, offer)
			}
			if err == nil || !goal.Earns() {
				break
			}
		}
	}
	return append(offers, outline)
}
