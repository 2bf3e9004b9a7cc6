package store

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"blockfall/game"
	"blockfall/internal/mode"
	"blockfall/internal/player"
	"blockfall/internal/replay"
)

// TopRanks is how many games are ranked for each mode and variant.
const TopRanks = 5

const ranksVersion = 1

// Rank is a game in the ranks.
type Rank struct {
	ID    replay.ID   `json:"id"`
	Name  player.Name `json:"name"`
	Score int         `json:"score"`
	Lines int         `json:"lines"`
	Time  game.Millis `json:"time_ms"`
	Date  time.Time   `json:"date"`
	// Pace is the pieces a minute over equal parts of the game.
	Pace []int `json:"pace,omitempty"`
	// Splits is when each line of a race was cleared.
	Splits []game.Millis `json:"splits_ms,omitempty"`
}

// sameGame needs more than the ID, since two copies of the program can finish
// one saved game in two ways.
func (r Rank) sameGame(other Rank) bool {
	return r.ID == other.ID && r.Score == other.Score && r.Time == other.Time
}

// rankTables holds the ranks, best first, by mode.Choice.Key. Its slices are
// never changed in place, so they can be handed out.
type rankTables map[string][]Rank

type storedRanks struct {
	Version int        `json:"version"`
	Tables  rankTables `json:"ranks"`
}

// ownRank is a game of this run. All are offered to every write, which makes
// up for one that failed.
type ownRank struct {
	choice mode.Choice
	rank   Rank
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
			ranks[i].Name = cmp.Or(player.Name("").With(string(r.Name)).Trimmed(), player.DefaultName)
		}
	}
	return stored.Tables, nil
}

// ReadRanks returns a table of ranks from a data folder, and changes nothing.
func ReadRanks(dir string, c mode.Choice) ([]Rank, error) {
	tables, err := ranksFile().read(folder(dir))
	if err != nil {
		return nil, fmt.Errorf("read %s: %w", folder(dir).path(ranksFile().name), err)
	}
	return tables.top(c), nil
}

func (t rankTables) top(c mode.Choice) []Rank {
	ranks := t[c.Key()]
	return ranks[:min(len(ranks), TopRanks)]
}

// with returns the tables with each rank added, or put in place of its game's.
func (t rankTables) with(own ...ownRank) rankTables {
	merged := rankTables{}
	maps.Copy(merged, t)
	for _, o := range own {
		ranks := slices.Clone(merged[o.choice.Key()])
		if i := slices.IndexFunc(ranks, o.rank.sameGame); i >= 0 {
			ranks[i] = o.rank
		} else {
			ranks = append(ranks, o.rank)
		}
		// The sort is stable, so a tie goes to whoever was there first.
		slices.SortStableFunc(ranks, func(a, b Rank) int {
			if o.choice.ID.Mode().Ranking == mode.ByTime {
				return cmp.Compare(a.Time, b.Time)
			}
			return cmp.Compare(b.Score, a.Score)
		})
		merged[o.choice.Key()] = ranks[:min(len(ranks), TopRanks)]
	}
	return merged
}

// Ranks returns the best games of a mode and variant, best first.
func (s *Store) Ranks(c mode.Choice) []Rank {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.ranks.top(c)
}

// PutRank enters a game, or renames one that was entered, and reports whether
// it is among the best.
func (s *Store) PutRank(c mode.Choice, r Rank) (ranked bool) {
	s.mu.Lock()
	s.ranks = s.ranks.with(ownRank{c, r})
	ranked = slices.ContainsFunc(s.ranks.top(c), r.sameGame)
	if ranked {
		s.ownRanks = append(s.ownRanks, ownRank{c, r})
	}
	s.mu.Unlock()
	if ranked {
		s.later(s.saveRanks)
	}
	return ranked
}

func (s *Store) refreshRanks() {
	if onDisk, err := ranksFile().read(s.folder); err == nil && onDisk != nil {
		s.adoptRanks(onDisk)
	}
}

func (s *Store) loadRanks() { s.adoptRanks(ranksFile().load(s, s.saveRanks)) }

func (s *Store) adoptRanks(onDisk rankTables) rankTables {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ranks = onDisk.with(s.ownRanks...)
	return s.ranks
}

func (s *Store) saveRanks() {
	ranksFile().update(s, func(onDisk rankTables) ([]byte, error) {
		return encodeJSON(storedRanks{ranksVersion, s.adoptRanks(onDisk)})
	})
}
