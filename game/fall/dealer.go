package fall

import (
	"slices"

	"blockfall/game"
)

// MaxQueue is the most pieces that can be dealt by hand.
const MaxQueue = 256

// Queue is pieces in the order in which they come. It ends at the first Empty.
type Queue [MaxQueue]game.Kind

// Pieces returns the queue up to its end.
func (q Queue) Pieces() []game.Kind {
	if end := slices.Index(q[:], game.Empty); end >= 0 {
		return q[:end]
	}
	return q[:]
}

// dealer supplies the pieces. Its order for a seed never changes.
type dealer struct {
	rand  game.Rand
	queue Queue
}

// deal takes the next piece, and leaves enough for the previews. A script brings its own pieces.
func (d *dealer) deal(rules *Rules) game.Kind {
	if !rules.Scripted && !rules.Finite {
		d.fill(rules)
	}
	next := d.queue[0]
	copy(d.queue[:], d.queue[1:])
	d.queue[len(d.queue)-1] = game.Empty
	return next
}

// fill adds random pieces until there is one more than the previews show.
func (d *dealer) fill(rules *Rules) {
	for d.queue[rules.Previews] == game.Empty {
		free := d.queue[slices.Index(d.queue[:], game.Empty):]
		if rules.Bag {
			d.rand.Bag(free[:game.PieceKinds])
		} else {
			free[0] = d.rand.Piece()
		}
	}
}
