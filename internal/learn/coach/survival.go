package coach

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/challenge"
)

const (
	// piecesToRecover is how many a player has, beyond those that they placed, to show that they are out of danger.
	piecesToRecover = 10
	// recoveredRows is how high the stack may stand then.
	recoveredRows = 16
)

// CanSurvive reports whether a round ended in a top-out, and a move is near enough to that for Survival.
func (b *Bout) CanSurvive(from *Move) bool {
	return b.Lost && !b.gaveUp && b.First+len(b.Moves)-from.Number < len(fall.Coming{})
}

// Survival returns the challenge of living through the end of a lost round, from one of its moves. Each attack comes
// after as many pieces as it did. It needs CanSurvive.
func (b *Bout) Survival(from *Move) *challenge.Challenge {
	rest := b.Moves[from.Number-1-b.First:]
	c := from.Challenge()
	c.ID, c.Goal, c.Limits.Pieces = "survive", challenge.Goal{Height: recoveredRows, Last: true}, len(rest)+piecesToRecover
	pieces := slices.Clone(from.Queue)
	for i := range rest[1:] {
		m, next := &rest[i], &rest[i+1]
		c.Start.Coming[i] = m.received(&next.Position)
		after, _ := m.After(m.Played)
		pieces = append(pieces, next.Queue[min(len(after.Queue), len(next.Queue)):]...)
	}
	c.Start.Coming[len(rest)-1] = rest[len(rest)-1].received(&b.end)
	// Nobody saw the pieces after those.
	dice := game.NewRand(uint64(from.At), 0)
	for len(pieces) <= c.Limits.Pieces+len(from.Queue) {
		pieces = append(pieces, game.Shuffle([]game.Kind{game.I, game.O, game.T, game.S, game.Z, game.J, game.L}, &dice)...)
	}
	copy(c.Start.Queue[:], pieces)
	return c
}
