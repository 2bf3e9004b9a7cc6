package shell

import (
	"flag"
	"fmt"
	"image"
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/journey"
	"blockfall/internal/learn/lesson"

	"blockfall/internal/ai/opener"
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/board"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/screen/home"
	"blockfall/internal/ui/screen/solo"
	trainerscreen "blockfall/internal/ui/screen/trainer"
	"blockfall/internal/ui/settings"
)

var bags = flag.Int("bags", 2, "how many times each opener is built from the picture alone")

// placeByKeys makes a placement by the default keys. It keeps g, a copy of the game on the screen, in step.
func (r *rig) placeByKeys(g *fall.Game, move moves.Placement) {
	names := [...]string{
		fall.Hold: "C", fall.TurnCW: "Up", fall.TurnCCW: "Z", fall.TurnHalf: "A",
		fall.Left: "Left", fall.Right: "Right", fall.SoftDrop: "Down", fall.HardDrop: "Space",
	}
	for _, s := range moves.Strokes(*g, move) {
		r.do(fmt.Sprintf("+%s %dms -%[1]s", names[s.Button], s.Held))
	}
	moves.Place(g, move, nil)
}

func (r *rig) solveBoard(b *challenge.Challenge) {
	g := fall.New(b.Setup(r.settings().Handling[0]))
	for _, move := range b.Answer {
		// Garbage falls due.
		g.Advance(1, nil)
		r.do("1ms").placeByKeys(&g, move)
	}
	r.do("900ms")
}

func (r *rig) solveLesson(l *lesson.Lesson) *rig {
	for i := range l.Boards {
		r.solveBoard(l.Boards[i])
	}
	return r
}

// failBoard drops pieces where they appear, until the try is over.
func (r *rig) failBoard() *rig { return r.until("Space", func() bool { return !r.Needs().Live }) }

func TestANewcomerIsOfferedTheFirstLessonAndEnterStillPlays(t *testing.T) {
	t.Parallel()
	current[*solo.Screen](newRig(t).shows("New here?", "first lesson").do("Enter"))
	r := newRig(t).do("T").shows("Move and drop", "Watch")
	for r.has("|Watch|") {
		r.do("100ms")
	}
	r.shows("BOARD 1 OF 3").solveLesson(lesson.Lessons()[0]).shows("Three stars", "Next: Turn")
	r.do("Escape 0ms").hides("New here?").hides("Lesson: Turn").shows("Lesson: Move and drop|one more?")
	r.click("Lesson: Move and drop").shows("Turn each piece")
	want(t, "stars in the next run", r.reopened().env.Profile.Stars(lesson.Lessons()[0]), 3)
}

func TestTheWholeCourseIsPlayedByTheKeys(t *testing.T) {
	t.Parallel()
	r := newRig(t).do("Tab Tab Enter")
	for _, chapter := range lesson.Chapters() {
		for _, l := range chapter.Lessons {
			r.shows(r.env.Words.Course[string(l.ID)].Title).do("Enter").solveLesson(l)
			want(t, string(l.ID), r.env.Profile.Stars(l), 3)
			r.do("Enter")
		}
		trial := journey.Trial(chapter)
		want(t, string(trial.ID), r.shows("TRIAL").do("Enter").solveLevel(trial).stars(trial) > 0, true)
		r.do("Enter")
	}
	current[*trainerscreen.Picker](r)
	r.Go(screen.Home{})
	r.click("Lesson: Move and drop").shows("TKI 3 (flat top)")
}

func TestAWrongTrySaysWhyThenHintsThenAnswers(t *testing.T) {
	t.Parallel()
	lesson := lesson.For(coach.Habit(coach.MissesSetup))
	const why, hint = "That was no T-spin.", "Let one cell hang"
	r := newRig(t)
	r.Go(screen.Lesson{Lesson: lesson})
	r.do("Enter").failBoard().shows(why).do("Left").shows(why).hides(hint)
	want(t, "a key goes again at once", r.Needs().Live, true)
	r.failBoard().do("1500ms").shows(why, hint).hides("|Watch|")
	r.failBoard().do("1500ms").shows("Watch").do("Enter").solveLesson(lesson)
	want(t, "stars after the answer", r.env.Profile.Stars(lesson), 1)
	r.do("R Enter H").solveLesson(lesson)
	want(t, "stars after a hint", r.env.Profile.Stars(lesson), 2)
	r.do("R Enter H H Enter").solveLesson(lesson)
	want(t, "stars after a worse try", r.env.Profile.Stars(lesson), 2)
}

func TestEscapeLeavesALessonWhoseTryHasJustEnded(t *testing.T) {
	t.Parallel()
	current[*home.Screen](newRig(t).do("T Enter").failBoard().do("Escape 0ms"))
}

// awaitTrainer runs frames until the trainer has nothing left to work out.
func (r *rig) awaitTrainer() *rig {
	return r.do("130ms").until("20ms", func() bool { return r.top().Needs().Sleep > screen.Ticking })
}

func (r *rig) train(e trainer.Exercise) *rig {
	r.Go(screen.Home{})
	r.Go(screen.Train{Exercise: e})
	return r.awaitTrainer()
}

func (r *rig) loseTraining() *rig {
	for r.Needs().Live {
		r.do("Space").awaitTrainer()
	}
	return r
}

// readWell returns the stack in a well on the screen, and the cells that are framed as the next to fill.
func (r *rig) readWell() (stack, framed moves.Board) {
	const rows = 12
	well := r.well()
	c, cell := r.canvas, int(well.W)/game.Width
	target := board.TargetColor(&c.Theme)
	for i := range game.Width * rows {
		x, y := i%game.Width, i/game.Width
		corner := image.Pt(int(well.X)+x*cell, int(well.Bottom())-(y+1)*cell)
		// Beside the middle of a cell there is neither an outline nor the mark of the ghost.
		if color := c.ColorAt(corner.Add(image.Pt(cell/2, cell*4/5))); slices.Contains(c.Theme.Blocks[game.I:], color) {
			stack[x] |= 1 << y
		} else if color == target {
			framed[x] |= 1 << y
		}
	}
	return stack, framed
}

// followScreen puts each piece where the picture frames it, holding when it says so, until a try is counted or nothing is framed.
func (r *rig) followScreen() *rig {
	r.t.Helper()
	generator, won := moves.NewGenerator(trainer.Rules()), r.env.Profile.Day(0).Lessons
	for r.Needs().Live && r.env.Profile.Day(0).Lessons == won {
		if r.has(r.env.Words.Bot.HoldFirst) {
			r.do("C")
		}
		stack, framed := r.readWell()
		var all []moves.Placement
		for kind := game.I; kind <= game.L; kind++ {
			all = generator.Append(all, &stack, generator.Spawn(kind))
		}
		i := slices.IndexFunc(all, func(p moves.Placement) bool { return p.Footprint() == framed })
		if i < 0 {
			r.t.Fatalf("no piece fills %v on %v: %q", framed, stack, r.texts())
		}
		setup := fall.Setup{Rules: trainer.Rules(), Handling: r.settings().Handling[0], Queue: fall.Queue{all[i].Kind}}
		stack.Paint(&setup.Board, game.Garbage)
		r.placeByKeys(new(fall.New(setup)), all[i])
		r.do("10ms")
		if r.Needs().Live {
			r.do("700ms")
		}
	}
	return r
}

// withNewSeeds has every game of the rig take another seed.
func (r *rig) withNewSeeds() *rig {
	seed := uint64(0)
	r.env.Sessions.Seed = func() uint64 {
		seed++
		return seed
	}
	return r
}

func TestEachOpenerIsFinishedByFollowingThePicture(t *testing.T) {
	t.Parallel()
	r := newRig(t).withNewSeeds()
	for _, o := range opener.All() {
		for range *bags {
			r.env.Profile.SetHelp(profile.OpenerKey(o), profile.WholeOutline)
			r.train(trainer.Opener{Opener: o}).followScreen()
		}
		if tally := r.env.Profile.Tally(profile.OpenerKey(o)); tally.Wins != *bags || tally.Tries != *bags || tally.Best == 0 {
			t.Errorf("%s: %+v", o.ID, tally)
		}
	}
}

func TestALostOpenerOffersUndoAndHelpFades(t *testing.T) {
	t.Parallel()
	tki := opener.All()[0]
	r := newRig(t).withNewSeeds().train(trainer.Opener{Opener: tki}).loseTraining().shows("Undo")
	want(t, "undo is lit", r.isLit("Undo"), true)
	r.do("Enter").awaitTrainer().followScreen().shows("Well done", "no slip")
	for range 3 {
		r.do("Enter").awaitTrainer().followScreen()
	}
	tally := r.reopened().env.Profile.Tally(profile.OpenerKey(tki))
	want(t, "the tally", fmt.Sprint(tally.Recent, tally.Run, tally.Help, tally.Learnt), "[false true true true] 3 1 false")
	_, framed := r.do("Enter H").awaitTrainer().readWell()
	want(t, "cells framed with no help", framed.Cells(), 0)
}

func TestAPatternKeepsGoing(t *testing.T) {
	t.Parallel()
	for _, id := range []opener.ID{"st", "four_wide"} {
		o := opener.ByID(id)
		r := newRig(t).withNewSeeds().train(trainer.Opener{Opener: o}).followScreen().awaitTrainer().followScreen()
		want(t, string(id), r.env.Profile.Tally(profile.OpenerKey(o)).Run, 2)
	}
}

func TestTheSignSaysWhetherAClearIsPossibleAndSolutionsGoBackToWhereItWas(t *testing.T) {
	t.Parallel()
	grace := trainer.Clears()[9]
	r := newRig(t).train(grace).shows("Grace system", "88.6%", "Still possible")
	_, framed := r.readWell()
	want(t, "cells given away", framed.Cells(), 0)
	r.loseTraining().shows("Not possible")
	r.do("H").awaitTrainer().shows("Still possible", "Solution 1 of").do("H").followScreen().shows("Solved!")
	want(t, "the tally", fmt.Sprint(r.env.Profile.Tally(profile.ClearKey(grace)).Recent), "[false]")
}

func TestTheQuizCountsItsAnswerAndLeadsToThatBag(t *testing.T) {
	t.Parallel()
	q, r := trainer.Ask(7), newRig(t)
	r.Go(screen.Quiz{})
	r.awaitTrainer().do(fmt.Sprint(q.Answer + 1)).shows("Right!").do("Right Enter").awaitTrainer().followScreen()
	want(t, "wins", r.env.Profile.Tally(profile.QuizKey).Wins+r.env.Profile.Tally(profile.OpenerKey(q.Choices[q.Answer])).Wins, 2)
}

func TestAResultOpensItsHabitsLessonAndTodayOffersIt(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.slowSprint()
	r.click("Lesson").shows("Hold to the wall").do("Escape")
	r.change(func(s *settings.Settings) { s.Mode = mode.Classic })
	r.Go(screen.Home{})
	current[*home.Screen](r.shows("Lesson: Hold to the wall"))
}

func TestALeagueLessonShowsWhatIsAtStakeAndItsDemonstrationWins(t *testing.T) {
	t.Parallel()
	for id, says := range map[string][2]string{
		"surge":       {"No surge yet", "Sent: 9"},
		"surge_block": {"Surge ready: 8", "Cancelled: 8"},
		"wait":        {"4 rows arrive", "Cancelled: 4"},
		"take":        {"Garbage waiting: 3", "Sent: 4"},
	} {
		l, _, _ := lesson.Find(id)
		r := newRig(t)
		r.Go(screen.Lesson{Lesson: l})
		for r.do("0ms").shows(says[0]); !r.has(says[1]); {
			r.shows("Watch").do("300ms")
		}
	}
}

func TestAHabitLeadsOnToItsLeagueLesson(t *testing.T) {
	t.Parallel()
	r, habit := newRig(t), coach.Habit(coach.BreaksChain)
	r.env.Profile.FinishLesson(lesson.For(habit), 1)
	want(t, "the lesson", r.env.Teach(habit).Route.(screen.Lesson).Lesson.ID, "spin_chain")
}
