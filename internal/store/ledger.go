package store

import "slices"

// ledger is a JSON file that changes by small steps, such as counting a win. A
// step is applied to the file as it then is, so two copies of the game keep each
// other's, and one that could not be written goes with the next.
type ledger[T any] struct {
	name string
	// Under the store's lock. A step must not change its argument's maps or slices.
	shown   T
	pending []func(T) T
}

const ledgerVersion = 1

type storedLedger[T any] struct {
	Version  int `json:"version"`
	Contents T   `json:"contents"`
}

func (l *ledger[T]) file() file[T] {
	return file[T]{l.name, func(data []byte) (T, error) {
		stored, err := decodeJSON[storedLedger[T]](data, ledgerVersion)
		return stored.Contents, err
	}}
}

// load reads in the background, since no first picture needs a ledger.
func (l *ledger[T]) load(s *Store, name string) {
	l.name = name
	s.later(func() { l.adopt(s, l.file().load(s, func() { l.save(s) })) })
}

func (l *ledger[T]) get(s *Store) T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return l.shown
}

func (l *ledger[T]) change(s *Store, step func(T) T) {
	s.mu.Lock()
	l.shown, l.pending = step(l.shown), append(l.pending, step)
	s.mu.Unlock()
	s.later(func() { l.save(s) })
}

// adopt shows what is on disk with the pending steps, and says how many those are.
func (l *ledger[T]) adopt(s *Store, onDisk T) (T, int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, step := range l.pending {
		onDisk = step(onDisk)
	}
	l.shown = onDisk
	return onDisk, len(l.pending)
}

func (l *ledger[T]) refresh(s *Store) {
	if onDisk, err := l.file().read(s.folder); err == nil {
		l.adopt(s, onDisk)
	}
}

func (l *ledger[T]) save(s *Store) {
	steps := 0
	saved := l.file().update(s, func(contents T) ([]byte, error) {
		contents, steps = l.adopt(s, contents)
		return encodeJSON(storedLedger[T]{ledgerVersion, contents})
	})
	if saved {
		s.mu.Lock()
		defer s.mu.Unlock()
		l.pending = slices.Delete(l.pending, 0, steps)
	}
}
