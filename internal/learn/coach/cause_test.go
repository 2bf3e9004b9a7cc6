package coach

import (
	"testing"

	"blockfall/game"
	"blockfall/internal/ai/worth"
)

func TestTheLastPieceOfARoundThatWasAllButLostIsNotItsCause(t *testing.T) {
	t.Parallel()
	slip := func(grade Grade, atBest, asPlayed worth.Worth) (m Move) {
		m.Better.Kind, m.Grade = game.T, grade
		m.AtBest, m.AsPlayed = atBest*worth.Certain/100, asPlayed*worth.Certain/100
		return m
	}
	b := Bout{Lost: true, Review: &Review{Moves: []Move{slip(Mistake, 50, 38), slip(Blunder, 20, 0)}}}
	if why := b.Why(); why.Move != &b.Moves[0] {
		t.Errorf("it blames the wrong move, as a cause of %q", why.Cause)
	}
}
