package home

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/learn/journey"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/emblem"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/level"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// onCourse reports whether a lesson is chosen, and not a card.
func (m *Screen) onCourse() bool { return m.section == learnSection && m.lesson != nil }

// chooseInChapter chooses a chapter's lesson, or its last if it has too few.
func (m *Screen) chooseInChapter(chapter, number int) {
	lessons := lesson.Chapters()[chapter].Lessons
	m.lesson, m.inPanel, m.onTrial = lessons[min(number, len(lessons))-1], false, false
}

// chapterRow returns the place of a chapter's name, and those of its lessons.
func chapterRow(course render.Rect, chapter *lesson.Chapter) (name render.Rect, tiles layout.Places) {
	chapters, most := lesson.Chapters(), 0
	for _, other := range chapters {
		most = max(most, len(other.Lessons)+1)
	}
	row := layout.In(layout.Grid(layout.Inset(course, layout.Gap, layout.Tight), 0, 1, len(chapters)).At(slices.Index(chapters, chapter)), layout.Hair)
	name = row.CutLeft(layout.Clamp(0.27*row.W, 90, 170))
	return name, layout.Row(row.Rect, 0, most)
}

// lessonTile returns a lesson's square. Its stars stand under that.
func lessonTile(course render.Rect, l *lesson.Lesson) render.Rect {
	return courseTile(course, l.Chapter, l.Number)
}

// trialTile returns the square after a chapter's lessons.
func trialTile(course render.Rect, chapter *lesson.Chapter) render.Rect {
	return courseTile(course, chapter, len(chapter.Lessons)+1)
}

func courseTile(course render.Rect, chapter *lesson.Chapter, number int) render.Rect {
	const stars = 10
	_, tiles := chapterRow(course, chapter)
	r := tiles.At(number - 1)
	side := min(r.W-layout.Hair-2, r.H-stars-layout.Tight, 44)
	return layout.Top(layout.Around(r, side, side+stars), side)
}

// lessonPlaces returns the parts of the chosen lesson's panel.
func (m *Screen) lessonPlaces() (picture, words, button render.Rect) {
	room := layout.Inside(m.places().main, layout.Gap)
	if room.W > 1.5*room.H {
		picture = room.CutLeft(0.3 * room.W)
	} else {
		picture = room.CutTop(0.4 * room.H)
	}
	button = room.CutBottom(layout.Clamp(0.2*room.H, 40, 54))
	return picture, room.Rect, button
}

// courseCommands moves among the lessons. Up from the first chapter and down from the last go to the cards.
func (m *Screen) courseCommands(t *widget.Table) {
	w := m.env.Words
	_, _, button := m.lessonPlaces()
	t.Step(t.Axis(input.Left, input.Right), w.Hints.Choose, m.stepLesson)
	t.Add(widget.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Play, Label: w.Learn.Start, Area: button, Lit: true}, m.startLesson)
	t.Step(t.Axis(input.Up, input.Down), "", func(by int) {
		if to := slices.Index(lesson.Chapters(), m.lesson.Chapter) + by; to >= 0 && to < len(lesson.Chapters()) {
			m.chooseInChapter(to, m.lesson.Number)
		} else {
			m.choose(m.chosen[learnSection])
		}
	})
	places := m.places().cards
	for i := range m.cards() {
		t.Key(t.Click(places.Next()), "", func() { m.choose(i) })
	}
}

// stepLesson goes through the lessons, and each chapter's trial after its last.
func (m *Screen) stepLesson(by int) {
	lessons := lesson.Lessons()
	isLast := func(l *lesson.Lesson) bool { return l.Number == len(l.Chapter.Lessons) }
	if isLast(m.lesson) && m.onTrial == (by < 0) {
		m.onTrial = !m.onTrial
		return
	}
	m.lesson = lessons[widget.Wrap(slices.Index(lessons, m.lesson), by, len(lessons))]
	m.onTrial = by < 0 && isLast(m.lesson)
}

func (m *Screen) startLesson() {
	if m.onTrial {
		m.env.Go(screen.Level{Level: journey.Trial(m.lesson.Chapter)})
	} else {
		m.env.Go(screen.Lesson{Lesson: m.lesson})
	}
}

// tileCommands lets the mouse choose a lesson, and start the chosen one.
func (m *Screen) tileCommands(t *widget.Table) {
	course := m.places().side
	tile := func(area render.Rect, l *lesson.Lesson, isTrial bool) {
		t.Key(t.Click(area), "", func() {
			if l == m.lesson && isTrial == m.onTrial {
				m.startLesson()
			}
			m.lesson, m.inPanel, m.onTrial = l, false, isTrial
		})
	}
	for _, l := range lesson.Lessons() {
		tile(lessonTile(course, l), l, false)
	}
	for _, chapter := range lesson.Chapters() {
		tile(trialTile(course, chapter), chapter.Lessons[len(chapter.Lessons)-1], true)
	}
}

// drawCourse draws a row of tiles for each chapter. A tile fills once its lesson is finished, over its stars.
func (m *Screen) drawCourse(c *render.Canvas) {
	course := m.places().side
	widget.HuedPanel(c, course, c.Theme.Blocks[game.S])
	for _, l := range lesson.Lessons() {
		r, stars := lessonTile(course, l), m.env.Profile.Stars(l)
		if l.Number == 1 {
			name, _ := chapterRow(course, l.Chapter)
			widget.Beside(c, m.env.Words.Chapters[string(l.Chapter.ID)], name, widget.Strong(c, widget.SmallSize))
		}
		number := render.Style{Size: widget.SmallSize, Color: c.Theme.Text, Bold: true, Align: render.Centre}
		hue := c.Theme.Blocks[l.Chapter.Hue]
		c.Fill(r, render.Mix(c.Theme.Well, hue, 0.2))
		c.Outline(r, 1, hue)
		if stars > 0 {
			paint := render.Paint{Color: hue}
			c.Lattice(r.MidX(), r.MidY(), r.W, game.Point{X: 1, Y: 1}).Block(game.Point{}, paint)
			number.Color = widget.InkOn(paint.Color)
		}
		c.Text(c.Format("%d", l.Number), r.MidX(), r.MidY(), number)
		widget.Pips(c, render.Rect{X: r.X, Y: r.Bottom() + 5, W: r.W, H: 5}, stars, challenge.MostStars, c.Theme.Lit)
	}
	for _, chapter := range lesson.Chapters() {
		r, stars := trialTile(course, chapter), m.env.Profile.Result(journey.Trial(chapter).ID).Stars
		c.Fill(r, c.Theme.Well)
		emblem.DrawStar(c, layout.Grown(r, -3), stars > 0)
		widget.Pips(c, render.Rect{X: r.X, Y: r.Bottom() + 5, W: r.W, H: 5}, stars, challenge.MostStars, c.Theme.Lit)
	}
	switch {
	case m.onCourse() && m.onTrial:
		widget.Glow(c, trialTile(course, m.lesson.Chapter), c.Theme.Text)
	case m.onCourse():
		widget.Glow(c, lessonTile(course, m.lesson), c.Theme.Text)
	}
}

// drawLesson draws the chosen lesson's demonstration as it begins, with its first piece over the place that it goes to.
func (m *Screen) drawLesson(c *render.Canvas) {
	w, l, demo := m.env.Words, m.lesson, m.lesson.Demo
	text, hue := w.Course[string(l.ID)], c.Theme.Blocks[l.Chapter.Hue]
	picture, words, _ := m.lessonPlaces()
	widget.HuedPanel(c, m.places().main, hue)
	if m.onTrial {
		m.drawTrial(c, picture, words, hue)
		return
	}
	first := demo.Answer[0].Piece()
	rows := max(demo.Start.Board.Top()+4, first.At.Y+6, 7)
	well := board.DrawPicture(c, &demo.Start.Board, rows, picture)
	well.Frame(first.Shape(), first.At, c.Theme.Blocks[first.Kind])
	well.Shape(fall.Piece{Kind: first.Kind}.Shape().Trimmed(), game.Point{X: 3, Y: rows - 2}, c.Theme.Paint(first.Kind))

	for out := widget.Write(c, words).Larger(2); out.Next(); {
		out.HuedLabel(m.env.Join(w.Chapters[string(l.Chapter.ID)], c.Format("%d", l.Number)), hue)
		out.Line(text.Title, widget.Strong(c, widget.LargeSize))
		if words.H > 150 {
			out.Paragraph(m.env.WithKeys(text.About), widget.Quiet(c, widget.SmallSize))
		}
		out.Paragraph(text.Goal, widget.Plain(c, widget.SmallSize))
	}
}

func (m *Screen) drawTrial(c *render.Canvas, picture, words render.Rect, hue render.Color) {
	w, trial := m.env.Words, journey.Trial(m.lesson.Chapter)
	level.DrawPicture(c, trial.Challenge(), picture)
	for out := widget.Write(c, words).Larger(2); out.Next(); {
		out.HuedLabel(m.env.Join(w.Chapters[string(m.lesson.Chapter.ID)], w.Journey.Trial), hue)
		out.Line(w.LevelText(trial).Title, widget.Strong(c, widget.LargeSize))
		out.Paragraph(level.BriefOf(w, trial.Challenge()).Goal, widget.Plain(c, widget.SmallSize))
	}
}
