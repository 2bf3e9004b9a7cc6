package feats

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"blockfall/internal/base/task"
	"blockfall/internal/data/profile"
	"blockfall/internal/data/store"
)

// keepEvery is how many games are played through between two writes, so that a long backlog shows as it goes and is not begun again.
const keepEvery = 50

// kept is the file.
type kept struct {
	// Best goes no higher than a measure's highest target needs.
	Best   figures `json:"best,omitempty"`
	Earned []ID    `json:"earned,omitempty"`
	// Read is the keys of the endings that have been played through, in order.
	Read []string `json:"read,omitempty"`
}

// with returns the file with some more figures, and the feats that they earn.
func (k kept) with(found figures) kept {
	best := figures{}
	maps.Copy(best, k.Best)
	k.Best, k.Earned = best, slices.Clip(k.Earned)
	for _, f := range All() {
		best.note(f.Measure, min(found[f.Measure], f.Target))
		if best[f.Measure] >= f.Target && !slices.Contains(k.Earned, f.ID) {
			k.Earned = append(k.Earned, f.ID)
		}
	}
	return k
}

// Book is a player's feats. It answers from memory, and plays stored games through in the background.
type Book struct {
	data   *store.Store
	player *profile.Profile
	tasks  *task.Group
	ledger *store.Ledger[kept]

	begun   bool
	unread  bool // there may be new games
	reading atomic.Bool

	mu   sync.Mutex
	news []*Feat
}

// Open returns the feats in a data folder. The profile must be open already, so that its files are read first.
func Open(data *store.Store, player *profile.Profile, tasks *task.Group) *Book {
	return &Book{data: data, player: player, tasks: tasks, ledger: store.OpenLedger[kept](data, store.Format{File: "feats.json", Version: 1})}
}

// Progress returns how far a feat has got towards its target, and whether it is earned.
func (b *Book) Progress(f *Feat) (figure int, earned bool) {
	k := b.ledger.Get()
	if slices.Contains(k.Earned, f.ID) {
		return f.Target, true
	}
	return min(max(k.Best[f.Measure], 0), f.Target), false
}

// Earned returns how many feats are.
func (b *Book) Earned() (count int) {
	for _, f := range All() {
		if _, earned := b.Progress(f); earned {
			count++
		}
	}
	return count
}

// Poll starts the work that is due, and never waits. What it finds at first is from earlier runs, and is no news.
func (b *Book) Poll() {
	select {
	case <-b.ledger.Loaded():
	default:
		return
	}
	switch {
	case !b.begun:
		b.begun = true
		b.keep(standing(b.data, b.player), false)
		b.startReading(false)
	case b.unread && !b.reading.Load() && !b.data.Writes(store.Replays).Waiting:
		b.unread = false
		b.startReading(true)
	}
}

// Look takes in the ranks and the profile as they now are.
func (b *Book) Look() {
	if b.begun {
		b.keep(standing(b.data, b.player), true)
	}
}

// ExpectGames says that a game may have ended. It is read once it is on disk.
func (b *Book) ExpectGames() { b.unread = true }

// IsBusy reports whether stored games are still to be read.
func (b *Book) IsBusy() bool { return !b.begun || b.unread || b.reading.Load() }

// News returns the feats that have been earned in this run since it was last called.
func (b *Book) News() []*Feat {
	b.mu.Lock()
	defer b.mu.Unlock()
	news := b.news
	b.news = nil
	return news
}

// keep stores the figures that are better than the best.
func (b *Book) keep(found figures, isNews bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	before := b.ledger.Get()
	after := before.with(found)
	if maps.Equal(after.Best, before.Best) && len(after.Earned) == len(before.Earned) {
		return
	}
	b.ledger.Change(func(k kept) kept { return k.with(found) })
	for _, f := range All() {
		if isNews && slices.Contains(after.Earned[len(before.Earned):], f.ID) {
			b.news = append(b.news, f)
		}
	}
}

func (b *Book) startReading(isNews bool) {
	b.reading.Store(true)
	b.tasks.Go(func(ctx context.Context) {
		defer b.reading.Store(false)
		read := b.ledger.Get().Read
		games := slices.DeleteFunc(b.data.ReadGames(), func(g store.Game) bool {
			_, done := slices.BinarySearch(read, keyOf(g))
			return done || g.ID == "" || g.Unranked != ""
		})
		for some := range slices.Chunk(games, keepEvery) {
			b.read(ctx, some, isNews)
		}
	})
}

func keyOf(g store.Game) string { return profile.EndingOf(g.ID, g.Result).Key() }

// read plays some games through, and keeps what they give.
func (b *Book) read(ctx context.Context, games []store.Game, isNews bool) {
	var keys []string
	found := figures{}
	// Also after a panic, which would otherwise come back at every start.
	defer func() {
		if len(keys) == 0 {
			return
		}
		b.keep(found, isNews)
		b.ledger.Change(func(k kept) kept {
			k.Read = slices.Compact(slices.Sorted(slices.Values(slices.Concat(k.Read, keys))))
			return k
		})
	}()
	for _, g := range games {
		if ctx.Err() != nil {
			return
		}
		// A file that cannot be read now is tried again next time.
		if played, err := b.data.Replay(g.File); err == nil {
			keys = append(keys, keyOf(g))
			found.noteGame(played)
		}
	}
}
