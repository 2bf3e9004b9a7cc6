package mode

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/league"
)

// sprint returns a race for lines. A medal takes the pace of a league rank, rounded up to a whole second, but never
// less than its time in seconds under allowed: players hold medals for those times. No rank is as slow as Bronze.
func sprint(lines int, allowed Medals) Spec {
	for medal, name := range [...]string{1: "C", 2: "S-", 3: "U"} {
		if r, ranked := league.Named(name); ranked {
			time := int(r.Sprint) * lines / league.SprintLines
			allowed[medal] = max(allowed[medal], (time+int(game.Second)-1)/int(game.Second))
		}
	}
	s := race(fall.ForLines, fall.Goal{Lines: lines}, allowed)
	s.Sprints = true
	return s
}

// LikeRank returns the league rank whose pace is nearest to that of a sprint's time.
// It reports false with the lowest rank if the time is well short of that.
func (s *Spec) LikeRank(t game.Millis) (r league.Rank, reached bool) {
	const lowestReach = 10 * game.Second // as far as it reaches on its other side
	t = t * league.SprintLines / game.Millis(s.Goal.Lines)
	r = league.LikeSprint(t)
	return r, t <= r.Sprint+lowestReach
}
