package shell

import (
	"image"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/record/fumen"
	"blockfall/internal/record/mode"
)

func (r *rig) systemClipboard() *fakeClipboard { return r.sources.Clipboard.(*fakeClipboard) }

// state spells the board, then hold and the falling piece and the next one.
func (r *rig) state() string {
	r.t.Helper()
	g := r.game()
	board := g.Board()
	held, _ := g.Held()
	p, _ := g.Piece()
	return strings.Join(append(strings.Fields(board.String()), held.String()+p.Kind.String()+g.Next(0).String()), " ")
}

// stroke drags along the floor row in a single frame.
func (r *rig) stroke(from, to float64) *rig {
	well := r.well()
	cell, y := well.W/game.Width, well.Bottom()-10
	return r.mouse(input.Pointer{X: well.X + cell*(from+0.5), Y: y, Pressed: true, Held: true}).mouse(input.Pointer{X: well.X + cell*(to+0.5), Y: y, Released: true})
}

func (r *rig) pasteText(text string) *rig {
	r.systemClipboard().text = text
	return r.do("+Control V -Control").settle()
}

func TestPracticePaintsDealsAndUndoesWithoutLimit(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Practice).shows("Gravity: off", "Drag on the board")
	states := []string{r.state()}
	did := func(r *rig, expected string) {
		t.Helper()
		states = append(states, r.state())
		if !strings.HasPrefix(r.state(), expected) {
			t.Errorf("got %s, want %s", r.state(), expected)
		}
	}
	did(r.stroke(0, 14), "XXXXXXXXXX .")
	did(r.stroke(6, 3), "XXX....XXX .")
	did(r.clickSwatch(game.T).stroke(0, 0), "TXX....XXX .")
	did(r.do("E").write("i, oq").shows("Pieces are").do("Tab").write("sz").do("Enter"), "TXX....XXX ZIO")
	did(r.do("9000ms Space"), "ZO")
	did(r.do("C Space"), "...ZZ..... ....ZZ.... O")

	for i := len(states) - 2; i >= 0; i-- {
		want(t, "undone", r.do("U").state(), states[i])
	}
	want(t, "redone", r.do("U Left "+strings.Repeat("Y ", 9)).state(), states[len(states)-1])
	moved := r.do("U U Left Space").state()
	want(t, "no redo after a new move", r.do("Y").state(), moved)

	expected := r.state()
	r = r.do("P").click("Save and leave").reopened().do("Enter P")
	want(t, "resumed", r.state(), expected)
	want(t, "undone after resuming", r.do("U").state(), states[4])
}

func TestTheBrushPaintsTheCellUnderThePointerInATallWell(t *testing.T) {
	t.Parallel()
	for _, cell := range []game.Point{{}, {X: 9}, {X: 4, Y: 10}, {Y: 19}, {X: 9, Y: 19}} {
		for _, inside := range []float64{0.1, 0.9} {
			r := newRig(t).start(mode.Practice.Default().Under(mode.League())).do("0ms")
			well := r.well()
			size := well.W / game.Width
			r.clickAt(well.X+size*(float64(cell.X)+inside), well.Bottom()-size*(float64(cell.Y)+inside))
			var painted game.Grid
			painted.Set(cell, game.Garbage)
			want(t, "the board", r.game().Board(), painted)
			middle := image.Pt(int(well.X+size*(float64(cell.X)+0.5)), int(well.Bottom()-size*(float64(cell.Y)+0.5)))
			want(t, "the picture", r.do("1000ms").picture().ColorAt(middle), r.canvas.Theme.Blocks[game.Garbage])
		}
	}
}

func TestGravityIsSwitchedAndSurvivesUndo(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Practice).do("Space G U 1000ms").shows("Gravity: on")
	p, _ := r.game().Piece()
	fallen := p.At.Y
	p, _ = r.click("Gravity: on").do("5000ms").game().Piece()
	want(t, "height with gravity off", p.At.Y, fallen)
	want(t, "height with it on", fallen, 18)
}

func TestAQueueThatIsTooLongIsRefused(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Practice).do("E").write(strings.Repeat("T", fall.MaxQueue+1))
	want(t, "told", strings.Contains(strings.Join(r.texts(), "|"), "A queue holds 256 pieces"), true)
}

func TestAGamepadReachesPracticesTools(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Practice).do("padStart " + strings.Repeat("padUp ", 12) + "padA padRight padUp padRight padA padStart")
	want(t, "dealt", r.state(), ".OI")
}

func TestAFumenOpensWithItsPagesCommentsAndQuiz(t *testing.T) {
	t.Parallel()
	tall, _ := game.ParseGrid(strings.Repeat("....XX.... ", fumen.Rows))
	floor, _ := game.ParseGrid("SS........")
	text, _ := fumen.Encode([]fumen.Page{{Board: floor, Comment: "#Q=[T](I)JL"}, {Comment: "안녕 then Z", Piece: fall.Piece{Kind: game.Z}}, {Board: tall}})
	r := newRig(t).pasteText("look: "+text).shows("Pages: 3", "PAGE 1 OF 3", "#Q=[T](I)JL")
	want(t, "the first page", r.state(), "SS........ TIJ")
	want(t, "the second", r.do("PageDown").shows("PAGE 2 OF 3", "안녕 then Z").state()[:2], ".Z")
	want(t, "a board that covers the spawn", r.do("PageDown PageDown").game().Board(), tall)
	r.do("Space +Control C -Control").settle().shows("above row 23").do("U U").shows("PAGE 2 OF 3").do("Y").shows("PAGE 3 OF 3")
	want(t, "restarted on its page", r.do("PageUp PageUp Space R").state(), "SS........ TIJ")

	before := r.do("Space").state()
	want(t, "undoing a paste", r.pasteText("v115@vhAAgH").do("U").state(), before)
}

func TestAnyPositionIsCopied(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Marathon).do("C Space +Control C -Control").settle().shows("on the clipboard")
	g := *r.game()
	held, usable := g.Held()
	want(t, "Ctrl+C is no hold", usable, true)
	pasted := newRig(t).pasteText(r.systemClipboard().text).game()
	pastedHeld, _ := pasted.Held()
	want(t, "the same position", pasted.Board() == g.Board() && pastedHeld == held && pasted.Next(4) == g.Next(4), true)
	want(t, "a paste leads out of no game", r.pasteText("v115@vhAAgH").game().Board(), g.Board())
}

func TestClipboardTroubleIsExplained(t *testing.T) {
	t.Parallel()
	r := newRig(t).pasteText("hello").shows("holds no fumen").pasteText("v110@7eAA4G").shows("another version")
	r.systemClipboard().err = ErrNoClipboard
	r.pasteText("").shows("Install xclip")
}

func TestEditsInAPauseAreSavedAndAResumedFumenRestartsOnItsBoard(t *testing.T) {
	t.Parallel()
	r := newRig(t).pasteText("v115@bhA8SeAgH")
	start := r.state()
	undone := r.do("Space Space P U").state()
	r = r.reopened().do("Enter")
	want(t, "resumed with no close", r.state(), undone)
	want(t, "restarted", r.do("R").state(), start)
}

func TestPastingAPositionAgainIsAFreshStart(t *testing.T) {
	t.Parallel()
	board, _ := game.ParseGrid("X......... " + strings.Repeat("XXXXXXXXX. ", 4))
	text, _ := fumen.Encode([]fumen.Page{{Board: board, Comment: "#Q=[](I)"}})
	r := newRig(t)
	for range 2 {
		r.pasteText(text).do("Up Right Right Right Right Space").shows("FOUR").hides("BACK-TO-BACK").hides("COMBO")
	}
	r.Close()
	want(t, "resumed", r.reopened().do("Enter").game().Stats().Lines, 8)
}

func TestRestartGoesBackToTheSetUpAndRedoTakesThatBack(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Practice).stroke(0, 3).do("E").write("OOI").do("Enter")
	setUp, played := r.state(), r.do("300ms Space Space").state()
	want(t, "restarted", r.do("R").state(), setUp)
	want(t, "redone", r.do("Y Y").state(), played)
	r.Close()
	want(t, "restarted from the pause menu of the next run", r.reopened().do("Enter").click("Restart").hides("PAUSED").state(), setUp)
}

func TestAQueueIsPasted(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Practice).do("E").pasteText("see this list").shows("Pieces are")
	want(t, "letters", r.pasteText("s, z\r\n").do("Enter").state(), ".SZ")
	want(t, "a quiz", r.do("E").pasteText("#Q=[T](I)JL").do("Enter").state(), "TIJ")
}

func TestASavedPracticeKeepsItsPages(t *testing.T) {
	t.Parallel()
	text, _ := fumen.Encode([]fumen.Page{{Comment: "one"}, {Comment: "two"}, {Comment: "three"}})
	r := newRig(t).pasteText(text).do("PageDown Space")
	r.Close()
	r.reopened().do("Enter").shows("PAGE 2 OF 3|two").do("P PageDown").shows("PAGE 3 OF 3|three")
}

// clickSwatch clicks a colour of the palette, which is right of the previews.
func (r *rig) clickSwatch(kind game.Kind) *rig {
	var at image.Point
	for shape := range r.picture().Shapes(r.canvas.Theme.Blocks[kind]) {
		if shape.Min.X > at.X {
			at = shape.Min
		}
	}
	return r.clickAt(float64(at.X+5), float64(at.Y+5))
}
