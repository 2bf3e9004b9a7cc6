package coach

import (
	"context"
	"slices"

	"blockfall/input"
	"blockfall/internal/review"
	"blockfall/internal/screen"
	"blockfall/internal/session"
	"blockfall/internal/task"
	"blockfall/internal/ui"
	"blockfall/render"
)

const lineLength = 5

var (
	reviewTimeline = render.Rect{X: 120, Y: 604, W: 590, H: 64}
	reviewBack     = render.Rect{X: 722, Y: 604, W: 118, H: 64}
)

// Review steps through a game's placements and what the coach made of them.
type Review struct {
	env     *screen.Env
	job     *session.ReviewJob
	ownsJob bool // no screen under this one shows it

	review *review.Review // once the job is done
	index  int
	drag   ui.Drag
	wheel  ui.Wheel
	line   task.Task[[]review.Step]
	step   int // how far into the line the board is; 0 shows the verdict
}

// NewReview returns the review that a route asks for.
func NewReview(env *screen.Env, route screen.Review) *Review {
	s := &Review{env: env, job: route.Job, ownsJob: route.Job == nil, index: route.Index}
	if s.ownsJob {
		s.job = env.Sessions.StartReview(route.Game)
	}
	return s
}

func (s *Review) move() *review.Move { return &s.review.Moves[s.index] }

func (s *Review) goTo(index int) {
	index = min(max(index, 0), len(s.review.Moves)-1)
	if index != s.index {
		s.index, s.step = index, 0
		s.line.Cancel()
	}
}

// toSlip goes to the next slip in a direction, round the ends.
func (s *Review) toSlip(by int) {
	for n, count := 1, len(s.review.Moves); n <= count; n++ {
		if i := ui.Wrap(s.index, by*n, count); s.review.Moves[i].Grade.IsSlip() {
			s.goTo(i)
			return
		}
	}
}

// stepLine shows the next move of the best line, which it first has to find.
func (s *Review) stepLine() {
	if s.line.Idle() {
		m := s.move()
		s.line.Start(func(context.Context) []review.Step { return new(review.Judge).Line(m.Scene, m.Better, lineLength) })
		s.step = 1
	} else if s.line.Ready {
		s.step = (s.step + 1) % (len(s.line.Value) + 1)
	}
}

// Update takes the review once it is done, and follows the wheel and the timeline.
func (s *Review) Update(in *input.Frame) {
	s.review = s.job.Review()
	if s.review == nil {
		return
	}
	if s.index == screen.FirstSlip {
		s.index = max(slices.IndexFunc(s.review.Moves, func(m review.Move) bool { return m.Grade.IsSlip() }), 0)
	}
	s.line.Poll()
	s.goTo(s.index + s.wheel.Steps(in, 1))
	if s.drag.Follow(in, reviewTimeline) {
		s.goTo(s.pointedAt(in.Pointer.X))
	}
}

// Commands lists the ways through the game, and on from a move.
func (s *Review) Commands(t *ui.Table) {
	w := s.env.Words
	if s.review != nil {
		t.Step(t.Axis(input.Left, input.Right), w.Hints.Piece, func(by int) { s.goTo(s.index + by) })
		t.Step(t.Axis(input.Up, input.Down), w.Hints.Slip, s.toSlip)
		t.Target(reviewTimeline)
		row, line := ui.Row(lessonButtons, 12, 2), w.Review.ShowLine
		if s.step > 0 {
			line = w.Review.NextMove
		}
		t.Add(ui.Command{Key: t.Nav(input.Confirm), Hint: w.Hints.Try, Label: w.Review.TryAgain, Area: row.Next(), Lit: true}, s.try)
		t.Add(ui.Command{Key: t.Nav(input.PlayPause), Hint: w.Hints.Line, Label: line, Area: row.Next()}, s.stepLine)
		t.Key(t.Nav(input.TakeOver), w.Hints.TakeOver, s.takeOver)
	}
	t.Add(ui.Command{Key: t.Nav(input.Back), Hint: w.Hints.Back, Label: w.Viewer.Back, Area: reviewBack}, s.env.GoBack)
}

func (s *Review) try() { s.env.Go(screen.Try{Review: s.review, Move: s.move()}) }

func (s *Review) takeOver() {
	s.env.Go(screen.Play{Start: session.TakeOver(s.review.Until(s.move().Place), s.move().At)})
}

func timelinePlot() render.Rect {
	r := reviewTimeline
	return render.Rect{X: r.X + 8, Y: r.Y + 8, W: r.W - 16, H: r.H - 14}
}

// pointedAt returns the move at a place on the timeline. It prefers the worst slip that is within a few pixels.
func (s *Review) pointedAt(x float64) int {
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

// Needs looks in on the work in the background until it is done.
func (s *Review) Needs() screen.Needs {
	if s.review == nil || s.line.Running() {
		return screen.Needs{Sleep: screen.Waiting}
	}
	return screen.Needs{Sleep: screen.Still}
}

// Close lets go of a review that was started for this screen.
func (s *Review) Close() {
	if s.ownsJob {
		s.job.Release()
	}
}
