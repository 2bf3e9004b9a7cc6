package progress

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/data/profile"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// fewestToChart is the shortest game whose rates say anything.
const fewestToChart = 10

// trends is a chart for each figure of skill.
type trends struct{ accuracy, pace, keys, attack chart }

func hundredths(n int) string { return words.Ratio(n, 100, 2) }

// per returns a ratio in hundredths, rounded to the nearest.
func per(part, whole int) int { return (200*part + whole) / (2 * max(whole, 1)) }

// playingTime returns a game's time, without the waits between a match's rounds.
func playingTime(r replay.Result) game.Millis {
	waits := max(r.Wins[versus.First]+r.Wins[versus.Second]-1, 0)
	return r.Time - game.Millis(waits)*(versus.Aftermath+versus.Countdown)
}

func trendsOf(games []store.Game, specs map[string]mode.Spec, player *profile.Profile, w *words.Words) trends {
	t := trends{
		accuracy: chart{title: w.Review.Accuracy, empty: w.Review.NoChart, spell: words.Number},
		pace:     chart{title: w.Figures.PiecesPerSecond, empty: w.Progress.NoChart, spell: hundredths},
		keys:     chart{title: w.Figures.KeysPerPiece, empty: w.Review.NoChart, spell: hundredths},
		attack:   chart{title: w.Figures.AttackPerPiece, empty: w.Progress.NoChart, spell: hundredths},
	}
	var accuracy, pace, keys, attack []sample
	for i := len(games) - 1; i >= 0; i-- {
		g, spec := &games[i], specs[games[i].Key]
		pieces := g.Result.Pieces
		if r, reviewed := player.ReviewOf(*g); reviewed {
			accuracy = append(accuracy, sample{figure: r.Accuracy, began: g.Began, method: r.Method, old: !r.IsCurrent()})
			if r.Presses > 0 {
				keys = append(keys, sample{figure: per(r.Presses, pieces), began: g.Began})
			}
		}
		isOwn := counts(*g, spec) || g.Unranked == replay.Imported
		if !isOwn || spec.Kind == mode.PuzzleKind || pieces < fewestToChart || playingTime(g.Result) < game.Second {
			continue
		}
		pace = append(pace, sample{figure: per(pieces*int(game.Second), int(playingTime(g.Result))), began: g.Began})
		if spec.Rules.Scoring != fall.ClassicScoring || spec.IsImported() {
			attack = append(attack, sample{figure: per(g.Result.Attack, pieces), began: g.Began})
		}
	}
	t.accuracy.plotTrend(accuracy)
	t.pace.plotTrend(pace)
	t.keys.plotTrend(keys)
	t.attack.plotTrend(attack)
	return t
}

func (t *trends) draw(c *render.Canvas, area render.Rect, stacked bool, w *words.Words) {
	places := layout.Grid(area, layout.Tight, 2, 4)
	if stacked {
		places = layout.Grid(area, layout.Tight, 1, 4)
	}
	hues := [...]render.Color{c.Theme.Good, c.Theme.Accent, c.Theme.Blocks[game.T], c.Theme.Blocks[game.Z]}
	for i, ch := range [...]*chart{&t.accuracy, &t.pace, &t.keys, &t.attack} {
		ch.draw(c, places.Next(), hues[i], w)
	}
}
