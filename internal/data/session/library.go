package session

import (
	"context"
	"errors"
	"slices"
	"time"

	"blockfall/game"
	"blockfall/internal/base/playername"
	"blockfall/internal/data/store"
	"blockfall/internal/record/fumen"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

// LibraryFile has the player's own positions.
const LibraryFile = "library.json"

const (
	// MostPositions is how many the library has with a name.
	MostPositions = 1000
	// MostUnnamed is how many it keeps of the boards that were left without one. Older ones are still among the replays.
	MostUnnamed = 10
	// mostLibraryBytes keeps the file well under the size that the store reads.
	mostLibraryBytes = 10 << 20
)

// ErrLibraryFull says that there is no room for a position.
var ErrLibraryFull = errors.New("the library is full")

// Position is a Practice game in the library, with all that undo goes back through.
type Position struct {
	ID    replay.ID `json:"id"`
	Name  string    `json:"name,omitempty"` // none, if it was only left behind
	Saved time.Time `json:"saved"`
	// Board and Pieces are how it stands, so that a list need play no replay.
	Board  string `json:"board"`
	Pieces string `json:"pieces"`

	Game   replay.ID `json:"game"`
	Replay []byte    `json:"replay"`
	Fumen  string    `json:"fumen,omitempty"`
	Page   int       `json:"page,omitempty"`
}

// Shown returns the position as a fumen's page.
func (p *Position) Shown() fumen.Page {
	// A board that was edited into nonsense shows as empty. The replay has the real one.
	board, _ := game.ParseGrid(p.Board)
	return fumen.Page{Board: board, Comment: p.Pieces}
}

// standsAs reports whether two have the same board, pieces and fumen.
func (p *Position) standsAs(other *Position) bool {
	return p.Board == other.Board && p.Pieces == other.Pieces && p.Fumen == other.Fumen
}

// positions is the library, the newest first.
type positions []Position

func (all positions) bytes() (size int) {
	for i := range all {
		size += len(all[i].Replay) + len(all[i].Fumen) + len(all[i].Board) + len(all[i].Pieces)
	}
	return size
}

func (all positions) without(unwanted func(Position) bool) positions {
	return slices.DeleteFunc(slices.Clone(all), unwanted)
}

// freeName numbers a name that another position has.
func (all positions) freeName(name string, id replay.ID) string {
	return playername.Free(name, func(name string) bool {
		return slices.ContainsFunc(all, func(p Position) bool { return p.Name == name && p.ID != id })
	})
}

// Library returns the player's positions, the newest first. They must not be changed.
func (m *Manager) Library() []Position { return m.library.Get() }

// RefreshLibrary picks up, in the background, what another copy of the game has stored.
func (m *Manager) RefreshLibrary() { m.library.Refresh() }

func (m *Manager) positionOf(played *replay.Replay, shown fumen.Page, open Fumen) (Position, error) {
	data, err := played.Encode()
	p := Position{ID: replay.NewID(m.Now()), Saved: m.Now().UTC().Truncate(time.Second), Board: shown.Board.String(), Pieces: shown.Comment, Game: played.ID, Replay: data}
	p.Fumen, p.Page = open.text(), open.Page
	return p, err
}

// Named returns the position of the library that the game was opened from or last saved as, if that is still there.
// With another fumen open, the game is no longer that position.
func (s *Session) Named() (Position, bool) {
	for _, p := range s.manager.Library() {
		if p.Name != "" && p.Fumen == s.Fumen.text() && (p.ID == s.position || s.position == "" && p.Game == s.Label.ID) {
			return p, true
		}
	}
	return Position{}, false
}

// SaveAs puts the game in the library. Under the name that it has there already, it takes that position's place,
// and what was there stays without a name.
func (s *Session) SaveAs(name string) error {
	m := s.manager
	p, err := m.positionOf(s.Replay(), fumen.PageOf(s.Solo.Game()), s.Fumen)
	if err != nil {
		return err
	}
	if before, named := s.Named(); named && before.Name == name {
		p.ID = before.ID
	}
	spare := replay.NewID(m.Now())
	with := func(all positions) positions {
		if i := slices.IndexFunc(all, func(old Position) bool { return old.ID == p.ID }); i >= 0 && !all[i].standsAs(&p) {
			// It belongs to no game, so that no later state of one takes its place.
			replaced := all[i]
			replaced.ID, replaced.Name, replaced.Game = spare, "", spare
			all = all.ledBy(replaced)
		}
		all = all.without(func(old Position) bool { return old.ID == p.ID || old.Name == "" && old.standsAs(&p) })
		named := p
		named.Name = all.freeName(name, p.ID)
		return slices.Insert(all, 0, named)
	}
	after := with(m.library.Get())
	if after.bytes() > mostLibraryBytes || len(after.without(func(p Position) bool { return p.Name == "" })) > MostPositions {
		return ErrLibraryFull
	}
	m.library.Change(with)
	s.position = p.ID
	return nil
}

// RenamePosition gives one a name, or another.
func (m *Manager) RenamePosition(id replay.ID, name string) {
	m.library.Change(func(all positions) positions {
		all = slices.Clone(all)
		for i := range all {
			if all[i].ID == id {
				all[i].Name = all.freeName(name, id)
			}
		}
		return all
	})
}

// DeletePosition takes one out of the library.
func (m *Manager) DeletePosition(id replay.ID) {
	m.library.Change(func(all positions) positions { return all.without(func(p Position) bool { return p.ID == id }) })
}

// Reopen returns the start of a new Practice game that goes on from a position. Until that is played on,
// it is not saved, so a look at it leaves no replay. It is too slow for a frame.
func (p *Position) Reopen() (Start, error) {
	recorded, err := replay.Decode(p.Replay)
	if err != nil {
		return Start{}, err
	}
	t, err := recorded.Open()
	if err != nil {
		return Start{}, err
	}
	if t.Spec.Kind != mode.SoloKind || !t.Spec.Rules.Sandbox || t.Ending != replay.Unfinished {
		return Start{}, replay.ErrAltered
	}
	return Start{Spec: t.Spec, Origin: FromLibrary, From: t, At: t.Time, Fumen: fumenAt(p.Fumen, p.Page), position: p.ID}, nil
}

// keepDisplaced puts the Practice game that a slot holds in the library, since another game is about to take the slot.
func (m *Manager) keepDisplaced(slot store.Slot) {
	saved, ok := m.store.Saved(slot)
	if !ok || !saved.Spec.Rules.Sandbox {
		return
	}
	// The new game is about to store its own.
	fumens := m.fumens.Get()
	m.tasks.Go(func(context.Context) {
		if fumens == nil {
			<-m.fumens.Loaded()
			fumens = m.fumens.Get()
		}
		t, err := saved.Open()
		if err != nil {
			return
		}
		p, err := m.positionOf(saved, fumen.PageOf(t.Resume(t.Time).Game()), fumens.of(saved.Label))
		if err == nil {
			m.library.Change(func(all positions) positions { return all.withUnnamed(p) })
		}
	})
}

// withUnnamed adds a board that was left, in place of an earlier state of it, unless the library has it as it stands.
func (all positions) withUnnamed(left Position) positions {
	if slices.ContainsFunc(all, func(p Position) bool { return p.standsAs(&left) }) {
		return all
	}
	if with := all.ledBy(left); with.bytes() <= mostLibraryBytes {
		return with
	}
	return all
}

// ledBy puts an unnamed position first. It drops any other of the same game, and the oldest that are too many.
func (all positions) ledBy(left Position) positions {
	unnamed := 1
	return slices.Insert(all.without(func(p Position) bool {
		if p.Name != "" {
			return false
		}
		if p.Game == left.Game {
			return true
		}
		unnamed++
		return unnamed > MostUnnamed
	}), 0, left)
}
