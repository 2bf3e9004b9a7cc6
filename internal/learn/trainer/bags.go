package trainer

import (
	"slices"

	"blockfall/game"
)

// inView is the falling piece and the previews.
const inView = 6

// reshuffled mixes each of the last bags of a queue, but for so many pieces at its front.
func reshuffled(queue []game.Kind, bags, fixed int, dice *game.Rand) []game.Kind {
	mixed := slices.Clone(queue)
	for bag := range bags {
		end := len(mixed) - bag*game.PieceKinds
		if start := max(end-game.PieceKinds, fixed); start < end {
			game.Shuffle(mixed[start:end], dice)
		}
	}
	return mixed
}

// bagTries is how many bags are dealt for a stage, before those of the stages before it are dealt again.
const bagTries = 300
