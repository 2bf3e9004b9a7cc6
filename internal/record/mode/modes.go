package mode

import (
	"strconv"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/place"
	"blockfall/internal/ai/rival"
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
	Custom
	Count
)

// definition is a built-in mode.
type definition struct {
	name     string // as flags and files spell it
	variants []Spec // the default first
	// pictures illustrate its page of How to play. Each is a board as game.ParseGrid reads one.
	pictures []string
	look     Look
}

const (
	fourPicture       = "XXX....... XXXXXXXXXI XXXXXXXXXI XXXXXXXXXI XXXXXXXXXI"
	spinDoublePicture = "XX........ XTTTXXXXXX XXTXXXXXXX"
)

var modes = [...]definition{
	Classic: {
		name:     "classic",
		look:     Look{Hue: game.J, Place: Harbour, Stack: "JJ....OO.. JSS...OO.. SSZZ.LLL..", Piece: "...TTT.... ....T....."},
		variants: single(Spec{Aim: fall.ForClassic, Rules: fall.Classic(), TopLevel: 19, Medals: Medals{1000, 10_000, 60_000, 300_000}}),
		pictures: []string{"....T..... ...TTT.... .......... .......... XXX...XXXX", "....T..... XXXTTTXXXX", "....T....."},
	},
	Puzzle: {
		name: "puzzle",
		look: Look{Hue: game.S, Place: Orchard, Stack: "SS..OO.... S...OO.T.. ..LLL.TT.. IIII..ZT.. J.J..ZZ...", Piece: "....JJ.... .........."},
		variants: []Spec{
			{Variant: "standard", Kind: PuzzleKind, Medals: Medals{250, 800, 2500, 8000}},
			{Variant: "daily", Kind: PuzzleKind, Daily: true, Medals: Medals{250, 800, 2500, 8000}},
			{Variant: "fair", Kind: PuzzleKind, Puzzle: place.Rules{Fair: true}, Medals: Medals{350, 1200, 4000, 12_000}},
			{Variant: "eight", Kind: PuzzleKind, Puzzle: place.Rules{Eight: true}, Medals: Medals{1000, 5000, 25_000, 100_000}},
		},
		pictures: []string{
			".......X.. .......X.. .......X.. .......X.. .......X.. XXXXXX...X",
			".......X.. .......X.. .......X.. .......X.. .......X.. XXXXXXIIIX",
		},
	},
	Marathon: {
		name: "marathon",
		look: Look{Hue: game.T, Place: Harbour, PlaceEvery: 2, Stack: "LL...SS... L..TSSO... LZTTTOO... ZZJJJOO...", Piece: ".......I.. .......I.. .......I.. .......I.."},
		variants: []Spec{
			marathon("150", fall.Goal{Lines: 150}, Medals{8000, 80_000, 300_000, 700_000}),
			marathon("endless", fall.Goal{}, Medals{8000, 100_000, 500_000, 1_500_000}),
		},
		pictures: []string{fourPicture, spinDoublePicture},
	},
	Sprint: {
		name: "sprint",
		look: Look{Hue: game.L, Place: Glacier, Stack: "OO.SS..... OOSSJJJ... LZZTTTJ... LLLZZTT...", Piece: ".......I.. .......I.. .......I.. .......I.."},
		variants: []Spec{
			sprint(40, Medals{360, 120, 60, 30}),
			sprint(100, Medals{900, 300, 155, 80}),
			sprint(20, Medals{180, 60, 30, 14}),
		},
		pictures: []string{"...X...... X..XX..X.. X.XXX.XX.X XXX.XXXX.X", "XXX..XX... XXXXXXXXX. XXXXXXXXX. XXXXXXXXX."},
	},
	Ultra: {
		name: "ultra",
		look: Look{Hue: game.Z, Place: Foundry, Stack: "Z......... Z....SS... L...SSOO.. LL.JJJOO..", Piece: ".TTT...... ..T......."},
		variants: single(Spec{
			Aim: fall.ForScore, Rules: fall.Modern(), Goal: fall.Goal{Time: 2 * game.Minute}, Timed: true,
			Medals: Medals{2000, 8000, 25_000, 60_000},
		}),
		pictures: []string{fourPicture, spinDoublePicture},
	},
	Dig: {
		name: "dig",
		look: Look{Hue: game.O, Place: Caves, Stack: "XXX.XXXX.. X.XXXXXX.. XXXXX.XX..", Piece: ".JJJ...... ...J...... .......... .........."},
		variants: []Spec{
			race(fall.ForDig, fall.Goal{Dig: 18}, Medals{420, 120, 55, 25}),
			race(fall.ForDig, fall.Goal{Dig: 100}, Medals{2400, 720, 330, 165}),
			race(fall.ForDig, fall.Goal{Dig: 10}, Medals{210, 60, 28, 12}),
		},
		pictures: []string{"..OO...... ..OO...... XXX.XXXXXX XXXXXXX.XX X.XXXXXXXX", "...LLL.... XXXLXXXXXX XXXXXXX.XX X.XXXXXXXX"},
	},
	Zen: {
		name: "zen",
		look: Look{Hue: game.I, Place: Observatory, Stack: ".......... L......J.. LLL..JJJ..", Piece: "...OO..... ...OO....."},
		variants: []Spec{
			{Variant: "standard", Ranking: Unranked, Aim: fall.ForAttack, Rules: forgivingRules(), Endless: true, Untitled: true, TakesRules: true},
			{Variant: "finesse", Ranking: Unranked, Aim: fall.ForAttack, Rules: forgivingRules(), Endless: true, Trainer: true, TakesRules: true},
		},
		pictures: []string{"ZZ......OO LZZ.SS..OO LLLSSIIIIJ"},
	},
	Practice: {
		name:     "practice",
		look:     Look{Hue: game.L, Place: Orchard, Stack: "X......... X...XXXX.. XX.XXXXX..", Piece: ".TTT...... ..T......."},
		variants: single(Spec{Ranking: Unranked, Aim: fall.ForAttack, Rules: sandboxRules(), TakesRules: true}),
		pictures: []string{"XX........ X...XXXXXX XX.XXXXXXX"},
	},
	Versus: {
		name:     "versus",
		look:     Look{Hue: game.Z, Place: Foundry, Stack: "SS....OO.. .SS..LOO.. XXXX.XXX.. XXXX.XXX..", Piece: "....I..... ....I..... ....I..... ....I....."},
		variants: matches(),
		pictures: []string{fourPicture, "..SS...... .SS..OO... XXXXXX.XXX XXXXXX.XXX XXXXXX.XXX XXXXXX.XXX"},
	},
	Custom: {
		name:     "custom",
		look:     Look{Hue: game.T, Place: Glacier, Stack: "L.L.L.L... .I.I.I.I.. Z.Z.Z.Z...", Piece: "T.T.T.T... .S.S.S.S.."},
		variants: single(Spec{Aim: fall.ForAttack, Rules: fall.Modern(), TakesRules: true, TakesGoal: true}),
		pictures: []string{"..TTT..... XXXTXXXXXX XXXXXXX.XX X.XXXXXXXX", "XXX....XXX XXX....XXX XXXXXOOXXX XXXX.OOXXX"},
	},
	// An import has a variant for each aim. Its ranking only says which figure is the result.
	Imported: {
		name: "imported",
		look: Look{Hue: game.I, Place: Observatory, Stack: "XX....OO.. XXX.SSOO.. XXXSSXXX..", Piece: "...TTT.... ....T....."},
		variants: []Spec{
			{Variant: "lines", Ranking: ByTime, Aim: fall.ForLines, Timed: true},
			{Variant: "score", Aim: fall.ForScore, Timed: true},
			{Variant: "dig", Ranking: ByTime, Aim: fall.ForDig, Timed: true},
			{Variant: "attack", Aim: fall.ForAttack},
			{Variant: "match", Kind: MatchKind, Ranking: Unranked, Aim: fall.ForAttack, Timed: true, Opponent: Recorded},
		},
	},
	Challenge: {
		name:     "challenge",
		look:     Look{Hue: game.T, Stack: "XX........ X...XXXX.. XX.XXXXX..", Piece: "..TTT..... ...T......"},
		variants: single(Spec{Ranking: Unranked, Endless: true}),
	},
}

// single returns the variants of a mode that has only one.
func single(s Spec) []Spec {
	s.Variant = "standard"
	s.Untitled = true
	return []Spec{s}
}

func marathon(name string, goal fall.Goal, medals Medals) Spec {
	rules := fall.Modern()
	rules.LinesPerLevel = 10
	return Spec{Variant: name, Aim: fall.ForScore, Rules: rules, Goal: goal, TopLevel: 15, Medals: medals}
}

// race returns a variant that is named after its length. Its medals are in seconds.
func race(aim fall.Aim, goal fall.Goal, medals Medals) Spec {
	for i := range medals {
		medals[i] *= int(game.Second)
	}
	name := strconv.Itoa(goal.Lines + goal.Dig)
	return Spec{Variant: name, Ranking: ByTime, Aim: aim, Rules: fall.Modern(), Goal: goal, Timed: true, Medals: medals}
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
			Variant: name, Kind: MatchKind, Ranking: Unranked, Aim: fall.ForAttack, Rules: rules, Timed: true,
			Opponent: opponent, Strength: strength, Wins: 2, TakesRules: true, Sparring: Partner{Pace: 100, Attack: 200},
		})
	}
	for strength := 1; strength <= rival.Count; strength++ {
		add(strconv.Itoa(strength), Bot, strength)
	}
	add("friend", Friend, 0)
	add("program", Program, 0)
	add("network", RemoteFriend, 0)
	add("sparring", Sparring, 0)
	return variants
}
