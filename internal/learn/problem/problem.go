// Package problem holds the rated problems: short challenges from the rivals' games, which cmd/problems mines.
// It also searches one exhaustively, and chooses the next for a player.
package problem

import (
	_ "embed" // for the problems
	"slices"
	"strings"
	"sync"

	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/base/must"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
)

// Theme is the skill that a problem is about, by its name in files and in the message catalogue.
type Theme string

// The themes. AnyTheme stands for all of them.
const (
	AnyTheme     Theme = ""
	Stacking     Theme = "stacking"
	Dig          Theme = "dig"
	Combo        Theme = "combo"
	TSpin        Theme = "t-spin"
	Block        Theme = "block"
	PerfectClear Theme = "perfect-clear"
	Donation     Theme = "donation"
	OtherSpin    Theme = "other-spin"
)

// Themes returns them in the order in which players meet them.
func Themes() []Theme {
	return []Theme{Stacking, Dig, Combo, TSpin, Block, PerfectClear, Donation, OtherSpin}
}

// ID names a problem in flags and in stored progress. It comes from the position, so mining again gives no other problem that name.
type ID string

// Problem is a line of the file.
type Problem struct {
	ID     ID
	Theme  Theme
	Rating int // on the rivals' scale

	position string // is read only once it is played
}

// Rules returns those of every problem.
func Rules() fall.Rules { return fall.League() }

//go:embed problems.tsv
var file string

// All returns every problem from the easiest, and must not be changed. It panics only if the embedded file is wrong, which any test shows.
func All() []*Problem { return all() }

var all = sync.OnceValue(func() []*Problem { return must.Get(parse(file)) })

// Find returns the problem of an ID, in any letter case, or nil if there is none.
func Find(id ID) *Problem {
	if i := slices.IndexFunc(All(), func(p *Problem) bool { return strings.EqualFold(string(p.ID), string(id)) }); i >= 0 {
		return All()[i]
	}
	return nil
}

// Written returns the problem as the file has it, whose answer lacks its spins.
func (p *Problem) Written() *challenge.Challenge { return must.Get(p.read()) }

// Challenge returns the problem to play. It panics only if its answer does not win, which a test shows.
func (p *Problem) Challenge() *challenge.Challenge {
	_, c, err := referee.Solve(*p.Written())
	must.Get(c, err)
	// Where spins count for nothing, a piece that can be dropped into its place is.
	board := moves.BoardOf(&c.Start.Board)
	for i, move := range c.Answer {
		if c.Goal.Spin+c.Goal.OtherSpin+c.Goal.Block == 0 && !board.IsOver(move) {
			c.Answer[i].Spin = fall.NoSpin
		}
		board.Lock(move)
	}
	return c
}
