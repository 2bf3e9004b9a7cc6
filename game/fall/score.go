package fall

import "blockfall/game"

// Scoring names a way to score.
type Scoring uint8

// The ways to score.
const (
	ClassicScoring Scoring = iota // lines alone
	ModernScoring                 // spins, chains and perfect clears too, and attack
)

// Clear is the outcome of a lock, which may have cleared nothing.
type Clear struct {
	Rows       game.Lines // where the full rows were
	Dug        int        // how many of them held garbage
	Spin       Spin
	Perfect    bool // the board is empty
	BackToBack int  // fours and spin clears in a row before this one
	Combo      int  // clears in a row before this one
	Points     int
	Attack     int  // rows of garbage earned
	Sent       int  // those of them left after cancelling
	Fault      bool // the piece took more presses than it needed
}

// Chains counts what has happened in a row.
type Chains struct {
	Clears     int // locks that cleared lines
	HardClears int // fours and spin clears
}

// Chains returns the combo and the back-to-back that the next lock can extend.
func (g *Game) Chains() Chains { return g.chains }

const (
	softDropPoints = 1
	hardDropPoints = 2
	comboPoints    = 50

	perfectAttack           = 10
	perfectBackToBackPoints = 3200
	mostLines               = 4
)

type reward struct{ points, attack int }

// Rewards by the number of lines.
var (
	clearRewards = [...][mostLines + 1]reward{
		NoSpin:   {{0, 0}, {100, 0}, {300, 1}, {500, 2}, {800, 4}},
		MiniSpin: {{100, 0}, {200, 0}, {400, 1}},
		FullSpin: {{400, 0}, {800, 2}, {1200, 4}, {1600, 6}},
	}
	miniRewards   = [mostLines + 1]reward{{100, 0}, {200, 0}, {400, 1}, {800, 2}, {1600, 4}} // where any piece spins
	perfectPoints = [mostLines + 1]int{0, 800, 1200, 1800, 2000}
)

var comboAttack = [...]int{0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5}

// Score takes a lock whose Rows, Spin and Perfect are set. It fills in what that earns at level 1,
// before attack starts to grow, and brings the chains up to date. Attack includes a surge.
func (r *Rules) Score(ch *Chains, c *Clear) { r.volley(ch, c, 0) }

// volley does the work of Score at a time, and returns the attack as it is fired.
func (r *Rules) volley(ch *Chains, c *Clear, now game.Millis) volley {
	endedChain := ch.HardClears
	ch.extend(c, r.Attack == LeagueAttack)
	earned := modernReward(c, r.Spins == AllSpins)
	fired := volley{earned.attack}
	if r.Attack == LeagueAttack {
		if ch.HardClears > 0 {
			endedChain = 0
		}
		fired = leagueVolley(c, endedChain, r.growthAt(now))
	}
	c.Points, c.Attack = earned.points, fired.rows()
	return fired
}

// score completes c, and fires its attack.
func (g *Game) score(c *Clear) {
	if g.rules.Attacks() {
		fired := g.rules.volley(&g.chains, c, g.stats.Time)
		c.Points *= g.Level()
		for _, rows := range fired {
			c.Sent += g.fire(rows, g.stats.Sent+c.Sent)
		}
		g.backfire(c.Sent)
	}
	if g.rules.Scoring == ClassicScoring {
		c.Points = clearRewards[NoSpin][min(c.Rows.Count(), mostLines)].points * (g.Level() + 1)
	}
}

// count adds a lock to the totals.
func (g *Game) count(c *Clear) {
	lines := c.Rows.Count()
	s := &g.stats
	s.Pieces++
	s.Lines += lines
	s.Dug += c.Dug
	s.Score += c.Points
	s.Attack += c.Attack
	s.Sent += c.Sent
	s.LongestCombo = max(s.LongestCombo, c.Combo)
	if lines >= mostLines {
		s.Fours++
	}
	if lines > 0 && c.Spin != NoSpin {
		s.Spins++
	}
	if c.Perfect {
		s.PerfectClears++
	}
}

// extend notes in c the chains that it continues, and ends those that it breaks.
func (ch *Chains) extend(c *Clear, perfectIsHard bool) {
	if c.Rows == 0 {
		ch.Clears = 0
		return
	}
	c.Combo = ch.Clears
	ch.Clears++
	hard := c.IsHard() || perfectIsHard && c.Perfect
	if !hard {
		ch.HardClears = 0
		return
	}
	c.BackToBack = ch.HardClears
	ch.HardClears++
}

// IsHard reports whether the lock cleared a four, or any lines with a spin. Those make back-to-back.
func (c *Clear) IsHard() bool { return c.Rows != 0 && c.Spin != NoSpin || c.Rows.Count() >= mostLines }

// modernReward returns what a lock earns at level 1.
func modernReward(c *Clear, allSpins bool) reward {
	// Only a start position with rows already full clears more than four.
	lines := min(c.Rows.Count(), mostLines)
	r := clearRewards[c.Spin][lines]
	if allSpins && c.Spin == MiniSpin {
		r = miniRewards[lines]
	}
	if c.BackToBack > 0 {
		r = reward{r.points * 3 / 2, r.attack + 1}
	}
	r.points += comboPoints * c.Combo
	r.attack += comboAttack[min(c.Combo, len(comboAttack)-1)]
	if c.Perfect {
		bonus := perfectPoints[lines]
		if lines == mostLines && c.BackToBack > 0 {
			bonus = perfectBackToBackPoints
		}
		r = reward{r.points + bonus, r.attack + perfectAttack}
	}
	return r
}
