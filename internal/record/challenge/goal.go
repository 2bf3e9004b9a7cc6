package challenge

import (
	"blockfall/game/fall"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/ai/worth"
)

// Goal is what a challenge asks for: all of its terms together. What is left at zero is not asked.
type Goal struct {
	// Every placement has to keep to these.
	Outline bool `json:"outline,omitzero"` // it is the answer's, which is shown
	Keys    bool `json:"keys,omitzero"`    // it takes no extra key
	Clean   bool `json:"clean,omitzero"`   // it makes no hole
	Spare   bool `json:"spare,omitzero"`   // it adds nothing over the highest hole
	Well    bool `json:"well,omitzero"`    // it stays out of the lowest column, unless it clears a four
	Chain   bool `json:"chain,omitzero"`   // it does not end back-to-back

	// The pieces have to earn these.
	Lines     int  `json:"lines,omitzero"`
	Four      bool `json:"four,omitzero"`
	Spin      int  `json:"spin,omitzero"`                         // lines, by one T-spin
	OtherSpin int  `json:"other_spin,omitzero" toml:"other_spin"` // lines, by one spin of another piece
	Dig       int  `json:"dig,omitzero"`                          // rows of garbage
	Block     int  `json:"block,omitzero"`                        // rows cancelled, at any time
	Hard      int  `json:"hard,omitzero"`                         // fours and T-spins
	Combo     int  `json:"combo,omitzero"`                        // clears in a row
	Attack    int  `json:"attack,omitzero"`
	Cancel    int  `json:"cancel,omitzero"` // rows of attack, with no piece before them that clears nothing
	Send      int  `json:"send,omitzero"`   // rows of attack that cancel nothing
	Surge     int  `json:"surge,omitzero"`  // rows, by ending one chain
	Perfect   bool `json:"perfect,omitzero"`

	// These make a level of the challenge.
	Gems    int  `json:"gems,omitzero"`
	Picture bool `json:"picture,omitzero"` // every row goes that starts with a coloured cell
	Fours   int  `json:"fours,omitzero"`
	Spins   int  `json:"spins,omitzero"`   // T-spins that clear
	Survive int  `json:"survive,omitzero"` // seconds
	Rivals  int  `json:"rivals,omitzero"`  // beaten

	// The board has to end so.
	Open   bool `json:"open,omitzero"`   // with no hole
	Tidy   bool `json:"tidy,omitzero"`   // with no hole that it did not begin with
	Flat   int  `json:"flat,omitzero"`   // with no step higher than this, its well aside
	Height int  `json:"height,omitzero"` // no higher than this
	// Last asks for every piece to be placed, however soon the rest is met.
	Last bool `json:"last,omitzero"`

	// Build is shapes, of which one has to be filled, in any way that works.
	Build []tiling.Shape `json:"build,omitempty"`

	// Sound asks for one placement that the coach grades as good, in a game that is played for these stakes.
	Sound Stakes `json:"sound,omitzero"`
}

// Stakes is what a game was being played for, beyond what its position shows.
type Stakes struct {
	Aim fall.Aim `json:"aim"`
	// What was left of the game's goal, and the rows to dig that it had yet to supply.
	LinesLeft  int `json:"lines_left,omitzero"`
	AttackLeft int `json:"attack_left,omitzero"`
	DigLeft    int `json:"dig_left,omitzero"`
	DigToCome  int `json:"dig_to_come,omitzero"`
	// Sink is how many rows a piece fell before it could be steered.
	Sink int `json:"sink,omitzero"`
	// Opponent is the other side, if the game was a match.
	Opponent worth.Opponent `json:"opponent,omitzero"`
}

// IsGraded reports whether it is the coach who decides.
func (g *Goal) IsGraded() bool { return g.Sound.Aim != "" }

// Earns reports whether the goal is met as soon as something is earned, and not only by placing every piece.
func (g *Goal) Earns() bool {
	if g.Last {
		return false
	}
	return g.Lines+g.Spin+g.OtherSpin+g.Dig+g.Hard+g.Combo+g.Attack+g.Cancel+g.Block+g.Send+g.Surge > 0 ||
		g.Four || g.Perfect || g.Open || g.Height > 0 || g.Build != nil || g.needsLevel()
}

func (g *Goal) needsLevel() bool {
	return g.Gems+g.Fours+g.Spins+g.Survive+g.Rivals > 0 || g.Picture
}

// The most that a count may be.
const (
	many        = 999
	mostSeconds = 3600
)

// Term is one of those that a person can write: a switch, or a count up to Most.
type Term struct {
	Name  string // in a file, and in the message catalogue
	On    *bool
	Count *int
	Most  int
}

// IsAsked reports whether the term is part of its goal.
func (t Term) IsAsked() bool { return t.On != nil && *t.On || t.Count != nil && *t.Count > 0 }

// Terms returns those that a person can write, in the order in which a goal is read out.
func (g *Goal) Terms() []Term {
	return []Term{
		{Name: "rivals", Count: &g.Rivals, Most: len(fall.Foes{})}, {Name: "survive", Count: &g.Survive, Most: mostSeconds},
		{Name: "picture", On: &g.Picture}, {Name: "gems", Count: &g.Gems, Most: many}, {Name: "fours", Count: &g.Fours, Most: many},
		{Name: "spins", Count: &g.Spins, Most: many}, {Name: "block", Count: &g.Block, Most: many},
		{Name: "perfect", On: &g.Perfect}, {Name: "spin", Count: &g.Spin, Most: 3}, {Name: "other_spin", Count: &g.OtherSpin, Most: 4},
		{Name: "four", On: &g.Four}, {Name: "dig", Count: &g.Dig, Most: many},
		{Name: "hard", Count: &g.Hard, Most: many}, {Name: "combo", Count: &g.Combo, Most: many},
		{Name: "attack", Count: &g.Attack, Most: many}, {Name: "cancel", Count: &g.Cancel, Most: many}, {Name: "lines", Count: &g.Lines, Most: many},
		{Name: "send", Count: &g.Send, Most: many}, {Name: "surge", Count: &g.Surge, Most: many},
		{Name: "open", On: &g.Open}, {Name: "tidy", On: &g.Tidy},
		{Name: "flat", Count: &g.Flat, Most: fall.VisibleRows}, {Name: "height", Count: &g.Height, Most: fall.VisibleRows},
		{Name: "outline", On: &g.Outline}, {Name: "clean", On: &g.Clean}, {Name: "spare", On: &g.Spare},
		{Name: "well", On: &g.Well}, {Name: "chain", On: &g.Chain}, {Name: "keys", On: &g.Keys},
	}
}
