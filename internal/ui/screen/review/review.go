package review

import (
	"slices"

	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/data/session"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
)

// mostFinest is how many of a game's best moments the review goes round.
const mostFinest = 8

// Review steps through a game's placements and what the coach made of them.
type Review struct {
	env   *screen.Env
	game  *replay.Replay
	jobs  [versus.Sides]*session.ReviewJob
	owned []*session.ReviewJob // no screen under this one shows these
	side  versus.Side

	report *coach.Report // of that side, once its job is done
	stops  []int         // the moves that are worth another look
	finest []*coach.Move
	index  int
	round  int // the number of the round to open on, after a change of side; else 0
	drag   widget.Drag
	wheel  widget.Wheel
	line   []coach.Step
	step   int // how far into the line the board is; 0 shows the verdict
}

// NewReview returns the review that a route asks for.
func NewReview(env *screen.Env, route screen.Review) *Review {
	s := &Review{env: env, game: route.Game, jobs: [...]*session.ReviewJob{route.Job, route.RivalJob}, index: route.Index}
	s.startJob(env.Sessions.StartReview)
	return s
}

// startJob gives the side on show a job, unless it has one.
func (s *Review) startJob(start func(*replay.Replay) *session.ReviewJob) {
	if s.jobs[s.side] == nil {
		s.jobs[s.side] = start(s.game)
		s.owned = append(s.owned, s.jobs[s.side])
	}
}

func (s *Review) move() *coach.Move { return &s.report.Moves[s.index] }

func (s *Review) goTo(index int) {
	index = min(max(index, 0), len(s.report.Moves)-1)
	if index != s.index {
		s.index, s.step = index, 0
	}
}

// toStop goes to the next move in a direction that is worth another look, round the ends.
func (s *Review) toStop(by int) {
	if len(s.stops) == 0 {
		return
	}
	next, onOne := slices.BinarySearch(s.stops, s.index)
	if onOne || by < 0 {
		next += by
	}
	s.goTo(s.stops[widget.Wrap(next, 0, len(s.stops))])
}

// toFinest goes to the best moment or, from one, to the next best.
func (s *Review) toFinest() {
	next := widget.Wrap(slices.Index(s.finest, s.move()), 1, len(s.finest))
	s.goTo(s.finest[next].Number - 1)
}

// stepLine shows the next move of the better line and, after its last, the verdict again.
func (s *Review) stepLine() {
	m := s.move()
	s.line = m.Steps(&m.Scene)
	s.step = (s.step + 1) % (len(s.line) + 1)
}

// Update takes the review once it is done, and follows the wheel and the timeline.
func (s *Review) Update(in *input.Frame) {
	if s.report == nil {
		s.takeReport()
	}
	if s.report == nil {
		return
	}
	s.goTo(s.index + s.wheel.Steps(in, 1))
	if s.drag.Follow(in, s.places().timeline) {
		s.goTo(s.pointedAt(in.Pointer.X))
	}
}

// takeReport opens the report of the side on show, if that is done.
func (s *Review) takeReport() {
	report := s.jobs[s.side].Report()
	if report == nil {
		return
	}
	if len(report.Moves) == 0 {
		s.env.Say(s.env.Words.Review.NoPieces)
		s.side = versus.First
		return
	}
	s.report, s.stops, s.finest = report, report.Stops(), report.Finest(mostFinest)
	switch {
	case s.round > 0:
		s.openBout(max(slices.IndexFunc(report.Bouts, func(b coach.Bout) bool { return b.Number == s.round }), 0))
	case s.index == screen.FirstSlip:
		s.index = s.firstToShow()
	}
}

// firstToShow returns the first mistake or blunder, since a fine point would mean little beside it. Failing that, it is the first stop.
func (s *Review) firstToShow() int {
	if i := slices.IndexFunc(s.report.Moves, func(m coach.Move) bool { return m.Grade >= coach.Mistake }); i >= 0 {
		return i
	}
	if len(s.stops) > 0 {
		return s.stops[0]
	}
	return 0
}

// Commands lists the ways through the game, and on from a move.
func (s *Review) Commands(t *widget.Table) {
	w := s.env.Words
	if s.report != nil {
		t.Step(t.Axis(input.Left, input.Right), w.Hints.Piece, func(by int) { s.goTo(s.index + by) })
		t.Step(t.Axis(input.Up, input.Down), w.Hints.Slip, s.toStop)
		t.Target(s.places().timeline)
		t.Key(t.Chord(input.Copy), "", func() { s.env.Go(screen.CopyOf(s.move().Challenge())) })
		s.listButtons(t)
		if s.game.IsMatch() {
			s.listRounds(t)
		}
		t.Add(widget.Command{Key: t.Nav(input.TakeOver), Hint: s.takeOverHint(), Off: s.side != versus.First}, s.takeOver)
	}
	if s.game.IsMatch() {
		t.Key(t.Nav(input.Switch).Or(s.sideArrows(t)), w.Hints.Player, s.switchSide)
	}
	t.Add(widget.Command{Key: t.Nav(input.Back), Hint: w.Hints.Back, Label: w.Viewer.Back, Area: s.places().back}, s.back)
}

// back leaves the better line, or else the review.
func (s *Review) back() {
	if s.step > 0 {
		s.step = 0
		return
	}
	s.env.GoBack()
}

func (s *Review) listButtons(t *widget.Table) {
	w := &s.env.Words.Review
	_, buttons := cardParts(s.places().card)
	row, line := layout.Row(buttons, layout.Tight, 3), w.ShowLine
	if s.step > 0 {
		line = w.NextMove
	}
	t.Add(widget.Command{Key: t.Nav(input.Confirm), ShowKey: true, Label: w.TryAgain, Area: row.Next(), Lit: true}, s.try)
	t.KeyButton(row.Next(), line, t.Nav(input.PlayPause), s.stepLine)
	if len(s.finest) > 0 {
		t.KeyButton(row.Next(), w.Finest, t.Nav(input.WatchBot), s.toFinest)
	}
}

// takeOverHint is empty for the second player, since a take-over always plays the first.
func (s *Review) takeOverHint() string {
	if s.side != versus.First {
		return ""
	}
	return s.env.Words.Hints.TakeOver
}

func (s *Review) try() { s.env.Go(screen.Try{Review: s.report.Review, Move: s.move()}) }

func (s *Review) takeOver() {
	s.env.Go(screen.Play{Start: session.TakeOver(s.report.Until(s.move().Place), s.move().At), OnTop: true})
}

// Needs looks in on the work in the background until it is done.
func (s *Review) Needs() screen.Needs {
	n := screen.PageIn(mode.Observatory, game.J)
	if s.report == nil {
		n.Sleep = screen.Waiting
	}
	return n
}

// Close lets go of the reviews that were started for this screen.
func (s *Review) Close() {
	for _, job := range s.owned {
		job.Release()
	}
}
