package main

import (
	"fmt"
	"strings"

	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/words"
)

type boutJSON struct {
	Round    int       `json:"round"`
	Lost     bool      `json:"lost"`
	Accuracy int       `json:"accuracy"`
	Turned   *turnJSON `json:"turned,omitempty"`
}

type turnJSON struct {
	Number int `json:"number"`
	Attack int `json:"attack"`
	Slip   int `json:"slip,omitempty"`
}

func boutsOf(r *coach.Report) (all []boutJSON) {
	for _, b := range r.Bouts {
		all = append(all, boutJSON{Round: b.Number, Lost: b.Lost, Accuracy: b.Accuracy(), Turned: turnOf(b.Turn)})
	}
	return all
}

func turnOf(t *coach.Turning) *turnJSON {
	if t == nil {
		return nil
	}
	turn := &turnJSON{Number: t.Move.Number, Attack: t.Attack}
	if t.Slip != nil {
		turn.Slip = t.Slip.Number
	}
	return turn
}

// boutsText has a line for each round of a match, and another on where a lost one turned.
func boutsText(r *coach.Report, w *words.Words) string {
	var text strings.Builder
	for i, b := range r.Bouts {
		if i == 0 {
			text.WriteByte('\n')
		}
		fmt.Fprintf(&text, "%s · %s %d\n", w.Outcome(&b), w.Review.Accuracy, b.Accuracy())
		if b.Lost {
			fmt.Fprintf(&text, "    %s\n", w.Story(&b))
		}
	}
	return text.String()
}
