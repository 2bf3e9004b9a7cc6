package board

import (
	"fmt"

	"blockfall/game"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
)

// RunFigures returns a race's two averages and the share of its runs that were finished.
// A sprint's begin with the league rank that a time is like. A time of 0 is none.
func (k *Kit) RunFigures(spec mode.Spec, runs rank.Runs, time game.Millis) (figures []widget.Figure) {
	w := &k.Words.Race
	if spec.Sprints {
		figures = append(figures, k.likeRank(spec, time))
	}
	for _, count := range [...]int{rank.ShortAverage, rank.LongAverage} {
		average := widget.Figure{Label: fmt.Sprintf(w.Average, count), Value: words.Dash}
		if mean, known := runs.Average(count); known {
			average.Value = words.Clock(mean)
		}
		figures = append(figures, average)
	}
	return append(figures, widget.Figure{Label: w.Finished, Value: words.Digits{}.Percent(runs.Finished, runs.Begun).String()})
}

func (k *Kit) likeRank(spec mode.Spec, time game.Millis) widget.Figure {
	w := &k.Words.Race
	if time == 0 {
		return widget.Figure{Label: w.LikeRank, Value: words.Dash}
	}
	like, reached := spec.LikeRank(time)
	if !reached {
		return widget.Figure{Label: w.NextRank, Value: words.RankName(like.Name)}
	}
	return widget.Figure{Label: w.LikeRank, Value: words.RankName(like.Name)}
}
