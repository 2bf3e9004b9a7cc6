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
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// PuzzleLattice returns the cells of a small picture of a puzzle's board.
func PuzzleLattice(c *render.Canvas, area render.Rect) render.Lattice {
	return LatticeIn(c, area, game.Point{X: place.Size, Y: place.Size})
}

// DrawPuzzleWell draws the empty board, and returns its cells.
func (k *Kit) DrawPuzzleWell(c *render.Canvas, at *PuzzlePlaces) render.Lattice {
	l := c.Lattice(at.Board.MidX(), at.Board.MidY(), at.Cell(), game.Point{X: place.Size, Y: place.Size})
	l.Well(k.Settings.Grid)
	l.Rim(k.HueColor(c))
	return l
}

// DrawPuzzleCells draws what lies on the board.
func DrawPuzzleCells(l render.Lattice, g *place.Game, dim float64) {
	l.Rows(new(g.Board()), 0, dim)
}

// DrawPuzzleMove outlines a move, and the slot that its piece is in.
func DrawPuzzleMove(c *render.Canvas, at *PuzzlePlaces, l render.Lattice, g *place.Game, m place.Move) {
	piece := g.Tray()[m.Slot]
	l.Shape(piece.Shape, m.At, c.Theme.Paint(piece.Color).Toward(c.Theme.Well, 0.55))
	l.Outline(piece.Shape, m.At, c.Theme.Text)
	widget.Glow(c, at.Slots[m.Slot], c.Theme.Lit)
}

// DrawSlot draws one of the tray's slots. A piece that is in hand leaves its outline, and one that fits nowhere says so.
func (k *Kit) DrawSlot(c *render.Canvas, at *PuzzlePlaces, g *place.Game, slot int, inHand bool) {
	r, piece := at.Slots[slot], g.Tray()[slot]
	widget.Panel(c, r)
	c.Text(strconv.Itoa(slot+1), r.X+7, r.Y+14, widget.LabelStyle(c.Theme.Quiet, render.Start))
	_, size := piece.Shape.Bounds()
	switch {
	case inHand:
		c.Lattice(r.MidX(), r.MidY(), at.TrayCell(piece.Shape), size).Outline(piece.Shape.Trimmed(), game.Point{}, c.Theme.Blocks[piece.Color])
	case g.HasRoom(slot):
		c.Loose(piece.Shape, r.MidX(), r.MidY(), at.TrayCell(piece.Shape), c.Theme.Paint(piece.Color))
	default:
		// The shape is why there is no room, so the words leave it clear.
		c.Loose(piece.Shape, r.MidX(), r.MidY()-14, min(22, (r.H-44)/float64(size.Y)), c.Theme.Paint(piece.Color).Toward(c.Theme.Line, 0.7))
		c.Text(k.Words.Puzzle.NoRoom, r.MidX(), r.Bottom()-18, render.Style{Size: widget.BodySize, Color: c.Theme.Bad, Bold: true, Align: render.Centre, MaxWidth: r.W - layout.Pad})
	}
}

// PuzzleHeading is what stands beside a puzzle's board: its name and its figures.
type PuzzleHeading struct {
	Label replay.Label
	Seed  uint64
	Stats place.Stats
	Best  int // the score to beat
}

// DrawPuzzleHeading draws a heading, on a panel beside the board or a strip above it.
func (k *Kit) DrawPuzzleHeading(c *render.Canvas, at *PuzzlePlaces, h PuzzleHeading) {
	w, spec := k.Words, h.Label.Spec
	title := k.Title(spec)
	if spec.Daily {
		year, month, day := mode.DailyDate(h.Seed)
		title = k.Join(title, c.Format(mode.DateFormat, year, month, day))
	}
	widget.HuedPanel(c, at.heading, k.HueColor(c))
	room := layout.In(layout.Inset(at.heading, layout.Gap, layout.Tight), layout.Hair)
	var name, score, aim, streak render.Rect
	if at.heading.W > 2*at.heading.H {
		aim = layout.Inset(room.CutRight(0.4*room.W), 0, layout.Hair)
		name = room.CutTop(16)
		streak, score = room.CutRight(84), room.Rect
	} else {
		name = room.CutTop(40)
		widget.LabelIn(c, w.Figures.Score, room.CutTop(layout.Pad), render.Start)
		score, aim = room.CutTop(48), room.CutTop(48)
		streak = room.Rect
	}
	widget.Beside(c, title, name, k.TitleStyle(c))
	style := widget.Blocks(c, min(1.3*score.H, 56))
	if h.Label.Unranked == "" && h.Best > 0 && h.Stats.Score > h.Best {
		style.Color = c.Theme.Gold
	}
	widget.Digits(c, words.Digits{}.Number(h.Stats.Score), score, style)
	if h.Label.Unranked == "" {
		k.drawScoreToBeat(c, aim, h.Stats.Score, h.Best, spec)
	} else {
		lines := layout.Grid(aim, 0, 1, 2)
		widget.LabelIn(c, w.Puzzle.NotRanked, lines.Next(), render.Start)
		widget.Line(c, w.UnrankedWhy[string(h.Label.Unranked)], lines.Next(), widget.Quiet(c, widget.TinySize))
	}
	if h.Stats.Streak > 0 {
		widget.Tag(c, c.Format(w.Puzzle.Streak, h.Stats.Streak), streak.X, streak.MidY(), widget.TinySize, render.Start)
	}
}

// DrawRescue draws a small board with the first move of a way out.
func DrawRescue(c *render.Canvas, r *place.Rescue, area render.Rect) {
	l, m := PuzzleLattice(c, area), r.Moves[0]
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
