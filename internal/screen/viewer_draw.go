package screen

import (
	"fmt"

	"blockfall/input"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

func (v *viewer) draw(c *render.Canvas) {
	t, bar := v.timeline, viewerTimeline
	c.Reduced(26.0/30, func() {
		switch {
		case t.IsPuzzle():
			v.drawPuzzle(c)
		case t.IsMatch():
			v.boards.drawBoards(c, false)
		default:
			v.hud.drawGame(c, false)
		}
	})
	quiet := render.Style{Size: 14, Color: c.Theme.Quiet, MaxWidth: 150}
	c.Text(t.Began.Local().Format(dateAndTime), 20, 22, quiet)
	quiet.Align = render.End
	c.Text(fmt.Sprintf(v.words.Viewer.Piece, words.Number(t.PlacedBy(v.at)), words.Number(t.Pieces)), render.Width-20, 22, quiet)

	share := float64(v.at) / float64(max(t.Time, 1))
	ui.Meter(c, render.Rect{X: bar.X, Y: bar.MidY() - 3, W: bar.W, H: 6}, share, c.Theme.Accent)
	c.Fill(render.Rect{X: bar.X + share*bar.W - 3, Y: bar.MidY() - 9, W: 6, H: 18}, c.Theme.Text)
	clock := render.Style{Size: 16, Color: c.Theme.Text, MaxWidth: 88}
	c.Text(words.Clock(v.at), 60, bar.MidY(), clock)
	clock.Align, clock.Color = render.End, c.Theme.Quiet
	c.Text(words.Clock(t.Time), 900, bar.MidY(), clock)

	buttons := ui.Buttons{Items: v.buttons(), Focus: 1}
	buttons.Draw(c, true)
	viewerSpeed.Draw(c, speeds[v.speed].label, false)
	w, k, jump := &v.words.Hints, v.keys, "0–9"
	if k.Shown == input.Gamepad {
		jump = k.NavLabel(input.PageUp, input.PageDown)
	}
	ui.Hints(c,
		ui.Hint{Key: k.NavLabel(input.PlayPause), Does: w.PlayPause},
		ui.Hint{Key: k.NavLabel(input.Left, input.Right), Does: w.Piece},
		ui.Hint{Key: k.NavLabel(input.Up, input.Down), Does: w.Speed},
		ui.Hint{Key: jump, Does: w.Jump})
}

// drawPuzzle outlines the move that comes next.
func (v *viewer) drawPuzzle(c *render.Canvas) {
	g, coming := v.timeline.Puzzle(v.at)
	headingOf(v.timeline.Choice, v.timeline.Seed(), v.words).draw(c, &g, 0, v.hud.board, v.timeline.Unranked)
	l := c.Lattice(puzzleBoard.MidX(), puzzleBoard.MidY(), puzzleCell, puzzleSize)
	l.Well(v.hud.board.store.Settings().Grid)
	drawCells(l, &g, 0)
	new(hand).drawTray(c, &g)
	if len(coming) > 0 {
		drawAdvice(c, l, g.Tray()[coming[0].Slot], coming[0])
	}
}
