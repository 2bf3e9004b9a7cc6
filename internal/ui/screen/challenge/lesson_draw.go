package challenge

import (
	"fmt"

	"blockfall/game"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// draw draws the board, and beside it what the lesson says.
func (l *course) draw(c *render.Canvas) {
	l.bench.Draw(c)
	out := startPanel(c, board.BenchPanel, l.bench.Hue, l.label, l.text.Title)
	if l.lesson == nil {
		// The limits and the reason for a miss take the rest.
		out.fit(l.text.Goal+l.text.Hint, 210)
	}
	out.paragraph(l.env.WithKeys(l.text.About), c.Theme.Quiet, false)
	out.paragraph(l.text.Goal, c.Theme.Text, true)
	out.y += 6
	if l.finished {
		l.drawEnd(c, &out)
	} else {
		l.drawTry(c, &out)
	}
	if l.demo != nil {
		widget.Tag(c, l.env.Words.Learn.Watch, board.BenchWell.MidX(), board.BenchWell.Y+110, widget.BodySize, render.Centre)
	}
}

func (l *course) drawTry(c *render.Canvas, out *panelWriter) {
	w, won := &l.env.Words.Learn, !l.isIntro() && l.try.Won
	if l.lesson == nil {
		l.drawLimits(c, out)
	} else {
		l.drawProgress(c, out, won)
	}
	if won {
		out.paragraph(w.Solved, widget.Readable(c, c.Theme.Good), true)
		return
	}
	miss := l.miss
	if !l.isIntro() && l.try.IsLost() {
		miss = l.try.Miss
	}
	out.paragraph(l.env.Words.MissOf(miss), widget.Readable(c, c.Theme.Bad), true)
	switch {
	case l.help == challenge.Unaided && l.lesson == nil && miss.Fault == "":
		for i, limits := range l.try.StarLimits {
			if limits != (challenge.Limits{}) {
				out.paragraph(c.Format(l.env.Words.Challenge.ForStars, i+2)+" "+l.env.Words.LimitsOf(limits), c.Theme.Quiet, false)
			}
		}
	case l.help == challenge.Unaided && miss.Fault != referee.ExtraKeys:
	case l.lesson == nil:
		out.paragraph(l.text.Hint, c.Theme.Text, false)
	default:
		out.paragraph(l.env.WithKeys(l.text.Hint), c.Theme.Text, false)
	}
}

// drawProgress says which of a lesson's boards this is.
func (l *course) drawProgress(c *render.Canvas, out *panelWriter, won bool) {
	w, solved := &l.env.Words.Learn, l.index
	if won {
		solved++
	}
	if l.isIntro() {
		out.label(w.Demonstration)
	} else {
		out.label(c.Format(w.Board, l.index+1, len(l.boards)))
	}
	widget.Pips(c, render.Rect{X: out.area.X, Y: out.y - 8, W: out.area.W, H: 8}, solved, len(l.boards), c.Theme.Good)
	out.y += 26
}

// drawLimits says how much of each limit the try has used.
func (l *course) drawLimits(c *render.Canvas, out *panelWriter) {
	w, limits, used := &l.env.Words.Challenge, l.try.Limits, l.bench.Game.Stats()
	say := func(format string, got, most int) {
		if most > 0 {
			out.label(c.Format(format, min(got, most), most))
		}
	}
	if l.try.IsOver() && l.demo == nil && l.last != nil {
		used.Time = l.last.Time
	}
	say(w.PiecesUsed, used.Pieces, limits.Pieces)
	say(w.SecondsUsed, int(used.Time/game.Second), limits.Seconds)
	say(w.KeysUsed, used.Presses, limits.Keys)
}

// drawEnd draws the stars over the board, and says what the next one takes.
func (l *course) drawEnd(c *render.Canvas, out *panelWriter) {
	w, bar := l.env.Words, board.BarOver(board.BenchWell)
	board.DrawConfetti(c, widget.Grown(board.BenchWell, 20), l.sinceEnd)
	widget.HuedPanel(c, bar, c.Theme.Lit)
	c.Text(w.Learn.WellDone, bar.MidX(), bar.Y+38, praiseStyle(c, bar))
	for i := range challenge.MostStars {
		color := c.Theme.Line
		if i < l.fewestStars {
			color = c.Theme.Lit
		}
		board.DrawStar(c, bar.MidX()+68*float64(i-1), bar.Y+98, 7, color)
	}
	if next := l.fewestStars - 1; next < len(l.try.StarLimits) && !l.try.StarLimits[next].Allow(l.try.Stats) {
		out.paragraph(w.Challenge.NextStar+" "+w.LimitsOf(l.try.StarLimits[next]), c.Theme.Text, false)
	} else {
		out.paragraph(w.Learn.Stars[next], c.Theme.Text, false)
	}
	if l.lesson != nil && l.lesson.Next() != nil {
		out.paragraph(fmt.Sprintf(w.Learn.NextIs, w.Course[string(l.lesson.Next().ID)].Title), c.Theme.Quiet, false)
	}
}
