// Package coach is the coach: it compares what each placement of a game is worth with the best
// there was, grades it, and says why. docs/coach.md has the method and its limits.
package coach

import (
	"cmp"
	"slices"

	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
	"blockfall/internal/ai/worth"
)

// Verdict is what the coach makes of a placement.
type Verdict struct {
	Played, Better   moves.Placement // the same, if nothing was better
	AsPlayed, AtBest worth.Worth
	Loss             int
	// Stake is the loss of the worst of the few placements that were weighed, so it says how much the choice mattered.
	Stake int
	Grade Grade
	Line  Line // that Better starts

	// These only label it.
	Reason  Reason
	Misdrop bool        `json:",omitempty"`
	Opener  opener.Name `json:",omitempty"`
	Feat    Feat        `json:",omitempty"`
}

// IsGraded is false until a review has got to the placement.
func (v *Verdict) IsGraded() bool { return v.Better != moves.Placement{} }

// Judge is the one standard of reviews, second tries, drills and hints. It is not for concurrent use.
type Judge struct{ appraiser worth.Appraiser }

// Advise returns the placement that any other is compared with. It reports false if no piece fits.
func (j *Judge) Advise(s *Scene) (best moves.Placement, found bool) {
	if lines := j.appraiser.Best(&s.View); len(lines) > 0 {
		return lines[0].Moves[0], true
	}
	return best, false
}

// Grade compares a placement with the best one.
func (j *Judge) Grade(s *Scene, played moves.Placement) Verdict {
	lines := j.appraiser.Best(&s.View)
	i := slices.IndexFunc(lines, func(l worth.Line) bool { return l.Moves[0] == played })
	if i < 0 {
		i, lines = len(lines), append(lines, j.appraiser.Follow(&s.View, played, worth.Usual))
	}
	best, followed := lines[0], lines[i]
	if s.loss(best.Worth, followed.Worth) >= doubtfulLoss {
		best, followed = j.appraiser.Follow(&s.View, best.Moves[0], worth.Thorough), j.appraiser.Follow(&s.View, played, worth.Thorough)
	}
	if byHeart, known := j.appraiser.ByHeart(&s.View, played); known {
		followed.Worth = max(followed.Worth, byHeart)
	}
	if s.loss(best.Worth, followed.Worth) < Good.from() {
		best = followed
	}
	v := Verdict{Played: played, Better: best.Moves[0], AsPlayed: followed.Worth, AtBest: best.Worth, Loss: s.loss(best.Worth, followed.Worth)}
	v.Stake = max(v.Loss, s.loss(lines[0].Worth, slices.MinFunc(lines, func(a, b worth.Line) int { return cmp.Compare(a.Worth, b.Worth) }).Worth))
	c := compare(s, followed.Moves, best.Moves)
	v.Grade, v.Line = gradeOf(v.Loss), lineOf(c.betterLine.toPayOff())
	if v.Grade.IsSlip() {
		v.Reason, v.Misdrop = c.reason(), c.isMisdrop(lines)
	} else {
		v.praise(&c, i == 0 && len(lines) > 1 && s.loss(lines[0].Worth, lines[1].Worth) >= Blunder.from())
	}
	return v
}

// gradeImported grades a placement of a game that was played elsewhere, where other spins may
// have counted. It takes the better spin: that game's, or ours for the same cells.
func (j *Judge) gradeImported(s *Scene, played moves.Placement) Verdict {
	judged := played
	ours, _ := played.Among(new(bot.Searcher).Placements(&s.Position))
	judged.Spin = max(played.Spin, ours.Spin)
	v := j.Grade(s, judged)
	v.Played = played
	if v.Better == judged {
		v.Better = played
	}
	return v
}
