package shell

import (
	"slices"

	"blockfall/game/versus"
	"blockfall/internal/data/store"
	"blockfall/internal/record/replay"
)

// shelf is the imports that were stored when an intake began. It is never changed.
type shelf struct {
	byID   map[replay.ID][]store.Game
	byDate map[int64][]store.Game
}

func shelfOf(games []store.Game) *shelf {
	s := &shelf{byID: map[replay.ID][]store.Game{}, byDate: map[int64][]store.Game{}}
	for _, g := range games {
		if g.Unranked == replay.Imported {
			s.byID[g.ID] = append(s.byID[g.ID], g)
			s.byDate[g.Began] = append(s.byDate[g.Began], g)
		}
	}
	return s
}

// like returns those that may have come from the same file as a timeline.
func (s *shelf) like(t *replay.Timeline) []store.Game {
	return slices.Concat(s.byDate[t.Began.Unix()], s.byID[t.ID])
}

// yourNames returns whom the player chose in the matches.
func (s *shelf) yourNames() map[string]bool {
	you := map[string]bool{}
	for _, games := range s.byID {
		for i := range games {
			if names := games[i].Origin.Names; names[versus.First] != "" && names[versus.Second] != "" {
				you[names[versus.First]] = true
			}
		}
	}
	return you
}

// isImportOf reports whether a stored game came from the same file as a timeline, for the same player.
// If more of the file is understood now, its ID differs, but not its date.
func isImportOf(g store.Game, t *replay.Timeline) bool {
	from := t.Spec.Origin
	sameFile := g.ID == t.ID || g.Began == t.Began.Unix() && g.Key == t.Spec.Key() && g.ID.IsDated()
	return sameFile && g.Unranked == replay.Imported && g.Origin.Source == from.Source && g.Origin.Names == from.Names
}
