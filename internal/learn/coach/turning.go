package coach

import (
	"blockfall/game"
	"blockfall/game/fall"
)

const (
	// SafeRows is the most that a stack and the garbage that waits may come to, for a player to count as safe.
	SafeRows = 12
	// piecesBeforeTurn is how far back a slip may lie, and still be named with the turn of a round.
	piecesBeforeTurn = 2
)

// Bout is one player's part in one round of a match.
type Bout struct {
	*Review       // of its moves alone
	Number    int // as the match calls it
	First     int // the index of its first move in the whole review
	Won, Lost bool
	Stats     fall.Stats
	// Turn is nil unless the round was lost with the stack in danger.
	Turn *Turning
}

// Turning is the last piece of a lost round that was played in safety.
type Turning struct {
	Move *Move
	// Attack is the rows that came in during that piece, if the player would have stayed safe without them.
	Attack int
	// Slip is the worst of that piece and those just before it, or nil.
	Slip *Move
}

// bouts returns the rounds in which the player placed any piece.
func (r *Review) bouts() (all []Bout) {
	side, first := r.Side(), 0
	for i, round := range r.Rounds {
		end := r.PlacedBy(round.Ends)
		b := Bout{
			Review: &Review{Timeline: r.Timeline, Moves: r.Moves[first:end]}, Number: r.RoundNumber(i), First: first,
			Won: round.Winner == side, Lost: round.Winner == side.Other(), Stats: round.Stats[side],
		}
		if b.Lost && end > first {
			b.Turn = b.turning(round.Ends)
		}
		if end > first {
			all = append(all, b)
		}
		first = end
	}
	return all
}

// turning looks back from the end of a lost round for the last piece that was played in safety.
func (b *Bout) turning(ends game.Millis) *Turning {
	end := b.Falling(ends)
	board := end.Game.Board()
	next := board.Top() + end.Game.Incoming()
	if next <= SafeRows {
		// The player gave up.
		return nil
	}
	for i := len(b.Moves) - 1; i >= 0; i-- {
		danger := b.Moves[i].Grid.Top() + b.Moves[i].Incoming
		if danger <= SafeRows {
			return b.turningAt(i, next)
		}
		next = danger
	}
	return nil
}

// turningAt describes the move after which the stack and the garbage came to so many rows.
func (b *Bout) turningAt(i, danger int) *Turning {
	m := &b.Moves[i]
	t := &Turning{Move: m}
	after, _ := m.After(m.Played)
	cancelled := m.earned.Attack - m.earned.Sent
	if own := after.Board.Top() + max(m.Incoming-cancelled, 0); own <= SafeRows {
		t.Attack = danger - own
	}
	for j := max(i-piecesBeforeTurn, 0); j <= i; j++ {
		if slip := &b.Moves[j]; slip.Grade.IsSlip() && (t.Slip == nil || slip.Loss >= t.Slip.Loss) {
			t.Slip = slip
		}
	}
	return t
}
