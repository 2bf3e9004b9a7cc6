// Package session is the life of a game: how it begins, and when it is saved, ranked
// and reviewed. Every kind of game goes through it, and no screen decides any of that.
package session

import (
	"maps"
	"time"

	"blockfall/game/fall"
	"blockfall/internal/review"
	"blockfall/internal/settings"
	"blockfall/internal/store"
	"blockfall/internal/task"
)

// Sources is what games take from the world outside.
type Sources struct {
	Now  func() time.Time
	Seed func() uint64
}

// Manager begins sessions, and holds what they leave behind: records, reviews and drills.
type Manager struct {
	Sources

	store    *store.Store
	settings *settings.Settings
	tasks    *task.Group

	records      *store.Ledger[records]
	otherRecords *store.Ledger[records]
	reviews      *store.Ledger[reviews]
	drills       *store.Ledger[[]review.Drill]
	fumens       *store.Ledger[savedFumens]
	paused       *store.Ledger[pausedReviews]
	days         *store.Ledger[days]
	skills       *store.Ledger[skills]
	learning     *store.Ledger[learning]
	presses      [fall.ButtonCount]int // in this run
	resumed      bool                  // the reviews that the last run left
	jobs         map[ending]*ReviewJob // those that run on by themselves
	backlog      chan struct{}         // has room for the one job of the backlog that runs
}

// NewManager reads a data folder's games, and returns their manager.
func NewManager(data *store.Store, chosen *settings.Settings, tasks *task.Group, sources Sources) *Manager {
	data.Load()
	return &Manager{
		Sources: sources, store: data, settings: chosen, tasks: tasks,
		records:      store.OpenLedger[records](data, store.Format{File: "versus.json", Version: 1}),
		otherRecords: store.OpenLedger[records](data, store.Format{File: "versus-rules.json", Version: 1}),
		reviews:      store.OpenLedger[reviews](data, store.Format{File: "reviews.json", Version: 2}),
		drills:       store.OpenLedger[[]review.Drill](data, store.Format{File: DrillsFile, Version: 2}),
		fumens:       store.OpenLedger[savedFumens](data, store.Format{File: "fumens.json", Version: 1}),
		paused:       store.OpenLedger[pausedReviews](data, store.Format{File: "reviewing.json", Version: 1}),
		days:         store.OpenLedger[days](data, store.Format{File: "days.json", Version: 2}),
		skills:       store.OpenLedger[skills](data, store.Format{File: "keys.json", Version: 1}),
		learning:     store.OpenLedger[learning](data, store.Format{File: "learning.json", Version: 1}),
		jobs:         map[ending]*ReviewJob{},
		backlog:      make(chan struct{}, 1),
	}
}

// Refresh picks up, in the background, what another copy of the game has stored.
func (m *Manager) Refresh() {
	m.store.Refresh()
	m.records.Refresh()
	m.otherRecords.Refresh()
	m.drills.Refresh()
	m.fumens.Refresh()
	m.days.Refresh()
	m.learning.Refresh()
}

// with returns a copy of a map with one entry set.
func with[M ~map[K]V, K comparable, V any](before M, key K, value V) M {
	after := M{}
	maps.Copy(after, before)
	after[key] = value
	return after
}
