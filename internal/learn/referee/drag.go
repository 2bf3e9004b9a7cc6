package referee

import (
	"fmt"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/replay"
)

// dragLook is how long a watcher has to follow each move of an answer.
const dragLook = game.Second

// SolveDrag plays a drag challenge's answer, and returns the recording. It fails unless the last move wins.
func SolveDrag(d *challenge.Drag) (*replay.PuzzleRecorder, error) {
	r := replay.RecordLevel(&d.Level)
	for i, m := range d.Answer {
		r.Advance(dragLook)
		if _, played := r.Play(m); !played {
			return nil, AnswerError{Move: i + 1, Cause: whyRefused(new(r.Game()), m)}
		}
	}
	end := r.Game()
	for _, w := range end.Wants(0) {
		if got := end.Got(w.Term); got < w.Figure {
			return nil, AnswerError{Move: len(d.Answer), Cause: fmt.Sprintf("The goal needs %s to reach %d, and it reaches %d", w.Term, w.Figure, got)}
		}
	}
	return r, nil
}

func whyRefused(g *place.Game, m place.Move) string {
	piece, _ := g.Tray()[m.Slot].MarshalText()
	switch {
	case g.Stars() > 0:
		return wonAlready
	case g.Got(place.Spare) == 0:
		return "No move is left"
	case len(piece) == 0:
		return fmt.Sprintf("Slot %d is empty until all three pieces are placed", m.Slot+1)
	default:
		return fmt.Sprintf("The piece %s does not fit there. Name the lower left corner of the box round it", piece)
	}
}
