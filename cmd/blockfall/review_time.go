package main

import (
	"fmt"
	"strings"

	"blockfall/game"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/words"
)

type timeJSON struct {
	Faults    int         `json:"faults"`
	FaultTime game.Millis `json:"faults_ms"`
	PauseTime game.Millis `json:"pauses_ms"`
}

// timeText says what keys and hesitation cost and, in a race, shows the costliest faults.
func timeText(r *coach.Report, w *words.Words) string {
	const faultsShown = 3
	var b strings.Builder
	faults, pauses := w.TimeLost(&r.Timing)
	fmt.Fprintf(&b, "\n%s\n", faults)
	if r.IsRace() {
		for _, i := range r.CostliestFaults(faultsShown) {
			p := &r.Timing.Pieces[i]
			pressed, shorter := strings.Join(w.KeyNames(p.Pressed), " + "), strings.Join(w.KeyNames(p.Shorter), " + ")
			fmt.Fprintf(&b, "    %s · %s: %s · %s: %s\n", fmt.Sprintf(w.Review.Piece, words.Number(i+1)), w.Time.Pressed, pressed, w.Time.Shorter, shorter)
		}
	}
	if r.Timing.SlowRepeat {
		fmt.Fprintf(&b, "    %s\n", w.Time.SlowRepeat)
	}
	fmt.Fprintln(&b, pauses)
	return b.String()
}
