package shell

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/input"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/settings"
	"blockfall/render"
)

// late runs one frame of 250 ms, in which keys did what a word of a script says.
func (r *rig) late(word string) *rig {
	return r.step(250, func(in *input.Frame) { r.setKeys(in, word) })
}

func TestALateFrameMakesNoMoveThatThePlayerDidNot(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		before, late, after string
		moved               int
	}{
		{"+Left 60ms", "-Left", "", -1},
		{"+Left 60ms", "Left", "", -2},
		{"+Left 60ms", "-Left&+Right", "160ms", 0},
		{"+Right 10ms +Left 60ms", "-Left", "160ms", 0},
		{"+Left 60ms", "Up&Z", "", -1},
		{"", "+Left", "160ms", -1},
		{"", "+Left", "170ms", -2},
	} {
		r := playing(t, mode.Marathon)
		from := r.column()
		want(t, fmt.Sprint(tt), r.do(tt.before).late(tt.late).do(tt.after).column()-from, tt.moved)
	}
	r := playing(t, mode.Marathon).do("+Down")
	want(t, "points for soft drop", r.late("-Down").game().Stats().Score, 1)

	r = versusMenu(t).do("Enter 1500ms +Left 60ms")
	before, _ := r.match().Game(versus.First).Piece()
	after, _ := r.late("-Left").match().Game(versus.First).Piece()
	want(t, "column in a match", after.At.X, before.At.X)
}

func TestADropInALateFrameIsForThePieceThatThePlayerSaw(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Marathon).do("+Down 1000ms -Down 400ms")
	want(t, "pieces", r.late("Space").game().Stats().Pieces, 1)
}

func TestCtrlZAndCtrlYUndoAndRedo(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Practice)
	start, placed := r.state(), r.do("Space").state()
	want(t, "undone", r.do("+Control Z").state(), start)
	piece, _ := r.game().Piece()
	want(t, "turned", piece.Rotation, 0)
	want(t, "redone", r.do("Y -Control").state(), placed)
	puzzleRig(t).drag(middle).do("+Control Z").shows(rankWarning)

	piece, _ = playing(t, mode.Marathon).do("+Control Z").game().Piece()
	want(t, "turned where there is no undo", piece.Rotation, 3)
}

func TestAChordWorksOrIsNotNamedWhenCtrlTurnsThePiece(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "darwin" {
		t.Skip("a Mac's chords are with Command")
	}
	r := playing(t, mode.Practice)
	control, _ := input.ParseControl(input.Keyboard, "Control")
	r.change(func(s *settings.Settings) { s.Bindings.Bind(input.TurnCCW, 2, control) })
	r.shows("Ctrl+V").hides("Ctrl+C").pasteText("v115@bhA8SeAgH").shows("PAGE 1 OF 1")
	held, _ := r.do("+Control C -Control").game().Held()
	want(t, "C still holds", held != game.Empty, true)
	r.do("P").shows("Ctrl+C")
}

func TestTheLegendCanBeReadWhateverKeyIsBound(t *testing.T) {
	t.Parallel()
	for _, id := range []mode.ID{mode.Classic, mode.Zen} {
		r := playing(t, id)
		for control := input.Control(1); control.Device() == input.Keyboard; control++ {
			r.change(func(s *settings.Settings) {
				s.Bindings = input.DefaultBindings()
				s.Bindings.Bind(input.SoftDrop, 0, control)
				s.Bindings.Bind(input.MoveLeft, 0, control)
			})
			lines := slices.Collect(r.picture().Lines())
			for i, line := range lines {
				if line.Fit < 0.7 || strings.Contains(line.Text, "…") || slices.ContainsFunc(lines[:i], func(l render.Line) bool { return l.Box.Overlaps(line.Box) }) {
					t.Errorf("with %v, %q cannot be read", control, line.Text)
				}
			}
		}
	}
}

func TestFractionsOfAWheelStepAddUpInTheReview(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Classic).lose()
	done := r.toResult()
	first := r.do("V 0ms").shownMove(done).Number
	for range 9 {
		r.mouse(input.Pointer{Wheel: -0.25})
	}
	want(t, "piece", r.shownMove(done).Number, first+2)
}
