package level

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/ai/moves"
	"blockfall/internal/base/must"
	"blockfall/internal/base/task"
	"blockfall/internal/data/session"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/journey"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// fallRig plays an attempt at a falling level on scripted frames.
type fallRig struct {
	*fallAttempt
	t      *testing.T
	canvas *render.Canvas
	area   render.Rect
	frame  input.Frame
}

func fallingLevel(id journey.ID) *challenge.Challenge {
	road := journey.Levels(journey.Falling)
	return road[slices.IndexFunc(road, func(l *journey.Level) bool { return l.ID == id })].Challenge()
}

func newEnv(t *testing.T, window image.Point) *screen.Env {
	t.Helper()
	data := store.Open(t.TempDir())
	t.Cleanup(data.Close)
	chosen := settings.Load(data)
	kit := &board.Kit{Words: words.English.Words(), Keys: &input.Keymap{Bindings: chosen.Bindings}, Settings: chosen, Page: layout.PageFor(window, false)}
	env := &screen.Env{Kit: kit, Store: data, Tasks: task.NewGroup()}
	env.Sessions = session.NewManager(data, &chosen.Preferences, env.Tasks, session.Sources{Now: time.Now})
	env.Profile = env.Sessions.Profile
	return env
}

func newFallRig(t *testing.T, id journey.ID, window image.Point) *fallRig {
	t.Helper()
	env := newEnv(t, window)
	r := &fallRig{fallAttempt: Begin(env, fallingLevel(id)).(*fallAttempt), t: t, canvas: render.NewCanvas()}
	r.draw()
	return r
}

func (r *fallRig) draw() (texts []string) {
	r.canvas.Begin(r.env.Page.View, r.env.Settings.Look())
	r.area = layout.Inset(r.canvas.Window(), 8, 50)
	r.Draw(r.canvas, r.area)
	r.DrawHeld(r.canvas, r.area)
	for line := range r.canvas.Lines() {
		texts = append(texts, line.Text)
	}
	return texts
}

func (r *fallRig) step(elapsed game.Millis, fill func(*input.Frame)) {
	r.frame.Begin(elapsed)
	fill(&r.frame)
	r.Update(&r.frame, r.area)
}

func (r *fallRig) wait(d game.Millis) { r.step(d, func(*input.Frame) {}) }

// hand does what a button stands for, with one device. Soft drop stays down until another is asked for.
type hand func(r *fallRig, b fall.Button)

func byButtons(device input.Device) hand {
	return func(r *fallRig, b fall.Button) {
		control := func(b fall.Button) input.Control { return r.env.Keys.Controls(board.ActionOf(b), device)[0] }
		r.step(16, func(in *input.Frame) {
			in.Set(control(fall.SoftDrop), false, false)
			in.Set(control(b), b != fall.SoftDrop || !r.loop.Game().IsHeld(b), b == fall.SoftDrop)
		})
	}
}

func byMouse(r *fallRig, b fall.Button) {
	field := r.bench.Field(r.area)
	piece, _ := r.loop.Game().Piece()
	corner, size := piece.Box()
	over := func(by int) (x, y float64) {
		column := min(max(piece.At.X+1, corner.X), corner.X+size.X-1) + by
		return field.Well.X + field.Cell()*(float64(column)+0.5), field.Well.MidY()
	}
	if !r.loop.Mouse().Steers() {
		r.step(16, func(in *input.Frame) {
			in.Pointer.X, in.Pointer.Y = over(0)
			in.Pointer.Pressed = true
		})
		r.wait(400)
	}
	r.step(16, func(in *input.Frame) {
		p := &in.Pointer
		p.Right = input.Button{Pressed: b == fall.SoftDrop && !p.Right.Held, Held: b == fall.SoftDrop}
		p.Pressed, p.MiddlePressed = b == fall.HardDrop, b == fall.Hold
		p.Wheel = map[fall.Button]float64{fall.TurnCW: 1, fall.TurnCCW: -1}[b]
		if by := map[fall.Button]int{fall.Left: -1, fall.Right: 1}[b]; by != 0 {
			x, _ := over(by)
			if x == p.X {
				// A piece that was turned on the stack follows only once the pointer has changed column.
				x, _ = over(0)
			}
			p.X, p.Moved = x, true
		}
	})
	// A new piece comes to the pointer in the next frame.
	r.wait(16)
}

func hands() map[string]hand {
	return map[string]hand{"keyboard": byButtons(input.Keyboard), "gamepad": byButtons(input.Gamepad), "mouse": byMouse}
}

// place steers the falling piece to a placement, and looks again after each key.
func (r *fallRig) place(press hand, move moves.Placement) {
	g := r.loop.Game()
	rules := g.Rules()
	rules.HalfTurn = false
	generator, placed, stack := moves.NewGenerator(rules), g.Stats().Pieces, moves.BoardOf(new(g.Board()))
	hasTurned := false
	for frames := 0; g.Stats().Pieces == placed && frames < 400; frames++ {
		piece, _ := g.Piece()
		next := fall.HardDrop
		switch keys, _ := generator.Keys(&stack, moves.Of(piece), move); {
		case piece.Kind != move.Kind:
			next = fall.Hold
		case len(keys) > 0 && (!hasTurned || moves.Of(piece).Cells() != move.Cells()):
			next = keys[0].Button
		}
		press(r, next)
		hasTurned = next == fall.TurnCW || next == fall.TurnCCW
	}
}

func TestEveryAnswerThatNoClockChangesIsPlayedOnEachDeviceAlone(t *testing.T) {
	t.Parallel()
	for name, press := range hands() {
		r := newFallRig(t, "fall-sunrise", image.Pt(1280, 720))
		for _, l := range journey.Levels(journey.Falling) {
			if l.Challenge().Level.HasGarbageToCome() {
				continue
			}
			r.fallAttempt, r.frame = Begin(r.env, l.Challenge()).(*fallAttempt), input.Frame{Pointer: input.Pointer{X: -1}}
			r.env.Devices.MouseSteers = false
			for _, move := range l.Challenge().Answer {
				r.place(press, move)
			}
			if s := r.Standing(); s.Stars == 0 || s.Goal[0].Got != s.Goal[0].Want {
				t.Errorf("%s by %s: %+v after %d pieces", l.ID, name, s, r.try.Stats.Pieces)
			}
		}
	}
}

func TestTheFirstLevelIsWonByDoingWhatItShows(t *testing.T) {
	t.Parallel()
	for name, press := range hands() {
		r := newFallRig(t, "fall-sunrise", image.Pt(450, 800))
		if name == "gamepad" {
			r.env.Keys.Shown = input.Gamepad
		}
		// A wrong drop is taken back.
		for _, b := range []fall.Button{fall.Left, fall.Left, fall.HardDrop} {
			press(r, b)
		}
		if r.loop.Game().Stats().Pieces != 0 {
			t.Fatalf("%s: a wrong drop stands", name)
		}
		for presses := 0; !r.Standing().Over && presses < 40; presses++ {
			shown := r.draw()
			for b, does := range map[fall.Button]string{fall.Left: "left", fall.Right: "right", fall.TurnCW: "turn", fall.HardDrop: "drop"} {
				if !slices.Contains(shown, does) {
					continue
				}
				if key := r.env.Keys.ActionLabel(board.ActionOf(b)); slices.Contains(shown, key) == (name == "mouse") {
					t.Errorf("%s: it shows %q", name, shown)
				}
				press(r, b)
			}
		}
		if s := r.Standing(); s.Stars != challenge.MostStars {
			t.Errorf("%s: %+v", name, s)
		}
	}
}

func TestALossSaysHowNearItWasAndItsReplayAgrees(t *testing.T) {
	t.Parallel()
	r := newFallRig(t, "fall-pearls", image.Pt(1280, 720))
	for !r.Standing().Over {
		byButtons(input.Keyboard)(r, fall.HardDrop)
	}
	r.wait(5 * game.Second)
	if s := r.Standing(); s.Stars != 0 || s.Remark != "The stack reached the top. You were 5 gems short." {
		t.Errorf("%+v", s)
	}
	if judged := referee.Judge(must.Get(r.Close().Open())); judged.Miss != r.try.Miss {
		t.Errorf("the replay has %v, and the screen %v", judged.Miss, r.try.Miss)
	}
}

func TestAHintLeadsToAWinThatCostsTheThirdStar(t *testing.T) {
	t.Parallel()
	r, press := newFallRig(t, "fall-boat", image.Pt(1280, 720)), byButtons(input.Keyboard)
	// The player has left the answer, so the hints have to be searched for.
	press(r, fall.HardDrop)
	for !r.Standing().Over {
		for r.Hint(); r.search.Running(); r.wait(0) {
			time.Sleep(time.Millisecond)
		}
		r.place(press, r.bench.Next)
	}
	stars, played := r.Standing().Stars, must.Get(r.Close().Open())
	if stars == 0 || stars == challenge.MostStars || played.Try.Help != challenge.Hinted || new(referee.Judge(played)).Stars(played.Try.Help) != stars {
		t.Errorf("%+v, with help %d", r.Standing(), played.Try.Help)
	}
}

func TestTwoLocksInOneFrameAreBothJudged(t *testing.T) {
	t.Parallel()
	r := newFallRig(t, "fall-sledge", image.Pt(1280, 720))
	r.wait(7 * game.Second)
	if g := r.loop.Game(); g.Stats().Pieces < 2 || r.try.Stats.Pieces != g.Stats().Pieces || r.try.Board != moves.BoardOf(new(g.Board())) {
		t.Errorf("the game has %d pieces, and the try %d", g.Stats().Pieces, r.try.Stats.Pieces)
	}
}

func TestARivalIsShownAndAttacksByTheClock(t *testing.T) {
	t.Parallel()
	r := newFallRig(t, "fall-sprout", image.Pt(450, 800))
	for range 10 * r.try.Level.Rivals[0].Seconds {
		r.wait(100)
	}
	brief := BriefOf(r.env.Words, r.try.Challenge)
	if !slices.Contains(r.draw(), "Sprout") || r.loop.Game().Incoming() != 1 || !strings.Contains(brief.Goal, "Sprout") {
		t.Errorf("%q, %+v, and %d rows wait", r.draw(), brief, r.loop.Game().Incoming())
	}
}
