// Package trying plays tries at challenges, beside a panel. Each screen for lessons, trainers, drills or problems
// is this one with a Series of its own.
package trying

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
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/scenery"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// Series is where a screen's challenges come from. It has their words, and decides what follows a try.
type Series interface {
	// Prepare runs before a frame's play. It reports whether it waits for something that takes frames.
	Prepare(in *input.Frame) (busy bool)
	// Ended hears that the try has been won or lost.
	Ended()
	// List lists its commands.
	List(t *widget.Table)
	// Paint draws the board, and the panel beside it.
	Paint(c *render.Canvas)
}

// Screen plays one try after another. All that takes a search runs in the background.
type Screen struct {
	Env         *screen.Env
	Series      Series
	Bench       board.Bench
	PanelHeight float64 // on a tall page

	Session *session.Session // nil before the first try
	Loop    *play.Loop
	Try     referee.Try
	turn    Turn   // as the falling piece appeared
	Earlier []Turn // for undo
	Demo    *Demo  // nil unless one is being watched

	Help, MostHelp challenge.Help
	// Guide, if there is one, finds a plan whenever the try has none.
	Guide        func(context.Context, referee.Try) referee.Try
	Search       task.Task[referee.Try]
	AllInView    bool // every piece is shown, and not only the previews
	PieceByPiece bool // an answer shows only its next place, where clears would make a riddle of its outline
	Foretells    bool // garbage that is still to come shows in the bar
	Secret       bool // pieces are unseen, so nothing can be copied or watched until a try is lost

	// Closing, if it is set, hears that the player leaves.
	Closing func()

	Last     *replay.Replay // of the latest try that has one
	SinceEnd game.Millis
	Busy     bool
	// WaitsForNextFrame keeps the keys of this one from the try.
	WaitsForNextFrame bool
	Focus             int
}

// Turn is a try and its game.
type Turn struct {
	Try  referee.Try
	Mark replay.Mark
	Move moves.Placement // that was made from there, once one is
}

// New returns a screen with an empty board.
func New(env *screen.Env, hue game.Kind) *Screen {
	return &Screen{Env: env, PanelHeight: HighPanel, Bench: board.Bench{Kit: env.Kit, Game: new(fall.New(fall.Setup{Rules: fall.Modern()})), Hue: hue, Stopped: true}}
}

// Begin starts a try, with the help that is set.
func (s *Screen) Begin(c *challenge.Challenge) {
	s.KeepReplay()
	s.Session = s.Env.Sessions.BeginTry(c)
	s.Loop = play.NewLoop(s.Env, s.Session.Solo)
	s.Demo, s.Earlier, s.MostHelp = nil, nil, s.Help
	s.SetTry(referee.Begin(c))
	s.turn = Turn{Try: s.Try, Mark: s.Loop.Mark()}
	s.Show(s.Loop.Game())
}

// Watch plays a challenge's answer.
func (s *Screen) Watch(c *challenge.Challenge) {
	s.Demo = newDemo(c)
	s.Show(&s.Demo.game)
}

// Show puts a game on the board.
func (s *Screen) Show(g *fall.Game) {
	s.Bench = board.Bench{Kit: s.Env.Kit, Game: g, Hue: s.Bench.Hue}
	s.syncBench()
}

// SetHelp changes how much of the answer is shown.
func (s *Screen) SetHelp(help challenge.Help) {
	s.Help, s.MostHelp = help, max(s.MostHelp, help)
	s.syncBench()
}

// KeepReplay stores the try as far as it has got, unless that is stored already.
func (s *Screen) KeepReplay() {
	if s.Session != nil && s.Session.Outcome.Game == nil {
		s.Session.EndTry(s.MostHelp)
		s.Last = cmp.Or(s.Session.Outcome.Game, s.Last)
	}
}

// IgnoreDrop keeps a drop that has cut a wait short from the try that follows, which it would throw away.
func (s *Screen) IgnoreDrop(in *input.Frame) {
	s.WaitsForNextFrame = s.Env.Keys.Pressed(in, input.HardDrop)
}

// IsLive reports whether the keys steer a piece.
func (s *Screen) IsLive() bool { return s.Session != nil && s.Demo == nil && !s.Try.IsOver() }

// SetTry takes the try as it now stands, and has it graded, ended or planned.
func (s *Screen) SetTry(t referee.Try) {
	s.Try = t
	s.Search.Cancel()
	switch guide := s.Guide; {
	case t.Ungraded:
		s.Search.Start(t.Grade)
	case t.IsOver():
		s.end()
	case len(t.Plan) == 0 && guide != nil:
		s.Search.Start(func(ctx context.Context) referee.Try { return guide(ctx, t) })
	}
}

func (s *Screen) end() {
	s.SinceEnd, s.Focus, s.Busy = 0, 0, true
	s.KeepReplay()
	if s.Try.Won {
		s.Env.Cues.Play(sound.Solved)
	} else {
		s.Env.Cues.Play(sound.Refuse)
	}
	s.Series.Ended()
}

// Update takes what the background has found, and plays a frame of the demonstration or the try.
func (s *Screen) Update(in *input.Frame) {
	if s.Search.Poll() {
		s.takeSearched(s.Search.Value, in)
	}
	s.SinceEnd += in.Elapsed
	s.WaitsForNextFrame = false
	s.Busy = s.Series.Prepare(in)
	switch {
	case s.WaitsForNextFrame:
	case s.Demo != nil:
		events := s.Demo.advance(in.Elapsed)
		s.Bench.Effects.Note(events, &s.Demo.game)
		s.Env.Cues.PlayEvents(events)
	case s.IsLive():
		s.play(in)
	case s.Loop != nil:
		// Effects go by the game's clock.
		s.Loop.Advance(in.Elapsed, nil)
	}
	s.syncBench()
}

// takeSearched takes a try that has been graded or planned, and deals the game any other pieces that it came with.
func (s *Screen) takeSearched(t referee.Try, in *input.Frame) {
	if !slices.Equal(t.Hand.Queue, s.Try.Hand.Queue) {
		s.Loop.Apply(fall.Deal(t.Hand.Held, t.Hand.Queue), nil)
		t.Hand.HoldSpent = false
		s.turn.Mark = s.Loop.Mark()
	}
	if !t.Hand.HoldSpent {
		s.turn.Try = t
	}
	if t.IsOver() {
		in.StopRepeats()
	}
	s.SetTry(t)
}

func (s *Screen) play(in *input.Frame) {
	g := s.Loop.Game()
	before, elapsed := g.Board(), in.Elapsed
	// Time stands still while the player is away, or still reads the goal.
	if in.Away || s.Try.IsTimed() && g.Stats().Presses == 0 {
		in.Elapsed = 0
	}
	field, _ := s.parts()
	s.Loop.Mouse().Place(field.Well, field.Hold)
	events := s.Loop.Step(in)
	in.Elapsed = elapsed
	s.Bench.Effects.Note(events, g)
	for _, e := range events {
		switch e.Kind {
		case fall.Swapped:
			s.noteHold()
		case fall.Locked:
			s.turn.Move = moves.Locked(e)
			s.Earlier = append(s.Earlier, s.turn)
			s.SetTry(s.Try.Place(&before, e, g.Stats()))
			s.turn = Turn{Try: s.Try, Mark: s.Loop.Mark()}
		default:
		}
	}
	if t := s.Try.Watch(g.Stats(), g.ToppedOut()); t.Miss != s.Try.Miss {
		s.SetTry(t)
	}
}

func (s *Screen) noteHold() {
	t := s.Try
	t.Hand = t.Hand.Swapped()
	if piece, _ := s.Loop.Game().Piece(); s.Guide != nil && len(t.Plan) > 0 && t.Plan[0].Kind != piece.Kind {
		t.Plan = nil
	}
	s.SetTry(t)
}

// CanUndo reports whether there is a hold or a placement to take back.
func (s *Screen) CanUndo() bool { return !s.Try.Won && (len(s.Earlier) > 0 || s.Try.Hand.HoldSpent) }

// Undo takes back a hold or, with none, the last placement.
func (s *Screen) Undo() {
	if !s.Try.Hand.HoldSpent {
		last := len(s.Earlier) - 1
		s.turn, s.Earlier = s.Earlier[last], s.Earlier[:last]
	}
	s.Loop.Rewind(s.turn.Mark)
	s.Session.Outcome.Game = nil
	s.SetTry(s.turn.Try)
	s.Show(s.Loop.Game())
}

// syncBench tells the painter what is on the board.
func (s *Screen) syncBench() {
	b, try, help := &s.Bench, &s.Try, s.Help
	if s.Demo != nil {
		try, help, b.Down = &s.Demo.try, challenge.Answered, s.Demo.down
	}
	if s.PieceByPiece {
		help = min(help, challenge.NextPlace)
	}
	if try.Challenge == nil {
		return
	}
	b.Stopped, b.Wrong, b.Previews = try.IsOver(), try.Wrong(), s.previews(try)
	if s.Demo == nil && try.IsLost() {
		try = s.Outlined()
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

// Outlined returns the try whose plan is on show. After a stray piece that is the one before, to show what it missed.
func (s *Screen) Outlined() *referee.Try {
	fault := s.Try.Miss.Fault
	strayed := fault == referee.WrongPlace || fault == referee.Outside || fault == referee.SpoiltSlot
	// Until the guide has found another plan, the side that a piece happens to lie in means nothing.
	planless := s.Guide != nil && s.Try.Built.Sides != nil && len(s.Try.Plan) == 0 && (fault == referee.Stuck || !s.Try.IsOver())
	switch {
	case !strayed && !planless:
		return &s.Try
	case s.Try.Hand.HoldSpent || len(s.Earlier) == 0:
		return &s.turn.Try
	default:
		return &s.Earlier[len(s.Earlier)-1].Try
	}
}

// ShowBefore puts back on the board the game as it stood before one of the try's placements, from 0.
func (s *Screen) ShowBefore(placement int) { s.Show(new(*s.Earlier[placement].Mark.Game())) }

// previews returns the pieces to come, of those that the challenge gives.
func (s *Screen) previews(try *referee.Try) []game.Kind {
	g := s.Bench.Game
	queue := g.Queue().Pieces()
	switch {
	case try.Start.Queue[0] != game.Empty && !g.Rules().Finite:
		return nil
	case s.AllInView:
		return queue
	}
	return queue[:min(len(queue), g.Rules().Previews)]
}

// Commands lists those of the series, and the ways to take a try elsewhere.
func (s *Screen) Commands(t *widget.Table) {
	s.Series.List(t)
	if s.Secret && !s.Try.IsLost() {
		return
	}
	if s.Try.Challenge != nil {
		t.Key(t.Chord(input.Copy), "", func() { s.Env.Go(screen.CopyOf(s.Try.Challenge)) })
	}
	// A try may have begun again by itself. Its keys come first.
	untouched := s.IsLive() && s.Loop.Game().Stats().Presses == 0 && t.Keys.Shown == input.Keyboard
	if s.Last != nil && s.Demo == nil && (s.Try.IsOver() || untouched) {
		hint := s.Env.Words.Hints.Replay
		// It would cover the board's lowest row.
		if s.Env.Page.Tall && s.PanelHeight == LowPanel {
			hint = ""
		}
		t.Key(t.Nav(input.Review), hint, func() { s.Env.Go(screen.Watch{Game: s.Last}) })
	}
}

// LeaveButton lists the way out.
func (s *Screen) LeaveButton(t *widget.Table, area render.Rect) {
	t.KeyButton(area, s.Env.Words.Learn.Leave, t.LeaveKey(s.IsLive()), s.Env.GoBack)
}

// Draw draws the series' picture.
func (s *Screen) Draw(c *render.Canvas, commands *widget.Table) {
	s.Series.Paint(c)
	commands.Draw(c)
}

// Needs keeps frames coming while anything moves, or waits for its time.
func (s *Screen) Needs() screen.Needs {
	b := &s.Bench
	n := screen.Needs{Sleep: screen.Still, Live: !b.Stopped, NoPaste: true, Hue: b.Hue}
	n.Scene = scenery.Scene{Place: PlaceOf(b.Hue), Tally: scenery.TallyOf(b.Game)}
	if s.Env.Page.Tall {
		// The foot of the page has the well, and its head has the goal. The buttons' keys work under a banner.
		_, panel := s.parts()
		n.Banner = layout.Bottom(panel, s.Env.Page.Hints().H)
	}
	n.Music.Tune = sound.TuneOf(n.Scene.Place)
	if n.Live {
		n.Sleep = play.UntilChange(*b.Game)
	}
	now := b.Game.Stats().Time
	waits := s.Busy || s.Demo != nil || s.Search.Running() || s.IsLive() && s.Try.Limits.Seconds > 0
	celebrates := s.Try.Won && s.SinceEnd < board.CelebrationTime
	if waits || celebrates || b.Effects.Running(now) || b.Effects.CalloutFades(now, n.Sleep) {
		n.Sleep = min(n.Sleep, screen.Ticking)
	}
	return n
}

// Close keeps the try so far, and drops the work in the background.
func (s *Screen) Close() {
	if s.Closing != nil {
		s.Closing()
	}
	s.KeepReplay()
	s.Search.Cancel()
}

// PlaceOf returns the place that suits a hue.
func PlaceOf(hue game.Kind) mode.Place {
	return [game.Garbage + 1]mode.Place{game.S: mode.Orchard, game.T: mode.Caves, game.I: mode.Glacier, game.Z: mode.Foundry, game.O: mode.Observatory}[hue]
}
