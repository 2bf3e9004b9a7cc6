package fall

import "blockfall/game"

// AttackTable names a way to turn clears into attack.
type AttackTable uint8

// The tables.
const (
	UsualAttack AttackTable = iota // GuidelineAttack under modern scoring, and otherwise none
	GuidelineAttack
	LeagueAttack // combos multiply, a long back-to-back ends in a surge, and the opening cancels double
)

const (
	leaguePerfectAttack = 5
	// longestPlainChain is the longest back-to-back that ends without a surge.
	longestPlainChain = 4
	// openingPieces is how many pieces cancel double.
	openingPieces = 14
	// noGrowth is the attack's factor of one. A unit more for each millisecond is 0.8 % a second.
	noGrowth = 125_000
)

// leagueBase is the attack of a clear by its lines, before bonuses.
var leagueBase = [...][mostLines + 1]int{
	NoSpin:   {0, 0, 1, 2, 4},
	MiniSpin: {0, 0, 1, 2, 4},
	FullSpin: {0, 2, 4, 6, 10},
}

// comboFloor is the least attack at each combo, in thousandths of a row: ln(1 + 1.25·combo), from a combo of 2.
var comboFloor = [...]int{
	0, 0, 1253, 1558, 1792, 1981, 2140, 2277, 2398, 2506, 2603, 2691, 2773, 2848, 2918, 2983,
	3045, 3102, 3157, 3209, 3258, 3305, 3350, 3393, 3434, 3474, 3512, 3548, 3584, 3618, 3651, 3683,
	3714, 3744, 3773, 3801, 3829, 3855, 3882, 3907, 3932, 3956, 3980, 4003, 4025, 4047, 4069, 4090,
}

// volley is the separate attacks of one lock, in the order in which they are fired.
type volley [5]int

func (v *volley) rows() (sum int) {
	for _, rows := range v {
		sum += rows
	}
	return sum
}

// growthAt returns the attack's factor, in units of which noGrowth make one.
func (r *Rules) growthAt(now game.Millis) int {
	if r.GrowAfter == 0 {
		return noGrowth
	}
	return noGrowth + int(max(now-r.GrowAfter, 0))
}

// Surge returns the rows that a small clear would release by ending a chain, before attack starts to grow.
func (r *Rules) Surge(ch Chains) int {
	if r.Attack != LeagueAttack || ch.HardClears <= longestPlainChain {
		return 0
	}
	return ch.HardClears - 1
}

// leagueVolley returns the three parts of any surge, the clear's own attack, and that of a perfect clear.
func leagueVolley(c *Clear, endedChain, growth int) (v volley) {
	if c.Rows == 0 {
		return v
	}
	if endedChain > longestPlainChain {
		surge := (endedChain - 1) * growth / noGrowth
		third := (surge + 1) / 3
		v[0], v[1], v[2] = third, third, surge-2*third
	}
	base := leagueBase[c.Spin][min(c.Rows.Count(), mostLines)] + min(c.BackToBack, 1)
	thousandths := max(base*(1000+250*c.Combo), comboFloor[min(c.Combo, len(comboFloor)-1)])
	v[3] = thousandths * growth / (1000 * noGrowth)
	if c.IsHard() && c.Dug > 0 {
		v[3]++
	}
	if c.Perfect {
		v[4] = leaguePerfectAttack * growth / noGrowth
	}
	return v
}

// fire cancels waiting garbage with one attack, and returns the rows that are left to send.
func (g *Game) fire(rows, sentBefore int) int {
	if g.rules.Garbage.Water {
		return rows
	}
	if g.rules.Attack != LeagueAttack {
		return g.garbage.cancel(rows)
	}
	cancelsDouble := g.stats.Pieces < openingPieces && !g.garbage.midway && g.Incoming() >= sentBefore
	sent := g.garbage.cancel(rows)
	if cancelsDouble {
		g.garbage.cancel(rows)
	}
	if sent > 0 {
		g.outbox.add(sentBefore + sent)
	}
	return sent
}

// outbox holds the total of rows sent as it stood after each of the latest attacks, oldest first.
type outbox [2 * len(volley{})]int

func (o *outbox) add(total int) {
	copy(o[:], o[1:])
	o[len(o)-1] = total
}

// NextAttack returns the rows of the attack that follows so many rows sent, or 0 if none does.
// League's attacks stay apart, so that each gets its own hole. Others come as one.
func (g *Game) NextAttack(sent int) int {
	for _, total := range g.outbox {
		if total > sent {
			return total - sent
		}
	}
	return max(g.stats.Sent-sent, 0)
}
