package coach

import (
	"slices"

	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
)

// Verdict is what the coach makes of a placement.
type Verdict struct {
	Played, Better moves.Placement // the same, if nothing was better
	Loss           int
	Grade          Grade
	Reason         Reason
	Line           Line        // that Better starts
	Opener         opener.Name `json:",omitempty"`
	Feat           Feat        `json:",omitempty"`
}

const (
	// holeLoss is added for a covered cell that stays covered. The search alone would
	// forgive it, since the bot digs itself out far more cheaply than a person does.
	holeLoss = 200
	// pieceLoss is for each piece more that a race takes to finish.
	pieceLoss = 40
)

// weigh grades a placement. A perfect clear that it misses is the reason, unless it also did plain harm.
func (v *Verdict) weigh(s *Scene, e *evidence, next *sequel) {
	if e.best.line == nil {
		return
	}
	v.weighLines(s, e, next)
	harms := v.Grade >= Mistake && slices.Contains([]Slip{TopsOut, BlocksWell, CoversHole}, v.Reason.Slip)
	if e.perfect != nil && !harms && outcomesOf(s, e.perfect).attack() > outcomesOf(s, e.followed.line).attack() {
		v.missPerfectClear(e.perfect, next)
	}
}

// weighLines grades the difference between two lines, if it can say what that is.
func (v *Verdict) weighLines(s *Scene, e *evidence, next *sequel) {
	if e.best.Placement == v.Played {
		v.Line = lineOf(outcomesOf(s, e.best.line).toPayOff())
		if e.alone {
			v.Feat = OnlyMove
		}
		return
	}
	loss := lossBetween(e.best.Option, e.followed.Option, scalePercent(s.aim()))
	if loss < grading[Good].loss {
		return
	}
	c := compare(s, e.followed.line, e.best.line)
	v.Better, v.Line = e.best.Placement, lineOf(c.betterLine.toPayOff())
	if c.hasPurpose(next) {
		v.Loss, v.Grade = grading[Good].loss, Good
		return
	}
	worst := Good
	if c.buriesForGood(loss) {
		loss += holeLoss
	}
	if loss >= grading[Inaccuracy].loss {
		v.Reason = c.reason()
		worst = c.fairGrade(v.Reason, e.obvious, next)
	}
	if worst == Good {
		v.Reason = Reason{}
	}
	v.Loss = min(loss, grading[worst+1].loss-1)
	v.Grade = gradeOf(v.Loss)
}

// missPerfectClear grades by how far off the clear was. Few people see one that takes more than three
// pieces, so such a one is only pointed out to a player who went on to a spin or a four.
func (v *Verdict) missPerfectClear(line []moves.Placement, next *sequel) {
	const plainToSee, mostToAsk, lossPerPiece = 3, 6, 20
	v.Better, v.Line, v.Feat = line[0], lineOf(line), ""
	v.Reason = Reason{Slip: MissesPerfectClear, Count: len(line)}
	v.Loss = grading[Inaccuracy].loss + lossPerPiece*(longestLine-len(line))
	if len(line) <= plainToSee {
		v.Loss += grading[Inaccuracy].loss
	} else if next.hardClear || len(line) > mostToAsk {
		v.Loss = grading[Good].loss
	}
	v.Grade = gradeOf(v.Loss)
}

func lossBetween(best, played bot.Option, percent int) int {
	switch {
	case best.Finishes() && played.Finishes():
		return pieceLoss * (played.Depth - best.Depth)
	case played.Finishes():
		return 0
	case played.Doomed() && !best.Doomed(), played.Depth < best.Depth:
		return mostLoss
	case best.Finishes():
		return pieceLoss * (played.Depth + 1 - best.Depth)
	default:
		return (best.Score - played.Score) * percent / 100
	}
}

// scalePercent brings an aim's scores to the common scale. Where spins pay, ordinary
// placements differ by much more.
func scalePercent(aim fall.Aim) int {
	switch aim {
	case fall.ForAttack, fall.ForScore:
		return 35
	case fall.ForCombo:
		return 50
	case fall.ForClassic:
		return 60
	default:
		return 70
	}
}
