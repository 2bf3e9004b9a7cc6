package fall

import "slices"

// Aim is what good play means in a game. The bot has weights for each.
type Aim string

// The aims.
const (
	ForAttack  Aim = "attack"
	ForScore   Aim = "score"
	ForLines   Aim = "lines" // in the fewest pieces
	ForDig     Aim = "dig"
	ForClassic Aim = "classic" // fours and survival, with no hold and no spins
	ForCombo   Aim = "combo"   // in a four-wide well
)

// IsKnown reports whether an aim is one of those.
func (a Aim) IsKnown() bool {
	return slices.Contains([]Aim{ForAttack, ForScore, ForLines, ForDig, ForClassic, ForCombo}, a)
}
