package session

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
