package screen

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/bot/moves"
	"blockfall/internal/mode"
	"blockfall/internal/review"
	"blockfall/internal/versus"
)

// press plays keys by their default bindings.
func (r *rig) press(keys []moves.Key) *rig {
	r.t.Helper()
	names := [...]string{fall.Hold: "C", fall.TurnCW: "Up", fall.TurnCCW: "Z", fall.Left: "Left", fall.Right: "Right", fall.SoftDrop: "Down", fall.HardDrop: "Space"}
	for _, key := range keys {
		if name := names[key.Button]; key.Far && key.Rows == 0 {
			r.do("+" + name + " 450ms -" + name)
		} else {
			r.do(strings.Repeat(name+" ", max(key.Rows, 1)))
		}
	}
	return r
}

func (r *rig) attempt(p moves.Placement) *rig {
	r.t.Helper()
	a := current[*attempt](r)
	return r.press(shortestKeys(a.recorder.Game(), p)).until("0ms", func() bool { return a.verdict.ready })
}

// lostAndReviewed is on the result of a Classic game of nothing but hard drops.
func lostAndReviewed(t *testing.T) *rig {
	t.Helper()
	r := playing(t, mode.Classic).lose().do("500ms Enter")
	job := current[*result](r).job
	return r.until("0ms", func() bool { return job.review.Load() != nil })
}

func TestFromTheResultToASlipASecondTryAndOn(t *testing.T) {
	r := lostAndReviewed(t).shows("ACCURACY", "WORTH ANOTHER LOOK", "Blunder|Piece").do("V 0ms").shows("your move", "better", "Try it again")
	s := current[*reviewScreen](r)
	first := s.index
	want(t, "opens on a slip", s.move().Grade.IsSlip(), true)
	want(t, "the next slip is later", r.do("Down").current == s && s.index > first, true)
	r.do("Up Space").until("0ms", func() bool { return s.line.ready }).shows("Move 1 of 2").do("Space").shows("Move 2 of 2")

	m := s.move()
	r.do("Enter 5000ms").shows("Your move").attempt(m.Played).shows(r.words.Grades[m.Grade.String()]).hides("better")
	r.click("Show me").shows("better").click("Play it").attempt(m.Better).shows("Best").click("Play on").shows("TAKEN OVER")
	after, _ := m.After(m.Better)
	board := r.game().Board()
	want(t, "the board to play on from", moves.BoardOf(&board), after.Board)
	want(t, "handling", r.do("1500ms").game().Handling(), fall.DefaultHandling())
	r.do("P").click("Save and leave").shows("Continue your take-over")
}

func TestPlayingOnFromATopOutInAMatchStartsJustBeforeIt(t *testing.T) {
	r := versusMenu(t).do("Enter 1500ms").loseRound("Space").do("3300ms").loseRound("Space").do("500ms Enter")
	r.background.Wait()
	s := current[*reviewScreen](r.do("V 0ms"))
	s.goTo(slices.IndexFunc(s.review.Moves[1:], func(m review.Move) bool { return m.Board.Top() == 0 }))
	r.do("Enter").attempt(s.move().Played).click("Play on").do("1500ms 5ms")
	want(t, "still in the first round", r.match().Round() == 0 && r.match().Live(versus.First), true)
}

func TestPlayingAgainDoesNotWaitAndTheReviewIsStillKept(t *testing.T) {
	r := playing(t, mode.Classic).lose().do("500ms Enter Enter")
	want(t, "pieces", r.game().Stats().Pieces, 0)
	r.background.Wait()
	r.reopened().shows("Drills · ").list().shows("MOST FREQUENT SLIP|Covers a hole", "ACCURACY")
}

func TestDrillsComeBackSoonerIfFailedAndAnyGoodMoveSolvesOne(t *testing.T) {
	newRig(t).click("Drills").shows("will appear").do("Escape").shows("Quit")
	r := lostAndReviewed(t).reopened()
	deck := r.store.Drills()
	r.click(fmt.Sprintf("Drills · %d due", len(deck))).shows("CLASSIC")
	dropped, _ := current[*attempt](r).recorder.Game().Ghost()
	r.attempt(moves.Of(dropped)).shows("comes back soon").click("Next drill")
	for range len(deck) - 1 {
		a := current[*attempt](r)
		dropped, _ = a.recorder.Game().Ghost()
		r.attempt(new(review.Judge).Grade(&a.scene, moves.Of(dropped)).Better).shows("Solved").do("Enter")
	}
	r.shows("Nothing is due")
	deck = r.reopened().store.Drills()
	want(t, "waits", fmt.Sprint(deck[0].Due.Sub(r.sources.Now()), deck[1].Due.Sub(r.sources.Now())), fmt.Sprint(5*time.Minute, 24*time.Hour))
	r.click("Practise ahead").shows("0 DUE")
}

func TestAStrangersReplayIsReviewedButGivesNoDrills(t *testing.T) {
	r := newRig(t).drop(sampleReplay(t, "versus")).do("V").shows("Reviewing").do("Escape")
	r.background.Wait()
	want(t, "drills", len(r.store.Drills()), 0)
	r.drop(sampleReplay(t, "puzzle")).hides("Review").do("V").viewer()
}

func TestTheTrainerTakesAFaultBackUntilTheShortestKeysAreUsed(t *testing.T) {
	r := newRig(t).click("Zen").do("Right Enter")
	tr := current[*trainer](r)
	for piece := range 10 {
		r.do([]string{"Left Left Left Left Left", "Up Up Up Right Right Right Right Right Right"}[piece%2]+" Space").shows("Again, with these keys", "to the wall")
		r.do("Space")
		want(t, "pieces after a fault, and another place", tr.game.Stats().Pieces, piece)
		r.press(tr.shortest).hides("Again")
		want(t, "pieces after the shortest keys", tr.game.Stats().Pieces, piece+1)
	}
	r.do("Space").shows("FINESSE|9%").keep()
	r = r.reopened().do("Enter").shows("PAUSED")
	want(t, "resumed", current[*trainer](r).game.Phase(), game.Paused)
}
