package progress

import (
	"slices"

	"blockfall/internal/data/profile"
	"blockfall/internal/data/store"
	"blockfall/internal/ui/words"
)

func hundredths(n int) string { return words.Ratio(n, 100, 2) }

// per returns a ratio in hundredths, rounded to the nearest.
func per(part, whole int) int { return (200*part + whole) / (2 * max(whole, 1)) }

// reviewCharts takes games newest first, and charts what their reviews say: the accuracy, and the keys for a piece.
func reviewCharts(games []store.Game, player *profile.Profile, w *words.Words) (accuracy, keys chart) {
	var grades, presses []sample
	for _, g := range slices.Backward(games) {
		r, reviewed := player.ReviewOf(g)
		if !reviewed {
			continue
		}
		grades = append(grades, sample{figure: r.Accuracy, began: g.Began, method: r.Method, old: !r.IsCurrent()})
		if r.Presses > 0 {
			presses = append(presses, sample{figure: per(r.Presses, g.Result.Pieces), began: g.Began})
		}
	}
	accuracy = chart{title: w.Review.Accuracy, empty: w.Review.NoChart, spell: words.Number}
	accuracy.plotTrend(grades)
	keys = chart{title: w.Figures.KeysPerPiece, empty: w.Review.NoChart, spell: hundredths}
	keys.plotTrend(presses)
	return accuracy, keys
}
