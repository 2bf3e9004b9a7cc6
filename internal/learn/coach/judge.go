// Package coach is the coach: it compares each placement of a game with the bot's
// best, grades it, and says why. docs/coach.md has the method and its limits.
package coach

import (
	"slices"

	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
)

var (
	// wide finds the best placement, and deep then follows one placement by itself.
	wide = bot.Effort{Nodes: 36_000, Depth: 7}
	deep = bot.Effort{Nodes: 12_000, Depth: 7}
)

// Judge grades placements. It is not for concurrent use.
type Judge struct{ searcher bot.Searcher }

func (j *Judge) aimAt(s *Scene) {
	j.searcher.KeepsLines = true
	w := &j.searcher.Weights
	*w = bot.WeightsFor(s.Aim, &s.Rules)
	if aim := s.aim(); aim == fall.ForLines || aim == fall.ForDig {
		// A spin earns nothing here, but its overhang is no hole either.
		w.Slot[2] = -1
	}
}

// Grade compares a placement with the best one, when nothing is known of what came next.
func (j *Judge) Grade(s *Scene, played moves.Placement) Verdict { return j.grade(s, played, &sequel{}) }

func (j *Judge) grade(s *Scene, played moves.Placement, next *sequel) Verdict {
	j.aimAt(s)
	v := Verdict{Played: played, Better: played, Line: Line{played}, Opener: next.opener}
	after := s.after(played).ready()
	if rest := j.searcher.PerfectClear(&after.Position); rest != nil {
		v.Line = lineOf(append([]moves.Placement{played}, rest...))
		v.Feat, v.Reason.Count = KeepsPerfect, len(rest)
	} else if v.Opener == "" && !next.perfect && after.Board.Top() > 0 {
		found := j.search(s, played, next)
		v.weigh(s, &found, next)
	}
	v.praise(s, next)
	return v
}

// evidence is what the searches found out about a placement.
type evidence struct {
	best, followed finding // after the best placement, and after the one that was played
	perfect        []moves.Placement
	alone          bool // no other placement comes near the best
	obvious        bool // the played one is clearly the worse with no look ahead
}

func (j *Judge) search(s *Scene, played moves.Placement, next *sequel) (e evidence) {
	if after, _ := s.After(played); slotLines(&after.Board) > slotLines(&s.Board) {
		// The roof of a T-spin is no fault.
		j.searcher.Weights.Roof = 0
	}
	options := j.searcher.Rank(&s.Position, wide)
	if len(options) == 0 {
		return e
	}
	e.best, e.followed = j.advice(s, options, played), j.foundAmong(options, played)
	e.perfect = j.searcher.PerfectClearFor(&s.Position, s.aim())
	if e.best.Placement == played {
		e.alone = options[0].Placement == played && j.standsAlone(s, options)
		return e
	}
	e.followed = j.searchDeeper(s, e.followed, append([]moves.Placement{played}, next.line...))
	e.best = j.searchDeeper(s, e.best, e.best.line)
	e.obvious = e.followed.Doomed() != e.best.Doomed() || j.showsAtOnce(s, played, e.best.Placement)
	return e
}

// advice returns the best option that a person could be told to play. Where spins pay, the search
// likes overhangs that only it would know how to use, so it passes over all but a T-spin's.
func (j *Judge) advice(s *Scene, options []bot.Option, played moves.Placement) finding {
	for _, o := range options {
		f := j.found(o)
		line := outcomesOf(s, f.line)
		if !s.chainsPay() || o.Placement == played || !line[0].addsHoles || line.buildsPlainSpin() {
			return f
		}
	}
	return j.found(options[0])
}

// gradeImported grades a placement of a game that was played elsewhere, where other spins may
// have counted. It has the benefit of the better spin: that game's, or ours for the same cells.
func (j *Judge) gradeImported(s *Scene, played moves.Placement, next *sequel) Verdict {
	judged := played
	ours, _ := played.Among(j.searcher.Placements(&s.Position))
	judged.Spin = max(played.Spin, ours.Spin)
	v := j.grade(s, judged, next)
	v.Played = played
	if v.Better == judged {
		v.Better = played
	}
	return v
}

// showsAtOnce reports whether a placement is clearly the worse with no look ahead.
func (j *Judge) showsAtOnce(s *Scene, played, better moves.Placement) bool {
	both := j.searcher.RankAmong(&s.Position, []moves.Placement{played, better}, bot.Effort{Depth: 1})
	return both[0].Placement == better && (both[0].Score-both[1].Score)*scalePercent(s.aim())/100 >= grading[Inaccuracy].loss
}

// finding is an option, and the line that gave it its score. It has no line if the search did not find it.
type finding struct {
	bot.Option
	line []moves.Placement
}

func (j *Judge) found(o bot.Option) finding { return finding{o, j.searcher.Line(o)} }

func (j *Judge) foundAmong(options []bot.Option, p moves.Placement) finding {
	i := slices.IndexFunc(options, func(o bot.Option) bool { return o.Placement == p })
	if i < 0 {
		return finding{}
	}
	return j.found(options[i])
}

// searchDeeper follows a line by itself, and returns the better of that and an earlier finding.
func (j *Judge) searchDeeper(s *Scene, earlier finding, line []moves.Placement) finding {
	deeper := j.found(j.searcher.RankAlong(&s.Position, line, deep))
	scoresMore := earlier.Depth == deeper.Depth && earlier.Score > deeper.Score
	finishesSooner := earlier.Finishes() && (!deeper.Finishes() || earlier.Depth < deeper.Depth)
	if scoresMore || finishesSooner {
		return earlier
	}
	return deeper
}
