package home

import (
	"fmt"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/course"
	"blockfall/internal/mode"
	"blockfall/internal/opener"
	"blockfall/internal/screen"
	"blockfall/internal/session"
	"blockfall/internal/store"
	"blockfall/internal/training"
	"blockfall/internal/ui"
	"blockfall/internal/view"
	"blockfall/internal/words"
	"blockfall/render"
)

// The parts of the Learn section: the course, what is chosen, and a row of cards.
var (
	coursePanel  = render.Rect{X: 24, Y: 92, W: 564, H: 438}
	learnPanel   = render.Rect{X: 604, Y: 92, W: 332, H: 438}
	learnButtons = render.Rect{X: 628, Y: 452, W: 284, H: 58}
	learnCards   = render.Rect{X: 24, Y: 548, W: 912, H: 120}
)

// trainerCards returns the cards that come before Practice.
func (m *Screen) trainerCards() []card {
	w, sessions := m.env.Words, m.env.Sessions
	learnt := 0
	for _, o := range opener.All() {
		if sessions.Tally(session.OpenerKey(o)).Learnt {
			learnt++
		}
	}
	drills := w.Today.NoneDue
	if due := sessions.DrillsDue(); due > 0 {
		drills = fmt.Sprintf(w.Learn.Due, words.Number(due))
	}
	return []card{
		{
			title: w.Learn.Openers, short: fmt.Sprintf(w.Learn.Learnt, learnt, len(opener.All())), about: w.Learn.OpenersAbout, hue: game.T,
			look: mode.Look{Stack: "L..ZZ.S... L...ZZSS.. LL.IIIIS..", Piece: "...JJJ.... .....J...."}, route: screen.Openers{},
		},
		{
			title: w.Learn.Clears, short: m.clearsSolved(), about: w.Learn.ClearsAbout, hue: game.O,
			look: mode.Look{Stack: "LLL..JJJ.. LSS..ZZJ..", Piece: "...OO..... ...OO....."}, route: screen.Clears{},
		},
		{
			title: w.Drills.Title, short: drills, about: w.Menu.DrillsAbout, hue: game.I, route: screen.Drills{},
			look: mode.Look{Stack: "XX....XX.. XXX..XXX.. XXX..XXX..", Piece: "...OO..... ...OO....."},
		},
	}
}

func (m *Screen) clearsSolved() string {
	var tries, wins int
	for _, kind := range training.Clears() {
		t := m.env.Sessions.Tally(session.ClearKey(kind.Key()))
		tries, wins = tries+t.Tries, wins+t.Wins
	}
	if tries == 0 {
		return m.env.Words.Learn.ClearsShort
	}
	return fmt.Sprintf(m.env.Words.Learn.SolvedShare, 100*wins/tries)
}

// otherLearnCards returns the cards that come after Practice.
func (m *Screen) otherLearnCards() []card {
	w := &m.env.Words.Menu
	cards := []card{{
		title: w.Guide, short: w.GuideShort, about: w.GuideAbout, hue: game.S, route: screen.Guide{Mode: m.env.Settings.Mode},
		look: mode.Look{Stack: "LL...OOJ.. SSL.IOOJ..", Piece: "..TTT..... ...T......"},
	}}
	if saved, ok := m.env.Store.Saved(store.TakenOverSlot); ok {
		cards = append(cards, card{
			title: w.TakenOver, short: w.Continue, about: w.TakenOverAbout, hue: game.T, look: saved.Spec.Mode.Look(), route: screen.Resume{Save: saved},
		})
	}
	return cards
}

// onCourse reports whether a lesson is chosen, and not a card.
func (m *Screen) onCourse() bool { return m.section == learnSection && m.lesson != nil }

// chooseInChapter chooses a chapter's lesson, or its last if it has too few.
func (m *Screen) chooseInChapter(chapter, number int) {
	lessons := course.Chapters()[chapter].Lessons
	m.lesson, m.inPanel = lessons[min(number, len(lessons))-1], false
}

func lessonTile(l *course.Lesson) render.Rect {
	chapter := slices.Index(course.Chapters(), l.Chapter)
	return render.Rect{X: 214 + 40*float64(l.Number-1), Y: coursePanel.Y + 24 + 69*float64(chapter), W: 34, H: 34}
}

// courseCommands moves among the lessons. Up from the first chapter and down from the last go to the cards.
func (m *Screen) courseCommands(t *ui.Table) {
	w, lessons := m.env.Words, course.Lessons()
	t.Step(t.Axis(input.Left, input.Right), w.Hints.Choose, func(by int) { m.lesson = lessons[ui.Wrap(slices.Index(lessons, m.lesson), by, len(lessons))] })
	t.Add(ui.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Play, Label: w.Learn.Start, Area: learnButtons, Lit: true}, m.startLesson)
	t.Step(t.Axis(input.Up, input.Down), "", func(by int) {
		if to := slices.Index(course.Chapters(), m.lesson.Chapter) + by; to >= 0 && to < len(course.Chapters()) {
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

func (m *Screen) startLesson() { m.env.Go(screen.Lesson{Lesson: m.lesson}) }

// tileCommands lets the mouse choose a lesson, and start the chosen one.
func (m *Screen) tileCommands(t *ui.Table) {
	for _, l := range course.Lessons() {
		t.Key(t.Click(lessonTile(l)), "", func() {
			if l == m.lesson {
				m.startLesson()
			}
			m.lesson, m.inPanel = l, false
		})
	}
}

func (m *Screen) drawLearn(c *render.Canvas) {
	m.drawCourse(c)
	if m.onCourse() {
		m.drawLesson(c)
	} else {
		m.drawLearnPanel(c)
	}
	cards := m.cards()
	for i, k := range cards {
		r, hue := m.cardArea(i, len(cards)), c.Theme.Blocks[k.hue]
		ui.HuedPanel(c, r, hue)
		// A test parses every look.
		stack, _ := game.ParseGrid(k.look.Stack)
		l := c.Lattice(r.X+14+55, r.Y+36, 11, game.Point{X: game.Width, Y: 4})
		for y := range min(stack.Top(), 4) {
			l.Row(&stack, y, y, 0)
		}
		c.Text(k.title, r.X+14, r.Bottom()-41, render.Style{Size: ui.BodySize, Color: c.Theme.Text, Bold: true, MaxWidth: r.W - 22})
		c.Text(k.short, r.X+14, r.Bottom()-18, render.Style{Size: ui.TinySize, Color: c.Theme.Quiet, MaxWidth: r.W - 22})
		if !m.onCourse() && i == m.chosen[learnSection] {
			ui.Glow(c, r, hue)
		}
	}
}

// drawCourse draws a row of tiles for each chapter. A tile fills once its lesson is finished, over its stars.
func (m *Screen) drawCourse(c *render.Canvas) {
	ui.HuedPanel(c, coursePanel, c.Theme.Blocks[game.S])
	for _, l := range course.Lessons() {
		r, stars := lessonTile(l), m.env.Sessions.Stars(l)
		if l.Number == 1 {
			c.Text(m.env.Words.Chapters[string(l.Chapter.ID)], coursePanel.X+22, r.MidY(), render.Style{Size: ui.BodySize, Color: c.Theme.Text, Bold: true, MaxWidth: 160})
		} else {
			c.Fill(render.Rect{X: r.X - 6, Y: r.MidY() - 2, W: 6, H: 4}, c.Theme.Line)
		}
		number := render.Style{Size: ui.SmallSize, Color: c.Theme.Text, Bold: true, Align: render.Centre}
		c.Fill(r, c.Theme.Line)
		if stars > 0 {
			paint := render.Paint{Color: c.Theme.Blocks[l.Chapter.Hue]}
			c.Lattice(r.MidX(), r.MidY(), r.W, game.Point{X: 1, Y: 1}).Block(game.Point{}, paint)
			number.Color = ui.InkOn(paint.Color)
		}
		c.Text(c.Format("%d", l.Number), r.MidX(), r.MidY(), number)
		ui.Pips(c, render.Rect{X: r.X, Y: r.Bottom() + 9, W: r.W, H: 6}, stars, session.MostStars, c.Theme.Lit)
	}
	if m.onCourse() {
		ui.Glow(c, lessonTile(m.lesson), c.Theme.Text)
	}
}

// drawLesson draws the chosen lesson's demonstration as it begins, with its first piece over the place that it goes to.
func (m *Screen) drawLesson(c *render.Canvas) {
	w, l, demo := m.env.Words, m.lesson, &m.lesson.Demo
	text, hue, x := w.Course[string(l.ID)], c.Theme.Blocks[l.Chapter.Hue], learnButtons.X
	ui.HuedPanel(c, learnPanel, hue)
	label := ui.LabelStyle(ui.Readable(c, ui.HeadingHue(c, hue)), render.Start)
	label.MaxWidth = learnButtons.W
	c.Text(m.env.Join(w.Chapters[string(l.Chapter.ID)], c.Format("%d", l.Number)), x, learnPanel.Y+26, label)
	c.Text(text.Title, x, learnPanel.Y+54, render.Style{Size: ui.LargeSize, Color: c.Theme.Text, Bold: true, MaxWidth: learnButtons.W})

	first := demo.Answer[0].Piece()
	rows := max(demo.Stack.Top()+4, first.At.Y+6, 7)
	well := view.DrawPicture(c, &demo.Stack, rows, render.Rect{X: x, Y: learnPanel.Y + 76, W: learnButtons.W, H: 160})
	well.Frame(first.Shape(), first.At, c.Theme.Blocks[first.Kind])
	well.Shape(fall.Piece{Kind: first.Kind}.Shape().Trimmed(), game.Point{X: 3, Y: rows - 2}, c.Theme.Paint(first.Kind))

	style := render.Style{Size: 14, Color: c.Theme.Quiet, MaxWidth: learnButtons.W}
	y := ui.Paragraph(c, m.env.WithKeys(text.About), x, learnPanel.Y+256, style)
	style.Color = c.Theme.Text
	ui.Paragraph(c, text.Goal, x, y, style)
}

// drawLearnPanel draws the chosen card, with Practice's options.
func (m *Screen) drawLearnPanel(c *render.Canvas) {
	k, x := m.card(), learnButtons.X
	hue := c.Theme.Blocks[k.hue]
	ui.HuedPanel(c, learnPanel, hue)
	ui.Title(c, k.title, x, learnPanel.Y+42, learnButtons.W, hue)
	m.drawPicture(c, k, render.Rect{X: learnPanel.MidX() - 90, Y: learnPanel.Y + 62, W: 180, H: 100}, true)
	ui.Paragraph(c, k.about, x, learnPanel.Y+188, render.Style{Size: ui.SmallSize, Color: c.Theme.Quiet, MaxWidth: learnButtons.W})
	m.drawOptions(c)
}
