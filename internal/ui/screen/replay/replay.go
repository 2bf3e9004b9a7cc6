// Package replay is for watching: a replay, or the bot as it plays.
package replay

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/data/session"
	"blockfall/internal/record/fumen"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/clip"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/playback"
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
	painter  *playback.Painter
	cut      *cut // nil unless the tools for clips are out

	at       game.Millis
	quarters game.Millis // of a millisecond, left over at slow speeds
	speed    int
	playing  bool
	drag     widget.Drag
}

// New returns a viewer that plays from a time.
func New(env *screen.Env, t *replay.Timeline, at game.Millis) *Screen {
	v := &Screen{env: env, timeline: t, speed: realTime, playing: true}
	v.painter = playback.New(env.Kit, t, env.Store.Ranks(t.Spec))
	v.seek(at)
	return v
}

// seek shows a moment that the player asks for.
func (v *Screen) seek(at game.Millis) {
	v.stopLooping()
	v.show(at)
}

// show shows a moment, with the effects that were under way then.
func (v *Screen) show(at game.Millis) {
	v.at = min(max(at, 0), v.timeline.Time)
	// A picture that stands still shows no effect half done, and a fast one would flicker.
	var ahead game.Millis
	if !v.playing || v.at == v.timeline.Time || v.speed > realTime {
		ahead = playback.Settled
	}
	v.painter.Seek(v.at, ahead)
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
	v.seek(v.at)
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
	page := fumen.PageOf(v.painter.Game())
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
	v.painter.Ranks = v.env.Store.Ranks(v.timeline.Spec)
	length := v.timeline.Time
	if v.playing && !v.drag.On {
		v.quarters += min(in.Elapsed, game.Second) * speeds[v.speed].quarters
		before := v.at
		v.show(v.at + v.quarters/4)
		v.env.Cues.PlayEvents(playback.Between(v.timeline.Locks, before, v.at))
		v.quarters %= 4
		v.loop()
		v.playing = v.at < length
	}
	if bar := v.places().bar; v.drag.Follow(in, bar) {
		v.seek(game.Millis((in.Pointer.X - bar.X) / bar.W * float64(length)))
	}
}

// Commands lists the controls of a player, and the ways on from a moment.
func (v *Screen) Commands(t *widget.Table) {
	w, length, at := v.env.Words, v.timeline.Time, v.places()
	playPause := t.Nav(input.PlayPause)
	if v.cut == nil {
		playPause = playPause.Or(t.Nav(input.Confirm))
	}
	t.Key(playPause, w.Hints.PlayPause, v.togglePlay)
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
	t.Add(widget.Command{Label: toggle, Area: row.At(1), Lit: v.cut == nil}, v.togglePlay)
	if v.cut != nil {
		v.listClipTools(t, &at)
		return
	}
	t.Button(row.At(0), w.Viewer.Previous, func() { v.step(-1) })
	t.Button(row.At(2), w.Viewer.Next, func() { v.step(1) })
	clip.ListBest(t, v.env, v.timeline.Replay, versus.First)

	row = at.buttons
	if !v.timeline.IsPuzzle() {
		t.KeyButton(row.Next(), w.Review.Title, t.Nav(input.Review), v.review)
	}
	if !v.timeline.Try.IsDrag() {
		t.KeyButton(row.Next(), w.Viewer.TakeOver, t.Nav(input.TakeOver), v.takeOver)
	}
	t.KeyButton(row.Next(), w.Clip.Title, clip.Open.In(t), func() { v.openClipTools(v.at < justBegun) })
	t.KeyButton(row.Next(), w.Viewer.Copy, t.Chord(input.Copy), v.copyPosition)
	if !v.timeline.IsPuzzle() {
		t.KeyButton(row.Next(), w.Figures.Title, t.Nav(input.Switch), v.showFigures)
	}
	t.KeyButton(row.Next(), w.Viewer.Back, t.Nav(input.Back), v.env.GoBack)
}

// Needs ticks while the replay plays.
func (v *Screen) Needs() screen.Needs {
	n := screen.PageOf(v.timeline.Spec.Mode)
	n.Scene, n.Placed = v.painter.Scene()
	if v.playing {
		n.Sleep = screen.Ticking
	}
	return n
}

// Close has nothing to end.
func (v *Screen) Close() {}
