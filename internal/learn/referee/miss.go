package referee

// Fault is why a try failed, by its key in the message catalogue.
type Fault string

// The faults.
const (
	WrongPlace    Fault = "wrong_place"
	ExtraKeys     Fault = "extra_keys"
	MadeHole      Fault = "made_hole"
	Piled         Fault = "piled"
	FilledWell    Fault = "filled_well"
	EndedChain    Fault = "ended_chain"
	EndedCombo    Fault = "ended_combo"
	GarbageRose   Fault = "garbage_rose"
	NoSpin        Fault = "no_spin"
	OnlyMini      Fault = "only_mini"
	SmallSpin     Fault = "small_spin"
	NoOtherSpin   Fault = "no_other_spin"
	LittleDug     Fault = "little_dug"
	LittleBlocked Fault = "little_blocked"
	Untidy        Fault = "untidy"
	FewLines      Fault = "few_lines"
	NoFour        Fault = "no_four"
	FewHard       Fault = "few_hard"
	ShortCombo    Fault = "short_combo"
	LittleAttack  Fault = "little_attack"
	LittleSent    Fault = "little_sent"
	SpentOnBlock  Fault = "spent_on_block"
	NeedlessBlock Fault = "needless_block"
	TookTooMuch   Fault = "took_too_much"
	LittleSurge   Fault = "little_surge"
	CellsLeft     Fault = "cells_left"
	HoleLeft      Fault = "hole_left"
	Bumpy         Fault = "bumpy"
	TooHigh       Fault = "too_high"
	Outside       Fault = "outside"
	SpoiltSlot    Fault = "spoilt_slot"
	OtherPiece    Fault = "other_piece"
	OutOfTime     Fault = "out_of_time"
	OutOfKeys     Fault = "out_of_keys"
	ToppedOut     Fault = "topped_out"
	Short         Fault = "short" // of a level's goal
	Slip          Fault = "slip"  // by the coach's verdict

	// A trainer's search finds these, before the pieces run out.
	Stuck   Fault = "stuck"
	NoClear Fault = "no_clear"
)

// Faults returns every one.
func Faults() []Fault {
	return []Fault{
		WrongPlace, ExtraKeys, MadeHole, Piled, FilledWell, EndedChain, EndedCombo, GarbageRose, NoSpin, OnlyMini, SmallSpin,
		NoOtherSpin, LittleBlocked, LittleSent, LittleSurge,
		FewLines, NoFour, FewHard, ShortCombo, LittleAttack, CellsLeft, HoleLeft, Bumpy, TooHigh,
		SpentOnBlock, NeedlessBlock, TookTooMuch,
		LittleDug, Untidy, Outside, SpoiltSlot, OtherPiece, OutOfTime, OutOfKeys, ToppedOut, Short, Slip, Stuck, NoClear,
	}
}

// Miss is a fault and its figures. Its zero value is none.
type Miss struct {
	Fault     Fault
	Column    int // from 1, if the fault is in one
	Got, Want int
}
