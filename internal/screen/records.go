package screen

import (
	"fmt"

	"blockfall/input"
	"blockfall/internal/bot"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

// drawRecords draws the player's wins and losses against each strength.
func (b scoreboard) drawRecords(c *render.Canvas, area render.Rect) {
	const columns = 5
	ui.Label(c, b.words.Versus.Record, area.X, rankRow(area, -1).MidY(), render.Start)
	for i := range int(bot.Strongest) {
		cell := render.Rect{X: area.X + (area.W+6)/columns*float64(i%columns), Y: area.Y + 36 + 70*float64(i/columns), W: (area.W+6)/columns - 6, H: 64}
		record, text := b.store.Record(i+1), words.Dash
		if record.Wins+record.Losses > 0 {
			text = fmt.Sprintf("%d – %d", record.Wins, record.Losses)
		}
		if c.Fill(cell, c.Theme.Backdrop); b.choice.Form().Strength == i+1 {
			c.Outline(cell, 2, c.Theme.Accent)
		}
		style := render.Style{Size: 13, Color: c.Theme.Quiet, Align: render.Centre, MaxWidth: cell.W - 10}
		c.Text(fmt.Sprintf(b.words.Versus.Bot, i+1), cell.MidX(), cell.Y+18, style)
		style.Size, style.Color = 17, c.Theme.Text
		c.Text(text, cell.MidX(), cell.Y+43, style)
	}
}

// recordAt returns the strength whose record was clicked, or 0.
func recordAt(in *input.Frame, area render.Rect) int {
	area.Y, area.H = area.Y+36, 134
	if !ui.Clicked(in, area) {
		return 0
	}
	return 1 + int((in.Pointer.X-area.X)/area.W*5) + 5*int((in.Pointer.Y-area.Y)/area.H*2)
}
