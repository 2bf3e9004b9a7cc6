package screen

import (
	"fmt"
	"time"

	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

func (p *progressScreen) drawList(c *render.Canvas) {
	list, w := progressList, &p.words.Progress
	dateX, modeX, resultX, noteX := list.X+20, list.X+180, list.X+520, list.X+550
	c.Fill(render.Rect{X: list.X, Y: list.Y - 32, W: progressFoot.W, H: list.H + 38}, c.Theme.Panel)
	if len(p.games) == 0 {
		text := map[bool]string{false: w.Loading, true: w.Empty}[p.loaded]
		c.Text(text, progressFoot.MidX(), list.MidY()-14, render.Style{Size: 16, Color: c.Theme.Quiet, Align: render.Centre})
		return
	}
	ui.Label(c, w.Date, dateX, list.Y-14, render.Start)
	ui.Label(c, w.Mode, modeX, list.Y-14, render.Start)
	ui.Label(c, w.Result, resultX, list.Y-14, render.End)
	ui.Label(c, fmt.Sprintf(w.Position, words.Number(p.row+1), words.Number(len(p.games))), list.Right(), list.Y-14, render.End)
	for row := p.top; row < min(p.top+rowsInView, len(p.games)); row++ {
		g, r := p.games[row], render.Rect{X: list.X, Y: list.Y + listRow*float64(row-p.top), W: list.W, H: listRow}
		drawRow(c, r, r.MidY(), "", row == p.row, c.Theme.Text)
		text := render.Style{Size: 16, Color: c.Theme.Text, MaxWidth: 220}
		quiet := render.Style{Size: 15, Color: c.Theme.Quiet, MaxWidth: 200}
		choice, readable := p.choices[g.Key]
		if !readable {
			text.MaxWidth = 480
			c.Text(g.File, dateX, r.MidY(), text)
			c.Text(w.Unreadable, noteX, r.MidY(), quiet)
			continue
		}
		c.Text(time.Unix(g.Began, 0).Format(dateAndTime), dateX, r.MidY(), quiet)
		c.Text(titleOf(choice, p.words), modeX, r.MidY(), text)
		text.Align, text.MaxWidth = render.End, 110
		c.Text(resultOf(g.Result, choice, p.words), resultX, r.MidY(), text)
		if g.Unranked != "" {
			c.Text(p.words.Unranked[string(g.Unranked)], noteX, r.MidY(), quiet)
		} else if !counts(g, choice) && choice.ID != mode.Practice {
			c.Text(w.Unfinished, noteX, r.MidY(), quiet)
		}
	}
	if hidden := len(p.games) - rowsInView; hidden > 0 {
		length := max(progressScroll.H*rowsInView/float64(len(p.games)), 20)
		y := progressScroll.Y + (progressScroll.H-length)*float64(p.top)/float64(hidden)
		c.Fill(render.Rect{X: progressScroll.X + 5, Y: y, W: 6, H: length}, c.Theme.Quiet)
	}
}

// resultOf gives a race that was not finished no time, which would look like a record.
func resultOf(r replay.Result, choice mode.Choice, w *words.Words) string {
	if choice.ID == mode.Versus {
		return fmt.Sprintf("%d – %d", r.Wins[0], r.Wins[1])
	}
	if choice.ID.Mode().Ranking == mode.ByTime && r.Ending != replay.Finished {
		return fmt.Sprintf(w.Progress.LinesSoFar, words.Number(r.Lines))
	}
	return spellFigure(figureOf(r.Score, r.Time, choice), choice)
}

// counts reports whether a game's result says something of the player's skill.
func counts(g store.Game, choice mode.Choice) bool {
	switch {
	case g.Key == "" || g.Unranked != "" || choice.ID == mode.Practice:
		return false
	case choice.ID.Mode().Ranking == mode.ByTime:
		return g.Result.Ending == replay.Finished
	default:
		return g.Result.Ending != replay.Unfinished || choice.ID == mode.Zen
	}
}
