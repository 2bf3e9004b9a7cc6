package home

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// onCourse reports whether a lesson is chosen, and not a card.
func (m *Screen) onCourse() bool { return m.section == learnSection && m.lesson != nil }

// chooseInChapter chooses a chapter's lesson, or its last if it has too few.
func (m *Screen) chooseInChapter(chapter, number int) {
	lessons := lesson.Chapters()[chapter].Lessons
	m.lesson, m.inPanel = lessons[min(number, len(lessons))-1], false
}

func lessonTile(l *lesson.Lesson) render.Rect {
	chapter := slices.Index(lesson.Chapters(), l.Chapter)
	return render.Rect{X: 214 + 40*float64(l.Number-1), Y: coursePanel.Y + 24 + 69*float64(chapter), W: 34, H: 34}
}

// courseCommands moves among the lessons. Up from the first chapter and down from the last go to the cards.
func (m *Screen) courseCommands(t *widget.Table) {
	w := m.env.Words
	t.Step(t.Axis(input.Left, input.Right), w.Hints.Choose, m.stepLesson)
	t.Add(widget.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Play, Label: w.Learn.Start, Area: learnButtons, Lit: true}, m.startLesson)
	t.Step(t.Axis(input.Up, input.Down), "", func(by int) {
		if to := slices.Index(lesson.Chapters(), m.lesson.Chapter) + by; to >= 0 && to < len(lesson.Chapters()) {
			m.chooseInChapter(to, m.lesson.Number)
		} else {
			m.choose(m.chosen[learnSection])
		}
	})
	count := len(m.cards())
	for i := range count {
		t.Key(t.Click(m.cardArea(i, count)), "", func() { m.choose(i) })
	}
}

func (m *Screen) stepLesson(by int) {
	lessons := lesson.Lessons()
	m.lesson = lessons[widget.Wrap(slices.Index(lessons, m.lesson), by, len(lessons))]
}

func (m *Screen) startLesson() { m.env.Go(screen.Lesson{Lesson: m.lesson}) }

// tileCommands lets the mouse choose a lesson, and start the chosen one.
func (m *Screen) tileCommands(t *widget.Table) {
	for _, l := range lesson.Lessons() {
		t.Key(t.Click(lessonTile(l)), "", func() {
			if l == m.lesson {
				m.startLesson()
			}
			m.lesson, m.inPanel = l, false
		})
	}
}

// drawCourse draws a row of tiles for each chapter. A tile fills once its lesson is finished, over its stars.
func (m *Screen) drawCourse(c *render.Canvas) {
	widget.HuedPanel(c, coursePanel, c.Theme.Blocks[game.S])
	for _, l := range lesson.Lessons() {
		r, stars := lessonTile(l), m.env.Profile.Stars(l)
		if l.Number == 1 {
			c.Text(m.env.Words.Chapters[string(l.Chapter.ID)], coursePanel.X+22, r.MidY(), render.Style{Size: widget.BodySize, Color: c.Theme.Text, Bold: true, MaxWidth: 160})
		} else {
			c.Fill(render.Rect{X: r.X - 6, Y: r.MidY() - 2, W: 6, H: 4}, c.Theme.Line)
		}
		number := render.Style{Size: widget.SmallSize, Color: c.Theme.Text, Bold: true, Align: render.Centre}
		c.Fill(r, c.Theme.Line)
		if stars > 0 {
			paint := render.Paint{Color: c.Theme.Blocks[l.Chapter.Hue]}
			c.Lattice(r.MidX(), r.MidY(), r.W, game.Point{X: 1, Y: 1}).Block(game.Point{}, paint)
			number.Color = widget.InkOn(paint.Color)
		}
		c.Text(c.Format("%d", l.Number), r.MidX(), r.MidY(), number)
		widget.Pips(c, render.Rect{X: r.X, Y: r.Bottom() + 9, W: r.W, H: 6}, stars, challenge.MostStars, c.Theme.Lit)
	}
	if m.onCourse() {
		widget.Glow(c, lessonTile(m.lesson), c.Theme.Text)
	}
}

// drawLesson draws the chosen lesson's demonstration as it begins, with its first piece over the place that it goes to.
func (m *Screen) drawLesson(c *render.Canvas) {
	w, l, demo := m.env.Words, m.lesson, m.lesson.Demo
	text, hue, x := w.Course[string(l.ID)], c.Theme.Blocks[l.Chapter.Hue], learnButtons.X
	widget.HuedPanel(c, learnPanel, hue)
	label := m.env.Join(w.Chapters[string(l.Chapter.ID)], c.Format("%d", l.Number))
	widget.HuedLabel(c, label, x, learnPanel.Y+26, learnButtons.W, hue)
	c.Text(text.Title, x, learnPanel.Y+54, render.Style{Size: widget.LargeSize, Color: c.Theme.Text, Bold: true, MaxWidth: learnButtons.W})

	first := demo.Answer[0].Piece()
	rows := max(demo.Start.Board.Top()+4, first.At.Y+6, 7)
	well := board.DrawPicture(c, &demo.Start.Board, rows, render.Rect{X: x, Y: learnPanel.Y + 76, W: learnButtons.W, H: 160})
	well.Frame(first.Shape(), first.At, c.Theme.Blocks[first.Kind])
	well.Shape(fall.Piece{Kind: first.Kind}.Shape().Trimmed(), game.Point{X: 3, Y: rows - 2}, c.Theme.Paint(first.Kind))

	style := render.Style{Size: 14, Color: c.Theme.Quiet, MaxWidth: learnButtons.W}
	y := widget.Paragraph(c, m.env.WithKeys(text.About), x, learnPanel.Y+256, style)
	style.Color = c.Theme.Text
	widget.Paragraph(c, text.Goal, x, y, style)
}
