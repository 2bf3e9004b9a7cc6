// Package review is the coach: it compares each placement of a game with the bot's
// best, grades it, and says why. docs/coach.md has the method and its limits.
package review

import (
	"slices"

	"blockfall/internal/bot"
	"blockfall/internal/bot/moves"
	"blockfall/internal/mode"
)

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

// Verdict is what the coach makes of a placement.
type Verdict struct {
	Played, Better moves.Placement // the same, if nothing was better
	Loss           int
	Grade          Grade
	Reason         Reason
}

const (
	// holeLoss is added for a covered cell that stays covered. The search alone would
	// forgive it, since the bot digs itself out far more cheaply than a person does.
	holeLoss = 170
	// pieceLoss is for each piece more that a race takes to finish.
	pieceLoss = 40
)

var (
	// wide finds the best placement, and deep then follows one placement by itself.
	wide = bot.Effort{Nodes: 60_000, Depth: 7}
	deep = bot.Effort{Nodes: 25_000, Depth: 7}
)

// Judge grades placements. It is not for concurrent use.
type Judge struct{ searcher bot.Searcher }

// scalePercent brings an aim's scores to the common scale. Where spins pay, ordinary
// placements differ by much more.
func scalePercent(aim mode.Aim) int {
	switch aim {
	case mode.ForAttack, mode.ForScore:
		return 35
	case mode.ForCombo:
		return 50
	case mode.ForClassic:
		return 60
	default:
		return 70
	}
}

func (j *Judge) aimAt(s *Scene) {
	w := &j.searcher.Weights
	*w = bot.WeightsFor(s.Aim, &s.Rules)
	if aim := s.aim(); aim == mode.ForLines || aim == mode.ForDig {
		// A spin earns nothing here, but its overhang is no hole either.
		w.Slot[2] = -1
	}
}

// Grade compares a placement with the best one.
func (j *Judge) Grade(s *Scene, played moves.Placement) Verdict {
	j.aimAt(s)
	if after, _ := s.After(played); slotLines(&after.Board) > slotLines(&s.Board) {
		// The roof of a T-spin is no fault.
		j.searcher.Weights.Roof = 0
	}
	v := Verdict{Played: played, Better: played}
	options := j.searcher.Rank(&s.Position, wide)
	if len(options) == 0 || options[0].Placement == played {
		return v
	}
	best := j.bestAfter(s, options, options[0].Placement)
	followed := j.bestAfter(s, options, played)
	loss := lossBetween(best, followed, scalePercent(s.aim()))
	if loss < grading[Good].loss {
		v.Loss = max(loss, 0)
		return v
	}
	obvious := followed.Doomed() != best.Doomed() || j.showsAtOnce(s, played, best.Placement)
	c := j.compare(s, played, best.Placement)
	if s.aim() == mode.ForCombo && c.played.Rows != 0 {
		if c.better.Rows == 0 {
			// The search would end the combo early for a better start to the next, which nobody need do.
			return v
		}
		obvious = false
	}
	if c.buriesForGood(loss) {
		loss += holeLoss
	}
	v.Better = best.Placement
	v.Loss = min(loss, mostLoss)
	if gradeOf(v.Loss).IsSlip() {
		v.Reason = c.reason()
	}
	if !obvious {
		v.Loss = min(v.Loss, grading[worstUnseen(v.Reason.Slip)+1].loss-1)
	}
	v.Grade = gradeOf(v.Loss)
	return v
}

// gradeRetold grades a placement of a game that was played elsewhere, where other spins may
// have counted. It has the benefit of the better spin: that game's, or ours for the same cells.
func (j *Judge) gradeRetold(s *Scene, played moves.Placement) Verdict {
	judged := played
	for _, p := range j.searcher.Placements(&s.Position) {
		if p.Cells() == played.Cells() {
			judged.Spin = max(judged.Spin, p.Spin)
		}
	}
	v := j.Grade(s, judged)
	v.Played = played
	if v.Better == judged {
		v.Better = played
	}
	return v
}

// worstUnseen is the worst grade for a loss that takes a line of six pieces to show.
// With nothing on the board to point to either, nobody could have known better.
func worstUnseen(s Slip) Grade {
	if s == NoReason || s == ShouldHold {
		return Inaccuracy
	}
	return Mistake
}

func slotLines(b *moves.Board) int {
	_, lines := bot.Slot(b)
	return lines
}

// showsAtOnce reports whether a placement is clearly the worse with no look ahead.
func (j *Judge) showsAtOnce(s *Scene, played, better moves.Placement) bool {
	both := j.searcher.RankAmong(&s.Position, []moves.Placement{played, better}, bot.Effort{Depth: 1})
	return both[0].Placement == better && (both[0].Score-both[1].Score)*scalePercent(s.aim())/100 >= grading[Inaccuracy].loss
}

// bestAfter returns the best that either search found after a placement.
func (j *Judge) bestAfter(s *Scene, options []bot.Option, p moves.Placement) bot.Option {
	found := j.searcher.RankAmong(&s.Position, []moves.Placement{p}, deep)[0]
	if i := slices.IndexFunc(options, func(o bot.Option) bool { return o.Placement == p }); i >= 0 {
		o := options[i]
		scoresMore := o.Depth == found.Depth && o.Score > found.Score
		finishesSooner := o.Finishes() && (!found.Finishes() || o.Depth < found.Depth)
		if scoresMore || finishesSooner {
			return o
		}
	}
	return found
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

// Step is a placement in a line of play, and the position that it is made in.
type Step struct {
	Scene
	Placement moves.Placement
}

// Line returns a placement and how the bot would go on from it, for so many pieces
// or as far as the previews reach.
func (j *Judge) Line(s Scene, first moves.Placement, pieces int) []Step {
	j.aimAt(&s)
	line := []Step{{s, first}}
	for len(line) < pieces {
		racing := s.GoalLeft() > 0
		s = s.after(line[len(line)-1].Placement)
		finished := racing && s.GoalLeft() == 0
		if len(s.Queue) == 0 || finished {
			break
		}
		options := j.searcher.Rank(&s.Position, deep)
		if len(options) == 0 {
			break
		}
		line = append(line, Step{s, options[0].Placement})
	}
	return line
}
