package trainer

import (
	"slices"

	"blockfall/game"
)

// shuffled returns a copy of a list in a random order.
func shuffled[T any](list []T, dice *game.Rand) []T {
	mixed := slices.Clone(list)
	for i := len(mixed) - 1; i > 0; i-- {
		j := dice.Below(i + 1)
		mixed[i], mixed[j] = mixed[j], mixed[i]
	}
	return mixed
}

func newBag(dice *game.Rand) []game.Kind {
	return shuffled([]game.Kind{game.I, game.O, game.T, game.S, game.Z, game.J, game.L}, dice)
}

// inView is the falling piece and the previews.
const inView = 6

// reshuffled mixes each of the last bags of a queue, but for so many pieces at its front.
func reshuffled(queue []game.Kind, bags, fixed int, dice *game.Rand) []game.Kind {
	mixed := slices.Clone(queue)
	for bag := range bags {
		end := len(mixed) - bag*game.PieceKinds
		if start := max(end-game.PieceKinds, fixed); start < end {
			copy(mixed[start:end], shuffled(mixed[start:end], dice))
		}
	}
	return mixed
}

// bagTries is how many bags are dealt for a stage, before those of the stages before it are dealt again.
const bagTries = 300
