package trainer

import (
	"context"

	"blockfall/internal/ui/trying"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ai/opener"
	"blockfall/internal/base/task"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
	"blockfall/render"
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

// quizPlaces is where the parts of the quiz stand.
type quizPlaces struct {
	bag, result           render.Rect // panels
	choices               layout.Places
	tally, words, buttons render.Rect
}

func (q *Quiz) places() (at quizPlaces) {
	body, columns, height := q.env.Page.UnderHeader(), trainer.QuizChoices, 124.0
	if q.env.Page.Tall {
		columns, height = 1, 170
	}
	at.bag, at.result = body.CutTop(min(0.2*body.H, body.W/4.4)), body.CutBottom(height)
	at.choices = layout.Grid(body.Rect, body.Gap, columns, trainer.QuizChoices)
	room := layout.Inside(at.result, layout.Gap)
	at.tally = room.CutLeft(min(0.45*room.W, 230))
	if q.env.Page.Tall {
		at.buttons = layout.Bottom(layout.Inside(at.result, 0).Rect, 44)
		at.tally.H -= 50
		room.H -= 50
	} else {
		at.buttons = layout.Right(layout.Bottom(room.Rect, 44), min(room.W, 340))
		room.H -= 48
	}
	at.words = room.Rect
	return at
}

// choiceParts returns where a choice has its picture and its name.
func choiceParts(choice render.Rect) (picture, name render.Rect) {
	room := layout.In(layout.Grown(choice, -layout.Gap), layout.Gap)
	if room.W > 2*room.H {
		name = room.CutRight(room.W / 2)
		return room.Rect, layout.Centred(name, name.W, 44)
	}
	name = room.CutBottom(44)
	return room.Rect, name
}

// Commands lists the choices or, after the answer, the ways on.
func (q *Quiz) Commands(t *widget.Table) {
	w, at := q.env.Words, q.places()
	t.BackButton(w.Learn.Leave, q.env.GoBack)
	if q.question.Bag == nil {
		return
	}
	t.Choose(&q.focus, t.Keys.NavLabel(input.Left, input.Right))
	if !q.answered {
		for i, o := range q.question.Choices {
			_, name := choiceParts(at.choices.At(i))
			t.Add(widget.Command{Key: t.Digit(i + 1).Or(t.Click(at.choices.At(i))), Label: w.Openers[string(o.ID)].Title, Area: name}, func() { q.answer(i) })
		}
		return
	}
	row := layout.Row(at.buttons, layout.Gap, 2)
	t.Button(row.Next(), w.Learn.NewBag, func() { q.wantsNext = true })
	build := trainer.Opener{Opener: q.question.Choices[q.question.Answer], Bag: q.question.Bag}
	t.Button(row.Next(), w.Learn.BuildIt, func() { q.env.Go(screen.Train{Exercise: build}) })
}

// Draw draws the bag, the choices and the tally.
func (q *Quiz) Draw(c *render.Canvas, commands *widget.Table) {
	w, hue := &q.env.Words.Learn, c.Theme.Blocks[game.T]
	at := q.places()
	widget.Header(c, q.env.Page, w.Quiz.Title, hue)
	widget.HuedPanel(c, at.bag, hue)
	bag := layout.Inside(at.bag, layout.Hair)
	widget.LabelIn(c, w.FirstBag, bag.CutTop(layout.Gap), render.Start)
	pieces := layout.Row(bag.Rect, layout.Hair, game.PieceKinds)
	for _, kind := range q.question.Bag {
		r := pieces.Next()
		c.Preview(c.Theme.Paint(kind), r.MidX(), r.MidY(), min(r.W/4.3, r.H/2.2))
	}
	for i := 0; q.question.Bag != nil && i < trainer.QuizChoices; i++ {
		q.drawChoice(c, at.choices.At(i), i)
	}
	widget.Panel(c, at.result)
	drawTally(c, at.tally, q.env.Profile.Tally(profile.QuizKey), q.env.Words)
	switch style := widget.Plain(c, widget.BodySize); {
	case !q.answered:
		at.words.H = at.buttons.Bottom() - at.words.Y
		widget.Beside(c, w.Quiz.About, at.words, style)
	case q.picked == q.question.Answer:
		widget.Beside(c, w.QuizRight, at.words, style)
	default:
		widget.Beside(c, w.QuizWrong, at.words, style)
	}
	commands.Draw(c)
}

// drawChoice draws an opener. After the answer, the one that fits is lit, on the side that the bag builds.
func (q *Quiz) drawChoice(c *render.Canvas, r render.Rect, i int) {
	o := q.question.Choices[i]
	area, label := choiceParts(r)
	picture, fits := o.Picture, q.answered && i == q.question.Answer
	name := q.env.Words.Openers[string(o.ID)].Title
	if fits && q.question.Side == opener.Mirrored {
		picture, name = picture.Mirrored(), q.env.Join(name, q.env.Words.Learn.Mirrored)
	}
	widget.Panel(c, r)
	board.DrawPicture(c, &picture, 7, area)
	if !q.answered {
		return
	}
	widget.Centred(c, name, label, render.Style{Size: widget.BodySize, Color: c.Theme.Text, Bold: fits})
	if fits {
		widget.Glow(c, r, c.Theme.Good)
	} else if i == q.picked {
		c.Outline(r, 2, c.Theme.Bad)
	}
}

// Needs waits for the next question.
func (q *Quiz) Needs() screen.Needs {
	n := screen.PageIn(trying.PlaceOf(game.T), game.T)
	if q.wantsNext {
		n.Sleep = screen.Ticking
	}
	return n
}

// Close drops the question that is still to come.
func (q *Quiz) Close() { q.next.Cancel() }
