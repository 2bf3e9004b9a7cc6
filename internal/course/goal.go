package course

// Goal is what a lesson's boards ask for. What is left at zero is not asked.
type Goal struct {
	// Every placement has to keep to these.
	Outline bool // it is one of the answer's, which is shown
	Keys    bool // it takes no extra key
	Clean   bool // it makes no hole
	Spare   bool // it adds nothing over the highest hole
	Well    bool // it stays out of the lowest column, unless it clears a four
	Chain   bool // it does not end back-to-back

	// The pieces have to earn these.
	Lines   int
	Four    bool
	Spin    int // lines, by one T-spin
	Hard    int // fours and T-spins
	Combo   int // clears in a row
	Attack  int
	Cancel  int // rows of garbage that wait, before any rises
	Perfect bool

	// The board has to end so.
	Open   bool // with no hole
	Flat   int  // with no step higher than this, its well aside
	Height int  // no higher than this
}

// earns reports whether the goal is met as soon as something is earned, and not only by placing every piece.
func (g *Goal) earns() bool {
	return g.Lines+g.Spin+g.Hard+g.Combo+g.Attack+g.Cancel > 0 || g.Four || g.Perfect || g.Open || g.Height > 0
}

// Fault is why a try failed, by its key in the message catalogue.
type Fault string

// The faults.
const (
	WrongPlace   Fault = "wrong_place"
	ExtraKeys    Fault = "extra_keys"
	MadeHole     Fault = "made_hole"
	Piled        Fault = "piled"
	FilledWell   Fault = "filled_well"
	EndedChain   Fault = "ended_chain"
	EndedCombo   Fault = "ended_combo"
	GarbageRose  Fault = "garbage_rose"
	NoSpin       Fault = "no_spin"
	OnlyMini     Fault = "only_mini"
	SmallSpin    Fault = "small_spin"
	FewLines     Fault = "few_lines"
	NoFour       Fault = "no_four"
	FewHard      Fault = "few_hard"
	ShortCombo   Fault = "short_combo"
	LittleAttack Fault = "little_attack"
	CellsLeft    Fault = "cells_left"
	HoleLeft     Fault = "hole_left"
	Bumpy        Fault = "bumpy"
	TooHigh      Fault = "too_high"
)

// Faults returns every one.
func Faults() []Fault {
	return []Fault{
		WrongPlace, ExtraKeys, MadeHole, Piled, FilledWell, EndedChain, EndedCombo, GarbageRose, NoSpin, OnlyMini, SmallSpin,
		FewLines, NoFour, FewHard, ShortCombo, LittleAttack, CellsLeft, HoleLeft, Bumpy, TooHigh,
	}
}

// Miss is a fault and its figures. Its zero value is none.
type Miss struct {
	Fault     Fault
	Column    int // from 1, if the fault is in one
	Got, Want int
}
