package coach

// Slip is a kind of reason, by its name in JSON and in the message catalogue.
type Slip string

// The kinds, in the order in which they are looked for.
const (
	TopsOut            Slip = "tops_out"
	TakesAttack        Slip = "takes_attack"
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
	StacksHigh         Slip = "stacks_high"
	ForcesHole         Slip = "forces_hole"
	BurnsRows          Slip = "burns_rows"
	WastesI            Slip = "wastes_i"
	LeavesRough        Slip = "leaves_rough"
)

// These two name no cause. Only reviews by the first method have ShouldHold.
const (
	ShouldHold Slip = "should_hold"
	NoReason   Slip = "none"
)

// Slips returns every kind.
func Slips() []Slip {
	return []Slip{
		TopsOut, TakesAttack, MissesPerfectClear, DropsCombo, WastesT, BlocksWell, SpoilsSlot, CoversHole, MissesDig, MissesClear,
		BreaksChain, PilesOnHole, NoPlace, DigsPit, LeavesSpike, MissesSetup, MissesAttack,
		StacksHigh, ForcesHole, BurnsRows, WastesI, LeavesRough, ShouldHold, NoReason,
	}
}
