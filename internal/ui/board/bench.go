package board

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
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
	NoKeys   bool            // they are not named
	Later    game.Millis     // since the game stopped, for its effects to run out
}

// Pressed is the button that is down, if one is.
type Pressed struct {
	Button fall.Button
	IsDown bool
}

// Field lays the board out in an area, with a box as long as its previews.
func (b *Bench) Field(area render.Rect) Field {
	const narrowestSide = 66
	rules := b.Game.Rules()
	rules.Previews = len(b.Previews)
	f := FieldIn(b.Page, area, rules, narrowestSide)
	if extra := 2 * previewCell(f.Next.W) * float64(len(b.Previews)-5); extra > 0 {
		f.Next.H += extra
		f.Right = layout.Bottom(f.Right, f.Right.H-extra)
	}
	return f
}

// Draw draws the well with some marks on it, the pieces, the callouts and the keys.
func (b *Bench) Draw(c *render.Canvas, f Field, marks ...Mark) {
	g, hue, now := b.Game, c.Theme.Blocks[b.Hue], b.Game.Stats().Time+b.Later
	style := b.WellStyle(len(marks) > 0, fall.Piece{})
	style.Rim, style.Headroom, style.StackOnly = hue, Headroom(g.Rules()), b.Stopped
	style.Ghost = true
	l := b.Effects.DrawWell(c, g, f.Well, style, now)
	b.drawMarks(c, l)
	for _, m := range marks {
		m.Draw(c, l)
	}
	drawMarksLegend(c, f.Right, marks)
	if b.Numbered {
		b.drawNumbers(c, f.Well)
	}
	if b.Stopped && b.Effects.callout.clear.Perfect {
		// Nothing is left to place, so the words need no grid behind them.
		c.Fill(layout.Grown(f.Well, -2), c.Theme.Well)
	}
	b.Effects.callout.drawPerfect(c, now, b.Words, f.Well)
	f.DrawHold(c, g, b.Words, hue, b.wantsHold())
	f.drawQueue(c, b.Previews, b.Words, hue)
	left := layout.In(f.Left, layout.Tight)
	if !b.NoKeys {
		b.drawKeys(c, &left)
	}
	if b.wantsHold() {
		b.drawHoldFirst(c, &left)
	}
	b.Effects.drawCallouts(c, g, now, b.Words, left.Rect)
	if len(marks) == 0 {
		b.drawWayIn(c, f.Right)
	}
}

// drawMarksLegend says what some marks mean, at the foot of a column.
func drawMarksLegend(c *render.Canvas, column render.Rect, marks []Mark) {
	if len(marks) == 0 {
		return
	}
	panel := layout.Left(layout.Bottom(column, 40*float64(len(marks))), min(column.W, 116))
	widget.Panel(c, panel)
	rows := layout.Grid(layout.Grown(panel, -layout.Hair), 0, 1, len(marks))
	for _, m := range marks {
		m.DrawLegend(c, rows.Next())
	}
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
func (b *Bench) drawNumbers(c *render.Canvas, well render.Rect) {
	cell := cellOf(well)
	y := well.Bottom() - cell*(float64(min(stackHeight(b.Game)+4, fall.VisibleRows-1))+0.5)
	for x := range game.Width {
		c.Text(words.Number(x+1), well.X+cell*(float64(x)+0.5), y, render.Style{Size: widget.TinySize, Color: c.Theme.Text, Align: render.Centre})
	}
}

// drawWayIn says so when the next place is under a roof, where a plain drop would miss it.
func (b *Bench) drawWayIn(c *render.Canvas, column render.Rect) {
	grid := b.Game.Board()
	board := moves.BoardOf(&grid)
	if b.Next.Kind != game.Empty && board.IsOver(b.Next) {
		const area = 15000
		width := min(column.W, 170)
		note := layout.Left(layout.Bottom(column, min(area/width+layout.Roomy, column.H)), width)
		widget.HuedPanel(c, note, c.Theme.Lit)
		widget.Centred(c, b.Words.Learn.UnderRoof, layout.Grown(note, -layout.Hair), widget.Plain(c, widget.SmallSize))
	}
}

// wantsHold reports whether the piece that comes next in the outline has to come from hold.
func (b *Bench) wantsHold() bool {
	piece, _ := b.Game.Piece()
	wanted := max(b.Next.Kind, b.Hinted.Kind)
	return !b.Stopped && b.Game.Rules().Hold && wanted != game.Empty && wanted != piece.Kind
}

// drawKeys names the keys at the foot of a column, and lights the one that a demonstration presses.
func (b *Bench) drawKeys(c *render.Canvas, column *layout.Room) {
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
	keys := [...]widget.Hint{hint(fall.Left), hint(fall.Right), hint(fall.TurnCW), hint(fall.TurnCCW), hint(fall.SoftDrop), hint(fall.HardDrop), hold, half}
	width := min(column.W, widget.HintPanelWidth+layout.Pad)
	// Above them is room for "Hold first", and for the sign of back-to-back if that shows.
	above := 52.0
	if signsOf(b.Game).backToBack > 0 {
		above += 44
	}
	height := min(widget.HintPanelHeight(width, keys[:]...), column.H-above)
	widget.HintPanel(c, layout.Right(column.CutBottom(height), width), "", keys[:]...)
}
