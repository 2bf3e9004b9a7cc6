package store

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"blockfall/internal/base/playername"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
)

const ranksVersion = 1

// rankTables holds the ranks, best first, by mode.Spec.Key.
type rankTables map[string]rank.Table

type storedRanks struct {
	Version int        `json:"version"`
	Tables  rankTables `json:"ranks"`
}

// ownRank is a game of this run, which is shown whether or not it is on disk yet.
type ownRank struct {
	spec mode.Spec
	rank rank.Rank
}

func ranksFile() file[rankTables] { return file[rankTables]{"ranks.json", decodeRanks} }

func decodeRanks(data []byte) (rankTables, error) {
	stored, err := decodeJSON[storedRanks](data, ranksVersion)
	if err != nil {
		return nil, err
	}
	for key, ranks := range stored.Tables {
		for i, r := range ranks {
			if min(r.Score, r.Lines, int(r.Time)) < 0 {
				return nil, damaged("rank %d of %q has a figure below zero", i+1, key)
			}
			// A name that was edited by hand is no reason to lose the ranks.
			ranks[i].Name = cmp.Or(playername.Name("").With(string(r.Name)).Trimmed(), playername.DefaultName)
		}
	}
	return stored.Tables, nil
}

// ReadRanks returns a table of ranks from a data folder, and changes nothing.
func ReadRanks(dir string, spec mode.Spec) (rank.Table, error) {
	tables, err := ranksFile().read(folder{dir: dir})
	if err != nil {
		return nil, fmt.Errorf("read %s: %w", filepath.Join(dir, ranksFile().name), err)
	}
	return tables.top(spec), nil
}

func (t rankTables) top(spec mode.Spec) rank.Table {
	ranks := t[spec.Key()]
	return ranks[:min(len(ranks), rank.Top)]
}

// with returns the tables with each rank added, or put in place of its game's.
func (t rankTables) with(own ...ownRank) rankTables {
	merged := rankTables{}
	maps.Copy(merged, t)
	for _, o := range own {
		merged[o.spec.Key()] = merged[o.spec.Key()].With(o.rank, o.spec.Ranking)
	}
	return merged
}

// Ranks returns the best games of a mode and variant, best first.
func (s *Store) Ranks(spec mode.Spec) rank.Table {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.ranks.top(spec)
}

// PutRank enters a game, or renames one that was entered, and reports whether
// it is among the best.
func (s *Store) PutRank(spec mode.Spec, r rank.Rank) (ranked bool) {
	s.mu.Lock()
	s.ranks = s.ranks.with(ownRank{spec, r})
	ranked = slices.ContainsFunc(s.ranks.top(spec), r.SameGame)
	if ranked {
		s.ownRanks = append(s.ownRanks, ownRank{spec, r})
	}
	s.mu.Unlock()
	if ranked {
		s.queueRank(ownRank{spec, r})
	}
	return ranked
}

func (s *Store) refreshRanks() {
	if onDisk, err := ranksFile().read(s.folder); err == nil && onDisk != nil {
		s.adoptRanks(onDisk)
	}
}

func (s *Store) adoptRanks(onDisk rankTables) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ranks = onDisk.with(s.ownRanks...)
}

// queueRank writes a rank after its game's replay, so that no rank is left without its game.
func (s *Store) queueRank(own ownRank) {
	name := fmt.Sprint("rank ", own.rank.ID, own.rank.Score, own.rank.Time)
	s.write(job{file: ranksFile().name, name: name, lane: string(SlotFor(own.spec)), lastResort: true}, func() error {
		return ranksFile().update(s, func(onDisk rankTables) ([]byte, error) {
			s.adoptRanks(onDisk)
			return encodeJSON(storedRanks{ranksVersion, onDisk.with(own)})
		})
	})
}
