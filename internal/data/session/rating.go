package session

import (
	"blockfall/game"
	"blockfall/game/versus"
	"blockfall/internal/ai/rival"
	"blockfall/internal/data/profile"
	"blockfall/internal/record/replay"
)

// committedAfter is how many pieces make a round one that cannot be left for nothing.
const committedAfter = 7

// score is the rounds won and lost.
type score struct{ won, lost int }

// IsAtStake reports whether a match is in a round that would count as lost if it were left.
func (s *Session) IsAtStake() bool {
	m := s.Match.Match()
	return m.Phase() != game.Over && m.Wait() == 0 && m.Game(versus.First).Stats().Pieces >= committedAfter
}

// rate puts a match on the ladder as it stands. A round in play counts as lost until
// it is decided, so no way of leaving it, or of ending the program, protects the rating.
func (s *Session) rate() {
	if !s.Policy().Rated {
		return
	}
	m := s.Match.Match()
	now := score{m.Wins()[versus.First], m.Wins()[versus.Second]}
	over := m.Phase() == game.Over
	if s.IsAtStake() {
		now.lost++
	}
	if now == s.rated && !over {
		return
	}
	s.rated = now
	s.manager.Profile.NoteBout(profile.Bout{
		ID: s.Label.ID, Rival: rival.Number(s.Label.Spec.Strength), Won: now.won, Lost: now.lost, Play: profile.PlayOf(m.Totals(versus.First)),
	})
}

// NextRival returns the fair opponent after a match that was rated. It never suggests a weaker one after a win, or a stronger one after a loss.
func (s *Session) NextRival() (next rival.Rival, rated bool) {
	if !s.Policy().Rated {
		return next, false
	}
	played, next := rival.Of(rival.Number(s.Label.Spec.Strength)), s.manager.Profile.Standing().Fair()
	if won := s.Outcome.Game.Ending == replay.Finished; won != (next.Rating > played.Rating) {
		return played, true
	}
	return next, true
}
