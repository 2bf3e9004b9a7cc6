// Package rank is a table of best games, and how a game compares with them.
package rank

import (
	"cmp"
	"slices"
	"time"

	"blockfall/game"
	"blockfall/internal/base/playername"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

// Top is how many games are ranked for each mode and variant.
const Top = 5

// Rank is a game in the ranks.
type Rank struct {
	ID    replay.ID       `json:"id"`
	Name  playername.Name `json:"name"`
	Score int             `json:"score"`
	Lines int             `json:"lines"`
	Time  game.Millis     `json:"time_ms"`
	Date  time.Time       `json:"date"`
	// Pace is the pieces a minute over equal parts of the game.
	Pace []int `json:"pace,omitempty"`
	// Splits is when each line of a race was cleared.
	Splits []game.Millis `json:"splits_ms,omitempty"`
}

// SameGame reports whether two ranks are of one game. That takes more than the ID,
// since two copies of the program can finish one saved game in two ways.
func (r Rank) SameGame(other Rank) bool {
	return r.ID == other.ID && r.Score == other.Score && r.Time == other.Time
}

// Figure returns what the game is judged by: its score, or its time in a race.
func (r Rank) Figure(by mode.Ranking) int {
	if by == mode.ByTime {
		return int(r.Time)
	}
	return r.Score
}

// Compare orders two games, the better first.
func Compare(a, b Rank, by mode.Ranking) int {
	if by == mode.ByTime {
		return cmp.Compare(a.Time, b.Time)
	}
	return cmp.Compare(b.Score, a.Score)
}

// Table is the best games of a mode and variant, best first. It is never changed in place.
type Table []Rank

// Best returns the first game, if there is one.
func (t Table) Best() (Rank, bool) {
	if len(t) == 0 {
		return Rank{}, false
	}
	return t[0], true
}

// Place returns a game's place from 1, or 0 if it has none.
func (t Table) Place(r Rank) int { return 1 + slices.IndexFunc(t, r.SameGame) }

// With returns the table with a rank added, or put in place of its game's.
func (t Table) With(r Rank, by mode.Ranking) Table {
	t = slices.Clone(t)
	if i := slices.IndexFunc(t, r.SameGame); i >= 0 {
		t[i] = r
	} else {
		t = append(t, r)
	}
	// The sort is stable, so a tie goes to whoever was there first.
	slices.SortStableFunc(t, func(a, b Rank) int { return Compare(a, b, by) })
	return t[:min(len(t), Top)]
}
