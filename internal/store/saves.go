package store

import (
	"errors"
	"os"
	"strings"

	"blockfall/internal/mode"
	"blockfall/internal/notice"
	"blockfall/internal/replay"
)

// Slot is a place for one game in progress.
type Slot string

// TakenOverSlot is apart from the modes' own, so that trying something from a
// replay never displaces a game that counts.
const TakenOverSlot Slot = "taken-over"

// SlotFor returns the slot of a mode and variant.
func SlotFor(spec mode.Spec) Slot { return Slot(strings.Replace(spec.Key(), "/", "-", 1)) }

func slotOf(l replay.Label) Slot {
	if l.Unranked == replay.TakenOver {
		return TakenOverSlot
	}
	return SlotFor(l.Spec)
}

func allSlots() []Slot {
	slots := []Slot{TakenOverSlot}
	for _, c := range mode.All() {
		slots = append(slots, SlotFor(c))
	}
	return slots
}

// save is what a slot holds.
type save struct {
	game      *replay.Replay // nil if there is none
	unwritten bool           // it is newer here than on disk
}

// saveFile is an unfinished replay.
func saveFile(slot Slot) file[*replay.Replay] {
	return file[*replay.Replay]{"saves/" + string(slot) + replay.Extension, func(data []byte) (*replay.Replay, error) {
		switch r, err := replay.Decode(data); {
		case errors.Is(err, replay.ErrNewer):
			return nil, errNewer
		case err != nil:
			return nil, damageError{err}
		case slotOf(r.Label) != slot || r.Ending != replay.Unfinished:
			return nil, damaged("it is not a game in progress of this mode")
		default:
			return r, nil
		}
	}}
}

// encodeSave returns no bytes for no game.
func encodeSave(r *replay.Replay) ([]byte, error) {
	if r == nil {
		return nil, nil
	}
	return r.Encode()
}

func (s *Store) loadSaves() {
	if info, err := os.Stat(s.folder.path("saves")); err != nil || !info.IsDir() {
		return
	}
	for _, slot := range allSlots() {
		game := saveFile(slot).load(s, func() { saveFile(slot).update(s, encodeSave) })
		s.mu.Lock()
		s.saves[slot] = save{game: game}
		s.mu.Unlock()
	}
}

func (s *Store) refreshSaves() {
	for _, slot := range allSlots() {
		r, err := saveFile(slot).read(s.folder)
		s.mu.Lock()
		if err == nil && !s.saves[slot].unwritten {
			s.saves[slot] = save{game: r}
		}
		s.mu.Unlock()
	}
}

// Saved returns the game in a slot, if there is one.
func (s *Store) Saved(slot Slot) (*replay.Replay, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.saves[slot].game, s.saves[slot].game != nil
}

// Save keeps a game in progress. Another game in its slot moves to the replays.
func (s *Store) Save(r *replay.Replay) {
	s.changeSave(slotOf(r.Label), r, func(onDisk *replay.Replay) ([]byte, error) {
		if onDisk != nil && onDisk.ID != r.ID {
			if err := s.folder.writeReplay(onDisk); err != nil {
				return nil, err
			}
		}
		return r.Encode()
	})
}

// Archive keeps a game that will not go on among the replays, and frees its slot.
func (s *Store) Archive(r *replay.Replay) {
	slot := slotOf(r.Label)
	other := func(saved *replay.Replay) *replay.Replay {
		if saved != nil && saved.ID == r.ID {
			return nil
		}
		return saved
	}
	s.later(func() {
		unlock, err := s.folder.lock()
		if err == nil {
			defer unlock()
			s.archived, err = true, s.folder.writeReplay(r)
		}
		if err != nil {
			s.Tell(noticeOf(replaysDir, err, notice.Unsaved))
		}
	})
	saved, _ := s.Saved(slot)
	s.changeSave(slot, other(saved), func(onDisk *replay.Replay) ([]byte, error) {
		// The save is all that is left of a game whose replay could not be written.
		if _, err := os.Stat(s.folder.path(replayName(string(r.ID) + replay.Extension))); err != nil {
			return encodeSave(onDisk)
		}
		return encodeSave(other(onDisk))
	})
}

func (s *Store) changeSave(slot Slot, r *replay.Replay, change func(onDisk *replay.Replay) ([]byte, error)) {
	s.mu.Lock()
	s.saves[slot] = save{r, true}
	s.mu.Unlock()
	s.later(func() {
		written := saveFile(slot).update(s, change)
		s.mu.Lock()
		defer s.mu.Unlock()
		if written && s.saves[slot].game == r {
			s.saves[slot] = save{game: r}
		}
	})
}
