package store

import (
	"errors"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

// Slot is a place for one game in progress.
type Slot string

// TakenOverSlot is apart from the modes' own, so that trying something from a
// replay never displaces a game that counts.
const TakenOverSlot Slot = "taken-over"

// SlotFor returns the slot of a mode, a variant and a set of rules.
func SlotFor(spec mode.Spec) Slot { return Slot(strings.Replace(spec.Key(), "/", "-", 1)) }

const savesDir = "saves"

// SlotOf returns the slot that a game is saved in.
func SlotOf(l replay.Label) Slot {
	if l.Unranked == replay.TakenOver {
		return TakenOverSlot
	}
	return SlotFor(l.Spec)
}

// otherRulesSave matches the file of a game under other rules than its mode's own.
var otherRulesSave = regexp.MustCompile(`^([a-z]+-[0-9a-z]+@[0-9a-z]+)\` + replay.Extension + `$`)

// allSlots returns those of the built-in games, and any other that is in use here or on disk.
func (s *Store) allSlots() []Slot {
	slots := []Slot{TakenOverSlot}
	for _, c := range mode.All() {
		slots = append(slots, SlotFor(c))
	}
	// A folder that cannot be listed has no save to offer.
	entries, _ := os.ReadDir(s.folder.path(savesDir))
	for _, entry := range entries {
		if parts := otherRulesSave.FindStringSubmatch(entry.Name()); parts != nil {
			slots = append(slots, Slot(parts[1]))
		}
	}
	s.mu.Lock()
	slots = slices.AppendSeq(slots, maps.Keys(s.saves))
	s.mu.Unlock()
	slices.Sort(slots)
	return slices.Compact(slots)
}

// save is what a slot holds.
type save struct {
	game      *replay.Replay // nil if there is none
	unwritten bool           // it is newer here than on disk
	// seen are the earlier states of this copy's games that may still be on disk. Only those are ever written over.
	seen []*replay.Replay
}

// saveFile is an unfinished replay.
func saveFile(slot Slot) file[*replay.Replay] {
	return file[*replay.Replay]{savesDir + "/" + string(slot) + replay.Extension, func(data []byte) (*replay.Replay, error) {
		r, err := replay.Decode(data)
		switch {
		case errors.Is(err, replay.ErrNewer):
			return nil, errNewer
		case err != nil:
			return nil, damageError{err}
		case SlotOf(r.Label) != slot || r.Ending != replay.Unfinished:
			return nil, damaged("it is not a game in progress of this mode")
		default:
			return r, nil
		}
	}}
}

func (s *Store) loadSaves() {
	if info, err := os.Stat(s.folder.path(savesDir)); err != nil || !info.IsDir() {
		return
	}
	for _, slot := range s.allSlots() {
		game := saveFile(slot).load(s)
		s.mu.Lock()
		s.saves[slot] = save{game: game}
		s.mu.Unlock()
	}
}

func (s *Store) refreshSaves() {
	for _, slot := range s.allSlots() {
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

// SavedRulesets returns the other rules under which a mode has a saved game, in the order of their keys.
func (s *Store) SavedRulesets(id mode.ID) (all []mode.Ruleset) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, slot := range slices.Sorted(maps.Keys(s.saves)) {
		if r := s.saves[slot].game; r != nil && slot != TakenOverSlot && r.Spec.Mode == id && r.Spec.Ruleset.Name != "" {
			all = append(all, r.Spec.Ruleset)
		}
	}
	return all
}

// Save stores a game in progress. It replaces previous, the state that the game was last
// saved in or resumed from, if any. Any other play in its slot moves to the replays.
func (s *Store) Save(r, previous *replay.Replay) {
	slot := SlotOf(r.Label)
	if before := s.unsaved(slot); before != nil && before != previous {
		s.Archive(before)
	}
	s.changeSave(slot, r, previous)
}

// Free empties the slot of a game that has been archived. previous is as for Save.
func (s *Store) Free(previous *replay.Replay) {
	slot := SlotOf(previous.Label)
	if saved, ok := s.Saved(slot); ok && saved.ID == previous.ID {
		s.changeSave(slot, nil, previous)
	}
}

func (s *Store) changeSave(slot Slot, r, previous *replay.Replay) {
	s.mu.Lock()
	next := save{game: r, unwritten: true, seen: s.saves[slot].seen}
	if previous != nil {
		next.seen = append(next.seen, previous)
	}
	s.saves[slot] = next
	s.mu.Unlock()

	s.write(job{file: saveFile(slot).name, lane: string(slot)}, func() error { return s.writeSave(slot, next) })
}

func (s *Store) writeSave(slot Slot, wanted save) error {
	onDisk, err := saveFile(slot).readOrSetAside(s)
	if err != nil {
		return err
	}
	unseen := onDisk != nil && !slices.ContainsFunc(wanted.seen, onDisk.Same)
	now := wanted.game
	if unseen && (now == nil || onDisk.Contains(now)) {
		// Another copy has played on, or begun another game.
		now = onDisk
	} else if err := s.replaceSave(slot, now, onDisk, unseen); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.saves[slot].game == wanted.game {
		s.saves[slot] = save{game: now}
	}
	return nil
}

// replaceSave puts a game in a slot, or none. Play there that it has not seen goes to the replays first.
func (s *Store) replaceSave(slot Slot, r, onDisk *replay.Replay, unseen bool) (err error) {
	if unseen && !r.Contains(onDisk) {
		err = s.keepReplay(onDisk, (*replay.Replay).Contains)
	}
	if err == nil {
		err = s.folder.replaceReplay(saveFile(slot).name, r)
	}
	if err != nil || !unseen {
		return err
	}
	return s.dropSuperseded(r)
}

// queueRescues has each game that its slot will not take go to the replays. Quitting would lose it otherwise.
func (s *Store) queueRescues() {
	for _, slot := range s.allSlots() {
		if s.unsaved(slot) == nil {
			continue
		}
		name := "rescue " + string(slot)
		s.write(job{file: replaysDir, name: name, lane: name}, func() error {
			// The save's own last try comes first, and may have worked.
			r := s.unsaved(slot)
			if r == nil {
				return nil
			}
			return s.keepReplay(r, (*replay.Replay).Contains)
		})
	}
}

// unsaved returns a slot's game if that is not on disk, or else nil.
func (s *Store) unsaved(slot Slot) *replay.Replay {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.saves[slot].unwritten {
		return nil
	}
	return s.saves[slot].game
}
