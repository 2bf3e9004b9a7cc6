package shell

import (
	"fmt"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/clearrun"
	"blockfall/internal/record/challenge"
	"blockfall/internal/ui/screen"
	trainerscreen "blockfall/internal/ui/screen/trainer"
)

func (r *rig) runClears(number int) *trainerscreen.Run {
	r.Go(screen.Home{})
	r.Go(screen.ClearRun{Number: number})
	return current[*trainerscreen.Run](r.awaitTrainer())
}

// followRun makes the outlined placements, for as long as there are any.
func (r *rig) followRun(run *trainerscreen.Run) *rig {
	for c := run.Try.Challenge; run.Try.Challenge == c && len(run.Try.Plan) > 0 && run.IsLive(); {
		r.placeByKeys(new(*run.Loop.Game()), run.Try.Plan[0])
		r.awaitTrainer()
	}
	return r
}

// makeClear builds the set-up, and finishes it as the solver would.
func (r *rig) makeClear(run *trainerscreen.Run) *rig {
	r.followRun(run)
	shape := run.Try.Built.Shape()
	plan, _ := tiling.NewPlanner(clearrun.Rules()).Plan(tiling.Task{Shape: shape, Stages: 1, Filled: run.Try.Built.Filled, Hand: run.Try.Hand})
	for _, move := range plan {
		r.placeByKeys(new(*run.Loop.Game()), move)
	}
	return r
}

// tourClearRun sees a whole run and one clear as they begin, are made and are missed, and the better way.
func tourClearRun(r *rig, see func(string)) {
	for _, number := range []int{0, 4} {
		run := r.runClears(number)
		see("")
		r.makeClear(run)
		see("")
		r.awaitTrainer()
		see("H")
		r.do("H").loseTraining()
		see("")
		r.do("Enter").awaitTrainer()
		see("")
	}
}

func TestARunGoesOnUntilAMissAndKeepsItsLengthAndAReplayOfEachClear(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	run := r.runClears(0)
	r.shows("1st of a run", "Best set-up: ")
	r.makeClear(run)
	hand := run.Try.Hand
	want(t, "previews at the end", len(run.Bench.Previews), 5)
	r.awaitTrainer().shows("2nd of a run")
	want(t, "the pieces go on", run.Try.Hand.Held.String()+game.Letters(run.Try.Hand.Queue[:6]...), hand.Held.String()+game.Letters(hand.Queue[:6]...))
	r.makeClear(run).awaitTrainer().shows("3rd of a run").loseTraining().shows("Avoidable", "The run is over, and")
	want(t, "the best", r.reopened().env.Profile.ClearRuns(), profile.ClearRuns{Best: 2})
	want(t, "the replays", len(r.judgedTries()), 3)
	r.do("R").awaitTrainer().shows("1st of a run", "Best 2")
	r.Go(screen.Clears{})
	r.do("Up").shows("YOUR LONGEST RUN|2|").hides(" won")
}

func TestTheBetterWayIsOutlinedAndDoesNotCount(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	run := r.runClears(2)
	r.followRun(run).shows("The set-up is built").loseTraining().shows("A clear was in view", "Your move")
	blamed := run.Bench.Game.Stats().Pieces
	r.says(fmt.Sprintf("Piece %d, the marked %s, lost it.", blamed+1, run.Earlier[blamed].Move.Kind))
	r.do("Enter").awaitTrainer().shows("Follow the outline", "Your move")
	want(t, "cells outlined besides the next place", run.Bench.Outline.Cells(), moves.Board{})
	want(t, "the next place", run.Bench.Next, run.Try.Plan[0])
	r.followRun(run)
	want(t, "won", run.Try.Won, true)
	want(t, "the tally", fmt.Sprint(r.env.Profile.Tally(profile.RunKey(2)).Recent), "[false]")
	r.do("Enter").awaitTrainer().shows("Best set-up")
}

func TestALiveRunGivesNothingAway(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.runClears(0)
	r.do("H")
	run := r.runClears(0)
	_, framed := r.hides("Best set-up").readWell()
	want(t, "cells outlined", framed.Cells(), 0)
	want(t, "previews", len(run.Bench.Previews), 5)
	want(t, "help", run.MostHelp, challenge.Unaided)
	before := *r.systemClipboard()
	r.chord("C").settle()
	want(t, "the clipboard", fmt.Sprint(*r.systemClipboard()), fmt.Sprint(before))
	r.makeClear(run).awaitTrainer().do("V")
	current[*trainerscreen.Run](r)
	want(t, "the best", r.env.Profile.ClearRuns(), profile.ClearRuns{Best: 1, BestUnaided: 1, HideSetUps: true})
}

// says looks for a sentence, wherever its lines break.
func (r *rig) says(sentence string) *rig {
	r.t.Helper()
	if all := strings.Join(r.texts(), " "); !strings.Contains(all, sentence) {
		r.t.Errorf("%q is not in %q", sentence, all)
	}
	return r
}

func TestTheStartingBagCountsDownAsItsPiecesArePlaced(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.runClears(0)
	r.shows("BAG: 7 LEFT").do("C").shows("BAG: 7 LEFT").do("Space").shows("BAG: 6 LEFT")
	r.runClears(2)
	r.shows("BAG: 4 LEFT").do("Space").shows("BAG: 3 LEFT")
}
