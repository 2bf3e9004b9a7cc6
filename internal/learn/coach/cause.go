package coach

import "blockfall/internal/ai/worth"

// Cause is why a round was lost, by its name in JSON and in the message catalogue.
type Cause string

// The causes. A slip is behind the first three.
const (
	Unblocked   Cause = "unblocked_spike"
	Misdrop     Cause = "misdrop"
	Decision    Cause = "decision"
	SlowDigging Cause = "slow_digging"
	Greed       Cause = "greed"
	Speed       Cause = "speed"
	Spike       Cause = "spike"
	LessAttack  Cause = "less_attack"
	GaveUp      Cause = "gave_up"
)

// Causes returns them all.
func Causes() []Cause {
	return []Cause{Unblocked, Misdrop, Decision, SlowDigging, Greed, Speed, Spike, LessAttack, GaveUp}
}

// leastChanceToBlame spares the last pieces of a round that was all but lost: the cause lies before them.
const leastChanceToBlame = worth.Certain / 4

// Why is the reason for a lost round.
type Why struct {
	Cause Cause
	Move  *Move // that shows it; nil if the player gave up
	// IsSlip says that the move itself lost the round.
	IsSlip bool
	// Rows is those of the garbage that was taken, of the player's own stack, or of the attack.
	Rows int
}

// Why returns nothing unless the round was lost, and the moves that decided it are graded.
func (b *Bout) Why() Why {
	deciding := b.Moves[b.decidedFrom:]
	switch worst := worstSlip(deciding, leastChanceToBlame); {
	case !b.Lost:
		return Why{}
	case b.gaveUp:
		return Why{Cause: GaveUp}
	case !(&Review{Moves: deciding}).IsGraded():
		return Why{}
	case worst != nil && worst.Grade >= Mistake:
		return Why{Cause: causeOf(worst), Move: worst, IsSlip: true}
	default:
		return b.whyWithNoSlip()
	}
}

func causeOf(slip *Move) Cause {
	switch reason := slip.Reason.Slip; {
	case reason == TakesAttack:
		return Unblocked
	case slip.Misdrop:
		return Misdrop
	case reason == MissesDig, reason == PilesOnHole && slip.DigRows > 0:
		return SlowDigging
	case reason == StacksHigh:
		return Greed
	default:
		return Decision
	}
}

// whyWithNoSlip goes by the round's figures.
func (b *Bout) whyWithNoSlip() Why {
	const (
		greedyRows, spikeRows = 11, 8
		fewestTaken, toDig    = 6, 15 // rows, and the pieces that there must have been for them
		quicker               = 120   // percent of the player's pieces
	)
	turn, spike := &b.Moves[max(b.turn, 0)], Why{Cause: Spike}
	var early, taken int
	for i := range b.Moves {
		m := &b.Moves[i]
		if i >= b.decidedFrom && m.Incoming > spike.Rows {
			spike.Move, spike.Rows = m, m.Incoming
		}
		if i+toDig < len(b.Moves) {
			early += b.Taken(i)
		}
		taken += b.Taken(i)
	}
	switch own := turn.height() - turn.DigRows; {
	case own >= greedyRows:
		return Why{Cause: Greed, Move: turn, Rows: own}
	case early >= fewestTaken && 3*b.Stats.Dug < early:
		return Why{Cause: SlowDigging, Move: turn, Rows: taken}
	case 100*b.Rivals.Pieces >= quicker*b.Stats.Pieces:
		return Why{Cause: Speed, Move: turn}
	case spike.Rows >= spikeRows:
		return spike
	case b.Rivals.Attack > b.Stats.Attack:
		return Why{Cause: LessAttack, Move: turn}
	default:
		return Why{Cause: SlowDigging, Move: turn, Rows: taken}
	}
}
