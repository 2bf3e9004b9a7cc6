package fall

import "blockfall/game"

// The limits of a Foe.
const (
	MostFoeAttack = 8
	MostEndured   = 40
)

// Foe is an opponent whose side is a script, so that a game against it is one recording, and the same for everyone.
type Foe struct {
	Every game.Millis `json:"every"` // from one attack to the next
	// Attacks is the rows of each. It ends at the first 0, and then starts again.
	Attacks [6]uint8 `json:"attacks"`
	Endures uint8    `json:"endures"`         // the rows that beat it
	Tender  bool     `json:"tender,omitzero"` // each cleared row hits it, and not only those that are sent
}

// Foes are met one after the other. A zero one ends them.
type Foes [2]Foe

// Bout is how the game against the present foe stands.
type Bout struct {
	Hits   int         // rows that it has taken
	Turn   int         // which of its attacks is next
	Waited game.Millis // since it last attacked, or came
}

// Foe returns the foe that is being played, if one is left.
func (g *Game) Foe() (Foe, Bout, bool) {
	if !g.hasFoe() {
		return Foe{}, Bout{}, false
	}
	return g.rules.Foes[g.stats.Beaten], g.bout, true
}

func (g *Game) hasFoe() bool {
	return g.stats.Beaten < len(g.rules.Foes) && g.rules.Foes[g.stats.Beaten].Every > 0
}

// tickFoe runs a millisecond of the foe's script.
func (g *Game) tickFoe() {
	if !g.hasFoe() {
		return
	}
	foe, b := &g.rules.Foes[g.stats.Beaten], &g.bout
	b.Waited++
	if b.Waited < foe.Every {
		return
	}
	g.receive(int(foe.Attacks[b.Turn]))
	b.Waited = 0
	b.Turn++
	if b.Turn == len(foe.Attacks) || foe.Attacks[b.Turn] == 0 {
		b.Turn = 0
	}
}

// HitsBy returns the rows that a lock costs the foe.
func (f *Foe) HitsBy(c *Clear) int {
	if f.Tender {
		return c.Rows.Count()
	}
	return c.Sent
}

// hitFoe gives the foe what a lock sends. What is more than beats it is lost, so the next starts fresh.
func (g *Game) hitFoe(c *Clear) {
	foe, _, found := g.Foe()
	if !found {
		return
	}
	hits := min(foe.HitsBy(c), int(foe.Endures)-g.bout.Hits)
	g.bout.Hits += hits
	g.stats.Hits += hits
	if g.bout.Hits == int(foe.Endures) {
		g.stats.Beaten++
		g.bout = Bout{}
	}
}
