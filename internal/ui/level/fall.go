package level

import (
	"context"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/ai/moves"
	"blockfall/internal/base/must"
	"blockfall/internal/base/task"
	"blockfall/internal/data/session"
	"blockfall/internal/learn/planner"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/scenery"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/sound"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// hintedPieces is for how many pieces a hint lasts, since under gravity there is no time to ask for each.
const hintedPieces = 6

// fallAttempt is a try at a falling level.
type fallAttempt struct {
	env     *screen.Env
	session *session.Session
	loop    *play.Loop
	try     referee.Try
	counts  []referee.Count // of the try's goal
	remark  string
	bench   board.Bench

	help      challenge.Help
	hintUntil int // the number of the first piece that has no hint
	search    task.Task[[]moves.Placement]
	advice    moves.Placement // for the falling piece

	gems      []risingGem
	rivalHit  game.Millis // when a rival last took rows
	knowsKeys bool
	flipsKeys bool // Help has shown the legend where it would be hidden, or the reverse
	points    bool // the mouse was used last, rather than a key
}

func newFall(env *screen.Env, s *session.Session, try referee.Try) Attempt {
	a := &fallAttempt{env: env, session: s, help: s.Label.Try.Help, points: env.Devices.MouseSteers}
	a.loop = play.NewLoop(env, a.session.Solo)
	a.knowsKeys = env.Profile.KnowsKeys(try.Start.Rules)
	a.bench = board.Bench{Kit: env.Kit, Game: a.loop.Game(), Hue: game.I}
	a.loop.Stands = a.stands
	a.setTry(try)
	a.advise()
	a.syncBench()
	return a
}

// now returns the time of the effects, which goes on after the end.
func (a *fallAttempt) now() game.Millis { return a.loop.Game().Stats().Time + a.bench.Later }

func (a *fallAttempt) setTry(t referee.Try) {
	a.try, a.counts = t, t.Counts()
	a.search.Cancel()
	a.advice = moves.Placement{}
	if t.IsOver() {
		a.remark = a.env.Words.RemarkOn(&t, a.help)
	}
}

// Update plays a frame. The recording stops at the end, so that it holds just what was judged.
func (a *fallAttempt) Update(in *input.Frame, area render.Rect) {
	a.points = a.env.Settings.Mouse && (in.Pointer.Moved || in.Pointer.Pressed || a.points) && !a.env.Steers(in)
	if a.try.IsOver() {
		a.bench.Later += in.Elapsed
	} else if !in.Away {
		field := a.bench.Field(area)
		a.loop.Mouse().Place(field.Well, field.Hold)
		a.play(in)
	}
	a.gems = slices.DeleteFunc(a.gems, func(gem risingGem) bool { return a.now() >= gem.left+gemFlight })
	a.advise()
	a.syncBench()
}

func (a *fallAttempt) play(in *input.Frame) {
	g := a.loop.Game()
	before, hits := g.Board(), g.Stats().Hits
	play.SyncHandling(a.loop, a.env.Settings.Handling[0], nil)
	events := a.loop.Step(in)
	a.bench.Effects.Note(events, g)
	if i := slices.IndexFunc(events, fall.Event.IsLock); i >= 0 {
		a.liftGems(&before, events[i])
		a.setTry(a.judged(&before, events[i:]))
	}
	if g.Stats().Hits > hits {
		a.rivalHit = a.now()
	}
	if t := a.try.Watch(g.Stats(), g.ToppedOut()); t.IsOver() && !a.try.IsOver() {
		t.Stats.Time = g.Stats().Time
		a.setTry(t)
	}
}

// judged returns the try after a frame's events, of which the first is a lock on a board.
func (a *fallAttempt) judged(on *game.Grid, events fall.Events) referee.Try {
	// The game has gone past that lock, so only the recording has the board and the totals that belong to it.
	if slices.ContainsFunc(events[1:], func(e fall.Event) bool { return e.IsLock() || e.Kind == fall.Swapped }) {
		return referee.Judge(must.Get(a.session.Replay().Open()))
	}
	stats := a.loop.Game().Stats()
	stats.Time = events[0].Time
	return a.try.Place(on, events[0], stats)
}

// Hint outlines a good place for each of the next few pieces.
func (a *fallAttempt) Hint() {
	if a.try.IsOver() || a.isTeaching() {
		return
	}
	a.help, a.hintUntil = challenge.Hinted, a.try.Stats.Pieces+hintedPieces
	a.advise()
	a.syncBench()
}

// advise takes the next move from the answer while the player keeps to that, and else searches in the background.
func (a *fallAttempt) advise() {
	if a.search.Poll() && len(a.search.Value) > 0 {
		a.advice = a.search.Value[0]
	}
	if a.isTeaching() {
		a.advice = a.try.Answer[a.try.Stats.Pieces]
		return
	}
	if a.try.IsOver() || a.try.Stats.Pieces >= a.hintUntil || a.search.Running() || a.isAtHand(a.advice.Kind) {
		return
	}
	if plan := a.try.Plan; len(plan) > 0 && !a.try.Level.HasGarbageToCome() && a.isAtHand(plan[0].Kind) {
		a.advice = plan[0]
		return
	}
	try, g := a.try, *a.loop.Game()
	a.advice = moves.Placement{}
	a.search.Start(func(context.Context) []moves.Placement {
		return (&planner.Planner{Depth: 5, Width: 60}).Plan(&try, &g)
	})
}

// isAtHand reports whether a kind of piece is falling, or is what hold would give.
func (a *fallAttempt) isAtHand(kind game.Kind) bool {
	g := a.loop.Game()
	piece, _ := g.Piece()
	other, usable := g.Held()
	if other == game.Empty {
		other = g.Next(0)
	}
	return kind != game.Empty && (kind == piece.Kind || usable && kind == other)
}

func (a *fallAttempt) syncBench() {
	b, g := &a.bench, a.loop.Game()
	b.Stopped, b.Next = a.try.IsOver(), a.advice
	// A lesson shows one key at a time, and a rival has the legend's place.
	hidden := a.knowsKeys || a.hasRival() || a.try.Stats.Pieces <= a.try.Level.Teach && a.try.Level.Teach > 0
	b.NoKeys = hidden != a.flipsKeys
	b.Previews = b.Previews[:0]
	for i := range g.Rules().Previews {
		// The last piece of a queue may be followed by others, which do not count.
		next := g.Next(i)
		if b.Stopped || a.try.IsFinite() && !g.Rules().Finite {
			next = game.Empty
		}
		b.Previews = append(b.Previews, next)
	}
}

// Commands lets Help show or hide the legend. The keys that steer are read as a game's are.
func (a *fallAttempt) Commands(t *widget.Table, _ render.Rect) {
	t.Key(widget.When(t.In.Nav(input.Help) && t.In.LastUsed == input.Keyboard), "", func() {
		a.flipsKeys = !a.flipsKeys
		a.syncBench()
	})
}

func (a *fallAttempt) Board(area render.Rect) render.Rect { return a.bench.Field(area).Well }

func (a *fallAttempt) Needs() screen.Needs {
	g, fx, now := a.loop.Game(), &a.bench.Effects, a.now()
	n := screen.Needs{Sleep: screen.Still, Live: !a.try.IsOver(), NoPaste: true, Scene: scenery.Scene{Tally: scenery.TallyOf(g)}}
	if n.Live {
		n.Sleep = play.UntilChange(*g)
		n.Music = play.MusicOf(a.session.Label.Spec, g)
	}
	if len(a.counts) > 0 {
		n.Music.Pace = max(n.Music.Pace, sound.FullPace*min(a.counts[0].Got, a.counts[0].Want)/a.counts[0].Want)
	}
	if len(a.gems) > 0 || a.isRivalHurt() || a.search.Running() || fx.Running(now) || fx.CalloutFades(now, n.Sleep) {
		n.Sleep = min(n.Sleep, screen.Ticking)
	}
	return n
}

func (a *fallAttempt) Standing() Standing {
	labels, stats := a.env.Words.Falling.Counters, a.loop.Game().Stats()
	s := Standing{Over: a.try.IsOver(), Remark: a.remark, Hinted: a.help != challenge.Unaided}
	if s.Over {
		s.Stars = a.try.Stars(a.help)
	}
	seconds := int(stats.Time / game.Second)
	for i, c := range a.counts[:min(len(a.counts), len(s.Goal))] {
		if c.Term == "survive" {
			c.Got = seconds
		}
		s.Goal[i] = Counter{Label: labels[c.Term], Got: min(max(c.Got, 0), c.Want), Want: c.Want, Gems: c.Term == "gems"}
	}
	for i, limits := range a.try.StarLimits {
		s.Feats[i] = Counter{Got: a.try.Stats.Pieces, Want: limits.Pieces}
	}
	switch limits := a.try.Limits; {
	case limits.Seconds > 0:
		s.Left = Counter{Label: labels["seconds"], Got: max(limits.Seconds-seconds, 0), Want: limits.Seconds}
	case limits.Pieces > 0:
		s.Left = Counter{Label: labels["pieces"], Got: limits.Pieces - a.try.Stats.Pieces, Want: limits.Pieces}
	}
	return s
}

func (a *fallAttempt) Replay() *replay.Replay {
	a.session.Label.Try.Help = a.help
	return a.session.Replay()
}

func (a *fallAttempt) Close() *replay.Replay {
	a.search.Cancel()
	if a.session.Outcome.Game == nil {
		a.session.EndTry(a.help)
	}
	return a.session.Outcome.Game
}

func fallBrief(w *words.Words, c *challenge.Challenge) Brief {
	return Brief{Goal: w.GoalWithLimitsOf(c), Stars: [2]string{w.StarOf(c, 0), w.StarOf(c, 1)}}
}
