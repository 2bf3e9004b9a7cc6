package rank

import (
	"context"
	"sort"

	"blockfall/game"
	"blockfall/internal/record/replay"
)

// Ghost is a race as it stood at its start and after each piece, so that to show a moment takes no play.
type Ghost []Stand

// Stand is a race's board from some time on.
type Stand struct {
	Since game.Millis
	Board game.Grid
	Done  int // of its goal
}

// GhostOf plays a race through. It returns nil if it is cancelled.
func GhostOf(ctx context.Context, t *replay.Timeline) (g Ghost) {
	for _, at := range append([]game.Millis{0}, t.Placed...) {
		if ctx.Err() != nil {
			return nil
		}
		m := t.Falling(at)
		done, _ := Progress(&m.Game)
		g = append(g, Stand{Since: at, Board: m.Game.Board(), Done: done})
	}
	return g
}

// At returns how the race stood at a time.
func (g Ghost) At(now game.Millis) *Stand {
	return &g[sort.Search(len(g), func(i int) bool { return g[i].Since > now })-1]
}
