package home

import (
	"fmt"

	"blockfall/internal/bot"
	"blockfall/internal/ui"
	"blockfall/internal/view"
	"blockfall/internal/words"
	"blockfall/render"
)

// recordCell returns the place of a bot's record, counting from 0.
func recordCell(i int) render.Rect {
	const columns = 5
	pitch := (panelRanks.W + 6) / columns
	return render.Rect{X: panelRanks.X + pitch*float64(i%columns), Y: panelRanks.Y + 36 + 70*float64(i/columns), W: pitch - 6, H: 64}
}

// drawRecords draws the player's wins and losses against each strength.
func (p *modePanel) drawRecords(c *render.Canvas) {
	w := &p.env.Words.Versus
	ui.Label(c, w.Record, panelRanks.X, view.RankRow(panelRanks, -1).MidY(), render.Start)
	for i := range int(bot.Strongest) {
		cell, record := recordCell(i), p.env.Sessions.Record(i+1)
		text := words.Dash
		if record.Wins+record.Losses > 0 {
			text = fmt.Sprintf("%d – %d", record.Wins, record.Losses)
		}
		c.Fill(cell, c.Theme.Backdrop)
		if p.spec().Strength == i+1 {
			c.Outline(cell, 2, c.Theme.Accent)
		}
		style := render.Style{Size: 13, Color: c.Theme.Quiet, Align: render.Centre, MaxWidth: cell.W - 10}
		c.Text(fmt.Sprintf(w.Bot, i+1), cell.MidX(), cell.Y+18, style)
		style.Size, style.Color = 17, c.Theme.Text
		c.Text(text, cell.MidX(), cell.Y+43, style)
	}
}
