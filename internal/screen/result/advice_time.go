package result

import (
	"fmt"

	"blockfall/game"
	"blockfall/internal/review"
	"blockfall/internal/screen"
	"blockfall/internal/session"
	"blockfall/internal/words"
)

// timeAdvice says what a way of losing time cost in a race.
func timeAdvice(r *review.Report, habit review.Habit, cost review.Cost, all *words.Words) card {
	w, m := &all.Advice, &r.Moves[cost.Piece-1]
	seconds, count := review.Seconds(cost.Time), words.Number(cost.Count)
	k := card{title: habit.Title(all), picture: pictureOf(m, m.Played), habit: habit}
	k.action = screen.Choice{Label: all.Result.Practise, Route: screen.Play{Start: session.Start{Spec: session.GameFor(habit)}}}
	switch {
	case habit == review.Hesitation:
		k.text = fmt.Sprintf(w.Hesitation, seconds, words.Number(m.Number))
		k.action = screen.Choice{Label: all.Result.WatchIt, Route: screen.Watch{Game: r.Replay, At: max(m.At-leadIn, 0)}}
	case cost.Time == 0:
		k.text = fmt.Sprintf(w.FreeKeys, cost.Count, len(r.Moves))
	case r.Timing.SlowRepeat:
		k.text = fmt.Sprintf(w.SlowRepeat, seconds, count)
	default:
		k.text = fmt.Sprintf(w.Keys, seconds, count)
	}
	if habit == review.ExtraKeys && 2*wallTime(&r.Timing) > cost.Time {
		k.title = w.HoldToWall
	}
	return k
}

// wallTime returns what was lost by tapping towards a wall.
func wallTime(t *review.Timing) (lost game.Millis) {
	for i := range t.Pieces {
		if p := &t.Pieces[i]; p.TapsToWall() {
			lost += p.FaultTime
		}
	}
	return lost
}
