package session

import (
	"context"

	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
)

// IsRun reports whether the game is a race that counts.
func (s *Session) IsRun() bool { return s.Label.Spec.Ranking == mode.ByTime && s.Policy().Ranked }

// GhostReader returns the work of reading the best run, for the background, or nil if there is none to race.
// The work gives no ghost if the replay is gone or does not play.
func (s *Session) GhostReader() func(context.Context) rank.Ghost {
	best, hasBest := s.Ranks().Best()
	if !hasBest || !s.IsRun() {
		return nil
	}
	data := s.manager.store
	return func(ctx context.Context) rank.Ghost {
		played, err := data.Find(best.ID, best.Score, best.Time)
		if err != nil || played.Spec.Kind != mode.SoloKind {
			return nil
		}
		t, err := played.Open()
		if err != nil {
			return nil
		}
		return rank.GhostOf(ctx, t)
	}
}
