package tetrio

import (
	"math"

	"blockfall/game/fall"
)

const (
	comboPoints   = 50
	perfectPoints = 3500
)

// Points by the spin and the number of lines.
var clearPoints = [...][mostLines + 1]int{
	fall.NoSpin:   {0, 100, 300, 500, 800},
	fall.MiniSpin: {100, 200, 400, 800, 1600},
	fall.FullSpin: {400, 800, 1200, 1600, 2600},
}

// totals are the figures that a file stores, and what is needed to count them.
type totals struct {
	pieces, lines, holds, perfects int
	score, scoreAtLastLock         int
	level, linesInLevel            int
	attack, sent, dug              int
	holdToppedOut                  bool
}

// lock fixes the piece, clears and scores, raises garbage and brings on the next.
func (p *player) lock() {
	placed := p.piece.placed()
	c := placed.Lock(&p.board)
	c.Spin = p.piece.spins.here
	p.count(&c)
	for _, rows := range p.chains.attacks(&c, &p.attack, p.multiplierNow) {
		c.Attack += rows
		c.Sent += p.fire(rows)
	}
	p.score(&c)
	p.shadow.compare(c, p.piece.spins.guideline)
	p.steps.Lock(placed, c)

	switch {
	case p.goal.Lines > 0 && p.totals.lines >= p.goal.Lines:
		p.over = true
	case p.locksOut(placed, c):
		p.topOut()
	case c.Rows == 0:
		p.raiseGarbage()
	}
	p.steps.Wait(p.garbage.rows)
	if !p.over {
		p.spawn(p.queue.Deal())
	}
}

// locksOut reports whether a piece ends the game by locking wholly above the well.
func (p *player) locksOut(placed fall.Piece, c fall.Clear) bool {
	saved := p.noLockOut || p.clutch && c.Rows != 0
	return !saved && placed.Corner().Y >= fall.VisibleRows
}

func (p *player) count(c *fall.Clear) {
	t := &p.totals
	t.pieces++
	t.lines += c.Rows.Count()
	t.dug += c.Dug
	if c.Perfect {
		t.perfects++
	}
	if !p.levels.rise {
		return
	}
	t.linesInLevel += c.Rows.Count()
	for t.linesInLevel >= p.levels.linesAt(t.level) {
		t.linesInLevel -= p.levels.linesAt(t.level)
		t.level++
		p.gravityNow = p.levels.gravityAt(t.level)
	}
}

// score adds what a lock earns, and sets its Points to all since the lock before.
func (p *player) score(c *fall.Clear) {
	points := clearPoints[c.Spin][c.Rows.Count()]
	if c.BackToBack > 0 {
		points += points / 2
	}
	points += comboPoints * c.Combo
	if c.Perfect {
		points += perfectPoints
	}
	t := &p.totals
	t.score += points * t.level
	c.Points = t.score - t.scoreAtLastLock
	t.scoreAtLastLock = t.score
}

// levelRules say how the level rises, and gravity with it.
type levelRules struct {
	first                     int
	rise                      bool
	static                    bool // each level needs staticLines
	staticLines               int
	speed                     float64
	gravityBase, gravitySpeed float64
}

// linesAt returns the lines that it takes to leave a level.
func (r *levelRules) linesAt(level int) int {
	if r.static {
		return max(r.staticLines, 1)
	}
	return max(int(math.Ceil(float64(level)*r.speed*5)), 1)
}

func (r *levelRules) gravityAt(level int) float64 {
	risen := float64(level - 1)
	secondsPerRow := math.Pow(max(1e-9, r.gravityBase-float64(risen*r.gravitySpeed)), risen)
	// The cap is far above an instant fall, and keeps gravity finite.
	return min(1.0/framesPerSecond/secondsPerRow, maxFrames)
}
