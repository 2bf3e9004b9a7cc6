package screen

import (
	"fmt"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/mode"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

// onward returns the button that leads from the ended game to its result.
func (f *falling) onward() render.Rect {
	if r := f.ending.field.Area; f.ending.naming {
		return render.Rect{X: r.X, Y: r.Bottom() + 10, W: r.W, H: 40}
	}
	bar := barOver(f.well())
	return render.Rect{X: bar.X, Y: bar.Bottom() + 12, W: bar.W, H: 40}
}

// linger is a frame under the GAME OVER bar.
func (f *falling) linger(in *input.Frame) {
	accepted := in.Nav(input.Confirm) || ui.Clicked(in, f.onward())
	if accepted {
		f.ending.acceptName()
	}
	if accepted || in.Nav(input.Back) {
		f.routes.result(f.summary())
	}
}

func (f *falling) drawEnding(c *render.Canvas) {
	bar, button, w := barOver(f.well()), f.onward(), f.words
	label := w.Play.Continue
	f.ending.celebrate(c, f.well())
	if f.ending.naming {
		label = w.Play.SaveName
		c.Fill(render.Rect{X: bar.X, Y: bar.Bottom(), W: bar.W, H: button.Bottom() + 12 - bar.Bottom()}, c.Theme.Panel)
		f.ending.drawField(c)
		f.ending.drawHints(c, f.keys)
	} else {
		ui.Hints(c,
			ui.Hint{Key: f.keys.NavLabel(input.Confirm), Does: w.Hints.Continue},
			ui.Hint{Key: f.keys.ActionLabel(input.Restart), Does: w.Hints.Restart})
	}
	f.drawEndBar(c)
	ui.DrawButton(c, button, label, !f.ending.waiting())
}

func (f *falling) summary() summary {
	s, w := f.game.Stats(), &f.words.Figures
	count := func(label string, n int) ui.Figure { return ui.Figure{Label: label, Value: words.Number(n)} }
	// Whichever of these two the headline is, the other leads the figures.
	other := ui.Figure{Label: w.Time, Value: words.Clock(s.Time)}
	sum := summary{board: f.board, again: f.routes.again, title: f.title, game: f.recorder.Replay(f.label), entry: f.ending.entry, review: f.review}
	if f.unfinished() {
		done, goal := progress(f.game)
		sum.shortOfGoal = fmt.Sprintf("%d / %d", done, goal)
	} else if f.mode().Ranking == mode.ByTime {
		other = count(w.Score, s.Score)
	}
	lines := count(w.Lines, s.Lines)
	pieces, speed := count(w.Pieces, s.Pieces), ui.Figure{Label: w.PiecesPerSecond, Live: piecesPerSecond(s)}
	if f.game.Rules().Scoring == fall.ClassicScoring {
		sum.figures = []ui.Figure{other, lines, count(w.Level, f.game.Level()), pieces, speed}
		return sum
	}
	sum.figures = []ui.Figure{
		other, pieces, speed,
		{Label: w.KeysPerPiece, Value: words.Ratio(s.Presses, s.Pieces, 2)},
		{Label: w.Finesse, Live: f.finesse()},
		lines, count(w.Fours, s.Fours), count(w.Spins, s.Spins), count(w.LongestCombo, s.LongestCombo),
		{Label: w.AttackPerMinute, Live: attackPerMinute(s)},
	}
	return sum
}

func piecesPerSecond(s fall.Stats) words.Digits {
	return words.Digits{}.Ratio(s.Pieces*int(game.Second), int(s.Time), 2)
}

func attackPerMinute(s fall.Stats) words.Digits {
	return words.Digits{}.Ratio(s.Attack*int(game.Minute), int(s.Time), 1)
}
