package challenge

import (
	"fmt"

	"blockfall/game"
	"blockfall/internal/learn/opener"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// helpRow holds the levels of help, or the button for solutions.
var helpRow = render.Rect{X: panelText.X, Y: 372, W: panelText.W, H: 36}

// mostAlsoBuilds is how many other openers there is room to name.
const mostAlsoBuilds = 3

// draw draws the board, how the round stands, and the tally.
func (tr *training) draw(c *render.Canvas) {
	w, s := tr.env.Words, &tr.subject
	tr.bench.Draw(c)
	out := startPanel(c, board.BenchPanel, s.hue, tr.label(c), s.title)
	out.paragraph(s.about, c.Theme.Quiet, false)
	if s.isPuzzle {
		out.paragraph(s.chanceText(w), c.Theme.Quiet, false)
		tr.drawSign(c)
	} else {
		tr.drawAlsoBuilds(c, &out)
		widget.Label(c, w.Learn.Help, helpRow.X, helpRow.Y-16, render.Start)
	}
	if s.keepsTally() {
		out.y = helpRow.Bottom() + 26
		drawTally(&out, tr.tally(), w)
	}
	tr.drawStanding(c)
}

// label says which bag of the opener this is.
func (tr *training) label(c *render.Canvas) string {
	w, built := &tr.env.Words.Learn, &tr.try.Built
	if tr.session == nil || tr.subject.isPuzzle || !tr.subject.keepsTally() {
		return tr.subject.label
	}
	at, all := tr.try.Stats.Pieces, tr.try.Goal.Combo
	if built.Sides != nil {
		at, all = built.Stage()
	}
	label := c.Format(w.BagOf, min(at+1, all), all)
	if tr.subject.repeats {
		label = c.Format(w.ClearOf, min(at+1, all), all)
	} else if all == 1 {
		label = tr.subject.label
	}
	if built.Side == int(opener.Mirrored) {
		return tr.env.Join(label, w.Mirrored)
	}
	return label
}

func (tr *training) drawAlsoBuilds(c *render.Canvas, out *panelWriter) {
	w, fits := &tr.env.Words.Learn, tr.round.alsoBuilds
	if len(fits) == 0 {
		return
	}
	if stage, _ := tr.try.Built.Stage(); stage > 0 {
		return
	}
	out.y = helpRow.Y - 126
	out.label(w.AlsoBuilds)
	for _, fit := range fits[:min(len(fits), mostAlsoBuilds)] {
		style := render.Style{Size: widget.TinySize, Color: c.Theme.Text, MaxWidth: out.area.W}
		name := tr.env.Words.Openers[string(fit.ID)].Title
		if fit.Side == opener.Mirrored {
			name = tr.env.Join(name, w.Mirrored)
		}
		c.Text(name, out.area.X, out.y, style)
		out.y += 19
	}
}

// drawSign says whether the perfect clear is still possible.
func (tr *training) drawSign(c *render.Canvas) {
	w := &tr.env.Words.Learn
	text, color := w.Possible, c.Theme.Good
	switch {
	case tr.wantsNext || tr.search.Running():
		text, color = w.Looking, c.Theme.Quiet
	case tr.try.Won:
		text = w.Solved
	case tr.try.IsLost():
		text, color = w.Impossible, c.Theme.Bad
	}
	r := render.Rect{X: helpRow.X, Y: helpRow.Y - 56, W: helpRow.W, H: 44}
	c.Fill(r, c.Theme.Well)
	c.Outline(r, 2, color)
	c.Lattice(r.X+24, r.MidY(), 18, game.Point{X: 1, Y: 1}).Block(game.Point{}, render.Paint{Color: color})
	c.Text(text, r.X+44, r.MidY(), render.Style{Size: widget.BodySize, Color: c.Theme.Text, Bold: true, MaxWidth: r.W - 52})
}

// drawStanding says over the board that the round is done or lost.
func (tr *training) drawStanding(c *render.Canvas) {
	w := tr.env.Words
	box := render.Rect{X: board.BenchWell.X, Y: board.BenchWell.Y - 54, W: board.BenchWell.W, H: 108}
	style := render.Style{Size: widget.BodySize, Color: c.Theme.Text, Align: render.Centre, MaxWidth: box.W - 20}
	switch {
	case tr.try.IsLost():
		widget.HuedPanel(c, box, c.Theme.Bad)
		widget.Paragraph(c, w.MissOf(tr.try.Miss), box.MidX(), box.Y+30, style)
	case tr.try.Won && !tr.subject.repeats:
		board.DrawConfetti(c, widget.Grown(board.BenchWell, 20), tr.sinceEnd)
		widget.HuedPanel(c, box, c.Theme.Good)
		c.Text(w.Learn.WellDone, box.MidX(), box.Y+42, praiseStyle(c, box))
		c.Text(tr.timeText(&w.Learn), box.MidX(), box.Y+82, style)
	}
}

func (tr *training) timeText(w *words.Learn) string {
	switch {
	case tr.failed:
		return w.WithHelp
	case tr.best:
		return fmt.Sprintf(w.BestTime, seconds(tr.took))
	default:
		return fmt.Sprintf(w.Seconds, seconds(tr.took))
	}
}

func seconds(t game.Millis) string { return words.Ratio(int(t), int(game.Second), 1) }
