// Package mode describes the ways to play, as data.
package mode

import (
	"slices"
	"strconv"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/place"
)

// ID is a mode, in the order of the menu.
type ID uint8

// The modes.
const (
	Classic ID = iota
	Puzzle
	Marathon
	Sprint
	Ultra
	Dig
	Zen
	Practice
	Versus
	Count
)

// Ranking is the figure that a mode's games are ranked by.
type Ranking uint8

// The rankings.
const (
	ByScore Ranking = iota
	ByTime          // the shortest first; only a finished game counts
	Unranked
)

// Aim is what good play means in a mode. The bot has weights for each.
type Aim string

// The aims.
const (
	ForAttack  Aim = "attack"
	ForScore   Aim = "score"
	ForLines   Aim = "lines" // in the fewest pieces
	ForDig     Aim = "dig"
	ForClassic Aim = "classic" // fours and survival, with no hold and no spins
)

// Variant is one form of a mode, with ranks of its own.
type Variant struct {
	Name string // as flags and files spell it
	Goal fall.Goal

	Puzzle place.Rules
	Daily  bool // the date is the seed

	Trainer  bool // a finesse fault is taken back, to be placed again
	Strength int  // of the bot, if that is the opponent
}

// The variants of Versus whose opponent is not our bot.
const (
	FriendVariant  = "friend"
	ProgramVariant = "program"
)

// MostWins is the longest match on offer.
const MostWins = 9

func opponents() (all []Variant) {
	for strength := 1; strength <= 10; strength++ {
		all = append(all, Variant{Name: strconv.Itoa(strength), Strength: strength})
	}
	return append(all, Variant{Name: FriendVariant}, Variant{Name: ProgramVariant})
}

// Mode is a way to play.
type Mode struct {
	Name     string // as flags and files spell it
	Variants []Variant
	Ranking  Ranking
	Aim      Aim
	Rules    fall.Rules
	TopLevel int  // the highest start level on offer; 0 offers no choice
	Timed    bool // it is played against the clock, so a countdown opens it
}

var modes = [Count]Mode{
	Classic: {Name: "classic", Aim: ForClassic, Variants: []Variant{{Name: "standard"}}, Rules: fall.Classic(), TopLevel: 19},
	Puzzle: {Name: "puzzle", Variants: []Variant{
		{Name: "standard"}, {Name: "daily", Daily: true}, {Name: "fair", Puzzle: place.Rules{Fair: true}},
	}},
	Marathon: {
		Name: "marathon", Aim: ForScore, Rules: modern(func(r *fall.Rules) { r.LinesPerLevel = 10 }), TopLevel: 15,
		Variants: []Variant{{Name: "150", Goal: fall.Goal{Lines: 150}}, {Name: "endless"}},
	},
	Sprint: {Name: "sprint", Aim: ForLines, Rules: fall.Modern(), Ranking: ByTime, Timed: true, Variants: []Variant{
		{Name: "40", Goal: fall.Goal{Lines: 40}}, {Name: "100", Goal: fall.Goal{Lines: 100}}, {Name: "20", Goal: fall.Goal{Lines: 20}},
	}},
	Ultra: {Name: "ultra", Aim: ForScore, Rules: fall.Modern(), Timed: true, Variants: []Variant{
		{Name: "standard", Goal: fall.Goal{Time: 2 * game.Minute}},
	}},
	Dig: {Name: "dig", Aim: ForDig, Rules: fall.Modern(), Ranking: ByTime, Timed: true, Variants: []Variant{
		{Name: "18", Goal: fall.Goal{Dig: 18}}, {Name: "100", Goal: fall.Goal{Dig: 100}}, {Name: "10", Goal: fall.Goal{Dig: 10}},
	}},
	Zen: {
		Name: "zen", Aim: ForAttack, Rules: modern(func(r *fall.Rules) { r.Forgiving = true }), Ranking: Unranked,
		Variants: []Variant{{Name: "standard"}, {Name: "finesse", Trainer: true}},
	},
	Practice: {Name: "practice", Aim: ForAttack, Ranking: Unranked, Variants: []Variant{{Name: "standard"}}, Rules: modern(func(r *fall.Rules) {
		r.Forgiving, r.Sandbox, r.Gravity, r.Locking = true, true, fall.NoGravity, fall.LockNever
	})},
	Versus: {Name: "versus", Aim: ForAttack, Ranking: Unranked, Timed: true, Variants: opponents(), Rules: modern(func(r *fall.Rules) {
		r.LevelAfter, r.LevelEvery = 2*game.Minute, 20*game.Second
	})},
}

func modern(change func(*fall.Rules)) fall.Rules {
	r := fall.Modern()
	change(&r)
	return r
}

// Mode returns the mode's description.
func (id ID) Mode() Mode { return modes[id] }

// Names returns the names of all modes, in order.
func Names() []string {
	names := make([]string, Count)
	for id, m := range modes {
		names[id] = m.Name
	}
	return names
}

// VariantNames returns the names of the mode's variants, the default first.
func (m Mode) VariantNames() []string {
	names := make([]string, len(m.Variants))
	for i, v := range m.Variants {
		names[i] = v.Name
	}
	return names
}

// Find returns the place of a name among names, in any letter case.
func Find(names []string, name string) (int, bool) {
	i := slices.IndexFunc(names, func(n string) bool { return strings.EqualFold(n, name) })
	return i, i >= 0
}

// OffersLevel reports whether a player may choose to start at the level.
func (m Mode) OffersLevel(level int) bool {
	return m.TopLevel > 0 && level >= m.Rules.StartLevel && level <= m.TopLevel
}
