package session

import (
	"blockfall/internal/bot"
	"blockfall/internal/replay"
	"blockfall/internal/versus"
)

// Record is the matches won and lost against one strength of the bot.
type Record struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
}

// records is keyed by strength.
type records map[int]Record

// Record returns the player's record against a strength.
func (m *Manager) Record(strength int) Record { return m.records.Get()[strength] }

func (m *Manager) countMatch(strength int, won bool) {
	m.records.Change(func(before records) records {
		r := before[strength]
		if won {
			r.Wins++
		} else {
			r.Losses++
		}
		return with(before, strength, r)
	})
}

// NextStrength returns the bot to try after a match, or 0 if that was no test of one. It
// goes up after a win, and down after a loss without a round won.
func (s *Session) NextStrength() int {
	played, result := s.Label.Spec.Strength, s.Outcome.Game
	switch {
	case !s.Policy().Ranked:
		return 0
	case result.Ending == replay.Finished:
		return min(played+1, int(bot.Strongest))
	case result.Wins[versus.First] == 0:
		return max(played-1, 1)
	default:
		return played
	}
}
