package review

import (
	"cmp"
	"slices"

	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/data/session"
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/problem"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/clip"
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

	report     *coach.Report // of that side, as far as it is graded
	graded     int           // moves, when it was last filled
	shown      []*coach.Move // the slips that are pointed out
	focus      coach.Habit   // the one thing to show of a weak game
	focusCount int
	stops      []int // the moves that are worth another look
	finest     []*coach.Move
	why        coach.Why // of the round on show
	index      int
	round      int // the number of the round to open on, after a change of side; else 0
	// follows has the review go to what matters as that is found, until the player goes anywhere.
	follows bool

	drag  widget.Drag
	wheel widget.Wheel
	line  []coach.Step
	step  int // how far into the line the board is; 0 shows the verdict
}

// NewReview returns the review that a route asks for.
func NewReview(env *screen.Env, route screen.Review) *Review {
	s := &Review{env: env, game: route.Game, jobs: [...]*session.ReviewJob{route.Job, route.RivalJob}, index: max(route.Index, 0), follows: route.Index == screen.FirstSlip}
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

// goTo is show for a move that the player asks for.
func (s *Review) goTo(index int) {
	s.follows = false
	s.show(index)
}

// show turns to a move, and has it graded next.
func (s *Review) show(index int) {
	index = min(max(index, 0), len(s.report.Moves)-1)
	if index != s.index {
		s.index, s.step = index, 0
	}
	s.jobs[s.side].Grading().Hurry(index)
	if s.game.IsMatch() {
		s.why = s.bout().Why()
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
	s.follows, s.line = false, m.Steps(&m.Scene)
	s.step = (s.step + 1) % (len(s.line) + 1)
}

// Update takes the grades that have come, and follows the wheel and the timeline.
func (s *Review) Update(in *input.Frame) {
	s.takeReport()
	if s.report == nil {
		return
	}
	if steps := s.wheel.Steps(in, 1); steps != 0 {
		s.goTo(s.index + steps)
	}
	if s.drag.Follow(in, s.places().timeline) {
		s.goTo(s.pointedAt(in.Pointer.X))
	}
}

// takeReport opens the report of the side on show once its game is read, and then takes the grades as they come.
func (s *Review) takeReport() {
	grading := s.jobs[s.side].Grading()
	if grading == nil || s.report != nil && s.graded == grading.Done() {
		return
	}
	s.graded = grading.Done()
	if s.report == nil {
		s.report = grading.Report()
	}
	r := s.report
	if len(r.Moves) == 0 {
		s.env.Say(s.env.Words.Review.NoPieces)
		s.side, s.report = versus.First, nil
		return
	}
	grading.Fill(r)
	s.shown, s.stops, s.finest = r.Shown(), r.Stops(), r.Finest(mostFinest)
	s.focus, _ = r.Focus()
	s.focusCount = r.Costs()[s.focus].Count
	if s.follows {
		s.show(s.firstToShow())
	}
	s.show(s.index)
}

func (s *Review) isDone() bool { return s.report != nil && s.graded == len(s.report.Moves) }

// firstToShow returns what decided the round that is asked for, or else the first that was lost. Failing that, it is
// the first mistake or blunder, since a fine point would mean little beside it, and then the first stop.
func (s *Review) firstToShow() int {
	if i := slices.IndexFunc(s.report.Bouts, func(b coach.Bout) bool { return b.Number == s.round || s.round == 0 && b.Lost }); i >= 0 {
		return decidingIn(&s.report.Bouts[i])
	}
	switch i := slices.IndexFunc(s.shown, func(m *coach.Move) bool { return m.Grade >= coach.Mistake }); {
	case !s.isDone() || len(s.stops) == 0:
		return 0
	case i >= 0:
		return s.shown[i].Number - 1
	default:
		return s.stops[0]
	}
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
		t.Key(t.Nav(input.Switch).Or(t.Click(s.places().rival)), w.Hints.Player, s.switchSide)
	}
	t.Add(widget.Command{Key: t.Nav(input.Back), Hint: w.Hints.Back, Label: w.Viewer.Back, Area: s.places().back, ShowKey: true}, s.back)
	if s.report != nil {
		t.KeyButton(s.places().clip, w.Clip.Title, clip.Open.In(t), func() { s.env.Go(screen.Clip{Game: s.game, At: s.report.Placed[s.index]}) })
	}
	clip.ListBest(t, s.env, s.game, s.side)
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
	const roomForThree = 400
	w := &s.env.Words.Review
	_, buttons := cardParts(s.places().card)
	count, problems := 2, s.env.ProblemsOf(s.theme())
	hasButton := problems.Route != nil && (!s.game.IsMatch() || buttons.W >= roomForThree)
	if hasButton || len(s.finest) > 0 && !s.game.IsMatch() {
		count++
	}
	row, line := layout.Row(buttons, layout.Tight, count), w.ShowLine
	if s.step > 0 {
		line = w.NextMove
	}
	first, do := widget.Command{Key: t.Nav(input.Confirm), ShowKey: true, Label: w.TryAgain, Area: row.Next(), Lit: true}, s.try
	if s.why.Move == s.move() && s.bout().CanSurvive(s.move()) {
		first.Label, do = s.env.Words.Rounds.Survive, s.survive
	}
	t.Add(first, do)
	t.Add(widget.Command{Key: t.Nav(input.PlayPause), ShowKey: true, Label: line, Area: row.Next(), Off: !s.move().IsGraded()}, s.stepLine)
	if solve := func() { s.env.Go(problems.Route) }; hasButton {
		t.KeyButton(row.Next(), problems.Label, problemsKey(t), solve)
	} else if problems.Route != nil {
		t.Key(problemsKey(t), s.env.Words.Problems.Solving, solve)
	}
	switch {
	case len(s.finest) == 0:
	case s.game.IsMatch() || hasButton:
		t.Key(t.Nav(input.WatchBot), s.env.Words.Hints.Finest, s.toFinest)
	default:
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

func (s *Review) try() {
	s.follows = false
	s.env.Go(screen.Try{Review: s.report.Review, Move: s.move()})
}

func (s *Review) survive() { s.env.Go(screen.Survive{Bout: s.bout(), From: s.move()}) }

func (s *Review) takeOver() {
	s.env.Go(screen.Play{Start: session.TakeOver(s.report.Until(s.move().Place), s.move().At), OnTop: true})
}

// Needs looks in on the work in the background until it is done.
func (s *Review) Needs() screen.Needs {
	n := screen.PageIn(mode.Observatory, game.J)
	if !s.isDone() {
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

// theme returns that of the problems which train for what went wrong at the move, if any do.
func (s *Review) theme() problem.Theme {
	var theme problem.Theme
	if s.move().Grade.IsSlip() {
		theme = problem.For(s.move().Habit())
	}
	if s.why.Move == s.move() {
		return cmp.Or(problem.Against(s.why.Cause), theme)
	}
	return theme
}

// problemsKey returns a digit, as for the cards of a result, or the one button that a gamepad has left.
func problemsKey(t *widget.Table) widget.Key {
	if t.Keys.Shown == input.Gamepad {
		return t.Nav(input.Help)
	}
	return t.Digit(1).Named("1")
}
