package coach

// Slip is a kind of reason, by its name in JSON and in the message catalogue.
type Slip string

// The kinds, in the order in which they are looked for.
const (
	TopsOut            Slip = "tops_out"
	MissesPerfectClear Slip = "misses_perfect_clear"
	DropsCombo         Slip = "drops_combo"
	WastesT            Slip = "wastes_t"
	BlocksWell         Slip = "blocks_well"
	SpoilsSlot         Slip = "spoils_slot"
	CoversHole         Slip = "covers_hole"
	MissesDig          Slip = "misses_dig"
	MissesClear        Slip = "misses_clear"
	BreaksChain        Slip = "breaks_chain"
	PilesOnHole        Slip = "piles_on_hole"
	NoPlace            Slip = "no_place"
	DigsPit            Slip = "digs_pit"
	LeavesSpike        Slip = "leaves_spike"
	MissesSetup        Slip = "misses_setup"
	MissesAttack       Slip = "misses_attack"
)

// These two name no cause, so no slip has them. Reviews by the first method do.
const (
	ShouldHold Slip = "should_hold"
	NoReason   Slip = "none"
)

// Slips returns every kind.
func Slips() []Slip {
	return []Slip{
		TopsOut, MissesPerfectClear, DropsCombo, WastesT, BlocksWell, SpoilsSlot, CoversHole, MissesDig, MissesClear,
		BreaksChain, PilesOnHole, NoPlace, DigsPit, LeavesSpike, MissesSetup, MissesAttack, ShouldHold, NoReason,
	}
}

// worstGrade is the worst that a placement gets for a reason. It is a grade milder if the loss is not
// obvious without looking ahead, and what has no reason is no slip.
func (s Slip) worstGrade(obvious bool) Grade {
	worst := Blunder
	switch s {
	case NoReason:
		return Good
	case NoPlace, BreaksChain, LeavesSpike:
		return Inaccuracy
	case MissesAttack, MissesSetup, PilesOnHole:
		worst = Mistake
	default:
	}
	if !obvious {
		worst--
	}
	return worst
}
