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
	// These are of a lost round. Decided is the number of the piece that shows its cause.
	Cause    coach.Cause `json:"cause,omitempty"`
	Sentence string      `json:"sentence,omitempty"`
	Decided  int         `json:"decided,omitempty"`
}

type turnJSON struct {
	Number int `json:"number"`
	Attack int `json:"attack"`
	Slip   int `json:"slip,omitempty"`
}

func boutsOf(r *coach.Report, w *words.Words) (all []boutJSON) {
	for _, b := range r.Bouts {
		why := b.Why()
		round := boutJSON{Round: b.Number, Lost: b.Lost, Accuracy: b.Accuracy(), Turned: turnOf(b.Turn()), Cause: why.Cause}
		_, round.Sentence = w.Story(&b, why)
		if why.Move != nil {
			round.Decided = why.Move.Number
		}
		all = append(all, round)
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

// boutsText has a line for each round of a match, and another on why a lost one was.
func boutsText(r *coach.Report, w *words.Words) string {
	var text strings.Builder
	for i, b := range r.Bouts {
		if i == 0 {
			text.WriteByte('\n')
		}
		fmt.Fprintf(&text, "%s · %s %d\n", w.Outcome(&b), w.Review.Accuracy, b.Accuracy())
		why := b.Why()
		title, sentence := w.Story(&b, why)
		if why.IsSlip {
			sentence = fmt.Sprintf(w.Rounds.AtPiece, words.Number(why.Move.Number)) + " " + sentence
		}
		if b.Lost {
			fmt.Fprintf(&text, "    %s. %s\n", title, sentence)
		}
	}
	return text.String()
}
