// Package challenge is the screen on which every challenge is tried: a lesson's boards, a trainer's rounds, drills,
// second tries, and those from files. It also has the lists that lead to the trainers.
package challenge

import (
	"cmp"
	"context"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/base/task"
	"blockfall/internal/data/session"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/scenery"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// series is where a screen's challenges come from. It has their words, and decides what follows a try.
type series interface {
	// update runs before a frame's play. It reports whether it waits for something that takes frames.
	update(in *input.Frame) (busy bool)
	// ended hears that the try has been won or lost.
	ended()
	commands(t *widget.Table)
	// draw draws the board, and the panel beside it.
	draw(c *render.Canvas)
}

// Screen plays one try after another. All that takes a search runs in the background.
type Screen struct {
	env         *screen.Env
	series      series
	bench       board.Bench
	panelHeight float64 // on a tall page

	session *session.Session // nil before the first try
	loop    *play.Loop
	try     referee.Try
	turn    turn   // as the falling piece appeared
	earlier []turn // for undo
	demo    *demo  // nil unless one is being watched

	help, mostHelp challenge.Help
	// guide, if there is one, finds a plan whenever the try has none.
	guide     func(context.Context, referee.Try) referee.Try
	search    task.Task[referee.Try]
	allInView bool // every piece is shown, and not only the previews

	last     *replay.Replay // of the latest try that has one
	sinceEnd game.Millis
	busy     bool
	// waitsForNextFrame keeps the keys of this one from the try.
	waitsForNextFrame bool
	focus             int
}

// turn is a try and its game.
type turn struct {
	try  referee.Try
	mark replay.Mark
}

// newScreen returns a screen with an empty board.
func newScreen(env *screen.Env, hue game.Kind) *Screen {
	return &Screen{env: env, panelHeight: highPanel, bench: board.Bench{Kit: env.Kit, Game: new(fall.New(fall.Setup{Rules: fall.Modern()})), Hue: hue, Stopped: true}}
}

// begin starts a try, with the help that is set.
func (s *Screen) begin(c *challenge.Challenge) {
	s.keepReplay()
	s.session = s.env.Sessions.BeginTry(c)
	s.loop = play.NewLoop(s.env, s.session.Solo)
	s.demo, s.earlier, s.mostHelp = nil, nil, s.help
	s.setTry(referee.Begin(c))
	s.turn = turn{s.try, s.loop.Mark()}
	s.show(s.loop.Game())
}

// watch plays a challenge's answer.
func (s *Screen) watch(c *challenge.Challenge) {
	s.demo = newDemo(c)
	s.show(&s.demo.game)
}

func (s *Screen) show(g *fall.Game) {
	s.bench = board.Bench{Kit: s.env.Kit, Game: g, Hue: s.bench.Hue}
	s.syncBench()
}

func (s *Screen) setHelp(help challenge.Help) {
	s.help, s.mostHelp = help, max(s.mostHelp, help)
	s.syncBench()
}

// keepReplay stores the try as far as it has got, unless that is stored already.
func (s *Screen) keepReplay() {
	if s.session != nil && s.session.Outcome.Game == nil {
		s.session.EndTry(s.mostHelp)
		s.last = cmp.Or(s.session.Outcome.Game, s.last)
	}
}

// isLive reports whether the keys steer a piece.
func (s *Screen) isLive() bool { return s.session != nil && s.demo == nil && !s.try.IsOver() }

// setTry takes the try as it now stands, and has it graded, ended or planned.
func (s *Screen) setTry(t referee.Try) {
	s.try = t
	s.search.Cancel()
	switch guide := s.guide; {
	case t.Ungraded:
		s.search.Start(t.Grade)
	case t.IsOver():
		s.end()
	case len(t.Plan) == 0 && guide != nil:
		s.search.Start(func(ctx context.Context) referee.Try { return guide(ctx, t) })
	}
}

func (s *Screen) end() {
	s.sinceEnd, s.focus, s.busy = 0, 0, true
	s.keepReplay()
	if s.try.Won {
		s.env.Cues.Play(sound.Solved)
	} else {
		s.env.Cues.Play(sound.Refuse)
	}
	s.series.ended()
}

// Update takes what the background has found, and plays a frame of the demonstration or the try.
func (s *Screen) Update(in *input.Frame) {
	if s.search.Poll() {
		s.takeSearched(s.search.Value, in)
	}
	s.sinceEnd += in.Elapsed
	s.waitsForNextFrame = false
	s.busy = s.series.update(in)
	switch {
	case s.waitsForNextFrame:
	case s.demo != nil:
		events := s.demo.advance(in.Elapsed)
		s.bench.Effects.Note(events, &s.demo.game)
		s.env.Cues.PlayEvents(events)
	case s.isLive():
		s.play(in)
	case s.loop != nil:
		// Effects go by the game's clock.
		s.loop.Advance(in.Elapsed, nil)
	}
	s.syncBench()
}

// takeSearched takes a try that has been graded or planned, and deals the game any other pieces that it came with.
func (s *Screen) takeSearched(t referee.Try, in *input.Frame) {
	if !slices.Equal(t.Hand.Queue, s.try.Hand.Queue) {
		s.loop.Apply(fall.Deal(t.Hand.Held, t.Hand.Queue), nil)
		t.Hand.HoldSpent = false
		s.turn.mark = s.loop.Mark()
	}
	if !t.Hand.HoldSpent {
		s.turn.try = t
	}
	if t.IsOver() {
		in.StopRepeats()
	}
	s.setTry(t)
}

func (s *Screen) play(in *input.Frame) {
	g := s.loop.Game()
	before, elapsed := g.Board(), in.Elapsed
	// Time stands still while the player is away, or still reads the goal.
	if in.Away || s.try.IsTimed() && g.Stats().Presses == 0 {
		in.Elapsed = 0
	}
	field, _ := s.parts()
	s.loop.Mouse().Place(field.Well, field.Hold)
	events := s.loop.Step(in)
	in.Elapsed = elapsed
	s.bench.Effects.Note(events, g)
	for _, e := range events {
		switch e.Kind {
		case fall.Swapped:
			s.noteHold()
		case fall.Locked:
			s.earlier = append(s.earlier, s.turn)
			s.setTry(s.try.Place(&before, e, g.Stats()))
			s.turn = turn{s.try, s.loop.Mark()}
		default:
		}
	}
	if t := s.try.Watch(g.Stats(), g.ToppedOut()); t.Miss != s.try.Miss {
		s.setTry(t)
	}
}

func (s *Screen) noteHold() {
	t := s.try
	t.Hand = t.Hand.Swapped()
	if piece, _ := s.loop.Game().Piece(); s.guide != nil && len(t.Plan) > 0 && t.Plan[0].Kind != piece.Kind {
		t.Plan = nil
	}
	s.setTry(t)
}

func (s *Screen) canUndo() bool { return !s.try.Won && (len(s.earlier) > 0 || s.try.Hand.HoldSpent) }

// undo takes back a hold or, with none, the last placement.
func (s *Screen) undo() {
	if !s.try.Hand.HoldSpent {
		last := len(s.earlier) - 1
		s.turn, s.earlier = s.earlier[last], s.earlier[:last]
	}
	s.loop.Rewind(s.turn.mark)
	s.session.Outcome.Game = nil
	s.setTry(s.turn.try)
	s.show(s.loop.Game())
}

// syncBench tells the painter what is on the board.
func (s *Screen) syncBench() {
	b, try, help := &s.bench, &s.try, s.help
	if s.demo != nil {
		try, help, b.Down = &s.demo.try, challenge.Answered, s.demo.down
	}
	if try.Challenge == nil {
		return
	}
	b.Stopped, b.Wrong, b.Previews = try.IsOver(), try.Wrong(), s.previews(try)
	if fault := try.Miss.Fault; s.demo == nil && (fault == referee.WrongPlace || fault == referee.Outside) {
		// The outline stays, to show what the piece missed.
		try = &s.earlier[len(s.earlier)-1].try
	}
	rest, next := try.Guide()
	b.Numbered = try.Miss.Column > 0 || try.Goal.IsGraded() && (try.IsOver() || help > challenge.Unaided)
	b.Outline, b.Next, b.Hinted = tiling.Filling{}, moves.Placement{}, moves.Placement{}
	switch {
	case help == challenge.Answered || try.Goal.Outline:
		b.Outline, b.Next = rest, next
	case help == challenge.NextPlace:
		b.Next = next
	case help == challenge.Hinted:
		b.Hinted = next
	}
}

// previews returns the pieces to come, of those that the challenge gives.
func (s *Screen) previews(try *referee.Try) []game.Kind {
	g := s.bench.Game
	queue := g.Queue().Pieces()
	switch {
	case try.Start.Queue[0] != game.Empty && !g.Rules().Finite:
		return nil
	case s.allInView:
		return queue
	}
	return queue[:min(len(queue), g.Rules().Previews)]
}

// Commands lists those of the series, and the ways to take a try elsewhere.
func (s *Screen) Commands(t *widget.Table) {
	s.series.commands(t)
	if s.try.Challenge != nil {
		t.Key(t.Chord(input.Copy), "", func() { s.env.Go(screen.CopyOf(s.try.Challenge)) })
	}
	// A try may have begun again by itself. Its keys come first.
	untouched := s.isLive() && s.loop.Game().Stats().Presses == 0 && t.Keys.Shown == input.Keyboard
	if s.last != nil && s.demo == nil && (s.try.IsOver() || untouched) {
		hint := s.env.Words.Hints.Replay
		// It would cover the board's lowest row.
		if s.env.Page.Tall && s.panelHeight == lowPanel {
			hint = ""
		}
		t.Key(t.Nav(input.Review), hint, func() { s.env.Go(screen.Watch{Game: s.last}) })
	}
}

// leaveButton lists the way out.
func (s *Screen) leaveButton(t *widget.Table, area render.Rect) {
	t.KeyButton(area, s.env.Words.Learn.Leave, t.LeaveKey(s.isLive()), s.env.GoBack)
}

// Draw draws the series' picture.
func (s *Screen) Draw(c *render.Canvas, commands *widget.Table) {
	s.series.draw(c)
	commands.Draw(c)
}

// Needs keeps frames coming while anything moves, or waits for its time.
func (s *Screen) Needs() screen.Needs {
	b := &s.bench
	n := screen.Needs{Sleep: screen.Still, Live: !b.Stopped, NoPaste: true, Hue: b.Hue}
	n.Scene = scenery.Scene{Place: placeOf(b.Hue), Tally: scenery.TallyOf(b.Game)}
	n.Music.Tune = sound.TuneOf(n.Scene.Place)
	if n.Live {
		n.Sleep = play.UntilChange(*b.Game)
	}
	now := b.Game.Stats().Time
	waits := s.busy || s.demo != nil || s.search.Running() || s.isLive() && s.try.Limits.Seconds > 0
	celebrates := s.try.Won && s.sinceEnd < board.CelebrationTime
	if waits || celebrates || b.Effects.Running(now) || b.Effects.CalloutFades(now, n.Sleep) {
		n.Sleep = min(n.Sleep, screen.Ticking)
	}
	return n
}

// Close keeps the try so far, and drops the work in the background.
func (s *Screen) Close() {
	s.keepReplay()
	s.search.Cancel()
}

// praiseStyle is that of "Well done", in a box over the board.
func praiseStyle(c *render.Canvas, box render.Rect) render.Style {
	return render.Style{Size: widget.TitleSize, Color: c.Theme.Text, Lettering: render.Blocks, Align: render.Centre, MaxWidth: box.W - 40}
}

// placeOf returns the place that suits a hue.
func placeOf(hue game.Kind) mode.Place {
	return [game.Garbage + 1]mode.Place{game.S: mode.Orchard, game.T: mode.Caves, game.I: mode.Glacier, game.Z: mode.Foundry, game.O: mode.Observatory}[hue]
}
