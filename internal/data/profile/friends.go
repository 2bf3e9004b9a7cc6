package profile

import (
	"strings"

	"blockfall/internal/data/store"
)

// friends has the record against each friend on another computer, by their name in lower case.
type friends map[string]Record

// RecordAgainst returns the matches that have been played to their end against a friend.
func (p *Profile) RecordAgainst(name string) Record { return p.friends.Get()[strings.ToLower(name)] }

// CountMatchAgainst adds a match to a friend's record.
func (p *Profile) CountMatchAgainst(name string, won bool) {
	key := strings.ToLower(name)
	p.friends.Change(func(before friends) friends { return store.With(before, key, before[key].With(won)) })
}
