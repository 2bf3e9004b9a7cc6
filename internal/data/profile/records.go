package profile

import (
	"cmp"
	"strings"

	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
)

// Record is the matches won and lost against one opponent.
type Record struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
}

// With returns the record with one more match.
func (r Record) With(won bool) Record {
	if won {
		r.Wins++
	} else {
		r.Losses++
	}
	return r
}

// records is keyed by recordKey.
type records map[string]Record

// recordKey is the bot's strength, followed by whatever other rules add to a game's key.
func recordKey(spec mode.Spec) string {
	_, key, _ := strings.Cut(spec.Key(), "/")
	return key
}

// Record returns the player's record against a match's bot, under its rules.
func (p *Profile) Record(spec mode.Spec) Record {
	return cmp.Or(p.records.Get()[recordKey(spec)], p.oldRecords.Get()[recordKey(spec)])
}

// CountMatch adds a match to its record.
func (p *Profile) CountMatch(spec mode.Spec, won bool) {
	key := recordKey(spec)
	p.records.Change(func(before records) records {
		return store.With(before, key, cmp.Or(before[key], p.oldRecords.Get()[key]).With(won))
	})
}
