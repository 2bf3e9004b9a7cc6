package result

import (
	"fmt"

	"blockfall/game"
	"blockfall/internal/data/profile"
	"blockfall/internal/data/session"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/words"
)

// timeAdvice says what a way of losing time cost in a race.
func timeAdvice(r *coach.Report, habit coach.Habit, cost coach.Cost, all *words.Words) card {
	w, m := &all.Advice, &r.Moves[cost.Piece-1]
	seconds, count := words.Seconds(cost.Time), words.Number(cost.Count)
	k := card{title: all.HabitTitle(habit), picture: pictureOf(m), habit: habit}
	k.action = screen.Choice{Label: all.Result.Practise, Route: screen.Play{Start: session.Start{Spec: profile.GameFor(habit)}}}
	switch {
	case habit == coach.Hesitation:
		k.text = fmt.Sprintf(w.Hesitation, seconds, words.Number(m.Number))
		k.action = screen.Choice{Label: all.Result.WatchIt, Route: screen.Watch{Game: r.Replay, At: max(m.At-leadIn, 0)}}
	case cost.Time == 0:
		k.text = fmt.Sprintf(w.FreeKeys, cost.Count, len(r.Moves))
	case r.Timing.SlowRepeat:
		k.text = fmt.Sprintf(w.SlowRepeat, seconds, count)
	default:
		k.text = fmt.Sprintf(w.Keys, seconds, count)
	}
	if habit == coach.ExtraKeys && 2*wallTime(&r.Timing) > cost.Time {
		k.title = w.HoldToWall
	}
	return k
}

// wallTime returns what was lost by tapping towards a wall.
func wallTime(t *coach.Timing) (lost game.Millis) {
	for i := range t.Pieces {
		if p := &t.Pieces[i]; p.TapsToWall() {
			lost += p.FaultTime
		}
	}
	return lost
}
