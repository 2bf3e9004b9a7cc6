package shell

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/drill"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/screen/home"
)

// press plays keys by their default bindings.
func (r *rig) press(keys []moves.Key) *rig {
	r.t.Helper()
	names := [...]string{fall.Hold: "C", fall.TurnCW: "Up", fall.TurnCCW: "Z", fall.TurnHalf: "A", fall.Left: "Left", fall.Right: "Right", fall.SoftDrop: "Down", fall.HardDrop: "Space"}
	for _, key := range keys {
		if name := names[key.Button]; key.Far && key.Rows == 0 {
			r.do("+" + name + " 450ms -" + name)
		} else {
			r.do(strings.Repeat(name+" ", max(key.Rows, 1)))
		}
	}
	return r
}

// learn opens a card of the menu's Learn section, other than the first.
func (r *rig) learn(card string) *rig {
	r.t.Helper()
	return r.click("Train").click(card).do("Enter")
}

// graded waits for the verdict on an attempt.
func (r *rig) graded() *rig {
	r.t.Helper()
	return r.until("0ms", func() bool { return !r.has("|" + r.env.Words.Review.YourTurn + "|") })
}

// attempt makes a placement in the scene that is on show.
func (r *rig) attempt(scene coach.Scene, p moves.Placement) *rig {
	r.t.Helper()
	g := fall.New(scene.Challenge().Setup(fall.DefaultHandling()))
	return r.press(moves.Shortest(&g, p)).graded()
}

// solveDrill makes the coach's own placement.
func (r *rig) solveDrill(d drill.Drill) *rig {
	r.t.Helper()
	scene := coach.SceneOf(d.Challenge)
	return r.attempt(scene, new(coach.Judge).Grade(&scene, dropped(scene)).Better)
}

// dropped returns where a scene's piece lands if it is not moved.
func dropped(scene coach.Scene) moves.Placement {
	g := fall.New(scene.Challenge().Setup(fall.DefaultHandling()))
	ghost, _ := g.Ghost()
	return moves.Of(ghost)
}

// toResult goes from a game that has ended to its result, and returns its review once that is done.
func (r *rig) toResult() *coach.Review {
	r.t.Helper()
	job := r.session().Outcome.Review
	r.do("500ms Escape").until("0ms", func() bool { return job.Report() != nil })
	return job.Report().Review
}

// shownMove returns the move that the review screen is on.
func (r *rig) shownMove(of *coach.Review) *coach.Move {
	r.t.Helper()
	for i := range of.Moves {
		if r.has(fmt.Sprintf("|PIECE %d OF", i+1)) {
			return &of.Moves[i]
		}
	}
	r.t.Fatalf("no move is on show: %q", r.texts())
	return nil
}

func TestFromTheResultToASlipASecondTryAndOn(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Classic).lose()
	done := r.toResult()
	r.shows("ACCURACY").click("Details").shows("WORTH ANOTHER LOOK", "Blunder|Piece").do("V 0ms").shows("your move", "better", "Try it again")
	m := r.shownMove(done)
	want(t, "opens on a slip", m.Grade.IsSlip(), true)
	want(t, "the next slip is later", r.do("Down").shownMove(done).Number > m.Number, true)
	r.do("Up Space").until("0ms", func() bool { return r.has("Move 1 of 2") }).do("Space").shows("Move 2 of 2")
	want(t, "after leaving the line", r.do("Escape").hides("Move 2 of 2").shownMove(done), m)

	r.do("Enter 5000ms").shows("Your move").attempt(m.Scene, m.Played).shows(r.env.Words.Grades[m.Grade.String()]).hides("better")
	r.click("Show me").shows("better").click("Play it").attempt(m.Scene, m.Better).shows("Best").click("Play on").shows("taken over")
	after, _ := m.After(m.Better)
	board := r.game().Board()
	want(t, "the board to play on from", moves.BoardOf(&board), after.Board)
	want(t, "handling", r.do("1500ms").game().Handling(), fall.DefaultHandling())
	r.do("P").click("Save and leave").shows("Play on").Go(screen.Home{})
	r.click("Train").shows("Take-over")
}

func TestPlayingOnFromATopOutInAMatchStartsJustBeforeIt(t *testing.T) {
	t.Parallel()
	r := versusMenu(t).do("Enter 1500ms").loseRound("Space").do("3300ms").loseRound("Space")
	done := r.toResult()
	last := &done.Moves[slices.IndexFunc(done.Moves[1:], func(m coach.Move) bool { return m.Board.Top() == 0 })]
	r.do("V 0ms").until("Right", func() bool { return r.has(fmt.Sprintf("|PIECE %d OF", last.Number)) })
	r.do("Enter").attempt(last.Scene, last.Played).click("Play on").do("1500ms 5ms")
	want(t, "still in the first round", r.match().Round() == 0 && r.match().Live(versus.First), true)
}

func TestPlayingAgainDoesNotWaitAndTheReviewIsStillKept(t *testing.T) {
	t.Parallel()
	r := playing(t, mode.Classic).lose().do("500ms Enter Enter Enter")
	want(t, "pieces", r.game().Stats().Pieces, 0)
	r.env.Tasks.Wait()
	r.reopened().click("Train").shows(" due").hides("none due").list().shows("ACCURACY").onInsights().shows("11 of the 150 pieces", "Poor decisions")
}

func TestDrillsComeBackSoonerIfFailedAndAnyGoodMoveSolvesOne(t *testing.T) {
	t.Parallel()
	current[*home.Screen](newRig(t).learn("Drills").shows("will appear").do("Escape"))
	r := playing(t, mode.Classic).loseSloppily()
	r.toResult()
	r = r.reopened()
	deck := r.env.Profile.Drills()
	r.learn(fmt.Sprintf("%d due", len(deck))).shows("from a game of|Classic")
	first := coach.SceneOf(deck[0].Challenge)
	r.attempt(first, dropped(first)).shows("comes back soon").click("Next drill")
	for i, d := range deck[1:] {
		r.solveDrill(d).shows("Solved", fmt.Sprintf("|%d DUE", len(deck)-2-i)).do("Enter")
	}
	r.shows("Nothing is due")
	deck = r.reopened().env.Profile.Drills()
	want(t, "waits", fmt.Sprint(deck[0].Due.Sub(r.sources.Now()), deck[1].Due.Sub(r.sources.Now())), fmt.Sprint(5*time.Minute, 24*time.Hour))
	r.click("Practise ahead").shows("0 DUE")
}

func TestAStrangersReplayIsReviewedButGivesNoDrills(t *testing.T) {
	t.Parallel()
	r := newRig(t).drop(sampleReplay(t, "versus")).do("V").shows("Reviewing").do("Escape")
	r.env.Tasks.Wait()
	want(t, "drills", len(r.env.Profile.Drills()), 0)
	r.drop(sampleReplay(t, "puzzle")).hides("Review").do("V").shows("Take over")
}

func TestTheTrainerTakesAFaultBackUntilTheShortestKeysAreUsed(t *testing.T) {
	t.Parallel()
	r := newRig(t).click("Zen").do("Space Right Enter")
	for piece := range 10 {
		before := *r.game()
		r.do([]string{"Left Left Left Left Left", "Up Up Up Right Right Right Right Right Right"}[piece%2])
		target, _ := r.game().Ghost()
		r.do("Space").shows("Again, with these keys", "to the wall").do("Space")
		want(t, "pieces after a fault, and another place", r.game().Stats().Pieces, piece)
		r.press(moves.Shortest(&before, moves.Of(target))).hides("Again")
		want(t, "pieces after the shortest keys", r.game().Stats().Pieces, piece+1)
	}
	r.do("Space").shows("FINESSE|9%").Close()
	r.reopened().do("Enter").shows("PAUSED").do("P Left Left Left Left Left Space").shows("Again")
}
