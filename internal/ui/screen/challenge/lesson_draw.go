package challenge

import (
	"fmt"

	"blockfall/internal/ui/trying"

	"blockfall/game"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// Paint draws the board, and beside it what the lesson says.
func (l *course) Paint(c *render.Canvas) {
	well := l.DrawBench(c)
	board.DrawHeightLine(c, board.CellsOf(c, well), l.onShow().Goal.Height)
	room, _ := l.PanelRoom(3)
	for out := l.Write(c, room.Rect); out.Next(); {
		l.WriteHead(c, &out, l.label, l.text.Title)
		// A tall page has room for the explanation only until there is something more pressing to say.
		if pressing := l.finished || l.Try.IsOver() || l.miss.Fault != "" || l.Help > challenge.Unaided; !l.Env.Page.Tall || l.isIntro() || !pressing {
			out.Paragraph(l.Env.WithKeys(l.text.About), trying.Aside(c))
		}
		out.Paragraph(l.text.Goal, trying.Stressed(c))
		if l.finished {
			l.writeEnd(c, &out)
		} else {
			l.writeStakes(c, &out)
			l.writeTry(c, &out)
		}
	}
	if l.finished {
		l.drawStars(c, well)
	}
	l.DrawDemoTag(c, well)
}

func (l *course) writeTry(c *render.Canvas, out *widget.Writer) {
	w, won := &l.Env.Words.Learn, !l.isIntro() && l.Try.Won
	if l.lesson == nil {
		l.writeLimits(c, out)
	} else {
		l.writeProgress(c, out, won)
	}
	if won {
		out.Paragraph(w.Solved, trying.GoodNews(c))
		return
	}
	miss := l.miss
	if !l.isIntro() && l.Try.IsLost() {
		miss = l.Try.Miss
	}
	out.Paragraph(l.Env.Words.MissOf(miss), trying.BadNews(c))
	switch {
	case l.Help == challenge.Unaided && l.lesson == nil && miss.Fault == "":
		for i, limits := range l.Try.StarLimits {
			if limits != (challenge.Limits{}) {
				out.Paragraph(c.Format(l.Env.Words.Challenge.ForStars, i+2)+" "+l.Env.Words.LimitsOf(limits), trying.Aside(c))
			}
		}
	case l.Help == challenge.Unaided && miss.Fault != referee.ExtraKeys:
	case l.lesson == nil:
		out.Paragraph(l.text.Hint, trying.Said(c))
	default:
		out.Paragraph(l.Env.WithKeys(l.text.Hint), trying.Said(c))
	}
}

// writeProgress says which of a lesson's boards this is.
func (l *course) writeProgress(c *render.Canvas, out *widget.Writer, won bool) {
	w, solved := &l.Env.Words.Learn, l.index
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
	w, limits, used := &l.Env.Words.Challenge, l.Try.Limits, l.Bench.Game.Stats()
	say := func(format string, got, most int) {
		if most > 0 {
			out.Label(c.Format(format, min(got, most), most))
		}
	}
	if l.Try.IsOver() && l.Demo == nil && l.Last != nil {
		used.Time = l.Last.Time
	}
	say(w.PiecesUsed, used.Pieces, limits.Pieces)
	say(w.SecondsUsed, int(used.Time/game.Second), limits.Seconds)
	say(w.KeysUsed, used.Presses, limits.Keys)
}

// drawStars draws the stars over the board.
func (l *course) drawStars(c *render.Canvas, well render.Rect) {
	w, bar := l.Env.Words, board.BarOver(well)
	l.DrawConfetti(c, well)
	widget.HuedPanel(c, bar, c.Theme.Lit)
	c.Text(w.Learn.WellDone, bar.MidX(), bar.Y+38, trying.PraiseStyle(c, bar))
	emblem.DrawStars(c, layout.Centred(layout.Bottom(bar, 84), 200, 60), l.fewestStars, challenge.MostStars)
}

// writeEnd says what the next star takes, and which lesson follows.
func (l *course) writeEnd(c *render.Canvas, out *widget.Writer) {
	w := l.Env.Words
	if next := l.fewestStars - 1; next < len(l.Try.StarLimits) && !l.Try.StarLimits[next].Allow(l.Try.Stats) {
		out.Paragraph(w.Challenge.NextStar+" "+w.LimitsOf(l.Try.StarLimits[next]), trying.Said(c))
	} else {
		out.Paragraph(w.Learn.Stars[next], trying.Said(c))
	}
	if l.lesson != nil && l.lesson.Number < len(l.lesson.Chapter.Lessons) {
		out.Paragraph(fmt.Sprintf(w.Learn.NextIs, w.Course[string(l.lesson.Next().ID)].Title), trying.Aside(c))
	}
}
