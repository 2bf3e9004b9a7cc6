package versus

// Handicap is the percent of each side's rows sent that never arrive. It cancels in full all the same.
type Handicap [Sides]int

// A handicap goes in steps, up to the most.
const (
	HandicapStep = 25
	MostHandicap = 75
)

// IsInRange reports whether a match can be played with it.
func (h Handicap) IsInRange() bool {
	return min(h[First], h[Second]) >= 0 && max(h[First], h[Second]) <= MostHandicap
}

// Turned returns it as the other side has it.
func (h Handicap) Turned() Handicap { return Handicap{h[Second], h[First]} }

// Stepped returns it so many steps harder on the second side, or else easier on the first.
func (h Handicap) Stepped(by int) Handicap {
	onSecond := min(max(h[Second]-h[First]+by*HandicapStep, -MostHandicap), MostHandicap)
	return Handicap{max(-onSecond, 0), max(onSecond, 0)}
}

// arriving returns what is left of an attack, which follows so many rows sent in its round. Parts of a row carry over.
func (h Handicap) arriving(from Side, rows, before int) int {
	share := 100 - h[from]
	return (before+rows)*share/100 - before*share/100
}

// Handicap returns the match's.
func (m *Match) Handicap() Handicap { return m.setup.Handicap }
