package challenge

import (
	"context"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/base/task"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/opener"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// The parts of the quiz.
var (
	bagPanel    = render.Rect{X: 24, Y: 84, W: 912, H: 140}
	choicesArea = render.Rect{X: 24, Y: 244, W: 912, H: 280}
	resultPanel = render.Rect{X: 24, Y: 544, W: 912, H: 124}
)

// Quiz shows a first bag, and asks which opener it builds.
type Quiz struct {
	env      *screen.Env
	question trainer.Question // it has no bag until the first is dealt
	next     task.Task[trainer.Question]

	wantsNext bool
	focus     int
	answered  bool
	picked    int
	took      game.Millis
}

// NewQuiz opens the quiz.
func NewQuiz(env *screen.Env) *Quiz {
	q := &Quiz{env: env, wantsNext: true}
	q.deal()
	return q
}

func (q *Quiz) deal() {
	seed := q.env.Sessions.Seed()
	q.next.Start(func(context.Context) trainer.Question { return trainer.Ask(seed) })
}

// Update takes the next question once it is wanted, and times the answer.
func (q *Quiz) Update(in *input.Frame) {
	q.next.Poll()
	q.took += in.Elapsed
	if q.wantsNext && q.next.Ready {
		*q = Quiz{env: q.env, question: q.next.Value}
		q.deal()
	}
}

func (q *Quiz) answer(choice int) {
	q.answered, q.picked, q.focus = true, choice, 0
	if choice == q.question.Answer {
		q.env.Profile.NoteSuccess(profile.QuizKey, max(q.took, 1), profile.NoHelp)
		q.env.Cues.Play(sound.Solved)
	} else {
		q.env.Profile.NoteFailure(profile.QuizKey)
		q.env.Cues.Play(sound.Refuse)
	}
}

func choiceArea(i int) render.Rect { return widget.Row(choicesArea, 16, trainer.QuizChoices).At(i) }

func nameArea(i int) render.Rect {
	r := widget.Grown(choiceArea(i), -16)
	return render.Rect{X: r.X, Y: r.Bottom() - 44, W: r.W, H: 44}
}

// Commands lists the choices or, after the answer, the ways on.
func (q *Quiz) Commands(t *widget.Table) {
	w := q.env.Words
	t.Add(widget.Command{Key: t.Nav(input.Back), Hint: w.Hints.Back, Label: w.Learn.Leave, Area: backButton}, q.env.GoBack)
	if q.question.Bag == nil {
		return
	}
	t.Choose(&q.focus, t.Keys.NavLabel(input.Left, input.Right))
	if !q.answered {
		for i, o := range q.question.Choices {
			t.Add(widget.Command{Key: t.Digit(i + 1).Or(t.Click(choiceArea(i))), Label: q.env.Words.Openers[string(o.ID)].Title, Area: nameArea(i)}, func() { q.answer(i) })
		}
		return
	}
	row := widget.Row(render.Rect{X: resultPanel.Right() - 338, Y: resultPanel.MidY() - 22, W: 320, H: 44}, 10, 2)
	t.Button(row.Next(), w.Learn.NewBag, func() { q.wantsNext = true })
	build := trainer.Opener{Opener: q.question.Choices[q.question.Answer], Bag: q.question.Bag}
	t.Button(row.Next(), w.Learn.BuildIt, func() { q.env.Go(screen.Train{Exercise: build}) })
}

// Draw draws the bag, the choices and the tally.
func (q *Quiz) Draw(c *render.Canvas, commands *widget.Table) {
	w, hue := &q.env.Words.Learn, c.Theme.Blocks[game.T]
	widget.Title(c, w.Quiz.Title, bagPanel.X, 46, 760, hue)
	widget.HuedPanel(c, bagPanel, hue)
	widget.Label(c, w.FirstBag, bagPanel.X+18, bagPanel.Y+26, render.Start)
	for i, kind := range q.question.Bag {
		c.Preview(c.Theme.Paint(kind), bagPanel.X+84+124*float64(i), bagPanel.Y+86, 24)
	}
	for i := 0; q.question.Bag != nil && i < trainer.QuizChoices; i++ {
		q.drawChoice(c, i)
	}
	widget.Panel(c, resultPanel)
	out := panelWriter{c: c, area: render.Rect{X: resultPanel.X + 18, W: 240}, y: resultPanel.Y + 26}
	drawTally(&out, q.env.Profile.Tally(profile.QuizKey), q.env.Words)
	text, style := w.Quiz.About, render.Style{Size: widget.BodySize, Color: c.Theme.Text, MaxWidth: 590}
	if q.answered {
		text, style.MaxWidth = w.QuizWrong, 250
	}
	if q.answered && q.picked == q.question.Answer {
		text = w.QuizRight
	}
	widget.Paragraph(c, text, resultPanel.X+300, resultPanel.Y+40, style)
	commands.Draw(c)
}

// drawChoice draws an opener. After the answer, the one that fits is lit, on the side that the bag builds.
func (q *Quiz) drawChoice(c *render.Canvas, i int) {
	r, o := choiceArea(i), q.question.Choices[i]
	picture, fits := o.Picture, q.answered && i == q.question.Answer
	name := q.env.Words.Openers[string(o.ID)].Title
	if fits && q.question.Side == opener.Mirrored {
		picture, name = picture.Mirrored(), q.env.Join(name, q.env.Words.Learn.Mirrored)
	}
	widget.Panel(c, r)
	board.DrawPicture(c, &picture, 7, render.Rect{X: r.X + 16, Y: r.Y + 16, W: r.W - 32, H: 190})
	if !q.answered {
		return
	}
	label := nameArea(i)
	c.Text(name, label.MidX(), label.MidY(), render.Style{Size: widget.BodySize, Color: c.Theme.Text, Bold: fits, Align: render.Centre, MaxWidth: label.W})
	if fits {
		widget.Glow(c, r, c.Theme.Good)
	} else if i == q.picked {
		c.Outline(r, 2, c.Theme.Bad)
	}
}

// Needs waits for the next question.
func (q *Quiz) Needs() screen.Needs {
	n := screen.Needs{Sleep: screen.Still, Sky: board.Sky{Hue: game.T}}
	if q.wantsNext {
		n.Sleep = screen.Ticking
	}
	return n
}

// Close drops the question that is still to come.
func (q *Quiz) Close() { q.next.Cancel() }
