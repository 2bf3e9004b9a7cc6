package problem

import (
	"blockfall/internal/ai/moves"
	"blockfall/internal/learn/coach"
	"blockfall/internal/record/challenge"
)

// TurningPoint returns the index of the first of some placements after which a problem could no longer be won.
// It reports false if it still can be. It is too slow for a frame.
func TurningPoint(c *challenge.Challenge, played []moves.Placement) (index int, found bool) {
	s := NewSearch()
	p := s.Begin(c)
	for i, move := range played {
		next, hopeful := s.After(&p, move)
		if !hopeful || !s.CanWin(&next) {
			return i, true
		}
		p = next
	}
	return 0, false
}

// For returns the theme that trains a habit away, or AnyTheme if none does.
func For(h coach.Habit) Theme {
	switch coach.Slip(h) {
	case coach.CoversHole, coach.BlocksWell, coach.NoPlace, coach.DigsPit, coach.LeavesSpike, coach.ForcesHole, coach.LeavesRough,
		coach.BurnsRows, coach.WastesI, coach.ShouldHold:
		return Stacking
	case coach.MissesDig, coach.PilesOnHole, coach.MissesClear, coach.StacksHigh, coach.TopsOut:
		return Dig
	case coach.WastesT, coach.SpoilsSlot, coach.MissesSetup, coach.MissesAttack, coach.BreaksChain:
		return TSpin
	case coach.DropsCombo:
		return Combo
	case coach.TakesAttack:
		return Block
	case coach.MissesPerfectClear:
		return PerfectClear
	default:
		return AnyTheme
	}
}

// Against returns the theme that trains for what lost a round, or AnyTheme if none does.
func Against(cause coach.Cause) Theme {
	switch cause {
	case coach.Unblocked, coach.Spike:
		return Block
	case coach.SlowDigging, coach.Greed:
		return Dig
	case coach.LessAttack:
		return TSpin
	default:
		return AnyTheme
	}
}
