package replay

import (
	"fmt"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// gameShare is how much of the layout a game keeps, with the controls under it.
const gameShare = 26.0 / 30

// Draw draws the game at this moment, over its timeline.
func (v *Screen) Draw(c *render.Canvas, commands *widget.Table) {
	t, bar := v.timeline, timelineBar
	c.Reduced(gameShare, func() {
		switch {
		case t.IsPuzzle():
			v.drawPuzzle(c)
		case t.IsMatch():
			v.match.Draw(c, "", false)
		default:
			v.solo.Draw(c, v.ranks(), false)
		}
	})
	// A match and a puzzle have headings of their own.
	title := ""
	if !t.IsPuzzle() && !t.IsMatch() {
		title = v.env.GameTitle(t.Label)
	}
	drawHeader(c, title, t.Began.Local().Format(board.DateAndTime))
	quiet := render.Style{Size: widget.TinySize, Color: c.Theme.Quiet, MaxWidth: 124}
	c.Text(fmt.Sprintf(v.env.Words.Viewer.Piece, words.Number(t.PlacedBy(v.at)), words.Number(t.Pieces)), 24, bar.MidY()-22, quiet)

	v.drawBar(c)
	clock := render.Style{Size: widget.BodySize, Color: c.Theme.Text, MaxWidth: 88}
	c.Text(words.Clock(v.at), 24, bar.MidY(), clock)
	clock.Align, clock.Color = render.End, c.Theme.Quiet
	c.Text(words.Clock(t.Time), 936, bar.MidY(), clock)

	speedStepper.Draw(c, speeds[v.speed].label, false)
	commands.Draw(c)
}

// drawBar draws how far the replay has got, with a notch between the rounds of a match.
func (v *Screen) drawBar(c *render.Canvas) {
	t, bar := v.timeline, timelineBar
	share := func(at game.Millis) float64 { return float64(at) / float64(max(t.Time, 1)) }
	widget.Meter(c, render.Rect{X: bar.X, Y: bar.MidY() - 3, W: bar.W, H: 6}, share(v.at), c.Theme.Accent)
	for _, round := range t.Rounds {
		if round.Ends < t.Time {
			c.Fill(render.Rect{X: bar.X + share(round.Ends)*bar.W - 1, Y: bar.MidY() - 6, W: 2, H: 12}, c.Theme.Quiet)
		}
	}
	c.Fill(render.Rect{X: bar.X + share(v.at)*bar.W - 3, Y: bar.MidY() - 9, W: 6, H: 18}, c.Theme.Text)
}

// drawHeader draws a game's title and date in one line, below the banner and left of the well.
func drawHeader(c *render.Canvas, title, date string) {
	const left, y, room, gap = 24, 44, 312, 12
	quiet := render.Style{Size: widget.TinySize, Color: c.Theme.Quiet}
	style := widget.LabelStyle(c.Theme.Text, render.Start)
	style.MaxWidth = room - gap - c.TextWidth(date, quiet)
	width := c.Text(title, left, y, style)
	if title != "" {
		width += gap
	}
	c.Text(date, left+width, y, quiet)
}

// drawPuzzle draws a puzzle, with the move that comes next outlined.
func (v *Screen) drawPuzzle(c *render.Canvas) {
	t := v.timeline
	best, _ := v.ranks().Best()
	g, coming := t.Puzzle(v.at)
	v.env.DrawPuzzleHeading(c, board.PuzzleHeading{Label: t.Label, Seed: t.Seed(), Stats: g.Stats(), Best: best.Score})
	l := v.env.DrawPuzzleWell(c)
	board.DrawPuzzleCells(l, &g, 0)
	for slot := range place.Slots {
		v.env.DrawSlot(c, &g, slot, false)
	}
	if len(coming) > 0 {
		board.DrawPuzzleMove(c, l, &g, coming[0])
	}
}
