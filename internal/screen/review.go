package screen

import (
	"fmt"

	"blockfall/input"
	"blockfall/internal/review"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

const lineLength = 5

var (
	reviewTimeline = render.Rect{X: 120, Y: 604, W: 590, H: 64}
	reviewBack     = render.Rect{X: 722, Y: 604, W: 118, H: 64}
)

type reviewRoutes struct {
	try      func(*review.Review, *review.Move)
	takeOver func(*review.Review, *review.Move)
	back     func()
}

// reviewScreen steps through a game's placements and what the coach made of them.
type reviewScreen struct {
	job    *reviewJob
	store  *store.Store
	keys   *input.Keymap
	words  *words.Words
	routes reviewRoutes

	review   *review.Review // once the job is done
	index    int            // below zero until it is chosen
	dragging bool
	line     later[[]review.Step]
	step     int // how far into the line the board is; 0 shows the verdict
}

func (s *reviewScreen) move() *review.Move { return &s.review.Moves[s.index] }

func (s *reviewScreen) goTo(index int) {
	if index = min(max(index, 0), len(s.review.Moves)-1); index != s.index {
		s.index, s.line, s.step = index, later[[]review.Step]{}, 0
	}
}

// toSlip goes to the next slip in a direction, round the ends.
func (s *reviewScreen) toSlip(by int) {
	for n, count := 1, len(s.review.Moves); n <= count; n++ {
		if i := ui.Wrap(s.index, by*n, count); s.review.Moves[i].Grade.IsSlip() {
			s.goTo(i)
			return
		}
	}
}

func (s *reviewScreen) stepLine() {
	if m := s.move(); s.line.idle() {
		s.line.start(func() []review.Step { return new(review.Judge).Line(m.Scene, m.Better, lineLength) })
		s.step = 1
	} else if s.line.ready {
		s.step = (s.step + 1) % (len(s.line.value) + 1)
	}
}

func (s *reviewScreen) buttons() []ui.Button {
	w, line := &s.words.Review, s.words.Review.ShowLine
	if s.step > 0 {
		line = w.NextMove
	}
	return ui.Row(lessonButtons, 12,
		ui.Button{Label: w.TryAgain, Do: func() { s.routes.try(s.review, s.move()) }}, ui.Button{Label: line, Do: s.stepLine})
}

func (s *reviewScreen) update(in *input.Frame) {
	if in.Nav(input.Back) || ui.Clicked(in, reviewBack) {
		s.routes.back()
		return
	}
	if s.review = s.job.review.Load(); s.review == nil {
		return
	}
	if s.index < 0 {
		s.index = len(s.review.Moves) - 1
		if s.toSlip(1); !s.move().Grade.IsSlip() {
			s.goTo(0)
		}
	}
	s.line.poll()
	s.goTo(s.index + in.Axis(input.Left, input.Right) - int(in.Pointer.Wheel))
	if by := in.Axis(input.Up, input.Down); by != 0 {
		s.toSlip(by)
	}
	if s.dragging = ui.Clicked(in, reviewTimeline) || s.dragging && in.Pointer.Held; s.dragging {
		s.goTo(s.pointedAt(in.Pointer.X))
	}
	switch buttons := s.buttons(); {
	case in.Nav(input.Confirm) || ui.Clicked(in, buttons[0].Area):
		buttons[0].Do()
	case in.Nav(input.PlayPause) || ui.Clicked(in, buttons[1].Area):
		buttons[1].Do()
	case in.Nav(input.TakeOver):
		s.routes.takeOver(s.review, s.move())
	}
}

func timelinePlot() render.Rect {
	r := reviewTimeline
	return render.Rect{X: r.X + 8, Y: r.Y + 8, W: r.W - 16, H: r.H - 14}
}

// pointedAt prefers the worst slip that is within a few pixels.
func (s *reviewScreen) pointedAt(x float64) int {
	const reach = 3
	moves, plot := s.review.Moves, timelinePlot()
	at := func(x float64) int { return min(max(int((x-plot.X)/plot.W*float64(len(moves))), 0), len(moves)-1) }
	chosen := at(x)
	for i := at(x - reach); i <= at(x+reach); i++ {
		if moves[i].Grade.IsSlip() && moves[i].Grade > moves[chosen].Grade {
			chosen = i
		}
	}
	return chosen
}

func (s *reviewScreen) needs() Needs {
	if s.review == nil || s.line.running() {
		return Needs{Sleep: watchingWork}
	}
	return Needs{Sleep: still}
}

func (s *reviewScreen) draw(c *render.Canvas) {
	w, k := s.words, s.keys
	ui.DrawButton(c, reviewBack, w.Viewer.Back, false)
	if s.review == nil {
		s.job.drawProgress(c, render.Rect{X: 120, Y: 46, W: 720, H: 540}, w)
		ui.Hints(c, ui.Hint{Key: k.NavLabel(input.Back), Does: w.Hints.Back})
		return
	}
	m := s.move()
	scene, marks := &m.Scene, marksOf(c, &m.Verdict, true, w)
	said := verdictCard(c, fmt.Sprintf(w.Review.PieceOf, words.Number(m.Number), words.Number(len(s.review.Moves))), &m.Verdict, scene, w)
	if s.step > 0 && s.line.ready {
		step := &s.line.value[s.step-1]
		scene, marks = &step.Scene, []marked{{step.Placement, c.Theme.Good, w.Review.BotsMove, false}}
		said.title, said.color = w.Review.BestLine, c.Theme.Good
		said.first, said.then = fmt.Sprintf(w.Review.LineMove, s.step, len(s.line.value)), ""
		if scene.Holds(step.Placement) {
			said.then = w.Bot.HoldFirst
		}
	}
	drawScene(c, scene, s.store.Settings().Grid, marks...)
	said.draw(c)
	buttons := ui.Buttons{Items: s.buttons()}
	buttons.Draw(c, true)
	drawPieces(c, scene.Rules, scene.Held, scene.Queue, w)
	s.drawCounts(c)
	s.drawTimeline(c)
	ui.Hints(c,
		ui.Hint{Key: k.NavLabel(input.Left, input.Right), Does: w.Hints.Piece},
		ui.Hint{Key: k.NavLabel(input.Up, input.Down), Does: w.Hints.Slip},
		ui.Hint{Key: k.NavLabel(input.Confirm), Does: w.Hints.Try},
		ui.Hint{Key: k.NavLabel(input.PlayPause), Does: w.Hints.Line},
		ui.Hint{Key: k.NavLabel(input.TakeOver), Does: w.Hints.TakeOver},
		ui.Hint{Key: k.NavLabel(input.Back), Does: w.Hints.Back})
}

func (s *reviewScreen) drawCounts(c *render.Canvas) {
	x, y := lessonCard.X, 424.0
	ui.Label(c, s.words.Review.Accuracy, x, y, render.Start)
	c.Text(words.Number(s.review.Accuracy()), lessonCard.Right(), y, render.Style{Size: 26, Color: c.Theme.Text, Bold: true, Align: render.End})
	for grade, count := range s.review.Counts() {
		y += 29
		color := gradeColor(c, review.Grade(grade))
		c.Text(s.words.Grades[review.Grade(grade).String()], x, y, render.Style{Size: 15, Color: color, MaxWidth: 92})
		c.Fill(render.Rect{X: x + 100, Y: y - 6, W: 280 * float64(count) / float64(len(s.review.Moves)), H: 12}, color)
		c.Text(words.Number(count), lessonCard.Right(), y, render.Style{Size: 15, Color: c.Theme.Text, Align: render.End})
	}
}

// drawTimeline gives a long game a bar for the worst of several moves.
func (s *reviewScreen) drawTimeline(c *render.Canvas) {
	const mostBars = 190
	moves, plot := s.review.Moves, timelinePlot()
	c.Fill(reviewTimeline, c.Theme.Panel)
	bars := min(len(moves), mostBars)
	for bar := range bars {
		worst := review.Best
		for i := bar * len(moves) / bars; i < (bar+1)*len(moves)/bars; i++ {
			worst = max(worst, moves[i].Grade)
		}
		color, height, pitch := gradeColor(c, worst), plot.H*[...]float64{0.08, 0.16, 0.42, 0.7, 1}[worst], plot.W/float64(bars)
		if !worst.IsSlip() {
			color = render.Mix(c.Theme.Quiet, c.Theme.Panel, 0.5)
		}
		width := min(pitch-1, 12)
		c.Fill(render.Rect{X: plot.X + pitch*(float64(bar)+0.5) - width/2, Y: plot.Bottom() - height, W: width, H: height}, color)
	}
	x := plot.X + plot.W*(float64(s.index)+0.5)/float64(len(moves))
	c.Fill(render.Rect{X: x - 1, Y: reviewTimeline.Y - 4, W: 2, H: reviewTimeline.H + 8}, c.Theme.Text)
}
