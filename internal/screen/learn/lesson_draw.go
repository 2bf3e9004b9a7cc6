package learn

import (
	"fmt"
	"strconv"
	"strings"

	"blockfall/internal/course"
	"blockfall/internal/session"
	"blockfall/internal/ui"
	"blockfall/internal/view"
	"blockfall/render"
)

// Draw draws the board, and beside it what the lesson says.
func (l *Lesson) Draw(c *render.Canvas, commands *ui.Table) {
	w, text := &l.env.Words.Learn, l.env.Words.Course[string(l.lesson.ID)]
	l.bench.Draw(c)
	out := startPanel(c, view.BenchPanel, l.lesson.Chapter.Hue, l.env.Words.Chapters[string(l.lesson.Chapter.ID)], text.Title)
	out.paragraph(l.env.WithKeys(text.About), c.Theme.Quiet, false)
	out.paragraph(text.Goal, c.Theme.Text, true)
	out.y += 6
	if l.stars > 0 {
		l.drawEnd(c, &out)
	} else {
		l.drawTry(c, &out, text.Hint)
	}
	if l.demo != nil {
		ui.Tag(c, w.Watch, view.BenchWell.MidX(), view.BenchWell.Y+110, ui.BodySize, render.Centre)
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
	ui.Pips(c, render.Rect{X: out.area.X, Y: out.y - 8, W: out.area.W, H: 8}, solved, len(l.lesson.Boards), c.Theme.Good)
	out.y += 26
	if l.try.Solved {
		out.paragraph(w.Solved, ui.Readable(c, c.Theme.Good), true)
		return
	}
	out.paragraph(l.explain(l.miss), ui.Readable(c, c.Theme.Bad), true)
	if l.help >= hinted || l.miss.Fault == course.ExtraKeys {
		out.paragraph(l.env.WithKeys(hint), c.Theme.Text, false)
	}
}

// explain returns the sentence for a miss, or nothing if there was none.
func (l *Lesson) explain(m course.Miss) string {
	text := l.env.Words.Misses[string(m.Fault)]
	if !strings.Contains(text, "{") {
		return text
	}
	return strings.NewReplacer("{column}", strconv.Itoa(m.Column), "{got}", strconv.Itoa(m.Got), "{want}", strconv.Itoa(m.Want)).Replace(text)
}

// drawEnd draws the stars over the board, and says what they were for.
func (l *Lesson) drawEnd(c *render.Canvas, out *panelWriter) {
	w := &l.env.Words.Learn
	bar := view.BarOver(view.BenchWell)
	view.DrawConfetti(c, ui.Grown(view.BenchWell, 20), l.sinceEnd)
	ui.HuedPanel(c, bar, c.Theme.Lit)
	c.Text(w.WellDone, bar.MidX(), bar.Y+38, praiseStyle(c, bar))
	for i := range session.MostStars {
		color := c.Theme.Line
		if i < l.stars {
			color = c.Theme.Lit
		}
		view.DrawStar(c, bar.MidX()+68*float64(i-1), bar.Y+98, 7, color)
	}
	out.paragraph(w.Stars[l.stars-1], c.Theme.Text, false)
	if next := l.lesson.Next(); next != nil {
		out.paragraph(fmt.Sprintf(w.NextIs, l.env.Words.Course[string(next.ID)].Title), c.Theme.Quiet, false)
	}
}
