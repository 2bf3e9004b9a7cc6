// Package profile is what a player has achieved: reviews, drills, stars, records and days of play.
package profile

import (
	"sync/atomic"
	"time"

	"blockfall/game/fall"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/drill"
)

// Profile answers from memory, and keeps each change in the data folder.
type Profile struct {
	now func() time.Time

	records   *store.Ledger[records]
	friends   *store.Ledger[friends]
	ladder    *store.Ledger[bouts]
	solving   *store.Ledger[solving]
	travels   *store.Ledger[travels]
	reviews   *store.Ledger[reviews]
	drills    *store.Ledger[[]drill.Drill]
	days      *store.Ledger[days]
	skills    *store.Ledger[skills]
	learning  *store.Ledger[learning]
	clearRuns *store.Ledger[ClearRuns]
	openers   *store.Ledger[Openers]
	runs      *store.Ledger[runs]
	watched   *store.Ledger[Watched]
	findings  *store.Ledger[findings]
	// oldRecords is those under other rules, which version 1 kept apart. It is only read.
	oldRecords *store.Ledger[records]

	// These count from the start of this run.
	presses       [fall.ButtonCount]int
	findingsSaved atomic.Int64
}

// Open returns the profile in a data folder. now gives the player's own time.
func Open(data *store.Store, now func() time.Time) *Profile {
	return &Profile{
		now:        now,
		records:    store.OpenLedger[records](data, store.Format{File: "versus.json", Version: 2}),
		friends:    store.OpenLedger[friends](data, store.Format{File: "friends.json", Version: 1}),
		ladder:     store.OpenLedger[bouts](data, store.Format{File: "ladder.json", Version: 1}),
		solving:    store.OpenLedger[solving](data, store.Format{File: "problems.json", Version: 1}),
		travels:    store.OpenLedger[travels](data, store.Format{File: "journey.json", Version: 1}),
		reviews:    store.OpenLedger[reviews](data, store.Format{File: "reviews.json", Version: 2}),
		drills:     store.OpenLedger[[]drill.Drill](data, store.Format{File: DrillsFile, Version: 2}),
		days:       store.OpenLedger[days](data, store.Format{File: "days.json", Version: 2}),
		skills:     store.OpenLedger[skills](data, store.Format{File: "keys.json", Version: 1}),
		learning:   store.OpenLedger[learning](data, store.Format{File: "learning.json", Version: 1}),
		clearRuns:  store.OpenLedger[ClearRuns](data, store.Format{File: "clears.json", Version: 1}),
		openers:    store.OpenLedger[Openers](data, openersFormat),
		runs:       store.OpenLedger[runs](data, store.Format{File: "runs.json", Version: 1}),
		watched:    store.OpenLedger[Watched](data, store.Format{File: "watched.json", Version: 1}),
		findings:   store.OpenLedger[findings](data, store.Format{File: "findings.json", Version: 1}),
		oldRecords: store.OpenLedger[records](data, store.Format{File: "versus-rules.json", Version: 1}),
	}
}

// Refresh picks up, in the background, what another copy of the game has stored.
func (p *Profile) Refresh() {
	p.records.Refresh()
	p.ladder.Refresh()
	p.friends.Refresh()
	p.travels.Refresh()
	p.solving.Refresh()
	p.drills.Refresh()
	p.days.Refresh()
	p.learning.Refresh()
	p.clearRuns.Refresh()
	p.openers.Refresh()
	p.runs.Refresh()
	p.watched.Refresh()
}
