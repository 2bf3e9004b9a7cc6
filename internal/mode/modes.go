package mode

import (
	"strconv"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/place"
)

// The modes, in the order of the menu.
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

// definition is a built-in mode.
type definition struct {
	name     string // as flags and files spell it
	variants []Spec // the default first
	// pictures illustrate its page of How to play. Each is a board as game.ParseGrid reads one.
	pictures []string
}

const (
	fourPicture       = "XXX....... XXXXXXXXXI XXXXXXXXXI XXXXXXXXXI XXXXXXXXXI"
	spinDoublePicture = "XX........ XTTTXXXXXX XXTXXXXXXX"
)

var modes = [Count]definition{
	Classic: {
		name:     "classic",
		variants: single(Spec{Aim: ForClassic, Rules: fall.Classic(), TopLevel: 19}),
		pictures: []string{"....T..... ...TTT.... .......... .......... XXX...XXXX", "....T..... XXXTTTXXXX", "....T....."},
	},
	Puzzle: {
		name: "puzzle",
		variants: []Spec{
			{Variant: "standard", Kind: PuzzleKind},
			{Variant: "daily", Kind: PuzzleKind, Daily: true},
			{Variant: "fair", Kind: PuzzleKind, Puzzle: place.Rules{Fair: true}},
		},
		pictures: []string{
			".......X.. .......X.. .......X.. .......X.. .......X.. XXXXXX...X",
			".......X.. .......X.. .......X.. .......X.. .......X.. XXXXXXIIIX",
		},
	},
	Marathon: {
		name:     "marathon",
		variants: []Spec{marathon("150", fall.Goal{Lines: 150}), marathon("endless", fall.Goal{})},
		pictures: []string{fourPicture, spinDoublePicture},
	},
	Sprint: {
		name:     "sprint",
		variants: races(ForLines, fall.Goal{Lines: 40}, fall.Goal{Lines: 100}, fall.Goal{Lines: 20}),
		pictures: []string{"...X...... X..XX..X.. X.XXX.XX.X XXX.XXXX.X", "XXX..XX... XXXXXXXXX. XXXXXXXXX. XXXXXXXXX."},
	},
	Ultra: {
		name:     "ultra",
		variants: single(Spec{Aim: ForScore, Rules: fall.Modern(), Goal: fall.Goal{Time: 2 * game.Minute}, Timed: true}),
		pictures: []string{fourPicture, spinDoublePicture},
	},
	Dig: {
		name:     "dig",
		variants: races(ForDig, fall.Goal{Dig: 18}, fall.Goal{Dig: 100}, fall.Goal{Dig: 10}),
		pictures: []string{"..OO...... ..OO...... XXX.XXXXXX XXXXXXX.XX X.XXXXXXXX", "...LLL.... XXXLXXXXXX XXXXXXX.XX X.XXXXXXXX"},
	},
	Zen: {
		name: "zen",
		variants: []Spec{
			{Variant: "standard", Ranking: Unranked, Aim: ForAttack, Rules: forgivingRules(), Endless: true, Untitled: true},
			{Variant: "finesse", Ranking: Unranked, Aim: ForAttack, Rules: forgivingRules(), Endless: true, Trainer: true},
		},
		pictures: []string{"ZZ......OO LZZ.SS..OO LLLSSIIIIJ"},
	},
	Practice: {
		name:     "practice",
		variants: single(Spec{Ranking: Unranked, Aim: ForAttack, Rules: sandboxRules()}),
		pictures: []string{"XX........ X...XXXXXX XX.XXXXXXX"},
	},
	Versus: {
		name:     "versus",
		variants: matches(),
		pictures: []string{fourPicture, "..SS...... .SS..OO... XXXXXX.XXX XXXXXX.XXX XXXXXX.XXX XXXXXX.XXX"},
	},
}

// single returns the variants of a mode that has only one.
func single(s Spec) []Spec {
	s.Variant = "standard"
	s.Untitled = true
	return []Spec{s}
}

func marathon(name string, goal fall.Goal) Spec {
	rules := fall.Modern()
	rules.LinesPerLevel = 10
	return Spec{Variant: name, Aim: ForScore, Rules: rules, Goal: goal, TopLevel: 15}
}

// races returns a variant for each goal, named after its length.
func races(aim Aim, goals ...fall.Goal) (variants []Spec) {
	for _, goal := range goals {
		name := strconv.Itoa(goal.Lines + goal.Dig)
		variants = append(variants, Spec{Variant: name, Ranking: ByTime, Aim: aim, Rules: fall.Modern(), Goal: goal, Timed: true})
	}
	return variants
}

func forgivingRules() fall.Rules {
	rules := fall.Modern()
	rules.Forgiving = true
	return rules
}

func sandboxRules() fall.Rules {
	rules := forgivingRules()
	rules.Sandbox = true
	rules.Gravity = fall.NoGravity
	rules.Locking = fall.LockNever
	return rules
}

// matches returns a variant for each opponent.
func matches() (variants []Spec) {
	rules := fall.Modern()
	rules.LevelAfter = 2 * game.Minute
	rules.LevelEvery = 20 * game.Second
	add := func(name string, opponent Opponent, strength int) {
		variants = append(variants, Spec{
			Variant: name, Kind: MatchKind, Ranking: Unranked, Aim: ForAttack, Rules: rules, Timed: true,
			Opponent: opponent, Strength: strength, Wins: 2,
		})
	}
	for strength := 1; strength <= 10; strength++ {
		add(strconv.Itoa(strength), Bot, strength)
	}
	add("friend", Friend, 0)
	add("program", Program, 0)
	return variants
}
