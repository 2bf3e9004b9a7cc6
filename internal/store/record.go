package store

import "maps"

// Record is the matches won and lost against one strength of the bot.
type Record struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
}

// records is keyed by strength.
type records map[int]Record

// Record returns the player's record against a strength.
func (s *Store) Record(strength int) Record { return s.records.get(s)[strength] }

// CountMatch adds a match to the record.
func (s *Store) CountMatch(strength int, won bool) {
	s.records.change(s, func(before records) records {
		after, r := records{}, before[strength]
		maps.Copy(after, before)
		if won {
			r.Wins++
		} else {
			r.Losses++
		}
		after[strength] = r
		return after
	})
}
