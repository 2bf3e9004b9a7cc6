// Package replay is for watching: a replay, or the bot as it plays.
package replay

import (
	"sort"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/data/session"
	"blockfall/internal/record/fumen"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
)

// speeds are in quarters of real time.
var speeds = [...]struct {
	quarters game.Millis
	label    string
}{{1, "¼×"}, {2, "½×"}, {4, "1×"}, {8, "2×"}, {16, "4×"}, {32, "8×"}}

const realTime = 2 // an index into speeds

// Screen plays a replay. All that it shows follows from one number, the time.
type Screen struct {
	env      *screen.Env
	timeline *replay.Timeline
	solo     board.Solo
	match    board.Match

	at       game.Millis
	quarters game.Millis // of a millisecond, left over at slow speeds
	moment   replay.Moment
	speed    int
	playing  bool
	drag     widget.Drag
}

// New returns a viewer that plays from a time.
func New(env *screen.Env, t *replay.Timeline, at game.Millis) *Screen {
	v := &Screen{env: env, timeline: t, speed: realTime, playing: true}
	v.solo = board.NewSolo(env.Kit, &v.moment.Game, t.Label, v.ranks())
	v.solo.Watched = &v.moment.Taps
	v.match = board.Match{Kit: env.Kit, State: &v.moment.Match, Label: t.Label, Local: versus.Nobody}
	v.seek(at)
	return v
}

func (v *Screen) ranks() rank.Table { return v.env.Store.Ranks(v.timeline.Spec) }

// seek shows a moment, with the effects that were under way then.
func (v *Screen) seek(at game.Millis) {
	t := v.timeline
	v.at = min(max(at, 0), t.Time)
	if t.IsPuzzle() {
		return
	}
	v.moment = t.Falling(v.at)
	v.solo.Effects.Forget()
	v.solo.Race.Splits = v.solo.Race.Splits[:0]
	v.match.Forget()
	v.match.RoundsLeftOut = t.RoundNumber(v.moment.Match.Round()) - v.moment.Match.Round() - 1
	// A race needs every line so far. All else that is shown is of the last second.
	since := v.at - board.EffectsMemory
	if t.Spec.Ranking == mode.ByTime {
		since = -1
	}
	v.solo.Note(between(t.Locks, since, v.at))
	v.match.Note(versus.First, between(t.Locks, since, v.at))
	v.match.Note(versus.Second, between(t.RivalLocks, since, v.at))
	// A picture that stands still shows no effect half done, and a fast one would flicker.
	v.solo.SinceEnd = 0
	if !v.playing || v.at == t.Time || v.speed > realTime {
		v.solo.SinceEnd = board.EffectsMemory
	}
	v.match.SinceEnd = 2 * v.solo.SinceEnd
}

// between returns the events after one time, up to and including another.
func between(events fall.Events, after, until game.Millis) fall.Events {
	firstAfter := func(t game.Millis) int {
		return sort.Search(len(events), func(i int) bool { return events[i].Time > t })
	}
	return events[firstAfter(after):firstAfter(until)]
}

// step goes to the next placement, or to the one before.
func (v *Screen) step(by int) {
	t := v.timeline
	v.playing = false
	next := t.PlacedBy(v.at)
	switch {
	case by < 0:
		v.seek(t.PlacementBefore(v.at))
	case next == len(t.Placed):
		v.seek(t.Time)
	default:
		v.seek(t.Placed[next])
	}
}

func (v *Screen) togglePlay() {
	v.playing = !v.playing
	if v.playing && v.at == v.timeline.Time {
		v.seek(0)
	}
}

// takeOver plays on from here, or from the last piece if the game has ended.
func (v *Screen) takeOver() {
	if at, ok := v.timeline.Playable(v.at); ok {
		v.playing = false
		v.env.Go(screen.Play{Start: session.TakeOver(v.timeline, at), OnTop: true})
	}
}

func (v *Screen) copyPosition() {
	page := fumen.PageOf(&v.moment.Game)
	if v.timeline.IsPuzzle() {
		g, _ := v.timeline.Puzzle(v.at)
		page = fumen.Page{Board: g.Board()}
	}
	v.env.Go(screen.Copy{Page: page})
}

func (v *Screen) showFigures() {
	end := v.timeline.Falling(v.timeline.Time)
	figures := screen.Figures{Game: v.timeline.Replay, Rounds: v.timeline.Rounds, Totals: [versus.Sides]fall.Stats{end.Game.Stats()}}
	if v.timeline.IsMatch() {
		figures.Totals = [...]fall.Stats{end.Match.Totals(versus.First), end.Match.Totals(versus.Second)}
	}
	v.playing = false
	v.env.Go(figures)
}

// review opens on the piece that is falling if the viewer is paused, and else on the first slip.
func (v *Screen) review() {
	index := screen.FirstSlip
	if !v.playing && v.at < v.timeline.Time {
		index = min(v.timeline.PlacedBy(v.at), v.timeline.Pieces-1)
	}
	v.playing = false
	v.env.Go(screen.Review{Game: v.timeline.Replay, Index: index})
}

// Update plays on, or follows a drag on the timeline.
func (v *Screen) Update(in *input.Frame) {
	length := v.timeline.Time
	if v.playing && !v.drag.On {
		v.quarters += min(in.Elapsed, game.Second) * speeds[v.speed].quarters
		before := v.at
		v.seek(v.at + v.quarters/4)
		v.env.Cues.PlayEvents(between(v.timeline.Locks, before, v.at))
		v.quarters %= 4
		v.playing = v.at < length
	}
	if bar := v.places().bar; v.drag.Follow(in, bar) {
		v.seek(game.Millis((in.Pointer.X - bar.X) / bar.W * float64(length)))
	}
}

// Commands lists the controls of a player, and the ways on from a moment.
func (v *Screen) Commands(t *widget.Table) {
	w, length, at := v.env.Words, v.timeline.Time, v.places()
	t.Key(t.Nav(input.PlayPause).Or(t.Nav(input.Confirm)), w.Hints.PlayPause, v.togglePlay)
	t.Step(t.Axis(input.Left, input.Right), w.Hints.Piece, v.step)
	faster := t.Axis(input.Down, input.Up).Named(t.Keys.NavLabel(input.Up, input.Down)).Or(t.Arrows(at.speed))
	t.Step(faster, w.Hints.Speed, func(by int) { v.speed = min(max(v.speed+by, 0), len(speeds)-1) })
	jump := t.Axis(input.PageUp, input.PageDown)
	if t.Keys.Shown == input.Keyboard {
		jump.Label = "0–9"
	}
	t.Step(jump, w.Hints.Jump, func(by int) { v.seek(v.at + length*game.Millis(by)/10) })
	t.Target(at.bar)
	digit, typed := t.In.Digit()
	t.Key(widget.When(typed), "", func() { v.seek(length * game.Millis(digit) / 10) })

	toggle := w.Viewer.Play
	if v.playing {
		toggle = w.Viewer.Pause
	}
	row := layout.Row(at.transport, layout.Hair, 3)
	t.Button(row.Next(), w.Viewer.Previous, func() { v.step(-1) })
	t.Add(widget.Command{Label: toggle, Area: row.Next(), Lit: true}, v.togglePlay)
	t.Button(row.Next(), w.Viewer.Next, func() { v.step(1) })

	row = at.buttons
	if !v.timeline.IsPuzzle() {
		t.KeyButton(row.Next(), w.Review.Title, t.Nav(input.Review), v.review)
	}
	if !v.timeline.Try.IsDrag() {
		t.KeyButton(row.Next(), w.Viewer.TakeOver, t.Nav(input.TakeOver), v.takeOver)
	}
	t.KeyButton(row.Next(), w.Viewer.Copy, t.Chord(input.Copy), v.copyPosition)
	if !v.timeline.IsPuzzle() {
		t.KeyButton(row.Next(), w.Figures.Title, t.Nav(input.Switch), v.showFigures)
	}
	t.KeyButton(row.Next(), w.Viewer.Back, t.Nav(input.Back), v.env.GoBack)
}

// Needs ticks while the replay plays.
func (v *Screen) Needs() screen.Needs {
	n := screen.PageOf(v.timeline.Spec.Mode)
	switch {
	case v.timeline.IsPuzzle():
		n.Scene.Backdrop = false
	case v.timeline.IsMatch():
		n.Scene = v.match.Scene()
	default:
		n.Scene = v.solo.Scene()
	}
	if v.playing {
		n.Sleep = screen.Ticking
	}
	return n
}

// Close has nothing to end.
func (v *Screen) Close() {}
