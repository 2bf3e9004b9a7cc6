// Package session is the life of a game: how it begins, and when it is saved, ranked
// and reviewed. Every kind of game goes through it, and no screen decides any of that.
package session

import (
	"time"

	"blockfall/internal/base/task"
	"blockfall/internal/data/profile"
	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
)

// Sources is what games take from the world outside.
type Sources struct {
	Now  func() time.Time
	Seed func() uint64
}

// Manager begins sessions, runs their reviews, and tells the profile what came of them.
type Manager struct {
	Sources
	Profile *profile.Profile

	store    *store.Store
	settings *mode.Preferences
	tasks    *task.Group

	fumens  *store.Ledger[savedFumens]
	library *store.Ledger[positions]
	paused  *store.Ledger[pausedReviews]
	resumed bool                          // the reviews that the last run left
	jobs    map[profile.Ending]*ReviewJob // those that run on by themselves
	backlog chan struct{}                 // has room for the one job of the backlog that runs
}

// NewManager reads a data folder's games, and returns their manager.
func NewManager(data *store.Store, chosen *mode.Preferences, tasks *task.Group, sources Sources) *Manager {
	data.Load()
	m := &Manager{
		Sources: sources, store: data, settings: chosen, tasks: tasks,
		fumens:  store.OpenLedger[savedFumens](data, store.Format{File: "fumens.json", Version: 1}),
		library: store.OpenLedger[positions](data, store.Format{File: LibraryFile, Version: 1}),
		paused:  store.OpenLedger[pausedReviews](data, store.Format{File: "reviewing.json", Version: 1}),
		jobs:    map[profile.Ending]*ReviewJob{},
		backlog: make(chan struct{}, 1),
	}
	m.Profile = profile.Open(data, func() time.Time { return m.Now() })
	return m
}

// Refresh picks up, in the background, what another copy of the game has stored.
func (m *Manager) Refresh() {
	m.store.Refresh()
	m.fumens.Refresh()
	m.Profile.Refresh()
}
