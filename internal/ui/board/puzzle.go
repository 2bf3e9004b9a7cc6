package board

import (
	"fmt"
	"strconv"
	"strings"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// PuzzleCell is the size of the board's cells.
const PuzzleCell = 56

// TrayCell returns the size of a piece's cells in the tray, where a long piece has smaller ones.
func TrayCell(shape game.Shape) float64 {
	_, size := shape.Bounds()
	return min(36, 135/float64(max(size.Y, 1)), 170/float64(max(size.X, 1)))
}

// PuzzleBoard is the area of the puzzle's board.
var PuzzleBoard = render.Rect{X: 104, Y: 98, W: place.Size * PuzzleCell, H: place.Size * PuzzleCell}

// SlotArea returns the area of one of the tray's slots.
func SlotArea(slot int) render.Rect {
	return render.Rect{X: 700, Y: 92 + 162*float64(slot), W: 196, H: 150}
}

// PuzzleLattice returns the cells of a puzzle's board, centred on a point.
func PuzzleLattice(c *render.Canvas, x, y, cell float64) render.Lattice {
	return c.Lattice(x, y, cell, game.Point{X: place.Size, Y: place.Size})
}

// DrawPuzzleWell draws the empty board, and returns its cells.
func (k *Kit) DrawPuzzleWell(c *render.Canvas) render.Lattice {
	l := PuzzleLattice(c, PuzzleBoard.MidX(), PuzzleBoard.MidY(), PuzzleCell)
	l.Well(k.Settings.Grid)
	l.Rim(k.Hue(c))
	return l
}

// DrawPuzzleCells draws what lies on the board.
func DrawPuzzleCells(l render.Lattice, g *place.Game, dim float64) {
	l.Rows(new(g.Board()), 0, dim)
}

// DrawPuzzleMove outlines a move, and the slot that its piece is in.
func DrawPuzzleMove(c *render.Canvas, l render.Lattice, g *place.Game, m place.Move) {
	piece := g.Tray()[m.Slot]
	l.Shape(piece.Shape, m.At, c.Theme.Paint(piece.Color).Toward(c.Theme.Well, 0.55))
	l.Outline(piece.Shape, m.At, c.Theme.Text)
	widget.Glow(c, SlotArea(m.Slot), c.Theme.Lit)
}

// DrawSlot draws one of the tray's slots. A piece that is in hand leaves its outline, and one that fits nowhere says so.
func (k *Kit) DrawSlot(c *render.Canvas, g *place.Game, slot int, inHand bool) {
	r, piece := SlotArea(slot), g.Tray()[slot]
	widget.Panel(c, r)
	c.Text(strconv.Itoa(slot+1), r.X+7, r.Y+14, widget.LabelStyle(c.Theme.Quiet, render.Start))
	_, size := piece.Shape.Bounds()
	switch {
	case inHand:
		c.Lattice(r.MidX(), r.MidY(), TrayCell(piece.Shape), size).Outline(piece.Shape.Trimmed(), game.Point{}, c.Theme.Blocks[piece.Color])
	case g.HasRoom(slot):
		c.Loose(piece.Shape, r.MidX(), r.MidY(), TrayCell(piece.Shape), c.Theme.Paint(piece.Color))
	default:
		// The shape is why there is no room, so the words leave it clear.
		c.Loose(piece.Shape, r.MidX(), r.MidY()-14, 22, c.Theme.Paint(piece.Color).Toward(c.Theme.Line, 0.7))
		c.Text(k.Words.Puzzle.NoRoom, r.MidX(), r.Bottom()-18, render.Style{Size: widget.BodySize, Color: c.Theme.Bad, Bold: true, Align: render.Centre, MaxWidth: r.W - 52})
	}
}

// PuzzleHeading is what stands beside a puzzle's board: its name and its figures.
type PuzzleHeading struct {
	Label replay.Label
	Seed  uint64
	Stats place.Stats
	Best  int // the score to beat
}

// DrawPuzzleHeading draws a heading.
func (k *Kit) DrawPuzzleHeading(c *render.Canvas, h PuzzleHeading) {
	w, spec := k.Words, h.Label.Spec
	title := k.Title(spec)
	if spec.Daily {
		year, month, day := mode.DailyDate(h.Seed)
		title = k.Join(title, c.Format(mode.DateFormat, year, month, day))
	}
	widget.Label(c, title, SlotArea(0).Right(), 42, render.End)
	score := words.Digits{}.Number(h.Stats.Score)
	style := render.Style{Size: 56, Color: c.Theme.Text, Lettering: render.Blocks, MaxWidth: 220}
	if h.Label.Unranked == "" && h.Best > 0 && h.Stats.Score > h.Best {
		style.Color = c.Theme.Gold
	}
	widget.Label(c, w.Figures.Score, PuzzleBoard.X-4, 42, render.Start)
	c.Digits(score.Bytes(), PuzzleBoard.X+60, 56, style)
	aim := render.Rect{X: 400, Y: 42, W: PuzzleBoard.Right() - 400}
	if h.Label.Unranked == "" {
		k.drawScoreToBeat(c, aim, h.Stats.Score, h.Best, spec)
	} else {
		widget.Label(c, w.Puzzle.NotRanked, aim.X, aim.Y, render.Start)
		c.Text(w.UnrankedWhy[string(h.Label.Unranked)], aim.X, aim.Y+20, render.Style{Size: widget.TinySize, Color: c.Theme.Quiet})
	}
	if h.Stats.Streak > 0 {
		widget.Tag(c, c.Format(w.Puzzle.Streak, h.Stats.Streak), SlotArea(0).Right(), 68, widget.SmallSize, render.End)
	}
}

// DrawRescue draws a small board, centred on a point, with the first move of a way out.
func DrawRescue(c *render.Canvas, r *place.Rescue, x, y float64) {
	l, m := PuzzleLattice(c, x, y, 15), r.Moves[0]
	l.Well(true)
	DrawPuzzleCells(l, &r.From, 0.5)
	piece := r.From.Tray()[m.Slot]
	l.Shape(piece.Shape, m.At, c.Theme.Paint(piece.Color))
	l.Outline(piece.Shape, m.At, c.Theme.Text)
}

// DailyText returns a daily puzzle's result as a few lines to pass on. They give none of its pieces away.
func (k *Kit) DailyText(seed uint64, score, lines, moves int) string {
	w := k.Words
	year, month, day := mode.DailyDate(seed)
	medal := rank.MedalFor(score, mode.Daily())
	marks := strings.Repeat("■", int(medal)) + strings.Repeat("□", int(rank.Diamond-medal))
	if medal > rank.NoMedal {
		marks += " " + w.Medals.Names[medal-rank.Bronze]
	}
	return strings.Join([]string{
		fmt.Sprintf(w.Today.Shared, fmt.Sprintf(mode.DateFormat, year, month, day)),
		fmt.Sprintf(w.Today.SharedFigures, words.Number(score), words.Number(lines), words.Number(moves)),
		marks,
	}, "\n")
}
