package mode

import (
	"fmt"
	"math/rand/v2"
	"time"

	"blockfall/game/fall"
	"blockfall/internal/versus"
)

// Choice is what a player picks in the menu.
type Choice struct {
	ID      ID
	Variant int // an index into the mode's variants
	Level   int
	Wins    int // rounds that win a match
}

// Default returns the mode's first variant at its lowest level.
func (id ID) Default() Choice {
	c := Choice{ID: id, Level: modes[id].Rules.StartLevel}
	if id == Versus {
		c.Wins = 2
	}
	return c
}

// Lookup returns the choice that stored names stand for.
func Lookup(name, variant string) (Choice, bool) {
	id, ok := Find(Names(), name)
	if !ok {
		return Choice{}, false
	}
	c := ID(id).Default()
	c.Variant, ok = Find(c.ID.Mode().VariantNames(), variant)
	return c, ok
}

// All returns every mode's every variant, in the order of the menu.
func All() (all []Choice) {
	for id := range Count {
		for variant := range modes[id].Variants {
			c := id.Default()
			c.Variant = variant
			all = append(all, c)
		}
	}
	return all
}

// Form returns the chosen variant.
func (c Choice) Form() Variant { return c.ID.Mode().Variants[c.Variant] }

// Key names the choice's mode and variant in stored files.
func (c Choice) Key() string { return c.ID.Mode().Name + "/" + c.Form().Name }

// RandomSeed stays within what any reader of JSON holds exactly.
func RandomSeed() uint64 { return rand.Uint64N(1 << 53) }

// DailySeed returns the seed of a daily game: its UTC date, as in 20300102.
func DailySeed(t time.Time) uint64 {
	year, month, day := t.UTC().Date()
	return uint64(year*10000 + int(month)*100 + day)
}

// DailyDate spells the date of a daily game's seed.
func DailyDate(seed uint64) string {
	return fmt.Sprintf("%04d-%02d-%02d", seed/10000, seed/100%100, seed%100)
}

// Setup returns the start of a falling-block game. The player's kicks apply
// only where the rules have any.
func (c Choice) Setup(seed uint64, handling fall.Handling, kicks fall.Kicks) fall.Setup {
	s := fall.Setup{Rules: c.ID.Mode().Rules, Goal: c.Form().Goal, Handling: handling, Seed: seed}
	s.Rules.StartLevel = c.Level
	if s.Rules.Kicks != fall.NoKicks {
		s.Rules.Kicks = kicks
	}
	return s
}

// MatchSetup returns the terms of a match.
func (c Choice) MatchSetup(seed uint64, handling [versus.Sides]fall.Handling, kicks fall.Kicks) versus.Setup {
	return versus.Setup{Rules: c.Setup(seed, fall.Handling{}, kicks).Rules, Handling: handling, Seed: seed, Wins: c.Wins}
}
