package lesson

// Goal is what a lesson's boards ask for. What is left at zero is not asked.
type Goal struct {
	// Every placement has to keep to these.
	Outline bool // it is one of the answer's, which is shown
	Keys    bool // it takes no extra key
	Clean   bool // it makes no hole
	Spare   bool // it adds nothing over the highest hole
	Well    bool // it stays out of the lowest column, unless it clears a four
	Chain   bool // it does not end back-to-back

	// The pieces have to earn these.
	Lines   int
	Four    bool
	Spin    int // lines, by one T-spin
	Hard    int // fours and T-spins
	Combo   int // clears in a row
	Attack  int
	Cancel  int // rows of garbage that wait, before any rises
	Perfect bool

	// The board has to end so.
	Open   bool // with no hole
	Flat   int  // with no step higher than this, its well aside
	Height int  // no higher than this
}

// earns reports whether the goal is met as soon as something is earned, and not only by placing every piece.
func (g *Goal) earns() bool {
	return g.Lines+g.Spin+g.Hard+g.Combo+g.Attack+g.Cancel > 0 || g.Four || g.Perfect || g.Open || g.Height > 0
}
