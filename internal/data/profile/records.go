package profile

import (
	"cmp"
	"strings"

	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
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

// Record returns the player's record against a match's bot, under its rules.
func (p *Profile) Record(spec mode.Spec) Record {
	return cmp.Or(p.records.Get()[recordKey(spec)], p.oldRecords.Get()[recordKey(spec)])
}

// CountMatch adds a match to its record.
func (p *Profile) CountMatch(spec mode.Spec, won bool) {
	key := recordKey(spec)
	p.records.Change(func(before records) records {
		r := cmp.Or(before[key], p.oldRecords.Get()[key])
		if won {
			r.Wins++
		} else {
			r.Losses++
		}
		return store.With(before, key, r)
	})
}
