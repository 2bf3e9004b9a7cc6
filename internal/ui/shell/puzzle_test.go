package shell

import (
	"fmt"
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
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/testkit/stacker"
	"blockfall/internal/ui/screen"
)

func puzzleRig(t *testing.T) *rig { t.Helper(); return playing(t, mode.Puzzle) }

func (r *rig) position() place.Game { r.t.Helper(); return r.session().Puzzle.Game() }

// after returns the position that a move would lead to.
func (r *rig) after(m place.Move) place.Game {
	r.t.Helper()
	g := r.position()
	if _, played := g.Play(m); !played {
		r.t.Fatalf("%+v is no move", m)
	}
	return g
}

func (r *rig) spot(m place.Move) (x, y float64) {
	g := r.position()
	size := g.Tray()[m.Slot].Shape.Size()
	at := r.puzzlePlaces()
	x = at.Board.X + (float64(m.At.X)+float64(size.X)/2)*at.Cell()
	y = at.Board.Bottom() - (float64(m.At.Y)+float64(size.Y)/2)*at.Cell()
	return x, y
}

// dragTo drags from the very corner of a slot.
func (r *rig) dragTo(slot int, x, y float64) *rig {
	from := r.puzzlePlaces().Slots[slot]
	return r.mouse(input.Pointer{X: from.X + 1, Y: from.Y + 1, Pressed: true, Held: true}).
		mouse(input.Pointer{X: x, Y: y, Held: true}).do("200ms").mouse(input.Pointer{X: x, Y: y, Released: true})
}

func (r *rig) drag(m place.Move) *rig {
	x, y := r.spot(m)
	return r.dragTo(m.Slot, x, y)
}

func (r *rig) losePuzzle() *rig {
	for g := r.position(); g.Phase() != game.Over; g = r.position() {
		r.drag(stacker.Clutter(&g))
	}
	return r.do("900ms")
}

func (r *rig) puzzleRanks() int { return len(r.reopened().store.Ranks(mode.Puzzle.Default())) }

// puzzleOver is the bar over a lost puzzle, which has one line.
const puzzleOver = "GAME OVER"

// rankWarning begins the question that comes before the first undo or hint.
const rankWarning = "A game that goes on with undo or a hint"

var middle = place.Move{Slot: 1, At: game.Point{X: 4, Y: 4}}

func TestADropSnapsToWhereThePreviewShowedIt(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		name   string
		move   place.Move
		dx, dy float64
	}{
		{"exactly", middle, 0, 0},
		{"off the grid lines", middle, 27, -27},
		{"most of a cell over a corner", place.Move{Slot: 2}, -38, 38},
	} {
		r := puzzleRig(t)
		expected := r.after(tt.move)
		x, y := r.spot(tt.move)
		want(t, tt.name, r.dragTo(tt.move.Slot, x+tt.dx, y+tt.dy).position() == expected, true)
	}
}

func TestABadDropReturnsThePiece(t *testing.T) {
	t.Parallel()
	r := puzzleRig(t).drag(middle)
	before := r.position()
	covering := middle
	for _, fits := before.Preview(covering); fits; _, fits = before.Preview(covering) {
		covering.At.X--
	}
	x, y := r.spot(covering)
	for _, to := range [][2]float64{{x, y}, {-500, 3000}, {r.puzzlePlaces().Slots[0].MidX(), r.puzzlePlaces().Slots[0].MidY()}, {100, 100}} {
		want(t, "unchanged", r.dragTo(1, to[0], to[1]).position() == before, true)
		want(t, "still holding", r.has("put back"), false)
	}
	want(t, "sleep once it is back", r.do("200ms").Needs().Sleep, screen.Still)
}

func TestClickThenClick(t *testing.T) {
	t.Parallel()
	r := puzzleRig(t)
	expected := r.after(middle)
	x, y := r.spot(middle)
	one, two := r.puzzlePlaces().Slots[0], r.puzzlePlaces().Slots[1]
	r.clickAt(one.X+14, one.Y+16).do("400ms").clickAt(one.X+14, one.Y+16).clickAt(x, y)
	want(t, "moves after putting it back", r.session().Replay().Pieces, 0)
	r.clickAt(one.X+14, one.Y+16).clickAt(two.X+14, two.Y+16).clickAt(two.X+14, two.Y+16)
	want(t, "placed", r.clickAt(x, y).position() == expected, true)
}

func TestTheKeyboardAlonePlays(t *testing.T) {
	t.Parallel()
	const toCorner = " Left Left Left Left Left Left Down Down Down Down Down Down "
	for pick, slot := range map[string]int{"3": 2, "Tab": 0, "Tab Tab": 1, "Enter": 0, "2 Escape 1": 0} {
		r := puzzleRig(t)
		expected := r.after(place.Move{Slot: slot, At: game.Point{X: 1, Y: 2}})
		want(t, "placed after "+pick, r.do(pick+toCorner+"Right Up Up Enter").position() == expected, true)
	}
	r := puzzleRig(t)
	for range 200 {
		r.do("Enter")
	}
	g := r.position()
	want(t, "phase after only Enter", g.Phase(), game.Over)
}

func TestAPausedPuzzleTakesNoMove(t *testing.T) {
	t.Parallel()
	r := puzzleRig(t).do("1")
	before := r.position()
	r.step(0, func(in *input.Frame) { in.Away = true }).shows("PAUSED", "Save and leave").do("2 U H")
	want(t, "unchanged", r.drag(middle).do("P").hides("PAUSED").position() == before, true)
	r.click("Pause").shows("PAUSED")
}

func TestThePuzzleSaysDragAndShowsWhatADropWillScore(t *testing.T) {
	t.Parallel()
	r := puzzleRig(t).shows("Drag a piece")
	after := r.after(middle)
	points := fmt.Sprintf("|+%d|", after.Stats().Score)
	x, y := r.spot(middle)
	want(t, "points over the tray", r.clickIn(r.puzzlePlaces().Slots[middle.Slot]).do("200ms").has(points), false)
	want(t, "points over the board", r.mouse(input.Pointer{X: x, Y: y}).has(points), true)
}

func TestALostPuzzleShowsWhyBeforeAnythingCoversIt(t *testing.T) {
	t.Parallel()
	r := puzzleRig(t)
	for g := r.position(); g.Phase() != game.Over; g = r.position() {
		r.drag(stacker.Clutter(&g))
	}
	r.do("Enter Escape R 899ms Enter").shows("No room").hides(puzzleOver).hides("YOUR NAME")
	r.do("1ms").shows(puzzleOver, "None of the three pieces fits")
}

func TestALostPuzzleIsRankedAndPlaysAgain(t *testing.T) {
	t.Parallel()
	r := puzzleRig(t).losePuzzle().shows(puzzleOver, "SCORE").do("Enter").shows("YOUR NAME|ASD")
	r.do("U").write("u").shows("YOUR NAME|u").do("Enter").shows("Your first result", "Play again").do("Enter").hides(puzzleOver)
	want(t, "the next game", r.position() == place.New(place.Rules{}, 7), true)
	next := r.reopened().shows("Puzzle", "|u|", "Play").hides("Continue")
	want(t, "Classic's ranks", len(next.store.Ranks(mode.Classic.Default())), 0)
	next.do("Space Right").shows("Daily").hides("YOUR BEST")
}

func TestUndoAndHintWarnOnceAndAreNotRanked(t *testing.T) {
	t.Parallel()
	r := puzzleRig(t).do("U").hides(rankWarning)
	start := r.position()
	moved := r.drag(middle).position()
	for _, refusal := range []string{"U Enter", "H Escape"} {
		want(t, "unchanged by "+refusal, r.do(refusal).hides("NOT RANKED").position() == moved, true)
	}
	want(t, "undone", r.do("U").shows(rankWarning).do("U").shows("NOT RANKED").position() == start, true)
	want(t, "the same drop gives the same piece", r.drag(middle).position() == moved, true)

	hint, _ := moved.Hint()
	expected := r.after(hint)
	want(t, "the hint followed", r.click("Hint").hides(rankWarning).do("Enter Enter").position() == expected, true)
	r = r.reopened().do("Enter").shows("NOT RANKED").losePuzzle().do("Enter").hides("YOUR NAME")
	want(t, "ranks", r.puzzleRanks(), 0)
}

func TestUndoFromGameOverKeepsTheRankThatWasEarned(t *testing.T) {
	t.Parallel()
	r := puzzleRig(t).losePuzzle().click("Undo").click("Undo anyway").hides(puzzleOver)
	r.reopened().shows("Continue")
	want(t, "ranks", r.losePuzzle().puzzleRanks(), 1)
}

func TestARescueIsShownAndLeadsPastTheLoss(t *testing.T) {
	t.Parallel()
	r := puzzleRig(t).losePuzzle().shows("THERE WAS A WAY OUT")
	lost := r.position()
	r.click("Go on from there").shows("Your rank stays").click("Go on anyway").hides(puzzleOver)
	for range lost.Stats().Moves - r.session().Replay().Pieces {
		r.do("Enter Enter")
	}
	g := r.position()
	want(t, "phase", g.Phase(), game.Playing)
	want(t, "moves", g.Stats().Moves, lost.Stats().Moves)
}

func TestEveryMoveIsSavedWithThePiecesToCome(t *testing.T) {
	t.Parallel()
	for _, variant := range []string{"", "Right", "Right Right", "Left"} {
		r := newRig(t).choose(mode.Puzzle).do("Space " + variant + " Enter Enter Enter Enter Enter")
		score := r.session().Replay().Score
		next := r.reopened().shows(fmt.Sprintf("Continue|%d points", score), "New game")
		want(t, "continued", next.do("Enter").position() == r.position(), true)

		// A new game replaces the save only with its first move.
		r.reopened().do("N H H R Escape").click("Save and leave").reopened().shows("Continue")
		r.do("R").reopened().hides("Continue")
	}
}

func TestTheDailySeedIsTheUTCDate(t *testing.T) {
	t.Parallel()
	want(t, "daily", newRig(t).choose(mode.Puzzle).do("Space Right Enter").position() == place.New(place.Rules{}, 20300102), true)
	want(t, "fair", newRig(t).choose(mode.Puzzle).do("Space Right Right Enter").position() == place.New(place.Rules{Fair: true}, 7), true)
	want(t, "eight", newRig(t).choose(mode.Puzzle).do("Space Left Enter").position() == place.New(place.Rules{Eight: true}, 7), true)
}

func TestTheMenuSaysWhenASavedDailyIsNotTodays(t *testing.T) {
	t.Parallel()
	r, daily := newRig(t), mode.Puzzle.Default().With(mode.VariantOption, 1)
	r.store.Save(replay.RecordPuzzle(place.Rules{}, 20291230).Replay(replay.Label{ID: "1", Spec: daily}), nil)
	r.choose(mode.Puzzle).do("Space Right").shows("saved game is from 2029-12-30").do("Enter").shows("2029-12-30")
}

func TestRestartingALongPuzzleFromPauseTakesASecondPress(t *testing.T) {
	t.Parallel()
	r := puzzleRig(t).do(strings.Repeat("Enter ", 20) + "P Down Enter").shows("Press again")
	r.do("Down Up").hides("Press again").do("Enter").reopened().shows("Continue")
	r.do("Enter").hides("PAUSED").reopened().hides("Continue")
}

func eightPuzzle() mode.Spec {
	spec, _ := mode.Lookup(mode.Puzzle.Name(), "eight")
	return spec
}

func TestTheEightPuzzleShowsItsComboAndIsSavedAndRanked(t *testing.T) {
	t.Parallel()
	r := newRig(t).choose(mode.Puzzle).do("Space Left Enter")
	for g := r.position(); g.Stats().Streak < 2; g = r.position() {
		m, _ := g.Hint()
		r.drag(m)
	}
	saved := r.shows("COMBO ×2").position()
	r.do("2000ms")
	for _, s := range showings(r.env.Settings.ThemeNames()) {
		r.drawAs(s, func() {
			lines := slices.Collect(r.canvas.Lines())
			for n, line := range lines {
				want(t, fmt.Sprint("the flaw of ", line.Text, " in ", s), r.flaw(line, lines[:n]), "")
			}
		})
	}
	r = r.reopened().do("Enter")
	want(t, "the saved game", r.position() == saved, true)
	r.losePuzzle().shows("No room for the pieces")
	want(t, "its ranks", len(r.reopened().store.Ranks(eightPuzzle())), 1)
	want(t, "the standard puzzle's ranks", r.puzzleRanks(), 0)
}

func TestADragTryOpensInTheViewer(t *testing.T) {
	t.Parallel()
	r, level := newRig(t), journey.Levels(journey.Dragging)[1]
	r.Go(screen.Watch{Game: must.Get(referee.AnswerReplay(level.Challenge(), time.Unix(1e9, 0)))})
	r.do("0ms").awaitOpening().do("Right").shows(fmt.Sprint("1 of ", len(level.Challenge().Drag.Answer))).hides("Take over")
}
