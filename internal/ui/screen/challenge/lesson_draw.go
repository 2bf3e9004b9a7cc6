package challenge

import (
	"fmt"

	"blockfall/game"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// draw draws the board, and beside it what the lesson says.
func (l *course) draw(c *render.Canvas) {
	well := l.drawBench(c)
	room, _ := l.panelRoom(3)
	for out := l.write(c, room.Rect); out.Next(); {
		l.writeHead(c, &out, l.label, l.text.Title)
		// A tall page has room for the explanation only until there is something more pressing to say.
		if pressing := l.finished || l.try.IsOver() || l.miss.Fault != "" || l.help > challenge.Unaided; !l.env.Page.Tall || l.isIntro() || !pressing {
			out.Paragraph(l.env.WithKeys(l.text.About), aside(c))
		}
		out.Paragraph(l.text.Goal, stressed(c))
		if l.finished {
			l.writeEnd(c, &out)
		} else {
			l.writeTry(c, &out)
		}
	}
	if l.finished {
		l.drawStars(c, well)
	}
	if l.demo != nil {
		widget.Tag(c, l.env.Words.Learn.Watch, well.MidX(), well.Y+well.H/5, widget.BodySize, render.Centre)
	}
}

func (l *course) writeTry(c *render.Canvas, out *widget.Writer) {
	w, won := &l.env.Words.Learn, !l.isIntro() && l.try.Won
	if l.lesson == nil {
		l.writeLimits(c, out)
	} else {
		l.writeProgress(c, out, won)
	}
	if won {
		out.Paragraph(w.Solved, stressed(c).In(widget.Readable(c, c.Theme.Good)))
		return
	}
	miss := l.miss
	if !l.isIntro() && l.try.IsLost() {
		miss = l.try.Miss
	}
	out.Paragraph(l.env.Words.MissOf(miss), stressed(c).In(widget.Readable(c, c.Theme.Bad)))
	switch {
	case l.help == challenge.Unaided && l.lesson == nil && miss.Fault == "":
		for i, limits := range l.try.StarLimits {
			if limits != (challenge.Limits{}) {
				out.Paragraph(c.Format(l.env.Words.Challenge.ForStars, i+2)+" "+l.env.Words.LimitsOf(limits), aside(c))
			}
		}
	case l.help == challenge.Unaided && miss.Fault != referee.ExtraKeys:
	case l.lesson == nil:
		out.Paragraph(l.text.Hint, said(c))
	default:
		out.Paragraph(l.env.WithKeys(l.text.Hint), said(c))
	}
}

// writeProgress says which of a lesson's boards this is.
func (l *course) writeProgress(c *render.Canvas, out *widget.Writer, won bool) {
	w, solved := &l.env.Words.Learn, l.index
	if won {
		solved++
	}
	label := c.Format(w.Board, l.index+1, len(l.boards))
	if l.isIntro() {
		label = w.Demonstration
	}
	name, pips := layout.Split(out.Take(layout.Pad), 0.6, false)
	widget.LabelIn(c, label, name, render.Start)
	widget.Pips(c, layout.Inset(pips, 0, layout.Hair), solved, len(l.boards), c.Theme.Good)
}

// writeLimits says how much of each limit the try has used.
func (l *course) writeLimits(c *render.Canvas, out *widget.Writer) {
	w, limits, used := &l.env.Words.Challenge, l.try.Limits, l.bench.Game.Stats()
	say := func(format string, got, most int) {
		if most > 0 {
			out.Label(c.Format(format, min(got, most), most))
		}
	}
	if l.try.IsOver() && l.demo == nil && l.last != nil {
		used.Time = l.last.Time
	}
	say(w.PiecesUsed, used.Pieces, limits.Pieces)
	say(w.SecondsUsed, int(used.Time/game.Second), limits.Seconds)
	say(w.KeysUsed, used.Presses, limits.Keys)
}

// drawStars draws the stars over the board.
func (l *course) drawStars(c *render.Canvas, well render.Rect) {
	w, bar := l.env.Words, board.BarOver(well)
	board.DrawConfetti(c, layout.Grown(well, 20), l.sinceEnd)
	widget.HuedPanel(c, bar, c.Theme.Lit)
	c.Text(w.Learn.WellDone, bar.MidX(), bar.Y+38, praiseStyle(c, bar))
	emblem.DrawStars(c, layout.Centred(layout.Bottom(bar, 84), 200, 60), l.fewestStars, challenge.MostStars)
}

// writeEnd says what the next star takes, and which lesson follows.
func (l *course) writeEnd(c *render.Canvas, out *widget.Writer) {
	w := l.env.Words
	if next := l.fewestStars - 1; next < len(l.try.StarLimits) && !l.try.StarLimits[next].Allow(l.try.Stats) {
		out.Paragraph(w.Challenge.NextStar+" "+w.LimitsOf(l.try.StarLimits[next]), said(c))
	} else {
		out.Paragraph(w.Learn.Stars[next], said(c))
	}
	if l.lesson != nil && l.lesson.Number < len(l.lesson.Chapter.Lessons) {
		out.Paragraph(fmt.Sprintf(w.Learn.NextIs, w.Course[string(l.lesson.Next().ID)].Title), aside(c))
	}
}
