package shell

import (
	"strings"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ai/opener"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/screen/solo"
	"blockfall/internal/ui/settings"
)

// tourLearn visits each lesson with all that it can say at once, and each trainer as it begins, is lost and is won.
func tourLearn(r *rig, see func(string)) {
	r.change(func(s *settings.Settings) { s.Mode = mode.Classic })
	r.Go(screen.Home{})
	r.do("Tab Tab")
	for range len(lesson.Lessons()) + len(lesson.Chapters()) {
		see("Right")
	}
	r.do("Up")
	for range 6 {
		see("Right")
	}
	for _, l := range lesson.Lessons() {
		r.Go(screen.Lesson{Lesson: l})
		r.do("Enter H").failBoard()
		see("")
		r.do("Escape")
	}
	for _, l := range lesson.Chapters()[6].Lessons {
		r.Go(screen.Lesson{Lesson: l})
		see("Enter")
		r.do("Escape")
	}
	r.Go(screen.Lesson{Lesson: lesson.Lessons()[0]})
	see("")
	r.do("Enter").solveLesson(lesson.Lessons()[0])
	see("")
	for _, list := range []screen.Route{screen.Openers{}, screen.Clears{}} {
		r.Go(list)
		for range len(opener.All()) + 1 {
			see("Down")
		}
	}
	for _, o := range opener.All() {
		r.train(trainer.Opener{Opener: o})
		see("")
	}
	for _, e := range []trainer.Exercise{trainer.Opener{Opener: opener.All()[0]}, trainer.Clears()[6], trainer.Clears()[7]} {
		r.train(e).loseTraining()
		see("")
		r.do("R H H H").awaitTrainer().followScreen()
		see("")
	}
	r.dropChallenge("keep out of the way", strings.Repeat("비켜 ", 58))
	see("")
	r.do("H")
	see("")
	r.failBoard()
	see("")
	r.offerChallenge()
	see("")
	see("Enter")
	see("Space 900ms")
	r.Go(screen.Quiz{})
	r.awaitTrainer()
	see("")
	see("Enter")
}

func tourCoach(r *rig, see func(string)) {
	for _, id := range []mode.ID{mode.Classic, mode.Dig} {
		r.start(id.Default())
		for r.do("1500ms"); r.game().Phase() != game.Over; {
			r.do("Space 300ms")
		}
		pieces := r.game().Stats().Pieces
		see("600ms 600ms")
		see("Enter")
		if _, asksName := r.top().Screen.(*solo.Screen); asksName {
			see("Enter")
		}
		r.env.Tasks.Wait()
		see("")
		r.click(r.env.Words.Result.Details)
		see("")
		see("V 0ms")
		for range pieces {
			see("Right")
		}
		see("Enter")
		r.do("Space").graded()
		see("H")
	}
	r.Go(screen.Drills{})
	see("Delete")
	r.askHint()
	see("")
	r.do("Space").graded()
	see("")
	r.Go(screen.Progress{})
	r.settle()
	see("")
	r.step(0, func(in *input.Frame) { in.LastUsed = input.Gamepad }).Go(screen.Home{})
	see("")
}
