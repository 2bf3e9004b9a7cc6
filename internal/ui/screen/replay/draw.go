package replay

import (
	"fmt"
	"strings"

	"blockfall/game"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// places is where the viewer's parts stand.
type places struct {
	game, panel         render.Rect
	transport, bar, top render.Rect // top is the line of words over the bar
	speed               widget.Stepper
	buttons             layout.Places
}

// controlsUnder returns the room for a game, and under it a panel for controls that take so much height.
func controlsUnder(page layout.Page, height float64) (game, panel render.Rect, inside layout.Room) {
	room := page.Stage()
	room.H = page.Hints().Y - room.Y - layout.Hair
	panel = layout.Centred(room.CutBottom(height+2*layout.Tight), 1100, page.H)
	return room.Rect, panel, layout.In(layout.Grown(panel, -layout.Tight), layout.Hair)
}

const buttonHeight = 34

func (v *Screen) places() (at places) {
	page, count, rows := v.env.Page, 6, 2
	if v.timeline.IsPuzzle() {
		count = 4
	}
	if v.timeline.Try.IsDrag() {
		count--
	}
	if v.cut != nil {
		count = clipButtons
	}
	columns := count
	if page.Tall {
		columns, rows = 3, 2+layout.Rows(count, 3)
	}
	var room layout.Room
	at.game, at.panel, room = controlsUnder(page, layout.Span(rows, buttonHeight, layout.Hair))
	at.buttons = layout.Grid(room.CutBottom(layout.Span(layout.Rows(count, columns), buttonHeight, layout.Hair)), layout.Hair, columns, count)
	row := layout.In(room.CutBottom(buttonHeight), layout.Gap)
	at.speed = widget.Stepper(row.CutRight(112))
	at.transport = row.Rect
	if !page.Tall {
		at.transport = row.CutLeft(228)
		room.Rect = row.Rect
	}
	at.top, at.bar = layout.Top(room.Rect, 16), room.Rect
	return at
}

// Draw draws the game at this moment, over its controls.
func (v *Screen) Draw(c *render.Canvas, commands *widget.Table) {
	t, at := v.timeline, v.places()
	v.painter.Draw(c, at.game)
	widget.Panel(c, at.panel)
	v.drawBar(c, layout.Bottom(at.bar, 18))
	line, quiet := layout.In(at.top, layout.Gap), widget.Quiet(c, widget.TinySize)
	line.CutLeft(widget.Line(c, words.Clock(v.at)+" / "+words.Clock(t.Time), line.Rect, widget.Strong(c, widget.TinySize)))
	piece := fmt.Sprintf(v.env.Words.Viewer.Piece, words.Number(t.PlacedBy(v.at)), words.Number(t.Pieces))
	line.CutRight(widget.Line(c, piece, line.Rect, quiet.Aligned(render.End)))
	middle, style := t.Began.Local().Format(board.DateAndTime), quiet
	if v.cut != nil {
		middle, style = v.cutText(), widget.Strong(c, widget.TinySize).In(widget.Readable(c, c.Theme.Gold))
	}
	if short, _, long := strings.Cut(middle, " · "); long && c.TextWidth(middle, style) > line.W {
		middle = short
	}
	if c.TextWidth(middle, style) <= line.W {
		widget.Line(c, middle, line.Rect, style.Aligned(render.Centre))
	}
	at.speed.Draw(c, speeds[v.speed].label, false)
	commands.Draw(c)
}

// drawBar draws how far the replay has got, with a notch between the rounds of a match.
func (v *Screen) drawBar(c *render.Canvas, bar render.Rect) {
	t := v.timeline
	share := func(at game.Millis) float64 { return float64(at) / float64(max(t.Time, 1)) }
	widget.Meter(c, render.Rect{X: bar.X, Y: bar.MidY() - 3, W: bar.W, H: 6}, share(v.at), c.Theme.Accent)
	for _, round := range t.Rounds {
		if round.Ends < t.Time {
			c.Fill(render.Rect{X: bar.X + share(round.Ends)*bar.W - 1, Y: bar.MidY() - 6, W: 2, H: 12}, c.Theme.Quiet)
		}
	}
	if v.cut != nil {
		marked := render.Rect{X: bar.X + share(v.cut.From)*bar.W, Y: bar.MidY() - 7, W: share(v.cut.Length()) * bar.W, H: 14}
		c.Fill(marked, render.Fade(c.Theme.Gold, 0.4))
		c.Outline(layout.Inset(marked, -2, 0), 2, c.Theme.Gold)
	}
	c.Fill(render.Rect{X: bar.X + share(v.at)*bar.W - 3, Y: bar.MidY() - 7, W: 6, H: 14}, c.Theme.Text)
}
