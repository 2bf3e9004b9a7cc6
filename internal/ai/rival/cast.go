// Package rival is the computer's players: a model of how people play, and the cast of the ladder.
package rival

import (
	_ "embed" // for the cast
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/base/must"
)

// Number names a rival in flags and files. The first ten are the bot's strengths.
type Number int

// Count is how many rivals there are.
const Count = 20

// Machine is the rival who is the bot itself.
const Machine Number = 10

// Style is a way of playing that can be seen, and learnt to beat.
type Style string

// The styles.
const (
	Gentle   Style = "gentle"
	Skimmer  Style = "skimmer" // clears each row as soon as it can
	Fours    Style = "fours"
	Digger   Style = "digger"
	Spinner  Style = "spinner"
	FourWide Style = "four-wide"
	Opener   Style = "opener"
	Hoarder  Style = "hoarder" // saves back-to-back for one surge
	Pure     Style = "machine"
)

// Figures is how someone plays under League.
type Figures struct {
	Pace   int // pieces in a hundred seconds
	Attack int // rows in ten minutes
	Dug    int // rows in ten minutes
}

// FiguresOf returns some totals over their time.
func FiguresOf(s fall.Stats) Figures {
	in := func(span game.Millis, count int) int {
		return int((int64(count)*int64(span) + int64(s.Time/2)) / int64(max(s.Time, 1)))
	}
	return Figures{Pace: in(100*game.Second, s.Pieces), Attack: in(10*game.Minute, s.Attack), Dug: in(10*game.Minute, s.Dug)}
}

// Rival is one of the cast.
type Rival struct {
	Number Number
	Rank   string // such as "B+"; empty below and above the ranks
	// Rating is on Glicko's scale, with a round as one game.
	Rating  int
	Figures Figures `toml:",inline"` // as measured against an equal
	Player  Player
}

// Cast is cast.toml, which cmd/rivalfit calibrates.
type Cast struct {
	Rivals []Rival // from the weakest
	// Partners are the players that Sparring goes between, from the one with the least attack a piece.
	Partners []Partner
}

//go:embed cast.toml
var castFile []byte

var cast = sync.OnceValue(func() *Cast {
	var c Cast
	return must.Get(&c, toml.Unmarshal(castFile, &c))
})

// Ladder returns the cast, from the weakest.
func Ladder() [Count]Rival { return [Count]Rival(cast().Rivals) }

// Of returns a rival.
func Of(n Number) Rival {
	all := cast().Rivals
	return all[slices.IndexFunc(all, func(r Rival) bool { return r.Number == n })]
}

// Ranked returns those who play like a rank, from the weakest.
func Ranked() []Rival {
	return slices.DeleteFunc(slices.Clone(cast().Rivals), func(r Rival) bool { return r.Rank == "" })
}

// OfRank returns the rival who plays like a rank, which may be in any letter case.
func OfRank(name string) (Rival, bool) {
	for _, r := range Ranked() {
		if strings.EqualFold(r.Rank, name) {
			return r, true
		}
	}
	return Rival{}, false
}
