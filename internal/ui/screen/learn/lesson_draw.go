package learn

import (
	"fmt"
	"strconv"
	"strings"

	"blockfall/internal/data/profile"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// Draw draws the board, and beside it what the lesson says.
func (l *Lesson) Draw(c *render.Canvas, commands *widget.Table) {
	w, text := &l.env.Words.Learn, l.env.Words.Course[string(l.lesson.ID)]
	l.bench.Draw(c)
	out := startPanel(c, board.BenchPanel, l.lesson.Chapter.Hue, l.env.Words.Chapters[string(l.lesson.Chapter.ID)], text.Title)
	out.paragraph(l.env.WithKeys(text.About), c.Theme.Quiet, false)
	out.paragraph(text.Goal, c.Theme.Text, true)
	out.y += 6
	if l.stars > 0 {
		l.drawEnd(c, &out)
	} else {
		l.drawTry(c, &out, text.Hint)
	}
	if l.demo != nil {
		widget.Tag(c, w.Watch, board.BenchWell.MidX(), board.BenchWell.Y+110, widget.BodySize, render.Centre)
	}
	commands.Draw(c)
}

func (l *Lesson) drawTry(c *render.Canvas, out *panelWriter, hint string) {
	w, solved := &l.env.Words.Learn, l.index
	if l.try.Solved {
		solved++
	}
	if l.isIntro() {
		out.label(w.Demonstration)
	} else {
		out.label(c.Format(w.Board, l.index+1, len(l.lesson.Boards)))
	}
	widget.Pips(c, render.Rect{X: out.area.X, Y: out.y - 8, W: out.area.W, H: 8}, solved, len(l.lesson.Boards), c.Theme.Good)
	out.y += 26
	if l.try.Solved {
		out.paragraph(w.Solved, widget.Readable(c, c.Theme.Good), true)
		return
	}
	out.paragraph(l.explain(l.miss), widget.Readable(c, c.Theme.Bad), true)
	if l.help >= hinted || l.miss.Fault == lesson.ExtraKeys {
		out.paragraph(l.env.WithKeys(hint), c.Theme.Text, false)
	}
}

// explain returns the sentence for a miss, or nothing if there was none.
func (l *Lesson) explain(m lesson.Miss) string {
	text := l.env.Words.Misses[string(m.Fault)]
	if !strings.Contains(text, "{") {
		return text
	}
	return strings.NewReplacer("{column}", strconv.Itoa(m.Column), "{got}", strconv.Itoa(m.Got), "{want}", strconv.Itoa(m.Want)).Replace(text)
}

// drawEnd draws the stars over the board, and says what they were for.
func (l *Lesson) drawEnd(c *render.Canvas, out *panelWriter) {
	w := &l.env.Words.Learn
	bar := board.BarOver(board.BenchWell)
	board.DrawConfetti(c, widget.Grown(board.BenchWell, 20), l.sinceEnd)
	widget.HuedPanel(c, bar, c.Theme.Lit)
	c.Text(w.WellDone, bar.MidX(), bar.Y+38, praiseStyle(c, bar))
	for i := range profile.MostStars {
		color := c.Theme.Line
		if i < l.stars {
			color = c.Theme.Lit
		}
		board.DrawStar(c, bar.MidX()+68*float64(i-1), bar.Y+98, 7, color)
	}
	out.paragraph(w.Stars[l.stars-1], c.Theme.Text, false)
	if next := l.lesson.Next(); next != nil {
		out.paragraph(fmt.Sprintf(w.NextIs, l.env.Words.Course[string(next.ID)].Title), c.Theme.Quiet, false)
	}
}
