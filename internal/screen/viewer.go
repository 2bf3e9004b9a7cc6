package screen

import (
	"slices"
	"sort"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/fumen"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/sound"
	"blockfall/internal/ui"
	"blockfall/internal/versus"
	"blockfall/internal/words"
	"blockfall/render"
)

// speeds are in quarters of real time.
var speeds = [...]struct {
	quarters game.Millis
	label    string
}{{1, "¼×"}, {2, "½×"}, {4, "1×"}, {8, "2×"}, {16, "4×"}, {32, "8×"}}

const realTime = 2 // an index into speeds

var (
	viewerTimeline = render.Rect{X: 160, Y: 606, W: 640, H: 30}
	viewerSpeed    = ui.Stepper{X: 290, Y: 642, W: 108, H: 38}
)

type viewerRoutes struct {
	back, copy func()
	takeOver   func(at game.Millis)
	review     func(index int)
}

// viewer plays a replay. All that it shows follows from one number, the time.
type viewer struct {
	timeline *replay.Timeline
	hud      hud
	boards   boards
	sounds   effects // of the locks that playing passes; a seek is silent
	keys     *input.Keymap
	words    *words.Words
	routes   viewerRoutes

	at       game.Millis
	quarters game.Millis // of a millisecond, left over at slow speeds
	moment   replay.Moment
	speed    int
	playing  bool
	dragging bool
}

func newViewer(t *replay.Timeline, board scoreboard, keys *input.Keymap, routes viewerRoutes) *viewer {
	v := &viewer{timeline: t, hud: newHUD(t.Label, board, keys), keys: keys, words: board.words, routes: routes, speed: realTime, playing: true}
	v.hud.game, v.hud.watched = &v.moment.Game, &v.moment.Taps
	v.boards = boards{store: board.store, words: board.words, match: &v.moment.Match, names: namesOf(t.Label, board.words)}
	v.seek(0)
	return v
}

func (v *viewer) seek(at game.Millis) {
	t := v.timeline
	v.at = min(max(at, 0), t.Time)
	if t.IsPuzzle() {
		return
	}
	v.moment = t.Falling(v.at)
	v.hud.callout, v.hud.race.splits = callout{}, v.hud.race.splits[:0]
	v.hud.effects, v.boards.effects = effects{}, [versus.Sides]effects{}
	v.boards.callouts, v.boards.flights = [versus.Sides]callout{}, v.boards.flights[:0]
	// A race needs every line so far. All else that is shown is of the last second.
	since := v.at - calloutTime
	if t.Choice.ID.Mode().Ranking == mode.ByTime {
		since = -1
	}
	for _, lock := range between(t.Locks, since, v.at) {
		v.hud.note(lock)
		v.boards.note(versus.First, lock)
	}
	for _, lock := range between(t.RivalLocks, since, v.at) {
		v.boards.note(versus.Second, lock)
	}
	// A picture that stands still shows no effect half done, and a fast one would flicker.
	if v.hud.sinceEnd, v.boards.sinceEnd = 0, 0; !v.playing || v.at == t.Time || v.speed > realTime {
		v.hud.sinceEnd, v.boards.sinceEnd = calloutTime, calloutTime
	}
}

// between returns the events after one time, up to and including another.
func between(events fall.Events, after, until game.Millis) fall.Events {
	firstAfter := func(t game.Millis) int {
		return sort.Search(len(events), func(i int) bool { return events[i].Time > t })
	}
	return events[firstAfter(after):firstAfter(until)]
}

// step goes to the next placement, or to the one before.
func (v *viewer) step(by int) {
	t := v.timeline
	v.playing = false
	if next := t.PlacedBy(v.at); by > 0 && next == len(t.Placed) {
		v.seek(t.Time)
	} else if by > 0 {
		v.seek(t.Placed[next])
	} else if earlier, _ := slices.BinarySearch(t.Placed, v.at); earlier > 0 {
		v.seek(t.Placed[earlier-1])
	} else {
		v.seek(0)
	}
}

func (v *viewer) togglePlay() {
	if v.playing = !v.playing; v.playing && v.at == v.timeline.Time {
		v.seek(0)
	}
}

// over reports whether the game has ended, or has no piece left to place.
func (v *viewer) over() bool {
	t := v.timeline
	return t.Ending != replay.Unfinished && t.PlacedBy(v.at) == len(t.Placed)
}

// takeOver goes back to the last piece if the game has ended.
func (v *viewer) takeOver() {
	for v.over() && v.at > 0 {
		v.step(-1)
	}
	if !v.over() {
		v.routes.takeOver(v.at)
	}
}

func (v *viewer) position() fumen.Page {
	if v.timeline.IsPuzzle() {
		g, _ := v.timeline.Puzzle(v.at)
		return fumen.Page{Board: g.Board()}
	}
	return v.hud.position()
}

func (v *viewer) buttons() []ui.Button {
	w, play := &v.words.Viewer, v.words.Viewer.Play
	if v.playing {
		play = w.Pause
	}
	row := render.Rect{X: 30, Y: viewerSpeed.Y, W: 254, H: viewerSpeed.H}
	transport := ui.Row(row, 6,
		ui.Button{Label: w.Previous, Do: func() { v.step(-1) }},
		ui.Button{Label: play, Do: v.togglePlay},
		ui.Button{Label: w.Next, Do: func() { v.step(1) }})
	row.X, row.W = 404, 526
	others := []ui.Button{
		{Label: v.words.Review.Title, Do: v.review, Key: v.keys.NavLabel(input.Review)},
		{Label: w.TakeOver, Do: v.takeOver, Key: v.keys.NavLabel(input.TakeOver)},
		{Label: w.Copy, Do: v.routes.copy, Key: input.Copy.Label()},
		{Label: w.Back, Do: v.routes.back, Key: v.keys.NavLabel(input.Back)},
	}
	if v.timeline.IsPuzzle() {
		others = others[1:]
	}
	return append(transport, ui.Row(row, 6, others...)...)
}

// review opens on the piece that is falling if the viewer is paused, and else on the first slip.
func (v *viewer) review() {
	index := -1
	if !v.playing && v.at < v.timeline.Time {
		index = min(v.timeline.PlacedBy(v.at), v.timeline.Pieces-1)
	}
	v.playing = false
	v.routes.review(index)
}

func (v *viewer) update(in *input.Frame) {
	length := v.timeline.Time
	if v.playing && !v.dragging {
		v.quarters += min(in.Elapsed, game.Second) * speeds[v.speed].quarters
		before := v.at
		v.seek(v.at + v.quarters/4)
		for _, lock := range between(v.timeline.Locks, before, v.at) {
			v.sounds.note(lock)
		}
		v.quarters, v.playing = v.quarters%4, v.at < length
	}
	v.speed = min(max(v.speed+in.Axis(input.Down, input.Up)+viewerSpeed.Clicked(in), 0), len(speeds)-1)
	if v.dragging = ui.Clicked(in, viewerTimeline) || v.dragging && in.Pointer.Held; v.dragging {
		v.seek(game.Millis((in.Pointer.X - viewerTimeline.X) / viewerTimeline.W * float64(length)))
	}
	if digit, ok := in.Digit(); ok {
		v.seek(length * game.Millis(digit) / 10)
	}
	if by := in.Axis(input.PageUp, input.PageDown); by != 0 {
		v.seek(v.at + length*game.Millis(by)/10)
	}
	if by := in.Axis(input.Left, input.Right); by != 0 {
		v.step(by)
	}
	buttons := ui.Buttons{Items: v.buttons()}
	switch {
	case in.Nav(input.PlayPause) || in.Nav(input.Confirm):
		v.togglePlay()
	case in.Nav(input.TakeOver):
		v.takeOver()
	case in.Nav(input.Review) && !v.timeline.IsPuzzle():
		v.review()
	case in.Nav(input.Back):
		v.routes.back()
	case buttons.Point(in):
		buttons.Items[buttons.Focus].Do()
	}
}

func (v *viewer) heard(cues []sound.Cue) []sound.Cue { return v.sounds.heard(cues) }

func (v *viewer) needs() Needs {
	if v.playing {
		return Needs{Sleep: ticking}
	}
	return Needs{Sleep: still}
}
