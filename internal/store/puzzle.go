package store

import (
	"blockfall/game"
	"blockfall/game/place"
	"blockfall/internal/mode"
)

const puzzleVersion = 1

// Puzzle is a puzzle in progress. The seed and the moves give the board, the
// tray and the pieces to come.
type Puzzle struct {
	Seed     uint64
	Moves    []place.Move
	Score    int // after those moves
	Time     game.Millis
	Assisted bool // undo or a hint was used
}

type storedPuzzle struct {
	Version  int         `json:"version"`
	Seed     uint64      `json:"seed,string"` // other programs round so large a number
	Score    int         `json:"score"`
	Time     game.Millis `json:"time_ms"`
	Assisted bool        `json:"assisted"`
	Moves    [][3]int    `json:"moves"` // slot, x, y
}

func puzzleFile(c mode.Choice) file[*Puzzle] {
	return file[*Puzzle]{"puzzle-" + c.Form().Name + ".json", func(data []byte) (*Puzzle, error) {
		return decodePuzzle(data, c.Form().Puzzle)
	}}
}

// decodePuzzle plays the moves, so that a save that it accepts can be continued.
func decodePuzzle(data []byte, rules place.Rules) (*Puzzle, error) {
	stored, err := decodeJSON[storedPuzzle](data, puzzleVersion)
	if err != nil {
		return nil, err
	}
	p := &Puzzle{Seed: stored.Seed, Score: stored.Score, Time: stored.Time, Assisted: stored.Assisted}
	for _, m := range stored.Moves {
		p.Moves = append(p.Moves, place.Move{Slot: m[0], At: game.Point{X: m[1], Y: m[2]}})
	}
	history, err := place.Replay(rules, p.Seed, p.Moves)
	if err != nil {
		return nil, damageError{err}
	}
	if g := history.Game(); g.Stats().Score != p.Score || g.Phase() == game.Over || p.Time < 0 {
		return nil, damaged("its moves do not give the game that it describes")
	}
	return p, nil
}

// encodePuzzle returns no bytes for no puzzle.
func encodePuzzle(p *Puzzle) ([]byte, error) {
	if p == nil {
		return nil, nil
	}
	stored := storedPuzzle{puzzleVersion, p.Seed, p.Score, p.Time, p.Assisted, make([][3]int, len(p.Moves))}
	for i, m := range p.Moves {
		stored.Moves[i] = [3]int{m.Slot, m.At.X, m.At.Y}
	}
	return encodeJSON(stored)
}

func (s *Store) loadPuzzles() {
	s.puzzles, s.unwritten = map[string]*Puzzle{}, map[string]bool{}
	for variant := range mode.Puzzle.Mode().Variants {
		c := mode.Choice{ID: mode.Puzzle, Variant: variant}
		s.puzzles[c.Key()] = puzzleFile(c).load(s, func() { puzzleFile(c).update(s, encodePuzzle) })
	}
}

func (s *Store) refreshPuzzles() {
	for variant := range mode.Puzzle.Mode().Variants {
		c := mode.Choice{ID: mode.Puzzle, Variant: variant}
		p, err := puzzleFile(c).read(s.folder)
		s.mu.Lock()
		if err == nil && !s.unwritten[c.Key()] {
			s.puzzles[c.Key()] = p
		}
		s.mu.Unlock()
	}
}

// Puzzle returns the game that is saved for a variant, if there is one.
func (s *Store) Puzzle(c mode.Choice) (Puzzle, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if p := s.puzzles[c.Key()]; p != nil {
		return *p, true
	}
	return Puzzle{}, false
}

// SavePuzzle replaces a variant's saved game. Nil removes it.
func (s *Store) SavePuzzle(c mode.Choice, p *Puzzle) {
	s.mu.Lock()
	s.puzzles[c.Key()], s.unwritten[c.Key()] = p, true
	s.mu.Unlock()
	s.later(func() {
		saved := puzzleFile(c).update(s, func(*Puzzle) ([]byte, error) { return encodePuzzle(p) })
		s.mu.Lock()
		defer s.mu.Unlock()
		s.unwritten[c.Key()] = !saved || s.puzzles[c.Key()] != p
	})
}
