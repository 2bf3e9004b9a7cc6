// Package rival is the computer's players: a model of how people play, and the cast of the ladder.
package rival

import "slices"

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

// Rival is one of the cast.
type Rival struct {
	Number Number
	Rank   string // such as "B+"; empty below and above the ranks
	Style  Style
	// Rating is on Glicko's scale, with a round as one game.
	Rating  int
	Figures Figures
}

var cast = [Count]Rival{
	{1, "", Gentle, 300, Figures{35, 10, 5}}, {2, "", Gentle, 500, Figures{50, 30, 8}},
	{11, "D", Skimmer, 700, Figures{69, 60, 9}}, {3, "D+", Fours, 780, Figures{71, 69, 13}},
	{12, "C-", Skimmer, 860, Figures{74, 81, 16}}, {13, "C", Digger, 940, Figures{79, 98, 20}}, {14, "C+", Fours, 1020, Figures{85, 114, 25}},
	{4, "B-", Spinner, 1100, Figures{91, 132, 30}}, {15, "B", Fours, 1180, Figures{96, 150, 37}}, {16, "B+", FourWide, 1260, Figures{102, 170, 42}},
	{17, "A-", Digger, 1340, Figures{108, 194, 49}}, {5, "A", Opener, 1420, Figures{115, 220, 57}}, {18, "A+", FourWide, 1500, Figures{123, 254, 65}},
	{19, "S-", Spinner, 1600, Figures{132, 300, 75}}, {6, "S", Digger, 1700, Figures{142, 351, 89}}, {20, "S+", Hoarder, 1820, Figures{156, 425, 107}},
	{7, "SS", Opener, 1980, Figures{178, 554, 137}}, {8, "U", Hoarder, 2200, Figures{215, 771, 185}}, {9, "X", Spinner, 2500, Figures{276, 1149, 254}},
	{Machine, "", Pure, 3000, Figures{300, 2400, 400}},
}

// Ladder returns the cast, from the weakest.
func Ladder() [Count]Rival { return cast }

// Of returns a rival.
func Of(n Number) Rival {
	return cast[slices.IndexFunc(cast[:], func(r Rival) bool { return r.Number == n })]
}
