package progress

import (
	"context"

	"blockfall/internal/data/store"
	"blockfall/internal/learn/insight"
	"blockfall/internal/record/replay"
)

// pictures has the board and the piece of each habit's example.
type pictures map[exampleKey]replay.Placement

type exampleKey struct {
	file  string
	piece int
}

func exampleOf(h *insight.Habit) exampleKey { return exampleKey{h.Example.Game.File, h.Example.Piece} }

// findPictures keeps the pictures that it has on show until the new ones come.
func (p *Insights) findPictures() {
	habits := p.summary.Habits[:min(len(p.summary.Habits), mostHabits)]
	known, data := p.pictures.Value, p.env.Store
	p.pictures.Start(func(ctx context.Context) pictures {
		found := pictures{}
		for i := 0; i < len(habits) && ctx.Err() == nil; i++ {
			key := exampleOf(habits[i])
			picture, ok := known[key]
			if !ok {
				picture = key.placementIn(data)
			}
			found[key] = picture
		}
		return found
	})
	p.pictures.Value = known
}

// placementIn plays an example's game up to its piece. A replay that does not open gives an empty board.
func (e exampleKey) placementIn(data *store.Store) replay.Placement {
	played, err := data.Replay(e.file)
	if err != nil {
		return replay.Placement{}
	}
	t, err := played.Open()
	if err != nil {
		return replay.Placement{}
	}
	left := e.piece
	for turn := range t.Turns() {
		left--
		if left == 0 {
			return replay.Placement{Board: turn.Game.Board(), Piece: turn.Lock.Piece}
		}
	}
	return replay.Placement{}
}
