package moves

import (
	"iter"

	"blockfall/game"
	"blockfall/game/fall"
)

// Hand is the pieces that there are to play.
type Hand struct {
	Queue     []game.Kind // the falling piece first
	Held      game.Kind
	HoldSpent bool
}

// Choices yields the falling piece and the one from hold, each with the hand that playing it leaves.
// The held piece can be played after the queue has run out.
func (h Hand) Choices() iter.Seq2[game.Kind, Hand] {
	return func(yield func(game.Kind, Hand) bool) {
		if len(h.Queue) == 0 {
			if h.Held != game.Empty {
				yield(h.Held, Hand{})
			}
			return
		}
		falling, other, rest := h.Queue[0], h.Held, h.Queue[1:]
		if !yield(falling, Hand{Queue: rest, Held: other}) || h.HoldSpent {
			return
		}
		if other == game.Empty && len(rest) > 0 {
			other, rest = rest[0], rest[1:]
		}
		if other != game.Empty && other != falling {
			yield(other, Hand{Queue: rest, Held: falling})
		}
	}
}

// After returns the hand that playing a kind of piece leaves. It reports false if none is at hand.
func (h Hand) After(kind game.Kind) (Hand, bool) {
	for choice, rest := range h.Choices() {
		if choice == kind {
			return rest, true
		}
	}
	return h, false
}

// HandOf returns a game's falling piece and all that are dealt after it.
func HandOf(g *fall.Game) Hand {
	piece, _ := g.Piece()
	held, usable := g.Held()
	return Hand{Queue: append([]game.Kind{piece.Kind}, g.Queue().Pieces()...), Held: held, HoldSpent: !usable}
}

// Swapped returns the hand after the player has used hold.
func (h Hand) Swapped() Hand {
	if len(h.Queue) == 0 {
		return h
	}
	next := Hand{Queue: h.Queue[1:], Held: h.Queue[0], HoldSpent: true}
	if h.Held != game.Empty {
		next.Queue = append([]game.Kind{h.Held}, next.Queue...)
	}
	return next
}

// Mirrored returns the hand as a mirror shows it.
func (h Hand) Mirrored() Hand {
	h.Queue, h.Held = game.Mirrored(h.Queue), h.Held.Mirrored()
	return h
}
