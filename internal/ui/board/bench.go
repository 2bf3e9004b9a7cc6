package board

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// The parts of a challenge's page.
var (
	BenchWell  = render.Rect{X: 240, Y: 78, W: 300, H: 600}
	BenchPanel = render.Rect{X: 692, Y: 24, W: 252, H: 654}
	benchHold  = render.Rect{X: 104, Y: 24, W: 112, H: 100}
	benchNext  = render.Rect{X: 564, Y: 24, W: 108}
)

// Bench paints the board of a challenge, with what there is to build on it.
type Bench struct {
	*Kit
	Game    *fall.Game
	Effects Effects
	Hue     game.Kind

	Previews []game.Kind // those that belong to the exercise
	Stopped  bool        // no piece is in play
	Numbered bool        // the columns are, since words refer to them
	Outline  tiling.Filling
	Next     moves.Placement // the place in the outline that comes next
	Hinted   moves.Placement // whose columns are lit
	Wrong    moves.Board     // cells to mark as the fault
	Down     Pressed         // by a demonstration
}

// Pressed is the button that is down, if one is.
type Pressed struct {
	Button fall.Button
	IsDown bool
}

// Well returns the area of the well, which is smaller if pieces appear higher.
func (b *Bench) Well() render.Rect {
	if b.Game.Rules().Headroom {
		return render.Rect{X: BenchWell.X + 5, Y: BenchWell.Y + 20, W: BenchWell.W - 10, H: BenchWell.H - 20}
	}
	return BenchWell
}

// Draw draws the well with some marks on it, the pieces, the callouts and the keys.
func (b *Bench) Draw(c *render.Canvas, marks ...Mark) {
	g, hue := b.Game, c.Theme.Blocks[b.Hue]
	style := b.WellStyle(len(marks) > 0, fall.Piece{})
	style.Rim, style.Headroom, style.StackOnly = hue, Headroom(g.Rules()), b.Stopped
	style.Ghost = true
	l := b.Effects.DrawWell(c, g, b.Well(), style, g.Stats().Time)
	b.drawMarks(c, l)
	for i, m := range marks {
		m.Draw(c, l)
		m.DrawLegend(c, benchNext.X, BenchWell.Bottom()-12-26*float64(len(marks)-1-i))
	}
	if b.Numbered {
		b.drawNumbers(c)
	}
	if b.Stopped && b.Effects.callout.clear.Perfect {
		// Nothing is left to place, so the words need no grid behind them.
		c.Fill(widget.Grown(b.Well(), -2), c.Theme.Well)
	}
	b.Effects.callout.drawPerfect(c, g.Stats().Time, b.Words, BenchWell)
	b.Effects.drawCallouts(c, g, g.Stats().Time, b.Words, calloutPlace{render.Rect{X: 12, Y: 190, W: benchHold.Right() - 12}, render.End})
	DrawWaiting(c, g.Incoming(), b.Well())
	if g.Rules().Hold {
		b.drawHold(c, hue)
	}
	b.drawPreviews(c, hue)
	b.drawWayIn(c)
	b.drawKeys(c)
}

func (b *Bench) drawMarks(c *render.Canvas, l render.Lattice) {
	DrawOutline(c, l, &b.Outline)
	if b.Next.Kind != game.Empty {
		DrawTarget(c, l, b.Next)
	}
	// The ghost would be lost among the lines of an outline.
	if ghost, falling := b.Game.Ghost(); falling && !b.Stopped && b.Next.Kind != game.Empty {
		for cell := range ghost.Shape().Cells() {
			l.Shrunk(ghost.At.Add(cell), 0.45, c.Theme.Blocks[ghost.Kind])
		}
	}
	if b.Hinted.Kind != game.Empty {
		DrawHintedColumns(c, l, b.Hinted)
	}
	for at := range b.Wrong.All() {
		l.Frame(1, at, c.Theme.Bad)
	}
}

// drawNumbers numbers the columns, a piece's height over the stack. Under the well there is no room.
func (b *Bench) drawNumbers(c *render.Canvas) {
	well, cell := b.Well(), cellOf(b.Well())
	y := well.Bottom() - cell*(float64(min(stackHeight(b.Game)+4, fall.VisibleRows-1))+0.5)
	for x := range game.Width {
		c.Text(words.Number(x+1), well.X+cell*(float64(x)+0.5), y, render.Style{Size: widget.TinySize, Color: c.Theme.Text, Align: render.Centre})
	}
}

// drawWayIn says so when the next place is under a roof, where a plain drop would miss it.
func (b *Bench) drawWayIn(c *render.Canvas) {
	grid := b.Game.Board()
	board := moves.BoardOf(&grid)
	if b.Next.Kind != game.Empty && board.IsOver(b.Next) {
		widget.Paragraph(c, b.Words.Learn.UnderRoof, 24, 324, render.Style{Size: widget.SmallSize, Color: c.Theme.Text, Bold: true, MaxWidth: 190})
	}
}

// drawHold lights the box when the piece that comes next in the outline has to come from there.
func (b *Bench) drawHold(c *render.Canvas, hue render.Color) {
	DrawHold(c, b.Game, titledPanel(c, benchHold, b.Words.Figures.Hold, hue), 21)
	piece, _ := b.Game.Piece()
	if wanted := max(b.Next.Kind, b.Hinted.Kind); wanted != game.Empty && wanted != piece.Kind {
		widget.Glow(c, benchHold, c.Theme.Lit)
		c.Text(b.Words.Bot.HoldFirst, benchHold.Right(), benchHold.Bottom()+26, render.Style{Size: widget.BodySize, Color: c.Theme.Text, Bold: true, Align: render.End, MaxWidth: 200})
	}
}

// drawPreviews draws the first five as a game does, and any others smaller.
func (b *Bench) drawPreviews(c *render.Canvas, hue render.Color) {
	const large, largePitch, smallPitch = 5, 56, 40
	if len(b.Previews) == 0 {
		return
	}
	area := benchNext
	area.H = 44 + largePitch*float64(min(len(b.Previews), large)) + smallPitch*float64(max(len(b.Previews)-large, 0))
	y := titledPanel(c, area, b.Words.Figures.Next, hue).Y + 4
	for i, kind := range b.Previews {
		cell, pitch := 21.0, float64(largePitch)
		if i >= large {
			cell, pitch = 14, smallPitch
		}
		c.Preview(c.Theme.Paint(kind), area.MidX(), y+pitch/2, cell)
		y += pitch
	}
}

// drawKeys names the keys, and lights the one that a demonstration presses.
func (b *Bench) drawKeys(c *render.Canvas) {
	hint := func(button fall.Button) widget.Hint {
		h := b.hintOf(button)
		h.Lit = b.Down == Pressed{Button: button, IsDown: true}
		return h
	}
	var half, hold widget.Hint
	if b.Game.Rules().HalfTurn {
		half = hint(fall.TurnHalf)
	}
	if b.Game.Rules().Hold {
		hold = hint(fall.Hold)
	}
	widget.HintColumn(c, render.Rect{X: 24, Y: 400, W: 190, H: BenchWell.Bottom() - 400},
		hint(fall.Left), hint(fall.Right), hint(fall.TurnCW), hint(fall.TurnCCW), half, hold, hint(fall.SoftDrop), hint(fall.HardDrop))
}
