package trainer

import (
	"fmt"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/clearrun"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/trying"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// runPlaces is where the parts of a run's panel stand.
type runPlaces struct{ words, leftover, figures render.Rect }

func (r *Run) places() (at runPlaces) {
	const leftoverHeight = 50
	room, _ := r.PanelRoom(3)
	if r.Env.Page.Tall {
		at.leftover, at.figures = layout.Split(room.CutBottom(tallyHeight), 0.5, false)
		at.leftover = layout.Top(at.leftover, leftoverHeight)
	} else {
		at.figures, at.leftover = room.CutBottom(tallyHeight+layout.Tight), room.CutBottom(leftoverHeight)
	}
	at.words = room.Rect
	return at
}

// Paint draws the board, the set-up's chance, what is left of the bag, and how far the run has got.
func (r *Run) Paint(c *render.Canvas) {
	w, at := r.Env.Words, r.places()
	well, shown := r.drawBoard(c)
	here := r.start.In(shown)
	if !r.Try.Won {
		board.DrawHeightLine(c, board.CellsOf(c, well), here.Rows())
	}
	label := w.Learn.Clear
	if r.isWhole() {
		label = w.ClearRun.Whole.Title
	}
	for out := r.Write(c, at.words); out.Next(); {
		r.WriteHead(c, &out, label, w.ClearRun.Titles[r.start.Number-1])
		r.writeAdvice(c, &out)
	}
	r.drawLeftover(c, at.leftover, here.Unplaced())
	if r.isWhole() {
		r.drawLengths(c, at.figures)
	} else {
		drawTally(c, at.figures, r.Env.Profile.Tally(profile.RunKey(r.number)), w)
	}
	r.drawOutcome(c, well)
}

// drawBoard draws the board, and marks any placements at fault. It returns the well, and the try as that shows it.
func (r *Run) drawBoard(c *render.Canvas) (well render.Rect, shown *referee.Try) {
	mark, last := board.Mark{Color: c.Theme.Bad, Legend: r.Env.Words.ClearRun.Yours}, r.blamed()-1
	if r.study != nil && r.Try.Stats.Pieces == 0 {
		mark.Placement = r.study.Played
		return r.DrawBench(c, mark), &r.Try
	}
	if last < 0 {
		return r.DrawBench(c), &r.Try
	}
	mark.Placement, mark.Solid = r.Earlier[last].Move, true
	well, shown = r.DrawBench(c, mark), &r.Earlier[last].Try
	cells := board.CellsOf(c, well)
	for _, turn := range r.Earlier[:last] {
		// A piece from before a row cleared is no longer where it was put.
		if r.verdict.Value.Cause == clearrun.WorseStart && turn.Try.Stats.Lines == shown.Stats.Lines {
			mark.Placement = turn.Move
			mark.Draw(c, cells)
		}
	}
	return well, shown
}

func (r *Run) writeAdvice(c *render.Canvas, out *widget.Writer) {
	w := &r.Env.Words.ClearRun
	switch {
	case r.study != nil:
		out.Paragraph(fmt.Sprintf(w.Study, r.study.Piece, words.Percent(r.study.Chance)), trying.Stressed(c))
		out.Paragraph(w.StudyAbout, trying.Aside(c))
	case r.Try.IsLost() && r.record:
		out.Paragraph(w.Record, trying.GoodNews(c))
	case r.Try.IsLost() && r.isWhole():
		out.Paragraph(w.Ended, trying.Stressed(c))
	case r.Try.IsOver():
	case r.Help == challenge.Unaided:
		out.Paragraph(w.Hidden, trying.Aside(c))
	case r.built:
		out.Paragraph(w.Built, trying.Said(c))
	case r.advice.SetUp != nil:
		out.Paragraph(fmt.Sprintf(w.SetUp, words.Percent(r.advice.Chance)), trying.Stressed(c))
		out.Paragraph(w.SetUpAbout, trying.Aside(c))
	case r.look.Running() && r.lookFor == turn{}:
		out.Paragraph(r.Env.Words.Learn.Looking, trying.Aside(c))
	default:
		out.Paragraph(w.NoSetUp, trying.Said(c))
	}
}

// drawLeftover draws the pieces that the clear began with before a new bag. Those that are placed are hollow.
func (r *Run) drawLeftover(c *render.Canvas, area render.Rect, unplaced []game.Kind) {
	room, pieces := layout.In(area, layout.Hair), r.start.Leftover.Pieces()
	widget.LabelIn(c, c.Format(r.Env.Words.ClearRun.Leftover, len(unplaced)), room.CutTop(tallyHeight/4), render.Start)
	var shapes [game.PieceKinds]game.Shape
	columns := 0
	for i, kind := range pieces {
		shapes[i] = fall.Piece{Kind: kind}.Shape().Trimmed()
		_, size := shapes[i].Bounds()
		columns += size.X + 1
	}
	cell, x := min(room.W/float64(columns), 10), room.X
	for i, kind := range pieces {
		_, size := shapes[i].Bounds()
		width := cell * float64(size.X)
		place := c.Lattice(x+width/2, room.MidY(), cell, size)
		if len(unplaced) > 0 && unplaced[0] == kind {
			place.Shape(shapes[i], game.Point{}, c.Theme.Paint(kind))
			unplaced = unplaced[1:]
		} else {
			place.Outline(shapes[i], game.Point{}, c.Theme.Quiet)
		}
		x += width + cell
	}
}

// drawLengths draws how many clears the run has, over the longest runs.
func (r *Run) drawLengths(c *render.Canvas, area render.Rect) {
	w, best := &r.Env.Words.ClearRun, r.Env.Profile.ClearRuns()
	length := runLength{label: w.Length, clears: r.length, note: c.Format(w.Best, best.Best), isRecord: r.record}
	if best.BestUnaided > 0 {
		length.note = r.Env.Join(length.note, c.Format(w.BestUnaided, best.BestUnaided))
	}
	length.draw(c, area)
}

// drawLongest draws how many clears the longest runs had.
func drawLongest(c *render.Canvas, area render.Rect, env *screen.Env) {
	w, best := &env.Words.ClearRun, env.Profile.ClearRuns()
	length := runLength{label: w.Longest, clears: best.Best}
	if best.BestUnaided > 0 {
		length.note = c.Format(w.BestUnaided, best.BestUnaided)
	}
	length.draw(c, area)
}

// runLength is a large figure that takes a tally's place.
type runLength struct {
	label, note string
	clears      int
	isRecord    bool
}

func (l runLength) draw(c *render.Canvas, area render.Rect) {
	lines := layout.Grid(layout.Centred(area, area.W, tallyHeight), 0, 1, 4)
	widget.LabelIn(c, l.label, lines.At(0), render.Start)
	figure, style := lines.At(1), widget.Strong(c, widget.TitleSize)
	figure.H *= 2
	if l.isRecord {
		style = style.In(widget.Readable(c, c.Theme.Good))
	}
	widget.Line(c, c.Format("%d", l.clears), figure, style)
	widget.Fitted(c, l.note, lines.At(3), widget.Plain(c, widget.TinySize))
}

// drawOutcome says, over the rows of the clear, whether a miss was luck or a choice.
func (r *Run) drawOutcome(c *render.Canvas, well render.Rect) {
	w := &r.Env.Words.ClearRun
	if r.Try.Won {
		r.DrawConfetti(c, well)
	}
	if !r.Try.IsLost() {
		return
	}
	title, text, hue := w.Missed, w.Weighing, c.Theme.Quiet
	switch v := r.verdict.Value; {
	case r.study != nil:
		text = r.Env.Words.Learn.Impossible
	case !r.verdict.Ready:
	case v.Cause.IsChoice():
		title, text, hue = w.Choice, w.VerdictOf(v), c.Theme.Bad
	default:
		title, text, hue = w.Luck, w.VerdictOf(v), c.Theme.Lit
	}
	box := layout.Top(well, min(0.64*well.H, 70+32000/well.W))
	widget.HuedPanel(c, box, hue)
	for out := widget.WriteCentred(c, layout.Grown(box, -layout.Tight)); out.Next(); {
		out.Paragraph(title, widget.Strong(c, widget.LargeSize).In(widget.Readable(c, hue)))
		out.Paragraph(text, widget.Plain(c, widget.BodySize))
	}
}
