package mode

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"blockfall/game"
	"blockfall/game/fall"
)

// The names of the two built-in sets of rules.
const (
	GuidelineName = "guideline"
	LeagueName    = "league"
)

// fastStart is the level from which a game needs a countdown, since its first piece lands at once.
const fastStart = 10

// When League's gravity and its attack start to grow in a match.
const (
	gravityGrowsAfter = 2 * game.Minute
	attackGrowsAfter  = 3 * game.Minute
)

// Ruleset is a set of rules that takes the place of a mode's own: League, or a custom game.
// Its zero value leaves the mode's own, which are Guideline.
type Ruleset struct {
	Name  string     `json:"name"`
	Rules fall.Rules `json:"rules"`
	Goal  fall.Goal  `json:"goal"`
}

// League returns the rules of competitive play.
func League() Ruleset { return Ruleset{Name: LeagueName, Rules: fall.League()} }

// isLeague reports whether these are League's rules with nothing changed, under whatever name.
func (r Ruleset) isLeague() bool { return r.Rules == fall.League() && r.Goal == fall.Goal{} }

// suffix returns what the rules add to a Spec's key. The name is no part of it, so a game that
// is renamed keeps its ranks, and one whose rules change starts anew.
func (r Ruleset) suffix() string {
	switch {
	case r == Ruleset{}:
		return ""
	case r.isLeague():
		return "@" + LeagueName
	}
	// Plain data always encodes. A rule that is added later is left out while it is zero, so the key stays.
	text, _ := json.Marshal(Ruleset{Rules: r.Rules, Goal: r.Goal})
	sum := sha256.Sum256(text)
	return fmt.Sprintf("@%x", sum[:5])
}

// Under returns the game played by other rules. Unless it TakesRules, they must be the zero value.
func (s Spec) Under(r Ruleset) Spec {
	next := s.Mode.variant(s.Get(VariantOption))
	next.Wins, next.Pace, next.Sparring = s.Wins, s.Pace, s.Sparring
	if r == (Ruleset{}) {
		return next
	}
	own := next.Rules
	next.Ruleset, next.suffix, next.Rules = r, r.suffix(), r.Rules
	next.Rules.Forgiving, next.Rules.Sandbox = own.Forgiving, own.Sandbox
	switch {
	case own.Sandbox:
		next.Rules.Gravity, next.Rules.Locking = own.Gravity, own.Locking
	case next.Kind == MatchKind:
		next.Rules = forMatch(next.Rules, own)
		// A custom game has chosen its own gravity.
		if r.isLeague() {
			next.Rules.SpeedUpAfter = gravityGrowsAfter
		}
	case next.TakesGoal:
		next.setGoal(r.Goal)
	}
	if next.Kind != MatchKind {
		next.Aim = aimOf(&next.Rules, next.Goal, next.Aim)
	}
	return next
}

// forMatch gives rules what a match needs to come to an end: attack, and a level that rises.
func forMatch(rules, own fall.Rules) fall.Rules {
	if rules.LinesPerLevel == 0 && rules.LevelEvery == 0 {
		rules.LevelAfter, rules.LevelEvery = own.LevelAfter, own.LevelEvery
	}
	if rules.Attack == fall.LeagueAttack {
		rules.GrowAfter = attackGrowsAfter
	}
	if rules.Attack == fall.UsualAttack && rules.Scoring == fall.ClassicScoring {
		rules.Attack = fall.GuidelineAttack
	}
	// Garbage cannot rise between walls.
	rules.Garbage.FourWide = false
	return rules
}

// setGoal makes a game a race, a game against the clock, or one that goes on until a top-out.
func (s *Spec) setGoal(goal fall.Goal) {
	s.Goal = goal
	hasGoal := goal != fall.Goal{}
	s.Timed = hasGoal || s.Rules.StartLevel >= fastStart
	if hasGoal && goal.Time == 0 {
		s.Ranking = ByTime
	}
}

// aimOf returns what good play means under some rules.
func aimOf(rules *fall.Rules, goal fall.Goal, usual fall.Aim) fall.Aim {
	garbage := rules.Garbage
	switch {
	case garbage.FourWide:
		return fall.ForCombo
	case goal.Dug > 0:
		return fall.ForDig
	case goal.Lines > 0:
		return fall.ForLines
	case goal.Attack > 0 || garbage.Every > 0 || garbage.Backfire > 0:
		return fall.ForAttack
	case rules.Scoring == fall.ClassicScoring || rules.CountedSpins() == fall.NoSpins:
		return fall.ForClassic
	case goal.Time > 0:
		return fall.ForScore
	default:
		return usual
	}
}

// Base is the rules that a custom game or a challenge starts from. It counts through BaseNames.
type Base uint8

// BaseNames returns each one's name in a file.
func BaseNames() []string { return []string{GuidelineName, LeagueName, Classic.Name()} }

// Rules returns the base's own.
func (b Base) Rules() fall.Rules {
	return [...]fall.Rules{fall.Modern(), fall.League(), fall.Classic()}[b]
}

// BaseOf returns the base that some rules were made from.
func BaseOf(r fall.Rules) Base {
	const guideline, league, classic = 0, 1, 2
	switch {
	case r.Scoring == fall.ClassicScoring:
		return classic
	case r.Headroom:
		return league
	default:
		return guideline
	}
}
