package screen

import (
	"blockfall/input"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

// drawClassicPanels draws what stands beside the well under Classic rules.
func (f *falling) drawClassicPanels(c *render.Canvas) {
	const left, right, width = 120, 660, 180
	w, s := &f.words.Figures, f.game.Stats()

	ui.Label(c, f.board.title(), left, 67, render.Start)
	hints := &f.words.Hints
	ui.HintColumn(c, render.Rect{X: left, Y: f.well.Y, W: width + 10, H: f.well.H},
		ui.Hint{Key: f.keys.ActionLabel(input.MoveLeft, input.MoveRight), Does: hints.Move},
		ui.Hint{Key: f.keys.ActionLabel(input.TurnCW), Does: hints.Rotate},
		ui.Hint{Key: f.keys.ActionLabel(input.TurnCCW), Does: hints.RotateBack},
		ui.Hint{Key: f.keys.ActionLabel(input.SoftDrop), Does: hints.SoftDrop},
		ui.Hint{Key: f.keys.ActionLabel(input.HardDrop), Does: hints.HardDrop},
		ui.Hint{Key: f.keys.ActionLabel(input.Pause), Does: hints.Pause},
		ui.Hint{Key: f.keys.ActionLabel(input.Restart), Does: hints.Restart})

	box, next := render.Rect{X: right, Y: 84, W: width, H: 100}, f.game.Next(0)
	ui.Label(c, w.Next, right, 67, render.Start)
	c.Fill(box, c.Theme.Panel)
	c.Preview(next, box.MidX(), box.MidY(), render.CellUnits, c.Theme.Blocks[next])

	ui.Figure{Label: w.Score, Value: words.Number(s.Score), Size: 36}.Draw(c, right, 221, width, render.Start)
	ui.Figure{Label: w.Level, Value: words.Number(f.game.Level())}.Draw(c, right, 305, 90, render.Start)
	ui.Figure{Label: w.Lines, Value: words.Number(s.Lines)}.Draw(c, right+100, 305, 80, render.Start)
	perLevel := f.game.Rules().LinesPerLevel
	ui.Meter(c, render.Rect{X: right, Y: 358, W: width, H: 4}, float64(s.Lines%perLevel)/float64(perLevel), c.Theme.Accent)

	f.board.draw(c, render.Rect{X: right, Y: 494, W: width, H: 168}, f.ending.entry.ID)
}
