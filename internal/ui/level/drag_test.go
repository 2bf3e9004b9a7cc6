package level

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/input"
	"blockfall/internal/base/must"
	"blockfall/internal/learn/journey"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// dragRig plays an attempt at a drag level on scripted frames.
type dragRig struct {
	*dragAttempt
	t      *testing.T
	canvas *render.Canvas
	table  *widget.Table
	area   render.Rect
	frame  input.Frame
}

func dragLevel(id journey.ID) *challenge.Challenge {
	road := journey.Levels(journey.Dragging)
	return road[slices.IndexFunc(road, func(l *journey.Level) bool { return l.ID == id })].Challenge()
}

func newDragRig(t *testing.T, id journey.ID, window image.Point) *dragRig {
	t.Helper()
	env := newEnv(t, window)
	r := &dragRig{dragAttempt: Begin(env, dragLevel(id)).(*dragAttempt), t: t, canvas: render.NewCanvas()}
	r.table = widget.NewTable(env.Keys, env.Words, &env.Page)
	r.draw()
	return r
}

func (r *dragRig) begin(c *challenge.Challenge) { r.dragAttempt = Begin(r.env, c).(*dragAttempt) }

func (r *dragRig) draw() (texts []string) {
	r.canvas.Begin(r.env.Page.View, r.env.Settings.Look())
	r.area = layout.Inset(r.canvas.Window(), 8, 60)
	r.Draw(r.canvas, r.area)
	r.DrawHeld(r.canvas, r.area)
	for line := range r.canvas.Lines() {
		texts = append(texts, line.Text)
	}
	return texts
}

func (r *dragRig) step(elapsed game.Millis, fill func(*input.Frame)) {
	r.frame.Begin(elapsed)
	fill(&r.frame)
	r.Update(&r.frame, r.area)
	r.table.Answer(r.env.Keys, widget.Press{In: &r.frame}, func(t *widget.Table) { r.Commands(t, r.area) })
}

func (r *dragRig) tap(device input.Device, name string) {
	control, known := input.ParseControl(device, name)
	if !known {
		r.t.Fatalf("%q is no control", name)
	}
	r.step(16, func(in *input.Frame) { in.Set(control, true, false) })
}

func (r *dragRig) drag(m place.Move) {
	at := r.places(r.area)
	x, y := at.Spot(r.game(), m)
	for _, p := range []input.Pointer{{X: at.Slots[m.Slot].MidX(), Y: at.Slots[m.Slot].MidY(), Pressed: true, Held: true}, {X: x, Y: y, Held: true}, {X: x, Y: y, Released: true}} {
		r.step(16, func(in *input.Frame) { in.Pointer = p })
	}
}

// steer takes the piece in hand to the lower left corner, and from there to its place.
func (r *dragRig) steer(device input.Device, m place.Move, confirm string) {
	for _, key := range slices.Concat(slices.Repeat([]string{"Left", "Down"}, place.Size), slices.Repeat([]string{"Right"}, m.At.X), slices.Repeat([]string{"Up"}, m.At.Y)) {
		r.tap(device, key)
	}
	r.tap(device, confirm)
}

func (r *dragRig) byKeys(m place.Move) {
	r.tap(input.Keyboard, fmt.Sprint(m.Slot+1))
	r.steer(input.Keyboard, m, "Enter")
}

// byPad goes through the pieces that have room, from the first or the advised one.
func (r *dragRig) byPad(m place.Move) {
	g, slot := r.game(), 0
	if len(r.desk.Advice) > 0 {
		slot = r.desk.Advice[0].Slot
	}
	for ; ; slot = (slot + 1) % place.Slots {
		if g.HasRoom(slot) {
			r.tap(input.Gamepad, "RB")
		}
		if slot == m.Slot {
			break
		}
	}
	r.steer(input.Gamepad, m, "A")
}

func TestEveryDragAnswerIsPlayedOnEachDeviceAlone(t *testing.T) {
	t.Parallel()
	for _, way := range []struct {
		name   string
		window image.Point
		play   func(*dragRig, place.Move)
	}{
		{"mouse, wide", image.Pt(1280, 720), (*dragRig).drag}, {"mouse, tall", image.Pt(450, 800), (*dragRig).drag},
		{"keyboard", image.Pt(800, 600), (*dragRig).byKeys}, {"gamepad", image.Pt(720, 720), (*dragRig).byPad},
	} {
		r := newDragRig(t, "drag-jetty", way.window)
		for _, l := range journey.Levels(journey.Dragging) {
			r.begin(l.Challenge())
			for _, m := range r.level.Answer {
				way.play(r, m)
			}
			if s := r.Standing(); s.Stars != challenge.MostStars || s.Goal[0].Got != s.Goal[0].Want || s.Remark != "" {
				t.Errorf("%s by %s: %+v", l.ID, way.name, s)
			}
		}
	}
}

func TestEveryDragLevelFitsTheSmallestPages(t *testing.T) {
	t.Parallel()
	for _, window := range []image.Point{{800, 600}, {720, 720}, {450, 800}} {
		r := newDragRig(t, "drag-jetty", window)
		for _, l := range journey.Levels(journey.Dragging) {
			r.begin(l.Challenge())
			at, pixels := r.places(r.area), r.env.Page.View.ToPixels
			var drawn []image.Rectangle
			for _, part := range []render.Rect{at.Board, at.Slots[0], at.Slots[1], at.Slots[2], at.Notes} {
				if part.H > 0 && (!pixels(part).In(pixels(r.area)) || slices.ContainsFunc(drawn, pixels(part).Overlaps)) {
					t.Errorf("%s in %v: %v is out of place", l.ID, window, part)
				}
				drawn = append(drawn, pixels(part))
			}
			if at.Cell() < 34 {
				t.Errorf("%s in %v has cells of %v", l.ID, window, at.Cell())
			}
		}
	}
}

func TestTheFirstDragLevelShowsEachMoveAtNoCost(t *testing.T) {
	t.Parallel()
	r := newDragRig(t, "drag-jetty", image.Pt(1280, 720))
	if !r.guides() || r.Needs().Sleep != screen.Animating {
		t.Error("nothing shows how to drag")
	}
	// Enter takes the piece to its place, and Enter puts it there.
	for range 2 * place.Slots {
		r.Hint()
		r.tap(input.Keyboard, "Enter")
	}
	if s := r.Standing(); s.Stars != challenge.MostStars || !slices.Contains(r.draw(), "ALL CLEAR") {
		t.Errorf("%+v, showing %q", s, r.draw())
	}
}

func TestADragHintWinsAndCostsTheThirdStar(t *testing.T) {
	t.Parallel()
	r := newDragRig(t, "drag-fish", image.Pt(1280, 720))
	for !r.Standing().Over {
		if len(r.desk.Advice) == 0 {
			r.Hint()
		}
		r.drag(r.desk.Advice[0])
	}
	played := must.Get(r.Close().Open())
	if s := r.Standing(); s.Stars != 2 || s.Remark != r.env.Words.Drag.HintCosts || new(referee.Judge(played)).Stars(played.Try.Help) != 2 {
		t.Errorf("%+v, with help %d", s, played.Try.Help)
	}
}

func TestAHintAtFixedPiecesFindsTheWayOnOrSaysThatThereIsNone(t *testing.T) {
	t.Parallel()
	r := newDragRig(t, "drag-moon", image.Pt(1280, 720))
	for _, l := range journey.Levels(journey.Dragging) {
		if !l.Challenge().Drag.IsFixed() {
			continue
		}
		r.begin(l.Challenge())
		r.drag(r.level.Answer[1])
		for range r.level.Answer[1:] {
			r.Hint()
			if len(r.desk.Advice) > 0 {
				r.drag(r.desk.Advice[0])
			}
		}
		if r.Standing().Stars == 0 {
			t.Errorf("%s: %+v", l.ID, r.Standing())
		}
	}
	r.begin(dragLevel("drag-moon"))
	moves := r.game().Moves()
	r.drag(moves[slices.IndexFunc(moves, func(m place.Move) bool { return !slices.Contains(r.level.Answer, m) })])
	r.Hint()
	if len(r.desk.Advice) > 0 || r.env.Message != r.env.Words.Drag.NoWay || r.label.Try.Help != challenge.Unaided {
		t.Errorf("it advises %v, and says %q", r.desk.Advice, r.env.Message)
	}
}

func TestADragLevelSaysWhatItAsksAndHowNearATryCame(t *testing.T) {
	t.Parallel()
	dot := place.Piece{Shape: place.ShapeOf("X")}
	at := func(slot, x, y int) place.Move { return place.Move{Slot: slot, At: game.Point{X: x, Y: y}} }
	d := &challenge.Drag{Level: place.Level{
		Board: strings.Fields(".... .... .... .GG."), Pieces: []place.Piece{dot, dot, dot}, Moves: 2,
		Goal: place.Goal{place.Gems: 2}, Stars: [2]place.Goal{{place.Spare: 1}, {place.Columns: 2, place.Lines: 1}},
	}}
	r := newDragRig(t, "drag-jetty", image.Pt(1280, 720))
	if got, want := BriefOf(r.env.Words, d.Challenge()), (Brief{"Collect all the gems in 2 moves.", [2]string{"A move to spare", "Clear a line and clear 2 columns"}}); got != want {
		t.Errorf("got %+v", got)
	}
	for want, moves := range map[string][]place.Move{
		"Out of moves. Gems: 0 of 2.":                             {at(0, 0, 3), at(1, 3, 3)},
		"One more move would have done it! Gems: 0 of 2.":         {at(0, 0, 0), at(1, 3, 3)},
		"For the next star: a move to spare. Moves left: 0 of 1.": {at(0, 0, 0), at(1, 3, 0)},
	} {
		r.begin(d.Challenge())
		for _, m := range moves {
			r.drag(m)
		}
		if s := r.Standing(); !s.Over || s.Remark != want {
			t.Errorf("got %+v, want %q", s, want)
		}
	}
}

func TestEveryDragLevelAndDayHasItsWords(t *testing.T) {
	t.Parallel()
	var keys []string
	for _, l := range journey.Levels(journey.Dragging) {
		keys = append(keys, string(l.ID))
	}
	for day := range time.Weekday(7) {
		keys = append(keys, "daily-"+strings.ToLower(day.String()))
	}
	topics := words.English.Words().DragLevels
	for _, key := range keys {
		if topics[key].Title == "" || topics[key].About == "" {
			t.Errorf("%s has %+v", key, topics[key])
		}
	}
	if len(topics) != len(keys) {
		t.Errorf("there are words for %d, and %d need them", len(topics), len(keys))
	}
}
