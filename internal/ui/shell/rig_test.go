package shell

import (
	"image"
	"strconv"
	"strings"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/data/session"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/placing"
	"blockfall/internal/ui/play"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/render"
)

// gameOver is the two lines of the bar over a lost game.
const gameOver = "GAME|OVER"

// window is the size of a rig's window, in which a layout unit is a pixel.
var window = image.Pt(1280, 720)

// page is how the screens have that window.
var page = layout.PageFor(window, false)

// The buttons that have a picture and no text to find them by.
var (
	quitIcon       = layout.Right(page.Within(page.Header()), 38)
	fullscreenIcon = layout.Left(layout.Right(page.Within(page.Header()), 76), 38)
)

// rig runs the screens on scripted frames, with no window.
type rig struct {
	*Shell
	store *store.Store
	t     testing.TB
	dir   string
	frame input.Frame
}

type fakeClipboard struct {
	text string
	err  error
}

func (c *fakeClipboard) Read() (string, error) { return c.text, c.err }

func (c *fakeClipboard) Write(text string) error {
	c.text = text
	return c.err
}

// giveWay leaves the processor to the work in the background for a moment.
func giveWay() { time.Sleep(500 * time.Microsecond) }

// settle runs frames until the work in the background is done.
func (r *rig) settle() *rig {
	r.store.Flush()
	for r.do("0ms"); r.clipboard.Running(); r.do("0ms") {
		giveWay()
	}
	return r
}

func newRig(t *testing.T) *rig { t.Helper(); return rigIn(t, t.TempDir()) }

func rigIn(tb testing.TB, dir string) *rig {
	tb.Helper()
	return rigWith(tb, dir, Sources{})
}

// rigWith is of a player whose home opens on Classic, unless they have played another mode.
func rigWith(tb testing.TB, dir string, sources Sources) *rig {
	tb.Helper()
	return rigFrom(tb, dir, sources, func(s *settings.Settings) { s.OnJourney = false })
}

// traveller opens a data folder with the settings as they are, so an empty one is a first start.
func traveller(tb testing.TB, dir string) *rig {
	tb.Helper()
	return rigFrom(tb, dir, Sources{}, func(*settings.Settings) {})
}

// rigFrom completes some sources with a fixed clock and seed, and a clipboard.
func rigFrom(tb testing.TB, dir string, sources Sources, alter func(*settings.Settings)) *rig {
	tb.Helper()
	canvas := render.NewCanvas()
	data := store.Open(dir)
	tb.Cleanup(data.Close)
	sources.Now = func() time.Time { return time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC) }
	sources.Seed = func() uint64 { return 7 }
	sources.Clipboard = &fakeClipboard{}
	sources.Crashed = func(report, _ string) { tb.Fatal(report) }
	chosen := settings.Load(data)
	alter(&chosen.Settings)
	s := New(data, chosen, &input.Keymap{}, canvas, sources)
	s.Resize(window)
	tb.Cleanup(s.Close)
	data.Flush()
	return &rig{Shell: s, store: data, t: tb, dir: dir}
}

func (r *rig) settings() settings.Settings { return r.env.Settings.Settings }

// change alters the settings between two frames.
func (r *rig) change(alter func(*settings.Settings)) {
	alter(&r.env.Settings.Settings)
	r.finishFrame()
}

// start begins a new game, as the command line does.
func (r *rig) start(spec mode.Spec) *rig {
	r.Go(screen.Play{Start: session.Start{Spec: spec}})
	return r
}

// choose goes to a mode's card by the keys, from a menu that is as on the first run.
func (r *rig) choose(id mode.ID) *rig {
	r.t.Helper()
	switch id {
	case mode.Practice:
		return r.do("Tab Tab Up Right Right Right Right")
	case mode.Versus:
		return r.do("Tab Tab Tab")
	case mode.Custom:
		return r.do("Left Left")
	default:
		return r.do(strings.Repeat("Right ", int(id)))
	}
}

// playing starts a mode from the menu.
func playing(t *testing.T, id mode.ID) *rig {
	t.Helper()
	return newRig(t).choose(id).do("Enter")
}

// session returns the game that is played on the top screen.
func (r *rig) session() *session.Session {
	r.t.Helper()
	if r.top().session == nil {
		r.t.Fatalf("no game is played on %T", r.top().Screen)
	}
	return r.top().session
}

// until runs short frames until something that happens in the background holds.
func (r *rig) until(frame string, holds func() bool) *rig {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); giveWay() {
		if time.Now().After(deadline) {
			r.t.Fatalf("it never came about: %q", r.texts())
		}
		r.do(frame)
	}
	return r
}

// has reports whether the picture has a text. A bar stands between two lines.
func (r *rig) has(text string) bool {
	return strings.Contains("|"+strings.Join(r.texts(), "|")+"|", text)
}

// reopened returns the game as the next run finds it.
func (r *rig) reopened() *rig {
	r.store.Flush()
	return rigIn(r.t, r.dir)
}

// step runs one frame.
func (r *rig) step(elapsed game.Millis, fill func(*input.Frame)) *rig {
	r.frame.Begin(elapsed)
	r.frame.Typing = r.Needs().Caret != render.Rect{}
	fill(&r.frame)
	r.Update(&r.frame)
	return r.awaitOpening()
}

// awaitOpening runs frames that take no time until no replay is being opened, and no receipt waits.
func (r *rig) awaitOpening() *rig {
	for r.opening.Running() || r.banner.awaited.Text != "" {
		giveWay()
		r.frame.Begin(0)
		r.Update(&r.frame)
	}
	return r
}

// do runs a script, a frame for each word: "Left" taps a key, "+Left" presses
// it, "-Left" releases it, "Left&Up" taps two, "padA" taps a
// gamepad button, and "120ms" lets time pass.
func (r *rig) do(script string) *rig {
	r.t.Helper()
	for word := range strings.FieldsSeq(script) {
		if millis, err := strconv.Atoi(strings.TrimSuffix(word, "ms")); err == nil && strings.HasSuffix(word, "ms") {
			r.step(game.Millis(millis), func(*input.Frame) {})
			continue
		}
		r.step(0, func(in *input.Frame) { r.setKeys(in, word) })
	}
	return r
}

func (r *rig) setKeys(in *input.Frame, word string) {
	for name := range strings.SplitSeq(word, "&") {
		button, onPad := strings.CutPrefix(strings.TrimLeft(name, "+-"), "pad")
		device := input.Keyboard
		if onPad {
			device = input.Gamepad
		}
		control, ok := input.ParseControl(device, button)
		if !ok {
			r.t.Fatalf("unknown key %q", name)
		}
		in.Set(control, name[0] != '-', name[0] == '+')
	}
}

func (r *rig) write(text string) *rig { return r.step(0, func(in *input.Frame) { in.Typed = text }) }

func (r *rig) mouse(p input.Pointer) *rig {
	p.Moved = true
	return r.step(0, func(in *input.Frame) { in.Pointer = p })
}

func (r *rig) clickAt(x, y float64) *rig {
	return r.mouse(input.Pointer{X: x, Y: y, Pressed: true, Held: true}).mouse(input.Pointer{X: x, Y: y, Released: true})
}

func (r *rig) clickIn(area render.Rect) *rig { return r.clickAt(area.MidX(), area.MidY()) }

// click clicks the last text drawn that reads just so.
func (r *rig) click(text string) *rig {
	r.t.Helper()
	return r.clickIn(r.areaOf(text))
}

// areaOf returns the place of the last text drawn that reads just so.
func (r *rig) areaOf(text string) render.Rect {
	r.t.Helper()
	var at image.Rectangle
	for line := range r.picture().Lines() {
		if line.Text == text {
			at = line.Box
		}
	}
	if at.Empty() {
		r.t.Fatalf("no %q to click in %q", text, r.texts())
	}
	return render.Rect{X: float64(at.Min.X), Y: float64(at.Min.Y), W: float64(at.Dx()), H: float64(at.Dy())}
}

func (r *rig) picture() *render.Canvas {
	r.Draw()
	return r.canvas
}

func (r *rig) texts() (texts []string) {
	for line := range r.picture().Lines() {
		texts = append(texts, line.Text)
	}
	return texts
}

// shows checks for texts, and that none on the screen is cut, boxed, badly
// formatted or outside the layout.
func (r *rig) shows(texts ...string) *rig {
	r.t.Helper()
	all := strings.Join(r.texts(), "|")
	for _, text := range texts {
		if !strings.Contains(all, text) {
			r.t.Errorf("no %q in %q", text, all)
		}
	}
	for line := range r.canvas.Lines() {
		text, box := line.Text, line.Box
		if strings.ContainsAny(text, "…□") || strings.Contains(text, "%!") || strings.Contains(text, "NaN") || !box.In(image.Rectangle{Max: r.window}) {
			r.t.Errorf("%q at %v is not fit to show", text, box)
		}
	}
	return r
}

func (r *rig) hides(text string) *rig {
	r.t.Helper()
	if r.has(text) {
		r.t.Errorf("%q is in %q", text, r.texts())
	}
	return r
}

func current[T screen.Screen](r *rig) T {
	r.t.Helper()
	s, ok := r.top().Screen.(T)
	if !ok {
		r.t.Fatalf("the screen is %T, want %T", r.top().Screen, s)
	}
	return s
}

func want[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// isLit reports whether a text is on a lit button or key.
func (r *rig) isLit(text string) bool {
	for line := range r.picture().Lines() {
		if line.Text == text && line.Under[0] == r.canvas.Theme.Lit {
			return true
		}
	}
	return false
}

// wells returns the wells in the picture from left to right, in pixels, without the rows in which pieces appear.
func (r *rig) wells() (wells []render.Rect) {
	c := r.picture()
	for shape := range c.Shapes(c.Theme.Well) {
		cell := shape.Dx() / game.Width
		if gap := shape.Dx() % game.Width; cell > 8 && shape.Dy() == fall.VisibleRows*cell+gap {
			wells = append(wells, render.Rect{X: float64(shape.Min.X + gap), Y: float64(shape.Min.Y + gap), W: float64(game.Width * cell), H: float64(fall.VisibleRows * cell)})
		}
	}
	return wells
}

func (r *rig) well() render.Rect { return r.wells()[0] }

func (r *rig) puzzlePlaces() placing.Places {
	return placing.PuzzlePlaces(r.env.Page, r.env.Page.Stage().Rect, new(r.position()).Size(), true)
}

// meterUnder returns the track of the slider just under a text.
func (r *rig) meterUnder(text string) render.Rect {
	r.t.Helper()
	above := r.areaOf(text)
	for shape := range r.canvas.Shapes(r.canvas.Theme.Line) {
		track := render.Rect{X: float64(shape.Min.X), Y: float64(shape.Min.Y), W: float64(shape.Dx()), H: float64(shape.Dy())}
		if track.H > 2 && track.H < 8 && track.Y > above.Y && track.Y < above.Y+40 && track.Contains(above.MidX(), track.Y) {
			return track
		}
	}
	r.t.Fatalf("no slider under %q", text)
	return render.Rect{}
}

// pauseButton returns the place of the button that pauses the game.
func (r *rig) pauseButton() render.Rect { return r.top().Screen.(play.Game).Places().Button }
