package session

import (
	"strings"

	"blockfall/internal/bot"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/store"
	"blockfall/internal/versus"
)

// Record is the matches won and lost against one strength of the bot.
type Record struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
}

// records is keyed by recordKey.
type records map[string]Record

// recordKey is the bot's strength, followed by whatever other rules add to a game's key.
func recordKey(spec mode.Spec) string {
	_, key, _ := strings.Cut(spec.Key(), "/")
	return key
}

// ledgerFor keeps matches under other rules in a file of their own, since older versions read only strengths.
func (m *Manager) ledgerFor(spec mode.Spec) *store.Ledger[records] {
	if spec.Ruleset == (mode.Ruleset{}) {
		return m.records
	}
	return m.otherRecords
}

// Record returns the player's record against a match's bot, under its rules.
func (m *Manager) Record(spec mode.Spec) Record { return m.ledgerFor(spec).Get()[recordKey(spec)] }

func (m *Manager) countMatch(spec mode.Spec, won bool) {
	key := recordKey(spec)
	m.ledgerFor(spec).Change(func(before records) records {
		r := before[key]
		if won {
			r.Wins++
		} else {
			r.Losses++
		}
		return with(before, key, r)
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
