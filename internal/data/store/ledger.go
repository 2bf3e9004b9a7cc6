package store

import (
	"maps"
	"slices"
	"sync/atomic"
)

// Ledger is a JSON file that changes by small steps, such as counting a win. A
// step is applied to the file as it then is, so two copies of the game keep each
// other's.
type Ledger[T any] struct {
	store  *Store
	format Format
	file   file[T]
	loaded chan struct{}
	state  atomic.Pointer[ledgerState[T]]
}

// ledgerState is never changed, only replaced, so that no step runs under a lock.
type ledgerState[T any] struct {
	shown   T
	pending []func(T) T // the steps that are not on disk
}

// Format is a ledger's file and the version that is written. That must rise whenever an older
// reader would lose something, since only a newer version keeps it from rewriting the file.
type Format struct {
	File    string
	Version int
}

type storedLedger[T any] struct {
	Version  int `json:"version"`
	Contents T   `json:"contents"`
}

// OpenLedger returns a file of the data folder. It reads in the background, since no
// first picture needs a ledger.
func OpenLedger[T any](s *Store, format Format) *Ledger[T] {
	name := format.File
	l := &Ledger[T]{store: s, format: format, loaded: make(chan struct{}), file: ledgerFile[T](format)}
	l.state.Store(&ledgerState[T]{})
	s.read(name, func() {
		defer close(l.loaded)
		l.adopt(l.file.load(s))
	})
	return l
}

func ledgerFile[T any](format Format) file[T] {
	return file[T]{format.File, func(data []byte) (T, error) {
		stored, err := decodeJSON[storedLedger[T]](data, format.Version)
		return stored.Contents, err
	}}
}

// PeekLedger returns what a data folder has of a ledger, or nothing if that cannot be read. It changes nothing.
func PeekLedger[T any](dir string, format Format) T {
	contents, _ := ledgerFile[T](format).read(folder{dir: dir})
	return contents
}

// Format returns the ledger's file and version.
func (l *Ledger[T]) Format() Format { return l.format }

// Get returns the contents, which must not be changed.
func (l *Ledger[T]) Get() T { return l.state.Load().shown }

// Loaded returns a channel that is closed once the file has been read.
func (l *Ledger[T]) Loaded() <-chan struct{} { return l.loaded }

// Change takes a step. That may run more than once, and must not change its argument's maps or slices.
func (l *Ledger[T]) Change(step func(T) T) {
	l.replace(func(s ledgerState[T]) ledgerState[T] {
		return ledgerState[T]{step(s.shown), append(slices.Clip(s.pending), step)}
	})
	l.store.write(job{file: l.file.name}, l.save)
}

// Refresh picks up, in the background, what another copy of the game has stored.
func (l *Ledger[T]) Refresh() {
	l.store.read("again "+l.file.name, func() {
		if onDisk, err := l.file.read(l.store.folder); err == nil {
			l.adopt(onDisk)
		}
	})
}

// replace sets the state from the last one, and starts again if another goroutine came between.
func (l *Ledger[T]) replace(next func(ledgerState[T]) ledgerState[T]) ledgerState[T] {
	for {
		before := l.state.Load()
		after := next(*before)
		if l.state.CompareAndSwap(before, &after) {
			return after
		}
	}
}

// adopt shows what is on disk with the pending steps.
func (l *Ledger[T]) adopt(onDisk T) ledgerState[T] {
	return l.replace(func(s ledgerState[T]) ledgerState[T] {
		s.shown = onDisk
		for _, step := range s.pending {
			s.shown = step(s.shown)
		}
		return s
	})
}

func (l *Ledger[T]) save() error {
	var written ledgerState[T]
	err := l.file.update(l.store, func(onDisk T) ([]byte, error) {
		written = l.adopt(onDisk)
		return encodeJSON(storedLedger[T]{l.format.Version, written.shown})
	})
	if err == nil {
		l.replace(func(s ledgerState[T]) ledgerState[T] {
			return ledgerState[T]{s.shown, s.pending[len(written.pending):]}
		})
	}
	return err
}

// With returns a copy of a map with one entry set, for a step.
func With[M ~map[K]V, K comparable, V any](before M, key K, value V) M {
	after := M{}
	maps.Copy(after, before)
	after[key] = value
	return after
}
