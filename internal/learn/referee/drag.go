package referee

import (
	"fmt"
	"time"

	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/replay"
)

// dragLook is how long a watcher has to follow each move of an answer.
const dragLook = game.Second

func judgeDrag(t *replay.Timeline) Try {
	end, _ := t.Puzzle(t.Time)
	return Try{Challenge: t.Try.Challenge, Won: end.Stars() > 0, dragStars: end.Stars()}
}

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
		return "The goal has been reached already"
	case g.Got(place.Spare) == 0:
		return "No move is left"
	case len(piece) == 0:
		return fmt.Sprintf("Slot %d is empty until all three pieces are placed", m.Slot+1)
	default:
		return fmt.Sprintf("The piece %s does not fit there. Name the lower left corner of the box round it", piece)
	}
}

// AnswerReplay returns a replay in which a challenge of either kind is won by its answer.
func AnswerReplay(c *challenge.Challenge, now time.Time) (*replay.Replay, error) {
	if c.Drag != nil {
		r, err := SolveDrag(c.Drag)
		if err != nil {
			return nil, err
		}
		return r.Replay(replay.TryLabel(c, now)), nil
	}
	r, c, err := Solve(*c)
	if err != nil {
		return nil, err
	}
	return r.Replay(replay.TryLabel(c, now)), nil
}
