package trainer

import (
	"fmt"

	"blockfall/internal/learn/trainer"
	"blockfall/internal/ui/trying"

	"blockfall/game"
	"blockfall/internal/ai/opener"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// trainerPlaces is where the parts of a trainer's panel stand.
type trainerPlaces struct {
	words, tally render.Rect
	help         render.Rect // the levels of help, or the button for solutions
	sign         render.Rect // over that: its label, or whether a perfect clear is still possible
}

func (tr *training) places() (at trainerPlaces) {
	room, _ := tr.PanelRoom(3)
	help := room
	if tr.Env.Page.Tall {
		help.Rect, at.tally = layout.Split(room.CutBottom(tallyHeight), 0.54, false)
	} else if tr.subject.keepsTally() {
		at.tally = help.CutBottom(tallyHeight + layout.Tight)
	}
	help.Gap = layout.Hair
	at.help = help.CutBottom(34)
	at.sign = layout.Bottom(help.Rect, 38)
	at.words = room.Rect
	if !tr.Env.Page.Tall {
		at.words.H = at.sign.Y - layout.Hair - room.Y
	}
	return at
}

// mostAlsoBuilds is how many other openers there is room to name.
const mostAlsoBuilds = 3

// Paint draws the board, how the round stands, and the tally.
func (tr *training) Paint(c *render.Canvas) {
	w, s, at := tr.Env.Words, &tr.subject, tr.places()
	well := tr.DrawBench(c)
	for out := tr.Write(c, at.words); out.Next(); {
		tr.WriteHead(c, &out, tr.label(c), s.title)
		out.Paragraph(s.about, trying.Aside(c))
		if s.isPuzzle {
			out.Paragraph(s.chanceText(w), trying.Aside(c))
		} else {
			tr.writeAlsoBuilds(c, &out)
		}
	}
	if s.isPuzzle {
		tr.drawSign(c, at.sign)
	} else {
		widget.LabelIn(c, w.Learn.Help, layout.Bottom(at.sign, layout.Pad), render.Start)
	}
	if s.keepsTally() {
		drawTally(c, at.tally, tr.tally(), w)
	}
	if tr.Try.IsOver() {
		tr.drawStanding(c, well, w.MissOf(tr.Try.Miss), tr.timeText(&w.Learn))
	}
}

// label says which bag of the opener this is.
func (tr *training) label(c *render.Canvas) string {
	w, built := &tr.Env.Words.Learn, &tr.Try.Built
	if tr.Session == nil || tr.subject.isPuzzle || !tr.subject.keepsTally() {
		return tr.subject.label
	}
	at, all := tr.Try.Stats.Pieces, tr.Try.Goal.Combo
	if built.Sides != nil {
		at, all = built.Stage()
	}
	label := c.Format(w.BagOf, min(at+1, all), all)
	if tr.subject.repeats {
		label = c.Format(w.ClearOf, min(at+1, all), all)
	} else if all == 1 {
		label = tr.subject.label
	}
	if opener.SideOf(tr.Outlined().Built.Side) == opener.Mirrored {
		return tr.Env.Join(label, w.Mirrored)
	}
	return label
}

func (tr *training) writeAlsoBuilds(c *render.Canvas, out *widget.Writer) {
	w, fits := &tr.Env.Words.Learn, tr.round.alsoBuilds
	if len(fits) == 0 {
		return
	}
	if stage, _ := tr.Try.Built.Stage(); stage > 0 {
		return
	}
	const lineHeight = 22
	fits = fits[:max(min(len(fits), int(out.Left()/lineHeight)-1), 0)]
	if len(fits) > 0 {
		out.Label(w.AlsoBuilds)
	}
	for _, fit := range fits[:min(len(fits), mostAlsoBuilds)] {
		out.Line(tr.nameOf(fit), widget.Plain(c, widget.TinySize))
	}
}

// nameOf names an opener, and its side if that is the mirror image.
func (tr *training) nameOf(fit trainer.Fit) string {
	w := tr.Env.Words
	if fit.Side == opener.Mirrored {
		return tr.Env.Join(w.OpenerOf(fit.Opener).Title, w.Learn.Mirrored)
	}
	return w.OpenerOf(fit.Opener).Title
}

// drawSign says whether the perfect clear is still possible.
func (tr *training) drawSign(c *render.Canvas, r render.Rect) {
	w := &tr.Env.Words.Learn
	text, color := w.Possible, c.Theme.Good
	switch {
	case tr.wantsNext || tr.Search.Running():
		text, color = w.Looking, c.Theme.Quiet
	case tr.Try.Won:
		text = w.Solved
	case tr.Try.IsLost():
		text, color = w.Impossible, c.Theme.Bad
	}
	c.Fill(r, c.Theme.Well)
	c.Outline(r, 2, color)
	c.Lattice(r.X+24, r.MidY(), 18, game.Point{X: 1, Y: 1}).Block(game.Point{}, render.Paint{Color: color})
	widget.Fitted(c, text, layout.Right(layout.Inset(r, layout.Tight, 0), r.W-50), widget.Strong(c, widget.BodySize))
}

// drawStanding says over the board that the round is done or lost, with the words for each.
func (tr *training) drawStanding(c *render.Canvas, well render.Rect, ifLost, ifWon string) {
	w := tr.Env.Words
	box := layout.Top(well, 108)
	style := render.Style{Size: widget.BodySize, Color: c.Theme.Text, Align: render.Centre, MaxWidth: box.W - 20}
	switch {
	case tr.Try.IsLost():
		widget.HuedPanel(c, box, c.Theme.Bad)
		widget.Centred(c, ifLost, layout.Grown(box, -layout.Tight), style)
	case tr.Try.Won && !tr.subject.repeats:
		tr.DrawConfetti(c, well)
		widget.HuedPanel(c, box, c.Theme.Good)
		c.Text(w.Learn.WellDone, box.MidX(), box.Y+42, trying.PraiseStyle(c, box))
		widget.Centred(c, ifWon, layout.Inset(layout.Bottom(box, 46), layout.Tight, 2), style)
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
