package coach

import (
	"context"
	"iter"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/record/replay"
)

// history is a game's moves, in order.
type history []Move

// historyOf returns a game's moves, ungraded. If it is cancelled, it returns those so far.
func historyOf(ctx context.Context, t *replay.Timeline) (h history) {
	for turn := range t.Turns() {
		if ctx.Err() != nil {
			break
		}
		h = append(h, Move{
			Scene:    sceneOf(&turn.Game, t.Spec.Aim, turn.Lock.Piece.Kind),
			earned:   turn.Lock.Clear,
			imported: turn.Game.Rules().Scripted,
			Verdict:  Verdict{Played: moves.Locked(turn.Lock)},
			Number:   len(h) + 1,
			Place:    turn.Place,
		})
	}
	return h
}

// reuseVerdicts gives the first moves their known verdicts, as far as those fit, and returns how many did.
func (h history) reuseVerdicts(known []Verdict) (count int) {
	for count < min(len(known), len(h)) && known[count].Played == h[count].Played && known[count].Grade < GradeCount {
		h[count].Verdict = known[count]
		count++
	}
	return count
}

// follows reports whether a move was made on the board that the one before it left, and how much garbage rose in between.
func (h history) follows(i int) (risen int, ok bool) {
	if i >= len(h) {
		return 0, false
	}
	left, found := h[i-1].Board, h[i].Board
	left.Lock(h[i-1].Played)
	risen = max(found.Cells()-left.Cells(), 0) / (game.Width - 1)
	return risen, lowered(found, risen) == left
}

func lowered(b moves.Board, rows int) moves.Board { return b.WithoutRows(1<<rows - 1) }

// track follows some cells of a move's board through clears and garbage. It yields
// each of the next moves, and where the cells are as that piece appears.
func (h history) track(i int, cells moves.Board) iter.Seq2[int, moves.Board] {
	return func(yield func(int, moves.Board) bool) {
		for next := i + 1; next <= i+payOffWithin; next++ {
			risen, ok := h.follows(next)
			if !ok {
				return
			}
			cells = cells.WithoutRows(uint32(h[next-1].earned.Rows)).WithEmptyRows(1<<risen - 1)
			if !yield(next, cells) {
				return
			}
		}
	}
}
