package coach

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/worth"
)

const (
	// SafeRows is the most that a stack and the garbage that waits may come to, for a player to count as safe.
	SafeRows = 12
	// piecesBeforeTurn is how far back a slip may lie, and still be named with the turn of a round.
	piecesBeforeTurn = 2
	// mostDeciding is the most pieces before its end that decide a round.
	mostDeciding = 30
)

// Bout is one player's part in one round of a match.
type Bout struct {
	*Review           // of its moves alone
	Number        int // as the match calls it
	First         int // the index of its first move in the whole review
	Won, Lost     bool
	Stats, Rivals fall.Stats

	end bot.Position // of a lost round
	// turn is the index of a lost round's last piece that was played in safety, or -1. turnAttack is the
	// rows that came in during that piece, if the player would have stayed safe without them.
	turn, turnAttack int
	// decidedFrom is the index from which a lost round went wrong for good.
	decidedFrom int
	gaveUp      bool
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
			Review: &Review{Timeline: r.Timeline, Moves: r.Moves[first:end]}, Number: r.RoundNumber(i), First: first, turn: -1,
			Won: round.Winner == side, Lost: round.Winner == side.Other(), Stats: round.Stats[side], Rivals: round.Stats[side.Other()],
		}
		if b.Lost && end > first {
			b.findTurn(round.Ends)
		}
		if end > first {
			all = append(all, b)
		}
		first = end
	}
	return all
}

// findTurn looks back from the end of a lost round for the last piece that was played in safety, and the last with an even chance.
func (b *Bout) findTurn(ends game.Millis) {
	end := b.Falling(ends)
	b.end = bot.See(&end.Game)
	next := b.end.Board.Top() + b.end.Incoming
	b.gaveUp = next <= SafeRows
	for i := len(b.Moves) - 1; i >= 0 && b.turn < 0 && !b.gaveUp; i-- {
		m := &b.Moves[i]
		if m.load() > SafeRows {
			next = m.load()
			continue
		}
		b.turn = i
		after, _ := m.After(m.Played)
		if own := after.Board.Top() + max(m.Incoming-m.Cancelled(), 0); own <= SafeRows {
			b.turnAttack = next - own
		}
	}
	b.decidedFrom = len(b.Moves) - 1
	for b.decidedFrom > 0 && b.Moves[b.decidedFrom].atAGlance < worth.Certain/2 {
		b.decidedFrom--
	}
	b.decidedFrom = max(min(b.decidedFrom, b.turn)-piecesBeforeTurn, len(b.Moves)-mostDeciding, 0)
}

// Turn returns nil unless the round was lost with the stack in danger.
func (b *Bout) Turn() *Turning {
	if b.turn < 0 {
		return nil
	}
	return &Turning{Move: &b.Moves[b.turn], Attack: b.turnAttack, Slip: worstSlip(b.Moves[max(b.turn-piecesBeforeTurn, 0):b.turn+1], 0)}
}

// worstSlip returns the latest of the worst among the moves that had some chance to lose, or nil if there is none.
func worstSlip(among []Move, leastChance worth.Worth) (worst *Move) {
	for i := range slices.Backward(among) {
		if m := &among[i]; m.Grade.IsSlip() && m.AtBest >= leastChance && (worst == nil || m.AtBest-m.AsPlayed > worst.AtBest-worst.AsPlayed) {
			worst = m
		}
	}
	return worst
}

// Taken returns the rows of garbage that rose after one of the round's moves, by its index there.
func (b *Bout) Taken(i int) int {
	if i+1 == len(b.Moves) {
		return b.Moves[i].taken(&b.end.Board)
	}
	return b.Moves[i].taken(&b.Moves[i+1].Board)
}
