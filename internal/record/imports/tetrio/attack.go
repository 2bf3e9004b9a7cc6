package tetrio

import (
	"math"

	"blockfall/game/fall"
)

const mostLines = 4

// Rows of attack by the number of lines.
var (
	plainAttack = [mostLines + 1]float64{0, 0, 1, 2, 4}
	spinAttack  = [mostLines + 1]float64{0, 2, 4, 6, 10}
)

// attackRules are the options that decide what a clear sends.
type attackRules struct {
	chaining             bool // back-to-back is worth more as it goes on
	charging             bool // a long back-to-back surges when it ends
	chargeAt, chargeBase int
	perfectRows          int
	perfectChain         int  // the steps of back-to-back that a perfect clear counts as
	perfectDupes         bool // and one more if it is a hard clear too
	digBonus             bool // a hard clear of garbage sends one more
}

// chains counts what has happened in a row.
type chains struct {
	combo      int // locks that cleared
	backToBack int // steps of hard clears
}

// attacks brings the chains up to date with a lock, sets its Combo and BackToBack, and returns
// what it fires. Each part is fired by itself, which matters to cancelling.
func (ch *chains) attacks(c *fall.Clear, rules *attackRules, multiplier float64) (parts []int) {
	c.Combo, c.BackToBack = 0, 0
	if c.Rows == 0 {
		ch.combo = 0
		return nil
	}
	c.Combo = ch.combo
	ch.combo++
	if gain := rules.chainGain(c); gain > 0 {
		ch.backToBack += gain
		c.BackToBack = ch.backToBack - 1
	} else {
		parts = rules.surge(ch.backToBack, multiplier)
		ch.backToBack = 0
	}
	rows := float64(rules.clearAttack(c) * multiplier)
	if rules.digBonus && c.IsHard() && c.Dug > 0 {
		rows++
	}
	parts = append(parts, int(rows))
	if c.Perfect {
		parts = append(parts, int(float64(rules.perfectRows)*multiplier))
	}
	return parts
}

// chainGain returns the steps of back-to-back that a clear adds. None ends the chain.
func (r *attackRules) chainGain(c *fall.Clear) (gain int) {
	if c.Perfect {
		gain = r.perfectChain
	}
	if c.IsHard() && (gain == 0 || r.perfectDupes) {
		gain++
	}
	return gain
}

// surge returns what a back-to-back chain fires as it ends.
func (r *attackRules) surge(chain int, multiplier float64) []int {
	if !r.charging || chain <= r.chargeAt {
		return nil
	}
	rows := int(float64(chain-r.chargeAt+r.chargeBase) * multiplier)
	third := (rows + 1) / 3
	return []int{third, third, rows - 2*third}
}

// clearAttack returns the rows that a clear earns with its back-to-back and its combo.
func (r *attackRules) clearAttack(c *fall.Clear) float64 {
	rows := plainAttack[c.Rows.Count()]
	if c.Spin == fall.FullSpin {
		rows = spinAttack[c.Rows.Count()]
	}
	rows += r.chainBonus(c.BackToBack)
	combo := float64(c.Combo)
	rows *= 1 + float64(0.25*combo)
	if c.Combo >= 2 {
		rows = max(rows, math.Log1p(float64(1.25*combo)))
	}
	return rows
}

func (r *attackRules) chainBonus(backToBack int) float64 {
	if backToBack == 0 {
		return 0
	}
	if !r.chaining {
		return 1
	}
	whole, fraction := math.Modf(math.Log1p(float64(0.8 * float64(backToBack))))
	if backToBack == 1 {
		return 1 + whole
	}
	return 1 + whole + (1+fraction)/3
}
