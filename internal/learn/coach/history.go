package coach

import (
	"context"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/worth"
	"blockfall/internal/record/replay"
)

// Move is one piece of a game, and its verdict.
type Move struct {
	Scene
	Verdict
	Number       int // from 1
	replay.Place     // where the piece appeared
	Earned       fall.Clear

	Rival *Scene // the other side of a match, as the piece appeared

	atAGlance worth.Worth // the chance to win, with no search
	plan      plan
	imported  bool // it was played in another game
}

// history is a game's moves, in order.
type history []Move

// historyOf returns a game's moves, ungraded. If it is cancelled, it returns those so far.
func historyOf(ctx context.Context, t *replay.Timeline) (h history) {
	var appraiser worth.Appraiser
	for turn := range t.Turns() {
		if ctx.Err() != nil {
			break
		}
		m := Move{
			Scene: sceneOf(&turn.Game, t.Spec.Aim, turn.Lock.Piece.Kind), Verdict: Verdict{Played: moves.Locked(turn.Lock)},
			Number: len(h) + 1, Place: turn.Place, Earned: turn.Lock.Clear, imported: turn.Game.Rules().Scripted,
		}
		if t.IsMatch() {
			m.Scene, m.Rival = m.Against(&turn.Rival), new(SceneNow(&turn.Rival, t.Spec.Aim))
			m.Rival.Queue = slices.DeleteFunc(m.Rival.Queue, func(k game.Kind) bool { return k == game.Empty })
			m.atAGlance = appraiser.AsItStands(&m.View)
		}
		h = append(h, m)
	}
	return h
}

// MovesOf returns a game's moves, with no grades.
func MovesOf(t *replay.Timeline) []Move {
	if t.IsPuzzle() {
		return nil
	}
	return historyOf(context.Background(), t)
}

// Chance returns that to win a match before the move, which is the chance after the best one. Until it is graded, that is only an estimate.
func (m *Move) Chance() worth.Worth {
	if m.IsGraded() {
		return m.AtBest
	}
	return m.atAGlance
}

// Cancelled returns the rows of waiting garbage that the move took away.
func (m *Move) Cancelled() int { return m.Earned.Attack - m.Earned.Sent }

// taken returns the rows of garbage that rose between the move and the board that came next.
func (m *Move) taken(next *moves.Board) int {
	left := m.Board
	left.Lock(m.Played)
	return max(next.Cells()-left.Cells(), 0) / (game.Width - 1)
}

// received returns the rows of attack that came in between the move and the next position.
func (m *Move) received(next *bot.Position) uint8 {
	return uint8(min(max(next.Incoming+m.taken(&next.Board)+m.Cancelled()-m.Incoming, 0), game.Height))
}
